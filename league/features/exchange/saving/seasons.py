"""Saving all that a plan has for one season."""

from dataclasses import replace

from league.core.actors import Actor
from league.core.errors import Refused
from league.core.transactions import changing
from league.features.exchange.planning.plans import SeasonPlan
from league.features.exchange.planning.side_adjustments import side_entrants
from league.features.exchange.planning.teams import PlannedTeam
from league.features.exchange.remarks import Remarks
from league.features.exchange.saving.events import save_cup, save_drive
from league.features.exchange.saving.matches import (
    Entrants,
    add_matches,
    save_side_games,
    update_matches,
    with_side_games,
)
from league.features.exchange.saving.totals import save_totals
from league.features.matches.queries import matches_in
from league.features.results.entries import Entry
from league.features.seasons.actions.leagues import set_rules
from league.features.seasons.actions.pubs import pub_called
from league.features.seasons.actions.side_competitions import extra_game_for_file
from league.features.seasons.actions.squads import sign_players
from league.features.seasons.actions.teams import edit_team, enter_teams
from league.features.seasons.matching import NameMatch
from league.features.seasons.naming import name_season_by_first_night
from league.features.seasons.player_lists import saved
from league.features.seasons.queries import division_entrants
from league.features.seasons.team_list import TeamLine
from league.features.standings.actions import adjust_points
from league.models import League
from league.pure.names import MAX_NAME

PlayerIds = dict[NameMatch, int]


def save_season(league: League, plan: SeasonPlan, ids: PlayerIds, remarks: Remarks, by: Actor) -> set[int]:
    """Into the league's current season. `ids` gains the players whom it adds. Returns the tables that it touched."""
    if not plan.source.is_new and not matches_in(league.season).exists():
        _name_season(league, plan)
    if plan.rules:
        set_rules(league, plan.rules, by=by)
    named = [each for team in plan.teams.teams for each in team.players.values()]
    named += [each for drive in plan.drives for each in drive.players.values()]
    unsaved = [each for each in dict.fromkeys(named) if each not in ids]
    ids |= zip(unsaved, saved(league, unsaved), strict=True)
    entrants = _save_teams(league, plan, ids, by)
    seats = [ids[each] for each in plan.card_players]
    entries = {match: _seated(match.entry, seats) for match in plan.matches if match.entry}
    if with_extra := {match: entry for match, entry in entries.items() if entry.side_games}:
        extra = extra_game_for_file(league, by=by).pk
        for match, entry in with_extra.items():
            entries[match] = replace(entry, side_games=(entry.side_games[0]._replace(competition_id=extra),))
    whole = with_side_games(league, entries, plan.side_games, ids)
    update_matches(league, [match for match in plan.matches if match.stored], whole, by)
    add_matches(league, [match for match in plan.matches if not match.stored], entrants, whole, by)
    save_side_games(league, plan.side_games, ids, by)
    fed = {each.game.competition_id for each in plan.side_games} | _save_side_adjustments(league, plan, by)
    save_totals(league, plan.totals, entrants, is_over=plan.source.is_new, by=by)
    for cup in plan.cups:
        save_cup(league, cup, entrants, remarks, by)
    drives = [save_drive(league, drive, ids, by).competitions.get().id for drive in plan.drives]
    teams = [*plan.teams.teams, *(team for team, _ in (*plan.totals.adjustments, *plan.totals.withdrawals))]
    return {*drives, *fed, *(entrants[team].competition_id for team in teams)}


def _save_side_adjustments(league: League, plan: SeasonPlan, by: Actor) -> set[int]:
    """After the teams and games, which may have made their entrants. Returns their competitions."""
    called = side_entrants(league) if plan.side_adjustments else {}
    for key, line in plan.side_adjustments:
        if len(found := called.get(key, [])) != 1:
            raise Refused(f"{line.place}: Adjust the points of {' & '.join(line.whose)} under Side competitions.")
        adjust_points(league, found[0], line.points, line.reason, by=by, date=line.date)
    return {competition_id for (competition_id, _), _ in plan.side_adjustments}


def _name_season(league: League, plan: SeasonPlan) -> None:
    """Nobody has named it yet, so it takes the file's name for it, or else its first night's year."""
    if plan.source.label and league.season.name_is_guessed:
        league.seasons.filter(id=league.season.id).update(name=plan.source.label[:MAX_NAME], name_is_guessed=False)
    elif dates := [match.date for match in plan.matches if match.date]:
        name_season_by_first_night(league, min(dates))


def _save_teams(league: League, plan: SeasonPlan, ids: PlayerIds, by: Actor) -> Entrants:
    teams: list[PlannedTeam] = plan.teams.teams
    if new := [TeamLine(team.name, team.pub, team.division) for team in teams if not team.entrant_id]:
        with changing(league, by=by, action="teams.added") as change:
            enter_teams(league, change, new, by=by)
    entered = (
        division_entrants(league.season).select_related("team__league", "team__pub").prefetch_related("competition")
    )
    by_name = {each.team.name: (each, each.team) for each in entered if each.team}
    for planned in teams:
        entrant, team = by_name[planned.name]
        if planned.contact or (planned.pub and planned.stored):
            pub = entrant.pub = pub_called(league, planned.pub) if planned.pub else team.pub
            edit_team(team, name=team.name, pub=pub, division=entrant.competition, by=by, **planned.contact)
        if planned.signing:
            sign_players(team, [NameMatch(each.name, ids[each]) for each in planned.signing], by=by)
    return {planned: by_name[name][0] for name, planned in plan.teams.in_season.items()}


def _seated(entry: Entry, ids: list[int]) -> Entry:
    """With its players' real ids."""
    if not entry.games:
        return entry
    games = tuple(
        game and game._replace(players=(tuple(ids[n] for n in game.players[0]), tuple(ids[n] for n in game.players[1])))
        for game in entry.games
    )
    return replace(entry, games=games)
