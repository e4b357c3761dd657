"""The first release's data, upgraded where it lies. A restore would run the data steps on SQLite alone.

That release made the backup. Polmear has an upheld dispute, games added to an agreed score with a new name, an agreed
full card, and a withdrawal over a dispute, a provisional card and a ruling. A second league has closed its season.
"""

import json

import pytest

from tests.league.features.backups.storing import fill_as_first_release
from tests.servers.site import Site


@pytest.fixture(scope="module", params=["embedded", "served"])
def found(request, tmp_path_factory):
    """What `upgraded.py` finds. Migrating takes seconds, so the tests share one upgrade."""
    settings = {}
    if request.param == "served":
        settings = {"DATABASE_URL": request.getfixturevalue("postgres").new_database(), "SECRET_KEY": "k" * 50}
    site = Site(tmp_path_factory.mktemp("first-release"), **settings)
    fill_as_first_release(site, "0.1.0-cards")
    return json.loads(site.shell("from tests.league.features.backups.upgraded import findings; print(findings())"))


def test_cards_keep_their_meaning(found):
    polmear, closed, typed = found["cards"]
    assert polmear == {
        "Ship v Crown": ["ruled", [4, 5], "", None],
        "Anchor v Crown": ["ruled", [6, 3], "From the paper card.", None],
        "Crown v Ship": ["agreed", [6, 3], "", 0],
        "Ship v Anchor": ["agreed", [6, 3], "", None],
        "Anchor v Lugger": ["disputed", [5, 4], "", None],
        "Lugger v Ship": ["provisional", [7, 2], "", None],
        "Lugger v Crown": ["ruled", [1, 8], "", None],
    }
    assert closed == {"Ship v Crown": ["ruled", [5, 4], "", None]}
    assert typed == ["Jhon Smith"]


def test_an_extra_game_becomes_a_side_competition_with_the_table_that_the_first_release_gave(found):
    assert found["extra_games"] == [
        ["Beer leg", True, "1 Ship 3 2", "2= Anchor 2 1", "2= Crown 3 1"],
        ["Extra game", False, "1 Ship 1 1", "2 Crown 1 0"],
    ]


def test_a_closed_seasons_honours_go_onto_the_trophies_that_are_still_played_for(found):
    kept, closed_again, for_champions = found["honours"]
    assert kept == [
        "Division One: Joint champions, Ship",
        "Division One: Joint champions, Crown",
        "Division One: First half winners, Ship",
        "Division One: Beer leg winners, Wink",
    ]
    assert closed_again == [
        "Division One: Champions, Ship",
        "Division One: Runners-up, Crown",
        "Division One: Extra game winners, Ship",
    ]
    assert for_champions == 1


def test_every_account_has_the_totals_that_it_had_before_the_ledger(found):
    before, after = found["totals"]
    assert len(before) > 70
    assert after == before
