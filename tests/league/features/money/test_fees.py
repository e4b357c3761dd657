"""Who owes which fee."""

import datetime as dt
from dataclasses import replace

import pytest

from league.features.results.actions import rule_on
from league.features.results.entries import Newcomer
from league.features.seasons.actions.squads import add_players, release_player, transfer_player, undo_transfer
from league.models import Match, Player, Signing
from tests.builders import answered, build_league, page, submit, submit_confirming, text
from tests.league.features.money.treasurer import Treasurer, sign_late
from tests.league.features.tournaments.players_cups.conftest import PlayersCup


def test_signing_and_transfer_fees_go_when_the_signing_is_undone(built, treasurer):
    zena, ann = sign_late(built, "Zena Hocking"), Player.objects.get(name="Ann Shipley")
    transfer_player(ann, built.team("Crown"), built.league.today(), by=None)
    assert "Signing-on fee: Zena Hocking £1.00" in treasurer.sees("debts", "Ship")
    assert "Crown £22.00 Lugger £20.00 Ship £21.00" in treasurer.sees("debts")
    release_player(zena, by=None)
    undo_transfer(ann, by=None)
    assert "To pay £80.00" in treasurer.sees("debts")


@pytest.mark.parametrize("night", ["first", "last"])
def test_a_name_typed_on_a_card_owes_for_signing_on_until_the_card_is_corrected(built, treasurer, night):
    matches = Match.objects.order_by("date", "id")
    match = matches.first() if night == "first" else matches.last()
    home, away = (side.entrant.name for side in match.sides.order_by("position"))
    for team in {home, away} - {"Ship", "Crown"}:
        built.squad(team)
    Signing.objects.update(signed_on=None)
    card = built.full_card(home, away, [0] * 9)
    (_, partner), visitors = card.games[0].players
    games = (card.games[0]._replace(players=((-1, partner), visitors)), *card.games[1:])
    typed = Newcomer(side=0, name="Zena Hocking", stand_in=-1)
    rule_on(built.league, match.id, replace(card, games=games, newcomers=(typed,)), by=None)
    assert f"Zena Hocking £1.00 {built.league.region.day(match.date)}" in treasurer.sees("debts", home)
    rule_on(built.league, match.id, built.full_card(home, away, [0] * 9), by=None)
    assert "£20.00 to pay" in treasurer.sees("debts", home)


def test_a_fee_that_was_paid_before_its_signing_was_undone_is_a_credit(built, treasurer):
    zena = sign_late(built, "Zena Hocking")
    treasurer.sends("add_payment", "Ship")
    release_player(zena, by=None)
    assert "In credit Ship £1.00" in treasurer.sees("debts")
    assert "Nothing to pay" in text(treasurer.sends("add_refund", "Ship"))
    assert "Balance £20.00" in treasurer.sees("money")


def test_nobody_pays_to_sign_on_before_the_first_match_or_in_a_first_squad(db):
    for weeks_ago, first in ((-1, "ABCDEF"), (3, "AB")):
        built = build_league(name=f"League {first}", weeks_ago=weeks_ago)
        treasurer = Treasurer(built)
        treasurer.sends("fees", signing_fee=1)
        add_players(built.team("Ship"), [f"{letter * 5} Rowe" for letter in first], by=None)
        sign_late(built, "Zena Hocking")
        assert "Nobody owes anything" in treasurer.sees("debts")


def test_a_new_signing_fee_can_leave_earlier_signings_alone(built, treasurer):
    sign_late(built, "Zena Hocking")
    Signing.objects.exclude(signed_on=None).update(signed_on=built.league.today() - dt.timedelta(days=1))
    answered(treasurer.browser, treasurer.sends("fees", signing_fee=5), "£1.00 each")
    sign_late(built, "Yan Tonkin")
    assert "£26.00 to pay" in treasurer.sees("debts", "Ship")


def test_one_teams_fee_can_be_waived(built, treasurer):
    link = page(treasurer.browser.get(treasurer.address("debts", "Ship"))).find("b", string="Entry fee").parent
    assert "Nothing to pay" in text(submit(treasurer.browser, link["href"], amount=0))
    assert "Still owed £60.00" in treasurer.sees("money")


def test_a_team_that_leaves_can_still_pay_what_it_owed(built, treasurer):
    treasurer.starts_next_season("Next")
    submit_confirming(treasurer.browser, built.url("remove_team", built.team("Lugger").id))
    assert "Lugger £20.00 Ship £40.00" in treasurer.sees("debts")
    assert "Nothing to pay" in text(treasurer.sends("add_payment", "Lugger"))


def test_a_pair_from_two_teams_owes_through_the_first_players_team(built, treasurer):
    cup = PlayersCup(built)
    pairs = [("Ann Ship", "Ann Crown"), ("Bob Crown", "Col Crown")]
    cup.pick("pairs", **cup.picks(*pairs), across_teams="on")
    treasurer.sends("fees", account=f"tournament={cup.tournament.id}", entry_fee=3)
    assert "• Entry fee (Pairs Shield, Ann Shipley & Ann Crownley), £3.00" in treasurer.reminder("Ship")
    treasurer.sends("add_payment", "Ship")
    assert "In all £63.00 £23.00" in treasurer.sees("money")
