"""One player's seasons at a club."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, floor
from typing import Any, NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal
from django.db.models import Q

from league.features.players.chart import Chart, levels_between, line_chart
from league.features.players.highlights import Highlights, Partnership, highlights
from league.features.players.milestones import PLAYED, WON, is_milestone, milestone_name
from league.features.players.queries import named
from league.features.series.awards import places_in, records_in
from league.features.series.queries import Night, SeriesStandings, club_standings
from league.features.series.ranking import NightScore, SeriesLine, column
from league.features.standings.drives import absences
from league.models import League, MatchState, Player, Season, Side
from league.models.series import Substitute
from scoring.wording import counted


class PlayersNight(NamedTuple):
    night: Night
    score: NightScore
    players: int
    counts: bool
    remark: str


@dataclass
class PlayersSeason:
    player_id: int
    standings: SeriesStandings
    line: SeriesLine | None  # none for someone who has only stood in for others

    @property
    def season(self) -> Season:
        return self.standings.series.season

    @property
    def summary(self) -> str:
        if not (line := self.line):
            return "A substitute"
        if not line.position:
            return f"{counted(line.nights, 'night')}, and a place needs {self.standings.needed}"
        shared = "Joint " if len(self.standings.placed(line.position)) > 1 else ""
        return f"{shared}{ordinal(line.position)} of {len(self.standings.lines)}"

    @property
    def moved(self) -> int:
        return self.standings.moved(self.line) if self.line else 0

    def honours(self) -> list[str]:
        awards = [*places_in(self.standings), *records_in(self.standings)] if self.season.closed_on else []
        return [award.title for award in awards if self.player_id in award.player_ids]

    def chart(self) -> Chart | None:
        """Their points night by night, between each night's highest and lowest."""
        if not self.line or self.line.nights < 2:
            return None
        points = {each.night: each.hundredths / 100 for each in self.line.scores}
        everyone = {night: column(self.standings.figures[night], "hundredths") for night in points}
        high, low = ({night: pick(scores) / 100 for night, scores in everyone.items()} for pick in (max, min))
        names = {at: f"Night {self.standings.nights.index(self.standings.played[at]) + 1}" for at in points}
        words = (
            f"Points each night of {self.season}, from {min(points.values()):g} to {max(points.values()):g}. "
            "The faint lines are each night’s highest and lowest."
        )
        levels = levels_between(floor(min(low.values())), ceil(max(high.values())))[::-1]
        return line_chart("Points each night", words, names, points, levels, "{:g}".format, [high, low])

    def nights(self) -> list[PlayersNight]:
        """The latest first, with those that they played for others and that others played for them."""
        standings, own, counting = self.standings, set[NightScore](), set[NightScore]()
        if self.line:
            own, counting = set(self.line.scores), set(self.line.counting)
        sat = set(standings.sat_by(self.player_id))

        def remark(score: NightScore) -> str:
            if score not in own:
                return "As a substitute"
            return "" if score in sat else f"Played by {standings.names[score.player_id]}"

        return [
            PlayersNight(
                standings.played[each.night],
                each,
                len(column(standings.figures[each.night], "player_id")),
                each in counting,
                remark(each),
            )
            for each in sorted(own | sat, reverse=True)
        ]


def career_of(league: League, player: Player) -> list[PlayersSeason]:
    """The latest season first. Call inside `reading()`."""
    played = set(player.entrants.values_list("competition__season", flat=True))
    played |= set(Substitute.objects.filter(absentee=player).values_list("entrant__competition__season", flat=True))
    return [
        PlayersSeason(player.id, each, next((line for line in each.lines if line.player_id == player.id), None))
        for each in club_standings(league, played)
        if player.id in each.names
    ]


def highlights_at_the_club(league: League, player: Player) -> Highlights | None:
    """Of the games that they played in person, on the club's own nights."""
    theirs = player.entrants.filter(competition__tournaments__series__club__isnull=False)
    sides = Side.objects.filter(Q(entrant__in=theirs) | Q(partner__in=theirs), match__state=MatchState.PLAYED)
    away = absences(theirs.values_list("competition", flat=True))
    in_order = sides.order_by("entrant__competition__tournaments__date", "match__round", "match")
    games: Iterable[Any] = in_order.values_list(
        "entrant__competition__tournaments__date",
        "position",
        "match__card__score",
        "match__round__number",
        "entrant",
        "entrant__players",
        "partner",
        "partner__players",
    )
    wins, milestones, counts, together = [], [], Counter[str](), defaultdict(list)
    for date, side, score, number, *seats in games:
        pair = {id for entrant, id in (seats[:2], seats[2:]) if (number, entrant) not in away}
        if player.id not in pair:
            continue
        wins.append(won := score[side] == max(score) and score.count(score[side]) == 1)
        for partner in pair - {player.id, None}:
            together[partner].append(won)
        for kind in (PLAYED, WON) if won else (PLAYED,):
            counts[kind] += 1
            if is_milestone(counts[kind], kind):
                milestones.append((milestone_name(counts[kind], kind), date))
    names = named(league, together)
    return highlights(wins, (Partnership(names[id], len(each), sum(each)) for id, each in together.items()), milestones)
