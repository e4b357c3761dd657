"""A series' table, for django-tables2."""

from django.utils.html import format_html

from league.core.emblems import moved_html
from league.core.tables import Figure, FiguresTable, addresses
from league.features.series.queries import SeriesStandings
from league.features.series.ranking import SeriesLine
from league.models import League

# The rank of each figure for which a phone may have no room.
_MINOR = {"won": 2, "loners": 2, "average": 2, "points": 2, "best_night": 3, "per_game": 3}


class SeriesTable(FiguresTable):
    """The figure that ranks it comes last, and is never hidden."""

    position = Figure("#", "Position", orderable=False)
    name = Figure("Player", "Player", initial_sort_descending=False)
    nights = Figure("Nights", "Nights played")
    won = Figure("Won", "Games won")
    loners = Figure("Loners", "Loners")
    best_night = Figure("High", "Highest night")
    per_game = Figure("A game", "Points a game")
    average = Figure("Avg", "Average points a night")
    points = Figure("Points", "Points")

    def __init__(self, league: League, standings: SeriesStandings, sort: str = "", *, most: int | None = None) -> None:
        last, lines = standings.figure, standings.lines[:most]
        unused = [] if any(line.loners for line in lines) else ["loners"]
        super().__init__(lines, exclude=unused, sequence=("...", last), order_by=sort or None, orderable=not most)
        self.league, self.standings, self.competition = league, standings, standings.series
        self.template_name, self.sort = "series/rows.html", sort
        self.address_of = addresses("player", league.slug)
        # A phone has room for three figures beside a name: the nights, the last, and one more.
        in_full = league.is_club and not most
        beside = [sort.lstrip("-"), *["won"] * in_full, "average", "points"]
        others = [name for name in dict.fromkeys(beside) if name in _MINOR and name in self.columns and name != last]
        on_a_phone = ["nights", *others[:1]]
        for column in list(self.columns)[2:]:
            rank = 0 if column.name == last else 1 if column.name in on_a_phone else _MINOR[column.name]
            column.column.rank, column.css = rank, f"{'points' if column.name == last else 'figure'} rank{rank}"

    def orders(self) -> list[tuple[str, str, bool]]:
        """A query, a label and whether it is chosen. A phone hides most of the headings that sort."""
        labels = {"won": "Wins", "loners": "Loners", "nights": "Nights"}
        others = [
            (f"-{name}", labels[name]) for name in labels if name in self.columns and name != self.standings.figure
        ]
        return [(f"sort={sort}" if sort else "", label, sort == self.sort) for sort, label in (("", "Place"), *others)]

    def render_position(self, record: SeriesLine) -> str:
        return format_html("{}{}", record.place, moved_html(self.standings.moved(record)))

    def render_name(self, record: SeriesLine) -> str:
        """Only a club's players have pages."""
        if not self.league.is_club:
            return format_html('{}<br><span class="muted">{}</span>', record.name, record.each_night)
        return format_html('<a href="{}">{}</a>', self.address_of(record.player_id), record.name)
