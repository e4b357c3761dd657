"""Trophies for what is played beside the league's matches."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tests.builders import submit, submit_confirming, text
from tests.cups import knockout
from tests.league.features.honours.cabinets import add_trophy, close, next_season, public_roll, type_roll, winners
from tests.league.features.side_competitions.nights import add, game, send
from tests.league.features.tournaments.players_cups.conftest import PlayersCup


def test_side_competitions_honour_teams_pairs_and_joint_players(built):
    singles, pairs = add(built, "Singles", "players 1", games_a_night=2), add(built, "Pairs", "pairs 2")
    leg, ship, crown = add(built, "Legs", has_score=1), built.squad("Ship"), built.squad("Crown")
    add_trophy(built, "The Salver", "Division One: Pairs runners-up")
    send(
        built, "Ship", "Crown",
        game(singles, ship[:1], crown[:1], winner=0),
        game(singles, ship[1:2], crown[1:2], winner=1, number=2),
        game(pairs, ship[:2], crown[:2], winner=0),
        game(leg, score=(1, 4)),
    )  # fmt: skip
    close(built)
    assert sorted(winners(built)) == [
        ("Division One: Champions", "Ship"),
        ("Division One: Joint Singles winners", "Ann Shipley"),
        ("Division One: Joint Singles winners", "Bob Crownley"),
        ("Division One: Legs winners", "Crown"),
        ("Division One: Pairs winners", "Ann Shipley & Bob Shipley"),
        ("Division One: Runners-up", "Crown"),
        ("The Salver · Division One: Pairs runners-up", "Ann Crownley & Bob Crownley"),
    ]


def test_a_trophy_follows_its_side_competitions_new_name(built):
    leg = add(built, "Beer leg")
    add_trophy(built, "The Tankard", "Division One: Beer leg winners")
    type_roll(built, "The Tankard", "1998 Wink")
    send(built, "Ship", "Crown", extra_winner=1)
    submit(built.organisers_browser(), built.url("edit_side_competition", leg.pk), name="Gallon")
    close(built)
    assert public_roll(built, "The Tankard") == [(built.league.season.name, "Crown"), ("1998", "Wink")]
    assert winners(built)[2:] == [("The Tankard · Division One: Gallon winners", "Crown")]


def test_past_honours_outlast_the_side_competition_that_gave_them(built):
    add(built, "Beer leg")
    send(built, "Ship", "Crown", extra_winner=1)
    close(built)
    next_season(built, "Next")
    [carried] = built.league.season.competitions.filter(name="Beer leg")
    submit_confirming(built.organisers_browser(), built.url("remove_side_competition", carried.id))
    assert not built.league.season.competitions.filter(name="Beer leg")
    assert "Division One: Beer leg winners Crown" in text(Client().get(built.url("honours")))


@pytest.mark.parametrize(
    ("who", "champions", "in_public", "runners_up"),
    [
        ("pairs", "Ann Crownley & Bob Crownley", "Ann C. & Bob C.", "Ann Shipley & Bob Shipley"),
        ("singles", "Ann Crownley", "Ann C.", "Ann Shipley"),
    ],
)
def test_a_players_cup_can_be_named_before_its_draw_and_is_held_by_its_players(
    built, who, champions, in_public, runners_up
):
    ship, crown = built.squad("Ship"), built.squad("Crown")
    cup = PlayersCup(built, "Harbour Cup")
    add_trophy(built, "The Rose Bowl", "Harbour Cup: Champions")
    pairs = cup.picks(("Ann Ship", "Bob Ship"), ("Ann Crown", "Bob Crown"))
    cup.pick(who, draw="seeded", **pairs if who == "pairs" else {"players": [ship[0], crown[0]]})
    cup.date_rounds(date1=cup.day(0))
    cup.enter(1, *((2, 0) if "C." in cup.match(1).home.name else (0, 2)))
    first, second = ("Champions", "Runners-up") if who == "pairs" else ("Champion", "Runner-up")
    won = [(f"The Rose Bowl · Harbour Cup: {first}", champions), (f"Harbour Cup: {second}", runners_up)]
    assert winners(built) == won
    assert public_roll(built, "The Rose Bowl") == [(built.league.season.name, in_public)]
    close(built)
    assert winners(built) == won


def test_tournaments_that_are_read_together_keep_their_own_winners_and_share_their_queries(built):
    def end_of_season():
        browser = built.organisers_browser()
        with CaptureQueriesContext(connection) as made:
            shown = text(browser.get(built.url("season_end")))
        return shown, sum('FROM "league_match"' in each["sql"] or "league_seed" in each["sql"] for each in made)

    def cup(name, *score):
        made = knockout(built, 2, name=name)
        if score:
            made.enter(1, *score)

    cup("Harbour Cup", 2, 0)
    _, few = end_of_season()
    cup("Quay Cup", 0, 2)
    cup("Slip Cup")
    shown, many = end_of_season()
    assert winners(built) == [
        ("Harbour Cup: Champion", "A"),
        ("Harbour Cup: Runner-up", "B"),
        ("Quay Cup: Champion", "B"),
        ("Quay Cup: Runner-up", "A"),
    ]
    assert (shown.count("has no winner yet"), shown.count("Slip Cup has no winner yet")) == (1, 1)
    assert 0 < many == few
