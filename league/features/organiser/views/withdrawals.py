"""Withdrawing a team, and putting it back."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse

from league.core.access import organiser
from league.core.forms import posted
from league.core.pages import confirm_page, done, form_page
from league.features.matches.queries import UNDECIDED, team_ties
from league.features.organiser.forms import WithdrawalForm
from league.features.results import withdrawals
from league.features.seasons.actions.leagues import results_without_games
from league.features.standings.effects import confirming_tables
from league.models import Entrant, League, Organiser, Withdrawal
from scoring.wording import counted, listed


@organiser
def withdraw_team(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    form = WithdrawalForm(posted(request), league=league, chosen=request.GET.get("entrant", ""))
    back = reverse("manage_tables", args=[league.slug])

    def act() -> HttpResponse:
        entrant, policy = form.cleaned_data["entrant"], Withdrawal.Policy(form.cleaned_data["policy"])
        lines = [f"{league.words.say(policy.label)}."]
        date, leaves_cups = form.cleaned_data["date"], form.cleaned_data.get("leaves_cups", False)
        if cups := _cups_still_in(league, entrant):
            leaves = f"It leaves {listed(cups)}, and its opponents there get a {league.words.walkover}."
            lines.append(leaves if leaves_cups else f"It stays in {listed(cups)}.")
        with confirming_tables(league, f"Withdraw {entrant}?", lines, button="Withdraw the team", always=True):
            withdrawals.withdraw(league, entrant, policy, date=date, leaves_cups=leaves_cups, by=user)
        return done(request, f"{entrant} has withdrawn. You can undo that here.", back)

    intro = "Every card is kept, and you can undo it."
    return form_page(request, form, act, title="Withdraw a team", intro=intro, button="Show the effect", back=back)


def _cups_still_in(league: League, entrant: Entrant) -> list[str]:
    ties = team_ties(league.season).filter(sides__entrant__team=entrant.team_id, state__in=UNDECIDED)
    return sorted(set(ties.values_list("round__competition__name", flat=True)))


@organiser
def reinstate_team(request: HttpRequest, league: League, user: Organiser, withdrawal_id: int) -> HttpResponse:
    withdrawal = get_object_or_404(Withdrawal, id=withdrawal_id, entrant__competition__season=league.season)
    back = reverse("manage_tables", args=[league.slug])

    def act() -> HttpResponse:
        for tie in withdrawals.reinstate(league, withdrawal, by=user):
            stays = f"{tie.title}, in {tie.competition}, stays a {league.words.walkover}"
            messages.warning(request, f"{stays}, as a later match has been played. Open it to undo them both.")
        division = withdrawal.entrant.competition
        if short := results_without_games(division, division.rules):
            lacking = f"The rules now need every game’s score, and {division} has {counted(short, 'result')} without."
            messages.warning(request, f"{lacking} Open each of {withdrawal.entrant}’s matches, and add the games.")
        return done(request, f"{withdrawal.entrant} is back in.", back)

    intro = "Each of its matches goes back to how it stood when the team withdrew, unless you have changed it since."
    return confirm_page(
        request, act, title=f"Put {withdrawal.entrant} back?", intro=intro, button="Put it back", back=back
    )
