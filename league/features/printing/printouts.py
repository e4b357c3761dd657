"""Everything that can be printed. Choosing one reads the league; making it reads nothing more."""

import datetime as dt
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from django.conf import settings
from django.db.models import QuerySet
from django.utils.text import capfirst

from league.core.errors import Refused
from league.core.jobs import Progress
from league.features.matches.queries import CALLED_OFF, UNPLAYED, matches_in, played_by
from league.features.matches.reading import match_rows
from league.features.matches.rows import MatchRow
from league.features.printing import notices
from league.features.printing.binding import bind, four_up, markup_of
from league.features.printing.fixture_lists import fixture_lists
from league.features.printing.nights import week_of
from league.features.printing.pocket_cards import cards_for
from league.features.printing.sheets import blank_sheet, match_sheets, sheets_pdf
from league.features.seasons.queries import competitions_of, division_entrants, divisions
from league.features.standings.past import SeasonPart
from league.models import Competition, Entrant, League, Match

# As much as can be laid out in about a second. More is a job.
QUICK_SHEETS, QUICK_LINES = 40, 300
# A host may allow the whole site only 512 MB. This is the largest division, with everyone meeting once.
MAX_HOSTED_SHEETS = 2016


@dataclass(frozen=True)
class Printout:
    title: str
    is_long: bool
    make: Callable[[Progress], bytes]

    def pdf(self) -> bytes:
        return self.make(lambda fraction: None)


@dataclass(frozen=True)
class Choice:
    """Narrows a printout. `week` is any date in the week."""

    division: int | None = None
    team: int | None = None
    pub: int | None = None
    week: dt.date | None = None
    unplayed: bool = False


def scoresheets(league: League, choice: Choice, address: str | None) -> Printout:
    chosen = _matches(league, choice)
    if settings.HOSTING and (count := chosen.count()) > MAX_HOSTED_SHEETS:
        too_many = f"That is {count:,} scoresheets, and this site can print {MAX_HOSTED_SHEETS:,} at once."
        raise Refused(f"{too_many} Choose a division or a week.")
    matches = match_rows(league, chosen)
    _need(matches, choice, _no_fixtures(league))
    sheets = match_sheets(league, matches, address)
    title = _title("Scoresheets", league, choice)
    return Printout(title, len(sheets) > QUICK_SHEETS, lambda progress: sheets_pdf(league, sheets, progress))


def match_sheet(league: League, match: MatchRow, address: str | None) -> Printout:
    sheets = match_sheets(league, [match], address)
    return Printout(match.title, False, lambda progress: sheets_pdf(league, sheets, progress))


def blank(league: League, choice: Choice, address: str | None) -> Printout:
    division = _divisions(league, choice).first()
    sheet = blank_sheet(league, division.rules if division else league.season.rules, address)
    return Printout("Blank scoresheet", False, lambda progress: sheets_pdf(league, [sheet], progress))


def night_sheets(league: League, choice: Choice, address: str | None) -> Printout:
    matches = match_rows(league, _matches(league, choice).exclude(date=None))
    _need(matches, choice, _no_fixtures(league))
    sheets = notices.night_sheets(league, matches, address)
    return _bound(league, _title("Sheets for the night", league, choice), "nights", sheets, lines=3 * len(matches))


def tables(league: League, choice: Choice, address: str | None) -> Printout:
    """The season's, or one from any season."""
    competitions = competitions_of(league).filter(id=choice.division) if choice.division else divisions(league.season)
    found = notices.tables(league, competitions, address)
    _need(found, choice, "Add the teams first.")
    title = f"{found[0].competition} {league.words.table}" if len(found) == 1 else capfirst(league.words.tables)
    return _bound(league, title, "tables", found, lines=sum(4 * len(each.standings.lines) for each in found))


def past_table(league: League, competition: Competition, part: SeasonPart, address: str | None) -> Printout:
    notice = notices.past_table(league, competition, part, address)
    week = f"week {part.week}" if part.week else ""
    title = ", ".join(filter(None, [f"{competition} {league.words.table}", part.half, week]))
    return _bound(league, title, "tables", [notice], lines=1 + 4 * len(notice.standings.lines))


def fixtures(league: League, choice: Choice, address: str | None) -> Printout:
    found = fixture_lists(league, _divisions(league, choice), address)
    _need(found, choice, _no_fixtures(league))
    lines = sum(each.lines for each in found)
    return _bound(league, _title(capfirst(league.words.fixtures), league, choice), "fixtures", found, lines=lines)


def letters(league: League, choice: Choice, address: str) -> Printout:
    found = notices.letters(league, _entrants(league, choice), address)
    _need(found, choice, "Add the teams first.")
    return _bound(league, _title("Captains’ letters", league, choice), "letters", found, lines=25 * len(found))


def pocket_cards(league: League, choice: Choice, address: str | None) -> Printout:
    found = cards_for(league, _entrants(league, choice), address)
    _need(found, choice, "Add the teams first.")
    lines = sum(10 + 2 * len(each.lines) for each in found)
    cards = _bound(league, _title("Pocket cards", league, choice), "pocket_cards", found, lines=lines)
    return replace(cards, make=lambda progress: four_up(cards.make(progress)))


def posters(league: League, choice: Choice, address: str | None) -> Printout:
    pubs = league.pubs.filter(id=choice.pub) if choice.pub else league.pubs.all()
    found = [each for each in notices.posters(league, pubs, address) if each.starts or choice.pub]
    _need(found, choice, f"No {league.words.pub} has a match still to come.")
    lines = sum(10 + 2 * len(each.starts) for each in found)
    return _bound(league, _title("Posters", league, choice), "posters", found, lines=lines)


PRINTOUTS: dict[str, Callable[[League, Choice, str], Printout]] = {
    "scoresheets": scoresheets,
    "blank": blank,
    "nights": night_sheets,
    "tables": tables,
    "fixtures": fixtures,
    "letters": letters,
    "cards": pocket_cards,
    "posters": posters,
}


def _bound(league: League, title: str, template: str, items: Sequence[object], *, lines: int) -> Printout:
    """`lines` is the work of laying out all the items, reckoned in short lines of text."""
    context = {"title": title, "season": league.season, "venue": league.season.venue, "today": league.today()}
    markup = markup_of(league, f"printing/{template}.html", context)
    at_once = max(1, len(items) * QUICK_LINES // max(lines, 1))
    return Printout(title, lines > QUICK_LINES, lambda progress: bind(markup, items, progress, at_once=at_once))


def _divisions(league: League, choice: Choice) -> QuerySet[Competition]:
    return divisions(league.season).filter(id=choice.division) if choice.division else divisions(league.season)


def _entrants(league: League, choice: Choice) -> QuerySet[Entrant]:
    entrants = division_entrants(league.season).filter(competition__in=_divisions(league, choice))
    return entrants.filter(team=choice.team) if choice.team else entrants


def _matches(league: League, choice: Choice) -> QuerySet[Match]:
    """A week's and a team's include their cup ties. A week's leave out what is off."""
    matches = matches_in(league.season)
    if choice.division or not (choice.week or choice.team):
        matches = matches.filter(played_by(*_divisions(league, choice)))
    if choice.team:
        matches = matches.filter(sides__entrant__team=choice.team)
    if choice.week:
        matches = matches.filter(date__range=week_of(choice.week)).exclude(state__in=CALLED_OFF)
    return matches.filter(state__in=UNPLAYED) if choice.unplayed else matches


def _title(what: str, league: League, choice: Choice) -> str:
    names = [
        choice.division and _divisions(league, choice).first(),
        choice.team and league.teams.filter(id=choice.team).first(),
        choice.pub and league.pubs.filter(id=choice.pub).first(),
        choice.week and league.region.day(choice.week),
    ]
    return ", ".join(str(name) for name in (what, *names) if name)


def _no_fixtures(league: League) -> str:
    return f"There are no matches yet. Make the {league.words.fixtures} first."


def _need(found: Sequence[object], choice: Choice, if_none_at_all: str) -> None:
    if not found:
        raise Refused(if_none_at_all if choice == Choice() else "Nothing fits that choice. Go back and make another.")
