"""What a team, or a club's player, owes over all of a season's accounts, and the reminder that says so."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from league.core.pages import whole_number
from league.features.money.items import NOTHING, Kind, Payer, total
from league.features.money.statements import Statement
from league.models.money import Fee

LATEST_SHOWN = 3


@dataclass
class Debtor:
    key: str
    name: str
    team_id: int | None
    player_id: int | None
    parts: list[tuple[Statement, Payer]] = field(default_factory=list)

    @property
    def balance(self) -> Decimal:
        return total(payer.balance for _, payer in self.parts)

    @property
    def credit(self) -> Decimal:
        return max(-self.balance, NOTHING)

    @property
    def usable_credit(self) -> Decimal:
        """What they have to spare in some accounts, and owe in others."""
        owed = total(payer.owes for _, payer in self.parts)
        return min(owed, owed - self.balance)

    @cached_property
    def paid_earlier(self) -> list[tuple[Statement, Payer]]:
        """Tournaments whose fee they simply paid, but for the last few to be paid. A club's player has dozens."""
        paid = [part for part in self.parts[1:] if _is_simply_paid(part[1])]
        latest = sorted(paid, key=lambda part: part[1].items[-1].line_id or 0)[-LATEST_SHOWN:]
        return [part for part in paid if part not in latest]

    @property
    def other_parts(self) -> list[tuple[Statement, Payer]]:
        return [part for part in self.parts if part not in self.paid_earlier]


def _is_simply_paid(payer: Payer) -> bool:
    return not payer.balance and [item.kind for item in payer.items] == [Fee.ENTRY, Kind.PAYMENT]


def debtors(statement: Statement) -> list[Debtor]:
    """The account's own payers. A season's also answer for its tournaments, but a guest's debt stays where it is.

    A night for which a player simply paid is not among their parts, unless the statement was read for them.
    """
    found = {
        payer.key: Debtor(payer.key, payer.name, *_answering(payer), [(statement, payer)]) for payer in statement.payers
    }
    for tournament in statement.tournaments:
        for payer in tournament.payers:
            team, player = _answering(payer)
            is_member = statement.league.is_club and len(payer.players) == 1
            key = f"team-{team}" if team else f"player-{player}" if is_member else ""
            if key and payer.shown_items:
                found.setdefault(key, Debtor(key, payer.name, team, player)).parts.append((tournament, payer))
    return [each for each in found.values() if each.team_id or each.player_id]


def player_named_by(key: str) -> list[int]:
    """Nobody, if it is a team's."""
    id = whole_number(key.removeprefix("player-"))
    return [id] if id else []


def _answering(payer: Payer) -> tuple[int | None, int | None]:
    team = payer.team_id or payer.reminded_through
    return team, None if team else min(payer.players, default=None)


def reminder(statement: Statement, debtor: Debtor, how_to_pay: str) -> str:
    money = statement.league.region.money
    items = list(_still_to_pay(statement, debtor))
    if rest := debtor.balance - total(amount for _, amount in items):
        items.append(("Refunded" if rest > 0 else "In credit", rest))
    event = statement.title if statement.league.standalone else f"{statement.league}, {statement.title}"
    said = [f"A reminder for {debtor.name}: there is {money(debtor.balance)} to pay ({event})."]
    said += [f"• {what}, {money(amount)}" for what, amount in items]
    return "\n".join(filter(None, [*said, how_to_pay, "Thank you."]))


def _still_to_pay(statement: Statement, debtor: Debtor) -> Iterator[tuple[str, Decimal]]:
    for account, payer in debtor.parts:
        whose = "" if payer.name == debtor.name else f", {payer.name}"
        where = "" if account is statement else f" ({account.title}{whose})"
        for item in payer.items:
            if item.unpaid:
                yield f"{item.label}{where}{', the rest' if item.unpaid < item.amount else ''}", item.unpaid
