"""The site's own address: an organiser's leagues, or finding one."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from league.core.access import anyone, signed_in_as
from league.core.approvals import may_start_league
from league.features.accounts.queries import owner
from league.features.site_leagues.chores import request_chores
from league.features.site_leagues.queries import matching
from league.features.site_leagues.views.applicants import own_request
from league.models import League, Organiser, Site
from league.pure.names import MAX_NAME, tidy

_SHOWN = ("slug", "name", "town", "colour", "badge_picture", "suspended_at")


@anyone
def site_home(request: HttpRequest) -> HttpResponse:
    user, site = signed_in_as(request), Site.objects.current()
    is_looking = "about" in request.GET or "q" in request.GET
    if user and not is_looking:
        return _own_leagues(request, user, site)
    if settings.SETUP_CODE and not owner():
        return redirect("use_set_up_code")
    every = list(League.objects.listed().order_by("name").only(*_SHOWN))
    asked = own_request(request)
    if len(every) == 1 and not (is_looking or site.takes_requests or asked) and League.objects.count() == 1:
        return redirect("home", every[0].slug)
    sought = tidy(request.GET.get("q", "").replace("\0", ""))[:MAX_NAME]
    context = {
        "introduces": True,
        "site": site,
        "asked": asked,
        "is_empty": not (every or site.takes_requests or League.objects.exists()),
        "every": every,
        "sought": sought,
        "found": matching(every, sought) if sought else every,
    }
    return render(request, "accounts/site_home.html", context)


def _own_leagues(request: HttpRequest, user: Organiser, site: Site) -> HttpResponse:
    mine = user.leagues.order_by("name").only(*_SHOWN, "kind", "standalone")
    nouns = {league.noun for league in mine}
    context = {
        "user": user,
        "site": site,
        "mine": mine,
        "noun": nouns.pop() if len(nouns) == 1 and not user.owns_site else "league",  # the manual sends an owner here
        "has_others": League.objects.listed().exclude(organisers=user).exists(),
        "may_start": may_start_league(user),
        "asked": own_request(request),
        "chores": list(request_chores(user)),
    }
    return render(request, "accounts/site_home.html", context)
