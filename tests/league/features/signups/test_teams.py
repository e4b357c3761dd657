"""Teams: who can play on the night, entering a cup or next season, and captains' squads."""

import datetime as dt
from decimal import Decimal

import pytest
from django.test import Client

from league.core.address import public_address
from league.features.fixtures.actions.moves import move_match
from league.features.matches.queries import team_matches
from league.features.players.actions import erase_player, merge_players
from league.features.results.starters import starting_places
from league.features.season_end.closing import close_season
from league.features.seasons.actions.squads import release_player
from league.features.seasons.queries import division_entrants
from league.features.signups.actions.sheets import save_sheet
from league.features.signups.lines import SignUpLine
from league.features.tournaments.queries import full_names
from league.models import League
from league.models.money import LedgerLine
from league.models.signups import PlayersLink, SignUp
from tests.builders import build_league, filled, page, submit, submit_confirming, text
from tests.league.features.signups.events import open_event


@pytest.fixture
def built(db):
    """Its first matches are tonight."""
    return build_league(weeks_ago=0)


class Ship:
    def __init__(self, built):
        self.built, self.squad, self.captain = built, built.squad("Ship"), built.captains_browser("Ship")
        self.match = team_matches(built.league.season, built.team("Ship").id).earliest("date")
        made = submit(self.captain, built.url("who_can_play"), start="1")
        self.link = page(made).select_one("#players-link").text.split()[-1].removeprefix(public_address())

    def say(self, state, phone=None, **who):
        return (phone or Client()).post(self.link, {"answer": f"{self.match.date} {state}", **who}, follow=True)

    def card(self, captain):
        form = filled(captain.get(self.built.url("send_card", self.match.id, "games")))
        side = self.match.sides.get(entrant__name="Ship").position
        return [form.get(value, value) for name, value in form.items() if name.startswith(f"player{side}_")]


@pytest.fixture
def ship(built):
    return Ship(built)


def test_the_captain_is_warned_when_short_and_the_card_starts_with_those_who_can_play(built, ship):
    for player in ship.squad[3:7]:
        assert "You’re in" in text(ship.say("in", player=player))
    ship.say("out", player=ship.squad[0])
    ship.say("in", name="Zena Hocking")
    assert "You are 1 short" in text(ship.captain.get(built.url("captain_home")))
    submit(ship.captain, built.url("who_can_play"), **{f"player{ship.squad[1]}": "in"})
    assert "6 can play" in text(ship.captain.get(built.url("captain_home")))
    assert ship.card(ship.captain) == [*map(str, [*ship.squad[3:7], ship.squad[1]]), "Zena Hocking"]
    opponents = ship.match.sides.exclude(entrant__name="Ship").get().entrant.name
    assert ship.card(built.captains_browser(opponents)) == [""] * 6


def test_those_who_can_play_keep_their_usual_places():
    def said(player, state):
        return SignUpLine(**dict.fromkeys(SignUpLine._fields) | {"player_id": player, "state": state})

    answers = [said(1, "in"), said(2, "out"), said(7, "in"), said(8, "in")]
    assert starting_places("abcd", {"a": 3, "b": 2, "c": 1, "d": 4}, answers) == {"a": 8, "b": 7, "c": 1, "d": 4}


def test_the_players_link_sends_no_scores_and_shows_no_surnames(built, ship):
    answered = ship.say("in", player=ship.squad[0])
    assert "Shipley" not in answered.text + Client().get(ship.link).text
    assert "/join/" in answered.client.get(built.url("card", ship.match.id)).url
    code = ship.link.partition("code=")[2]
    submit(answered.client, built.url("join"), team=built.team("Ship").id, code=code)
    assert "/join/" in answered.client.get(built.url("captain_home")).url


def test_nobody_changes_anothers_answer_and_a_replaced_link_stops_working(built, ship):
    ann = ship.say("in", player=ship.squad[0]).client
    assert "from another phone" in text(ship.say("out", player=ship.squad[0]))
    own_part = built.url("own_night", built.team("Ship").id)
    assert ("You’re in" in ann.get(own_part).text, Client().get(own_part).text) == (True, "")
    submit(ship.captain, built.url("replace_players_link"))
    assert "has been replaced" in text(ship.say("out", ann, player=ship.squad[0]))
    assert SignUp.objects.get().state == "in"


def test_a_second_tab_does_not_replace_the_new_link_too(built, ship):
    url = built.url("replace_players_link")
    late = filled(ship.captain.get(url))
    submit(ship.captain, url)
    sent = PlayersLink.objects.get().code
    assert "has been replaced since" in text(ship.captain.post(url, late))
    assert PlayersLink.objects.get().code == sent


def test_a_player_who_is_taken_out_of_the_squad_no_longer_counts(built, ship):
    ship.say("in", player=ship.squad[0])
    release_player(built.league.players.get(id=ship.squad[0]), by=None)
    assert ship.card(ship.captain) == [""] * 6


def test_a_match_that_moves_is_asked_about_afresh(built, ship):
    ann = ship.say("in", player=ship.squad[0]).client
    move_match(
        built.league, ship.match.id, date=ship.match.date + dt.timedelta(days=1), time=dt.time(20), pub=None, by=None
    )
    assert "You’re in" not in text(ann.get(ship.link))
    assert "no longer has a match" in text(ship.say("out", ann, player=ship.squad[0]))


def test_a_cup_is_drawn_from_the_teams_that_their_captains_entered(built):
    cup = open_event(built, "knockout", takes="teams")
    for name in ("Ship", "Crown", "Anchor"):
        captain = built.captains_browser(name)
        assert f"Enter {name}" in text(captain.get(built.url("captain_home")))
        assert f"{name} is in" in text(cup.join("", captain, team=built.team(name).id))
    assert "Only a team’s captain" in text(cup.join("", captain, team=built.team("Lugger").id))
    assert "Only the phone" in text(cup.withdraw(captain, "Ship"))
    cup.withdraw(built.captains_browser("Crown"), "Crown")
    host = built.organisers_browser()
    submit_confirming(host, cup.tick(host, "Lugger", draw="1").redirect_chain[-1][0])
    assert sorted(full_names(cup.sheet.tournament).values()) == ["Anchor", "Lugger", "Ship"]


def test_next_season_starts_with_the_teams_that_entered(built):
    event = save_sheet(built.league, None, takes="teams", price=Decimal(30), by=built.organiser)
    for name in ("Ship", "Crown"):
        built.captains_browser(name).post(event.form_page, {"team": built.team(name).id})
    assert "Its captain can enter it" in text(submit(Client(), event.form_page, name="lugger"))
    submit(Client(), event.form_page, name="Fountain", pub="The Fountain", contact="kim@example.org")
    event.sheet.sign_ups.exclude(name="Crown").update(paid=30)
    close_season(built.league, by=built.organiser)
    submit(built.organisers_browser(), built.url("next_season"), name="Next")
    season = League.objects.get().season
    assert [each.name for each in division_entrants(season)] == ["Crown", "Fountain", "Ship"]
    assert (built.team("Fountain").pub.name, built.team("Fountain").captain_email) == (
        "The Fountain",
        "kim@example.org",
    )
    assert sorted(LedgerLine.objects.filter(purse__season=season).values_list("team__name", flat=True)) == [
        "Fountain",
        "Ship",
    ]
    assert "Signing up has closed" in text(Client().get(event.form_page))


def test_captains_edit_only_their_own_squad_and_only_if_the_league_allows(built):
    ann, theirs, captain = built.squad("Ship")[0], built.squad("Crown")[0], built.captains_browser("Ship")
    assert captain.post(built.url("own_squad"), {"names": "Zena Hocking"}).status_code == 409
    submit(built.organisers_browser(), built.url("edit_match_nights"), captains_edit_squads="on")
    submit(captain, built.url("own_squad"), names="Zena Hockin")
    submit(captain, built.url("own_player", built.league.players.get(name="Zena Hockin").id), name="Zena Hocking")
    for player in (ann, theirs):
        captain.post(built.url("release_own_player", player))
    captain.post(built.url("own_player", theirs), {"name": "Someone Else"})
    names = set(built.league.season.signings.filter(left_on=None).values_list("player__name", flat=True))
    assert names & {"Zena Hocking", "Ann Shipley", "Ann Crownley"} == {"Zena Hocking", "Ann Crownley"}
    assert captain.get(built.url("own_squad") + f"?team={built.team('Crown').id}").status_code == 403


def test_erasing_or_merging_a_player_reaches_their_sign_ups(built):
    event = open_event(built, places=2)
    event.join("Ann Shipley", contact="07700 900123")
    ann, bob, col, *_ = built.squad("Ship")
    for name in ("Bob Shipley", "Col Shipley", "Zena Hocking"):
        event.join(name)
    erase_player(built.league.players.get(id=ann), by=None)
    merge_players(built.league, bob, col, by=None)
    assert list(SignUp.objects.values_list("name", "state")) == [("Bob Shipley", "in"), ("Zena Hocking", "in")]
