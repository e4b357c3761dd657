"""What the accounts add up, and who it is owed by."""

import datetime as dt
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import ROUND_DOWN, Decimal

from league.models.money import Fee, LedgerLine

Kind = LedgerLine.Kind
NOTHING, PENNY = Decimal("0.00"), Decimal("0.01")
BROUGHT_FORWARD, WRITTEN_BACK = "brought_forward", "written_back"
_LABELS = dict(Kind.choices) | dict(Fee.choices) | {WRITTEN_BACK: "Write-off no longer needed"}
_LOWER_A_DEBT = (Kind.PAYMENT, Kind.WRITE_OFF)
_CHANGE_HANDS = (Kind.PAYMENT, Kind.REFUND)
_NEVER_DUE = (Kind.REFUND, WRITTEN_BACK)
_FEES = tuple(Fee)


@dataclass(slots=True, eq=False)
class Item:
    """A ledger line, or something that is worked out, such as a fee or a prize."""

    kind: str
    amount: Decimal
    description: str = ""
    date: dt.date | None = None
    team_id: int | None = None
    player_id: int | None = None
    line_id: int | None = None
    paid: bool = False
    move: int | None = None
    who: str = ""
    is_own_fee: bool = False
    # Of something that is due: what is left of it, and the payments and refunds that were meant for it first.
    unpaid: Decimal = NOTHING
    payments: Sequence["Item"] = ()

    @property
    def is_fee(self) -> bool:
        return self.kind in _FEES

    @property
    def fee_key(self) -> str:
        return f"{self.kind}-{self.team_id or 0}-{self.player_id or 0}"

    @property
    def label(self) -> str:
        """Fine: No cards."""
        is_unnamed = self.kind in (Kind.INCOME, Kind.COST) or (self.move and self.description)
        named = "" if is_unnamed else _LABELS.get(self.kind, "")
        return ": ".join(filter(None, (named, self.description)))

    @property
    def debt(self) -> Decimal:
        """What it adds to its payer's debt."""
        return NOTHING if self.paid else -self.amount if self.kind in _LOWER_A_DEBT else self.amount


@dataclass(slots=True, eq=False)
class Payer:
    """A team with its players, a tournament's entrant, or one player, in one purse."""

    key: str
    name: str
    group: str = ""
    team_id: int | None = None
    players: dict[int, str] = field(default_factory=dict)
    reminded_through: int | None = None  # in a cup over weeks, the team of its first player who has one
    items: list[Item] = field(default_factory=list)
    balance: Decimal = NOTHING  # once allocated. Below nothing, they are in credit.

    @property
    def owes(self) -> Decimal:
        return max(self.balance, NOTHING)

    @property
    def has_paid(self) -> Decimal:
        return net(self.items)

    @property
    def has_paid_in_all(self) -> Decimal:
        """With the fines and charges that were paid by themselves."""
        return self.has_paid + total(item.amount for item in self.items if item.paid)

    @property
    def written_off(self) -> Decimal:
        return -total(item.debt for item in self.items if item.kind in (Kind.WRITE_OFF, WRITTEN_BACK))

    @property
    def shown_items(self) -> list[Item]:
        """Without the fees that this league does not charge."""
        return [item for item in self.items if item.amount or item.line_id or item.is_own_fee]

    def allocate(self) -> None:
        """Say what is left of each thing that is due.

        A player's payment goes to their own fee first. The rest pays the entry fee, and then the others in order.
        """
        self._write_back()
        debts = [(item, item.debt) for item in self.items]
        self.balance = total(debt for _, debt in debts)
        due = [item for item, debt in debts if (debt > 0 or item.is_fee) and item.kind not in _NEVER_DUE]
        due.sort(key=lambda item: item.kind != Fee.ENTRY)
        own = {item.player_id: item for item in due if item.kind == Fee.PLAYER}
        entry = next((item for item in due if item.kind == Fee.ENTRY), None)
        for line in self.items:
            if line.kind in _CHANGE_HANDS and (fee := own.get(line.player_id, entry)):
                fee.payments = [*fee.payments, line]
        for item in due:
            item.unpaid = item.amount
            if item.kind == Fee.PLAYER:
                item.unpaid -= min(max(net(item.payments), NOTHING), item.amount)
        spare = max(total(item.unpaid for item in due) - self.balance, NOTHING)
        for item in due:
            covered = min(spare, item.unpaid)
            item.unpaid, spare = item.unpaid - covered, spare - covered

    def _write_back(self) -> None:
        """A write-off is not money. What its debt no longer needs is neither a credit, nor set against a later debt."""
        if not (write_offs := [item for item in self.items if item.kind == Kind.WRITE_OFF]):
            return
        self.items = [item for item in self.items if item.kind != WRITTEN_BACK]
        id, day = max(each.line_id or 0 for each in write_offs), max(each.date or dt.date.max for each in write_offs)
        later = [item for item in self.items if (item.line_id > id if item.line_id else (item.date or day) > day)]
        left = total(item.debt for item in self.items) - max(total(item.debt for item in later), NOTHING)
        if (spare := min(-left, self.written_off)) > 0:
            self.items.append(Item(WRITTEN_BACK, spare, who=self.name))


def total(amounts: Iterable[Decimal]) -> Decimal:
    return sum(amounts, NOTHING)


def net(items: Iterable[Item]) -> Decimal:
    """Payments, less refunds."""
    return -total(item.debt for item in items if item.kind in _CHANGE_HANDS)


def split(pot: Decimal, percents: Sequence[Decimal]) -> list[Decimal]:
    """Each share is rounded down, so equal shares are equal and the prizes never exceed the pot."""
    return [(pot * percent / 100).quantize(PENNY, ROUND_DOWN) for percent in percents]


def evenly(amount: Decimal, ways: int) -> list[Decimal]:
    """The first has any odd pennies."""
    each = (amount / ways).quantize(PENNY, ROUND_DOWN)
    return [amount - each * (ways - 1), *[each] * (ways - 1)]
