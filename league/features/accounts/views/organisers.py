"""Sharing the work of a league."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from league.core.access import organiser
from league.core.address import public_address
from league.core.pages import confirm_page, done
from league.features.accounts import actions, queries
from league.models import League, Organiser


@organiser
def organisers(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    token = actions.make_link(league=league) if request.method == "POST" else None
    context = {
        "organisers": league.organisers.order_by("key"),
        "invitation": token and queries.link_url(public_address(), token),
        "days": actions.LINK_DAYS,
        "back": reverse("manage_settings", args=[league.slug]),
    }
    return render(request, "accounts/organisers.html", context)


@organiser
def remove_organiser(request: HttpRequest, league: League, user: Organiser, organiser_id: int) -> HttpResponse:
    leaver = get_object_or_404(league.organisers, id=organiser_id)
    back = reverse("organisers", args=[league.slug])

    def act() -> HttpResponse:
        actions.remove_organiser(league, leaver.id, by=user)
        return done(request, f"{leaver} no longer runs {league}.", "site_home" if leaver == user else back)

    intro = f"They will no longer be able to change the {league.noun}. Unused invitations will stop working."
    return confirm_page(request, act, title=f"Remove {leaver}?", intro=intro, button="Remove", back=back)
