"""Naming trophies, and what wins each."""

import datetime as dt

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from league.features.season_end.closing import reopen_season
from league.features.seasons.actions.divisions import save_division
from league.features.tournaments.actions import edit_tournament
from league.models.trophies import Trophy
from league.pure.regions import REGIONS
from tests.builders import answered, build_league, confirmed, filled, page, submit, text
from tests.cups import team_cup
from tests.league.features.honours.cabinets import (
    add_trophy,
    close,
    name_winner,
    next_season,
    play_games,
    public_page,
    public_roll,
    ref_of,
    type_roll,
    winners,
)


def test_a_new_league_has_the_usual_trophies_with_nothing_set_up(built):
    shown = page(Client().get(f"/{built.league.slug}/trophies/"))
    assert [each.text for each in shown.select(".shelf h3")] == ["Champions", "Runners-up", "Best average", "Best pair"]
    assert not Trophy.objects.exists()


def test_a_named_trophy_takes_the_usual_ones_place_and_is_held_once_the_season_closes(built):
    usual = built.url("trophy", ref_of(built, "Division One: Champions"))
    add_trophy(built, "The <b>Harbour</b> Shield", "Division One: Champions", sponsor="Polmear Ales")
    built.play("Ship", 6, 3, "Crown")
    assert "Sponsored by Polmear Ales" in (shown := text(Client().get(usual)))
    assert "Still to be won" in shown
    assert "as it stands Ship" in shown
    close(built)
    assert f"Ship Holders, {built.league.season}" in text(Client().get(usual))
    assert winners(built)[0] == ("The <b>Harbour</b> Shield · Division One: Champions", "Ship")
    assert len(winners(built)) == 2

    reopen_season(built.league, by=None)
    built.play("Ship", 3, 6, "Crown")
    close(built)
    assert public_roll(built, "The <b>Harbour</b> Shield") == [(built.league.season.name, "Crown")]


def test_teams_that_nothing_separates_are_joint_champions_and_leave_no_runner_up(built):
    built.play("Ship", 6, 3, "Crown")
    built.play("Anchor", 6, 3, "Lugger")
    close(built)
    assert winners(built) == [("Division One: Joint champions", "Anchor"), ("Division One: Joint champions", "Ship")]
    assert "Joint holders" in public_page(built, "Division One: Champions")


def test_a_us_league_has_co_champions_in_a_season_that_is_open_or_stored(db):
    built = build_league(region="us")
    add_trophy(built, "Good Sport", "The committee’s choice")
    name_winner(built, "Good Sport", "Zed Rowe\nYan Hext")
    built.play("Ship", 6, 3, "Crown")
    built.play("Anchor", 6, 3, "Lugger")
    as_it_stands = winners(built)
    close(built)
    assert winners(built) == as_it_stands
    assert {heading for heading, _ in as_it_stands} == {"Division One: Co-champions", "Good Sport · Co-winners"}
    shown = public_page(built, "Division One: Champions")
    assert "Co-holders" in shown
    assert "Co-winners" in shown
    for name in ("trophies", "honours"):
        assert "joint" not in text(Client().get(built.url(name))).lower()
    assert "For co-winners" in text(built.organisers_browser().get(built.url("edit_roll", ref_of(built, "Good Sport"))))


@pytest.mark.parametrize(
    ("title", "american"),
    [
        ("Joint runners-up", "Runners-up (tie)"),
        ("Joint Pub Cup winners", "Pub Cup winners (tie)"),
        ("Joint 3rd of 20", "3rd of 20 (tie)"),
        ("Joint champion", "Co-champion"),
        ("Holders", "Holders"),
    ],
)
def test_a_shared_title_is_worded_for_the_region_and_keeps_any_name_in_it(title, american):
    assert (REGIONS["uk"].words.shared(title), REGIONS["us"].words.shared(title)) == (title, american)


def test_averages_pairs_and_whitewashes_go_by_the_games(built):
    add_trophy(built, "Brush", "Most whitewashes")
    add_trophy(built, "Bucket", "Most whitewashes by a team")
    add_trophy(built, "Spoon", "Division One: Wooden spoon")
    # Ship's first pair win all three of their games, and Crown's second pair win the only whitewash.
    by_pairs = {(0, 0): (21, 5), (0, 1): (21, 5), (0, 2): (21, 5), (1, 1): (0, 21)}
    play_games(built, "Ship", "Crown", lambda home, away: by_pairs.get((home, away), (9, 21)))
    assert sorted(winners(built)) == [
        ("Best pair", "Ann Shipley & Bob Shipley"),
        ("Brush · Joint most whitewashes", "Col Crownley"),
        ("Brush · Joint most whitewashes", "Dot Crownley"),
        ("Bucket · Most whitewashes by a team", "Crown"),
        ("Division One: Champions", "Crown"),
        ("Division One: Runners-up", "Ship"),
        ("Joint best average", "Ann Shipley"),
        ("Joint best average", "Bob Shipley"),
        ("Spoon · Division One: Wooden spoon", "Ship"),
    ]
    assert "Ann S. & Bob S." in public_page(built, "Best pair")


def test_a_cup_and_its_plate_are_held_as_soon_as_they_are_won_and_follow_the_cups_new_name(built):
    cup = team_cup(built, [built.league.today() - dt.timedelta(days) for days in (9, 2)], plate=True)
    add_trophy(built, "The Salver", "Charity Cup: Plate winners")
    for number in range(1, len(cup.rows()) + 1):
        cup.enter(number, 6, 3)
    edit_tournament(built.league, cup.tournament.id, name="Lifeboat Cup 2027", date=cup.tournament.date, by=None)
    assert winners(built) == [
        ("Lifeboat Cup: Champions", "Anchor"),
        ("Lifeboat Cup: Runners-up", "Crown"),
        ("The Salver · Lifeboat Cup: Plate winners", "Ship"),
    ]
    assert "Ship Holders" in public_page(built, "The Salver")


def test_a_trophy_outlasts_its_season_and_its_divisions_name(built):
    add_trophy(built, "Shield", "Division One: Champions")
    built.play("Ship", 6, 3, "Crown")
    first = built.league.season.name
    close(built)
    next_season(built, "Next")
    save_division(built.league, built.division, name="Premier", order=1, by=None)
    assert "Premier: Champions" in public_page(built, "Shield")
    assert public_roll(built, "Shield") == [(first, "Ship")]
    assert "Shield · Division One: Champions Ship" in text(Client().get(built.url("honours")))


def test_a_trophy_that_is_added_later_asks_when_it_was_first_won(built):
    built.play("Ship", 6, 3, "Crown")
    first = built.league.season.name
    close(built)
    next_season(built, "Next")
    answered(built.organisers_browser(), add_trophy(built, "Spoon", "Division One: Wooden spoon"), f"From {first}")
    assert public_roll(built, "Spoon") == [(first, "Crown")]


def test_the_committees_choice_is_secret_until_after_the_night(built):
    built.squad("Ship")
    add_trophy(built, "Good Sport", "The committee’s choice")
    name_winner(built, "Good Sport", "ann shipley", secret_until=built.league.today().isoformat())
    assert winners(built) == [("Good Sport", "Ann Shipley")]
    built.play("Ship", 6, 3, "Crown")
    close(built)
    for address in (built.url("trophies"), built.url("honours"), built.url("trophy", ref_of(built, "Good Sport"))):
        assert b"Ann S" not in Client().get(address).content
    name_winner(built, "Good Sport", "Ann Shipley\nBob Shipley", secret_until="")
    assert "Ann S. Bob S. Joint holders" in public_page(built, "Good Sport")


def test_a_named_winner_overrules_the_results_until_the_name_is_cleared(built):
    built.play("Ship", 6, 3, "Crown")
    name_winner(built, "Division One: Champions", "lugger")
    assert winners(built)[0] == ("Division One: Champions", "Lugger")
    name_winner(built, "Division One: Champions", "")
    assert winners(built)[0] == ("Division One: Champions", "Ship")


@pytest.mark.parametrize(
    ("name", "won_by", "field", "said"),
    [
        ("", "Best pair", "name", "Give it a name."),
        ("shield", "Best pair", "name", "Another trophy has that name."),
        ("Cup", "Division One: Champions", "way", "Shield is won that way already."),
        ("Cup", "Choose…", "way", "Choose what wins it."),
    ],
)
def test_a_slip_is_shown_beside_its_field_and_nothing_typed_is_lost(built, name, won_by, field, said):
    add_trophy(built, "Shield", "Division One: Champions")
    refused = add_trophy(built, name, won_by, sponsor="Polmear Ales")
    assert said in page(refused).select_one(f"#id_{field}_error").text
    assert filled(refused)["sponsor"] == "Polmear Ales"
    assert Trophy.objects.count() == 1


def test_removing_a_trophy_lists_its_winners_and_asks_and_a_usual_one_stays_away(built):
    type_roll(built, "Division One: Runners-up", "1998 Wink")
    browser = built.organisers_browser()
    asked = submit(browser, built.url("remove_trophy", ref_of(built, "Division One: Runners-up")))
    assert "1998: Wink" in text(asked)
    assert public_roll(built, "Division One: Runners-up") == [("1998", "Wink")]
    confirmed(browser, asked)
    built.play("Ship", 6, 3, "Crown")
    close(built)
    assert winners(built) == [("Division One: Champions", "Ship")]

    add_trophy(built, "Back Again", "Division One: Runners-up")
    assert public_roll(built, "Back Again") == [(built.league.season.name, "Crown")]


def test_more_trophies_and_winners_take_no_more_queries(built):
    def queries():
        with CaptureQueriesContext(connection) as made:
            Client().get(built.url("trophies"))
        return len(made)

    type_roll(built, "Division One: Champions", "1998 Ship")
    Client().get(built.url("home"))
    few = queries()
    add_trophy(built, "Good Sport", "The committee’s choice")
    type_roll(built, "Good Sport", "\n".join(f"{year} Ann Rowe" for year in range(1980, 2020)))
    assert 0 < queries() <= few
