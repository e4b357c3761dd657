"""Players' figures, added up from the cards that count."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterable
from typing import Any, NamedTuple, TypeVar

from django.db.models import Count, F, Q, QuerySet

from league.models import Game, Match, MatchState, Worth
from scoring.matches import GameState

Key = TypeVar("Key", bound=Hashable)


class GameTotals(NamedTuple):
    played: int
    won: int
    lost: int
    points: int
    whitewashes: int

    @property
    def percent(self) -> float:
        return 100 * self.won / self.played

    @property
    def points_a_game(self) -> float:
        return self.points / self.played


def total(figures: Iterable[GameTotals]) -> GameTotals:
    """Of one or more."""
    return GameTotals(*map(sum, zip(*figures, strict=True)))


def counting(matches: QuerySet[Match]) -> QuerySet[Match]:
    """The matches whose games count. A friendly, a walkover, or a void or abandoned match changes no figures."""
    return matches.filter(state=MatchState.PLAYED).exclude(worth=Worth.FRIENDLY)


def played_games(matches: QuerySet[Match]) -> QuerySet[Game]:
    """On the cards that count, leaving out side competitions and games that were conceded or void."""
    games = Game.objects.filter(
        card__in=counting(matches).values("card"), state=GameState.PLAYED, side_competition=None
    )
    return games.order_by()


def played_and_won(matches: QuerySet[Match], player_ids: Collection[int], *by: str) -> list[Any]:
    """Each row is a player, the matches' columns `by`, and games played and won. Far quicker than `game_sides`."""
    player, won = "card__games__seats__player", Q(card__games__winner=F("card__games__seats__side"))
    seats = _with_games(matches, card__games__seats__player__in=player_ids)
    return list(seats.values_list(player, *by).annotate(played=Count("id"), won=Count("id", filter=won)))


class GameSide(NamedTuple):
    """One side of one game, and who sat there."""

    match_id: int
    number: int
    side: int
    entrant_id: int
    players: list[int]
    figures: GameTotals  # of that one game


def game_sides(matches: QuerySet[Match], only: Q) -> list[GameSide]:
    """Of the games that count, where they name a player. `only` is a filter on a match's `sides` or `card__games`.

    Adding these up is quicker than having the database read each game's points.
    """
    seats = _with_games(matches, only, card__games__seats__side=F("sides__position"))
    rows: Iterable[Any] = seats.values_list(
        *("id", "sides__position", "sides__entrant"),
        *("card__games__number", "card__games__winner", "card__games__points", "card__games__seats__player"),
    )
    found: dict[tuple[int, int, int], GameSide] = {}
    for match, side, entrant, number, winner, points, player in rows:
        if seated := found.get((match, number, side)):
            seated.players.append(player)
        else:
            won = winner == side
            figures = GameTotals(1, won, winner == 1 - side, points[side] or 0, won and 0 in points)
            found[match, number, side] = GameSide(match, number, side, entrant, [player], figures)
    return list(found.values())


def totals_by(games: Iterable[tuple[Key, GameTotals]]) -> dict[Key, GameTotals]:
    found = defaultdict(list)
    for key, figures in games:
        found[key].append(figures)
    return {key: total(each) for key, each in found.items()}


def _with_games(matches: QuerySet[Match], *only: Q, **lookups: object) -> QuerySet[Match]:
    """A row for each game that counts. It takes one `filter` for all the conditions to be about the same game."""
    counts = Q(card__games__state=GameState.PLAYED, card__games__side_competition=None)
    return counting(matches).filter(counts, *only, **lookups).order_by()
