"""Working out a drive's seats, which is done before taking the lock, and then storing them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from league.core.errors import Refused, refusing_value_errors
from league.core.transactions import Change
from league.features.tournaments.drives.state import DriveState, Seat, drive_state, seats_in
from league.features.tournaments.setting_up import DrawnRound, add_rounds
from league.models import League
from league.models.tournaments import Drive, Place
from league.pure.scheduling.rotations import (
    SeatedRound,
    TableOfFour,
    chart,
    compass,
    fresh_draw,
    replan,
    winners_move,
    winners_stay,
)


def rest_of_chart(state: DriveState, players: Sequence[int], first: int) -> list[SeatedRound]:
    """From round `first` to the end. A whole chart seats `players` in the order given."""
    three_handed = state.drive.three_handed
    with refusing_value_errors():
        if state.drive.by_compass:
            return compass(players, state.rounds - first + 1, state.seatings[: first - 1], three_handed=three_handed)
        if first == 1:
            return renamed(chart(len(players), state.rounds, three_handed=three_handed), dict(enumerate(players, 1)))
        return replan(players, state.rounds - first + 1, state.seatings[: first - 1], three_handed=three_handed)


def rest_of_chart_with(
    state: DriveState, arriving: Sequence[int], leaving: Collection[int], first: int
) -> list[SeatedRound]:
    """The same, after a change of players. Whoever was to come or go in a later round still does."""

    def players(number: int) -> list[int]:
        return [*(id for id in state.there_for(number) if id not in leaving and id not in arriving), *arriving]

    seatings = state.seatings[: first - 1]
    for same, numbers in groupby(range(first, state.rounds + 1), players):
        so_far = replace(state, seatings=seatings, rounds=max(numbers))
        seatings = [*seatings, *rest_of_chart(so_far, same, len(seatings) + 1)]
    return seatings[first - 1 :]


def one_round(state: DriveState, cuts: Mapping[int, int], seed: int) -> SeatedRound:
    """The next round of a drive that has no chart. `cuts` gives the winning side at tables that had none."""
    three_handed = state.drive.three_handed
    if state.drive.seating == Drive.Seating.DRAW or not state.seatings:
        with refusing_value_errors():
            return fresh_draw(state.present, state.seatings, seed=seed, three_handed=three_handed)
    winners: list[int] = []
    for number, table in enumerate(state.seatings[-1].tables, 1):
        if number not in state.winners:
            raise Refused(f"Nobody can move until table {number} has a score. Type it in first.")
        side = state.winners[number]
        if (side := cuts.get(number) if side is None else side) is None:
            raise Refused(f"Nobody won at table {number}. Have them cut, and say who won.", f"cut{number}")
        winners += table[2:] if side else table[:2]
    movement = winners_stay if state.drive.seating == Drive.Seating.STAY else winners_move
    with refusing_value_errors():
        return movement(state.present, state.seatings, winners, three_handed=three_handed)


def brought_forward(state: DriveState, first: int, *, but_for: Collection[int] = ()) -> list[str]:
    """What to tell the host before the seats from `first` are forgotten. A fresh draw has only those who stay."""
    moved = set(state.there_for(first)) ^ set(state.present)
    return [
        f"{player.name} will {'leave' if player.left else 'join'} from round {first}, not later."
        for player in state.players.values()
        if player.id in moved and player.id not in but_for
    ]


def bring_forward(state: DriveState, first: int) -> None:
    """Or those who were to leave later would keep a place in the standings for rounds that they miss."""
    Place.objects.filter(entrant__competition=state.drive.competition, left_from__gt=first).update(left_from=first)


def renamed(seatings: Sequence[SeatedRound], new: Mapping[int, int]) -> list[SeatedRound]:
    def each(players: Sequence[int]) -> tuple[int, ...]:
        return tuple(new.get(player, player) for player in players)

    return [
        SeatedRound(
            tuple(TableOfFour(*each(table)) for table in one.tables), each(one.sitting_out), each(one.three_handed)
        )
        for one in seatings
    ]


def still_as_planned(league: League, state: DriveState, first: int) -> None:
    """Refuse a plan for the rounds from `first` if the drive has moved on since it was made."""
    now = drive_state(league, state.tournament.id)
    if now.last_scored >= first:
        raise Refused(f"Round {now.last_scored} has a score, so its seats cannot change now.")
    if now != state:
        raise Refused("Someone else changed the seats just then. Check it, and try again.")


def store_seats(league: League, change: Change, state: DriveState, first: int, seatings: Sequence[SeatedRound]) -> None:
    """Replace the rounds from `first`."""
    competition = state.drive.competition
    competition.rounds.filter(number__gte=first).delete()
    add_rounds(league, state.tournament, competition, first, [_as_tables(seating) for seating in seatings])
    change.affects(competition.id)


def _as_tables(seating: SeatedRound) -> DrawnRound:
    tables: list[list[tuple[int, ...]]] = [[table[:2], table[2:]] for table in seating.tables]
    if seating.three_handed:
        tables.append([(player,) for player in seating.three_handed])
    return DrawnRound(tables, seating.sitting_out)


def mark_wrong_cards(state: DriveState, first: int, seatings: Sequence[SeatedRound]) -> None:
    """Note whose printed card differs from the new rounds. A card gives a table and a partner's number."""
    if not (state.by_chart and state.seatings):
        return
    places = Place.objects.filter(entrant__competition=state.drive.competition)
    old_numbers = {id: player.number for id, player in state.players.items()}
    new_numbers = dict(places.values_list("entrant", "number"))
    for number, seating in enumerate(seatings, first):
        printed = _as_printed(state, state.seatings[number - 1], old_numbers) if number <= len(state.seatings) else {}
        wrong = [id for id, seat in _as_printed(state, seating, new_numbers).items() if printed.get(id) != seat]
        places.filter(entrant__in=wrong).exclude(wrong_from__lte=number).update(wrong_from=number)


def _as_printed(state: DriveState, seating: SeatedRound, numbers: Mapping[int, int]) -> dict[int, Seat]:
    seats = seats_in(seating, compass=state.drive.by_compass)
    return {id: seat._replace(partner=seat.partner and numbers[seat.partner]) for id, seat in seats.items()}
