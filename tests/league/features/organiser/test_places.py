"""Titles and promotion go to those who earned them."""

import pytest
from django.test import Client

from league.features.results.actions import rule_on
from league.features.results.entries import Entry
from league.features.results.withdrawals import withdraw
from league.features.seasons.actions.divisions import set_promotion
from league.features.seasons.queries import teams_by_division
from league.features.seasons.team_list import TeamLine
from league.models import Entrant, League, MatchState
from tests.builders import build_league, confirmed, filled, page, submit, submit_confirming, text
from tests.cups import knockout

pytestmark = pytest.mark.django_db


@pytest.fixture
def built():
    """A and B are in One, and C, D and E in Two. One goes up and one down."""
    built = build_league([TeamLine(name, name, "One" if name in "AB" else "Two") for name in "ABCDE"])
    one, two = built.league.season.competitions.all()
    set_promotion(built.league, {one.id: (0, 1), two.id: (1, 0)}, by=None)
    built.play("A", 6, 3, "B")
    return built


def next_divisions(built):
    season = League.objects.get(id=built.league.id).season
    return {division.name: [team.name for team in teams] for division, teams in teams_by_division(season).items()}


def test_a_team_that_withdrew_is_neither_champion_nor_promoted(built):
    for home, away in ("CD", "DC", "CE", "EC"):
        built.play(home, *((9, 0) if home == "C" else (0, 9)), away)
    built.play("D", 5, 4, "E")
    withdraw(built.league, built.entrant("C"), "award", by=None)
    organiser = built.organisers_browser()
    submit_confirming(organiser, built.url("season_end"))
    honours = text(Client().get(built.url("honours")))
    assert "Two: Champions D" in honours
    assert "Two: Runners-up E" in honours
    submit(organiser, built.url("next_season"), name="Next")
    assert next_divisions(built) == {"One": ["A", "D"], "Two": ["B", "E"]}


@pytest.fixture
def level(built):
    """C and D share the one promotion place."""
    built.play("C", 6, 3, "E")
    built.play("D", 6, 3, "E")
    return built


def test_a_dead_heat_for_promotion_is_put_to_the_organiser(level):
    organiser, url = level.organisers_browser(), level.url("next_season")
    asked = submit(organiser, level.url("season_end"))
    assert "C and D are level for promotion from Two" in text(asked)
    confirmed(organiser, asked)

    assert "Choose its division" in text(submit(organiser, url, name="Next"))
    one, two = level.league.season.competitions.all()
    chosen = {f"division{level.team('C').id}": two.id, f"division{level.team('D').id}": one.id}
    submit(organiser, url, name="Next", **chosen)
    assert next_divisions(level) == {"One": ["A", "D"], "Two": ["B", "C", "E"]}


def test_numbering_only_the_winner_settles_a_dead_heat(level):
    two = level.entrant("D").competition
    said = submit(level.organisers_browser(), level.url("settle_dead_heat", two.id), **{str(level.entrant("D").id): 1})
    rows = page(said).select(f"#table-{two.id} tbody tr")
    assert [(row.select_one(".name a").get_text(), row["class"]) for row in rows[:2]] == [("D", ["up"]), ("C", [])]


def test_numbering_only_the_loser_does_not_put_it_first(level):
    d = level.entrant("D")
    said = submit(level.organisers_browser(), level.url("settle_dead_heat", d.competition_id), **{str(d.id): 2})
    assert "Give 1 to the highest" in text(said)
    assert level.entrant("D").committee_rank is None


def test_an_old_number_does_not_settle_a_new_dead_heat_that_was_left_alone(level):
    organiser, c = level.organisers_browser(), level.entrant("C")
    Entrant.objects.filter(id=c.id).update(committee_rank=1)
    submit(organiser, level.url("settle_dead_heat", c.competition_id))
    assert "C and D are level for promotion" in text(submit(organiser, level.url("season_end")))


def test_a_tavern_forfeit_changes_only_won_and_lost():
    built = build_league(rules="tavern")
    rule_on(built.league, built.match("Ship", "Crown").id, Entry(outcome=MatchState.WALKOVER, absent=1), by=None)
    built.play("Anchor", 400, 390, "Lugger")
    lines = [(line.name, line.won, line.lost, line.scored, line.conceded) for line in built.standings().lines]
    assert lines == [
        ("Anchor", 1, 0, 400, 390),
        ("Ship", 1, 0, 0, 0),
        ("Lugger", 0, 1, 390, 400),
        ("Crown", 0, 1, 0, 0),
    ]


def test_an_old_page_does_not_close_the_next_season(built):
    organiser, url = built.organisers_browser(), built.url("season_end")
    left_open = filled(organiser.get(url))
    submit_confirming(organiser, url)
    submit(organiser, built.url("next_season"), name="Next")
    assert "for an earlier season" in text(organiser.post(url, left_open, follow=True))
    assert built.league.seasons.get(name="Next").closed_on is None


def test_starting_next_season_can_be_taken_back_until_it_has_a_result(level):
    organiser, last, a = level.organisers_browser(), level.league.season, level.team("A")
    level.play("C", 6, 3, "D")
    submit_confirming(organiser, level.url("season_end"))
    submit(
        organiser, level.url("next_season"), name="Next", renaming="", **{f"name{a.id}": "Z"} | names_of(level, "BCDE")
    )
    assert level.team("Z") == a
    link = page(organiser.get(level.url("manage_seasons"))).find("a", string="Take back starting Next")
    assert "Next is taken back" in text(submit(organiser, link["href"]))
    assert (level.league.seasons.get(), level.team("A"), level.team("A").pub) == (last, a, a.pub)
    assert "cannot be taken back" in text(submit(organiser, level.url("take_back_season", last.id)))


@pytest.fixture
def begun(built):
    """The next season has been started."""
    built.play("C", 6, 3, "D")
    submit_confirming(built.organisers_browser(), built.url("season_end"))
    submit(built.organisers_browser(), built.url("next_season"), name="Next")
    built.league = League.objects.get(id=built.league.id)
    return built


def test_a_season_whose_only_scores_are_a_tournaments_cannot_be_taken_back(begun):
    knockout(begun, 4).enter(1, 2, 1)
    said = submit(begun.organisers_browser(), begun.url("take_back_season", begun.league.season.id))
    assert "cannot be taken back" in text(said)
    assert begun.league.seasons.latest().tournaments.count() == 1


def test_taking_back_a_season_names_its_tournaments_and_money_even_if_they_are_newer_than_the_page(begun):
    organiser, url = begun.organisers_browser(), begun.url("take_back_season", begun.league.season.id)
    left_open = filled(organiser.get(url))
    knockout(begun, 4)
    submit(organiser, begun.url("fees"), entry_fee="20")
    submit(organiser, begun.url("paid"), paid=[f"team-{begun.team(name).id}" for name in "AB"])
    said = text(organiser.post(url, left_open, follow=True))
    assert "That includes Charity Cup and the record of £40.00 paid." in said
    assert begun.league.seasons.latest().name == "Next"


def names_of(built, teams):
    return {f"name{built.team(name).id}": name for name in teams}


def test_every_short_heading_of_a_table_has_a_key(built):
    assert "Ag : against" in text(Client().get(built.url("standings")))


def test_one_long_name_hides_no_column():
    def headings(name):
        built = build_league(["Ship", name], name=name)
        return [cell["class"] for cell in page(Client().get(built.url("standings"))).select("thead th")]

    assert headings("Carpenters Arms Reds") == headings("Crown")


def test_the_extra_game_keeps_its_capitals_in_the_honours(built):
    won_by = built.extra_game("Ben Toy")
    rule_on(built.league, built.match("B", "A").id, Entry(score=(5, 4), side_games=won_by(0)), by=None)
    submit_confirming(built.organisers_browser(), built.url("season_end"))
    assert "Ben Toy winners B" in text(Client().get(built.url("honours")))


def test_going_back_from_starting_a_season_does_not_close_it_unasked(begun):
    assert "nothing has been played in it" in text(submit(begun.organisers_browser(), begun.url("season_end")))
    assert not begun.league.seasons.latest().closed_on
