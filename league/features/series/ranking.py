"""Turning players' nights into a table."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from itertools import repeat
from operator import attrgetter, itemgetter
from typing import NamedTuple

from league.features.standings.by_player import Figures
from league.models.series import Series
from scoring.wording import place, plain

_HUNDREDTH = Decimal("0.01")


class NightScore(NamedTuple):
    night: int  # its place among the nights that have been played, from 0
    player_id: int  # who sat at the table, who may be a substitute
    position: int
    hundredths: int
    scored: int  # in their games, which leaves out what they were given for sitting out
    games: int
    won: int
    loners: int

    @property
    def points(self) -> Decimal:
        return as_points(self.hundredths)


# A `NightScore` as a plain tuple. A season has ten thousand, and these cost a third as much to make.
ScoreRow = tuple[int, ...]
_NIGHT, _HUNDREDTHS, _SCORED, _GAMES = map(NightScore._fields.index, ("night", "hundredths", "scored", "games"))


def score_rows(night: int, figures: Figures) -> Iterator[ScoreRow]:
    return zip(repeat(night), *figures, strict=False) if figures else iter(())


def night_scores(night: int, figures: Figures) -> list[NightScore]:
    return list(map(NightScore._make, score_rows(night, figures)))


def column(figures: Figures, name: str) -> Sequence[int]:
    """One field of each of a night's scores."""
    return figures[NightScore._fields.index(name) - 1]


def as_points(hundredths: int) -> Decimal:
    return plain(hundredths * _HUNDREDTH)


@dataclass(slots=True)
class SeriesLine:
    """Points and averages are of the nights that count. The other figures are of every night."""

    player_id: int
    name: str
    rows: Sequence[ScoreRow]
    counting_rows: Sequence[ScoreRow]
    hundredths: int
    scored: int
    counted_games: int
    games: int
    won: int
    loners: int
    high: int  # their best night, in hundredths
    came: int  # the nights that they played in person
    position: int = 0  # 0 for someone who has played too few nights
    place: str = "–"

    @property
    def nights(self) -> int:
        return len(self.rows)

    @property
    def scores(self) -> list[NightScore]:
        return list(map(NightScore._make, self.rows))

    @property
    def counting(self) -> list[NightScore]:
        return list(map(NightScore._make, self.counting_rows))

    @property
    def each_night(self) -> str:
        """9, 8, (3): their points in order of date, with any that do not count in parentheses."""
        return ", ".join(f"{each.points}" if each in self.counting_rows else f"({each.points})" for each in self.scores)

    @property
    def points(self) -> Decimal:
        return as_points(self.hundredths)

    @property
    def best_night(self) -> Decimal:
        return as_points(self.high)

    @property
    def average(self) -> Decimal:
        return _divided(self.hundredths * _HUNDREDTH, len(self.counting_rows))

    @property
    def per_game(self) -> Decimal:
        return _divided(Decimal(self.scored), self.counted_games)


def _divided(points: Decimal, count: int) -> Decimal:
    return (points / count).quantize(_HUNDREDTH, ROUND_HALF_UP)


# The figure of a line that each ranking goes by. Averages are compared as they are shown.
RANKED_BY: dict[str, str] = {
    Series.Ranking.TOTAL: "points",
    Series.Ranking.AVERAGE: "average",
    Series.Ranking.PER_GAME: "per_game",
    Series.Ranking.WINS: "won",
}
_TIE_BREAKS = ("won", "loners", "nights")


def nights_needed(series: Series, played: int, planned: int) -> int:
    """For a place. Until the last night it is in proportion, so that the table means something from the first."""
    least = min(series.least_nights or 1, planned)
    return max(least * played // planned, 1) if planned else 1


def ranked(
    series: Series, scores: Mapping[int, Sequence[ScoreRow]], names: Mapping[int, str], needed: int, shared_as: str
) -> list[SeriesLine]:
    """Best first, and then those with too few nights. Any who are level share a place."""
    lines = sorted((_line(series, id, names[id], each) for id, each in scores.items() if each), key=_by_name)
    placed = _placed(series, lines, needed)
    sharing = Counter(position for _, position in placed)
    for line, position in placed:
        if position:
            line.position, line.place = position, place(position, sharing[position] > 1, shared_as)
    return [line for line, _ in placed]


def positions_before(series: Series, lines: Sequence[SeriesLine], night: int, needed_before: int) -> dict[int, int]:
    """By player, before this night, which is the last."""
    earlier = [
        _line(series, line.player_id, line.name, line.rows[:-1]) if line.rows[-1][_NIGHT] == night else line
        for line in lines
        if line.rows[0][_NIGHT] < night
    ]
    return {line.player_id: position for line, position in _placed(series, earlier, needed_before)}


def _placed(series: Series, lines: Iterable[SeriesLine], needed: int) -> list[tuple[SeriesLine, int]]:
    """In order, each with its position, which is 0 for too few nights."""
    figures = attrgetter(RANKED_BY[series.ranking], *_TIE_BREAKS * series.splits_ties)
    keyed = sorted((((line.nights >= needed, figures(line)), line) for line in lines), key=itemgetter(0), reverse=True)
    positions = dict[object, int]()
    return [(line, positions.setdefault(key, at) if key[0] else 0) for at, (key, line) in enumerate(keyed, 1)]


def with_the_most(lines: Iterable[SeriesLine], figure: str) -> list[SeriesLine]:
    """Nobody, if nobody has any."""
    figures = [(getattr(line, figure), line) for line in lines]
    most = max((each for each, _ in figures), default=0)
    return [line for each, line in figures if most and each == most]


def _line(series: Series, player_id: int, name: str, scores: Sequence[ScoreRow]) -> SeriesLine:
    _, sat, _, hundredths, scored, games, won, loners = zip(*scores, strict=True)
    counting, of_all = scores, (sum(games), sum(won), sum(loners), max(hundredths), sat.count(player_id))
    if series.best and len(scores) > series.best:
        counting = sorted(scores, key=_worth(series), reverse=True)[: series.best]
        _, _, _, hundredths, scored, games, _, _ = zip(*counting, strict=True)
    return SeriesLine(player_id, name, scores, counting, sum(hundredths), sum(scored), sum(games), *of_all)


def _worth(series: Series) -> Callable[[ScoreRow], float]:
    if series.ranking == Series.Ranking.PER_GAME:
        return lambda row: row[_SCORED] / row[_GAMES]
    return itemgetter(_HUNDREDTHS)


def _by_name(line: SeriesLine) -> str:
    return line.name.casefold()
