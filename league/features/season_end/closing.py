"""Closing a season, opening it again, and adding one that was played before."""

import datetime as dt
from collections.abc import Iterator
from contextlib import contextmanager

from league.core.actors import Actor
from league.core.asking import confirm
from league.core.errors import Refused
from league.core.transactions import changing
from league.features.honours.winners import forget_winners, keep_winners
from league.features.matches.queries import UNPLAYED, matches_in, nights_with
from league.features.results.actions import rule_on, undo_card
from league.features.results.agreement import IN_QUESTION, make_final_by_silence
from league.features.results.entries import Entry
from league.features.results.match_cards import ResultState
from league.features.seasons.actions.leagues import add_season
from league.features.seasons.actions.teams import forget_unused
from league.features.standings.actions import keep_final_table
from league.models import Entrant, League, Match, MatchState, Season, Team
from league.models.imports import OpeningLine
from league.models.money import LedgerLine
from scoring.wording import counted

_LASTING = ["pub", "captain_name", "captain_phone", "captain_email"]


def close_season(league: League, *, by: Actor) -> None:
    """Void what was never played, settle what was never objected to, and store the tables for good."""
    with changing(league, by=by, action="season.closed") as change:
        season = league.seasons.latest()
        if season.closed_on:
            raise Refused(f"{season} is closed already.")
        matches = matches_in(season)
        if matches.filter(IN_QUESTION).exists():
            raise Refused("Some cards are disputed or questioned. Decide them before closing the season.")
        for match_id in matches.filter(state__in=UNPLAYED).values_list("id", flat=True):
            void = Entry(outcome=MatchState.VOID, note="Not played when the season closed.", closes_season=True)
            rule_on(league, match_id, void, by=by)
        make_final_by_silence(Match.objects.filter(round__competition__season=season))
        for competition in season.competitions.all():
            keep_final_table(league, competition)
        # Seasons are in order of closing, and a change of time zone can turn the date back.
        closings = filter(None, league.seasons.values_list("closed_on", flat=True))
        change.update(season, closed_on=max([league.today(), *closings]))
        keep_winners(league, season)


def reopen_season(league: League, *, by: Actor) -> None:
    """Only the current season, so that a season on which another stands stays as it was."""
    with changing(league, by=by, action="season.reopened") as change:
        season = league.seasons.latest()
        forget_winners(league, season)
        season.competitions.update(final_notes=None)
        Entrant.objects.filter(competition__season=season).update(final_line=None)
        change.update(season, closed_on=None)
        for match_id, card_id in matches_in(season).filter(card__closes_season=True).values_list("id", "card"):
            undo_card(league, match_id, card_id, by=by, otherwise=ResultState())
        change.affects(*season.competitions.values_list("id", flat=True))


def begin_earlier_season(league: League, name: str, *, by: Actor) -> League:
    """The league with a new, empty season as its current one. For `earlier_season`, or a rehearsal of it."""
    with changing(league, by=by, action="season.added") as change:
        add_season(league, name, field="season")
        change.after = {"name": name}
        return League.objects.get(id=league.id)


@contextmanager
def earlier_season(league: League, name: str, *, by: Actor) -> Iterator[League]:
    """Add a season that is over. It is the current one inside the block, so that any action can fill it.

    Then it is closed on its last night, and the teams get back the pubs and captains that they have now.
    """
    with changing(league, by=by, action="season.filed") as change:
        teams, eve = list(league.teams.all()), (league.seasons.latest().closed_on or league.today()) - dt.timedelta(1)
        past = begin_earlier_season(league, name, by=by)
        yield past
        played = Match.objects.filter(round__competition__season=past.season).exclude(card=None)
        totalled = list(
            OpeningLine.objects.filter(entrant__competition__season=past.season).values_list("date", flat=True)
        )
        if not (totalled or played.exists()):
            raise Refused(f"There are no results for {name}. An earlier season needs at least one.", "season")
        last_night = max(nights_with(played) + totalled, default=eve)
        close_season(past, by=by)
        change.update(past.season, closed_on=min(last_night, eve))
        as_left = {id: rest for id, *rest in league.teams.values_list("id", *_LASTING)}
        altered = [team for team in teams if as_left[team.id] != [team.serializable_value(name) for name in _LASTING]]
        Team.objects.bulk_update(altered, _LASTING)


def remove_earlier_season(league: League, season: Season, *, by: Actor) -> None:
    """Take back a season that was added by mistake, with the teams and players that are in no other."""
    with changing(league, by=by, action="season.removed") as change:
        if season.id <= league.seasons.latest().id:
            raise Refused(f"{season} is part of the league’s own record, so it cannot be removed.")
        if lines := LedgerLine.objects.filter(purse__season=season).count():
            lost = [
                f"Its record of money has {counted(lines, 'line')}, which will be deleted. This cannot be undone.",
                "Any balance or debt that was brought forward from it leaves the later seasons’ accounts.",
            ]
            confirm(f"Remove {season} and its accounts?", lost, button="Remove it all")
        change.before = {"name": season.name}
        delete_season(league, season)


def delete_season(league: League, season: Season) -> None:
    """With the teams and players that are in no other. For an action that holds the lock."""
    teams = list(league.teams.filter(entrants__competition__season=season).values_list("id", flat=True))
    players = list(season.signings.values_list("player", flat=True))
    season.delete()
    forget_unused(league, teams, players)
