"""The averages, for django-tables2."""

from django.utils.safestring import SafeString

from league.core.emblems import crest_html
from league.core.escaping import escaped
from league.core.tables import Figure, FiguresTable, addresses
from league.features.players.averages import Average
from league.features.players.queries import PublicPlayer
from league.models import Competition, League
from scoring.wording import place


class AveragesTable(FiguresTable):
    position = Figure("#", "Position", initial_sort_descending=False)
    name = Figure("Name", "Name", initial_sort_descending=False)
    played = Figure("P", "Games played", rank=1, accessor="figures__played")
    won = Figure("W", "Games won", rank=1, accessor="figures__won")
    lost = Figure("L", "Games lost", rank=2, accessor="figures__lost")
    whitewashes = Figure("", "", rank=2, accessor="figures__whitewashes")  # named in the league's words, below
    average = Figure("Avg", "Average")

    def __init__(
        self, league: League, competition: Competition, lines: list[Average], sort: str, *, by_points: bool
    ) -> None:
        filled = {
            "position": any(line.position for line in lines),
            "whitewashes": any(line.figures.whitewashes for line in lines),
        }
        super().__init__(lines, exclude=[name for name in filled if not filled[name]], order_by=sort or None)
        if filled["whitewashes"]:
            column = self.columns["whitewashes"].column
            column.verbose_name, column.meaning = league.words.whitewash_heading, league.words.whitewashes.capitalize()
        self.league, self.competition, self.by_points = league, competition, by_points
        self._address = addresses("player", league.slug)

    def render_position(self, record: Average) -> str:
        return place(record.position, record.shared, self.league.region.shared_place)

    def render_name(self, record: Average) -> str:
        crest, links = crest_html(self.league, record.team_id), " &amp; ".join(map(self._link, record.players))
        team = f'<span class="team">{escaped(record.team.name)}</span>'
        return SafeString(f'<span class="crested">{crest}<span>{links} {team}</span></span>')

    def render_average(self, record: Average) -> str:
        return f"{record.average:.2f}" if self.by_points else f"{record.average:.1f}%"

    def _link(self, player: PublicPlayer) -> str:
        name = escaped(player.label)
        return f'<a href="{self._address(player.id)}">{name}</a>' if player.has_page else name
