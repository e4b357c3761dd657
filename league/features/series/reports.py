"""One night of a series, as the round-up tells it: its results, the table after it, movers and stars."""

import datetime as dt
from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import ordinal

from league.features.series.awards import Award, stars_of
from league.features.series.queries import Night, SeriesStandings, nights_of, series_standings
from league.features.series.ranking import SeriesLine
from league.models import League
from league.models.series import Series
from scoring.wording import counted, listed, place


class NightResult(NamedTuple):
    place: str
    player_id: int
    name: str
    points: Decimal
    won: int
    loners: int


@dataclass
class NightReport:
    night: Night
    results: list[NightResult]  # best first
    standings: SeriesStandings  # as they stood after it
    stars: list[Award]
    next_night: Night | None

    @property
    def headline(self) -> str:
        top = self.stars[0]
        verb = "leads" if not self.night.finished else "wins"
        return f"{top.who} {verb if len(top.names) == 1 else 'share the top score of'} {self.night.name}"

    @property
    def climber(self) -> SeriesLine | None:
        """Who gained most places, apart from the leaders."""
        moved = self.standings.moved
        climbers = (line for line in self.standings.lines if moved(line) > 0 and line.position > 1)
        return max(climbers, key=moved, default=None)

    @property
    def movers(self) -> str:
        if not (top := self.standings.placed(1)):
            return ""
        verb = "share" if len(top) > 1 else "keeps" if self.standings.was(top[0]) == 1 else "takes"
        sentences = [f"{listed([line.name for line in top])} {verb} the lead."]
        if line := self.climber:
            gained = counted(self.standings.moved(line), "place")
            sentences.append(f"{line.name} climbs {gained} to {ordinal(line.position)}.")
        return " ".join(sentences)


def night_report(league: League, series: Series, on: dt.date | None = None) -> NightReport | None:
    """Of the last night with a score, up to the day `on`. Call inside `reading()`."""
    until = [night.id for night in nights_of(series) if night.date <= on] if on else [None]
    if not until or not (standings := series_standings(league, series, after=until[-1])).played:
        return None
    return report_on(league, standings)


def report_on(league: League, standings: SeriesStandings) -> NightReport:
    """Of the last night that a table counts."""
    night, scores = standings.played[-1], standings.result(-1)
    sharing = Counter(score.position for score in scores)
    results = [
        NightResult(
            place(each.position, sharing[each.position] > 1, league.region.shared_place),
            *(each.player_id, standings.names[each.player_id], each.points, each.won, each.loners),
        )
        for each in scores
    ]
    following = next((each for each in standings.nights if each.date > night.date), None)
    return NightReport(night, results, standings, stars_of(standings), following)
