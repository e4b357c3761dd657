"""Writing in the ledger: any line, payments and refunds, and the list of who has paid."""

import datetime as dt
from collections.abc import Collection, Sequence
from decimal import Decimal
from itertools import compress
from typing import Any, TypeVar

from django.db.models import Max

from league.core.actors import Actor
from league.core.asking import Question, ask, confirm
from league.core.errors import Refused
from league.core.transactions import changing
from league.features.money.debts import Debtor, debtors
from league.features.money.items import NOTHING, Item, Kind, Payer, evenly, net, total
from league.features.money.line_checks import check_correction, check_limit, question_payment
from league.features.money.queries import debtor_in, season_statement, statement
from league.features.money.statements import Statement
from league.features.money.ticks import ticks_of
from league.models import League
from league.models.money import LedgerLine, Purse, with_whole_moves
from scoring.wording import counted

_Found = TypeVar("_Found")


def saved(purse: Purse) -> Purse:
    which: dict[str, Any] = {"season": purse.season, "competition": purse.competition, "each_night": purse.each_night}
    return Purse.objects.get_or_create(**which)[0]


def save_line(league: League, purse: Purse, line: LedgerLine | None, *, by: Actor, **values: Any) -> None:
    with changing(league, by=by, action="ledger.saved") as change:
        if line:
            check_correction(league, line, values)
            _lower_write_off(league, line, line.amount - values["amount"])
            change.update(line, **values)
        else:
            purse = saved(purse)
            _question_repeat(league, purse, values)
            line = purse.lines.create(**values)
            change.after = {"amount": line.amount, "description": line.description}
        change.after = _about(line) | change.after


def remove_line(league: League, line: LedgerLine, *, by: Actor) -> None:
    with changing(league, by=by, action="ledger.removed") as change:
        change.before = _about(line) | {"amount": line.amount, "description": line.description}
        if line.move:
            said = "This line moved a credit between two accounts. No money changed hands, so both halves go."
            confirm("Put the credit back?", [said], button="Put it back")
        elif line.kind == Kind.PAYMENT:
            question_payment(league, line, NOTHING)
        _lower_write_off(league, line, line.amount)
        with_whole_moves(line.purse.season_id, LedgerLine.objects.filter(id=line.id)).delete()


def _lower_write_off(league: League, refund: LedgerLine, by: Decimal) -> None:
    """One that was made with a refund would otherwise go on to forgive some other debt."""
    if refund.kind != Kind.REFUND or refund.move or by <= 0:
        return
    alike = {name: getattr(refund, name) for name in ("purse_id", "team_id", "player_id", "date")}
    if made := LedgerLine.objects.filter(kind=Kind.WRITE_OFF, id__gt=refund.id, **alike).first():
        less, money = min(by, made.amount), league.region.money
        choices = [("back", f"Take back {money(less)} of the write-off too"), ("", "Keep the write-off")]
        question = Question(
            f"{money(made.amount)} was written off with this refund. What should happen to it?", choices
        )
        if ask("And the write-off?", [question], button="Go on")[0]:
            made.amount -= less
            if made.amount:
                made.save(update_fields=["amount"])
            else:
                made.delete()


def record_payment(
    league: League, purse: Purse, key: str, *, amount: Decimal, player: int | None = None, by: Actor, **values: Any
) -> None:
    """It pays what they owe in this account, and then for the season's tournaments. Any more is a credit here."""
    with changing(league, by=by, action="payments.recorded") as change:
        debtor, money = _debtor(saved(purse), key), league.region.money
        if (over := amount - max(debtor.balance, NOTHING)) > 0:
            owing = f"That is {money(over)} more than {debtor.name} had to pay."
            kept = "It would be kept as a credit."
            if written_off := debtor.parts[0][1].written_off:
                kept = f"It goes first to the {money(written_off)} that was written off. Any more is a credit."
            confirm(f"Record {money(amount)}?", [f"{owing} {kept}"], button="Record it")
        elif _is_among(
            [item for _, payer in debtor.parts for item in payer.items], Kind.PAYMENT, values["date"], amount
        ):
            said = f"A payment of {money(amount)} from {debtor.name} is already in the accounts for that day."
            confirm("Record it a second time?", [said], button="Record it again")
        left, shares = amount, []
        for _, payer in debtor.parts:
            shares.append(min(left, payer.owes))
            left -= shares[-1]
        shares[0] += left
        for (account, payer), share in zip(debtor.parts, shares, strict=True):
            if share:
                own = player if player in payer.players else None
                LedgerLine.objects.bulk_create(lines_for(account.purse, payer, Kind.PAYMENT, share, own, **values))
        change.after = _who(debtor.team_id, player or debtor.player_id) | {"amount": amount}


def use_credit(league: League, purse: Purse, key: str, *, by: Actor) -> None:
    """Money paid ahead is refunded from one account and paid into another, so each can share its own out."""
    with changing(league, by=by, action="payments.recorded") as change:
        debtor = _debtor(saved(purse), key)
        if not (amount := debtor.usable_credit):
            raise Refused(f"{debtor.name} has no credit to use, so nothing was changed.")
        _move_credits(league, purse, [debtor])
        change.after = _who(debtor.team_id, debtor.player_id) | {"amount": amount}


def pay_from_credits(league: League, night: Purse, *, not_in_cash: Collection[int] = (), by: Actor) -> None:
    """For each payer whose credit in the season covers all that they owe, once those players' payments are removed."""
    with changing(league, by=by, action="payments.recorded") as change:
        night.lines.filter(kind=Kind.PAYMENT, player__in=not_in_cash).delete()
        if not (ahead := list(_paid_ahead(night).values())):
            change.discard()
        _move_credits(league, night, ahead)
        change.after = {"ticked": len(ahead)}


def _paid_ahead(night: Purse) -> dict[str, Debtor]:
    """By the key of the payer who owes in this account."""
    return {
        payer.key: debtor
        for debtor in debtors(season_statement(night.season))
        for account, payer in debtor.parts
        if account.purse == night and payer.owes and debtor.balance <= 0
    }


def ask_who_uses_credit(ahead: Sequence[Debtor]) -> list[Debtor]:
    """A tick alone would record cash, which someone who paid ahead may not have handed over."""
    choices = [("credit", "From their credit"), ("", "They paid again, and keep their credit")]
    questions = [Question(f"{debtor.name} has paid ahead. How is this fee paid?", choices) for debtor in ahead]
    return list(compress(ahead, ask("Use their credit?", questions, button="Save")))


def _move_credits(league: League, purse: Purse, whose: Sequence[Debtor]) -> None:
    last = LedgerLine.objects.filter(purse__season=purse.season_id).aggregate(last=Max("move", default=0))["last"]
    lines = []
    for move, debtor in enumerate(whose, last + 1):
        for kind, sign, said in ((Kind.REFUND, -1, "Moved to another account"), (Kind.PAYMENT, 1, "From their credit")):
            left, values = debtor.usable_credit, {"date": league.today(), "description": said, "move": move}
            for account, payer in debtor.parts:
                if (share := min(left, sign * payer.balance)) > 0:
                    lines += lines_for(account.purse, payer, kind, share, None, **values)
                    left -= share
    LedgerLine.objects.bulk_create(lines)


def record_refund(
    league: League, purse: Purse, key: str, *, amount: Decimal, player: int | None = None, by: Actor, **values: Any
) -> None:
    """Money given back is either owed again or written off, unless it was a credit."""
    with changing(league, by=by, action="ledger.saved") as change:
        purse, money = saved(purse), league.region.money
        payer = _payer(statement(purse), key)
        credit = max(-payer.balance, NOTHING)
        check_limit(league, payer, Kind.REFUND, amount)
        _question_repeat_for(league, payer, Kind.REFUND, amount, values)
        lines = lines_for(purse, payer, Kind.REFUND, amount, player, **values)
        if (short := amount - credit) > 0:
            choices = [("off", "No: write it off"), ("", "Yes: it is still to be paid")]
            question = Question(f"Will {payer.name} owe that {money(short)} again?", choices)
            if ask(f"Refund {money(amount)}?", [question], button="Record the refund")[0]:
                lines += lines_for(purse, payer, Kind.WRITE_OFF, short, player, **values)
        LedgerLine.objects.bulk_create(lines)
        change.after = _about(lines[0]) | {"amount": amount}


def add_to_debt(
    league: League, purse: Purse, key: str, *, kind: str, amount: Decimal, by: Actor, **values: Any
) -> None:
    """A charge, or a write-off."""
    with changing(league, by=by, action="ledger.saved") as change:
        purse = saved(purse)
        payer = _payer(statement(purse), key)
        check_limit(league, payer, kind, amount)
        _question_repeat_for(league, payer, kind, amount, values)
        lines = LedgerLine.objects.bulk_create(lines_for(purse, payer, kind, amount, None, **values))
        change.after = _about(lines[0]) | {"amount": amount}


def tick_paid(league: League, purse: Purse, *, ticked: Collection[str], unticked: Collection[str], by: Actor) -> None:
    """Takes only what changed, by `Tick.key`, so that two people at the list do not undo each other."""
    with changing(league, by=by, action="payments.recorded") as change:
        purse, added, removed, for_good = saved(purse), list[LedgerLine](), list[Item](), []
        if ticked and purse.competition and league.is_club:
            ahead = [debtor for key, debtor in _paid_ahead(purse).items() if key in ticked]
            _move_credits(league, purse, ask_who_uses_credit(ahead))
        for tick in ticks_of(statement(purse)):
            if tick.key in ticked and not tick.paid:
                added += payment_of(purse, tick.payer, tick.fee, tick.fee.unpaid, league.today())
            elif tick.key in unticked and tick.paid and (payments := tick.fee.payments):
                removed += payments
                if not tick.is_plain:
                    for_good.append(f"{tick.fee.who}: {league.region.money(net(payments))}")
        with_whole_moves(purse.season_id, purse.lines.filter(id__in=[each.line_id for each in removed])).delete()
        LedgerLine.objects.bulk_create(added)
        if for_good:
            lines = [*for_good, "That comes off what has been received, and cannot be put back as it was."]
            if any(each.move for each in removed):
                lines.append("A credit that was moved between accounts goes back to where it came from.")
            confirm(f"Remove {counted(len(for_good), 'payment')}?", lines, button="Remove")
        change.after = {"ticked": len(ticked), "unticked": len(unticked)}


def payment_of(purse: Purse, payer: Payer, fee: Item, amount: Decimal, date: dt.date | None) -> list[LedgerLine]:
    """Towards one fee."""
    return lines_for(purse, payer, Kind.PAYMENT, amount, fee.player_id if payer.team_id else None, date=date)


def lines_for(
    purse: Purse, payer: Payer, kind: str, amount: Decimal, player: int | None, **values: Any
) -> list[LedgerLine]:
    """Unsaved. A pair's money is shared between its players, so that each keeps their own if they are parted."""
    if player or payer.team_id or not payer.players:
        team = None if player else payer.team_id
        return [LedgerLine(purse=purse, kind=kind, amount=amount, team_id=team, player_id=player, **values)]
    has_paid = {id: net(item for item in payer.items if item.player_id == id) > 0 for id in payer.players}
    players = [id for id in has_paid if has_paid[id] == (kind == Kind.REFUND)] or list(has_paid)
    return [
        LedgerLine(purse=purse, kind=kind, amount=share, player_id=id, **values)
        for id, share in zip(players, evenly(amount, len(players)), strict=True)
    ]


def _question_repeat(league: League, purse: Purse, values: dict[str, Any]) -> None:
    if same := purse.lines.filter(**values).first():
        said = f"{same.description}, {league.region.money(same.amount)}, is already in the accounts for that day."
        confirm("Add it a second time?", [said], button="Add it again")


def _question_repeat_for(league: League, payer: Payer, kind: str, amount: Decimal, values: dict[str, Any]) -> None:
    alike = [item for item in payer.items if item.description == values.get("description", "")]
    if _is_among(alike, kind, values["date"], amount):
        said = (
            f"A {Kind(kind).label.lower()} of {league.region.money(amount)} is already in their account for that day."
        )
        confirm("Record it a second time?", [said], button="Record it again")


def _is_among(items: Sequence[Item], kind: str, date: dt.date, amount: Decimal) -> bool:
    """One amount may have become several lines, for a pair's players or for a cup."""
    amounts = [item.amount for item in items if item.kind == kind and item.date == date]
    return any(total(amounts[first:]) == amount for first in range(len(amounts))) or amount in amounts


def _debtor(purse: Purse, key: str) -> Debtor:
    return _still_there(debtor_in(purse, key)[1])


def _payer(sums: Statement, key: str) -> Payer:
    return _still_there(next((each for each in sums.payers if each.key == key), None))


def _still_there(found: _Found | None) -> _Found:
    if not found:
        raise Refused("They are no longer in this account, so nothing was saved.")
    return found


def _about(line: LedgerLine) -> dict[str, Any]:
    return {"kind": line.get_kind_display()} | _who(line.team_id, line.player_id)


def _who(team_id: int | None, player_id: int | None) -> dict[str, Any]:
    return {"player": player_id} if player_id else {"team": team_id} if team_id else {}
