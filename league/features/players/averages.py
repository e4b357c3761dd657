"""A division's players or pairs, ranked."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from django.db.models import Q

from league.features.matches.rows import SideRow
from league.features.players.figures import GameTotals, game_sides, totals_by
from league.features.players.queries import PublicPlayer, named
from league.models import Competition, Entrant, League, Match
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
    return SeasonAverages(league, [competition]).ranked(pairs=pairs)[competition]


class SeasonAverages:
    """Some competitions' players and pairs, from one reading of their games."""

    def __init__(self, league: League, competitions: Sequence[Competition]) -> None:
        games = game_sides(Match.objects.all(), Q(sides__entrant__competition__in=competitions))
        # By the entrant's id, followed by those of all who sat together.
        self._together = totals_by(((game.entrant_id, *sorted(game.players)), game.figures) for game in games)
        self._competitions, self._asked = competitions, qualifying(league)
        self._names = named(league, {player for key in self._together for player in key[1:]})
        entrants = Entrant.objects.filter(competition__in=competitions).values_list("competition", "id", "team", "name")
        self._teams = {row[1]: (row[0], SideRow(*row[1:])) for row in entrants}

    def ranked(self, *, pairs: bool) -> dict[Competition, Averages]:
        """Each competition's own."""
        by_points = {each.id: each.rules.match.decided_by is DecidedBy.POINTS for each in self._competitions}
        lines = defaultdict[int, list[Average]](list)
        for (entrant, *ids), each in (self._of_pairs() if pairs else self._of_players()).items():
            id, team = self._teams[entrant]
            average = each.points_a_game if by_points[id] else each.percent
            lines[id].append(Average(sorted(self._names[player] for player in ids), team, each, average))
        minimum = self._asked.pair_games if pairs else self._asked.player_games
        return {each: _ranked(lines[each.id], minimum, by_points[each.id]) for each in self._competitions}

    def _of_players(self) -> dict[tuple[int, ...], GameTotals]:
        return totals_by(((key[0], player), each) for key, each in self._together.items() for player in key[1:])

    def _of_pairs(self) -> dict[tuple[int, ...], GameTotals]:
        in_pairs = {each.id for each in self._competitions if each.rules.hand.players == 4}
        return {
            key: each for key, each in self._together.items() if len(key) == 3 and self._teams[key[0]][0] in in_pairs
        }


def _ranked(lines: list[Average], asked: int | None, by_points: bool) -> Averages:
    lines.sort(key=lambda line: (line.rank, line.name, line.team.name))
    minimum = asked or ceil(max((line.figures.played for line in lines), default=0) / 2)
    qualified = [line for line in lines if line.figures.played >= minimum]
    level = Counter(line.rank for line in qualified)
    places: dict[tuple[float, int], int] = {}
    for position, line in enumerate(qualified, 1):
        line.position, line.shared = places.setdefault(line.rank, position), level[line.rank] > 1
    return Averages(qualified, [line for line in lines if not line.position], minimum, by_points)
