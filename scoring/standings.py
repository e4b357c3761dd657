"""A league table, always rebuilt from all of its results."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple

from scoring.ledger import Ledger
from scoring.records import Adjustment, Outcome, Result, postings
from scoring.rules import Rules
from scoring.ties import Group, Split, Tie, break_tie, explain, grouped
from scoring.wording import plain

__all__ = [
    "Adjustment",
    "Outcome",
    "Result",
    "Row",
    "Split",
    "Table",
    "Tie",
    "build_table",
    "explain",
    "ledger_of",
    "positions_by_week",
]

FORM_LENGTH = 5
_NO_RANKS: Mapping[int, int] = MappingProxyType({})


class Row(NamedTuple):
    entrant: int
    position: int
    shared: bool
    played: int
    won: int
    drawn: int
    lost: int
    scored: int
    conceded: int
    games: int
    card_points: int
    loners: int
    points: Decimal  # adjustments included
    adjusted: Decimal
    form: str  # W, D or L for the last five, oldest first
    average: Fraction | None = None  # what it is ranked by, unless that is points
    average_for: Fraction | None = None  # its score a match, leaving out forfeits

    @property
    def difference(self) -> int:
        return self.scored - self.conceded


class Table(NamedTuple):
    rows: tuple[Row, ...]
    ties: tuple[Tie, ...]


def build_table(
    rules: Rules,
    entrants: Sequence[int],
    results: Iterable[Result],
    adjustments: Iterable[Adjustment] = (),
    committee: Mapping[int, int] = _NO_RANKS,
) -> Table:
    """Rank `entrants`, who keep their order when level. `committee` ranks sides by hand, lowest first.

    A result may name a side that is not among them, such as a visitor from another division, which gets no row.
    """
    return build_tables(rules, [entrants], results, adjustments, committee)[0]


def build_tables(
    rules: Rules,
    groups: Iterable[Sequence[int]],
    results: Iterable[Result],
    adjustments: Iterable[Adjustment] = (),
    committee: Mapping[int, int] = _NO_RANKS,
) -> list[Table]:
    """Rank each group of entrants apart, adding up the results only once."""
    ledger = Ledger(committee)
    # Sorting on more than the week keeps form the same whatever the order of entry.
    in_order = sorted(results, key=lambda each: (each.week, each.sides, each.outcome, each.tally.score))
    _post(rules, ledger, in_order, adjustments)
    return [_table(rules, ledger, entrants) for entrants in groups]


def positions_by_week(
    rules: Rules,
    entrants: Sequence[int],
    results: Iterable[Result],
    adjustments: Iterable[Adjustment] = (),
    committee: Mapping[int, int] = _NO_RANKS,
) -> dict[int, dict[int, int]]:
    """Every entrant's position after each week that has a result or an adjustment."""
    weeks: defaultdict[int, tuple[list[Result], list[Adjustment]]] = defaultdict(lambda: ([], []))
    for result in results:
        weeks[result.week][0].append(result)
    for adjustment in adjustments:
        weeks[adjustment.week][1].append(adjustment)

    ledger = Ledger(committee)
    positions = {}
    for week in sorted(weeks):
        _post(rules, ledger, *weeks[week])
        places, _ = _rank(rules, ledger, entrants)
        positions[week] = {entrant: position for position, place in places.items() for entrant in place}
    return positions


def ledger_of(rules: Rules, results: Iterable[Result], adjustments: Iterable[Adjustment]) -> Ledger:
    """Every side's totals, unranked."""
    ledger = Ledger(_NO_RANKS)
    _post(rules, ledger, results, adjustments)
    return ledger


def _post(rules: Rules, ledger: Ledger, results: Iterable[Result], adjustments: Iterable[Adjustment]) -> None:
    ledger.post(postings(rules, results))
    for adjustment in adjustments:
        ledger.adjusted[adjustment.entrant] += adjustment.points
        if adjustment.opening:
            ledger.bring_forward(adjustment.entrant, adjustment.opening)


def _table(rules: Rules, ledger: Ledger, entrants: Sequence[int]) -> Table:
    places, ties = _rank(rules, ledger, entrants)
    rows = (_row(rules, ledger, each, position, len(place) > 1) for position, place in places.items() for each in place)
    return Table(tuple(rows), tuple(tie for tie in ties if any(map(ledger.played, tie.entrants))))


def _rank(rules: Rules, ledger: Ledger, entrants: Sequence[int]) -> tuple[dict[int, Group], list[Tie]]:
    """The sides at each position, and the ties that were met in placing them."""
    places: dict[int, Group] = {}
    ties = []
    position = 1
    for group in grouped(entrants, {entrant: ledger.standing(entrant, rules.table.rank_by) for entrant in entrants}):
        parts = [group]
        if len(group) > 1:
            parts, tie = break_tie(rules.table, ledger, group)
            ties.append(tie)
        for part in parts:
            places[position] = part
            position += len(part)
    return places, ties


def _row(rules: Rules, ledger: Ledger, entrant: int, position: int, shared: bool) -> Row:
    records, total = ledger.records[entrant], ledger.totals[entrant]
    return Row(
        entrant=entrant,
        position=position,
        shared=shared,
        played=ledger.played(entrant),
        won=total.won,
        drawn=total.drawn,
        lost=total.lost,
        scored=total.scored,
        conceded=total.conceded,
        games=total.games,
        card_points=total.card_points,
        loners=total.loners,
        points=plain(ledger.points(entrant)),
        adjusted=plain(ledger.adjusted[entrant]),
        form="".join("W" if each.won else "D" if each.drawn else "L" for each in records[-FORM_LENGTH:]),
        average=ledger.average(entrant, rules.table.rank_by),
        average_for=ledger.average_for(entrant),
    )
