"""Presentation night: its running order, the certificates and the engraver's list."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from league.core.access import organiser
from league.core.forms import posted
from league.core.pages import done, form_page
from league.core.pdf import pdf_job_page, pdf_page, render_pdf
from league.core.transactions import reading
from league.features.honours import actions
from league.features.honours.certificates import certificates_of
from league.features.honours.forms import RunningOrderForm
from league.features.honours.presentations import presentations_of
from league.models import League, Organiser


@organiser
def presentation_night(request: HttpRequest, league: League, user: Organiser, season_id: int) -> HttpResponse:
    with reading():
        season = get_object_or_404(league.seasons, id=season_id)
        every = presentations_of(league, season)
        last = None if season.closed_on else next((s for s in league.seasons_newest_first() if s.closed_on), None)
    context = {
        "last": last,  # next season is often set up before this one's trophies are handed over
        "season": season,
        "won": [each for each in every if each.year],
        "unwon": [each for each in every if not each.year],
        "back": reverse("manage_trophies", args=[league.slug]),
    }
    return render(request, "honours/presentation_night.html", context)


@organiser
def edit_running_order(request: HttpRequest, league: League, user: Organiser, season_id: int) -> HttpResponse:
    with reading():
        season = get_object_or_404(league.seasons, id=season_id)
        trophies = [each.trophy for each in presentations_of(league, season) if each.year]
    form, back = (
        RunningOrderForm(posted(request), trophies),
        reverse("presentation_night", args=[league.slug, season.id]),
    )

    def act() -> HttpResponse:
        actions.set_running_order(league, form.cleaned_data, by=user)
        return done(request, f"The {league.words.running_order} is saved, for this season and the next.", back)

    return form_page(
        request,
        form,
        act,
        title=league.words.running_order.capitalize(),
        intro="To move a trophy, change its number. The others make room.",
        template="honours/edit_order.html",
        moment=lambda: [each.ref for each in trophies],
        back=back,
    )


@organiser
def running_order(request: HttpRequest, league: League, user: Organiser, season_id: int) -> HttpResponse:
    return _paper(request, league, season_id, "running_order")


@organiser
def engraving(request: HttpRequest, league: League, user: Organiser, season_id: int) -> HttpResponse:
    return _paper(request, league, season_id, "engraving")


@organiser
def certificates(request: HttpRequest, league: League, user: Organiser, season_id: int) -> HttpResponse:
    with reading():
        printout = certificates_of(league, get_object_or_404(league.seasons, id=season_id))
    if printout.is_long:
        return pdf_job_page(request, league, "honours.certificates", printout.title, season=season_id)
    return pdf_page(request, printout.title, printout.pdf)


def _paper(request: HttpRequest, league: League, season_id: int, name: str) -> HttpResponse:
    with reading():
        season = get_object_or_404(league.seasons, id=season_id)
        won = [each for each in presentations_of(league, season) if each.year]
    context = {"season": season, "won": won}
    file_name = f"{name.replace('_', ' ')} {season}"
    return pdf_page(request, file_name, lambda: render_pdf(league, f"honours/{name}.html", context))
