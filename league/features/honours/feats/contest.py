"""One way to win a trophy, in one season."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from league.models.tournaments import Tournament
from league.models.trophies import Trophy, Winner

PLACES = ("Champions", "Runners-up", "Third place", "Fourth place")
USUAL_PLACES = 2


class Victor(NamedTuple):
    """A team, or else one or two players, who have any crest of the team that they played for."""

    name: str = ""
    team_id: int | None = None
    player_ids: tuple[int, ...] = ()
    detail: str = ""


@dataclass(frozen=True)
class Contest:
    trophy: Trophy  # unsaved, as it is if nobody has named it
    kind: Winner.Kind
    victors: Callable[[], Sequence[Victor]]  # as things stand
    is_usual: bool = False  # it is a trophy without being asked for
    is_decided: bool = False  # as soon as it has a victor, though the season goes on
    is_slow: bool = False  # finding its victors reads every game of the season
    tournament: Tournament | None = None  # whose prize it is
