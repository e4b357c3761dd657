"""What a club's players see: its home, table, nights and people."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from league.core.tables import PAGES_OF_PLAYERS
from league.core.transactions import reading
from league.features.clubs.all_time import all_time_players, club_bests
from league.features.clubs.careers import career_of, highlights_at_the_club
from league.features.clubs.queries import calendar_of, current_night, night_of
from league.features.committee.queries import current_notices
from league.features.money.nights import season_pot
from league.features.players.queries import player_of
from league.features.seasons.queries import player_labels
from league.features.series.awards import places_in, records_in
from league.features.series.queries import club_series, club_standings, series_standings
from league.features.series.reports import report_on
from league.features.series.tables import SeriesTable
from league.features.series.views import series_page
from league.features.signups.queries import event_of, open_events
from league.models import League
from scoring.wording import counted

ON_THE_HOME_PAGE = 10


def home(request: HttpRequest, league: League) -> HttpResponse:
    with reading():
        standings = series_standings(league, club_series(league.season))
        night, pot = current_night(league, standings.nights), season_pot(league.season)
        report = report_on(league, standings) if standings.played else None
        context: dict[str, object] = {
            "night": night,
            "kicker": night and standings.numbered(night),
            "event": event_of(league, night_of(league, night.id)) if night else None,
            "other_events": open_events(league),
            "notices": current_notices(league),
            "report": report if report and report.night != night else None,
            "champions": places_in(standings)[:1] if league.season.closed_on else [],
            "standings": standings,
            "table": SeriesTable(league, standings, most=ON_THE_HOME_PAGE),
            "records": records_in(standings)[: 2 if pot >= 1 else 3],
            "pot": f"{league.region.currency}{int(pot):,}" if pot >= 1 else "",
        }
        coming = [f"Next: {league.region.day(night.date)}."] if night else []
        context["unfurl"] = (league.name, " ".join(coming + ([report.movers] if report else [])) or league.season.name)
        return render(request, "clubs/home.html", context)


def standings(request: HttpRequest, league: League) -> HttpResponse:
    return series_page(request, league, club_series(league.season), title=f"Season {league.words.table}")


def season(request: HttpRequest, league: League, season_id: int) -> HttpResponse:
    shown = get_object_or_404(league.seasons, id=season_id)
    return series_page(request, league, club_series(shown), title=shown.name, lists_nights=True)


def nights(request: HttpRequest, league: League) -> HttpResponse:
    with reading():
        calendar = calendar_of(league, series_standings(league, club_series(league.season)))
    to_come = sum(bool(line.night) for line in calendar.to_come)
    unfurl = (f"The nights of {league}", f"{counted(to_come, 'night')} to come in {league.season}.")
    return render(request, "clubs/nights.html", {"title": "Nights", "calendar": calendar, "unfurl": unfurl})


def players(request: HttpRequest, league: League) -> HttpResponse:
    """Someone who has never played is nobody else's business."""
    with reading():
        standings = series_standings(league, club_series(league.season))
        lines = {line.player_id: line for line in standings.lines}
        others = league.players.filter(erased=False).exclude(id__in=list(lines)).filter(entrants__isnull=False)
        earlier = player_labels(set(others.values_list("id", flat=True).distinct()), full=league.full_names)
        erased = set(league.players.filter(erased=True).values_list("id", flat=True))
    context = {
        "title": "Players",
        "lines": sorted((lines[id] for id in lines if id not in erased), key=lambda line: line.name.casefold()),
        "others": sorted(earlier.items(), key=lambda each: each[1].casefold()),
        "unfurl": (f"The players of {league}", f"{counted(len(lines), 'player')} in {league.season}."),
    }
    return render(request, "clubs/players.html", context)


def player(request: HttpRequest, league: League, player_id: int) -> HttpResponse:
    with reading():
        found = player_of(league, player_id)
        name, career = player_labels([found.id], full=league.full_names)[found.id], career_of(league, found)
        highlights = highlights_at_the_club(league, found)
    summary = f"{career[0].season}: {league.words.shared(career[0].summary)}." if career else "No nights yet."
    context = {
        "title": name,
        "career": career,
        "chart": career[0].chart() if career else None,
        "highlights": highlights,
        "unfurl": (name, summary),
    }
    return render(request, "clubs/player.html", context)


def records(request: HttpRequest, league: League) -> HttpResponse:
    with reading():
        seasons = club_standings(league)
        context = {
            "groups": {"The best so far": club_bests(league, seasons)},
            "lines": Paginator(all_time_players(league, seasons), **PAGES_OF_PLAYERS).get_page(request.GET.get("page")),
            "unfurl": (f"The records of {league}", f"The best of every season, and the all-time {league.words.table}."),
        }
    return render(request, "clubs/records.html", context)
