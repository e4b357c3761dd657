"""Reading a list of teams as an organiser types or pastes it."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from operator import attrgetter

from league.core.asking import Question, ask
from league.core.errors import Refused
from league.features.seasons.team_cells import DIVISION_HEADING, TeamLine, cells_of, own_pub, readings
from league.features.seasons.team_layout import in_plain_layout, possible_notes
from league.pure.names import MAX_NAME, name_key, pub_key, tidy
from league.pure.names.likeness import PUBS
from league.pure.names.spelling import plain
from scoring.wording import listed

__all__ = ["TeamLine", "division_key", "in_full", "own_pub", "read_team_list", "with_partners", "write_team_list"]

_NUMBERING = re.compile(r"^(\d{1,3}[.)]|[-*•])\s+")
_MAY_BE_HEADING = re.compile(r".*\b(league|conference)\b.*|(north|south|east|west)(ern)?|first|second|third")
_PARTNERS = re.compile(r"\s*[&+/,]\s*|\s+and\s+")
_NUMBERS = {
    word: str(number)
    for number, words in enumerate(("one first 1st", "two second 2nd", "three third 3rd", "four fourth 4th"), 1)
    for word in words.split()
}


def read_team_list(
    text: str, venue: str = "", stored: Collection[str] = (), divisions: Collection[str] = ()
) -> list[TeamLine]:
    """One team a line, as `Ship A, The Ship`, or as spreadsheet columns of team, pub and division. Players may follow.

    With no pub, `Ship A` plays at the Ship. A line such as `Division Two` or `Coastal:` starts a division.
    With a comma after it, such a line is a team. A team that is listed twice counts once.
    With a `venue` there are no pubs to list, so a comma is part of the name. A line in doubt is asked about.
    `stored` and `divisions` are the names that the league has already.
    """
    teams: dict[str, tuple[int, TeamLine]] = {}
    division = ""
    for number, line in _understood(text, venue, divisions).items():
        if max(map(len, (line.name, line.pub, line.division, *line.players))) > MAX_NAME:
            raise Refused(
                f"Line {number} has a name of over {MAX_NAME} letters. Put each team on its own line.", "teams"
            )
        if not line.name:
            division = line.division or division
            continue
        team = line._replace(pub=line.pub or own_pub(line.name), division=in_full(line.division) or division)
        key = repr(team.name) if team.name in stored else plain(team.name)  # Kings Head and King's Head may both be
        first_number, first = teams.setdefault(key, (number, team))
        elsewhere = line.pub and PUBS.plain_key(line.pub) != PUBS.plain_key(first.pub)
        if division_key(first.division) != division_key(team.division) or elsewhere or first.players != team.players:
            raise Refused(
                f"{team.name} is on lines {first_number} and {number}. If they are two teams, rename one.", "teams"
            )
    if not teams:
        raise Refused("Type at least one team.", "teams")
    return [team for _, team in teams.values()]


def _understood(text: str, venue: str, divisions: Collection[str]) -> dict[int, TeamLine]:
    """By line number. A heading has a division and no name, and a line to be left out has neither."""
    lines = in_plain_layout(text, has_pubs=not venue)
    possible = {number: found for number, line in enumerate(lines, 1) if (found := _readings(number, line, venue))}
    headings = list(_possible_headings(lines, possible, set(map(division_key, divisions))))
    for number in headings:
        possible[number].append(TeamLine("", division=possible[number][0].name))
    for number in {*headings, *possible_notes(text, possible)}:
        possible[number].append(TeamLine(""))
    doubts = {number: found for number, found in possible.items() if len(found) > 1}
    questions = [
        Question(
            f"What does line {number}, “{tidy(lines[number - 1])}”, mean?",
            [(str(place), _in_words(each)) for place, each in enumerate(found)],
            unasked="0",
        )
        for number, found in doubts.items()
    ]
    chosen = dict(zip(doubts, ask("What does the list mean?", questions), strict=True))
    return {number: found[int(chosen.get(number, 0))] for number, found in possible.items()}


def _readings(number: int, line: str, venue: str) -> list[TeamLine]:
    in_columns = "\t" in line.strip()
    name, *cells = cells_of(line)
    name = _NUMBERING.sub("", name)
    if not name_key(name):
        if any(cells):
            raise Refused(f"Line {number} has no team name.", "teams")
        return []
    if not (any(cells) or "," in line) and (name.endswith(":") or DIVISION_HEADING.fullmatch(name)):
        return [TeamLine("", division=name.rstrip(": "))]
    found = readings(name, cells, in_columns=in_columns)
    if venue and not in_columns:
        return [
            each._replace(name=f"{name}, {each.pub}", pub="") if _is_not_venue(each, venue) else each for each in found
        ]
    return found


def _is_not_venue(line: TeamLine, venue: str) -> bool:
    return pub_key(line.pub) not in ("", pub_key(venue), pub_key(own_pub(line.name))) and not PUBS.likeness(
        line.pub, venue
    )


def _possible_headings(lines: list[str], possible: dict[int, list[TeamLine]], division_keys: set[str]) -> Iterator[int]:
    """Lone words above teams: they sound like a heading, or head each of several blocks, or alone lack a pub."""
    teams = [number for number, found in possible.items() if found[0].name]
    bare = [number for number in teams if not re.search(r"[,;\t]", lines[number - 1].strip())]
    above_teams = [number for number in bare if number + 1 in possible and possible[number + 1][0].name]
    starts = [number for number in possible if number - 1 not in possible]
    head_blocks = len(starts) > 1 and set(starts) <= set(above_teams)
    lack_pubs = len(bare) > 1 and bare == above_teams and bare[0] == min(possible) and len(bare) * 3 <= len(teams)
    for number in bare:
        is_known = division_key(lines[number - 1]) in division_keys
        sounds_like = number < teams[-1] and (is_known or _MAY_BE_HEADING.fullmatch(name_key(lines[number - 1])))
        if sounds_like or lack_pubs or (head_blocks and number in starts):
            yield number


def _in_words(line: TeamLine) -> str:
    if not (line.name or line.division):
        return "A title or note: leave it out"
    if not line.name:
        return f"A heading: the teams below are in {line.division}"
    at, players = f" at “{line.pub}”" if line.pub else "", f", with {listed(line.players)}" if line.players else ""
    return f"A team: {line.name}{at}{players}"


def division_key(name: str) -> str:
    """Division One, Div. 1, First Division and 1 are one division."""
    words = [word for word in re.findall(r"[^\s.]+", name_key(name)) if word not in ("div", "division")]
    return " ".join(_NUMBERS.get(word, word) for word in words)


def with_partners(team: TeamLine) -> TeamLine:
    """A pair called Stan Novak & Barb Novak is those two players. Salt & Pepper need not be."""
    names = tuple(_PARTNERS.split(team.name))
    is_pair = len(names) == 2 and all(" " in name for name in names)
    return team._replace(players=names) if is_pair and not team.players else team


def in_full(division: str) -> str:
    """A column of divisions often holds only their numbers, which would mean nothing as headings or on trophies."""
    return f"Division {division}" if re.fullmatch(r"\d{1,2}", division) else division


def write_team_list(teams: Iterable[TeamLine], *, has_venue: bool = False) -> str:
    """What `read_team_list` reads as these teams."""
    lines = []
    for division, its_teams in groupby(teams, key=attrgetter("division")):
        lines.append(division if DIVISION_HEADING.fullmatch(division) else f"{division}:")
        for name, pub, *_ in its_teams:
            pub = own_pub(name) if has_venue or not pub else pub
            if re.search(r'[,;"]', name + pub) or readings(name, [pub], in_columns=False) != [TeamLine(name, pub)]:
                lines.append(f"{name}\t{pub}")
            elif has_venue and not (DIVISION_HEADING.fullmatch(name) or _MAY_BE_HEADING.fullmatch(name_key(name))):
                lines.append(name)
            else:
                lines.append(f"{name}, {pub}")
    return "\n".join(lines)
