"""A player's games at the club."""

from league.features.clubs.actions.seasons import set_format
from league.features.clubs.careers import highlights_at_the_club
from league.features.tournaments.drives.actions import Settings
from tests.league.features.tournaments.hosting import Hosted


def test_games_in_a_seat_that_was_kept_are_not_in_the_leavers_career(club):
    set_format(club.league, Settings(2), by=None)
    night = Hosted(club, club.draw(1, "Ann Bob Col Dot").id)
    night.change(leaving=["Ann"], first=2, keep_seats=True)
    night.play(1, (9, 4))
    night.play(2, (9, 4))
    assert [highlights_at_the_club(club.league, club.player(name)).played for name in ("Ann", "Bob")] == [1, 2]
