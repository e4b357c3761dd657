"""A club beyond its own pages: calendars, the television, other websites and spreadsheets."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from league.core.headers import allow_framing
from league.core.transactions import reading
from league.features.api import heights
from league.features.api.embeds import Part
from league.features.api.views import Offer, offered
from league.features.clubs.queries import calendar_of, current_night
from league.features.series.queries import club_series, series_standings
from league.features.series.reports import report_on
from league.features.series.tables import SeriesTable
from league.features.signups.events import Event
from league.features.signups.queries import event_sheets
from league.features.signups.views.papers import calendar_file
from league.features.tournaments.views.players import screen_page
from league.models import League, Organiser

# A frame cannot grow, so each shows at most so many rows.
EMBEDDED = {Part.TABLE: 20, Part.FIXTURES: 5, Part.RESULTS: 10}
ON_TELEVISION = 48


def calendar(request: HttpRequest, league: League) -> HttpResponse:
    sheets = event_sheets(league).filter(season=league.season).exclude(tournament=None).order_by("tournament__date")
    if league.season.closed_on:
        sheets = sheets.exclude(tournament__competitions=None)
    return calendar_file(request, [Event(league, sheet) for sheet in sheets], league.name)


def television(request: HttpRequest, league: League) -> HttpResponse:
    """The night's big screen from its draw until the day is over, and otherwise the last night and the table."""
    with reading():
        standings = series_standings(league, club_series(league.season))
        night = current_night(league, standings.nights)
        for each in standings.nights:
            if each.is_drawn and (each == night or each.date == league.today()):
                return screen_page(request, league, each.id)
    lines = [(line, standings.moved(line), getattr(line, standings.figure)) for line in standings.lines[:ON_TELEVISION]]
    report = report_on(league, standings) if standings.played else None
    context = {"standings": standings, "lines": lines, "night": night, "report": report}
    return render(request, "clubs/television.html", context)


def embed(request: HttpRequest, league: League, shows: Part) -> HttpResponse | None:
    if "tournament" in request.GET:
        return None
    most, context = EMBEDDED[shows], dict[str, object](title=_titles(league)[shows])
    with reading():
        standings = series_standings(league, club_series(league.season))
        if shows is Part.TABLE:
            context["table"] = SeriesTable(league, standings, most=most)
        elif shows is Part.FIXTURES:
            context["lines"] = calendar_of(league, standings).to_come[:most]
        elif standings.played:
            report = report_on(league, standings)
            context |= {"night": report.night, "results": report.results[:most]}
    return allow_framing(render(request, f"clubs/embed_{shows}.html", context))


def offer_embeds(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    offers = [
        Offer(part, title, reverse(f"embed_{part}", args=[league.slug]), heights.of_rows(EMBEDDED[part]))
        for part, title in _titles(league).items()
    ]
    return render(request, "api/offer.html", offered(offers) | {"back": reverse("manage_settings", args=[league.slug])})


def _titles(league: League) -> dict[Part, str]:
    return {Part.TABLE: league.words.table.capitalize(), Part.FIXTURES: "Nights to come", Part.RESULTS: "Latest night"}
