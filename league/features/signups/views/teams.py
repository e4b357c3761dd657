"""“Can you play?”: the players' page, which their link opens, and the captain's."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe

from league.core.access import anyone, captain, captain_meant
from league.core.actors import Captain
from league.core.address import captains_address, is_loopback, public_address
from league.core.edits import editing
from league.core.forms import posted
from league.core.pages import confirm_page, done, form_page
from league.features.signups.actions import answers
from league.features.signups.lines import SignUpLine
from league.features.signups.senders import marked_as_known, remembering, sender_of
from league.features.signups.team_forms import AnswerForm, CaptainsAnswersForm
from league.features.signups.team_nights import TeamNight, last_answer, team_nights
from league.models import League, Team
from league.models.signups import PlayersLink


@anyone
def can_you_play(request: HttpRequest, league: League, team_id: int) -> HttpResponse:
    """For a phone that has the link, or has answered with it before."""
    team, sender = get_object_or_404(league.teams, id=team_id), sender_of(request)
    known, code = last_answer(team, sender), _code_of(team)
    if not (known or (code and constant_time_compare(code, request.GET.get("code", "")))):
        return render(request, "signups/no_link.html", {"title": "Can you play?", "team": team})
    nights, known = team_nights(league, team), None if "another" in request.GET else known
    squad = nights[0].squad if nights else []
    form = AnswerForm(posted(request), squad=squad, full_names=league.full_names, known=known)

    def act() -> HttpResponse:
        date, can_play = form.cleaned_data["answer"]
        answers.answer(league, team, date, sender, form.who(), can_play=can_play)
        return marked_as_known(redirect("can_you_play", league.slug, team.id), league)

    context = _for_a_player(league, team, nights, form.known)
    context["unfurl"] = (f"Can you play for {team}?", league.name)
    page = form_page(request, form, act, title="Can you play?", template="signups/can_you_play.html", **context)
    return remembering(page, sender)


@anyone
@require_safe
def own_night(request: HttpRequest, league: League, team_id: int) -> HttpResponse:
    """The part of a team's cached page that only its own players see."""
    team = get_object_or_404(league.teams, id=team_id)
    if not (known := last_answer(team, sender_of(request))):
        return HttpResponse()
    return render(request, "signups/own_night.html", _for_a_player(league, team, team_nights(league, team)[:1], known))


@captain
@editing
def who_can_play(request: HttpRequest, league: League, captains: list[Captain]) -> HttpResponse:
    own = captain_meant(request, captains)
    code, home = _code_of(own.team), reverse("captain_home", args=[league.slug])
    if not code or "start" in request.POST:
        return _start_page(request, own, home)
    nights, wanted = team_nights(league, own.team), request.GET.get("date")
    night = next((each for each in nights if wanted in (None, each.date.isoformat())), None)
    if wanted and not night:
        return redirect(captains_address("who_can_play", own))
    form = CaptainsAnswersForm(posted(request), night=night) if night else forms.Form()

    def act() -> HttpResponse:
        if night and isinstance(form, CaptainsAnswersForm):
            answers.answer_for(own, night.date, form.changes())
        return done(request, "Saved.", request.get_full_path())

    address = public_address()
    link = address + reverse("can_you_play", args=[league.slug, own.team.id], query={"code": code})
    return form_page(
        request,
        form,
        act,
        title="Who can play?",
        template="signups/who_can_play.html",
        team=own.team,
        nights=nights,
        night=night,
        invitation=f"Can you play for {own.team}? Say here: {link}",
        loopback=is_loopback(address),
        back=home,
    )


@captain
def replace_players_link(request: HttpRequest, league: League, captains: list[Captain]) -> HttpResponse:
    own = captain_meant(request, captains)
    back = captains_address("who_can_play", own)

    def act() -> HttpResponse:
        answers.make_players_link(own)
        return done(request, "The old link has stopped working. Send your players the new one.", back)

    intro = "The old link stops working, on every phone. Your players’ answers stay, and any other names are cleared."
    return confirm_page(
        request,
        act,
        title="Replace the players’ link?",
        intro=intro,
        button="Replace it",
        back=back,
        moment=lambda: _code_of(own.team),
        moved_on="The link has been replaced since this page was opened. Go back to see the new one.",
    )


def _start_page(request: HttpRequest, own: Captain, back: str) -> HttpResponse:
    def act() -> HttpResponse:
        if not _code_of(own.team):  # a second tab must not replace a link that has been sent
            answers.make_players_link(own)
        return redirect(captains_address("who_can_play", own))

    form = forms.Form(posted(request))
    return form_page(request, form, act, title="Who can play?", template="signups/start_asking.html", back=back)


def _code_of(team: Team) -> str:
    return PlayersLink.objects.filter(team=team).values_list("code", flat=True).first() or ""


def _for_a_player(league: League, team: Team, nights: list[TeamNight], known: SignUpLine | None) -> dict[str, Any]:
    shown = [
        (
            night,
            known and night.answer_of(known.player_id, known.name),
            [line.label(full=league.full_names) for line in night.can],
        )
        for night in nights
    ]
    return {"team": team, "nights": shown, "known": known, "you": known and known.label(full=league.full_names)}
