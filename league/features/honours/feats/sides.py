"""Places in the side competitions."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial

from league.features.honours.feats.contest import PLACES, Contest, Victor
from league.features.standings.calculation import Standings
from league.features.standings.queries import standings_of
from league.features.tournaments.queries import members_of
from league.models import Competition, League, Season
from league.models.side_competitions import SideCompetition
from league.models.trophies import Trophy, Winner

TableOf = SideCompetition.TableOf
_KINDS: dict[str, Winner.Kind] = {
    TableOf.TEAMS: Winner.Kind.TEAM,
    TableOf.PAIRS: Winner.Kind.PAIR,
    TableOf.PLAYERS: Winner.Kind.PLAYER,
}


def side_contests(league: League, season: Season, divisions: Sequence[Competition]) -> Iterator[Contest]:
    sides = list(SideCompetition.objects.filter(competition__season=season).select_related("competition"))
    standings = cache(partial(standings_of, league, [side.competition for side in sides]))
    for side in sides:
        yield from _contests(side, standings, [each.name for each in divisions] if side.by_division else [""])


def _contests(
    side: SideCompetition, standings: Callable[[], Mapping[Competition, Standings]], tables: Sequence[str]
) -> Iterator[Contest]:
    members = cache(lambda: {} if side.is_of_teams else members_of(side.competition.entrants.all()))

    def victors(division: str, place: int) -> list[Victor]:
        return [
            Victor("" if players else line.name, line.team_id, players)
            for line in standings()[side.competition].lines
            if (line.division, line.position) == (division, place) and (line.played or line.points) and line.placed
            for players in [tuple(members().get(line.entrant_id, ()))]
        ]

    for division in tables:
        for place, title in enumerate(("Winners", *PLACES[1:3]), 1):
            title = f"{side.name} {title.lower()}"
            trophy = Trophy(feat=Trophy.Feat.SIDE, competition=division, part=side.name, place=place, title=title)
            yield Contest(trophy, _KINDS[side.table_of], partial(victors, division, place), is_usual=place == 1)
