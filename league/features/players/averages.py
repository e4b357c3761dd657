"""A division's players or pairs, ranked."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any, NamedTuple

from django.db.models import F

from league.features.matches.queries import counting_in
from league.features.matches.rows import SideRow
from league.features.players.figures import GameTotals, figures_by, seats_in, with_partners
from league.features.players.queries import PublicPlayer, named
from league.models import Competition, Entrant, League
from league.models.broken_rules import Qualifying
from scoring.choices import DecidedBy


@dataclass(slots=True)
class Average:
    """A player or pair, with their games for one team."""

    players: list[PublicPlayer]
    team: SideRow
    figures: GameTotals
    average: float
    position: int = 0  # 0 until they qualify
    shared: bool = False

    @property
    def name(self) -> str:
        return " & ".join(player.label for player in self.players)

    @property
    def team_id(self) -> int:
        return self.team.team_id

    @property
    def rank(self) -> tuple[float, int]:
        """Lowest for the best."""
        return -self.average, -self.figures.won


class Averages(NamedTuple):
    qualified: list[Average]
    others: list[Average]
    minimum: int
    by_points: bool  # card points a game, in place of the share of games won


def qualifying(league: League) -> Qualifying:
    return Qualifying.objects.filter(league=league).first() or Qualifying(league=league)


def averages(league: League, competition: Competition, *, pairs: bool = False) -> Averages:
    """Best first. Those with the same average are split by games won, and then share the place."""
    return averages_in(league, [competition], pairs=pairs)[competition]


def averages_in(league: League, competitions: Sequence[Competition], *, pairs: bool) -> dict[Competition, Averages]:
    """Each one's own, in the same few queries however many there are."""
    totals = _totals([each for each in competitions if not pairs or each.rules.hand.players == 4], pairs)
    names = named(league, {player for _, *players in totals for player in players})
    entrants = Entrant.objects.filter(competition__in=competitions).values_list("competition", "id", "team", "name")
    teams = {row[1]: (row[0], SideRow(*row[1:])) for row in entrants}
    by_points = {each.id: each.rules.match.decided_by is DecidedBy.POINTS for each in competitions}
    lines = defaultdict[int, list[Average]](list)
    for (entrant, *ids), each in totals.items():
        id, team = teams[entrant]
        average = each.points_a_game if by_points[id] else each.percent
        lines[id].append(Average(sorted(names[player] for player in ids), team, each, average))
    asked = qualifying(league)
    minimum = asked.pair_games if pairs else asked.player_games
    return {each: _ranked(lines[each.id], minimum, by_points[each.id]) for each in competitions}


def _ranked(lines: list[Average], asked: int | None, by_points: bool) -> Averages:
    lines.sort(key=lambda line: (line.rank, line.name, line.team.name))
    minimum = asked or ceil(max((line.figures.played for line in lines), default=0) / 2)
    qualified = [line for line in lines if line.figures.played >= minimum]
    level = Counter(line.rank for line in qualified)
    places: dict[tuple[float, int], int] = {}
    for position, line in enumerate(qualified, 1):
        line.position, line.shared = places.setdefault(line.rank, position), level[line.rank] > 1
    return Averages(qualified, [line for line in lines if not line.position], minimum, by_points)


def _totals(competitions: Sequence[Competition], pairs: bool) -> dict[tuple[int, ...], GameTotals]:
    """By the entrant's id, followed by the player's or the pair's."""
    seats: Any = seats_in(counting_in(*competitions))  # the stubs lose sight of an annotation
    seats = seats.filter(entrant__in=Entrant.objects.filter(competition__in=competitions).values("id"))
    if not pairs:
        return figures_by(seats, "entrant", "player")
    return figures_by(with_partners(seats).filter(player__lt=F("partner")), "entrant", "player", "partner")
