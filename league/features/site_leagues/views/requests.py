"""The owner answers requests for a league."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from league.core.access import site_owner
from league.core.forms import posted
from league.core.pages import confirm_page, done, form_page
from league.features.site_leagues import asking, mail
from league.features.site_leagues.forms import DecisionForm
from league.models import League, Organiser
from league.models.league_requests import LeagueRequest
from scoring.wording import counted


@site_owner
def decide_request(request: HttpRequest, user: Organiser, request_id: int) -> HttpResponse:
    asked = get_object_or_404(LeagueRequest, id=request_id)
    if asked.league_id:
        return redirect("site_league", asked.league_id)
    form = DecisionForm(posted(request))

    def act() -> HttpResponse:
        asking.decide(asked, approves="approve" in request.POST, **form.cleaned_data)
        return redirect("decide_request", asked.id)

    return form_page(
        request,
        form,
        act,
        title=asked.league_name,
        template="site_leagues/decide.html",
        back=reverse("site_leagues"),
        moment=lambda: list(LeagueRequest.objects.filter(id=asked.id).values_list("state", "league_name", "contact")),
        asked=asked,
        answer=mail.answer(asked),
        will_mail=mail.can_answer(asked),
        namesake=League.objects.filter(name__iexact=asked.league_name).first(),
    )


@site_owner
def decline_requests(request: HttpRequest, user: Organiser) -> HttpResponse:
    ids = list(asking.waiting().values_list("id", flat=True))
    if not ids:
        return done(request, "No requests are waiting now.", "site_leagues")

    def act() -> HttpResponse:
        return done(request, f"You have declined {counted(asking.decline_all(ids), 'request')}.", "site_leagues")

    return confirm_page(
        request,
        act,
        title=f"Decline {counted(len(ids), 'request')}?",
        intro="Nobody is e-mailed. You can still approve any of them afterwards.",
        button="Decline them all",
        back=reverse("site_leagues"),
        moment=lambda: ids,
    )
