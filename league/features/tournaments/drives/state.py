"""A drive as it stands: who is in the room and where they have sat. Players are known by their entrants' ids."""

from dataclasses import dataclass, field
from typing import NamedTuple

from django.http import Http404

from league.core.transactions import reading
from league.features.matches.queries import UNPLAYED
from league.features.standings.drives import Absences
from league.features.tournaments.queries import full_names
from league.features.tournaments.state import TournamentState, tournament_state
from league.models import League
from league.models.tournaments import Drive, Place, Tournament
from league.pure.names import first_name_and_initial
from league.pure.scheduling.rotations import SeatedRound, TableOfFour


class DrivePlayer(NamedTuple):
    """`label` is public, and `name` is for the host."""

    id: int
    number: int
    label: str
    name: str
    player_id: int
    left: bool
    wrong_from: int | None

    @property
    def is_namesake(self) -> bool:
        """Jim Schultz cannot guess whether he is Jim S. 1 or Jim S. 2."""
        return self.label not in (self.name, first_name_and_initial(self.name))


class Seat(NamedTuple):
    """There is no table for someone sitting out, and no partner for them or at the three-handed table."""

    table: int | None
    partner: int | None
    point: str = ""  # of the compass


@dataclass(frozen=True)
class DriveState:
    """Two are equal if a plan made for one suits the other."""

    tournament: Tournament
    drive: Drive
    players: dict[int, DrivePlayer]  # in the order of their numbers
    seatings: list[SeatedRound]
    rounds: int
    away: Absences
    last_scored: int = field(compare=False)
    # Of the last round drawn, by table: 0 if north and south won, 1 if east and west, and None if neither did.
    winners: dict[int, int | None] = field(compare=False)

    @property
    def moment(self) -> object:
        """For a form that changes the seats. Checking players in before the draw leaves it alone."""
        return self.seatings, self.tournament.started_round

    @property
    def present(self) -> list[int]:
        return [player.id for player in self.players.values() if not player.left]

    @property
    def vacant(self) -> list[int]:
        """Leavers whose seats on the chart are being kept for latecomers."""
        if not (self.by_chart and self.last_scored < len(self.seatings)):
            return []
        seated = set(self.seatings[-1].players)
        return [player.id for player in self.players.values() if player.left and player.id in seated]

    def there_for(self, number: int) -> list[int]:
        """Who is to be in the room for a round, in order. The host may have said that someone comes or goes later."""
        if number > len(self.seatings):
            return self.present
        seated = set(self.seatings[number - 1].players)
        return [id for id in self.players if id in seated and (number, id) not in self.away]

    @property
    def still_here(self) -> list[int]:
        """Those who are in, and any who are to leave but have a round to play first."""
        here = {*self.present, *self.there_for(self.last_scored + 1)}
        return [id for id in self.players if id in here]

    def scored_rounds_of(self, id: int) -> list[int]:
        """Those that have a score in, and this player's name on a seat or among those who sit out."""
        return [number for number, each in enumerate(self.seatings[: self.last_scored], 1) if id in each.players]

    @property
    def by_chart(self) -> bool:
        return self.drive.by_chart

    @property
    def next_round(self) -> int | None:
        """The first that is still to be drawn."""
        return len(self.seatings) + 1 if len(self.seatings) < self.rounds else None

    @property
    def open_rounds(self) -> range:
        """Those from which players can still come and go."""
        return range(self.last_scored + 1, (self.next_round or self.rounds) + 1)


def drive_state(league: League, tournament_id: int) -> DriveState:
    with reading():
        return drive_state_in(tournament_state(league, tournament_id))


def drive_state_in(state: TournamentState) -> DriveState:
    if not (drive := state.drive):
        raise Http404
    places = Place.objects.filter(entrant__competition=drive.competition_id).order_by("number", "-left")
    columns = ("entrant", "number", "entrant__name", "entrant__players", "left", "wrong_from")
    latest = state.plays[max(state.plays)].matches if state.plays else []
    names = full_names(state.tournament)
    return DriveState(
        state.tournament,
        drive,
        {
            id: DrivePlayer(id, number, label, names[id], *rest)
            for id, number, label, *rest in places.values_list(*columns)
        },
        seatings_at(state),
        drive.rounds,
        state.away,
        last_scored=state.last_scored,
        winners={
            number: match.winner
            for number, match in enumerate(latest, 1)
            if match.state not in UNPLAYED and len(match.sides) == 2
        },
    )


def seatings_at(state: TournamentState) -> list[SeatedRound]:
    seatings = []
    for number, play in state.plays.items():
        tables, three_handed = [], tuple[int, ...]()
        for match in play.matches:
            seated = [each for side in match.sides for each in (side.entrant_id, side.partner_id) if each]
            if len(seated) == len(TableOfFour._fields):
                tables.append(TableOfFour(*seated))
            else:
                three_handed = tuple(seated)
        seatings.append(SeatedRound(tuple(tables), tuple(state.sit_outs.get(number, ())), three_handed))
    return seatings


def seats_in(seating: SeatedRound, *, compass: bool = False) -> dict[int, Seat]:
    seats = dict.fromkeys(seating.sitting_out, Seat(None, None))
    seats |= dict.fromkeys(seating.three_handed, Seat(len(seating.tables) + 1, None))
    for number, (north, south, east, west) in enumerate(seating.tables, 1):
        partners = ((north, south), (south, north), (east, west), (west, east))
        for (player, partner), point in zip(partners, "NSEW" if compass else [""] * len(partners), strict=True):
            seats[player] = Seat(number, partner, point)
    return seats
