"""Places in the divisions and in their halves."""

from collections.abc import Container, Iterator
from decimal import Decimal
from functools import cached_property, partial

from league.features.honours.feats.contest import PLACES, USUAL_PLACES, Contest, Victor
from league.features.standings.calculation import Line, Standings, calculate_from
from league.features.standings.places import places_held
from league.features.standings.queries import standings_of
from league.features.standings.records import CompetitionRecords
from league.models import Competition, Entrant, League, Round
from league.models.trophies import Trophy, Winner
from scoring.wording import counted, plain

Feat, TEAM = Trophy.Feat, Winner.Kind.TEAM
_LAST = 0


def division_contests(league: League, divisions: list[Competition]) -> Iterator[Contest]:
    tables = _Tables(league, divisions)
    halves = set(Round.objects.filter(competition__in=divisions).values_list("competition", "stage").distinct())
    for division in divisions:
        trophy = partial(Trophy, competition=division.name)
        for place, title in enumerate(PLACES, 1):
            victors = partial(tables.placed, division, place)
            yield Contest(trophy(feat=Feat.PLACE, place=place, title=title), TEAM, victors, place <= USUAL_PLACES)
        yield Contest(trophy(feat=Feat.LAST, title="Wooden spoon"), TEAM, partial(tables.placed, division, _LAST))
        for half in Round.Stage:
            if half and (division.id, half.value) in halves:
                victors = partial(tables.won_half, division, half.value)
                title = f"{half.label} winners"
                yield Contest(trophy(feat=Feat.HALF, part=half.label, title=title), TEAM, victors, True, is_slow=True)


class _Tables:
    def __init__(self, league: League, divisions: list[Competition]) -> None:
        self._league, self._divisions = league, divisions

    @cached_property
    def _standings(self) -> dict[Competition, Standings]:
        return standings_of(self._league, self._divisions)

    @cached_property
    def _entrants(self) -> list[tuple[int, int | None, Decimal | None]]:
        entrants = Entrant.objects.filter(competition__in=self._divisions)
        return list(entrants.values_list("id", "withdrawal", "opening__points"))

    @cached_property
    def _withdrawn(self) -> set[int]:
        return {id for id, withdrawal, _ in self._entrants if withdrawal}

    @cached_property
    def _brought_points(self) -> set[int]:
        """An old table may give only points, and not how many matches were played."""
        return {id for id, _, points in self._entrants if points and points > 0}

    def placed(self, division: Competition, place: int) -> list[Victor]:
        return self._at(place, self._standings[division].lines, self._brought_points)

    def won_half(self, division: Competition, stage: str) -> list[Victor]:
        return self._at(1, calculate_from(self._league, CompetitionRecords(division), stage=stage).lines)

    def _at(self, place: int, lines: list[Line], brought_points: Container[int] = ()) -> list[Victor]:
        """Two who share first place leave no second, and are not last either."""
        held = places_held({line.entrant_id: line.position for line in lines}, self._withdrawn)
        lines = [
            each for each in lines if each.entrant_id in held and (each.played or each.entrant_id in brought_points)
        ]
        place = place or max([2, *(held[line.entrant_id][0] for line in lines)])
        return [
            Victor(line.name, line.team_id, detail=counted(plain(line.points), "point") if line.average is None else "")
            for line in lines
            if held[line.entrant_id][0] == place
        ]
