"""The list of who has paid: a tick for each entry fee and player's fee."""

from typing import NamedTuple

from league.features.money.items import Item, Payer, net
from league.features.money.statements import Statement
from league.models.money import Fee


class Tick(NamedTuple):
    payer: Payer
    fee: Item
    group: str

    @property
    def key(self) -> str:
        return self.payer.key if self.fee.kind == Fee.ENTRY else f"player-{self.fee.player_id}"

    @property
    def paid(self) -> bool:
        return not self.fee.unpaid and bool(self.fee.amount or self.fee.payments)

    @property
    def is_plain(self) -> bool:
        """Ticking it again would put back what unticking takes away."""
        payments = self.fee.payments
        at_once = len({each.date for each in payments}) == 1 and not any(
            each.description or each.move for each in payments
        )
        return at_once and net(payments) == self.fee.amount and not self.fee.is_own_fee

    @property
    def is_settled_elsewhere(self) -> bool:
        """By the team's payment, a credit or a write-off, so it has no payment of its own to take back."""
        return self.paid and not self.fee.payments


def ticks_of(statement: Statement) -> list[Tick]:
    """An entry fee can be ticked before its amount is set. Money paid where no player's fee is due is only a credit."""
    fees = [
        (payer, fee)
        for payer, fee in statement.fees(Fee.ENTRY, Fee.PLAYER)
        if fee.amount or (fee.kind == Fee.ENTRY and (fee.payments or not fee.is_own_fee))
    ]
    by_team = any(fee.kind == Fee.PLAYER and payer.team_id for payer, fee in fees)
    return [Tick(payer, fee, payer.name if by_team else payer.group) for payer, fee in fees]
