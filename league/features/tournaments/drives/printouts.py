"""A drive's tally cards and wall chart.

Their rows are lines of text with tabs, which lay out several times faster than the cells of a table.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from league.core.pdf import render_pdf
from league.core.transactions import reading
from league.features.printing.binding import bind, markup_of
from league.features.tournaments.drives.state import DrivePlayer, DriveState, Seat, seats_in
from league.features.tournaments.paging import in_parts
from league.features.tournaments.score_lines import score_lines
from league.features.tournaments.state import tournament_state
from league.models import League
from scoring.how_to_play import length_of_game
from scoring.wording import counted

# A longer night needs a card that is the height of the page.
ROUNDS_ON_A_SMALL_CARD = 12
ROUNDS_ON_A_TALL_CARD = 30
ROWS_FOR_A_MOVEMENT = 2
ROUNDS_ACROSS_THE_CHART = 12
PLAYERS_DOWN_THE_CHART = 25
LONGEST_LABEL = 17
# Any more rows than this are printed by a job.
MOST_ROWS_AT_ONCE = 500
PAGES_AT_ONCE = 25


class TallyRow(NamedTuple):
    seat: str
    score: str = ""
    loners: str = ""


class TallyCard(NamedTuple):
    player: DrivePlayer
    rows: Sequence[TallyRow]


def is_long(state: DriveState) -> bool:
    return len(state.present) * state.rounds > MOST_ROWS_AT_ONCE


def tally_cards(league: League, state: DriveState, *, only_wrong: bool = False) -> bytes:
    """Scores so far are filled in. Rounds that are not drawn yet are left blank, to be written in."""
    seats, scores = _seats(state), _scores(league, state)
    kept = ROWS_FOR_A_MOVEMENT if state.drive.movement else 0
    cards = []
    for player in map(state.players.__getitem__, state.present):
        if player.wrong_from or not only_wrong:
            rows = [
                TallyRow(f"{number}\t{_seat(state, each.get(player.id))}", *scores.get((number, player.id), ()))
                for number, each in enumerate(seats, 1)
            ]
            rows += [TallyRow(str(number)) for number in range(len(seats) + 1, state.rounds + 1)]
            cards += [TallyCard(player, part) for part in in_parts(rows, ROUNDS_ON_A_TALL_CARD - kept)]
    tall = state.rounds > ROUNDS_ON_A_SMALL_CARD - kept
    context = {"title": "Tally cards", "tall": tall} | _about(state)
    markup = markup_of(league, "tournaments/drives/tally_cards.html", context)
    return bind(markup, in_parts(cards, 2 if tall else 4), lambda fraction: None, at_once=PAGES_AT_ONCE)


def wall_chart(league: League, state: DriveState) -> bytes:
    """A line for each player, giving each round's table and their partner's number."""
    players = [state.players[id] for id in state.present]
    pages = []
    for rounds in in_parts(list(enumerate(_seats(state), 1)), ROUNDS_ACROSS_THE_CHART):
        heading = "\t".join(f"Round {number}" for number, _ in rounds)
        for some in in_parts(players, PLAYERS_DOWN_THE_CHART):
            lines = [(player, "\t".join(_cell(state, seats.get(player.id)) for _, seats in rounds)) for player in some]
            pages.append((heading, lines))
    return render_pdf(
        league, "tournaments/drives/wall_chart.html", {"title": "Wall chart", "pages": pages} | _about(state)
    )


PRINTOUTS: dict[str, tuple[str, Callable[[League, DriveState], bytes]]] = {
    "cards": ("Tally cards", tally_cards),
    "new-cards": ("New tally cards", lambda league, state: tally_cards(league, state, only_wrong=True)),
    "chart": ("Wall chart", wall_chart),
}


def _about(state: DriveState) -> dict[str, object]:
    return {"drive_state": state, "game": length_of_game(state.drive.competition.rules.hand)}


def _seats(state: DriveState) -> list[dict[int, Seat]]:
    return [seats_in(seating, compass=state.drive.by_compass) for seating in state.seatings]


def _scores(league: League, state: DriveState) -> dict[tuple[int, int | None], tuple[str, str]]:
    """Each player's score and loners, by round and player."""
    with reading():
        lines = score_lines([match for match in tournament_state(league, state.tournament.id).matches if match.card_id])
    return {
        (line.match.week, player): (box.score, box.loners)
        for line in lines
        for side, box in zip(line.match.sides, line.boxes, strict=True)
        for player in (side.entrant_id, side.partner_id)
    }


def _seat(state: DriveState, seat: Seat | None) -> str:
    if seat is None:
        return "–"
    if seat.table is None:
        points = state.drive.sit_out_points
        return f"–\tSit out ({'your average' if points is None else counted(points, 'point')})"
    if seat.partner is None:
        return f"{seat.table}\tThree-handed"
    partner = state.players[seat.partner]
    label = partner.label if len(partner.label) <= LONGEST_LABEL else f"{partner.label[: LONGEST_LABEL - 1]}…"
    return f"{seat.table}{seat.point}\t{partner.number}. {label}"


def _cell(state: DriveState, seat: Seat | None) -> str:
    if seat is None or seat.table is None:
        return "out" if seat else "–"
    return f"{seat.table}{seat.point} ({state.players[seat.partner].number if seat.partner else 'solo'})"
