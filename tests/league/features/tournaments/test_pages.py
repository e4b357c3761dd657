import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from league.core.errors import Refused
from league.features.players.actions import erase_player, merge_players
from league.features.seasons.actions.squads import release_player
from league.features.tournaments.fields import PairsField
from league.models import League, Player
from league.models.tournaments import Tournament
from tests.builders import filled, page, submit, text
from tests.league.features.tournaments.hosting import Hosted, agreed, host_drive

FOUR = ["Ann Rowe", "Bob Jago", "Col Opie", "Dot Uren"]


def set_up(built, url, **changes):
    host = built.organisers_browser()
    form = submit(host, url, name="Christmas Drive", kind="drive")
    return host.post(form.redirect_chain[-1][0], filled(form, **changes), follow=True)


def test_two_forms_take_a_host_from_nothing_to_cards(built):
    names = "\n".join(f"{number}. Player Number{number}" for number in range(1, 24))
    shown = text(set_up(built, reverse("new_standalone"), names=names))
    assert "23 players, 8 rounds. 8 hands. By a chart. Nobody has the same partner twice. Print the tally" in shown
    league = League.objects.get(standalone=True)
    assert Client().get(reverse("tournaments", args=[league.slug]), follow=True).context["title"] == "Christmas Drive"


def test_a_tournament_that_stands_alone_keeps_its_hosts_clocks(built):
    typed = {"name": "Holiday Euchre", "region_code": "us", "browser_zone": "America/Detroit"}
    submit(built.organisers_browser(), reverse("new_standalone"), **typed)
    assert League.objects.get(standalone=True).time_zone == "America/Detroit"


def test_a_tournament_that_stands_alone_can_move_to_another_country(built):
    set_up(built, reverse("new_standalone"), names="\n".join(FOUR))
    league, host = League.objects.get(standalone=True), built.organisers_browser()
    address = reverse("edit_tournament", args=[league.slug, Tournament.objects.get().id])
    shown = submit(host, address, name="Holiday Drive", date="2027-12-20", region_code="us", full_names="on")
    shown = text(agreed(host, shown))
    assert "Holiday Drive Progressive · Monday, December 20, 2027" in shown
    assert "Ann Rowe & Bob Jago vs Col Opie & Dot Uren" in shown
    league.refresh_from_db()
    assert (league.name, league.region.paper, league.time_zone) == ("Holiday Drive", "Letter", "America/Chicago")


@pytest.mark.parametrize("ending", ["hands", "target", "minutes"])
@pytest.mark.parametrize("length", [1, 100])
def test_a_game_may_end_on_hands_points_or_time(built, ending, length):
    set_up(built, built.url("new_tournament"), names="\n".join(FOUR), ending=ending, length=length)
    drive = Hosted(built, Tournament.objects.get().id)
    saved = filled(built.organisers_browser().get(drive.url("edit_drive")))
    assert (saved["ending"], saved["length"], saved["variant"]) == (ending, str(length), "benny")


def test_pairs_are_read_however_they_are_joined():
    lines = "1. Ann & Bob\n\nSandy and Rolande\nCol Opie, Dot Uren"
    assert PairsField().clean(lines) == [("Ann", "Bob"), ("Sandy", "Rolande"), ("Col Opie", "Dot Uren")]


def test_public_names_follow_a_renaming_a_merge_and_an_erasure(built):
    drive = host_drive(built, FOUR)
    drive.play(1, (9, 4))
    ann, bob, col, dot = (Player.objects.get(name=name) for name in FOUR)
    submit(built.organisers_browser(), drive.url("rename_guest", ann.id), name="Anne Trewin")
    merge_players(built.league, Player.objects.create(league=built.league, name="Rob Jago").id, bob.id, by=None)
    erase_player(col, by=None)
    release_player(dot, by=None)
    assert drive.points() == {"Anne T.": 9, "Rob J.": 9, "Anonymous": 4, "Dot U.": 4}
    with pytest.raises(Refused, match="Both are in Lifeboat Drive"):
        merge_players(built.league, ann.id, dot.id, by=None)


def test_a_player_sees_their_next_table_and_partner(built):
    drive = host_drive(built, [*FOUR, "<b>Eve</b>"])
    links = {link.text: link["href"] for link in page(Client().get(drive.url("my_seat"))).select("[data-names] a")}
    assert "Round 1 Table 1 With Col O. Against Ann R. & Bob J." in text(
        Client().get(drive.url("my_seat") + links["Dot U."])
    )
    assert "You sit this one out" in text(Client().get(drive.url("my_seat") + links["<b>Eve</b>"]))
    drive.play(1, (9, 4))
    shown = text(Client().get(drive.url("my_seat") + links["Dot U."]))
    assert "Dot U. Round 2" in shown
    assert "1 1 With Col O. 4–9" in shown


def test_the_big_screen_follows_the_round_that_the_host_starts(built):
    drive, host = host_drive(built, 12), built.organisers_browser()
    host.post(drive.url("start_round"), {"number": 1, "minutes": 20})
    drive.play(1, (9, 4))
    screen = Client().get(drive.url("big_screen"))
    assert "Round 1 Still playing: 2, 3" in text(screen)
    assert int(page(screen).select_one(".clock")["data-ends"]) == int(drive.tournament.ends_at.timestamp())
    host.post(drive.url("start_round"), {"number": 2})
    screen = Client().get(drive.url("big_screen"))
    assert "Round 2 No scores yet in this round" in text(screen)
    assert not page(screen).select(".clock")


def test_a_round_that_is_drawn_again_has_yet_to_start(built):
    drive, host = host_drive(built, 8, seating="draw"), built.organisers_browser()
    host.post(drive.url("start_round"), {"number": 1, "minutes": 20})
    submit(host, drive.url("take_back_seats"))
    drive.draw(1)
    response = host.get(drive.url("manage_tournament"))
    assert "Start round 1" in text(response)
    assert not page(response).select(".clock")


def test_a_drive_stays_out_of_the_leagues_fixtures_and_results(built):
    host_drive(built, FOUR).play(1, (9, 4))
    assert not [name for name in ("home", "fixtures", "results") if "Ann R." in text(Client().get(built.url(name)))]


@pytest.mark.parametrize("name", ["tournament", "big_screen", "manage_tournament", "round_grid", "drive_players"])
def test_a_bigger_drive_takes_no_more_queries(built, name):
    host, counts = built.organisers_browser(), []
    built.squad("Ship")
    for size in (9, 25):
        drive = host_drive(built, size)
        drive.play(1, (9, 4))
        with CaptureQueriesContext(connection) as queries:
            host.get(drive.url(name))
        counts.append(len(queries))
    assert counts[0] >= counts[1]
