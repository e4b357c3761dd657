"""A write-off forgives a debt, and never becomes money."""

import datetime as dt

import pytest

from league.features.seasons.actions.squads import release_player, transfer_player
from league.models import Player
from league.models.money import LedgerLine
from tests.builders import answered, confirmed, page, submit, text
from tests.league.features.money.treasurer import balance_of, correcting, sign_late


def test_a_corrected_refund_or_write_off_has_the_limit_of_a_new_one(built, treasurer):
    confirmed(treasurer.browser, treasurer.sends("add_payment", "Ship", amount=25))
    treasurer.sends("add_refund", "Ship", amount=5)
    treasurer.sends("add_write_off", "Crown", amount=5)
    refund, write_off, browser = correcting(built, "refund"), correcting(built, "write_off"), treasurer.browser
    assert "Ship paid £25.00 into this account" in text(submit(browser, refund, amount="25.01"))
    assert "Lugger paid £0.00 into this account" in text(submit(browser, refund, team=built.team("Lugger").id))
    assert "Only £20.00 is owed" in text(submit(browser, write_off, amount="20.01"))
    assert "Only £0.00 is owed" in text(submit(browser, write_off, team=built.team("Ship").id))
    submit(browser, refund, amount=25)
    submit(browser, write_off, amount=20)
    assert "Ship £20.00 Nothing to pay Crown" in treasurer.sees("debts")


def test_a_write_off_does_not_become_a_credit_when_its_refund_is_corrected(built, treasurer):
    treasurer.sends("add_payment", "Ship")
    answered(treasurer.browser, treasurer.sends("add_refund", "Ship", amount=15), "No")
    answered(treasurer.browser, submit(treasurer.browser, correcting(built, "refund"), amount=5), "Keep")
    assert "Write-off no longer needed £10.00" in treasurer.sees("debts", "Ship")
    answered(treasurer.browser, submit(treasurer.browser, correcting(built, "refund", "remove_line")), "Keep")
    assert balance_of("Ship", built) == 0


@pytest.mark.parametrize(("paid", "fee", "credit"), [(0, 15, 0), (10, 15, 0), (10, 4, 6)])
def test_a_fee_lowered_after_a_write_off_leaves_only_a_credit_that_was_paid(built, treasurer, paid, fee, credit):
    treasurer.sends("add_write_off", "Ship", amount=20 - paid)
    if paid:
        treasurer.sends("add_payment", "Ship", amount=paid)
    answered(treasurer.browser, treasurer.sends("fees", entry_fee=fee), "£20.00 each, but")
    assert balance_of("Ship", built) == -credit
    treasurer.starts_next_season("Next")
    assert balance_of("Ship", built) == fee - credit


def test_a_write_off_whose_fees_have_gone_is_no_credit_and_pays_for_nothing_later(built, treasurer):
    zena = sign_late(built, "Zena Hocking")
    treasurer.sends("add_write_off", "Ship", amount=21)
    release_player(zena, by=None)
    assert balance_of("Ship", built) == 0
    link = page(treasurer.browser.get(treasurer.address("debts", "Ship"))).find("b", string="Entry fee").parent
    assert "Write-off no longer needed £21.00" in text(submit(treasurer.browser, link["href"], amount=0))
    treasurer.sends("add_charge", "Ship", description="Dinner", amount=7)
    transfer_player(Player.objects.get(name="Ann Crownley"), built.team("Ship"), built.league.today(), by=None)
    LedgerLine.objects.filter(kind="write_off").update(date=built.league.today() - dt.timedelta(days=1))
    assert treasurer.reminder("Ship").splitlines()[1:3] == [
        "• Transfer fee: Ann Crownley, £2.00",
        "• Charge: Dinner, £7.00",
    ]


def test_paying_a_debt_that_was_written_off_is_no_credit(built, treasurer):
    treasurer.sends("add_write_off", "Ship", amount=20)
    asked = treasurer.sends("add_payment", "Ship", amount=23)
    assert "first to the £20.00 that was written off" in text(asked)
    assert "£3.00 in credit" in text(confirmed(treasurer.browser, asked))
