import datetime as dt

import pytest
from django.test import Client

from league.features.clubs.dates import night_dates
from league.features.money.nights import season_pot
from league.models import League, Organiser
from league.models.signups import SignUp
from tests.builders import confirmed, filled, page, submit, submit_confirming, text
from tests.league.features.tournaments.hosting import host_drive, link

WEEK = dt.timedelta(weeks=1)


def calendar(club):
    first = club.nights()[0].date
    return [(night.name, (night.date - first).days) for night in club.nights()]


@pytest.mark.parametrize(
    ("first", "repeats", "days"),
    [
        ("2027-01-08", "fortnightly", ["01-08", "01-22", "02-05"]),
        ("2027-11-12", "monthly", ["11-12", "12-10", "01-14"]),
        ("2027-01-29", "monthly", ["01-29", "02-26", "03-26"]),
    ],
)
def test_a_club_may_meet_less_often(first, repeats, days):
    assert [f"{date:%m-%d}" for date in night_dates(dt.date.fromisoformat(first), repeats, 3)] == days


def test_a_club_is_set_up_in_three_screens_after_the_account(db):
    host = Client()
    host.force_login(Organiser.objects.create(name="Host", key="host"))
    when = submit(host, "/new/", name="Hall Club", region_code="us", preset="club")
    league, here = League.objects.get(), when.redirect_chain[-1][0]
    submit(host, here, first=league.today(), count=20)
    how = submit(host, here, count=6, places=24)  # by Back
    assert "Step 4 of 4" in text(how)
    here = how.redirect_chain[-1][0]
    refused = submit(host, here, entry_fee=5, to_season=6, rounds=7)
    assert "more than the whole fee" in text(refused)
    assert filled(refused)["rounds"] == "7"
    assert "Check off who came" in text(submit(host, here, entry_fee=5, to_season=2, rounds=7, best=5))
    home = text(Client().get(f"/{league.slug}/"))
    assert "Night 1 of 6 · $5" in home
    assert "0 of 24 places" in home
    assert "Best 5 nights" in home

    assert "Who plays?" in text(submit(host, "/new/", name="Hall Club", region_code="us", preset="midwest"))
    assert not League.objects.get().season.tournaments.exists()


def test_nights_are_skipped_put_back_added_and_moved_and_stay_numbered(club, host):
    *_, fifth, sixth = club.nights()
    SignUp.objects.create(sheet=fifth.sheet, name="Ann")
    asked = submit(host, club.url("skip_night", fifth.id), make_up="on")
    assert "The list of 1 name is deleted" in text(asked)
    confirmed(host, asked)
    assert calendar(club)[3:] == [("Night 4", 21), ("Night 5", 35), ("Night 6", 42)]
    assert "No play" in text(Client().get(club.url("fixtures")))

    submit(host, page(host.get(club.url("manage_fixtures"))).select_one("a[href*='?date=']")["href"])
    assert "No play" not in text(Client().get(club.url("fixtures")))
    assert "already" in text(submit(host, club.url("add_nights"), date=sixth.date))
    assert "already" in text(submit(host, club.url("edit_night", sixth.id), date=fifth.date))

    SignUp.objects.create(sheet=sixth.sheet, name="Bob")
    submit(host, club.url("edit_night", sixth.id), date=sixth.date + 2 * WEEK, time="19:15", name="Finale")
    assert calendar(club)[4:] == [("Night 5", 28), ("Night 6", 42), ("Finale", 49)]
    assert club.nights()[-1].sheet.sign_ups.count() == 1
    assert Client().get(club.url("league_calendar")).content.count(b"BEGIN:VEVENT") == 7


def test_a_night_with_scores_is_not_skipped_and_the_calendar_not_replaced(played, host):
    assert "has scores" in text(submit_confirming(host, played.url("skip_night", played.nights()[0].id)))
    again = {"first": played.league.today(), "time": "19:00", "repeats": "weekly", "count": 2}
    assert "have players already" in text(host.post(played.url("setup_nights"), again))
    assert len(played.nights()) == 6


def test_what_nights_share_changes_only_for_those_to_come(played, host):
    first, *_, fifth, sixth = played.nights()
    submit(host, played.url("edit_night", sixth.id), venue="The barn")
    fifth.sheet.places = 0
    waiting = SignUp.objects.create(sheet=fifth.sheet, name="Ann", state="waiting")
    assert "https" in text(submit(host, played.url("edit_nights"), payment_link="http://pay.example.org"))
    submit(host, played.url("edit_nights"), venue="The annex", places=8)
    submit(host, played.url("manage_rules"), rounds=3, seating="stay")
    assert [night.sheet.venue for night in played.nights()] == ["The hall"] * 3 + ["The annex"] * 2 + ["The barn"]
    assert SignUp.objects.get(id=waiting.id).state == "in"
    tonight = played.draw(4, "Ann Bob Col Dot").competitions.get().drive
    assert (first.competitions.get().drive.rounds, tonight.rounds, tonight.seating) == (1, 3, "stay")


def test_this_week_leads_the_host_through_the_night(club, host):
    def next_step():
        button = page(host.get(club.url("this_week"))).select_one(".steps ~ .stack a")
        return button.text, button["href"]

    label, door = next_step()
    assert label == "Check off who came"
    assert "at least 4" in text(submit(host, door, names="Ann\nBob\nCol", here="on", draw="1"))
    assert next_step() == ("Draw the seats", door)
    submit(host, door, names="Dot", here="on", draw="1")
    label, grid = next_step()
    assert label == "Take the scores"
    assert "Find my table" in text(Client().get(club.url("home")))
    boxes = [box["name"] for box in page(host.get(grid)).select("input[name*=score]")]
    submit(host, grid, **dict(zip(boxes, (9, 4), strict=True)))
    label, night = next_step()
    assert label == "Finish"
    submit(host, night)
    week = text(host.get(club.url("this_week")))
    assert "Night 5" in week
    assert "Night 1, on" in week  # which nobody entered


def test_the_season_ends_with_honours_and_the_next_is_like_it(played, host):
    played.rank(ranking="average", least_nights=5)
    played.charge(entry_fee=5, to_season=2)
    last = played.league.season
    asked = submit(host, played.url("season_end"))
    assert "3 nights have not been played" in text(asked)
    confirmed(host, asked)
    roll = text(Client().get(played.url("honours")))
    assert "Champion Ann Runner-up Dot" in roll
    assert "Most loners Ann" in roll
    assert "Night 1" not in roll
    for address in (played.url("home"), played.url("tournament", played.nights()[5].id)):
        assert "I’m in" not in text(Client().get(address))
    assert "is closed" in text(submit(host, played.url("edit_ranking", played.series.id), ranking="total"))
    assert "is closed" in text(submit(host, played.url("add_nights")))

    submit(host, played.url("next_season"), name="Spring", count=2)
    assert (played.series.ranking, played.series.least_nights, played.table()) == ("average", 5, [])
    assert [(night.name, night.sheet.price, night.sheet.venue) for night in played.nights()] == [
        ("Night 1", 5, "The hall"),
        ("Night 2", 5, "The hall"),
    ]
    assert "Champion" in text(Client().get(played.url("player", played.player("Ann").id)))
    assert "7.67" in text(Client().get(played.url("season", last.id)))
    submit(host, played.url("take_back_season", played.league.season.id))
    assert played.fresh().season == last


def test_a_drive_that_was_run_by_itself_can_become_that_days_night(club, host):
    club.charge(entry_fee=5, to_season=2)
    drive = host_drive(club, 4, rounds=1)
    drive.play(1, (9, 4))
    assert club.table() == []
    submit(host, link(host.get(drive.url("manage_tournament")), "Count it in the season"))
    assert calendar(club)[2:5] == [("Night 3", 14), ("Lifeboat Drive", 21), ("Night 5", 28)]
    assert club.table()[0] == ("T1", "P1", "9")
    assert season_pot(club.league.season) == 8


def test_a_night_can_be_left_out_of_the_season_and_counted_again(played, host):
    page_of_night, before = played.url("manage_tournament", played.nights()[1].id), (played.table(), calendar(played))
    assert "Night of" in text(submit(host, link(host.get(page_of_night), "Leave it out")))
    assert played.lines()["Ann"].points == 19
    assert calendar(played)[:2] == [("Night 1", 0), ("Night 2", 14)]
    submit(host, link(host.get(page_of_night), "Count it in the season"))
    assert (played.table(), calendar(played)) == before


def test_a_club_imports_drives_and_no_teams(club, host):
    def previewed(rows):
        return submit(host, club.url("manage_files"), text=rows)

    assert "A club can bring in only" in text(previewed("Date,Home,Away,Score\n2026-12-01,Ship,Crown,5-4"))
    headings = "Date,Round,Table,Player 1,Player 2,Score,Player 3,Player 4,Score"
    preview = previewed(f"{headings}\n{club.nights()[0].date},1,1,Ann,Bob,9,Col,Dot,4")
    host.post(preview.redirect_chain[-1][0], {"import": page(preview).select_one("[name=import]")["value"]})
    submit(host, club.url("count_as_night", club.league.season.tournaments.get(series=None).id))
    assert (calendar(club)[:2], club.table()[0]) == ([("Night 1", 0), ("Night 2", 7)], ("T1", "Ann", "9"))


def test_a_night_that_is_drawn_and_then_skipped_takes_no_players_with_it(club, host):
    submit_confirming(host, club.url("skip_night", club.draw(4, "Ann Bob Col Dot").id))
    assert (len(club.nights()), club.league.players.count()) == (5, 4)


def test_a_club_may_play_to_a_target_or_until_time_is_called(club, host):
    submit(host, club.url("manage_rules"), length=13, ending="target", minutes=20)
    hand = club.play(1, "Ann Bob Col Dot", (11, 9)).competitions.get().rules.hand
    assert (hand.target, hand.minutes, club.lines()["Ann"].points) == (13, 20, 11)


def test_a_draw_with_too_few_shows_the_list_as_it_was_saved(club, host):
    door = club.url("door", club.nights()[3].id)
    shown = host.post(door, filled(host.get(door), names="Ann Rowe\nBob Jago", draw=1), follow=True)
    assert "The list is saved. A draw needs at least 4 players" in text(shown)
    assert "2 players · 2 here" in text(shown)
    assert not page(shown).select_one("[name=names]").text.strip()


def test_a_second_tab_is_not_asked_to_close_a_season_that_is_closed(club, host):
    late = filled(host.get(url := club.url("season_end")))
    submit_confirming(host, url)
    assert "closed already" in text(host.post(url, late, follow=True))
