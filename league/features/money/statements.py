"""One account's statement. Each figure is a heading, whose amount is the sum of its items."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from django.utils.text import slugify

from league.features.money.items import NOTHING, Item, Kind, Payer, split, total
from league.models import League
from league.models.money import Prize, Purse
from scoring.wording import counted, plain


class Heading(NamedTuple):
    title: str
    items: Sequence[Item]
    sign: int = 1  # -1 for money that goes out

    @property
    def amount(self) -> Decimal:
        return total(item.amount for item in self.items)

    @property
    def anchor(self) -> str:
        return slugify(self.title)


@dataclass(eq=False)
class Statement:
    league: League
    purse: Purse
    title: str
    tournament_id: int | None
    lines: Sequence[Item]
    payers: Sequence[Payer]
    prize_terms: Sequence[Prize]
    prizes_are_paid: bool = False
    paid_up: int = 0  # how many more players simply paid the fee, and are left out of the lines and payers
    # Only a season's own account has these.
    brought_forward: Sequence[Item] = ()
    earlier_prizes: Sequence[Item] = ()  # still to pay, and already taken off what is brought forward
    tournaments: Sequence["Statement"] = field(default_factory=list)

    @property
    def account(self) -> str:
        """The query that names it."""
        return f"tournament={self.tournament_id}" if self.tournament_id else f"season={self.purse.season_id}"

    @cached_property
    def income(self) -> list[Heading]:
        payments = self._of(Kind.PAYMENT) + self._from_the_paid_up(self.purse.entry_fee)
        nights = (Item("", each.to_season, each.title) for each in self.tournaments)
        by_players = [] if self.tournament_id else [each for each in payments if each.player_id]
        by_others = [each for each in payments if self.tournament_id or not each.player_id]
        headings = [
            Heading("From the nights’ fees and fines", [each for each in nights if each.amount]),
            Heading("Entry fees" if self.tournament_id else "Paid by teams", by_others),
            Heading(f"Fines for {counted(self.purse.euchres or 0, 'euchre')}", self._euchres),
            Heading("Players’ fees", by_players),
            Heading("Fines paid", [each for each in self._of(Kind.FINE) if each.paid]),
            Heading("Charges paid", [each for each in self._of(Kind.CHARGE) if each.paid]),
            Heading("Other income", self._of(Kind.INCOME)),
            Heading("Less refunds", [each for each in self._of(Kind.REFUND) if not each.move], -1),
            Heading("Less credit used in other accounts", [each for each in self._of(Kind.REFUND) if each.move], -1),
        ]
        return [each for each in headings if each.items]

    @cached_property
    def outgoings(self) -> list[Heading]:
        headings = [
            Heading("Less the season pot’s share", self._passed_on, -1),
            Heading("Less costs", self._of(Kind.COST), -1),
            Heading("Less prizes", self.prizes, -1),
        ]
        return [each for each in headings if each.items]

    @property
    def opening(self) -> list[Heading]:
        return [Heading("Brought forward", self.brought_forward)] if self.brought_forward else []

    @property
    def headings(self) -> list[Heading]:
        """Together they come to the balance."""
        return self.income + self.outgoings + self.opening

    @cached_property
    def received(self) -> Decimal:
        return _sum(self.income)

    @cached_property
    def balance(self) -> Decimal:
        return _sum(self.headings)

    @property
    def balance_with_tournaments(self) -> Decimal:
        return total(each.balance for each in (self, *self.tournaments))

    @property
    def prizes_to_pay(self) -> list[Item]:
        return [*self.earlier_prizes, *([] if self.prizes_are_paid else self.prizes)]

    @property
    def kept_back(self) -> list[Heading]:
        return [Heading("Kept for earlier prizes", self.earlier_prizes)] if self.earlier_prizes else []

    @property
    def headings_in_hand(self) -> list[Heading]:
        """Together they come to the money in hand."""
        return [
            each for each in self.headings if self.prizes_are_paid or each.items is not self.prizes
        ] + self.kept_back

    @cached_property
    def in_hand(self) -> Decimal:
        return _sum(self.headings_in_hand)

    @property
    def to_pay(self) -> Decimal:
        return total(prize.amount for prize in self.prizes_to_pay)

    @property
    def in_hand_with_tournaments(self) -> Decimal:
        return total(each.in_hand for each in (self, *self.tournaments))

    @property
    def to_pay_with_tournaments(self) -> Decimal:
        return total(each.to_pay for each in (self, *self.tournaments))

    @property
    def owed_with_tournaments(self) -> Decimal:
        return total(each.owed for each in (self, *self.tournaments))

    @property
    def owing(self) -> list[Payer]:
        return [payer for payer in self.payers if payer.owes]

    @cached_property
    def owed(self) -> Decimal:
        return total(payer.owes for payer in self.payers)

    @cached_property
    def to_season(self) -> Decimal:
        return total(item.amount for item in self._passed_on)

    @property
    def pot(self) -> Decimal:
        """What this account has made for its prizes. Earlier seasons' savings are not shared out."""
        return max(self.received - self.to_season - total(item.amount for item in self._of(Kind.COST)), NOTHING)

    @cached_property
    def prizes(self) -> list[Item]:
        """Once they are paid, later income and costs no longer change them."""
        pot = self.pot if self.purse.pot_when_paid is None else self.purse.pot_when_paid
        left = max(pot - total(prize.amount for prize in self.prize_terms), NOTHING)
        shares = split(left, [prize.percent or NOTHING for prize in self.prize_terms])
        return [
            Item("prize", share, f"{prize.title} ({plain(prize.percent)}%)")
            if prize.percent is not None
            else Item("prize", prize.amount, prize.title)
            for prize, share in zip(self.prize_terms, shares, strict=True)
        ]

    def fees(self, *kinds: str) -> Iterator[tuple[Payer, Item]]:
        return ((payer, item) for payer in self.payers for item in payer.items if item.kind in kinds)

    @cached_property
    def _euchres(self) -> list[Item]:
        count, fine = self.purse.euchres or 0, self.purse.euchre_fine
        said = f"{counted(count, 'euchre')} at {self.league.region.money(fine)}"
        return [Item("", fine * count, said)] if count and fine else []

    @cached_property
    def _passed_on(self) -> list[Item]:
        """A club's night gives the season pot a part of each fee that has been paid, and its fines for euchres."""
        if not (self.league.is_club and self.tournament_id):
            return []
        shares = [(payer.name, min(payer.has_paid, self.purse.to_season)) for payer in self.payers]
        named = [Item("", share, "Part of the fee", who=who) for who, share in shares if share > 0]
        return named + self._from_the_paid_up(min(self.purse.entry_fee, self.purse.to_season)) + self._euchres

    def _from_the_paid_up(self, each: Decimal) -> list[Item]:
        return [Item("", each * self.paid_up, who=counted(self.paid_up, "player"))] if each and self.paid_up else []

    def _of(self, kind: str) -> list[Item]:
        return [line for line in self.lines if line.kind == kind]


def _sum(headings: Iterable[Heading]) -> Decimal:
    return total(heading.sign * heading.amount for heading in headings)
