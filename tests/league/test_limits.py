"""The last that a count allows is taken, and the next is refused. faults/test_limits.py has the limits on size."""

import datetime as dt
from uuid import uuid4

import pytest

from league.core.errors import Refused
from league.features.clubs.actions.calendar import add_nights
from league.features.seasons.team_list import TeamLine
from league.models import Job
from league.models.signups import SignUp
from league.models.trophies import Trophy
from tests.builders import build_league, submit, text
from tests.league.features.clubs.clubs import build_club
from tests.league.features.honours.cabinets import add_trophy, name_winner
from tests.league.features.signups.events import open_event


def test_a_match_takes_100_captains_cards(built):
    match, captain = built.match("Ship", "Crown"), built.captains_browser("Ship")
    match.cards.create(id=uuid4(), version=99, based_on=0, outcome="scheduled")
    submit(captain, built.url("send_card", match.id, "score"), home=6, away=3)
    assert "has had 100 cards" in text(submit(captain, built.url("send_card", match.id, "score"), home=5, away=4))
    assert match.cards.latest("version").version == 100


def test_a_season_takes_100_nights(db):
    club = build_club(99)
    add_nights(club.league, club.nights()[-1].date + dt.timedelta(weeks=1), by=None)
    with pytest.raises(Refused, match="at most 100 nights"):
        add_nights(club.league, club.nights()[-1].date + dt.timedelta(weeks=1), by=None)


def test_a_list_takes_500_names(built):
    event = open_event(built)
    SignUp.objects.bulk_create(SignUp(sheet=event.sheet, name=f"Guest {number}") for number in range(499))
    event.join("Ann Rowe")
    assert "no room for more than 500" in text(event.join("Bob Jago"))
    assert event.sheet.sign_ups.count() == 500


def test_a_league_names_200_trophies_and_12_can_share_one(built):
    Trophy.objects.bulk_create(
        Trophy(league=built.league, name=f"Shield {number}", feat=Trophy.Feat.CHOICE) for number in range(199)
    )
    add_trophy(built, "Good Sport", "The committee’s choice")
    assert "up to 200 trophies" in text(add_trophy(built, "Best Dressed", "The committee’s choice"))
    assert "Up to 12 winners" in text(name_winner(built, "Good Sport", "\n".join(f"Jo {n}" for n in range(13))))


def test_over_10000_matches_are_not_planned(db):
    sizes = {"One": 60, "Two": 60, "Three": 55}  # 10,050 matches
    lines = [TeamLine(f"{name} {number}", "", name) for name, size in sizes.items() for number in range(size)]
    built = build_league(lines, weeks_ago=None)
    assert "over 10,000 matches" in text(submit(built.organisers_browser(), built.url("make_fixtures")))
    assert not Job.objects.exists()
