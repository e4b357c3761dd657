"""Asking for a league, and following the request by its private link, which needs no e-mail."""

from django import forms
from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from league.core.access import anyone, signed_in_as
from league.core.approvals import KEPT_FOR
from league.core.forms import posted
from league.core.pages import form_page
from league.core.routes import visitors_address
from league.features.accounts.actions import new_account
from league.features.accounts.forms import AccountForm
from league.features.site_leagues import asking, mail
from league.features.site_leagues.forms import RequestForm
from league.models import Organiser, Site
from league.models.league_requests import LeagueRequest

State = LeagueRequest.State
_REMEMBERED = "league_request"


def own_request(request: HttpRequest) -> LeagueRequest | None:
    """The latest that this account or browser has sent, until it has become a league."""
    unused = LeagueRequest.objects.exclude(state=State.USED)
    if (user := signed_in_as(request)) and (theirs := unused.filter(organiser=user).last()):
        return theirs
    return unused.filter(token=token).first() if (token := request.session.get(_REMEMBERED)) else None


@anyone
def ask_for_league(request: HttpRequest) -> HttpResponse:
    if request.method != "POST" and not Site.objects.current().takes_requests:
        return render(request, "site_leagues/closed.html", status=404)
    user, earlier = signed_in_as(request), own_request(request)
    # Back fetches this page afresh, so it must carry the waiting request's token for a correction to find it.
    corrects = earlier is not None and earlier.state == State.WAITING and "another" not in request.GET
    form = RequestForm(posted(request), initial=vars(earlier) if corrects else {"name": user and user.name})

    def act() -> HttpResponse:
        asked = asking.send_request(address=visitors_address(request.META), by=user, **form.cleaned_data)
        request.session[_REMEMBERED] = asked.token
        return redirect(mail.path_of(asked))

    return form_page(
        request,
        form,
        act,
        title="Ask for a league",
        button="Correct the request" if corrects else "Send the request",
        template="site_leagues/ask.html",
        back=reverse("site_home"),
        earlier=earlier,
        corrects=corrects,
    )


@anyone
def league_request(request: HttpRequest) -> HttpResponse:
    """Opening the link changes nothing, so a chat app's preview cannot use it up."""
    user = signed_in_as(request)
    asked = LeagueRequest.objects.filter(token=request.GET.get("token", "").replace("\0", "")).first()
    if asked is None:
        return render(request, "site_leagues/no_request.html", {"days": KEPT_FOR.days}, status=404)
    if user and asked.organiser == user and asked.league:
        return redirect("this_week", asked.league.slug)
    if asked.state == State.APPROVED and not asked.organiser and not (user and user.owns_site):
        return _take_up(request, asked, user)
    context = {
        "asked": asked,
        "link": mail.link_to(asked),
        "will_mail": mail.can_answer(asked),
        "can_correct": asked == own_request(request) and Site.objects.current().takes_requests,
        "is_theirs": user and asked.organiser == user,
    }
    return render(request, "site_leagues/request.html", context)


def _take_up(request: HttpRequest, asked: LeagueRequest, user: Organiser | None) -> HttpResponse:
    form = forms.Form(posted(request)) if user else AccountForm(posted(request), initial={"name": asked.name})

    def act() -> HttpResponse:
        if user:
            asking.take_up(asked, user)
        else:
            with new_account(**form.cleaned_data) as made:
                asking.take_up(asked, made)
            auth.login(request, made)
        return redirect("new_league")

    title, button = f"{asked.league_name} is approved", f"Continue as {user}" if user else "Make my account"
    template = "site_leagues/approved.html"
    return form_page(request, form, act, title=title, button=button, template=template, asked=asked, user=user)
