"""A league's own pages about the site that it shares: being found, and its room."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from league.core.access import organiser
from league.core.edits import editing
from league.core.forms import posted
from league.core.pages import confirm_page, done
from league.core.quotas import usage_of
from league.features.seasons.views.settings import settings_page
from league.features.site_leagues import actions
from league.features.site_leagues.forms import ListingForm
from league.models import League, Organiser
from scoring.wording import counted


@organiser
@editing
def edit_listing(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    return settings_page(request, league, user, ListingForm(posted(request), initial=vars(league)), "Being found")


@organiser
def league_room(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    context = {
        "usage": usage_of(league),
        "old_photos": actions.old_photos(league).count(),
        "back": reverse("manage_settings", args=[league.slug]),
    }
    return render(request, "site_leagues/room.html", context)


@organiser
def delete_old_photos(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    back = reverse("league_room", args=[league.slug])
    if not (count := actions.old_photos(league).count()):
        return done(request, "Closed seasons have no photos left.", back)

    def act() -> HttpResponse:
        return done(request, f"You have deleted {counted(actions.delete_old_photos(league, by=user), 'photo')}.", back)

    title = f"Delete {counted(count, 'photo')}?"
    intro = "Every photo from a closed season is deleted for good. The scores stay."
    aside = (f"First download the whole {league.noun}, to keep", reverse("download_league", args=[league.slug]))
    return confirm_page(request, act, title=title, intro=intro, button="Delete", back=back, aside=aside)
