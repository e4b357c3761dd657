"""Who may start a league. A tournament that stands alone is one too, and so is a league brought from a file."""

import datetime as dt

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from league.core.errors import Refused
from league.models import League, Organiser, Site
from league.models.league_requests import LeagueRequest

KEPT_FOR = dt.timedelta(days=60)


def approval_of(user: Organiser) -> LeagueRequest | None:
    return user.league_requests.filter(state=LeagueRequest.State.APPROVED).first()


def may_start_league(user: Organiser) -> bool:
    return not _needs_approval(user) or approval_of(user) is not None


def use_approval(user: Organiser, league: League) -> None:
    """For the transaction that makes the league."""
    unused = LeagueRequest.objects.filter(state=LeagueRequest.State.APPROVED)
    approval = approval_of(user)
    if approval and unused.filter(id=approval.id).update(state=LeagueRequest.State.USED, league=league):
        league.town = approval.town
        league.save(update_fields=["town"])
    elif _needs_approval(user):
        raise Refused("Each new league here needs the approval of the site’s owner, so this one was not started.")


def give_back_approval(league: League) -> None:
    """For the transaction that deletes a league whose host may want another in its place."""
    unused = {"state": LeagueRequest.State.APPROVED, "league": None, "changed_at": timezone.now()}
    LeagueRequest.objects.filter(league=league).update(**unused)


def unapproved_page(request: HttpRequest, user: Organiser) -> HttpResponse:
    hosts = user.leagues.filter(standalone=False, suspended_at=None).order_by("name")
    return render(request, "core/unapproved.html", {"site": Site.objects.current(), "hosts": hosts}, status=403)


def forget_old_requests() -> None:
    LeagueRequest.objects.filter(league=None, changed_at__lt=timezone.now() - KEPT_FOR).delete()


def _needs_approval(user: Organiser) -> bool:
    """On any site, a suspended league must not simply be started again."""
    if user.owns_site:
        return False
    return Site.objects.current().needs_approval or user.leagues.exclude(suspended_at=None).exists()
