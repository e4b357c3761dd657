"""Players' figures, added up by the database from the cards that count."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from django.db.models import Case, Count, F, IntegerField, Q, QuerySet, Sum, When
from django.db.models.fields.json import KeyTextTransform
from django.db.models.functions import Cast

from league.models import Game, Match, MatchState, Seat, Worth
from scoring.matches import GameState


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
    """Each row is a player, the matches' columns `by`, and games played and won. Far quicker than `figures_by`."""
    player, won = "card__games__seats__player", Q(card__games__winner=F("card__games__seats__side"))
    seats = counting(matches).filter(
        card__games__state=GameState.PLAYED,
        card__games__side_competition=None,
        card__games__seats__player__in=player_ids,
    )
    return list(seats.order_by().values_list(player, *by).annotate(played=Count("id"), won=Count("id", filter=won)))


def seats_in(matches: QuerySet[Match]) -> QuerySet[Seat]:
    """Each with the `entrant` for which its game was played."""
    seats = Seat.objects.filter(game__in=played_games(matches), game__card__match__sides__position=F("side"))
    return seats.annotate(entrant=F("game__card__match__sides__entrant"))


def with_partners(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    """Each seat once for every `partner` who sat on the same side."""
    alongside = seats.filter(game__seats__side=F("side")).annotate(partner=F("game__seats__player"))
    return alongside.exclude(partner=F("player"))


def figures_by(seats: QuerySet[Seat], *by: str) -> dict[tuple[int, ...], GameTotals]:
    """For each combination of the columns `by`."""
    won = Q(game__winner=F("side"))
    points = (
        When(side=side, then=Cast(KeyTextTransform(str(side), "game__points"), IntegerField())) for side in (0, 1)
    )
    rows: Iterable[Any] = seats.values_list(*by).annotate(
        played=Count("id"),
        won=Count("id", filter=won),
        lost=Count("id", filter=Q(game__winner=1 - F("side"))),
        points=Sum(Case(*points), default=0),
        whitewashes=Count("id", filter=won & (Q(game__points__0=0) | Q(game__points__1=0))),
    )
    return {row[: len(by)]: GameTotals._make(row[len(by) :]) for row in rows}
