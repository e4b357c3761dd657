"""The table as a reader meets it: worked out from stored cards, on the page."""

import datetime as dt
from decimal import Decimal
from itertools import permutations

import pytest
from django.test import Client

from league.features.fixtures.actions.moves import move_match
from league.features.matches.queries import matches_in
from league.features.matches.reading import match_rows
from league.features.results.actions import rule_on, send_card
from league.features.results.entries import Entry
from league.features.seasons.actions.divisions import set_promotion
from league.features.seasons.actions.leagues import set_rules
from league.features.standings.actions import adjust_points
from league.models import MatchState, Round
from scoring import preset
from tests.builders import build_league, page, submit, text
from tests.league.features.honours.cabinets import honours_of
from tests.league.features.side_competitions import nights

pytestmark = pytest.mark.django_db


def league_of_four(results="", name="Polmear", **table):
    """Teams A to D, with results written as "A8-1B B5-4C"."""
    rules = preset("cornish")
    built = build_league("ABCD", rules=rules.replace(table=rules.table.replace(**table)), name=name)
    for home, home_score, _, away_score, away in results.split():
        built.play(home, int(home_score), int(away_score), away)
    return built


def column(built, name, url=None):
    response = Client().get(url or built.url("standings"))
    return [next(cell.stripped_strings) for cell in page(response).select(f"td.{name}")]


def notes(built):
    return " ".join(each.get_text(" ") for each in page(Client().get(built.url("standings"))).select(".notes"))


THREE_LEVEL = "A8-1B B5-4C C6-3A A5-4D B9-0D C8-1D"


def test_a_ties_reason_is_folded_away_and_a_deduction_is_marked_and_in_sight():
    built = league_of_four(THREE_LEVEL, tiebreaks=["difference"])
    adjust_points(built.league, built.entrant("D"), -1, "Late card.", by=built.organiser)
    shown = page(Client().get(built.url("standings")))
    assert column(built, "name") == ["C", "A", "B", "D\N{NO-BREAK SPACE}*"]
    assert "difference" in shown.select_one("details.notes").text
    assert "Late card" in shown.select_one("ul.notes").text
    assert "difference" not in shown.select_one("ul.notes").text


def test_the_page_says_which_rule_split_level_teams():
    head_to_head = league_of_four(THREE_LEVEL, tiebreaks=["head_to_head"], head_to_head=["difference"])
    overall = league_of_four(THREE_LEVEL, name="Other", tiebreaks=["difference"])
    assert column(head_to_head, "name") == ["A", "C", "B", "D"]
    assert "head-to-head" in notes(head_to_head).lower()
    assert column(overall, "name") == ["C", "A", "B", "D"]
    assert "difference" in notes(overall)
    assert "head-to-head" not in notes(overall).lower()


def test_the_order_in_which_results_are_entered_never_matters():
    orders = list(permutations(THREE_LEVEL.split()))[::180]
    tables = [league_of_four(" ".join(order), name=f"L{n}").standings() for n, order in enumerate(orders)]
    assert len({tuple((line.name, line.points, line.form) for line in table.lines) for table in tables}) == 1


@pytest.mark.parametrize(("reapply", "order"), [(True, "CABD"), (False, "ACBD")])
def test_head_to_head_is_repeated_only_where_the_league_says(reapply, order):
    results = "A7-2B B5-4C C6-3A A8-1D B5-4D C5-4D"
    built = league_of_four(results, tiebreaks=["head_to_head", "difference"], reapply=reapply)
    assert column(built, "name") == list(order)


def test_conceding_does_not_win_a_head_to_head():
    built = league_of_four("A5-4C D5-4A B9-0C B9-0D C5-4D", tiebreaks=["head_to_head", "difference"])
    send_card(built.captain("B"), built.match("A", "B").id, Entry(outcome=MatchState.WALKOVER, absent=1))
    assert column(built, "name")[:2] == ["A", "B"]


def test_a_dead_heat_shares_the_place_until_the_organiser_settles_it():
    built = league_of_four("A5-4B B5-4C C5-4A A6-3D B6-3D C6-3D")
    organiser = built.organisers_browser()
    assert column(built, "position") == ["1=", "1=", "1=", "4"]
    assert "are level" not in text(organiser.get(built.url("this_week")))

    for home, away in ("BA", "CB", "AC", "DA", "DB", "DC"):
        rule_on(built.league, built.match(home, away).id, Entry(outcome=MatchState.VOID), by=None)
    assert "A, B and C are level" in text(organiser.get(built.url("this_week")))

    ranks = {str(built.entrant(name).id): rank for rank, name in enumerate("CAB", 1)}
    submit(organiser, built.url("settle_dead_heat", built.division.id), **ranks)
    assert column(built, "name") == ["C", "A", "B", "D"]
    assert "are level" not in text(organiser.get(built.url("this_week")))


def test_matches_still_to_be_played_are_not_draws():
    built = league_of_four("A5-4B")
    assert column(built, "played") == ["1", "1", "0", "0"]
    assert [line.drawn for line in built.standings().lines] == [0, 0, 0, 0]


def test_a_deduction_can_go_below_zero_and_is_explained_and_can_be_undone():
    built = league_of_four()
    organiser = built.organisers_browser()
    submit(organiser, built.url("adjust_points"), entrant=built.entrant("A").id, points="1", reason="Late card.")
    assert (column(built, "name")[-1], column(built, "points")[-1]) == ("A\N{NO-BREAK SPACE}*", "-1")
    assert "A: 1 point deducted" in notes(built)
    assert "Late card." in notes(built)

    submit(organiser, built.url("remove_adjustment", built.entrant("A").adjustments.get().id))
    assert column(built, "points") == ["0"] * 4


def test_points_sort_as_numbers():
    built = league_of_four()
    for name, points in {"B": "22", "C": "2", "D": "10", "A": "0.50"}.items():
        adjust_points(built.league, built.entrant(name), Decimal(points), "Carried over.", by=None)
    assert column(built, "points") == ["22", "10", "2", "0.5"]
    assert column(built, "points", built.url("standings") + "?sort=-points") == ["22", "10", "2", "0.5"]
    assert column(built, "points", built.url("standings") + "?sort=points") == ["0.5", "2", "10", "22"]
    assert column(built, "points", built.url("standings") + "?sort=nonsense") == ["22", "10", "2", "0.5"]


def test_a_walkover_earns_its_score_and_two_absent_teams_earn_nothing():
    built = league_of_four(win=0, draw=0, per_game=1)
    organiser = built.organisers_browser()
    submit(organiser, built.url("enter_result", built.match("A", "B").id, "other"), what="home_walkover")
    submit(organiser, built.url("enter_result", built.match("C", "D").id, "other"), what="both_absent")
    assert built.points() == {"A": 5, "B": 0, "C": 0, "D": 0}
    assert column(built, "lost") == ["0", "1", "1", "1"]


def test_changing_the_walkover_score_changes_walkovers_already_given():
    built = league_of_four()
    rule_on(built.league, built.match("A", "B").id, Entry(outcome=MatchState.WALKOVER, absent=1), by=None)
    rules = built.division.rules
    set_rules(built.league, rules.replace(match=rules.match.replace(walkover_for=9)), by=None)
    assert column(built, "scored")[0] == "9"


def test_a_moved_match_counts_in_the_week_in_which_it_was_played(built):
    first, last = (built.division.rounds.get(number=number) for number in (1, 6))
    on_time, moved = first.matches.all()
    move_match(built.league, moved.id, date=last.date - dt.timedelta(days=2), time=moved.time, pub=moved.pub, by=None)
    for match in (on_time, moved):
        rule_on(built.league, match.id, Entry(score=(6, 3)), by=None)
    url = built.url("division", built.division.id)
    assert sorted(column(built, "played", url + "?week=5")) == ["0", "0", "1", "1"]
    assert column(built, "played", url + "?week=6") == ["1"] * 4


def test_promotion_and_relegation_places_are_marked_in_words_too():
    built = league_of_four("A9-0B C5-4D")
    set_promotion(built.league, {built.division.id: (1, 1)}, by=None)
    places = [cell.get_text() for cell in page(Client().get(built.url("standings"))).select("td.position")]
    assert [each.split(", up")[0].split(", down")[0] for each in places] == [
        "1, promotion place",
        "2",
        "3",
        "4, relegation place",
    ]


def test_the_cross_table_has_the_home_team_down_the_side():
    built = league_of_four("A6-3B B2-7A")
    rows = page(Client().get(built.url("cross_table", built.division.id))).select("tbody tr")
    cells = {row.th.get_text()[-1]: [cell.get_text() for cell in row.select("td")] for row in rows}
    assert cells["A"] == ["", "6–3", "·", "·"]
    assert cells["B"] == ["2–7", "", "·", "·"]


@pytest.mark.parametrize("name", ["=1+1", "<b>x</b>", '"; --'])
def test_a_teams_name_stays_text_on_every_page(name):
    built = build_league([name, "Crown"])
    built.play(name, 5, 4, "Crown")
    team, match = built.team(name).id, built.match(name, "Crown").id
    pages = [("home",), ("standings",), ("results",), ("teams",), ("team", team), ("match", match)]
    pages += [
        ("cross_table", built.division.id),
        ("manage_team", team),
        ("enter_result", match, "games"),
        ("round_up",),
    ]
    for each in pages:
        response = built.organisers_browser().get(built.url(*each))
        assert name in text(response), each
        assert b"<b>x</b>" not in response.content, each


def test_an_extra_game_has_a_table_of_its_own(built):
    nights.add(built, "Beer leg")
    nights.send(built, "Ship", "Crown", {"home": 9, "away": 0}, extra_winner=1)
    link = page(Client().get(built.url("standings"))).find("a", string="Beer leg")["href"]
    assert column(built, "name", link)[0] == "Crown"
    assert built.points()["Crown"] == 0


def test_a_season_in_halves_has_a_table_and_winners_for_each(built):
    built.division.rounds.filter(number__lte=3).update(stage=Round.Stage.FIRST_HALF)
    built.division.rounds.filter(number__gt=3).update(stage=Round.Stage.SECOND_HALF)
    winners = {}
    for stage, number in ((Round.Stage.FIRST_HALF, 1), (Round.Stage.SECOND_HALF, 4)):
        match = built.division.rounds.get(number=number).matches.first()
        rule_on(built.league, match.id, Entry(score=(6, 3)), by=None)
        winners[stage] = match.sides.first().entrant.name
    for stage, winner in winners.items():
        url = built.url("division", built.division.id) + f"?half={stage}"
        assert (column(built, "name", url)[0], column(built, "points", url)) == (winner, ["2", "0", "0", "0"])
        won = [(each.heading, each.winner) for each in honours_of(built.league, built.league.season)]
        assert (f"Division One: {stage.label} winners", winner) in won


def test_where_nobody_is_at_home_a_teams_row_of_the_cross_table_holds_all_its_matches(db):
    built = build_league("AB", meetings=1, venue="Legion")
    [match] = match_rows(built.league, matches_in(built.league.season))
    built.play(match.home.name, 6, 3, match.away.name)
    rows = page(Client().get(built.url("cross_table", built.division.id))).select("tbody tr")
    assert [[link.get_text() for link in row.select("td a")] for row in rows] == [["6–3"], ["3–6"]]


def test_an_american_table_writes_a_shared_place_its_own_way(client):
    built = build_league(region="us")
    built.play("Ship", 5, 4, "Crown")
    built.play("Anchor", 5, 4, "Lugger")
    places = page(client.get(built.url("standings"))).select("td.position")
    assert [each.text for each in places] == ["T1", "T1", "T3", "T3"]
