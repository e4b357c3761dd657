"""What a file's side games would add to the cards of matches that have a result, or get one from it."""

import datetime as dt
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from league.core.errors import Refused
from league.features.exchange.blocks import BlockKind
from league.features.exchange.limits import MAX_ALTERATIONS, TOO_MANY_ALTERATIONS
from league.features.exchange.lines import SideGameLine
from league.features.exchange.planning.matches import may_replace
from league.features.exchange.planning.pairing import PlannedMatch
from league.features.exchange.planning.seasons import SeasonBlocks
from league.features.exchange.planning.teams import PlannedTeam, TeamPlan
from league.features.exchange.remarks import Remarks
from league.features.matches.queries import league_matches
from league.features.matches.reading import match_rows
from league.features.results.agreement import IN_QUESTION
from league.features.results.cards import games_on
from league.features.results.entries import SideGame
from league.features.results.side_games import sides_to_name
from league.features.seasons.matching import NameMatch
from league.features.seasons.queries import extra_game, on_the_card, side_competitions
from league.models import League, MatchState
from league.models.side_competitions import SideCompetition
from league.pure.names import name_key
from league.pure.names.spelling import plain
from scoring.lines import leader
from scoring.rules import MAX_SCORE
from scoring.wording import counted


class Meeting(NamedTuple):
    """A match that has a result, or that the same file gives one."""

    source: int | PlannedMatch  # the id, if its result is stored
    names: tuple[str, str]
    date: dt.date | None
    time: dt.time | None
    is_walkover: bool
    games: Sequence[SideGame]

    def title(self, league: League) -> str:
        return f" {league.words.versus} ".join(self.names)


class PlannedSideGame(NamedTuple):
    place: str
    match: Meeting
    name: str
    game: SideGame  # without its players, who may have no ids yet
    players: tuple[list[NameMatch], ...]
    replaces: bool = False

    def is_same_as(self, stored: SideGame) -> bool:
        ids = [{each.id for each in side} for side in self.players]
        return stored._replace(players=((), ())) == self.game and ids == list(map(set, stored.players))


def plan_side_games(
    season: SeasonBlocks, teams: TeamPlan, matches: list[PlannedMatch], remarks: Remarks
) -> list[PlannedSideGame]:
    """Those that are new, or that replace one. `matches` are the file's own."""
    if not (lines := season.lines_of(BlockKind.SIDE_GAMES)):
        return []
    met, planned = _meetings(season.league, teams, matches), dict[object, PlannedSideGame]()
    for line in lines:
        with remarks.at(line.place):
            if not (line.side_game and (both := teams.sides(line))):
                continue
            if not (side := side_competition_named(season, line.side_game.competition, remarks)):
                continue
            found = [each for each in met[both] if line.date in (None, each.date)]
            if len(found := [each for each in found if each.time == line.time] or found) > 1:
                advice = "Give the date and time, or enter it on the match’s card."
                raise Refused(f"These teams have met more than once. {advice}")
            if not found:
                remarks.notes.append(f"{line.place} is left out: that match has no result yet, or is disputed.")
                continue
            game = _planned(line.place, found[0], side, line.side_game, both)
            if (key := (game.match.source, game.game.key)) in planned:
                raise Refused(f"{game.name} is given twice for this match ({planned[key].place}). Number the games.")
            stored = next((each for each in game.match.games if each.key == game.game.key), None)
            if not (stored and game.is_same_as(stored)):
                _check(side, game)
                planned[key] = game._replace(replaces=bool(stored))
    games = [each for each in planned.values() if each.game.has_result or any(each.players)]
    if len({each.match.source for each in games if isinstance(each.match.source, int)}) > MAX_ALTERATIONS:
        raise Refused(TOO_MANY_ALTERATIONS)
    differing = [
        f"{each.place}: {each.name} in {each.match.title(season.league)} differs." for each in games if each.replaces
    ]
    return games if may_replace(differing, remarks) else [each for each in games if not each.replaces]


def side_competition_named(season: SeasonBlocks, name: str, remarks: Remarks) -> SideCompetition | None:
    """None, with a note, if there is none and the file has the season's matches too, as a workbook does."""
    for side in side_competitions(season.league):
        if name_key(side.name) == name_key(name):
            return side
    if not season.matches:
        raise Refused(f"There is no {name}. Add it first, under Side competitions.")
    advice = "An earlier season has no side competitions."
    if not season.is_new:
        advice = "To bring them in, add it first, under Side competitions."
    if (note := f"The rows for {name} are left out. {advice}") not in remarks.notes:
        remarks.notes.append(note)
    return None


def _meetings(
    league: League, teams: TeamPlan, matches: list[PlannedMatch]
) -> defaultdict[tuple[PlannedTeam | None, ...], list[Meeting]]:
    """By their home and away teams."""
    decided = league_matches(league.season).exclude(card=None).exclude(state=MatchState.SCHEDULED).exclude(IN_QUESTION)
    rows = {row.id: row for row in match_rows(league, decided)}
    cards, extra = games_on(list(rows)), extra_game(on_the_card(league))
    entered = {team.entrant_id: team for team in teams.in_season.values()}
    met = defaultdict[tuple[PlannedTeam | None, ...], list[Meeting]](list)
    for match in matches:
        if not (match.entry and match.worth):
            continue
        games = [each._replace(competition_id=extra.pk) for each in match.entry.side_games] if extra else []
        if match.stored and (row := rows.pop(match.stored.id, None)) and row.card_id in cards:
            games += cards[row.card_id].side
        names, is_walkover = (match.home.name, match.away.name), match.result.absent is not None
        met[match.home, match.away].append(Meeting(match, names, match.date, match.line.time, is_walkover, games))
    for row in rows.values():
        names, stored = (row.home.name, row.away.name), cards[row.card_id].side if row.card_id in cards else ()
        meeting = Meeting(row.id, names, row.date, row.time, row.absent is not None, stored)
        met[entered.get(row.home.entrant_id), entered.get(row.away.entrant_id)].append(meeting)
    return met


def _planned(
    place: str, match: Meeting, side: SideCompetition, line: SideGameLine, teams: tuple[PlannedTeam, PlannedTeam]
) -> PlannedSideGame:
    winner = leader(line.score) if line.score else line.winner
    if line.winner not in (None, winner):
        raise Refused("The winner does not have the higher score. Check both.")
    players = tuple(
        [team.players[plain(name)] for name in names] for team, names in zip(teams, line.players, strict=True)
    )
    game = SideGame(side.pk, line.number, winner, line.score if side.has_score else None)
    return PlannedSideGame(place, match, side.game_name(line.number), game, players)


def _check(side: SideCompetition, planned: PlannedSideGame) -> None:
    """It must be what the card would take."""
    game, is_walkover = planned.game, planned.match.is_walkover
    if game.number not in side.numbers:
        raise Refused(f"{side} has {counted(side.games_a_night, 'game')} in a match.")
    if any(len(set(each)) not in (0, side.players) for each in planned.players):
        raise Refused(f"{side} names {counted(side.players, 'player')} for each side.")
    if game.score and not all(0 <= each <= MAX_SCORE for each in game.score):
        raise Refused(f"A score must be a whole number from 0 to {MAX_SCORE}.")
    for at in [] if side.is_of_teams else sides_to_name(game.winner, game.score):
        if not planned.players[at]:
            raise Refused(f"Say who played for {planned.match.names[at]}, so that it counts for them.")
    lacks_result = not game.score if side.has_score else game.winner is None
    if lacks_result and (game.has_result or (any(planned.players) and not is_walkover)):
        raise Refused(f"{side} needs {'both scores' if side.has_score else 'the winner'}.")
