"""A season's accounts as spreadsheets."""

from collections.abc import Iterator
from typing import Any

from league.features.money.items import Kind, total
from league.features.money.queries import season_statement, statements
from league.features.money.side_pots import side_pots_of
from league.features.money.statements import Statement
from league.models import Season

Rows = Iterator[tuple[Any, ...]]


def money_rows(season: Season) -> Rows:
    """A summary, with fees as paid or owed."""
    yield "account", "item", "who", "amount", "state"
    for sums in _accounts(season):
        yield from ((sums.title, *row) for row in _summary(sums))


def _summary(sums: Statement) -> Rows:
    for line in sums.lines:
        if line.kind == Kind.PAYMENT:
            yield "Fee", line.who, line.amount, "paid"
        elif line.kind == Kind.REFUND:
            yield line.label, line.who, -line.amount, "paid"
        elif line.paid or line.kind == Kind.INCOME:
            yield line.label, line.who or None, line.amount, "paid"
    for payer in sums.owing:
        for item in payer.items:
            if item.unpaid:
                yield "Fee" if item.is_fee and not item.date else item.label, item.who, item.unpaid, "owed"
        if refunded := payer.owes - total(item.unpaid for item in payer.items):
            yield "Refunded", payer.name, refunded, "owed"
    others = {
        "Fines for euchres": sums.purse.euchre_fine * (sums.purse.euchres or 0),
        "From the nights": total(each.to_season for each in sums.tournaments),
        "To the season pot": -sums.to_season,
        "Brought forward": total(item.amount for item in sums.brought_forward),
    }
    yield from ((item, None, amount, None) for item, amount in others.items() if amount)
    for pot in side_pots_of(sums.purse):
        yield f"Side pot: {pot.title}", ", ".join(pot.winners), pot.amount, "apart"
    yield "Costs", None, -total(line.amount for line in sums.lines if line.kind == Kind.COST), None
    for terms, prize in zip(sums.prize_terms, sums.prizes, strict=True):
        yield f"Prize: {terms.title}", None, -prize.amount, None


def ledger_rows(season: Season) -> Rows:
    """Every line. An account's `amount` column adds up to its balance, and its `owed` column to what it is owed."""
    yield "account", "date", "heading", "description", "who", "amount", "owed"
    for sums in _accounts(season):
        items = [(heading, item) for heading in sums.opening + sums.income + sums.outgoings for item in heading.items]
        for heading, item in items:
            title = heading.title.removeprefix("Less ").capitalize()
            yield sums.title, item.date, title, item.label, item.who or None, heading.sign * item.amount, None
        for payer in sums.owing:
            for item in payer.shown_items:
                if item.debt:
                    yield sums.title, item.date, "Still owed", item.label, payer.name, None, item.debt


def _accounts(season: Season) -> list[Statement]:
    sums = season_statement(season)
    is_kept = sums.purse.pk or season.league.is_club or sums.headings or sums.owed
    return [sums] * bool(is_kept) + statements(season.league, season.purses.exclude(competition=None).order_by("id"))
