"""Closing a season, and opening it again."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from league.core.access import organiser
from league.core.asking import confirm
from league.core.chores import Chore
from league.core.forms import posted
from league.core.pages import confirm_page, done, form_page
from league.core.transactions import reading
from league.features.honours.queries import Cabinet
from league.features.matches.queries import UNPLAYED, matches_in
from league.features.organiser import queries
from league.features.season_end import closing as actions
from league.features.season_end.forms import undecided_moves
from league.features.season_end.next_season import can_take_back
from league.models import Agreement, League, Organiser
from scoring.wording import counted


@organiser
def season_end(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    return season_end_page(request, league, user)


def season_end_page(
    request: HttpRequest, league: League, user: Organiser, others: Iterable[Chore] = ()
) -> HttpResponse:
    def act() -> HttpResponse:
        if not league.season.closed_on and (lines := _closing_would(league)):
            confirm(f"Close {league.season}?", lines, button="Close the season")
        actions.close_season(league, by=user)
        return done(request, f"{league.season} is closed.", request.path)

    with reading():
        cabinet = Cabinet(league, league.season, full_names=True)
        context = {} if league.season.closed_on else _outstanding(league, cabinet, others)
        context |= {"back": reverse("manage_tables", args=[league.slug]), "honours": cabinet.honours()[league.season]}
    form, template = forms.Form(posted(request)), "organiser/season_end.html"
    return form_page(
        request,
        form,
        act,
        title="End of season",
        button="Close the season",
        template=template,
        moment=lambda: league.seasons.latest().id,
        moved_on="That page was for an earlier season, so nothing was closed.",
        **context,
    )


def _outstanding(league: League, cabinet: Cabinet, others: Iterable[Chore]) -> dict[str, Any]:
    unfinished, unplayed = queries.unfinished_tournaments(league, cabinet.won_tournaments()), Q(state__in=UNPLAYED)
    return {
        "chores": [*queries.chores(league, closing=True), *unfinished, *others],
        "lacks_promotion": queries.lacks_promotion(league),
        **matches_in(league.season).aggregate(
            unplayed=Count("id", filter=unplayed),
            provisional=Count("id", filter=Q(agreement=Agreement.PROVISIONAL) & ~unplayed),
        ),
    }


def _closing_would(league: League) -> list[str]:
    lines = []
    if can_take_back(league):  # Back from starting a season leads here
        lines.append(f"{league.season} is the new season, and nothing has been played in it.")
    if unplayed := matches_in(league.season).filter(state__in=UNPLAYED).count():
        lines.append(f"Closing makes {counted(unplayed, 'unplayed match', 'unplayed matches')} void.")
    if nights := league.season.tournaments.filter(series__club__isnull=False, competitions=None).count():
        lines.append(f"{counted(nights, 'night has', 'nights have')} not been played, and will leave the calendar.")
    if undecided := undecided_moves(league):
        lines += [*undecided, "Decide that first, or choose who moves when you start next season."]
    return lines


@organiser
def reopen_season(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    back = reverse("season_end", args=[league.slug])

    def act() -> HttpResponse:
        actions.reopen_season(league, by=user)
        return done(request, f"{league.season} is open again.", back)

    intro = "Results can then be changed, and matches that closing made void are to be played again."
    return confirm_page(request, act, title=f"Open {league.season} again?", intro=intro, button="Open it", back=back)
