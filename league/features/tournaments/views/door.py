"""Signing up for a tournament, and the list at the door from which it is drawn."""

from collections.abc import Callable

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from league.core.access import organiser
from league.core.edits import editing
from league.core.errors import Refused
from league.features.seasons.queries import still_playing
from league.features.signups.forms import Takes
from league.features.signups.queries import checked_in, event_of
from league.features.signups.views.organisers import list_page, sheet_page
from league.features.tournaments.addresses import hosts_page, ways_out
from league.features.tournaments.drives.actions import draw_seats
from league.features.tournaments.drives.arrivals import change_players
from league.features.tournaments.drives.kinds import DRIVE
from league.features.tournaments.fields import NamesField, PairsField
from league.features.tournaments.knockouts.kinds import KNOCKOUT
from league.features.tournaments.paid_ahead import carry_payments
from league.features.tournaments.queries import tournament_of
from league.features.tournaments.registry import KINDS
from league.models import League, Organiser
from league.models.signups import SignUpSheet
from league.models.tournaments import Tournament
from league.pure.scheduling.rotations import MIN_PLAYERS


class _ArrivalsField(PairsField):
    """Each as a tuple: of one name, or where there are `pairs`, of one or two."""

    each = "lines"

    def __init__(self, *, pairs: bool) -> None:
        help_text = "One to a line." + " Write a pair as Ann Rowe & Bob Jago." * pairs
        widget = forms.Textarea({"rows": 2, "autocapitalize": "words", "spellcheck": "false"})
        super().__init__(label="New names", help_text=help_text, required=False, widget=widget)
        self.pairs = pairs

    def read(self, line: str) -> list[tuple[str, ...]]:
        if self.pairs and ("&" in line or " and " in line):
            return super().read(line)
        return [(name,) for name in NamesField.read(self, line)]


@organiser
@editing
def tournament_sheet(request: HttpRequest, league: League, user: Organiser, tournament_id: int) -> HttpResponse:
    tournament = tournament_of(league, tournament_id)
    event = event_of(league, tournament)
    sheet = event.sheet if event else SignUpSheet(tournament=tournament)
    return sheet_page(request, league, user, sheet, _takes(tournament), back=hosts_page(league, tournament.id))


@organiser
def door(request: HttpRequest, league: League, user: Organiser, tournament_id: int) -> HttpResponse:
    tournament = tournament_of(league, tournament_id)
    back, remove = reverse("manage_tournaments", args=[league.slug]), ways_out(league, tournament)["remove"]
    return door_page(request, league, user, tournament, lambda: draw_from_door(league, tournament, user), back, remove)


def door_page(
    request: HttpRequest,
    league: League,
    user: Organiser,
    tournament: Tournament,
    draw: Callable[[], HttpResponse],
    back: str,
    remove: tuple[str, str],
    ask_first: Callable[[], object] | None = None,
) -> HttpResponse:
    details = reverse("tournament_sheet", args=[league.slug, tournament.id])
    if not (event := event_of(league, tournament)):
        return redirect(details)
    return list_page(
        request,
        event,
        user,
        names=None if event.for_teams else _ArrivalsField(pairs=event.for_pairs),
        draw=draw,
        ask_first=ask_first,
        details=details,
        back=hosts_page(league, tournament.id) if event.is_drawn else back,
        remove=remove,
    )


def _takes(tournament: Tournament) -> list[Takes]:
    if tournament.kind == KNOCKOUT.code:
        return [Takes.TEAMS] * still_playing(tournament.season_id).exists() + [Takes.PAIRS, Takes.PLAYERS]
    return [Takes.PLAYERS if tournament.kind == DRIVE.code else Takes.PAIRS]


def drives_players(tournament: Tournament) -> list[int]:
    if len(here := [id for side in checked_in(tournament) for id in side]) < MIN_PLAYERS:
        raise Refused(f"A draw needs at least {MIN_PLAYERS} players. Check in some more.")
    return here


def draw_from_door(league: League, tournament: Tournament, user: Organiser) -> HttpResponse:
    """A drive that is set up needs nothing more. Any other opens its set-up, which starts from the checked-in list."""
    if not (tournament.kind == DRIVE.code and tournament.competitions.exists()):
        return redirect(KINDS[tournament.kind].set_up, league.slug, tournament.id)
    change_players(league, tournament.id, ticked=drives_players(tournament), by=user)
    carry_payments(league, tournament, by=user)
    draw_seats(league, tournament.id, 1, by=user)
    return redirect(hosts_page(league, tournament.id))
