"""One payment over several accounts, and credit that is moved between them."""

import datetime as dt

import pytest

from league.models.money import LedgerLine
from tests.builders import answered, confirmed, submit, submit_confirming, text
from tests.cups import team_cup
from tests.league.features.money.treasurer import correcting


def test_one_payment_settles_the_league_and_then_a_cup(built, treasurer):
    cup = team_cup(built, None).tournament
    treasurer.sends("fees", account=f"tournament={cup.id}", entry_fee=4)
    assert f"• Entry fee ({cup.name}), £4.00" in treasurer.reminder("Ship")
    treasurer.sends("add_payment", "Ship", amount=23)
    assert "Balance £3.00 Still owed £13.00" in treasurer.sees("money", account=f"tournament={cup.id}")
    assert all(each in treasurer.sees("money") for each in ("In all £73.00 £23.00", "£73.00 Still owed in all"))
    treasurer.starts_next_season("Next")
    assert "Brought forward £23.00" in treasurer.sees("money")
    assert "£21.00 to pay" in treasurer.sees("debts", "Ship")


def test_money_that_came_before_the_draw_is_moved_to_the_cup_once(built, treasurer):
    confirmed(treasurer.browser, treasurer.sends("add_payment", "Ship", amount=25))
    cup = f"tournament={team_cup(built, None).tournament.id}"
    treasurer.sends("fees", account=cup, entry_fee=4)
    assert "Use £4.00 of credit" in treasurer.sees("debts", "Ship")
    assert "£1.00 in credit" in text(treasurer.sends("use_credit", "Ship"))
    assert "no credit to use" in text(treasurer.browser.post(treasurer.address("use_credit", "Ship"), {"sent": "late"}))
    assert "Balance £4.00 Still owed £12.00" in treasurer.sees("money", account=cup)
    assert "In all £72.00 £25.00" in treasurer.sees("money")
    assert "half of a move" in text(submit(treasurer.browser, correcting(built, "refund"), amount=3))
    submit_confirming(treasurer.browser, correcting(built, "refund", "remove_line"))
    assert "In all £76.00 £25.00" in treasurer.sees("money")
    assert "Use £4.00 of credit" in treasurer.sees("debts", "Ship")


@pytest.fixture
def paid_by_credit(built, treasurer):
    """A cup whose fee of 4 Ship has paid out of the 25 that it gave the league."""
    confirmed(treasurer.browser, treasurer.sends("add_payment", "Ship", amount=25))
    cup = team_cup(built, None).tournament
    treasurer.sends("fees", account=f"tournament={cup.id}", entry_fee=4)
    treasurer.sends("use_credit", "Ship")
    return cup


@pytest.mark.parametrize("way", ["line", "tick", "cup"])
def test_a_moved_credit_goes_back_whole_however_it_is_worded(built, treasurer, paid_by_credit, way):
    moved_in = LedgerLine.objects.get(kind="payment", amount=4)
    yesterday = built.league.today() - dt.timedelta(days=1)
    submit(treasurer.browser, built.url("edit_line", moved_in.id), description="", date=yesterday)
    assert "half of a move" in text(submit(treasurer.browser, built.url("edit_line", moved_in.id), amount=3))
    if way == "line":
        submit_confirming(treasurer.browser, built.url("remove_line", moved_in.id))
    elif way == "tick":
        confirmed(treasurer.browser, treasurer.sends("paid", account=f"tournament={paid_by_credit.id}", paid=[]))
    else:
        submit(treasurer.browser, built.url("remove_tournament", paid_by_credit.id))
    assert list(LedgerLine.objects.values_list("kind", "amount")) == [("payment", 25)]


def test_a_line_that_is_only_worded_like_a_move_is_not_part_of_one(built, treasurer, paid_by_credit):
    confirmed(treasurer.browser, treasurer.sends("add_payment", "Ship", amount=2, description="From their credit"))
    submit_confirming(treasurer.browser, correcting(built, "refund", "remove_line"))
    assert list(LedgerLine.objects.values_list("amount", flat=True)) == [25, 2]


def test_correcting_a_fee_makes_no_money_out_of_a_moved_credit(treasurer, paid_by_credit):
    asked = treasurer.sends("fees", account=f"tournament={paid_by_credit.id}", entry_fee=5)
    assert "was a slip" not in text(asked)
    answered(treasurer.browser, asked, "£4.00 each, but")
    assert "In all £76.00 £25.00" in treasurer.sees("money")
