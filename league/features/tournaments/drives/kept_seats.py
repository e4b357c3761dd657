"""Saying which rounds a player really played, at a drive where their seat was kept."""

from collections.abc import Collection

from league.core.actors import Actor
from league.core.transactions import changing
from league.features.tournaments.drives.state import DrivePlayer, DriveState, drive_state
from league.features.tournaments.setting_up import refuse_if_finished
from league.models import League
from league.models.tournaments import Place


def uncounted_rounds(state: DriveState) -> list[tuple[DrivePlayer, list[int]]]:
    """Each player whose name is on scores that do not count for them, with those rounds."""
    leavers = {id for _, id in state.away}
    return [
        (player, rounds)
        for id, player in state.players.items()
        if id in leavers and (rounds := [each for each in state.scored_rounds_of(id) if (each, id) in state.away])
    ]


def set_rounds_played(league: League, tournament_id: int, entrant: int, played: Collection[int], *, by: Actor) -> None:
    """Of the rounds that have scores, only these count for the player."""
    with changing(league, by=by, action="drive.rounds_played_set") as change:
        state = drive_state(league, tournament_id)
        refuse_if_finished(state.tournament)
        place = Place.objects.get(entrant=entrant)
        missed = [number for number in state.scored_rounds_of(entrant) if number not in played]
        if place.left_from and place.left_from <= state.last_scored + 1:  # or they have yet to go
            last = max(played, default=0)
            place.left_from = next((number for number in missed if number > last), max(place.left_from, last + 1))
        place.missed = missed + [number for number in place.missed if number > state.last_scored]
        place.save()
        change.after = {"name": state.tournament.name}
        change.affects(state.drive.competition_id)
