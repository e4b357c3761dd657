"""Side games into and out of spreadsheets."""

from decimal import Decimal

import pytest

from league.core.errors import Refused
from league.features.exchange.queries import offered_exports
from league.features.exchange.undo.actions import undo_import
from league.features.standings.actions import adjust_points
from league.models import Entrant, Game, League
from tests.builders import build_league
from tests.league.features.exchange.files import Visit, bring_in, every_row
from tests.league.features.side_competitions.nights import add, game, send, table

HEADINGS = "Date,Home,Away,Side competition,Home players,Away players,Score\n"


def exported(built, name):
    return built.organisers_browser().get(built.url("export_csv", name)).getvalue()


def row(built, rest):
    return f"{HEADINGS}{built.match('Ship', 'Crown').date},Ship,Crown,{rest}\n"


def set_up(built):
    return add(built, "Beer leg"), add(built, "Pairs Cup", "pairs 2", has_score=1, walkover_points=1)


def test_exported_games_make_the_same_tables_in_another_league_and_can_be_taken_back(built):
    leg, pairs = set_up(built)
    ship, crown = built.squad("Ship"), built.squad("Crown")
    send(built, "Ship", "Crown", game(pairs, ship[:2], crown[:2], score=(1, 0)), extra_winner=1)
    send(built, "Crown", "Ship", game(pairs, crown[:2], ship[1:3], score=(2, 2)))
    send(built, "Anchor", "Ship", game(pairs, (), ship[:2]), way="other", what="away_walkover")
    assert not bring_in(built.league, exported(built, "side_games")).changes

    other = build_league(name="Other")
    its_leg, its_pairs = set_up(other)
    bring_in(other.league, exported(built, "fixtures"))
    assert table(other, its_leg, "won") == table(built, leg, "won")
    assert len(bring_in(other.league, exported(built, "side_games")).changes["New side games"]) == 3
    assert table(other, its_pairs, "played", "points") == table(built, pairs, "played", "points")
    assert table(other, its_pairs, "played", "points")[0] == "1 Ann S. & Bob S. Ship 2 2"
    assert other.points() == built.points()
    undo_import(other.league, other.league.imports.latest("id").id, by=None)
    assert (table(other, its_pairs), other.league.players.count()) == ([], 0)
    with pytest.raises(Refused, match="Nothing was imported"):
        bring_in(other.league, exported(built, "side_tables"))


def test_a_column_of_extra_game_winners_adds_the_competition(built):
    bring_in(built.league, f"date,home,away,score,extra_game\n{built.match('Ship', 'Crown').date},Ship,Crown,5-4,Crown")
    [side] = League.objects.get().side_competitions.values()
    assert (side.name, table(built, side)[0]) == ("Extra game", "1 Crown")
    undo_import(built.league, built.league.imports.get().id, by=None)
    assert League.objects.get().side_competitions == {}


def test_a_row_that_the_card_would_not_take_is_refused_with_its_place(built):
    set_up(built)
    built.play("Ship", 5, 4, "Crown")
    faults = {
        "Shield,,,2-1": "There is no Shield",
        "Pairs Cup,Ann Hill,,2-1": "Pairs Cup names 2 players",
        "Pairs Cup,,,2-1": "Say who played",
        "Pairs Cup,Ann Hill & Bob Day,,0-1": "Say who played for Crown",
        "Pairs Cup,Ann Hill & Bob Day,,": "Pairs Cup needs both scores",
    }
    for rest, fault in faults.items():
        with pytest.raises(Refused, match=f"Row 2: {fault}"):
            bring_in(built.league, row(built, rest))
    assert not Game.objects.exists()


def test_a_side_game_is_replaced_only_on_request_and_outlasts_a_corrected_score(built):
    shield = add(built, "Shield", has_score=1)
    send(built, "Ship", "Crown", game(shield, score=(2, 1)))
    with pytest.raises(Refused, match="Shield in Ship v Crown differs"):
        bring_in(built.league, row(built, "Shield,,,0-3"))
    bring_in(built.league, row(built, "Shield,,,0-3"), {"replace": "yes"})
    corrected = f"date,home,away,score\n{built.match('Ship', 'Crown').date},Ship,Crown,7-2"
    bring_in(built.league, corrected, {"replace": "yes"})
    assert (built.match("Ship", "Crown").card.score, table(built, shield, "scored")[0]) == ((7, 2), "1 Crown 3")


@pytest.mark.parametrize("adjusted", [("Crown",), ("Ann S. & Bob S.",), ("Crown", "Ann S. & Bob S.")])
def test_exported_adjustments_make_the_same_tables_once_and_can_be_taken_back(built, adjusted):
    sides, other = set_up(built), build_league(name="Other")
    its_sides = set_up(other)
    send(built, "Ship", "Crown", game(sides[1], built.squad("Ship")[:2], score=(1, 0)), extra_winner=1)
    assert "side_adjustments" not in offered_exports(built.league)
    for entrant in Entrant.objects.filter(competition__in=[each.pk for each in sides], name__in=adjusted):
        adjust_points(built.league, entrant, Decimal("-2.5"), "Played a stranger.", by=None)
    assert offered_exports(built.league).keys() & {"adjustments", "side_adjustments"} == {"side_adjustments"}
    bring_in(other.league, exported(built, "fixtures"))
    bring_in(other.league, exported(built, "side_games"))
    before, file = [table(other, each, "points") for each in its_sides], exported(built, "side_adjustments")
    assert len(bring_in(other.league, file).changes["Adjustments in side competitions"]) == len(adjusted)
    assert [table(other, each, "points") for each in its_sides] == [table(built, each, "points") for each in sides]
    assert other.points() == built.points()
    undo_import(other.league, other.league.imports.latest("id").id, by=None)
    assert [table(other, each, "points") for each in its_sides] == before
    assert not bring_in(built.league, file).changes


def test_an_adjustment_for_nobody_is_refused_with_its_place(built):
    set_up(built)
    faults = {
        "Shield,Ship,": "There is no Shield",
        "Beer leg,Wink,": "Wink is not in",
        "Pairs Cup,,Ann Hill": "Ann Hill is not in",
    }
    for row, fault in faults.items():
        with pytest.raises(Refused, match=f"Row 2: {fault}"):
            bring_in(built.league, f"Side competition,Team,Players,Adjustment,Reason\n{row},-1,Late\n")


@pytest.fixture
def season(built):
    """The season's workbook, and its side competitions' tables."""
    sides = set_up(built)
    ship, crown = built.squad("Ship"), built.squad("Crown")
    send(built, "Ship", "Crown", game(sides[1], ship[:2], crown[:2], score=(1, 0)), extra_winner=1)
    send(built, "Anchor", "Ship", game(sides[1], (), ship[:2]), way="other", what="away_walkover")
    for entrant in Entrant.objects.filter(competition__kind="side", name__in=["Crown", "Ann S. & Bob S."]):
        adjust_points(built.league, entrant, Decimal("-2.5"), "Played a stranger.", by=None)
    book = built.organisers_browser().get(built.url("export_season")).getvalue()
    return book, [table(built, each, "played", "points") for each in sides]


@pytest.mark.parametrize("league", [{}, {"teams": (), "weeks_ago": None}], ids=["with fixtures", "empty"])
def test_the_seasons_workbook_makes_the_same_side_tables_in_one_import(built, season, league):
    book, tables = season
    assert not bring_in(built.league, book).changes
    other = build_league(name="Other", **league)
    sides, before = set_up(other), every_row(other.league)
    assert bring_in(other.league, book).remarks.notes == bring_in(built.league, book).remarks.notes
    assert [table(other, each, "played", "points") for each in sides] == tables
    assert (other.points(), other.match("Ship", "Crown").cards.count()) == (built.points(), 1)
    assert not bring_in(other.league, book).changes
    undo_import(other.league, other.league.imports.latest("id").id, by=None)
    assert {name: len(rows) for name, rows in every_row(other.league).items()} == {
        name: len(rows) for name, rows in before.items()
    }


@pytest.mark.parametrize(("earlier", "advice"), [("", "To bring them in, add it first"), ("1999", "An earlier season")])
def test_a_workbook_goes_into_a_league_that_lacks_its_side_competitions_and_says_so(built, season, earlier, advice):
    visit = Visit(build_league(name="Other"), season[0], season=earlier)
    assert visit.text.count(f"The rows for Pairs Cup are left out. {advice}") == 1
    visit.press("Import")
    assert "New results: 2." in visit.text
