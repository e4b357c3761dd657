"""Scoresheets: what goes on each, in parts that a run of sheets can share. Lengths are in millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from django.urls import reverse

from league.core.jobs import Progress
from league.core.pdf import Html, page_html, qr_code
from league.features.matches.rows import MatchRow
from league.features.printing.binding import Parts, stack
from league.features.printing.fitting import SMALLEST, type_size, width_of
from league.features.printing.links import Link, link
from league.features.printing.sheet_form import SheetForm, SideGameRow
from league.features.results.side_games import asked_for
from league.features.seasons.queries import extra_game, on_the_card, squads
from league.models import League, Match
from league.models.side_competitions import SideCompetition
from league.pure.names import labels
from league.pure.scoresheet.code import SheetCode, extra_mark_of, seal_of, sides_of
from league.pure.scoresheet.layout import SPARE_LINES, TEAM_WIDTH, Box, Layout
from scoring import Rules

HEADING_WIDTH = 140
NAME_SIZE = 11
# Stands in a sheet's code for the address of a site that phones cannot reach.
NO_ADDRESS = "benny://sheet"


@dataclass(frozen=True)
class Masthead:
    """What is the same all through a division. A run's time goes on the lines that differ on every sheet."""

    text: str

    template = "printing/sheet/masthead.html"

    @property
    def size(self) -> int:
        return type_size(self.text, HEADING_WIDTH, 5.5, 11)


@dataclass(frozen=True)
class Heading:
    title: str
    when: str
    link: Link | None
    code: tuple[str, ...]  # what the QR code says, in parts

    template = "printing/sheet/heading.html"

    @property
    def qr(self) -> str:
        return qr_code(*self.code) if self.code else ""

    @property
    def details(self) -> str:
        return f"{self.when}\nScan to send the result, or go to {self.link.short}" if self.link else self.when

    @property
    def title_size(self) -> int:
        return type_size(self.title, HEADING_WIDTH, 16, 26, bold=True)

    @property
    def details_size(self) -> int:
        return type_size(self.details, HEADING_WIDTH, 12.5, 12)


@dataclass(frozen=True)
class TeamBlock:
    side: int
    label: str
    names: tuple[str, ...]
    first_line: Box

    template = "printing/sheet/team.html"

    @property
    def label_size(self) -> int:
        return type_size(self.label, TEAM_WIDTH - 4, 7, 12, bold=True)

    @property
    def names_size(self) -> int:
        widest = max(width_of(name, 1) for name in self.names)
        return max(SMALLEST, min(NAME_SIZE, int(self.first_line.width / widest)))


def match_sheets(league: League, matches: Sequence[MatchRow], address: str | None) -> list[Parts]:
    """Sheets lie about in pubs, so they name players as strangers may see them."""
    signed = squads(league.season, {side.team_id for match in matches for side in match.sides})
    named = {team: labels(squad, full=league.full_names) for team, squad in signed.items()}
    uids = dict(Match.objects.filter(id__in=[match.id for match in matches]).values_list("id", "uid"))
    largest = max(map(len, named.values()), default=0)  # for every sheet, so that they share one form

    @cache
    def listed(team_id: int, side: int, layout: Layout) -> tuple[tuple[int, ...], tuple[str, ...]]:
        """The ids and names of as many of a squad as leave room to write in others."""
        ids = tuple(sorted(list(named[team_id])[: max(layout.lines - SPARE_LINES, layout.pairs * layout.seats)]))
        return ids, tuple(_cut(named[team_id][id], layout.name(side, 0).width) for id in ids)

    sheets: list[Parts] = []
    for match in matches:
        sides = asked_for(league, match)
        form, extra = _form(league, match.rules, largest, sides), extra_game(sides)
        layout = form.layout
        ids, names = zip(*(listed(team.team_id, side, layout) for side, team in enumerate(match.sides)), strict=True)
        mark = extra_mark_of(extra.pk) if extra and layout.has_extra_game else 0
        code = SheetCode(seal_of(uids[match.id]), sides_of(match.home.team_id, match.away.team_id), layout, ids, mark)
        card = link(address, "card", league, match.id)
        url = card.url if card else NO_ADDRESS + reverse("card", args=[league.slug, match.id])
        masthead = Masthead(f"♣ {league} · {match.competition}")
        heading = Heading(match.title, _when(match), card, (f"{url}#", code.digits))
        teams = (
            TeamBlock(side, f"{form.sides[side]}:\xa0{team.name}", names[side], layout.name(side, 0))
            for side, team in enumerate(match.sides)
        )
        sheets.append((form, masthead, heading, *teams))
    return sheets


def blank_sheet(league: League, rules: Rules, address: str | None) -> Parts:
    form = _form(league, rules, 0, on_the_card(league))
    when = f"Date {'_' * 22}  {league.words.pub.capitalize()} {'_' * 26}"
    home = link(address, "captain_home", league)
    heading = Heading("Scoresheet", when, home, (home.url,) if home else ())
    teams = (TeamBlock(side, f"{name}:", (), form.layout.name(side, 0)) for side, name in enumerate(form.sides))
    return (form, Masthead(f"♣ {league}"), heading, *teams)


def sheets_html(league: League, sheets: Sequence[Parts]) -> Html:
    return page_html(league, "printing/sheets.html", {"sheets": sheets})


def sheets_pdf(league: League, sheets: Sequence[Parts], progress: Progress) -> bytes:
    return stack(partial(sheets_html, league), sheets, progress)


def _form(league: League, rules: Rules, squad: int, sides: list[SideCompetition]) -> SheetForm:
    extra, games = extra_game(sides), sum(each.games_a_night for each in sides)
    layout = Layout.fitting(rules, squad, has_extra_game=bool(extra), side_games=games)
    rows = tuple(
        SideGameRow(
            each.game_name(number),
            ("", "player", "pair")[each.players],
            "score" if each.has_score else league.words.say("tick if won"),
        )
        for each in sides
        if each != extra or not layout.has_extra_game
        for number in each.numbers
    )
    return SheetForm(league.words, rules, _sides(league), layout, extra.name if extra else "", rows)


def _sides(league: League) -> tuple[str, str]:
    return ("Side 1", "Side 2") if league.season.venue_id else ("Home", "Away")


def _when(match: MatchRow) -> str:
    when = ", ".join(filter(None, [match.long_when, match.where]))
    stage = match.stage if match.date else match.distinction
    return f"{stage.capitalize()} · {when}" if stage else when


def _cut(name: str, width: float) -> str:
    while width_of(name, SMALLEST) > width:
        name = name[:-2] + "…"
    return name
