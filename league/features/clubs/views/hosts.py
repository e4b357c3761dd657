"""A club's organiser: This week, the night at the door, the format, the table and the players."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from league.core.access import organiser
from league.core.address import public_address
from league.core.edits import editing
from league.core.forms import posted
from league.core.pages import done, form_page
from league.core.transactions import reading
from league.features.clubs import chores
from league.features.clubs.actions.members import add_members
from league.features.clubs.actions.nights import open_night, take_fees_at_the_door, ticked_from_credit
from league.features.clubs.actions.seasons import set_format
from league.features.clubs.forms import EditFormatForm, MembersForm
from league.features.clubs.queries import club_nights, club_of, current_night
from league.features.clubs.steps import steps_of
from league.features.clubs.views.guards import clubs_only
from league.features.identity import enquiries
from league.features.organiser.queries import chores as leagues_chores
from league.features.organiser.site_chores import site_chores
from league.features.organiser.views.season_end import season_end_page
from league.features.round_ups.chores import chores as round_up_chores
from league.features.series.queries import club_series, nights_of
from league.features.series.views import series_page
from league.features.tournaments.views.door import door_page, draw_from_door, drives_players
from league.models import League, Organiser, Round
from scoring.wording import counted


def this_week(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    with reading():
        nights = nights_of(club_series(league.season))
        night = current_night(league, nights)
        last = next((each for each in reversed(nights) if each.finished), None)
        context = {
            "night": night,
            "steps": steps_of(league, night) if night else None,
            "chores": [
                *chores.chores(league, nights, night),
                *leagues_chores(league),
                *enquiries.chores(league),
                *round_up_chores(league),
                *site_chores(league, user),
            ],
            "last": last,
            "played_out": nights and not night and not league.season.closed_on,
            "has_players": league.players.exists(),
            "notices": list(league.notices.all()),
            "address": public_address(),
        }
    return render(request, "clubs/this_week.html", context)


def season_end(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    return season_end_page(request, league, user, chores.money_chores(league))


def door(request: HttpRequest, league: League, user: Organiser, tournament_id: int) -> HttpResponse | None:
    if not (night := club_nights(league).filter(id=tournament_id).first()):
        return None

    def draw() -> HttpResponse:
        drives_players(night)  # too few leave the night as it was
        from_credit = ticked_from_credit(night)
        open_night(league, night.id, by=user)
        drawn = draw_from_door(league, night, user)
        take_fees_at_the_door(league, night.id, from_credit=from_credit, by=user)
        return drawn

    skip = ("Skip this night", reverse("skip_night", args=[league.slug, night.id]))
    back = reverse("this_week", args=[league.slug])
    return door_page(request, league, user, night, draw, back, skip, ask_first=lambda: ticked_from_credit(night))


def manage_game(request: HttpRequest, league: League, user: Organiser, match_id: int) -> HttpResponse | None:
    """The history links to a night's games, whose scores are changed with the rest of their round."""
    rounds = Round.objects.filter(matches=match_id, competition__tournaments__in=club_nights(league))
    for night_id, number in rounds.values_list("competition__tournaments", "number"):
        return redirect(reverse("round_grid", args=[league.slug, night_id], query={"round": number}))
    return None


@editing
def edit_format(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    form = EditFormatForm(posted(request), league=league, club=club_of(league.season))
    back = reverse("manage_fixtures", args=[league.slug])

    def act() -> HttpResponse:
        set_format(league, form.settings(), by=user)
        return done(request, "Saved for the nights that are not drawn yet.", back)

    return form_page(request, form, act, title="Format and prizes", template="clubs/format.html", back=back)


def manage_table(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    if not (series := club_series(league.season)).pk:
        return redirect("setup_nights", league.slug)
    title = f"Season {league.words.table}"
    return series_page(request, league, series, title=title, template="clubs/manage_table.html", full_names=True)


@organiser
@clubs_only
def add_players(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    form, back = MembersForm(posted(request)), reverse("manage_players", args=[league.slug])

    def act() -> HttpResponse:
        added = add_members(league, form.cleaned_data["names"], by=user)
        return done(
            request, f"{counted(added, 'player')} added." if added else "They are all in the club already.", back
        )

    return form_page(request, form, act, title="Add players", button="Add them", back=back)
