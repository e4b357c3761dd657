"""What every sortable table shares, on django-tables2."""

from collections.abc import Callable, Iterator
from copy import copy
from operator import attrgetter
from typing import Any, Self

import django_tables2 as tables
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from league.core.escaping import escaped

# For a Paginator of players. Forty fit one page, so that most clubs have only one.
PAGES_OF_PLAYERS: dict[str, Any] = {"per_page": 25, "orphans": 15}


def addresses(page: str, slug: str) -> Callable[[int], str]:
    """The address of that page for any id, at the cost of one `reverse` for them all."""
    before, _, after = reverse(page, args=[slug, 0]).rpartition("0")
    return lambda id: f"{before}{id:d}{after}"


class Figure(tables.Column):  # type: ignore[misc]
    """A column with a short heading. The higher its rank, the wider the screen that it needs."""

    def __init__(self, heading: str, meaning: str, rank: int = 0, **kwargs: Any) -> None:
        kwargs.setdefault("initial_sort_descending", True)
        super().__init__(heading, empty_values=(), **kwargs)
        self.meaning, self.rank = meaning, rank

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Every table copies its columns, and changes nothing deeper than their names and ranks."""
        return copy(self)


class FiguresTable(tables.Table):  # type: ignore[misc]
    """A table of `Figure`s about one `competition`. A method `render_NAME(record)` writes that column's cells."""

    def __init__(self, rows: list[Any], **options: Any) -> None:
        super().__init__(rows, template_name="core/table.html", **options)  # tables2 does not inherit a Meta
        for each in self.columns:
            self.set_rank(each.name, each.column.rank)

    def set_rank(self, name: str, rank: int) -> None:
        shown = self.columns[name]
        shown.column.rank = rank
        shown.css = f"{name} rank{rank}"

    def written_rows(self) -> Iterator[tuple[Any, SafeString]]:
        """Each record with its cells. tables2's own rows inspect a signature for every cell, which is slow."""
        columns = [(format_html('<td class="{}">', each.css), self._cell_writer(each)) for each in self.columns]
        for row in self.paginated_rows:
            cells = (f"{opening}{escaped(write(row.record))}</td>" for opening, write in columns)
            yield row.record, SafeString("".join(cells))

    def _cell_writer(self, column: Any) -> Callable[[Any], Any]:
        return getattr(self, f"render_{column.name}", None) or attrgetter(".".join(column.accessor.bits))

    def abbreviations(self) -> list[Figure]:
        """The columns whose headings need a key."""
        figures = (each.column for each in self.columns)
        return [each for each in figures if each.verbose_name not in ("#", each.meaning.split()[0])]
