"""A league with fees."""

import pytest

from tests.league.features.money.treasurer import Treasurer


@pytest.fixture
def treasurer(built):
    """As at Falmouth: £1 to sign on, and £2 to transfer."""
    made = Treasurer(built)
    made.sends("fees", entry_fee=20, signing_fee=1, transfer_fee=2, how_to_pay="Cash to Pat.")
    for team in ("Ship", "Crown"):
        built.squad(team)
    return made
