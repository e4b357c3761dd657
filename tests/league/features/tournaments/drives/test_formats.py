"""A target with a time limit, the movements, and prizes that the host chooses."""

from django.test import Client

from league.features.tournaments.actions import set_finished
from league.features.tournaments.codes import table_path
from league.features.tournaments.drives.actions import settings_of
from league.features.tournaments.drives.printouts import tally_cards, wall_chart
from league.features.tournaments.drives.prize_list import Award, ChosenPrize
from league.features.tournaments.prizes import honoured
from tests.builders import filled, submit, text
from tests.cups import prizes_of
from tests.league.features.tournaments.hosting import host_drive, link
from tests.pdfs import pdf_text


def tables(drive, number):
    night = drive.night
    return [[int(night.players[id].name[1:]) for id in table] for table in night.seatings[number - 1].tables]


def test_a_game_to_13_or_20_minutes_can_end_11_9(built):
    drive, host, phone = host_drive(built, 4), built.organisers_browser(), Client()
    submit(host, drive.url("edit_drive"), length=13, ending="target", minutes=20)
    assert filled(host.get(drive.url("edit_drive")))["minutes"] == "20"
    assert 'name="minutes" value="20"' in host.get(drive.url("manage_tournament")).content.decode()
    path, id = table_path(built.league, drive.tournament, 1), drive.match(1, 1).id
    assert "First to 13 or 20 minutes" in text(phone.get(path))
    assert '"minutes": 20' in phone.get(link(phone.get(path), "Keep score")).content.decode()
    assert "at most 16" in text(submit(phone, path, **{f"{id}-score-0": 19, f"{id}-score-1": 9}))
    assert "Nobody has scored" in text(submit(phone, path, **{f"{id}-score-0": 0, f"{id}-score-1": 0}))
    submit(phone, path, **{f"{id}-score-0": 11, f"{id}-score-1": 9})
    assert sorted(drive.points().values()) == [9, 9, 11, 11]
    assert "counted in minutes already" in text(submit(host, drive.url("edit_drive"), ending="minutes"))


def test_winners_stay_and_split(built):
    drive = host_drive(built, 12, seating="stay")
    drive.play(1, (9, 4), (3, 8), (6, 6))
    one, two, three = tables(drive, 1)
    drive.draw(2, cuts={3: 0})
    wanted = [one[:2] + three[2:], two[2:] + one[2:], three[:2] + two[:2]]
    assert list(map(sorted, tables(drive, 2))) == list(map(sorted, wanted))
    assert "Winners stay, losers go on" in text(Client().get(drive.url("big_screen")))


def test_the_compass_says_which_seat_and_takes_a_latecomer(built):
    drive = host_drive(built, 15, seating="compass")
    assert "N–S P1 & P2 E–W P3 & P4" in text(Client().get(drive.url("big_screen")))
    assert "Table 1 Sit east. With P4" in text(Client().get(drive.url("my_seat"), {"player": drive.guest("P3").id}))
    drive.play(1, (9, 4), (3, 8), (6, 6))
    drive.change("P16", first=2)
    assert tables(drive, 2) == [[1, 6, 11, 8], [5, 10, 3, 12], [9, 2, 7, 4], [16, 13, 14, 15]]
    assert tables(drive, 3)[0] == [1, 10, 14, 4]


def test_a_compass_drives_papers_give_each_seat_and_the_movement(built):
    night = host_drive(built, 12, seating="compass").night
    cards, chart = (pdf_text(paper(built.league, night)) for paper in (tally_cards, wall_chart))
    assert "1 1E 4. P4 2 2E 12. P12" in cards
    assert "3. P3 1E (4) 2E (12)" in chart
    assert "North stays" in cards
    assert "North stays" in chart


def test_the_host_names_the_prizes_and_picks_who_can_win_some(built):
    drive, host = host_drive(built, 8, rounds=1), built.organisers_browser()
    chosen = {"prize1": "Top dog", "award2": "high_game", "award3": "wins", "award4": "", "prize5": "Booby"}
    chosen |= {"award6": "high_of_some", "award7": "chosen", "prize7": "Door prize"}
    assert "Give it a name" in text(submit(host, drive.url("edit_drive"), **chosen))
    submit(host, drive.url("edit_drive"), **chosen, prize6="High lady")
    drive.play(1, (9, 4), (7, 8))
    assert list(drive.prizes()) == ["Top dog", "High game", "Most wins", "Booby"]
    for title, names in (("High lady", ("P3", "P5")), ("Door prize", ("P4",))):
        address = link(host.get(drive.url("manage_tournament")), title)
        submit(host, address, picked=[drive.guest(name).id for name in names])
    submit(host, drive.url("edit_drive"), prize5="Top lady")
    assert drive.prizes() == {
        "Top dog": ["P1", "P2"],
        "High game": ["P1", "P2"],
        "Most wins": ["P1", "P2", "P7", "P8"],
        "Booby": ["P3", "P4"],
        "Top lady": ["P5"],
        "Door prize": ["P4"],
    }
    assert [prize.title for prize in honoured(prizes_of(built.league, drive.tournament))] == ["Top dog"]
    assert ChosenPrize("Top lady", Award.HIGH_OF_SOME) in settings_of(drive.night.drive).prizes


def test_someone_who_left_early_takes_no_place_or_prize_but_only_once_they_have_missed_a_round(built):
    prizes = tuple(map(ChosenPrize.usual, (Award.HIGH_GAME, Award.LONERS)))
    drive = host_drive(built, 5, rounds=2, prizes=prizes, sit_out_points=0)
    drive.play(1, (20, 1), loners=(4, 0))
    drive.change(leaving=["P1"], first=2)
    assert drive.lines()["P1"].place == "1="
    drive.play(2, (5, 4))
    set_finished(built.league, drive.id, finished=True, by=None)
    assert (drive.lines()["P1"].place, drive.points()["P1"]) == ("–", 20)
    assert drive.prizes() == {"First": ["P2"], "High game": ["P2"], "Most loners": ["P2"]}
