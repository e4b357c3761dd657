"""A card's games in side competitions: which it is asked for, checking them, and putting them in words."""

from collections.abc import Sequence
from dataclasses import replace

from league.core.errors import Refused
from league.features.matches.rows import MatchRow
from league.features.results.entries import Entry, SideGame
from league.features.seasons.actions.side_competitions import enter_players
from league.features.seasons.queries import extra_game, on_the_card, player_labels, side_competitions
from league.models import League, MatchState
from league.models.side_competitions import SideCompetition
from league.pure.scoresheet.code import extra_mark_of
from scoring.lines import leader
from scoring.rules import MAX_SCORE


def asked_for(league: League, match: MatchRow) -> list[SideCompetition]:
    """Only league matches feed them."""
    return [] if match.cup or match.is_friendly else on_the_card(league)


def extra_game_meant(league: League, match: MatchRow, mark: int) -> SideCompetition | None:
    """The one that a sheet or a form was made for, though it may have stopped since. None if it has been removed.

    The first release's have no mark, and mean the one with which the season began.
    """
    sides = [] if match.cup or match.is_friendly else side_competitions(league)
    return extra_game(each for each in sides if (extra_mark_of(each.pk) == mark if mark else not each.started_on))


def extra_game_won(league: League, match: MatchRow, winner: int | None, mark: int) -> tuple[SideGame, ...]:
    """What a scoresheet's two circles amount to."""
    extra = None if winner is None else extra_game_meant(league, match, mark)
    return (SideGame(extra.pk, winner=winner),) if extra else ()


def with_side_games_checked(league: League, match: MatchRow, entry: Entry) -> Entry:
    """For an action that holds the lock. Games in a competition that has just been removed are left out."""
    if not entry.side_games:
        return entry
    known = SideCompetition.objects.filter(competition__season__competitions=match.competition_id)
    sides = {} if match.cup else known.select_related("competition").in_bulk()
    games = [
        checked_side_game(sides[each.competition_id], each, entry)
        for each in entry.side_games
        if each.competition_id in sides
    ]
    games = [each for each in games if each.has_result or (entry.outcome == MatchState.WALKOVER and any(each.players))]
    named = {player for game in games for players in game.players for player in players}
    if named and league.players.filter(id__in=named).count() < len(named):
        raise Refused("A player on this card is no longer in the league. Choose the players again.")
    for side in sides.values():
        if not side.is_of_teams and named:
            enter_players(
                league, side, [ids for each in games if each.competition_id == side.pk for ids in each.players]
            )
    return replace(entry, side_games=tuple(sorted(games, key=lambda each: each.key)))


def checked_side_game(side: SideCompetition, game: SideGame, entry: Entry) -> SideGame:
    name, (home, away) = side.game_name(game.number), game.players
    if game.score and not all(0 <= each <= MAX_SCORE for each in game.score):
        raise Refused(f"{name}: a score must be a whole number from 0 to {MAX_SCORE}.")
    if len({*home, *away}) < len(home) + len(away):
        raise Refused(f"{name}: a player is down twice.")
    players = () if entry.absent == 0 else home, () if entry.absent == 1 else away
    return game._replace(winner=leader(game.score) if game.score else game.winner, players=players)


def sides_to_name(winner: int | None, score: Sequence[int] | None) -> list[int]:
    """For a result that counts for players. A side that lost without scoring may have had nobody to put out."""
    if score:
        return [side for side in (0, 1) if score[side] or not score[1 - side]]
    return [] if winner is None else [winner]


def side_game_name(league: League, game: SideGame) -> str:
    side = league.side_competitions.get(game.competition_id)
    return side.game_name(game.number) if side else "A side game"


def side_results(league: League, match: MatchRow, entry: Entry, *, full_names: bool | None = None) -> list[str]:
    """Such as “Beer leg to Ship A” and “Singles: Ann S. 2–1 Bob C.”. With no `full_names`, it names only teams."""
    named = {id for game in entry.side_games for players in game.players for id in players}
    label = player_labels(named, full=full_names) if named and full_names is not None else {}
    said = []
    for game in entry.side_games:
        name = side_game_name(league, game)
        pairs = (" & ".join(label[id] for id in players) if label else "" for players in game.players)
        who = [pair or side.name for pair, side in zip(pairs, match.sides, strict=True)]
        if game.score:
            said.append(f"{name}: {who[0]} {game.score[0]}–{game.score[1]} {who[1]}")
        elif game.winner is None:
            said.append(f"{name}: {match.words.walkover} to {who[entry.absent == 0]}")
        elif label and any(game.players):
            said.append(f"{name}: {who[game.winner]} beat {who[1 - game.winner]}")
        else:
            said.append(f"{name} to {who[game.winner]}")
        if game.has_result and entry.outcome != MatchState.PLAYED:
            said[-1] += ", not counted"
    return said
