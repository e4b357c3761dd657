"""What every address of a suspended league answers."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from league.models import League

LOOK_AGAIN_SECONDS = 60


class Suspended(Exception):
    def __init__(self, league: League) -> None:
        self.league = league


def suspended_page(request: HttpRequest, league: League, *, is_organiser: bool) -> HttpResponse:
    """A 403, for which a phone's outbox keeps its card and tries again. A 503 would fill the log with faults."""
    if "HTTP_BENNY_VERSION" in request.META:
        return redirect(request.get_full_path())  # an open page takes this as a sign to load afresh
    context = {
        "is_organiser": is_organiser,
        "reason": league.suspended_because,
        "slug": league.slug,
        "noun": league.noun,
    }
    response = render(request, "core/suspended.html", context, status=HTTPStatus.FORBIDDEN)
    response["Cache-Control"] = "no-store"
    if request.method == "GET":
        response["Refresh"] = LOOK_AGAIN_SECONDS  # nobody is there to reload a television
    return response
