"""A knockout as it is stored: its shape, its seeds and its matches."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from league.features.matches.reading import match_rows
from league.features.matches.rows import MatchRow
from league.models import League, Match, MatchState
from league.models.brackets import BracketMatch, Seed
from league.pure.scheduling import brackets
from league.pure.scheduling.brackets import BracketSlot, Source, Stage
from league.pure.scheduling.progress import Progress, progress
from scoring.matches import Tally

# By match number: the entrant who won, or None if neither came.
Results = dict[int, int | None]


@dataclass(frozen=True)
class Bracket:
    shape: list[brackets.Match]
    names: dict[int, str]  # by entrant, the top seed first
    rows: dict[int, MatchRow]  # by number

    @cached_property
    def seeds(self) -> list[int]:
        return list(self.names)

    @cached_property
    def results(self) -> Results:
        found: Results = {}
        for row in self.rows.values():
            found |= result_of(row, row.state, row.absent, row.tally)
        return found

    @cached_property
    def progress(self) -> Progress[int]:
        return progress(self.shape, self.seeds, self.results)


def bracket_of(league: League, competition_id: int) -> Bracket:
    """Call inside `reading()` or `changing()`."""
    return brackets_of(league, [competition_id])[competition_id]


def brackets_of(league: League, competition_ids: Collection[int]) -> dict[int, Bracket]:
    """By competition, in the same four queries however many there are."""
    found = {id: Bracket([], {}, {}) for id in competition_ids}
    stored = BracketMatch.objects.filter(match__round__competition__in=competition_ids).order_by("match__number")
    columns = ("match__number", "stage", "round", "home_source", "home_number", "away_source", "away_number", "drawn")
    for id, number, stage, round_, one, first, other, second, drawn in stored.values_list(
        "match__round__competition", *columns
    ):
        slots = BracketSlot(Source(one), first), BracketSlot(Source(other), second)
        found[id].shape.append(brackets.Match(number, Stage(stage), round_, slots, drawn))
    seeds = Seed.objects.filter(entrant__competition__in=competition_ids).order_by("number")
    for id, entrant, name in seeds.values_list("entrant__competition", "entrant", "entrant__name"):
        found[id].names[entrant] = name
    for row in match_rows(league, Match.objects.filter(round__competition__in=competition_ids)):
        if row.number:
            found[row.competition_id].rows[row.number] = row
    return found


def result_of(row: MatchRow, outcome: str, absent: int | None, tally: Tally | None) -> Results:
    """What a card settles. An abandoned or void match settles nothing, and holds up those that follow it."""
    if not (row.number and row.ready):
        return {}
    if outcome == MatchState.BOTH_ABSENT:
        return {row.number: None}
    if absent is not None:
        return {row.number: row.sides[1 - absent].entrant_id}
    if outcome == MatchState.PLAYED and tally and tally.winner is not None:
        return {row.number: row.sides[tally.winner].entrant_id}
    return {}
