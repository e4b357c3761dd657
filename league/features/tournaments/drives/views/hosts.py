"""Setting up a drive, drawing its seats and printing them."""

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from league.core.access import organiser
from league.core.asking import nobody_to_ask
from league.core.edits import editing
from league.core.errors import Refused
from league.core.forms import posted
from league.core.moments import has_moved_on
from league.core.pages import done, form_page
from league.core.pdf import pdf_job_page, pdf_page
from league.features.seasons.matching import NameMatch
from league.features.signups.queries import checked_in
from league.features.tournaments.addresses import hosts_page, ways_out
from league.features.tournaments.drives import actions
from league.features.tournaments.drives.arrivals import change_players
from league.features.tournaments.drives.forms import DrawForm, EditSettingsForm, SetUpForm
from league.features.tournaments.drives.printouts import PRINTOUTS, is_long
from league.features.tournaments.drives.seating import brought_forward
from league.features.tournaments.drives.state import drive_state
from league.features.tournaments.entering import players_named
from league.features.tournaments.forms import RoundForm
from league.features.tournaments.paid_ahead import carry_payments
from league.features.tournaments.queries import draw_of, tournament_of
from league.features.tournaments.views.pages import moved_on, planning_page, round_page
from league.models import League, Organiser
from league.models.tournaments import Drive
from scoring.wording import listed


@organiser
def set_up_drive(request: HttpRequest, league: League, user: Organiser, tournament_id: int) -> HttpResponse:
    tournament = tournament_of(league, tournament_id, actions.CODE)
    if tournament.competitions.exists() and request.method != "POST":
        return redirect(hosts_page(league, tournament.id))
    last = Drive.objects.filter(competition__season__league=league).order_by("id").last()
    form = SetUpForm(posted(request), league=league, like=actions.settings_of(last) if last else None)
    form.initial["ticked"] = at_the_door = [id for side in checked_in(tournament) for id in side]

    def act() -> HttpResponse:
        names, ticked = form.cleaned_data["names"], form.cleaned_data.get("ticked", [])
        # Every question is asked now, before anything is stored.
        everyone = players_named(league, [*names, *form.cleaned_data["expected"]], present=ticked)
        here = everyone[: len(players_named(league, names, present=ticked))]
        with transaction.atomic():
            actions.set_up_drive(league, tournament.id, form.settings(), by=user)
            if here or ticked:
                change_players(league, tournament.id, matched=here, ticked=ticked, by=user)
            carry_payments(league, tournament, by=user)
        if draws_now := form.draws_now(len(here) + len(ticked)):
            actions.draw_seats(league, tournament.id, 1, by=user)
        if expected := everyone[len(here) :]:
            _seat_from_round_two(request, league, user, tournament.id, expected)
        return redirect("manage_tournament" if draws_now else "drive_players", league.slug, tournament.id)

    template = "tournaments/drives/settings.html"
    return form_page(
        request,
        form,
        act,
        title=tournament.name,
        button="Draw the seats",
        template=template,
        at_the_door=len(at_the_door),
        **ways_out(league, tournament),
    )


@organiser
@editing
def edit_drive(request: HttpRequest, league: League, user: Organiser, tournament_id: int) -> HttpResponse:
    state = drive_state(league, tournament_id)
    form = EditSettingsForm(posted(request), league=league, like=actions.settings_of(state.drive))

    def act() -> HttpResponse:
        actions.edit_drive(league, tournament_id, form.settings(), by=user)
        return done(request, "Saved.", hosts_page(league, tournament_id))

    template = "tournaments/drives/settings.html"
    return form_page(
        request,
        form,
        act,
        title="How it is played",
        template=template,
        unfolded=True,
        back=hosts_page(league, tournament_id),
    )


@organiser
def draw_seats(request: HttpRequest, league: League, user: Organiser, tournament_id: int) -> HttpResponse:
    state = drive_state(league, tournament_id)
    form = DrawForm(posted(request), state=state)

    def act() -> HttpResponse:
        actions.draw_seats(league, tournament_id, form.cleaned_data["number"], cuts=form.cuts(), by=user)
        return done(request, "The seats are drawn.", hosts_page(league, tournament_id))

    back = hosts_page(league, tournament_id)
    if has_moved_on(request, state.moment):
        return moved_on(request, back)
    return planning_page(
        request, form, act, state=state.moment, title="Draw the next round", button="Draw it", back=back
    )


@organiser
def take_back_draw(request: HttpRequest, league: League, user: Organiser, tournament_id: int) -> HttpResponse:
    state = drive_state(league, tournament_id)
    first = state.last_scored + 1 if state.by_chart else max(len(state.seatings), 1)
    form = RoundForm(posted(request), initial={"number": first})

    def act() -> HttpResponse:
        actions.take_back_draw(league, tournament_id, form.cleaned_data["number"], by=user)
        return done(request, "The draw is taken back.", hosts_page(league, tournament_id))

    intro = f"The seats from round {first} on are forgotten. Any cards that show them will need printing again."
    intro = " ".join([intro, *brought_forward(state, first)])
    back = hosts_page(league, tournament_id)
    return round_page(
        request,
        form,
        act,
        moment=lambda: draw_of(tournament_id),
        title="Take back the draw?",
        button="Take it back",
        intro=intro,
        danger=True,
        back=back,
    )


@organiser
def cards_replaced(request: HttpRequest, league: League, user: Organiser, tournament_id: int) -> HttpResponse:
    tournament = tournament_of(league, tournament_id)
    back = hosts_page(league, tournament.id)
    if request.method != "POST":
        return redirect(back)

    def act() -> HttpResponse:
        actions.cards_replaced(league, tournament.id, by=user)
        return redirect(back)

    form, title = forms.Form(request.POST), "Are the new cards handed out?"
    return round_page(request, form, act, moment=lambda: draw_of(tournament.id), title=title, back=back)


@organiser
def drive_paper(request: HttpRequest, league: League, user: Organiser, tournament_id: int, paper: str) -> HttpResponse:
    state = drive_state(league, tournament_id)
    if paper not in PRINTOUTS:
        raise Http404
    title, make = PRINTOUTS[paper]
    if not is_long(state):
        return pdf_page(request, f"{state.tournament} {title}", lambda: make(league, state))
    return pdf_job_page(request, league, "tournaments.print", title, tournament=tournament_id, paper=paper)


def _seat_from_round_two(
    request: HttpRequest, league: League, user: Organiser, tournament_id: int, expected: list[NameMatch]
) -> None:
    """The drive is set up by now, so a refusal is said on the host's page. No card has been printed yet."""
    try:
        with nobody_to_ask():
            change_players(league, tournament_id, matched=expected, first=2, by=user)
    except Refused as refusal:
        names = [each.name for each in expected]
        messages.warning(request, f"No seats are kept for {listed(names)}: use “Add or remove players”. {refusal}")
    else:
        actions.cards_replaced(league, tournament_id, by=user)
