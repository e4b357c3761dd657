"""Who can be entered in a knockout. Each `enter` is for an action that holds the lock, and gives the best first."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from random import random

from league.core.errors import Refused
from league.core.transactions import Change
from league.features.matches.queries import UNDECIDED
from league.features.seasons.queries import divisions, still_playing
from league.features.standings.calculation import Line, calculate
from league.features.tournaments.entering import Players, enter_players
from league.features.tournaments.queries import members_of
from league.models import Competition, Entrant, League, Match, Round
from league.pure.scheduling.groups import play_off_seeds
from scoring.wording import counted, listed


@dataclass(frozen=True)
class Teams:
    """Seeded by division, and then by place in the table."""

    team_ids: Sequence[int]

    def enter(self, league: League, change: Change, competition: Competition) -> list[Entrant]:
        chosen = still_playing(league.season).filter(team__in=self.team_ids).in_bulk()
        lines = [line for division in divisions(league.season) for line in calculate(league, division).lines]
        return _copy(league, change, competition, [chosen[id] for line in lines if (id := line.entrant_id) in chosen])


@dataclass(frozen=True)
class Qualifiers:
    """The top `places` of each of these divisions or groups. Among their winners, the best record is seeded first."""

    competition_ids: Sequence[int]
    places: int

    def enter(self, league: League, change: Change, competition: Competition) -> list[Entrant]:
        tables = league.season.competitions.filter(id__in=self.competition_ids)
        tops = [_top(league, each, self.places) for each in tables]
        # Where teams go up and down between the tables, a higher one outranks any record in a lower.
        are_tiers = any(each.promoted or each.relegated for each in tables)
        records = {} if are_tiers else {entrant: _record(line) for top in tops for entrant, line in top.items()}
        return _copy(league, change, competition, play_off_seeds([list(top) for top in tops], records))


@dataclass(frozen=True)
class HalfWinners:
    division_id: int

    def enter(self, league: League, change: Change, competition: Competition) -> list[Entrant]:
        division = divisions(league.season).get(id=self.division_id)
        (first,), (second,) = (_top(league, division, 1, half) for half in Round.Stage if half)
        if first == second:
            raise Refused(f"{first} won both halves of {division}, so no {league.words.play_off} is needed.")
        return _copy(league, change, competition, [first, second])


@dataclass(frozen=True)
class FromSquads:
    """Each single or pair by its players' ids."""

    sides: Sequence[Sequence[int]]

    def enter(self, league: League, change: Change, competition: Competition) -> list[Entrant]:
        ids = {id for side in self.sides for id in side}
        if league.players.filter(id__in=ids, erased=False).count() < len(ids):
            raise Refused("One of those players has just been merged or erased. Check the list, and send it again.")
        return enter_players(league, change, competition, self.sides)


Entries = Teams | Players | FromSquads | Qualifiers | HalfWinners


def _top(
    league: League, competition: Competition, places: int, half: Round.Stage = Round.Stage.WHOLE
) -> dict[Entrant, Line]:
    name = f"The {half.label.lower()} of {competition}" if half else competition.name
    matches = Match.objects.filter(round__competition=competition, **{"round__stage": half} if half else {})
    if not matches.exists():
        raise Refused(f"{name} has no matches, so nobody has qualified from it.")
    if left := matches.filter(state__in=UNDECIDED).count():
        raise Refused(f"{name} has {counted(left, 'result')} still to come. Enter them first.")
    still_in = competition.entrants.filter(withdrawal=None).in_bulk()
    lines = [line for line in calculate(league, competition, stage=half).lines if line.entrant_id in still_in]
    if places < len(lines) and lines[places - 1].position == lines[places].position:
        level = listed([line.name for line in lines if line.position == lines[places].position])
        raise Refused(f"{name} has a {league.words.dead_heat} between {level}, so decide it first to say who advances.")
    return {still_in[line.entrant_id]: line for line in islice(lines, places)}


def _record(line: Line) -> tuple[float, ...]:
    """By the match, as groups differ in size. Equal records are split by lot."""
    return *(float(each) / max(line.played, 1) for each in (line.points, line.difference, line.scored)), random()


def _copy(league: League, change: Change, competition: Competition, entrants: Sequence[Entrant]) -> list[Entrant]:
    """Enter the same teams, or the same pairs, in another competition."""
    if all(each.team_id for each in entrants):
        return Entrant.objects.bulk_create(
            Entrant(competition=competition, team_id=each.team_id, name=each.name, pub_id=each.pub_id)
            for each in entrants
        )
    members = members_of(Entrant.objects.filter(id__in=[each.id for each in entrants]))
    return enter_players(league, change, competition, [members[each.id] for each in entrants])
