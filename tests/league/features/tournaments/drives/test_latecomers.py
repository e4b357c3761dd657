"""Latecomers who leave everyone else's printed card right."""

import pytest

from league.features.tournaments.actions import start_tournament
from league.features.tournaments.drives.state import seats_in
from league.pure.scheduling.rotations import fairness
from tests.builders import answered, submit, text
from tests.league.features.tournaments.hosting import Hosted, agreed, host_drive, link


def wrong_cards(drive):
    return {guest.name: guest.wrong_from for guest in drive.night.players.values() if guest.wrong_from}


def test_those_on_their_way_are_on_the_first_cards_from_round_two(built):
    drive = Hosted(built, start_tournament(built.league, "Friday", "drive", by=None).id)
    names = "\n".join(f"P{number}" for number in range(1, 8))
    submit(built.organisers_browser(), drive.url("set_up_drive"), names=names, expected="Yuri\nZoe", rounds=3)
    assert [len(seating.players) for seating in drive.night.seatings] == [7, 9, 9]
    assert wrong_cards(drive) == {}


def test_those_on_their_way_are_refused_if_the_seats_are_not_being_charted(built):
    drive = Hosted(built, start_tournament(built.league, "Friday", "drive", by=None).id)
    host = built.organisers_browser()
    shown = submit(host, drive.url("set_up_drive"), names="A\nB\nC\nD", expected="Zoe", seating="draw")
    assert "Check them in when they arrive" in text(shown)
    assert not drive.tournament.competitions.exists()


def test_seats_that_are_kept_go_to_whoever_arrives_next(built):
    drive, host = host_drive(built, 9, rounds=4), built.organisers_browser()
    drive.play(1, (9, 4), (6, 6))
    before, leavers = drive.night.seatings, [drive.guest("P3").id, drive.guest("P5").id]
    shown = submit(host, drive.url("drive_players"), leaving=leavers, first=2, keep_seats="on")
    assert "Seats are being kept for numbers 3, 5" in text(shown)
    submit(host, drive.url("drive_players"), names="P5", first=2)
    submit(host, drive.url("drive_players"), names="Zoe", first=2)
    assert (drive.guest("Zoe").number, drive.guest("P5").number, drive.night.vacant) == (3, 5, [])
    assert seats_in(drive.night.seatings[3])[drive.guest("Zoe").id] == seats_in(before[3])[leavers[0]]
    assert wrong_cards(drive) == {"Zoe": 2}


def test_kept_seats_are_given_up_when_nobody_comes(built):
    drive = host_drive(built, 9, rounds=4)
    drive.play(1, (9, 4), (6, 6))
    drive.change(leaving=["P3"], first=2, keep_seats=True)
    drive.change(first=2)
    assert [len(seating.players) for seating in drive.night.seatings] == [9, 8, 8, 8]


def test_one_latecomer_makes_up_a_table_with_the_three_left_over(built):
    drive = host_drive(built, 23, rounds=6)
    drive.play(1, (9, 4))
    before = drive.night.seatings
    drive.change("Zoe", first=2)
    after = drive.night.seatings
    assert [seating.tables[:5] for seating in after] == [seating.tables for seating in before]
    assert [len(seating.tables) for seating in after] == [5, 6, 6, 6, 6, 6]
    assert fairness(after).repeat_partners == 0


def test_whoever_was_to_sit_out_takes_a_leavers_seat_so_that_few_cards_change(built):
    drive = host_drive(built, 23, rounds=8)
    drive.play(5, (9, 4))
    shown = submit(built.organisers_browser(), drive.url("drive_players"), leaving=[drive.guest("P2").id], first=6)
    assert len(wrong_cards(drive)) == 6  # a stand-in and their partner, in each of three rounds
    assert "6 players need a new tally card" in text(shown)


@pytest.mark.parametrize(("who", "points"), [("Someone else did", 1), ("P1 did, after all", 21)])
def test_a_seat_that_is_kept_scores_nothing_for_the_leaver_even_if_they_come_back(built, who, points):
    drive, host = host_drive(built, 4), built.organisers_browser()

    def play(round, theirs, others):
        [seats] = drive.night.seatings[round - 1].tables
        drive.play(round, (theirs, others) if drive.guest("P1").id in seats[:2] else (others, theirs))

    play(1, 1, 9)
    drive.change(leaving=["P1"], first=2, keep_seats=True)
    play(2, 20, 2)
    assert drive.points()["P1"] == 1
    answered(host, submit(host, drive.url("drive_players"), names="P1", first=3), who)
    play(3, 0, 9)
    assert drive.points()["P1"] == points
    assert points == 21 or not any("P1" in winners for winners in drive.prizes().values())


def test_a_leaver_whose_seats_are_kept_gets_nothing_for_sitting_out(built):
    drive = host_drive(built, 5, rounds=2)
    [leaver] = drive.night.seatings[1].sitting_out
    name = drive.night.players[leaver].name
    drive.play(1, (6, 6))
    drive.change(leaving=[name], first=2, keep_seats=True)
    drive.play(2, (6, 6))
    assert drive.points()[name] == 6


def rounds_of(drive, name):
    night, id = drive.night, drive.guest(name).id
    return [number for number in range(1, night.rounds + 1) if id in night.there_for(number)]


@pytest.mark.parametrize("keep_seats", [False, True])
@pytest.mark.parametrize("later", [{"names": "Zed"}, {"leaving": "P1"}])
@pytest.mark.parametrize("sooner", [{"names": "Yul"}, {"leaving": "P2"}, {"names": "Yul", "leaving": "P2"}])
def test_a_change_from_round_2_leaves_one_from_round_4_as_it_was(built, later, sooner, keep_seats):
    drive, expected = host_drive(built, 7, rounds=4), {"P3": [1, 2, 3, 4]}
    drive.play(1, (9, 4))
    for first, change in ((4, later), (2, sooner)):
        names, leaving = (change.get(each, "").split() for each in ("names", "leaving"))
        drive.change(*names, leaving=leaving, first=first, keep_seats=keep_seats)
        expected |= {name: [*range(first, 5)] for name in names} | {name: [*range(1, first)] for name in leaving}
    assert {name: rounds_of(drive, name) for name in expected} == expected
    night = drive.night
    for seating in night.seatings:
        assert len({night.players[id].number for id in seating.players}) == len(seating.players)


@pytest.mark.parametrize("keep_seats", [False, True])
def test_someone_who_was_to_leave_later_can_stay_as_another_goes(built, keep_seats):
    drive = host_drive(built, 7, rounds=4)
    drive.play(1, (9, 4))
    drive.change(leaving=["P1"], first=4, keep_seats=keep_seats)
    drive.change("P1", leaving=["P2"], first=2)
    assert (rounds_of(drive, "P1"), rounds_of(drive, "P2"), drive.guest("P1").number) == ([1, 2, 3, 4], [1], 1)
    assert [len(set(seating.players)) for seating in drive.night.seatings] == [7, 6, 6, 6]


@pytest.mark.parametrize("seating", ["chart", "draw", "stay"])
def test_someone_who_was_to_come_or_go_later_can_do_so_sooner(built, seating):
    drive, host = host_drive(built, 6, seating=seating), built.organisers_browser()
    drive.play(1, (9, 4))
    drive.draw(2)
    address, leaver = drive.url("drive_players"), drive.guest("P1").id
    assert "Zed is number 1. P1 is to leave." in text(submit(host, address, names="Zed", leaving=leaver, first=3))
    assert "P1 has left." in text(agreed(host, submit(host, address, names="Zed", leaving=leaver, first=2)))
    assert (rounds_of(drive, "Zed"), rounds_of(drive, "P1"), drive.guest("Zed").number) == ([2, 3], [1], 1)


def test_a_fresh_draw_says_whose_plans_it_overrules(built):
    drive = host_drive(built, 6, seating="draw")
    drive.change(leaving=["P1"], first=2)
    asked = submit(built.organisers_browser(), drive.url("drive_players"), names="Zed", first=1)
    assert "P1 will leave from round 1, not later" in text(asked)


@pytest.mark.parametrize("seating", ["draw", "stay"])
@pytest.mark.parametrize("way", ["an arrival", "taking back"])
def test_a_leaver_who_loses_their_last_round_to_a_fresh_draw_has_no_place_after_it(built, seating, way):
    drive, host = host_drive(built, 6, seating=seating), built.organisers_browser()
    drive.play(1, (9, 4))
    drive.draw(2)
    drive.change(leaving=["P1"], first=3)
    if way == "an arrival":
        drive.change("Zed", first=2)
    else:
        assert "P1 will leave from round 2, not later" in text(host.get(drive.url("take_back_seats")))
        submit(host, drive.url("take_back_seats"))
    drive.draw(2)
    drive.play(2, (9, 4))
    assert not drive.lines()["P1"].placed


@pytest.mark.parametrize("seating", ["draw", "stay"])
def test_calling_off_a_later_change_keeps_the_round_that_is_drawn(built, seating):
    drive = host_drive(built, 6, seating=seating)
    drawn = drive.night.seatings
    drive.change("Zed", leaving=["P1"], first=2)
    drive.change(leaving=["Zed"], first=1)
    drive.change("P1", first=1)
    assert (drive.night.seatings, rounds_of(drive, "P1"), len(drive.night.players)) == (drawn, [1, 2, 3], 6)


def test_a_leaver_who_played_on_can_be_given_the_rounds_after_the_last_and_lose_them_again(built):
    drive, host = host_drive(built, 4), built.organisers_browser()
    drive.change(leaving=["P1"], first=2, keep_seats=True)
    drive.play(1, (6, 6))
    assert "scores only for their partner" in text(host.get(drive.url("manage_tournament")))
    own_page = text(host.get(drive.url("my_seat"), {"player": drive.guest("P1").id}))
    assert "no game to come" in own_page
    assert own_page.count("With") == 1
    drive.play(2, (6, 6))
    drive.play(3, (6, 6))
    shown = host.get(drive.url("manage_tournament"))
    assert "P1 was away for rounds 2, 3" in text(shown)
    for played, points, is_placed in (([1, 2, 3], 18, True), ([1, 3], 12, True), ([1], 6, False)):
        submit(host, link(shown, "Correct P1’s rounds"), played=played)
        assert (drive.points()["P1"], drive.lines()["P1"].placed) == (points, is_placed)


def test_rounds_that_were_given_by_mistake_can_be_reached_and_taken_away_without_bringing_a_departure_forward(built):
    drive, host = host_drive(built, 5, rounds=5), built.organisers_browser()
    address = drive.url("rename_guest", drive.guest("P1").player_id)
    assert "which rounds" not in text(host.get(address))
    drive.change(leaving=["P1"], first=5, keep_seats=True)
    drive.play(1, (6, 6))
    drive.play(2, (6, 6))
    submit(host, link(host.get(address), "Correct which rounds"), played=[1])
    assert rounds_of(drive, "P1") == [1, 3, 4]


@pytest.mark.parametrize(
    ("changes", "rounds"),
    [
        ([("Zed", "P1", 4), ("P1", "", 3)], [1, 2, 3, 4]),
        ([("", "P1", 2), ("P1", "P2", 4)], [1, 4]),
    ],
    ids=["stays after their number was promised", "comes back to the seat of someone still playing"],
)
def test_two_who_are_to_play_in_one_round_never_share_a_number(built, changes, rounds):
    drive = host_drive(built, 7, rounds=4)
    for name, leaver, first in changes:
        drive.change(*name.split(), leaving=leaver.split(), first=first)
    night = drive.night
    assert rounds_of(drive, "P1") == rounds
    for there in map(night.there_for, range(1, 5)):
        assert len({night.players[id].number for id in there}) == len(there)


def test_a_latecomer_who_cried_off_and_then_comes_sooner_has_a_seat_at_once(built):
    drive = host_drive(built, 7, rounds=4)
    drive.change("Zed", first=3)
    drive.change(leaving=["Zed"], first=3, keep_seats=True)
    drive.change("Zed", first=2)
    assert rounds_of(drive, "Zed") == [2, 3, 4]
