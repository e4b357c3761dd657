"""A series' nights and its table. Call these inside `reading()`."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from django.db.models import QuerySet

from league.features.seasons.queries import player_labels
from league.features.series.ranking import (
    RANKED_BY,
    NightScore,
    ScoreRow,
    SeriesLine,
    column,
    night_scores,
    nights_needed,
    positions_before,
    ranked,
    score_rows,
)
from league.features.standings.by_player import Figures, figures_of
from league.models import League, Season
from league.models.series import Series, Substitute
from league.models.tournaments import Tournament
from scoring.wording import counted

MOST_NIGHTS = 100


class Night(NamedTuple):
    """One of a series' tournaments. It has no competition until it is set up."""

    id: int
    name: str
    date: dt.date
    finished: bool
    competition_id: int | None

    @property
    def is_drawn(self) -> bool:
        return self.competition_id is not None


@dataclass
class SeriesStandings:
    series: Series
    nights: list[Night]  # all, in order
    played: list[Night]  # those that this table counts
    figures: list[Figures]  # of each of those, best first
    standing_in: Mapping[int | None, Mapping[int, int]]  # by drive, each absentee's substitute
    labels: Mapping[int, str]  # of these players, and perhaps of others
    planned: int  # how many nights there will have been in the end
    shared_as: str  # how a shared place is written

    def result(self, night: int) -> list[NightScore]:
        """Of one of those played, by its index. Best first."""
        return night_scores(night % len(self.played), self.figures[night])

    def sat_by(self, player_id: int) -> Iterator[NightScore]:
        """The nights that they played in person, whoever those count for."""
        for at, figures in enumerate(self.figures):
            if player_id in (came := column(figures, "player_id")):
                yield NightScore(at, *map(itemgetter(came.index(player_id)), figures))

    @cached_property
    def names(self) -> dict[int, str]:
        return {id: self.labels[id] for id in self.rows}

    @cached_property
    def rows(self) -> dict[int, list[ScoreRow]]:
        """By whose nights they count as. Someone who has only been a substitute is here with none."""
        rows = defaultdict[int, list[ScoreRow]](list)
        for at, (night, figures) in enumerate(zip(self.played, self.figures, strict=True)):
            owners = came = column(figures, "player_id")
            if pairs := self.standing_in.get(night.competition_id):
                # An absentee who turns up after all plays for themselves.
                counts_for = {player: absentee for absentee, player in pairs.items() if absentee not in came}
                rows |= {player: rows[player] for player in counts_for}
                owners = [counts_for.get(player, player) for player in came]
            for owner, row in zip(owners, score_rows(at, figures), strict=True):
                rows[owner].append(row)
        return dict(rows)

    @property
    def needed(self) -> int:
        """Nights, for a place."""
        return nights_needed(self.series, len(self.played), self.planned)

    @cached_property
    def lines(self) -> list[SeriesLine]:
        return ranked(self.series, self.rows, self.labels, self.needed, self.shared_as)

    def was(self, line: SeriesLine) -> int:
        """Their position after the night before, or 0."""
        return self._earlier_positions.get(line.player_id, 0)

    def moved(self, line: SeriesLine) -> int:
        """Places gained."""
        return was - line.position if line.position and (was := self.was(line)) else 0

    @cached_property
    def _earlier_positions(self) -> dict[int, int]:
        if (last := len(self.played) - 1) < 1:
            return {}
        return positions_before(self.series, self.lines, last, nights_needed(self.series, last, self.planned))

    @property
    def figure(self) -> str:
        """The attribute of a line by which it is ranked."""
        return RANKED_BY[self.series.ranking]

    @property
    def heading(self) -> str:
        """Of that figure's column."""
        return {"points": "Points", "won": "Won"}.get(self.figure, "Average")

    def placed(self, position: int) -> list[SeriesLine]:
        return [line for line in self.lines if line.position == position]

    def numbered(self, night: Night) -> str:
        """Night 7 of 12, after any name of its own."""
        number = f"Night {self.nights.index(night) + 1}"
        return (
            f"{number} of {len(self.nights)}"
            if night.name == number
            else f"{night.name} · {number.lower()} of {len(self.nights)}"
        )

    def rule(self) -> str:
        """In a few words, to stand beside a heading."""
        series = self.series
        if series.best and series.ranking == Series.Ranking.TOTAL:
            return f"Best {counted(series.best, 'night')}"
        return series.get_ranking_display()

    def notes(self) -> list[str]:
        said = ranking_in_words(self.series, self.needed if self.played else 0)
        if going := [night.name for night in self.played[-1:] if not night.finished]:
            said.append(f"{going[0]} is not finished, and counts as it stands.")
        return said


def ranking_in_words(series: Series, needed_so_far: int = 0) -> list[str]:
    said = [f"Ranked by {series.get_ranking_display().lower()}."]
    if series.best:
        said.append(f"Each player’s best {counted(series.best, 'night counts', 'nights count')}.")
    if series.splits_ties:
        said.append("Equal players are split by games won, then loners, then nights played.")
    if least := series.least_nights:
        so_far = f": {needed_so_far} so far" if 0 < needed_so_far < least else ""
        said.append(f"A place needs {counted(least, 'night')} in all{so_far}.")
    return said


def series_of(league: League) -> QuerySet[Series]:
    """In every season."""
    return Series.objects.filter(season__league=league).select_related("season").order_by("id")


def club_series(season: Season) -> Series:
    """A club's own. It is unsaved, and has no nights, until the club has a calendar."""
    return season.series.filter(club__isnull=False).first() or Series(season=season, name="Club nights")


def nights_of(series: Series) -> list[Night]:
    return _nights_of([series])[series.pk]


def _nights_of(every: Sequence[Series]) -> defaultdict[int, list[Night]]:
    nights = Tournament.objects.filter(series__in=[each.pk or 0 for each in every]).order_by("date", "id")
    found = defaultdict(list)
    for series, *night in nights.values_list("series", "id", "name", "date", "finished", "competitions"):
        found[series].append(Night._make(night))
    return found


class _SeriesRecords:
    """What some series' tables are worked out from, in the same few queries however many there are."""

    def __init__(self, league: League, every: Sequence[Series], *, full_names: bool = False) -> None:
        self.nights = _nights_of(every)
        drives = [night.competition_id for each in self.nights.values() for night in each if night.competition_id]
        self.figures = figures_of(league, drives)
        self.standing_in = defaultdict[int | None, dict[int, int]](dict)  # by drive, each absentee's substitute
        if any(each.allows_substitutes for each in every):
            rows = Substitute.objects.filter(entrant__competition__in=drives)
            for drive, absentee, player in rows.values_list("entrant__competition", "absentee", "entrant__players"):
                self.standing_in[drive][absentee] = player
        players = set[int]().union(*(column(each, "player_id") for each in self.figures.values() if each))
        self.names = player_labels(players.union(*self.standing_in.values()), full=full_names or league.full_names)


def series_standings(
    league: League, series: Series, *, after: int | None = None, final: bool = False, full_names: bool = False
) -> SeriesStandings:
    """As it stands, or stood `after` the night with that id. `final` ranks it as if no night were to come."""
    return _standings(league, series, _SeriesRecords(league, [series], full_names=full_names), after, final)


def club_standings(league: League, seasons: Collection[int] | None = None) -> list[SeriesStandings]:
    """Of each of a club's seasons, or of only these. The latest first."""
    every = series_of(league).filter(club__isnull=False).reverse()
    wanted = [each for each in every if seasons is None or each.season_id in seasons]
    records = _SeriesRecords(league, wanted)
    return [_standings(league, each, records) for each in wanted]


def _standings(
    league: League, series: Series, records: _SeriesRecords, after: int | None = None, final: bool = False
) -> SeriesStandings:
    nights, figures = records.nights[series.pk], records.figures
    ids = [night.id for night in nights]
    shown = nights[: ids.index(after) + 1] if after in ids else nights
    played = [night for night in shown if figures.get(night.competition_id or 0)]
    is_over = final or (series.season.closed_on and not after)
    return SeriesStandings(
        series=series,
        nights=nights,
        played=played,
        figures=[figures[night.competition_id or 0] for night in played],
        standing_in=records.standing_in if series.allows_substitutes else {},
        labels=records.names,
        planned=len(played) if is_over else len(nights),
        shared_as=league.region.shared_place,
    )
