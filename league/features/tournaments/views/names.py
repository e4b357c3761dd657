"""Correcting and erasing the names of a tournament's players, which leaves the draw and the scores alone."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse

from league.core.access import organiser
from league.core.edits import editing
from league.core.pages import confirm_page, done
from league.features.players.actions import ERASED_NAME, erase_player
from league.features.players.views.names import name_page
from league.features.seasons.queries import player_labels
from league.features.tournaments.addresses import hosts_page
from league.features.tournaments.drives.actions import CODE as DRIVE
from league.features.tournaments.drives.state import drive_state
from league.features.tournaments.queries import tournament_of
from league.models import League, Organiser, Player
from league.pure.names import first_name_and_initial, name_key


@organiser
def players_names(request: HttpRequest, league: League, user: Organiser, tournament_id: int) -> HttpResponse:
    tournament = tournament_of(league, tournament_id)
    names = dict(league.players.filter(entrants__competition__tournaments=tournament).values_list("id", "name"))
    full, public = player_labels(names, full=True), player_labels(names, full=league.full_names)
    players = [
        (id, full[id], "" if public[id] in (full[id], first_name_and_initial(name)) else public[id])
        for id, name in sorted(names.items(), key=lambda each: name_key(full[each[0]]))
    ]
    context = {"title": "Names", "tournament": tournament, "players": players}
    return render(request, "tournaments/names.html", context | {"back": hosts_page(league, tournament.id)})


@organiser
@editing
def rename_guest(
    request: HttpRequest, league: League, user: Organiser, tournament_id: int, player_id: int
) -> HttpResponse:
    player = _player(league, tournament_id, player_id)
    back = _list_of_names(league, tournament_id)
    remove = ("Erase this person’s name", reverse("erase_guest", args=[league.slug, tournament_id, player.id]))
    return name_page(request, player, user, back, remove=remove, aside=_rounds_link(league, tournament_id, player))


@organiser
def erase_guest(
    request: HttpRequest, league: League, user: Organiser, tournament_id: int, player_id: int
) -> HttpResponse:
    player = _player(league, tournament_id, player_id)
    if not league.standalone:
        return redirect("erase_player", league.slug, player.id)
    back = _list_of_names(league, tournament_id)

    def act() -> HttpResponse:
        erase_player(player, by=user)
        return done(request, "The name is erased.", back)

    intro = (
        f"Their name goes for good, from every night. Their scores stay, under “{ERASED_NAME}”. "
        "Backups, and anything printed earlier, may still hold the name."
    )
    return confirm_page(request, act, title=f"Erase {player}?", intro=intro, button="Erase", back=back)


def _player(league: League, tournament_id: int, player_id: int) -> Player:
    return get_object_or_404(league.players.distinct(), id=player_id, entrants__competition__tournaments=tournament_id)


def _rounds_link(league: League, tournament_id: int, player: Player) -> tuple[str, str] | None:
    """The host's page names only those who missed a round, so this is the way to one who was given them all."""
    tournament = tournament_of(league, tournament_id)
    if tournament.kind != DRIVE or tournament.finished:
        return None
    state = drive_state(league, tournament_id)
    if not any(state.scored_rounds_of(each.id) for each in state.players.values() if each.player_id == player.id):
        return None
    return "Correct which rounds they played", reverse("rounds_played", args=[league.slug, tournament_id, player.id])


def _list_of_names(league: League, tournament_id: int) -> str:
    page = "drive_players" if tournament_of(league, tournament_id).kind == DRIVE else "players_names"
    return reverse(page, args=[league.slug, tournament_id])
