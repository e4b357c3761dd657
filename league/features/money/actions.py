"""An account's terms: its fees, prizes and side pots."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from django.db.models import Q

from league.core.actors import Actor
from league.core.asking import Question, ask, confirm
from league.core.errors import Refused
from league.core.transactions import changing
from league.features.money.items import NOTHING, Item, Kind, evenly, net
from league.features.money.line_actions import saved
from league.features.money.queries import statement
from league.models import Competition, League, Season
from league.models.money import Fee, LedgerLine, OwnFee, Prize, Purse, SidePot
from league.models.signups import SignUpSheet
from scoring.wording import counted, listed

_TERMS = (*Fee.values, "to_season", "euchre_fine", "how_to_pay")


class PrizeTerms(NamedTuple):
    title: str
    percent: Decimal | None
    amount: Decimal = NOTHING


def set_fees(league: League, purse: Purse, *, by: Actor, **terms: Decimal | int | str | None) -> None:
    """Ticks made before there was a fee take the first one that is set. About other changes, the treasurer is asked."""
    with changing(league, by=by, action="fees.set") as change:
        purse = saved(purse)
        old = {fee: Decimal(getattr(purse, fee.value)) for fee in Fee}
        changed = [fee for fee in Fee if terms.get(fee.value, old[fee]) != old[fee]]
        raised = list(statement(purse).fees(*changed)) if changed and not purse.each_night else []
        change.update(purse, **terms)
        if purse.each_night:
            to_come = purse.season.tournaments.filter(series__club__isnull=False, competitions=None)
            usual = Q(price=old[Fee.ENTRY]) if old[Fee.ENTRY] else Q(price=None)
            SignUpSheet.objects.filter(usual, tournament__in=to_come).update(price=purse.entry_fee or None)
        for fee in changed:
            usual_fees = [item for _, item in raised if item.kind == fee and not item.is_own_fee]
            follow = _follow_payments if fee in (Fee.ENTRY, Fee.PLAYER) else _follow_signings
            follow(league, purse, fee, usual_fees, old[fee], Decimal(getattr(purse, fee.value)))


def _follow_payments(
    league: League, purse: Purse, fee: Fee, raised: Sequence[Item], old: Decimal, new: Decimal
) -> None:
    """Those who have paid the old fee either paid the new one really, or keep the old one as their own."""
    settled = [item for item in raised if not item.unpaid and (old or item.payments)]
    exact = [item for item in settled if item.payments and net(item.payments) == old]
    exact = [item for item in exact if not any(each.move for each in item.payments)]
    was, now = league.region.money(old), league.region.money(new)
    if old and settled:
        choices = [("slip", f"{now} each: {was} was a slip")] if exact else []
        choices += [("", f"{was} each: the fee changes only from now on")]
        choices += [("all", f"{was} each, but the fee is {now} for them too")]
        asked = f"You have recorded {counted(len(settled), 'payment')} of {was}. What was really paid?"
        if not (answer := _ask(fee, now, Question(asked, choices))):
            _keep(purse, settled, old)
        if answer != "slip":
            return
    lines = []
    for item in exact:
        if all(each.kind == Kind.PAYMENT for each in item.payments):
            shares = zip(item.payments, evenly(new, len(item.payments)), strict=True)
            lines += [LedgerLine(id=each.line_id, amount=share) for each, share in shares]
    LedgerLine.objects.bulk_update(lines, ["amount"])


def _follow_signings(
    league: League, purse: Purse, fee: Fee, raised: Sequence[Item], old: Decimal, new: Decimal
) -> None:
    if raised:
        was, now = f"{league.region.money(old)} each" if old else "Nothing", league.region.money(new)
        choices = [("all", f"{now} each"), ("", f"{was}: the fee changes only from now on")]
        so_far = counted(len(raised), "late signing" if fee == Fee.SIGNING else "transfer")
        if not _ask(fee, now, Question(f"This season has had {so_far} already. What is to be paid?", choices)):
            _keep(purse, raised, old)


def _ask(fee: Fee, now: str, question: Question) -> str:
    title = f"Change the {fee.label.lower()} to {now}?"
    return ask(title, [question._replace(text=f"{fee.label}. {question.text}")], button="Save")[0]


def _keep(purse: Purse, fees: Sequence[Item], amount: Decimal) -> None:
    OwnFee.objects.bulk_create(
        OwnFee(purse=purse, fee=fee.kind, team_id=fee.team_id, player_id=fee.player_id, amount=amount) for fee in fees
    )


def set_own_fee(league: League, purse: Purse, fee: Item, amount: Decimal, *, by: Actor) -> None:
    with changing(league, by=by, action="fees.set") as change:
        purse = saved(purse)
        purse.own_fees.filter(fee=fee.kind, team=fee.team_id, player=fee.player_id).delete()
        if amount != getattr(purse, fee.kind):
            _keep(purse, [fee], amount)
        who = {"player": fee.player_id} if fee.player_id else {"team": fee.team_id}
        change.before, change.after = {fee.kind: fee.amount}, {fee.kind: amount, **who}


def set_prizes(league: League, purse: Purse, prizes: Sequence[tuple[Any, ...]], *, by: Actor) -> None:
    """Each is a `PrizeTerms`."""
    with changing(league, by=by, action="prizes.set"):
        purse = saved(purse)
        paid = statement(purse).prizes if purse.prizes_paid else []
        purse.prizes.all().delete()
        Prize.objects.bulk_create(Prize(purse=purse, **PrizeTerms(*each)._asdict()) for each in prizes)
        if paid:
            _confirm_other_amounts(league, paid, statement(purse).prizes)
        if not prizes:  # or else the next to be set would be paid already, out of the old pot
            Purse.objects.filter(id=purse.id).update(prizes_paid=None, pot_when_paid=None)


def _confirm_other_amounts(league: League, paid: Sequence[Item], now: Sequence[Item]) -> None:
    """A new sum comes off the pot first, so it also shrinks the shares that were handed out."""

    def said(prizes: Sequence[Item]) -> str:
        return listed([f"{each.label} {league.region.money(each.amount)}" for each in prizes]) if prizes else "nothing"

    if sorted(each.amount for each in paid) != sorted(each.amount for each in now):
        lines = [
            f"You paid {said(paid)}.",
            f"The accounts would say that you paid {said(now)}.",
            "If those were right and you have given something more, add it as a cost instead.",
        ]
        confirm("Change prizes that have been paid?", lines, button="Change them")


def set_prizes_paid(league: League, purse: Purse, *, paid: bool, by: Actor) -> None:
    """Saying so again keeps the amounts as they were paid."""
    with changing(league, by=by, action="prizes.set") as change:
        purse = saved(purse)
        if paid != purse.prizes_paid:
            change.update(purse, prizes_paid=paid, pot_when_paid=statement(purse).pot if paid else None)


def save_side_pot(league: League, purse: Purse, pot: SidePot | None, *, by: Actor, **values: Any) -> None:
    with changing(league, by=by, action="side_pot.saved") as change:
        purse = saved(purse)
        if purse.side_pots.filter(title=values["title"]).exclude(id=pot.id if pot else 0).exists():
            raise Refused("There is a side pot of that name already.", "title")
        SidePot(id=pot.id if pot else None, purse=purse, **values).save()
        change.after = {"name": values["title"], "amount": values["stake"]}


def remove_side_pot(league: League, pot: SidePot, *, by: Actor) -> None:
    with changing(league, by=by, action="side_pot.removed") as change:
        change.before = {"name": pot.title}
        pot.delete()


def carry_fees_over(last: Season, season: Season) -> None:
    """For an action that holds the lock."""
    for old in last.purses.filter(competition=None):
        copy_terms(old, season, each_night=old.each_night)


def copy_terms(
    old: Purse, season: Season, competition: Competition | None = None, *, each_night: bool = False
) -> Purse:
    """A new purse with the same fees, prizes and side pots, for an action that holds the lock."""
    terms = {name: getattr(old, name) for name in _TERMS}
    purse = season.purses.create(competition=competition, each_night=each_night, **terms)
    prizes, pots = Prize.objects.filter(purse=old.pk), SidePot.objects.filter(purse=old.pk)
    Prize.objects.bulk_create(Prize(purse=purse, **each) for each in prizes.values(*PrizeTerms._fields))
    SidePot.objects.bulk_create(
        SidePot(purse=purse, **each) for each in pots.values("title", "stake", "won_by", "for_season")
    )
    if old.each_night and (costs := LedgerLine.objects.filter(purse=old.pk).values("kind", "amount", "description")):
        date = competition.tournaments.get().date if competition else season.league.today()
        LedgerLine.objects.bulk_create(LedgerLine(purse=purse, date=date, **each) for each in costs)
    return purse
