"""One player's or pair's way through a tournament."""

from typing import NamedTuple

from league.features.matches.rows import MatchRow
from league.features.tournaments.state import TournamentState
from league.pure.scheduling.rotations import TableOfFour


class ItineraryRound(NamedTuple):
    """What one entrant does in one round. There is no match when they sit out."""

    round: int
    match: MatchRow | None
    partner: str = ""
    against: str = ""
    score: str = ""
    seat: str = ""  # at a table of four


def itinerary_of(state: TournamentState, name: str) -> list[ItineraryRound]:
    """By name, since a pair is a new entrant in each competition that it reaches."""
    own = {id for id, each in state.names.items() if each == name}
    turns = [ItineraryRound(number, None) for number, entrants in state.sit_outs.items() if own.intersection(entrants)]
    for match in state.matches:
        for at, side in enumerate(match.sides):
            if side.entrant_id in own or side.partner_id in own:
                partner = side.partner_id if side.entrant_id in own else side.entrant_id
                turn = _turn(match, at, state.names[partner] if partner else "")
                seat = TableOfFour._fields[2 * at + (side.partner_id in own)] if partner else ""
                turns.append(turn._replace(seat=seat))
    there = (turn for turn in turns if not any((turn.round, id) in state.away for id in own))
    return sorted(there, key=lambda turn: turn.round)


def next_in_itinerary(state: TournamentState, turns: list[ItineraryRound]) -> ItineraryRound | None:
    if state.tournament.finished or not state.current_round:
        return None
    to_come = (turn for turn in turns if not (turn.match and turn.match.card_id))
    return next((turn for turn in to_come if turn.round >= state.current_round), None)


def _turn(match: MatchRow, ours: int, partner: str) -> ItineraryRound:
    theirs = [at for at in range(len(match.sides)) if at != ours]
    against = " and ".join(match.sides[at].name for at in theirs)
    score = "–".join(str(match.tally.score[at]) for at in (ours, *theirs)) if match.tally and match.score else ""
    return ItineraryRound(match.week, match, partner, against, score)
