"""Moving winners and losers on through a bracket, for actions that hold the lock."""

from collections.abc import Sequence

from league.core.asking import confirm
from league.core.errors import Refused
from league.features.matches.queries import UNPLAYED, unplayed_state
from league.features.matches.rows import MatchRow
from league.features.results.agreement import change_sides
from league.features.results.brackets import Bracket, Results, bracket_of, result_of
from league.features.results.entries import Entry
from league.features.results.hosting import find_pubs, release_tie
from league.models import League, Match, MatchState, Overruling, Side
from league.pure.scheduling.progress import Progress, State, Tie, progress, undone_by

UNDONE_LISTED = 6
# A match that can never have two sides is settled with no card.
_UNPLAYABLE = {State.WALKOVER: MatchState.WALKOVER, State.NOT_NEEDED: MatchState.VOID}


def check_fits_bracket(match: MatchRow, entry: Entry) -> None:
    if not match.ready:
        raise Refused("This match does not have both its sides, so it takes no score. Enter the earlier results first.")
    if match.number and entry.outcome == MatchState.PLAYED and entry.tally and entry.tally.winner is None:
        raise Refused("This match needs a winner. Play on until one side wins, and give that score.")


def advance(league: League, match: MatchRow, entry: Entry, *, may_undo: bool) -> None:
    """Fill the later matches as they will stand once `entry` counts."""
    if not match.number:
        return
    bracket = bracket_of(league, match.competition_id)
    results = {number: winner for number, winner in bracket.results.items() if number != match.number}
    results |= result_of(match, entry.outcome, entry.absent, entry.tally)
    if results == bracket.results:
        return
    after, undone = _with_results(bracket, results)
    if undone:
        _ask(league, undone, may_undo=may_undo)
    fill(league, bracket, after)


def has_led_to_results(league: League, match: MatchRow) -> bool:
    """Whether taking its result back would undo a later match's."""
    if not match.number:
        return False
    bracket = bracket_of(league, match.competition_id)
    results = {number: winner for number, winner in bracket.results.items() if number != match.number}
    return bool(_with_results(bracket, results)[1])


def _with_results(bracket: Bracket, results: Results) -> tuple[Progress[int], list[MatchRow]]:
    """How the bracket would stand, and the matches whose results would go."""
    lost = set(undone_by(bracket.shape, bracket.seeds, bracket.results, results))
    after = progress(bracket.shape, bracket.seeds, {key: each for key, each in results.items() if key not in lost})
    moved = [row for number, row in sorted(bracket.rows.items()) if row.card_id and _moves(row, after.ties[number])]
    # A withdrawal's walkover is given again to whoever comes through instead.
    conceded = set(Overruling.objects.filter(card__in=[row.card_id for row in moved]).values_list("card", flat=True))
    return after, [row for row in moved if row.card_id not in conceded]


def fill(league: League, bracket: Bracket, standing: Progress[int]) -> None:
    """Put each entrant where `standing` has them."""
    filled = []
    for number, row in sorted(bracket.rows.items()):
        tie = standing.ties[number]
        moves = _moves(row, tie)
        if moves:
            _change_sides(row, tie)
        if moves or not row.ready:
            state = _UNPLAYABLE.get(tie.state, unplayed_state(row.date))
            if state != row.state and not (state in UNPLAYED and row.state in UNPLAYED):
                Match.objects.filter(id=row.id).update(state=state)
        if moves and row.ready:
            release_tie(league, row)
        if moves and tie.state is State.READY:
            filled.append(row.id)
    find_pubs(league, filled)


def _moves(row: MatchRow, tie: Tie[int]) -> bool:
    """Home and away may have been swapped, so their order does not matter."""
    return {side.entrant_id for side in row.sides} != set(tie.entrants)


def _ask(league: League, undone: Sequence[MatchRow], *, may_undo: bool) -> None:
    named = [f"match {row.number}, {row.result}" for row in undone[:UNDONE_LISTED]]
    if more := len(undone) - len(named):
        named.append(f"and {more} more")
    warning = f"That changes who goes through, so it would undo {'; '.join(named)}."
    if not may_undo:
        raise Refused(f"{warning} Ask the {league.words.organiser} to correct it.")
    confirm("Undo the later results?", [warning], button="Yes, undo them")


def _change_sides(row: MatchRow, tie: Tie[int]) -> None:
    if row.ready:
        change_sides(row.id)
    for position, entrant in enumerate(tie.entrants):
        if entrant != row.sides[position].entrant_id:
            Side.objects.filter(match=row.id, position=position).update(entrant=entrant)
