"""Checking players in and out of a drive. Only the rounds still to come are planned again."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain, count

from league.core.actors import Actor
from league.core.asking import Question, ask, confirm
from league.core.errors import Refused
from league.core.transactions import Change, changing
from league.features.seasons.actions.entrants import relabel_entrants
from league.features.seasons.actions.teams import forget_unused
from league.features.seasons.matching import NameMatch
from league.features.seasons.player_lists import saved
from league.features.tournaments.drives.seating import (
    bring_forward,
    brought_forward,
    mark_wrong_cards,
    renamed,
    rest_of_chart_with,
    still_as_planned,
    store_seats,
)
from league.features.tournaments.drives.state import DrivePlayer, DriveState, drive_state
from league.features.tournaments.entering import enter_players, players_named
from league.features.tournaments.paid_ahead import payments_to
from league.features.tournaments.redrawing import paid_and_gone
from league.features.tournaments.setting_up import refuse_if_finished
from league.models import Entrant, League
from league.models.tournaments import Place
from league.pure.scheduling.rotations import MAX_PLAYERS, SeatedRound, with_a_fourth, with_stand_ins
from scoring.wording import listed


def change_players(
    league: League,
    tournament_id: int,
    *,
    by: Actor,
    names: Sequence[str] = (),
    ticked: Sequence[int] = (),
    leaving: Collection[int] = (),
    first: int = 1,
    keep_seats: bool = False,
    matched: Sequence[NameMatch] = (),
) -> None:
    """From round `first`, add players by name, by id or already `matched`, and let entrants go.

    `keep_seats` leaves a chart as it is, for latecomers to take leavers' seats.
    """
    state = drive_state(league, tournament_id)
    refuse_if_finished(state.tournament)
    if not (names or ticked or matched or leaving or (state.vacant and not keep_seats)):
        raise Refused("Type or choose a name first.")
    early = set(state.present) - set(state.there_for(first)) - set(leaving)  # they were to come for a later round
    present = [state.players[id].player_id for id in state.present if id not in early]
    named = [*matched, *players_named(league, names, present=[*present, *ticked])]
    if names and not (named or ticked or leaving):
        raise Refused(f"{listed(names)} {'is' if len(names) == 1 else 'are'} in already.", "names")
    _check(state, len(named), ticked, leaving, first, early)
    gone = {player.player_id: player for player in state.players.values() if player.left or player.id in early}
    returning = [gone[id] for id in (*ticked, *(each.id for each in named)) if id in gone]
    new_ids, new_names = [id for id in ticked if id not in gone], [each for each in named if each.id not in gone]
    # Newcomers are planned for under negative numbers, since they have no ids yet.
    stand_ins = [-number for number in range(1, len(new_ids) + len(new_names) + 1)]
    arriving = [player.id for player in returning] + stand_ins
    seatings = _plan(state, arriving, leaving, first, keep_seats=keep_seats)
    missed = _rounds_missed(state, returning, first)

    with changing(league, by=by, action="drive.players_changed") as change:
        still_as_planned(league, state, first)
        new_ids += saved(league, new_names)
        if league.players.filter(id__in=new_ids).count() < len(new_ids):
            raise Refused(f"A player whom you chose is no longer in the {league.noun}. Choose again.")
        entered = enter_players(league, change, state.drive.competition, [[id] for id in new_ids])
        real = {stand_in: entrant.id for stand_in, entrant in zip(stand_ins, entered, strict=True)}
        seatings = renamed(seatings, real)
        _give_numbers(state, [real.get(id, id) for id in arriving], leaving, first, missed)
        store_seats(league, change, state, first, seatings)
        mark_wrong_cards(state, first, seatings)
        if not seatings:
            bring_forward(state, first)
        _let_go(league, change, state, leaving, first)
        change.after = {"arrived": len(arriving), "left": len(leaving), "from_round": first}


def _check(
    state: DriveState, named: int, ticked: Sequence[int], leaving: Collection[int], first: int, early: Collection[int]
) -> None:
    if first not in state.open_rounds:
        raise Refused(f"The seats for round {first} cannot change now. Choose another round.", "first")
    if not set(leaving) <= {*state.present, *state.there_for(first)}:
        raise Refused("Someone whom you chose has left already. Check the list.")
    staying = [state.players[id] for id in state.present if id not in leaving]
    for player in map(state.players.__getitem__, state.present):
        if player.player_id in ticked and player.id not in early:
            raise Refused(f"{player.name} is in already.")
    if (size := len(staying) + named + len(ticked)) > MAX_PLAYERS:
        raise Refused(f"A tournament takes at most {MAX_PLAYERS} players, not {size}. Split it into two.")


def _free_seats(state: DriveState, leaving: Collection[int], first: int) -> list[int]:
    """Those who have a seat in each round from `first` and will not use it, kept seats first."""
    playing = state.there_for(first)
    gone = [*(id for id in state.vacant if id not in playing), *(id for id in state.players if id in leaving)]
    return [id for id in gone if all(id in each.players for each in state.seatings[first - 1 :])]


def _steps(state: DriveState, arriving: Sequence[int], leaving: Collection[int], first: int) -> dict[int, int]:
    """Who takes each leaver's number. Someone who comes back to kept seats has their own."""
    free = _free_seats(state, leaving, first)
    back = {id: id for id in arriving if id in state.vacant}
    return back | dict(
        zip((id for id in free if id not in back), (id for id in arriving if id not in back), strict=False)
    )


def _plan(
    state: DriveState, arriving: Sequence[int], leaving: Collection[int], first: int, *, keep_seats: bool
) -> list[SeatedRound]:
    """Latecomers step into leavers' seats if they can. Otherwise a round that was drawn by itself is taken back."""
    to_come, gone = state.seatings[first - 1 :], list({*state.vacant, *leaving})
    steps = _steps(state, arriving, leaving, first)
    all_have_seats = len(steps) == len(arriving) and _seated_once_a_round(to_come, steps)
    if all_have_seats and (len(gone) == len(arriving) or (keep_seats and state.by_chart)):
        _confirm(state, first)
        return renamed(to_come, steps)
    if not to_come:
        return []
    if not state.by_chart:
        if all(set(arriving) <= set(each.players) and set(leaving).isdisjoint(each.players) for each in to_come):
            return list(to_come)  # it only calls off a later change
        forgotten = f"The seats from round {first} on are forgotten, and you draw again."
        _confirm(state, first, forgotten, *brought_forward(state, first, but_for=[*arriving, *leaving]))
        return []
    # Before any round is played, a new chart is fairer and costs only paper.
    played, mended = state.seatings[: first - 1], None
    can_mend = played and not state.drive.by_compass  # a mended chart would no longer follow the movement
    if can_mend and len(arriving) == 1 and not gone and not any(arriving[0] in each.players for each in to_come):
        mended = with_a_fourth(arriving[0], played, to_come)
    elif can_mend and len(gone) == 1 and not arriving and gone == _free_seats(state, leaving, first):
        mended = with_stand_ins(gone[0], played, to_come)
    if mended:
        _confirm(state, first)
        return mended
    _confirm(state, first, f"Everyone is seated again from round {first}, and most will need a new tally card.")
    return rest_of_chart_with(state, arriving, leaving, first)


def _seated_once_a_round(to_come: Sequence[SeatedRound], steps: Mapping[int, int]) -> bool:
    """Someone who was to leave later still has seats of their own, and a latecomer's kept seats begin late."""
    return all(
        old in each.players and (new == old or new not in each.players)
        for old, new in steps.items()
        for each in to_come
    )


def _confirm(state: DriveState, first: int, *effects: str) -> None:
    """Before other people's seats change, or those of a round that may be under way."""
    started = [f"Round {first} has been started already."] if first <= state.tournament.started_round else []
    if started or effects:
        confirm("Change the seats?", [*started, *effects], button="Change the seats")


def _rounds_missed(state: DriveState, returning: Sequence[DrivePlayer], first: int) -> dict[int, list[int]]:
    """By player, those for which their seat was kept. The host is asked, as they may never have gone."""
    missed, kept, questions = {}, {}, []
    for player in returning:
        place = Place.objects.get(entrant=player.id)
        missed[player.id] = [number for number in place.missed if number < first]
        since = range(place.left_from or first, min(first, len(state.seatings) + 1))
        if rounds := [number for number in since if player.id in state.seatings[number - 1].players]:
            kept[player.id] = rounds
            when = f"round{'s' * (len(rounds) > 1)} {listed(list(map(str, rounds)))}"
            choices = [("other", "Someone else did"), ("own", f"{player.name} did, after all")]
            questions.append(Question(f"Who had {player.name}’s seat in {when}?", choices, unasked="other"))
    answers = ask("Whose scores are they?", questions) if questions else []
    for (id, rounds), answer in zip(kept.items(), answers, strict=True):
        missed[id] += rounds if answer == "other" else []
    return missed


def _give_numbers(
    state: DriveState, arriving: Sequence[int], leaving: Collection[int], first: int, missed: Mapping[int, list[int]]
) -> None:
    """Leavers' numbers go first, in step with their seats, and then any other that is free.

    Two who are in the room together for a round still to be played never share one.
    """
    numbers = {id: player.number for id, player in state.players.items()}
    taken_over = {new: numbers[old] for old, new in _steps(state, arriving, leaving, first).items()}
    sooner = [state.there_for(number) for number in range(state.last_scored + 1, first)]
    later = {id for number in range(first, len(state.seatings) + 1) for id in state.there_for(number)}
    staying = {numbers[id] for id in (*state.present, *later) if id not in leaving and id not in arriving}
    in_use = {numbers[id] for id in (*state.present, *state.vacant, *later)}
    given: dict[int, int] = {}
    for id in arriving:
        met = {numbers[other] for there in sooner if id in there for other in there if other != id}
        wanted = [
            numbers[id] if id in later else None,
            taken_over.get(id),
            numbers[id] if met or id in state.present else None,
        ]
        free, taken = (number for number in count(1) if number not in in_use), {*staying, *met, *given.values()}
        given[id] = next(number for number in chain(wanted, free) if number and number not in taken)
    Place.objects.filter(entrant__in=arriving).delete()
    Place.objects.bulk_create(Place(entrant_id=id, number=given[id], missed=missed.get(id, [])) for id in arriving)


def _let_go(league: League, change: Change, state: DriveState, leaving: Collection[int], first: int) -> None:
    """A leaver keeps their scores. One who never had a seat is forgotten."""
    Place.objects.filter(entrant__in=leaving).update(left=True, left_from=first, wrong_from=None)
    gone = Entrant.objects.filter(competition=state.drive.competition, place__left=True)
    unseated = gone.filter(sides=None, sides_as_partner=None, sit_outs=None)
    paid = unseated.filter(players__in=payments_to(state.tournament).values("player")).values_list("id", flat=True)
    if sentences := paid_and_gone([player.name for player in state.players.values() if player.id in paid]):
        confirm("Take them off the list?", sentences, button="Take them off")
    players = list(unseated.values_list("players", flat=True))
    unseated.delete()
    forget_unused(league, [], players)
    relabel_entrants(league, change, state.tournament)
