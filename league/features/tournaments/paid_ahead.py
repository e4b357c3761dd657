"""Bringing what was paid on signing up into a tournament's account."""

from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal

from django.db.models import QuerySet

from league.core.actors import Actor
from league.core.transactions import changing
from league.features.tournaments.queries import entrants_of, members_of
from league.models import League
from league.models.money import Fee, LedgerLine, OwnFee, Purse
from league.models.signups import SignUp
from league.models.tournaments import Tournament


def carry_payments(league: League, tournament: Tournament, *, by: Actor) -> None:
    """Once, after the first draw. Someone who paid and was not drawn is in credit, as one who left would be."""
    paid = SignUp.objects.filter(sheet__tournament=tournament, paid__isnull=False).select_related("sheet")
    if not paid.exists():
        return
    with changing(league, by=by, action="payments.recorded") as change:
        first = tournament.competitions.first()
        if not first or payments_to(tournament).exists() or not (rows := list(paid)):
            change.discard()
            return
        sides = members_of(entrants_of(tournament))
        price = rows[0].sheet.price or rows[0].sheet.door_price or 0
        fee = price * max(map(len, sides.values()), default=1)
        purse, _ = Purse.objects.get_or_create(
            season_id=first.season_id, competition=first, defaults={"entry_fee": fee}
        )
        LedgerLine.objects.bulk_create(
            LedgerLine(
                purse=purse,
                kind=LedgerLine.Kind.PAYMENT,
                team_id=row.team_id,
                player_id=None if row.team_id else row.player_id,
                amount=row.paid or Decimal(0),
                date=league.today(),
            )
            for row in rows
        )
        OwnFee.objects.bulk_create(_other_prices(purse, rows, sides.values()))
        change.after = {"ticked": len(rows)}


def _other_prices(purse: Purse, rows: Sequence[SignUp], sides: Collection[list[int]]) -> Iterator[OwnFee]:
    """An account has one fee, but a sheet two prices. Whoever paid the other is neither short nor in credit."""
    sheet, size = rows[0].sheet, max(map(len, sides), default=1)
    prices, usual = {sheet.price, sheet.door_price}, purse.entry_fee / Decimal(size)
    if usual not in prices:
        return
    extra = {(row.team_id, row.player_id): row.paid - usual for row in rows if row.paid and row.paid in prices}
    by_player = {player: more for (team, player), more in extra.items() if player and not team}
    payers: dict[tuple[int | None, int | None], Decimal] = {
        (team, None): more for (team, _), more in extra.items() if team
    }
    for side in sides if size > 1 else [[player] for player in by_player]:
        payers[None, min(side)] = Decimal(sum(by_player.get(player, 0) for player in side))
    for (team, player), more in payers.items():
        if more:
            yield OwnFee(purse=purse, fee=Fee.ENTRY, team_id=team, player_id=player, amount=purse.entry_fee + more)


def payments_to(tournament: Tournament) -> QuerySet[LedgerLine]:
    return LedgerLine.objects.filter(purse__competition__tournaments=tournament, kind=LedgerLine.Kind.PAYMENT)
