"""A club's season, its format and its calendar."""

import datetime as dt
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from pydantic import TypeAdapter

from league.features.series.queries import Night, SeriesStandings, club_series
from league.features.series.ranking import column
from league.features.tournaments.drives.actions import Settings
from league.features.tournaments.fields import usual_euchre
from league.models import League, Season
from league.models.planning import NightKind
from league.models.series import ClubSeason
from league.models.signups import SignUpSheet
from league.models.tournaments import Tournament
from scoring import hand_rules, preset

FORMAT = TypeAdapter(Settings)
USUAL_ROUNDS = USUAL_HANDS = 8


def club_of(season: Season) -> ClubSeason:
    """Unsaved, until the club has a calendar."""
    found = ClubSeason.objects.select_related("series__season").filter(series__season=season).first()
    if found:
        return found
    rules = preset("progressive").replace(hand=hand_rules(usual_euchre(season.league), target=None, hands=USUAL_HANDS))
    return ClubSeason(series=club_series(season), format=stored(Settings(USUAL_ROUNDS, rules)))


def format_of(club: ClubSeason) -> Settings:
    return FORMAT.validate_python(club.format, strict=False)


def stored(settings: Settings) -> Any:
    return FORMAT.dump_python(settings, mode="json", exclude={"series", "best"})


def club_nights(league: League) -> QuerySet[Tournament]:
    """In every season."""
    return Tournament.objects.filter(season__league=league, series__club__isnull=False).order_by("date", "id")


def night_of(league: League, night_id: int) -> Tournament:
    return get_object_or_404(club_nights(league).select_related("sheet", "season"), id=night_id)


def current_night(league: League, nights: list[Night]) -> Night | None:
    """The one being played, which may run past midnight, or else the next."""
    if league.season.closed_on:
        return None
    today, eve = league.today(), league.today() - dt.timedelta(days=1)
    return next((each for each in nights if not each.finished and each.date >= (eve if each.is_drawn else today)), None)


class CalendarLine(NamedTuple):
    """With no night, it is a date that is skipped."""

    date: dt.date
    night: Night | None = None
    time: dt.time | None = None
    elsewhere: str = ""  # the place, if it is not the usual one
    players: int = 0
    winners: tuple[str, ...] = ()


class Calendar(NamedTuple):
    to_come: list[CalendarLine]
    past: list[CalendarLine]  # the latest first


def calendar_of(league: League, standings: SeriesStandings) -> Calendar:
    """Call inside `reading()`."""
    season, today = standings.series.season, league.today()
    usual = ClubSeason.objects.filter(series=standings.series.pk).values_list("venue", flat=True).first()
    sheets = SignUpSheet.objects.filter(tournament__in=[night.id for night in standings.nights])
    details = {
        id: (time, "" if venue == usual else venue)
        for id, time, venue in sheets.values_list("tournament", "time", "venue")
    }
    results = dict(zip(standings.played, standings.figures, strict=True))
    to_come, past = [], []
    for night in standings.nights:
        figures = results.get(night)
        result, places = (column(figures, name) if figures else () for name in ("player_id", "position"))
        winners = tuple(standings.labels[id] for id, place in zip(result, places, strict=True) if place == 1)
        time, elsewhere = details.get(night.id, (None, ""))
        line = CalendarLine(night.date, night, time, elsewhere, len(result), winners)
        if night.finished or (night.date < today and (result or not season.closed_on)):
            past.append(line)
        elif result or not season.closed_on:
            to_come.append(line)
    skipped = season.marked_nights.filter(kind=NightKind.OFF, date__gte=today).values_list("date", flat=True)
    to_come += [] if season.closed_on else map(CalendarLine, skipped)
    return Calendar(sorted(to_come, key=lambda line: line.date), past[::-1])
