"""The host's pages: starting, listing, editing and removing tournaments."""

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from league.core.access import organiser, signed_in
from league.core.approvals import may_start_league, unapproved_page
from league.core.asking import Question, ask
from league.core.edits import editing
from league.core.forms import posted
from league.core.pages import confirm_page, done, form_page
from league.features.signups.actions.sheets import what_goes_with
from league.features.signups.queries import event_of
from league.features.tournaments import actions
from league.features.tournaments.addresses import hosts_page, ways_out
from league.features.tournaments.forms import EditDetailsForm, EditStandaloneForm
from league.features.tournaments.queries import listed_tournaments, tournament_of
from league.features.tournaments.registry import KINDS, with_kinds
from league.features.tournaments.start_forms import StandaloneForm, StartForm
from league.models import League, Organiser
from league.models.money import LedgerLine
from league.models.tournaments import Tournament
from scoring.wording import counted

_BEGUN = "tournament_begun"


@signed_in
def new_standalone(request: HttpRequest, user: Organiser) -> HttpResponse:
    own = Tournament.objects.filter(season__league__in=user.leagues.filter(standalone=True, suspended_at=None))
    if not (may_start_league(user) or _begun(request, own)):
        return unapproved_page(request, user)
    latest = user.leagues.order_by("id").last()
    form = StandaloneForm(posted(request), region_code=latest.region_code if latest else "uk")

    @transaction.atomic
    def act() -> HttpResponse:
        signs_up = form.cleaned_data.pop("signs_up")
        if begun := _gone_back_to(request, own, form.cleaned_data["name"]):
            actions.remove_with_its_league(begun.season.league, begun.id, by=user)
        return _next_step(request, actions.start_standalone(**form.cleaned_data, by=user), signs_up=signs_up)

    return form_page(request, form, act, title="Run a tournament", button="Next")


@organiser
def new_tournament(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    form = StartForm(posted(request), region_code=league.region_code)

    @transaction.atomic
    def act() -> HttpResponse:
        signs_up = form.cleaned_data.pop("signs_up")
        if begun := _gone_back_to(request, league.season.tournaments.all(), form.cleaned_data["name"]):
            actions.remove_tournament(league, begun.id, by=user)
        return _next_step(request, actions.start_tournament(league, **form.cleaned_data, by=user), signs_up=signs_up)

    return form_page(request, form, act, title="Run a tournament", button="Next")


@organiser
def manage_tournaments(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    listed = with_kinds(league, listed_tournaments(league))
    if league.standalone and len(listed) == 1:
        return redirect("manage_tournament", league.slug, listed[0][0].id)
    context = {"title": league.words.cups.capitalize(), "listed": listed, "hosting": True}
    return render(request, "tournaments/list.html", context)


@organiser
@editing
def edit_tournament(request: HttpRequest, league: League, user: Organiser, tournament_id: int) -> HttpResponse:
    tournament = tournament_of(league, tournament_id)
    initial = {"name": tournament.name, "date": tournament.date}
    initial |= {"region_code": league.region_code, "full_names": league.full_names}
    form = (EditStandaloneForm if league.standalone else EditDetailsForm)(posted(request), initial=initial)
    back = hosts_page(league, tournament.id)

    def act() -> HttpResponse:
        edit = actions.edit_standalone if league.standalone else actions.edit_tournament
        edit(league, tournament.id, **form.cleaned_data, by=user)
        return done(request, "Saved.", back)

    title = "Name, date and country" if league.standalone else "Name and date"
    return form_page(request, form, act, title=title, **ways_out(league, tournament))


@organiser
def remove_tournament(request: HttpRequest, league: League, user: Organiser, tournament_id: int) -> HttpResponse:
    tournament = tournament_of(league, tournament_id)

    def act() -> HttpResponse:
        is_gone = actions.remove_with_its_league(league, tournament.id, by=user)
        onward = reverse("site_home") if is_gone else reverse("manage_tournaments", args=[league.slug])
        return done(request, f"{tournament} is removed.", onward)

    intro = "Its entries, its draw and its record of money go too."
    if paid := LedgerLine.objects.filter(purse__competition__tournaments=tournament).count():
        intro += f" That record has {counted(paid, 'line')}."
    if (event := event_of(league, tournament)) and (lost := what_goes_with(event)):
        intro += f" {lost}"
    back = hosts_page(league, tournament.id)
    return confirm_page(request, act, title=f"Remove {tournament}?", intro=intro, button="Remove it", back=back)


def _begun(request: HttpRequest, among: QuerySet[Tournament]) -> Tournament | None:
    """The last that this browser started, while it is no more than a name, a date and a kind."""
    return among.filter(id=request.session.get(_BEGUN, 0), competitions=None, sheet=None).first()


def _gone_back_to(request: HttpRequest, among: QuerySet[Tournament], name: str) -> Tournament | None:
    """The one that is still being set up, if this is its first screen again."""
    if not (begun := _begun(request, among)):
        return None
    choices = [("same", "The same one, corrected"), ("", "A second tournament")]
    question = Question(f"You have begun to set up “{begun}”. Is “{name}” the same tournament?", choices)
    return begun if ask("The same tournament?", [question])[0] else None


def _next_step(request: HttpRequest, tournament: Tournament, *, signs_up: bool) -> HttpResponse:
    request.session[_BEGUN] = tournament.id
    page = "tournament_sheet" if signs_up else KINDS[tournament.kind].set_up
    return redirect(page, tournament.season.league.slug, tournament.id)
