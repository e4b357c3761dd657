"""Making a club's calendar, and skipping, adding and moving its nights."""

import datetime as dt
import re
from collections.abc import Sequence
from typing import Any

from league.core.actors import Actor
from league.core.asking import confirm
from league.core.errors import Refused
from league.core.transactions import changing
from league.features.clubs.dates import night_dates
from league.features.clubs.queries import club_of, format_of
from league.features.money.queries import purse_of
from league.features.seasons.naming import name_season_by_first_night
from league.features.series.actions import refuse_if_closed
from league.features.series.queries import MOST_NIGHTS
from league.features.signups.actions.places import move_up
from league.features.signups.actions.sheets import what_goes_with
from league.features.signups.queries import event_of
from league.features.tournaments.actions import edit_tournament, remove_tournament
from league.features.tournaments.drives.actions import CODE
from league.features.tournaments.queries import ready_matches
from league.models import Competition, League, Season
from league.models.planning import NightKind
from league.models.series import ClubSeason
from league.models.signups import SignUp, SignUpSheet
from league.models.tournaments import Tournament

NUMBERED = re.compile(r"(Night \d+)?")


def plan_nights(league: League, *, first: dt.date, count: int, time: dt.time, by: Actor, **shared: Any) -> None:
    """The season's whole calendar, in place of one that nobody has used. `shared` are columns of its `ClubSeason`."""
    with changing(league, by=by, action="nights.planned") as change:
        club = open_club(league)
        nights = club.series.nights.all()
        if nights.exclude(competitions=None).exists() or SignUp.objects.filter(sheet__tournament__in=nights).exists():
            raise Refused("Some nights have players already, so nothing was changed. Change each under Nights.")
        nights.delete()
        club.series.season.marked_nights.all().delete()
        change.update(club, **shared)
        change.update(club.series.season, start_time=time)
        _add(league, club, night_dates(first, club.repeats, count))
        name_season_by_first_night(league, first)
        change.after |= {"first_night": first, "nights": count}


def add_nights(league: League, date: dt.date, count: int = 1, *, by: Actor) -> list[dt.date]:
    """Returns their dates. Any after the first that have a night already are passed over."""
    with changing(league, by=by, action="nights.added") as change:
        club = open_club(league)
        refuse_if_taken(league, club, date)
        taken = set(club.series.nights.values_list("date", flat=True))
        dates = [each for each in night_dates(date, club.repeats, count) if each not in taken]
        _add(league, club, dates)
        change.after = {"first_night": date, "nights": len(dates)}
    return dates


def skip_night(league: League, night_id: int, *, make_up: bool = False, by: Actor) -> dt.date | None:
    """Returns the date of the night that is added at the end to `make_up` for it."""
    with changing(league, by=by, action="night.skipped") as change:
        club, night = club_and_night(league, night_id)
        if ready_matches(night).exclude(card=None).exists():
            raise Refused(f"{night} has scores, so it cannot be skipped. Clear them, or leave it out of the season.")
        last = club.series.nights.latest("date").date
        lost = [what_goes_with(event)] if (event := event_of(league, night)) else []
        lost += ["Its draw and its record of fees are deleted."] * night.competitions.exists()
        remove_tournament(league, night.id, by=by)
        if lost := list(filter(None, lost)):
            confirm(f"Skip {night}?", [*lost, "To keep everything, move the night instead."], button="Skip it")
        club.series.season.marked_nights.get_or_create(date=night.date, kind=NightKind.OFF)
        added = night_dates(last, club.repeats, 2)[1:] if make_up else []
        _add(league, club, added)
        change.before = {"name": night.name, "date": night.date}
    return next(iter(added), None)


def move_night(
    league: League, night_id: int, *, date: dt.date, time: dt.time, venue: str, name: str, by: Actor
) -> None:
    """Those who have signed up stay on its list. With no `name` of its own, it is known by its number."""
    with changing(league, by=by, action="night.moved") as change:
        club, night = club_and_night(league, night_id)
        if date != night.date:
            refuse_if_taken(league, club, date)
            club.series.season.marked_nights.filter(date=date).delete()
        numbered = night.name if NUMBERED.fullmatch(night.name) else ""
        edit_tournament(league, night.id, name=name or numbered, date=date, by=by)
        sheet = SignUpSheet.objects.get_or_create(season=night.season, tournament=night)[0]
        change.update(
            sheet, time=time, venue=venue, closes_at=sheet.closes_at and sheet.closes_at + (date - night.date)
        )
        renumber(club)
        change.before["date"], change.after["date"] = night.date, date


def set_usual_details(league: League, *, time: dt.time, by: Actor, **shared: Any) -> None:
    """For the nights that are not drawn yet. One that has a time or place of its own keeps it."""
    with changing(league, by=by, action="nights.edited") as change:
        club = open_club(league)
        sheets = SignUpSheet.objects.filter(tournament__in=club.series.nights.filter(competitions=None))
        before = _details(club)
        change.update(club, **shared)
        change.update(club.series.season, start_time=time)
        for column, value in _details(club).items():
            sheets.filter(**{column: before[column]}).update(**{column: value})
        for sheet in sheets.filter(sign_ups__state=SignUp.State.WAITING).distinct():
            move_up(sheet)


def open_club(league: League) -> ClubSeason:
    """The current season's, which is saved if need be. For an action that holds the lock."""
    club = club_of(league.seasons.latest())
    refuse_if_closed(club.series)
    if not club.pk:
        club.series.splits_ties = True
        club.series.save()
        club.save()
        Season.objects.filter(id=club.series.season_id).update(rules=format_of(club).rules)
    return club


def club_and_night(league: League, night_id: int) -> tuple[ClubSeason, Tournament]:
    club = open_club(league)
    if not (night := club.series.nights.filter(id=night_id).first()):
        raise Refused("That night is no longer in this season’s calendar.")
    return club, night


def _details(club: ClubSeason) -> dict[str, Any]:
    own = {column: getattr(club, column) for column in ("venue", "places", "payment_link")}
    return own | {"time": club.series.season.start_time}


def refuse_if_taken(league: League, club: ClubSeason, date: dt.date) -> None:
    if club.series.nights.filter(date=date).exists():
        raise Refused(f"There is a night on {league.region.day(date)} already.", "date")


def _add(league: League, club: ClubSeason, dates: Sequence[dt.date]) -> None:
    season = club.series.season
    if club.series.nights.count() + len(dates) > MOST_NIGHTS:
        raise Refused(f"A season has at most {MOST_NIGHTS} nights. End this one, and start the next.")
    nights = Tournament.objects.bulk_create(
        Tournament(season=season, series=club.series, kind=CODE, date=date) for date in dates
    )
    details = _details(club) | {"price": purse_of(season, None, each_night=True).entry_fee or None}
    SignUpSheet.objects.bulk_create(SignUpSheet(season=season, tournament=night, **details) for night in nights)
    season.marked_nights.filter(date__in=dates).delete()
    renumber(club)


def renumber(club: ClubSeason) -> None:
    """In order of date. A night with a name of its own keeps it, and is counted."""
    nights, renamed = club.series.nights.order_by("date", "id"), []
    for number, night in enumerate(nights, 1):
        if NUMBERED.fullmatch(night.name) and night.name != f"Night {number}":
            night.name = f"Night {number}"
            renamed.append(night)
    Tournament.objects.bulk_update(renamed, ["name"])
    for id, name in (
        nights.filter(id__in=[night.id for night in renamed])
        .exclude(competitions=None)
        .values_list("competitions", "name")
    ):
        Competition.objects.filter(id=id).update(name=name)
