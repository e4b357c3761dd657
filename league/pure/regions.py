"""What differs between the UK and the US: words, dates, paper and the usual time zone."""

import datetime as dt
import re
from collections.abc import Collection
from dataclasses import dataclass, field, fields
from decimal import Decimal
from functools import cache, cached_property

from league.pure import american

# A reader takes a date with no year to be the nearest one, which is right for half a year either way.
_NEEDS_NO_YEAR = 182


@dataclass(frozen=True)
class Words:
    """As they are in the UK, unless given."""

    fixtures: str = "fixtures"
    table: str = "table"
    tables: str = "tables"
    pub: str = "pub"
    walkover: str = "walkover"
    organiser: str = "organiser"
    draw: str = "draw"
    drawn: str = "drawn"
    level: str = "level"
    squad: str = "squad"
    versus: str = "v"
    cup: str = "cup"
    cups: str = "cups"
    round_up: str = "round-up"
    card: str = "card"  # a match's result
    cards: str = "cards"
    drive: str = "drive"
    drives: str = "drives"
    knockout: str = "knockout"
    knockouts: str = "knockouts"
    bracket: str = "draw"
    plate: str = "plate"
    play_off: str = "play-off"
    pack: str = "pack"
    trumps: str = "trumps"
    revoke: str = "revoke"
    revokes: str = "revokes"
    revoked: str = "revoked"
    tick: str = "tick"
    ticked: str = "ticked"
    friendly: str = "friendly"
    colour: str = "colour"
    whitewash: str = "whitewash"
    whitewashes: str = "whitewashes"
    whitewash_heading: str = "Ww"
    presentation_night: str = "presentation night"
    running_order: str = "running order"
    joint: str = "joint"  # before a place
    joint_title: str = "Joint {}"
    dead_heat: str = "dead heat"
    tie_break: str = "tie-break"
    phrases: dict[str, str] = field(default_factory=dict, compare=False)
    ranking_tables: dict[str, str] = field(default_factory=dict, compare=False)
    labels: dict[str, str] = field(default_factory=dict, compare=False)

    def place(self, ordinal: str, is_shared: bool) -> str:
        """3rd, joint 3rd, or a tie for 3rd."""
        return f"{self.joint} {ordinal}" if is_shared else ordinal

    def shared(self, title: str) -> str:
        """A title, which may hold a name. Joint champions are Co-champions, and Joint best pair is Best pair (tie)."""
        if not title.startswith("Joint "):
            return title
        said = self.phrases.get(title.lower()) or self.joint_title.format(title.removeprefix("Joint "))
        return said[:1].upper() + said[1:]

    def say(self, text: str, *, but: Collection[str] = ()) -> str:
        """Benny's own words, written for the UK, as this region has them.

        Never for a name. Where a table may be one to sit at, or a draw one by lot, put that word in `but`.
        """
        return _swapped(text, self._without(but) if but else self._in_sentences)

    def say_in_guide(self, text: str, *, tables_rank: bool, draws_are_results: bool) -> str:
        """The same for the manual, where the guide's subject says what a table and a draw are."""
        swaps = self._without(["table"] if draws_are_results else ["table", "draw"])
        return _swapped(text, swaps | self.labels | (self.ranking_tables if tables_rank else {}))

    def _without(self, words: Collection[str]) -> dict[str, str]:
        return {uk: local for uk, local in self._in_sentences.items() if uk not in words}

    @cached_property
    def _in_sentences(self) -> dict[str, str]:
        named = {each.default: getattr(self, each.name) for each in fields(self) if each.name not in _ONLY_BY_NAME}
        return {uk: local for uk, local in named.items() if isinstance(uk, str) and uk != local} | self.phrases


# In a sentence, these words mostly have their other meanings.
_ONLY_BY_NAME = ("tables", "drawn", "versus", "bracket", "card", "cards", "whitewash_heading", "joint", "joint_title")


def _swapped(text: str, swaps: dict[str, str]) -> str:
    def local(found: re.Match[str]) -> str:
        word = swaps[" ".join(found[0].lower().split())]
        return word.capitalize() if found[0][0].isupper() else word

    return _any_of(tuple(swaps)).sub(local, text) if swaps else text


@cache
def _any_of(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """Whole words only, the longest phrase first, even if a line ends within it."""
    patterns = [r"\s+".join(map(re.escape, each.split())) for each in sorted(phrases, key=len, reverse=True)]
    return re.compile(rf"\b({'|'.join(patterns)})(?!\w)", re.IGNORECASE | re.ASCII)


@dataclass(frozen=True)
class Region:
    name: str
    language: str
    paper: str
    time_zone: str
    other_time_zones: tuple[str, ...]  # how their names begin
    calling_code: str
    currency: str
    day_first: bool
    time_separator: str
    shared_place: str  # 3=, or T3
    uses_whatsapp: bool
    teams_are_plural: bool
    words: Words

    def day(self, date: dt.date) -> str:
        """Thu 25 Nov, or Thu, Nov 25. A date that is more than half a year from today has its year."""
        is_near = abs(date.toordinal() - dt.datetime.now(dt.UTC).toordinal()) <= _NEEDS_NO_YEAR
        return self._day(date) if is_near else self.day_and_year(date)

    def day_and_year(self, date: dt.date) -> str:
        """Thu 25 Nov 2027, or Thu, Nov 25, 2027. For text that is stored, and so may be read in any year."""
        return f"{self._day(date)}{'' if self.day_first else ','} {date.year}"

    def _day(self, date: dt.date) -> str:
        return f"{date:%a} {date.day} {date:%b}" if self.day_first else f"{date:%a, %b} {date.day}"

    def long_day(self, date: dt.date) -> str:
        """Thursday 25 November 2027, or Thursday, November 25, 2027."""
        return f"{date:%A} {date.day} {date:%B %Y}" if self.day_first else f"{date:%A, %B} {date.day}, {date.year}"

    def team_does(self, verb: str) -> str:
        """A regular verb after one team's name: Ship drop, or Order It Up drops."""
        return verb if self.teams_are_plural else f"{verb}s"

    def money(self, amount: Decimal) -> str:
        """£1,250.00, or −$5.00."""
        return f"{'−' if amount < 0 else ''}{self.currency}{abs(amount):,.2f}"

    def clock(self, time: dt.time) -> str:
        """8.15 pm, or 8:15 pm."""
        minutes = f"{self.time_separator}{time.minute:02}" if time.minute else ""
        return f"{time.hour % 12 or 12}{minutes} {'am' if time.hour < 12 else 'pm'}"


REGIONS = {
    "uk": Region(
        name="United Kingdom",
        language="en-GB",
        paper="A4",
        time_zone="Europe/London",
        other_time_zones=(),
        calling_code="44",
        currency="£",
        day_first=True,
        time_separator=".",
        shared_place="{}=",
        uses_whatsapp=True,
        teams_are_plural=True,
        words=Words(),
    ),
    "us": Region(
        name="United States",
        language="en-US",
        paper="Letter",
        time_zone="America/Chicago",
        other_time_zones=("America/", "Pacific/Honolulu"),
        calling_code="1",
        currency="$",
        day_first=False,
        time_separator=":",
        shared_place="T{}",
        uses_whatsapp=False,
        teams_are_plural=False,
        words=Words(
            fixtures="schedule",
            table="standings",
            tables="standings",
            pub="bar",
            walkover="forfeit",
            organiser="organizer",
            draw="tie",
            drawn="tied",
            squad="roster",
            versus="vs",
            level="tied",
            cup="tournament",
            cups="tournaments",
            round_up="recap",
            card="score",
            cards="scores",
            drive="progressive",
            drives="progressives",
            knockout="bracket",
            knockouts="brackets",
            bracket="bracket",
            plate="consolation",
            play_off="playoff",
            pack="deck",
            trumps="trump",
            revoke="renege",
            revokes="reneges",
            revoked="reneged",
            tick="check off",
            ticked="checked",
            friendly="exhibition",
            colour="color",
            whitewash="skunk",
            whitewashes="skunks",
            whitewash_heading="Sk",
            presentation_night="awards night",
            running_order="order of awards",
            joint="a tie for",
            joint_title="{} (tie)",
            dead_heat="tie",
            tie_break="tiebreaker",
            phrases=american.PHRASES,
            ranking_tables=american.TABLES,
            labels=american.LABELS,
        ),
    ),
}
