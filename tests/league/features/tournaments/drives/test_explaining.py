"""Whatever differs from a player's own sums is explained where they would look."""

from django.test import Client

from tests.builders import page, text
from tests.cups import prizes_of
from tests.league.features.tournaments.hosting import host_drive


def test_a_prize_says_what_split_equal_totals(built):
    drive = host_drive(built, 8, rounds=1)
    drive.play(1, (9, 4), (9, 10))
    details = {prize.title: prize.detail for prize in prizes_of(built.league, drive.tournament)}
    assert (details["First"], details["Third"]) == ("10 points", "9 points, 1 game won")


def test_a_players_own_page_has_their_total_and_what_sitting_out_scored(built):
    drive = host_drive(built, 5, sit_out_points=7)
    drive.play(1, (9, 4))
    drive.play(2, (6, 6))
    shown = text(Client().get(drive.url("my_seat"), {"player": drive.guest("P5").id}))
    assert "Total: 13 " in shown
    assert "Sitting out scores 7." in shown


def test_the_host_can_correct_the_last_round_while_the_next_is_played(built):
    drive = host_drive(built, 4)
    drive.play(1, (9, 4))
    link = page(built.organisers_browser().get(drive.url("manage_tournament"))).find("a", string="Correct a score")
    assert link["href"].endswith("?round=1")


def test_new_cards_are_not_asked_for_once_the_last_round_has_scores(built):
    drive, host = host_drive(built, 5, rounds=2), built.organisers_browser()
    drive.change("Zoe", first=2)
    assert "a new tally card" in text(host.get(drive.url("manage_tournament")))
    drive.play(2, (9, 4))
    assert "a new tally card" not in text(host.get(drive.url("manage_tournament")))
