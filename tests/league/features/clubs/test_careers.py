"""A player's games at the club."""

from league.features.clubs.actions.seasons import set_format
from league.features.clubs.careers import highlights_at_the_club
from league.features.tournaments.drives.actions import Settings
from tests.builders import submit, text
from tests.league.features.tournaments.hosting import Hosted, agreed


def test_games_in_a_seat_that_was_kept_are_not_in_the_leavers_career(club):
    set_format(club.league, Settings(2), by=None)
    night = Hosted(club, club.draw(1, "Ann Bob Col Dot").id)
    night.change(leaving=["Ann"], first=2, keep_seats=True)
    night.play(1, (9, 4))
    night.play(2, (9, 4))
    assert [highlights_at_the_club(club.league, club.player(name)).played for name in ("Ann", "Bob")] == [1, 2]


def test_a_practice_night_is_removed_once_it_is_left_out_of_the_season(played, host):
    night = Hosted(played, played.nights()[2].id)
    submit(host, night.url("leave_out_night"))
    assert "is removed" in text(agreed(host, submit(host, night.url("remove_tournament"))))
    assert (played.lines()["Ann"].scored, "Eve" in played.lines()) == (13, False)
    assert highlights_at_the_club(played.league, played.player("Ann")).played == 2


def test_a_night_with_scores_cannot_be_skipped(played, host):
    before = played.lines()
    assert "has scores, so it cannot be skipped" in text(submit(host, played.url("skip_night", played.nights()[2].id)))
    assert played.lines() == before
