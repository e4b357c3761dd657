"""Picking a cup's singles and pairs from the squads, and dating its rounds."""

import datetime as dt
from itertools import product

from django.test import Client

from league.features.fixtures.actions.moves import move_match
from league.features.players.actions import erase_player, merge_players
from league.features.seasons.actions.squads import add_players
from league.models import Match
from tests.builders import build_league, confirmed, page, submit, submit_confirming, text
from tests.cups import event


def whens(cup):
    return [(row.date, row.arrange_by, row.pub) for row in sorted(cup.rows(), key=lambda row: row.number)]


def test_ties_are_at_the_home_pairs_pub_by_a_last_day_and_the_final_has_its_night(cup):
    assert cup.match(1).title == "Ann S. & Bob S. v Ann L. & Bob L."
    assert whens(cup) == [
        (None, cup.day(20), "The Ship"),
        (None, cup.day(20), "The Crown"),
        (cup.day(30), None, "The Anchor"),
    ]
    assert "no date yet" not in text(cup.organiser.get(cup.url("manage_tournament")))
    assert cup.match(1).rules.hand == cup.built.division.rules.hand


def test_singles_play_two_handed_to_the_leagues_target_and_this_week_asks_for_each_draw(undrawn):
    ticked = [undrawn.player(" ".join(name)) for name in product(("Ann", "Bob"), ("Ship", "Crown", "Anchor", "Lugger"))]
    assert "Dates of the rounds" in text(undrawn.pick("singles", players=ticked))
    undrawn.date_rounds(date1=undrawn.day(9), how1="on", date2=undrawn.day(30))
    this_week = undrawn.built.url("this_week")
    assert "waiting for its next round" not in text(undrawn.organiser.get(this_week))
    tie = undrawn.match(1)
    assert (tie.rules.hand.players, tie.rules.hand.target, tie.date) == (2, 21, undrawn.day(9))
    assert tie.pub[4] == tie.home.name[-2]
    for number in (1, 2, 3, 4):
        undrawn.enter(number, 2, 1)
    assert "waiting for its next round" in text(undrawn.organiser.get(this_week))
    submit(undrawn.organiser, undrawn.url("manage_tournament"))
    semi = undrawn.match(5)
    assert (semi.pub[4], semi.arrange_by) == (semi.home.name[-2], undrawn.day(30))


def test_each_slip_in_the_pairs_is_marked_and_nothing_is_lost(undrawn):
    picks = undrawn.picks(("Ann Ship", "Ann Crown"), ("Bob Ship",), ("Col Ship", "Ann Ship"))
    refused = undrawn.pick("pairs", **picks)
    assert [each.text for each in page(refused).select(".errorlist li")] == [
        "These two are in different teams. If that is allowed, say so below.",
        "Choose their partner.",
        "That player is in pair 1 already.",
    ]
    longer = page(undrawn.pick("pairs", more_pairs="", **picks))
    assert (len(longer.select(".pair-picks")), longer.select(".errorlist")) == (16, [])
    for shown in (page(refused), longer):
        assert [int(each["value"]) for each in shown.select(".pair-picks optgroup [selected]")] == list(picks.values())
    assert not undrawn.tournament.competitions.exists()


def test_a_pair_from_two_teams_is_at_home_at_its_first_players_pub_even_after_a_merge(undrawn):
    picks = undrawn.picks(("Ann Crown", "Ann Ship"), ("Bob Ship", "Col Ship"))
    undrawn.pick("pairs", draw="seeded", across_teams="on", **picks)
    assert undrawn.match(1).pub == "The Crown"
    phone, league = undrawn.phone("Ann Crown"), undrawn.built.league
    (kept,) = add_players(undrawn.built.team("Crown"), ["Zena Quick"], by=None)
    merge_players(league, kept.id, undrawn.player("Ann Crown"), by=None)
    erase_player(league.players.get(name="Col Shipley"), by=None)
    title = "Zena Q. & Ann S. v Bob S. & Anonymous"
    assert title in text(phone.get(undrawn.built.url("own_ties")))
    assert "Bob S. & Anonymous" in text(Client().get(undrawn.built.url("player", kept.id)))


def test_dates_out_of_order_or_gone_are_refused(cup):
    before = whens(cup)
    assert "That is before the round above" in text(cup.date_rounds(date1=cup.day(31)))
    assert "That day has gone" in text(cup.date_rounds(date1=cup.day(-1)))
    assert whens(cup) == before


def test_a_new_last_day_keeps_the_agreed_dates_that_meet_it_and_asks_about_the_rest(cup):
    for number, day in ((1, 3), (2, 15)):
        tie = Match.objects.get(id=cup.match(number).id)
        move_match(cup.built.league, tie.id, date=cup.day(day), time=tie.time, pub=tie.pub, by=None)
    asked = cup.date_rounds(date1=cup.day(10))
    assert "The dates agreed for 1 match no longer fit" in text(asked)
    confirmed(cup.organiser, asked)
    assert whens(cup)[:2] == [(cup.day(3), cup.day(10), "The Ship"), (None, cup.day(10), "The Crown")]


def test_a_draw_that_is_typed_again_keeps_the_last_day_and_the_finals_night(cup):
    submit_confirming(cup.organiser, cup.url("type_draw"), text="Round 1\n3 v 1\n4 v 2")
    assert whens(cup) == [
        (None, cup.day(20), "The Lugger"),
        (None, cup.day(20), "The Ship"),
        (cup.day(30), None, "The Anchor"),
    ]


def test_drawing_again_says_that_the_links_will_stop(cup):
    assert "The players’ links stop working" in text(submit(cup.organiser, cup.url("set_up_knockout")))


def test_a_league_with_no_squads_is_not_offered_it(db):
    built = build_league(weeks_ago=None)
    assert "over weeks" not in text(built.organisers_browser().get(event(built, "knockout").url("set_up_knockout")))


def test_removing_a_cup_with_results_says_what_would_go_and_asks_again_if_more_arrive(cup):
    built, ship, link = cup.built, cup.phone("Ann Ship"), cup.link("Ann Ship")
    league_matches = set(Match.objects.filter(round__competition=built.division))
    submit(ship, cup.tie_url("card", 1), home=2, away=1)
    asked = submit(cup.organiser, cup.url("remove_tournament"))
    assert "1 result will be deleted" in text(asked)
    cup.enter(2, 2, 0)
    asked = confirmed(cup.organiser, asked)
    assert "2 results will be deleted" in text(asked)
    assert "Pairs Shield is removed" in text(confirmed(cup.organiser, asked))
    assert (set(Match.objects.all()), built.league.players.filter(name__startswith="Ann").count()) == (
        league_matches,
        4,
    )
    assert "That link does not work" in text(ship.get(link))
    assert "Ann S." not in text(Client().get(built.url("results")))
    assert "Pairs Shield" in text(cup.organiser.get(built.url("history")))


def test_a_closed_seasons_cup_keeps_its_results(cup):
    for number in (1, 2, 3):
        cup.enter(number, 2, 0)
    submit_confirming(cup.organiser, cup.built.url("season_end"))
    assert "stays in its record" in text(submit(cup.organiser, cup.url("remove_tournament")))


def test_a_tie_that_is_played_by_a_last_day_has_no_night_to_be_put_back_to(cup):
    for number in (1, 3):
        move_match(
            cup.built.league, cup.match(number).id, date=cup.day(10 + 7 * number), time=dt.time(20), pub=None, by=None
        )
    offered = page(cup.organiser.get(cup.built.url("put_back"))).select("[name=matches]")
    assert [int(each["value"]) for each in offered] == [cup.match(3).id]
