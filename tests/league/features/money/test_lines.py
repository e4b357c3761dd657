"""Recording and correcting a line of the ledger."""

import pytest

from league.features.players.actions import erase_player
from league.models.money import LedgerLine
from tests.builders import answered, build_league, confirmed, filled, page, submit, text
from tests.league.features.money.treasurer import Treasurer, correcting, sign_late


def test_a_second_tab_cannot_record_the_same_payment_unwarned(built, treasurer):
    address = treasurer.address("add_payment", "Ship")
    first, second = (filled(treasurer.browser.get(address), amount=5) for _ in range(2))
    for form in (first, first):
        treasurer.browser.post(address, form)
    assert "Check that this is not recorded already" in text(treasurer.browser.post(address, second, follow=True))
    assert LedgerLine.objects.count() == 1


def test_going_back_and_typing_a_payment_again_is_asked_about(built, treasurer):
    for _ in range(2):
        asked = treasurer.sends("add_payment", "Ship", amount=5)
    assert LedgerLine.objects.count() == 1
    assert "£10.00 to pay" in text(confirmed(treasurer.browser, asked))


def test_the_same_charge_write_off_or_refund_is_asked_about(built, treasurer):
    confirmed(treasurer.browser, treasurer.sends("add_payment", "Crown", amount=30))
    for name, team in (("add_charge", "Ship"), ("add_write_off", "Ship"), ("add_refund", "Crown")):
        assert "is saved" in text(treasurer.sends(name, team, amount=2, description="Dinner"))
        assert "already in their account" in text(treasurer.sends(name, team, amount=2, description="Dinner"))
    assert "is saved" in text(treasurer.sends("add_charge", "Ship", amount=2, description="Cards"))


def test_taking_back_a_refund_offers_to_take_back_its_write_off(built, treasurer):
    browser = treasurer.browser
    treasurer.sends("add_payment", "Ship", amount=8)
    answered(browser, treasurer.sends("add_refund", "Ship", amount=5), "No")
    answered(browser, submit(browser, correcting(built, "refund"), amount=3), "Take back £2.00")
    assert "£12.00 to pay" in treasurer.sees("debts", "Ship")
    answered(browser, submit(browser, correcting(built, "refund", "remove_line")), "Take back £3.00")
    assert [line.kind for line in LedgerLine.objects.all()] == ["payment"]


def test_an_amount_may_have_its_currency_and_a_comma(built, treasurer):
    for typed in ("7,50", " £1,250.00 ", "1,250", "£ 3"):
        treasurer.sends("add_cost", description=typed, amount=typed)
    assert [str(line.amount) for line in LedgerLine.objects.all()] == ["7.50", "1250.00", "1250.00", "3.00"]
    assert page(treasurer.browser.get(treasurer.address("add_cost"))).find(id="id_amount")["type"] == "text"
    for typed in ("7,50,1", "0,125", "1.250,00"):
        assert "such as 12.50" in text(treasurer.sends("add_cost", description="Cards", amount=typed))


def test_a_payment_is_asked_about_if_it_grows_past_the_debt_or_goes_after_its_refund(built, treasurer):
    treasurer.sends("add_payment", "Ship", amount=5)
    edit, remove = (correcting(built, "payment", each) for each in ("edit_line", "remove_line"))
    assert "is saved" in text(submit(treasurer.browser, edit, amount=20))
    assert "leaves Ship £180.00 in credit" in text(submit(treasurer.browser, edit, amount=200))
    answered(treasurer.browser, treasurer.sends("add_refund", "Ship", amount=8), "Yes")
    assert "£3.00 of it has since been refunded" in text(submit(treasurer.browser, edit, amount=5))
    asked = submit(treasurer.browser, remove)
    assert "£8.00 of it has since been refunded" in text(asked)
    assert "is removed" in text(confirmed(treasurer.browser, asked))


def test_an_overpayment_and_a_repeated_line_are_asked_about(built, treasurer):
    asked = treasurer.sends("add_payment", "Ship", amount=200)
    assert "£180.00 more than Ship had to pay" in text(asked)
    assert "£180.00 in credit" in text(confirmed(treasurer.browser, asked))
    for _ in range(2):
        asked = treasurer.sends("add_cost", description="Cards", amount=5)
    assert "already in the accounts" in text(asked)
    assert LedgerLine.objects.filter(kind="cost").count() == 1


@pytest.mark.parametrize(
    ("name", "field", "typed"),
    [
        *(("add_cost", "amount", each) for each in ("", "0", "-5", "1.234", "ten", "NaN", "1e9")),
        *(("add_income", "date", each) for each in ("", "31/02/2026", "2999-01-01")),
        *(("add_income", "description", each) for each in (" ", "x" * 201)),
        ("add_refund", "amount", "0.01"),
        ("add_write_off", "amount", "20.01"),
    ],
)
def test_bad_input_gets_a_message_beside_its_field(built, name, field, typed):
    treasurer, given = Treasurer(built), {"description": "Raffle", "amount": "5", field: typed}
    treasurer.sends("fees", entry_fee=20)
    refused = treasurer.sends(name, "Ship", **given)
    assert [each["name"] for each in page(refused).select("[aria-invalid=true]")] == [field]
    assert all(filled(refused)[each] == given[each] for each in given if each != field)
    assert not LedgerLine.objects.exists()


def test_a_line_can_be_corrected_but_not_by_another_league(built, treasurer):
    treasurer.sends("add_income", description="Rafle", amount=8)
    line, other = LedgerLine.objects.get(), build_league(name="Fowey")
    assert "Raffle £80.00" in text(
        submit(treasurer.browser, built.url("edit_line", line.id), description="Raffle", amount=80)
    )
    for name in ("edit_line", "remove_line"):
        assert other.organisers_browser().get(other.url(name, line.id)).status_code == 404


def test_an_erased_players_name_leaves_the_accounts_and_their_money_stays(built, treasurer):
    zena = sign_late(built, "Zena Hocking")
    treasurer.sends("add_payment", "Ship", description="Handed in by Zena Hocking")
    erase_player(zena, by=None)
    shown = treasurer.sees("ledger")
    assert "Hocking" not in shown
    assert "Balance £21.00" in shown
