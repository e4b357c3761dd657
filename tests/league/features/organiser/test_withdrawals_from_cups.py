"""A team that withdraws from the league, and its cup. The ties are Anchor v Ship, and Crown v Lugger."""

import datetime as dt

import pytest

from league.features.results.actions import send_card, undo_card
from league.features.results.entries import Entry
from league.models import Withdrawal
from tests.builders import confirmed, page, submit, submit_confirming, text
from tests.cups import team_cup


@pytest.fixture
def cup(built):
    return team_cup(built, [built.league.today() + dt.timedelta(days) for days in (0, 7)])


def ties(cup):
    return [(row.title, row.state, row.absent, row.date) for row in cup.rows()]


def withdraw(built, name, **choices):
    url = built.url("withdraw_team")
    submit_confirming(built.organisers_browser(), url, entrant=built.entrant(name).id, policy="void", **choices)


def put_back(built, name):
    url = built.url("reinstate_team", Withdrawal.objects.get(entrant__name=name).id)
    assert f"{name} is back in" in text(submit_confirming(built.organisers_browser(), url))


def win(built, cup, name):
    tie = next(row for row in cup.rows() if name in row.title)
    send_card(built.captain("Crown"), tie.id, Entry(score=(6, 3) if tie.home.name == name else (3, 6)))


def conceded(cup):
    return [row.sides[row.absent].name for row in cup.rows() if row.absent is not None]


def test_its_opponents_go_through_until_it_is_put_back(built, cup):
    before, browser = ties(cup), built.organisers_browser()
    asked = submit(browser, built.url("withdraw_team"), entrant=built.entrant("Ship").id, policy="void")
    assert f"It leaves {cup.tournament.name}" in text(asked)
    assert text(asked).count(cup.tournament.name) == 1  # a knockout has no table to show
    confirmed(browser, asked)
    assert (conceded(cup), cup.rows()[-1].home.name) == (["Ship"], "Anchor")
    put_back(built, "Ship")
    assert ties(cup) == before


def test_a_tie_that_it_was_waiting_for_is_conceded_to_whoever_gets_there(built, cup):
    first = cup.rows()[0]
    send_card(built.captain("Ship"), first.id, Entry(score=(3, 6)))
    withdraw(built, "Ship")
    assert conceded(cup) == []
    for winner in ("Crown", "Lugger"):  # a captain can still correct the score
        win(built, cup, winner)
        assert (conceded(cup), cup.rows()[-1].away.name) == (["Ship"], winner)
    put_back(built, "Ship")
    assert ties(cup)[-1][:3] == ("Ship v Lugger", "scheduled", None)


def test_two_opponents_withdraw_and_come_back(built, cup):
    win(built, cup, "Crown")
    before = ties(cup)
    withdraw(built, "Ship")
    withdraw(built, "Anchor")
    assert conceded(cup) == ["Ship", "Anchor"]
    put_back(built, "Anchor")
    put_back(built, "Ship")
    assert ties(cup) == before


def test_it_can_stay_in_the_cup_and_a_walkover_that_is_undone_is_not_given_again(built, cup):
    before = ties(cup)
    withdraw(built, "Ship", leaves_cups="")
    withdraw(built, "Lugger")
    assert conceded(cup) == ["Lugger"]
    undo_card(built.league, cup.rows()[1].id, cup.rows()[1].card_id, by=None)
    assert ties(cup) == before


def test_a_league_with_no_cup_is_not_asked(built):
    assert not page(built.organisers_browser().get(built.url("withdraw_team"))).select("[name=leaves_cups]")


def test_putting_it_back_leaves_a_tie_whose_winners_have_played_again(built, cup):
    withdraw(built, "Ship")
    win(built, cup, "Crown")
    cup.enter(3, 6, 3)
    before, url = ties(cup), built.url("reinstate_team", Withdrawal.objects.get().id)
    said = text(submit(built.organisers_browser(), url))
    assert "Anchor v Ship, in Charity Cup, stays a walkover, as a later match has been played." in said
    assert (ties(cup), "Ship" in built.points()) == (before, True)


def test_a_second_tab_is_told_plainly_that_the_team_has_gone(built):
    withdraw(built, "Ship")
    again = submit(built.organisers_browser(), built.url("withdraw_team"), entrant=built.entrant("Ship").id)
    assert "That choice is no longer there. It may have been dealt with already." in text(again)
