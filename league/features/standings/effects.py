"""Showing what a change would do to the tables before it is made."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from league.core.asking import confirm
from league.core.moments import locking
from league.features.standings.calculation import Line, Standings
from league.features.standings.queries import standings_of
from league.models import Competition, League


class TableChange(NamedTuple):
    competition: Competition
    rows: list[tuple[Line | None, Line | None]]  # before and after, in the new order


@contextmanager
def confirming_tables(
    league: League, title: str, lines: Sequence[str] = (), *, button: str, always: bool = False
) -> Iterator[None]:
    """Confirm what the block does if it alters a table or, with `always`, even if it alters none."""
    with locking(league):
        before = standings_of(league, league.season.competitions.exclude(kind=Competition.Kind.KNOCKOUT))
        yield
        comparisons = table_changes(league, before)
        if comparisons or always:
            confirm(title, lines, button=button, template="standings/effects.html", context={"effects": comparisons})


def table_changes(league: League, before: dict[Competition, Standings]) -> list[TableChange]:
    """Those of these tables that now stand differently."""
    after = standings_of(league, league.season.competitions.filter(id__in=[each.id for each in before]))
    comparisons = []
    for competition, table in before.items():
        old, new = ({line.entrant_id: line for line in each.lines} for each in (table, after[competition]))
        if {id: _figures(line) for id, line in old.items()} != {id: _figures(line) for id, line in new.items()}:
            comparisons.append(TableChange(competition, [(old.get(id), new.get(id)) for id in new | old]))
    return comparisons


def _figures(line: Line) -> tuple[object, ...]:
    return line.place, line.played, line.points, line.average
