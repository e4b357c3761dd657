"""Who leads a series, and who stood out on one of its nights."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from league.features.series.queries import SeriesStandings
from league.features.series.ranking import NightScore, SeriesLine, with_the_most
from scoring.wording import listed

MOST_NAMED = 3
SINGLE_PLACES = ("Champion", "Runner-up")
RECORDS = {"best_night": "High night", "loners": "Most loners", "won": "Most games won", "came": "Best attendance"}


class Award(NamedTuple):
    title: str
    player_ids: list[int]
    names: list[str]
    figure: Decimal | int

    @property
    def who(self) -> str:
        return listed(self.names) if len(self.names) <= MOST_NAMED else f"{len(self.names)} players"


def places_in(standings: SeriesStandings) -> list[Award]:
    """The first two. Two who share first place leave no second."""
    return [
        _award(f"Joint {title.lower()}" if len(lines) > 1 else title, lines, standings.figure)
        for position, title in enumerate(SINGLE_PLACES, 1)
        if (lines := standings.placed(position))
    ]


def records_in(standings: SeriesStandings) -> list[Award]:
    """These are open to those with too few nights for a place."""
    return [
        _award(title, lines, figure)
        for figure, title in RECORDS.items()
        if (lines := with_the_most(standings.lines, figure))
    ]


def stars_of(standings: SeriesStandings) -> list[Award]:
    """Of the last night that the table counts."""
    result, stars = standings.result(-1), []

    def star(title: str, scores: Sequence[NightScore], figure: Decimal | int) -> None:
        ids = [score.player_id for score in scores]
        stars.append(Award(title, ids, [standings.names[id] for id in ids], figure))

    star("Top score", [each for each in result if each.position == 1], result[0].points)
    for title, figure in (("Most loners", "loners"), ("Most games won", "won")):
        if most := max(getattr(each, figure) for each in result):
            star(title, [each for each in result if getattr(each, figure) == most], most)
    return stars


def _award(title: str, lines: Sequence[SeriesLine], figure: str) -> Award:
    return Award(title, [line.player_id for line in lines], [line.name for line in lines], getattr(lines[0], figure))
