"""Starting the next season from the one that has closed."""

import datetime as dt
import re
from collections.abc import Mapping
from typing import NamedTuple

from league.core.actors import Actor
from league.core.errors import Refused
from league.core.transactions import changing
from league.features.money.actions import carry_fees_over
from league.features.season_end.closing import delete_season
from league.features.seasons.actions.leagues import add_season
from league.features.seasons.actions.side_competitions import carry_side_competitions
from league.features.seasons.actions.teams import refuse_anothers_name
from league.features.seasons.queries import division_entrants, divisions
from league.models import Entrant, League, Match, Season, Signing, Team
from league.models.planning import Calendar, DivisionPlan, MarkedNight, NightKind
from league.pure.names import name_key

_A_YEAR = dt.timedelta(weeks=52)


class NextSeasonTeam(NamedTuple):
    """A team next season. Its division is named by this season's."""

    name: str
    pub_id: int | None
    division_id: int


def start_next_season(league: League, name: str, places: Mapping[int, NextSeasonTeam], *, by: Actor) -> Season:
    """The same divisions, rules, side competitions, squads and fees, with the teams (by id) that play on."""
    with changing(league, by=by, action="season.started") as change:
        last = league.seasons.latest()
        if not last.closed_on:
            raise Refused(f"{last} is still open. Close it first.")
        season = add_season(league, name, field="name")
        follows = {
            old.id: season.competitions.create(
                name=old.name, order=old.order, rules=old.rules, promoted=old.promoted, relegated=old.relegated
            )
            for old in divisions(last)
        }
        for plan in DivisionPlan.objects.filter(division__in=list(follows)):
            plan.division = follows[plan.division_id]
            plan.save(force_insert=True)
        carry_fees_over(last, season)
        if name == following_name(last.name):
            _same_weeks_a_year_on(league, last, season)
        _refuse_taken_names(league, places)
        _refuse_like_names(league, places)
        _rename_and_move(league, places)
        Entrant.objects.bulk_create(
            Entrant(competition=follows[place.division_id], team_id=team_id, name=place.name, pub_id=place.pub_id)
            for team_id, place in places.items()
        )
        staying = last.signings.filter(team__in=list(places), left_on=None).order_by("id")
        Signing.objects.bulk_create(
            Signing(season=season, team_id=team, player_id=player)
            for team, player in staying.values_list("team", "player")
        )
        change.affects(*carry_side_competitions(last, season))
        change.after = {"name": name, "teams": list(places)}
        change.affects(*(division.id for division in follows.values()))
    return season


def can_take_back(league: League) -> bool:
    """Whether the current season follows another, and nothing has been played in it, not even in a tournament."""
    season = league.seasons.latest()
    follows_another = league.seasons.filter(id__lt=season.id).exists()
    played = Match.objects.filter(round__competition__season=season).exclude(card=None)
    return follows_another and not season.closed_on and not played.exists()


def take_back_new_season(league: League, season: Season, *, by: Actor) -> Season:
    """Undo `start_next_season`, and give the season that is current again."""
    with changing(league, by=by, action="season.taken_back") as change:
        if season != league.seasons.latest() or not can_take_back(league):
            raise Refused(f"{season} cannot be taken back. Only a new, open season with no results can be.")
        change.before = {"name": season.name}
        delete_season(league, season)
        last = league.seasons.latest()
        entrants = division_entrants(last).values_list("team", "name", "pub", "team__pub", "competition")
        places = {
            team: NextSeasonTeam(name, own_pub if last.venue_id else pub, division)
            for team, name, pub, own_pub, division in entrants
        }
        _refuse_taken_names(league, places)
        _rename_and_move(league, places)
    return last


def following_name(name: str) -> str:
    """Winter 2027–28 is followed by Winter 2028–29. A name with no year has no suggestion."""
    following = re.sub(r"\d{4}|(?<=\d{4}[-–/])\d{2}\b", lambda year: f"{int(year[0]) + 1:02}"[-len(year[0]) :], name)
    return following if following != name else ""


def _same_weeks_a_year_on(league: League, last: Season, season: Season) -> None:
    """The first night and the weeks off, as a start for the form that asks for them."""
    if calendar := Calendar.objects.filter(season=last, first_night__gte=league.today() - _A_YEAR).first():
        Calendar.objects.create(season=season, first_night=calendar.first_night + _A_YEAR)
        off = last.marked_nights.filter(kind=NightKind.OFF)
        MarkedNight.objects.bulk_create(
            MarkedNight(season=season, date=each.date + _A_YEAR, kind=each.kind) for each in off
        )


def _refuse_taken_names(league: League, places: Mapping[int, NextSeasonTeam]) -> None:
    teams = league.teams.in_bulk()
    owners = {team.key: team.id for team in teams.values() if team.id not in places}
    for team_id, place in places.items():
        if owners.setdefault(name_key(place.name), team_id) != team_id:
            raise Refused(f"Another team, past or present, is called {place.name}.", f"name{team_id}")


def _refuse_like_names(league: League, places: Mapping[int, NextSeasonTeam]) -> None:
    now = dict(league.teams.values_list("id", "name"))
    renamed = {id: now[id] for id, place in places.items() if place.name != now[id]}
    for id in renamed:
        refuse_anothers_name(league, places[id].name, renamed, f"name{id}")


def _rename_and_move(league: League, places: Mapping[int, NextSeasonTeam]) -> None:
    # Ship A and Ship B may swap names, so every old key is put out of the way first. No real key has a capital.
    for team_id in places:
        Team.objects.filter(id=team_id).update(key=f"MOVING {team_id}")
    for team_id, place in places.items():
        Team.objects.filter(id=team_id).update(name=place.name, key=name_key(place.name), pub_id=place.pub_id)
