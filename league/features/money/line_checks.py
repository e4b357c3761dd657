"""What keeps the accounts sound when a line is added, corrected or removed."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from league.core.asking import confirm
from league.core.errors import Refused
from league.features.money.items import NOTHING, Kind, Payer
from league.features.money.queries import statement
from league.models import League
from league.models.money import LedgerLine


def check_limit(league: League, payer: Payer, kind: str, amount: Decimal) -> None:
    money = league.region.money
    if kind == Kind.WRITE_OFF and amount > payer.owes:
        raise Refused(f"Only {money(payer.owes)} is owed in this account.", "amount")
    if kind == Kind.REFUND and amount > (most := max(payer.has_paid_in_all, -payer.balance, NOTHING)):
        raise Refused(f"{payer.name} paid {money(most)} into this account. A refund cannot be more.", "amount")


def check_correction(league: League, line: LedgerLine, values: dict[str, Any]) -> None:
    """A line that grows, or moves to another team, is held to the limit of a new one."""
    team = values.get("team")
    moves = team is not None and team.id != line.team_id
    if (moves or values["amount"] != line.amount) and line.move:
        raise Refused("This is half of a move between two accounts. Remove it, and then use the credit again.")
    if line.kind in (Kind.REFUND, Kind.WRITE_OFF) and (moves or values["amount"] > line.amount):
        payers = statement(line.purse).payers
        if team and moves:
            payer = next((each for each in payers if each.team_id == team.id), Payer("", team.name))
        else:
            payer = _with_line(payers, line.id)[0]
        without = replace(payer, items=[each for each in payer.items if each.line_id != line.id])
        without.allocate()
        check_limit(league, without, line.kind, values["amount"])
    elif line.kind == Kind.PAYMENT and (moves or values["amount"] != line.amount):
        question_payment(league, line, NOTHING if moves else values["amount"])


def question_payment(league: League, line: LedgerLine, amount: Decimal) -> None:
    """Before it becomes this amount, which is nothing if it is removed."""
    money, more = league.region.money, amount - line.amount
    for payer in _with_line(statement(line.purse).payers, line.id):
        if more > payer.owes:
            said = f"That leaves {payer.name} {money(more - payer.balance)} in credit in this account."
            confirm(f"Change it to {money(amount)}?", [said], button="Change it")
        elif more < 0 and (short := -more - max(payer.has_paid_in_all, NOTHING)) > 0:
            said = (
                f"{money(short)} of it has since been refunded to {payer.name}, or moved to another account. "
                "That line stays, so they would owe it back. If that is wrong too, remove it next."
            )
            confirm(f"Take {money(-more)} off what they paid?", [said], button="Take it off")


def _with_line(payers: Sequence[Payer], line_id: int) -> list[Payer]:
    return [payer for payer in payers if any(item.line_id == line_id for item in payer.items)]
