"""The owner's pages about the site's leagues. They show a league's size, and nothing of what is in it."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from league.core.access import site_owner
from league.core.forms import posted
from league.core.mail import sends_mail
from league.core.pages import confirm_page, done, form_page
from league.core.transactions import reading
from league.features.backups.league_file.views import download_page
from league.features.seasons.actions.deleting import delete_league
from league.features.site_leagues import actions
from league.features.site_leagues.forms import LimitsForm, OpeningForm, SuspensionForm
from league.features.site_leagues.queries import LeagueSummary, summaries
from league.models import League, Organiser, Site
from league.models.league_requests import LeagueRequest

_ORDERS: dict[str, tuple[str, Callable[[LeagueSummary], Any]]] = {
    "name": ("By name", lambda summary: 0),
    "size": ("Largest", lambda summary: -summary.usage.stored),
    "quiet": ("Quietest", lambda summary: summary.last_active.timestamp() if summary.last_active else 0),
}


@site_owner
def site_leagues(request: HttpRequest, user: Organiser) -> HttpResponse:
    order = request.GET["order"] if request.GET.get("order") in _ORDERS else "name"
    with reading():
        site, unused = Site.objects.current(), list(LeagueRequest.objects.filter(league=None))
        every = summaries(League.objects.all(), site)
    context = {
        "site": site,
        "waiting": [each for each in unused if each.state == LeagueRequest.State.WAITING],
        "answered": [each for each in reversed(unused) if each.state != LeagueRequest.State.WAITING],
        "summaries": sorted(every, key=_ORDERS[order][1]),
        "stored": sum(each.usage.stored for each in every),
        "orders": {name: label for name, (label, _) in _ORDERS.items()},
        "order": order,
        "back": reverse("manage_site"),
    }
    return render(request, "site_leagues/leagues.html", context)


@site_owner
def open_site(request: HttpRequest, user: Organiser) -> HttpResponse:
    form = OpeningForm(posted(request), initial=vars(Site.objects.current()))
    if not sends_mail():
        del form.fields["requests_email"]

    def act() -> HttpResponse:
        Site.objects.change(**form.cleaned_data)
        is_open = Site.objects.current().takes_requests
        return done(request, f"Saved. The site takes {'' if is_open else 'no '}requests.", "site_leagues")

    intro = "One site can hold every league in a county. Each is run by its own people, who can change no other."
    return form_page(request, form, act, title="Many leagues on this site", intro=intro, back=reverse("manage_site"))


@site_owner
def site_league(request: HttpRequest, user: Organiser, league_id: int) -> HttpResponse:
    with reading():
        league = get_object_or_404(League, id=league_id)
        context = {
            "summary": summaries(League.objects.filter(id=league.id), Site.objects.current())[0],
            "organisers": list(league.organisers.order_by("key")),
            "asked": LeagueRequest.objects.filter(league=league).first(),
            "back": reverse("site_leagues"),
        }
    return render(request, "site_leagues/league.html", context)


@site_owner
def limit_league(request: HttpRequest, user: Organiser, league_id: int) -> HttpResponse:
    league, site, back = get_object_or_404(League, id=league_id), Site.objects.current(), _page_of(league_id)
    form = LimitsForm(posted(request), initial=vars(league))
    for field in form.edited_fields():
        field.help_text = f"Leave it empty for the site’s usual {getattr(site, field.name):,}."

    def act() -> HttpResponse:
        actions.set_limits(league, by=user, **form.cleaned_data)
        return done(request, "Saved.", back)

    return form_page(request, form, act, title=f"Limits for {league}", back=back)


@site_owner
def suspend_league(request: HttpRequest, user: Organiser, league_id: int) -> HttpResponse:
    league, form, back = get_object_or_404(League, id=league_id), SuspensionForm(posted(request)), _page_of(league_id)

    def act() -> HttpResponse:
        actions.suspend(league, by=user, **form.cleaned_data)
        return done(request, f"{league} is suspended.", back)

    intro = (
        "Its pages, calendars, captains’ links and e-mails stop, for everyone, until you end the suspension. "
        "Nothing is deleted, and a score that is waiting on a captain’s phone stays there."
    )
    return form_page(request, form, act, title=f"Suspend {league}?", intro=intro, button="Suspend", back=back)


@site_owner
@require_POST
def resume_league(request: HttpRequest, user: Organiser, league_id: int) -> HttpResponse:
    league = get_object_or_404(League, id=league_id)
    actions.resume(league, by=user)
    return done(request, f"{league} is back. Every link works as before.", _page_of(league_id))


@site_owner
def copy_league(request: HttpRequest, user: Organiser, league_id: int) -> HttpResponseBase:
    return download_page(request, get_object_or_404(League, id=league_id), back=_page_of(league_id))


@site_owner
def remove_league(request: HttpRequest, user: Organiser, league_id: int) -> HttpResponse:
    league = get_object_or_404(League, id=league_id)

    def act() -> HttpResponse:
        delete_league(league)
        return done(request, f"{league} is removed.", "site_leagues")

    intro = "Everything in it is deleted, and its address stops working. Unlike suspending, this has no undo."
    aside = ("First download the whole league, for its people to keep", reverse("copy_league", args=[league.id]))
    title, back = f"Remove {league}?", _page_of(league_id)
    return confirm_page(request, act, title=title, intro=intro, button="Remove", back=back, aside=aside)


def _page_of(league_id: int) -> str:
    return reverse("site_league", args=[league_id])
