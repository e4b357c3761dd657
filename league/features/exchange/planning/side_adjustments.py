"""The adjustments that a file would add to side competitions."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from league.core.errors import Refused
from league.features.exchange.lines import SideAdjustmentLine
from league.features.exchange.planning.seasons import SeasonBlocks
from league.features.exchange.planning.side_games import PlannedSideGame, side_competition_named
from league.features.exchange.planning.teams import TeamPlan
from league.features.exchange.planning.totals import checked_points
from league.features.exchange.remarks import Remarks
from league.models import Adjustment, Entrant, League
from league.models.side_competitions import SideCompetition
from league.pure.names import name_key

EntrantKey = tuple[int, frozenset[str]]  # a competition, and a team's name or the players'
PlannedSideAdjustment = tuple[EntrantKey, SideAdjustmentLine]


def plan_side_adjustments(
    season: SeasonBlocks, teams: TeamPlan, games: list[PlannedSideGame], remarks: Remarks
) -> list[PlannedSideAdjustment]:
    """Those that the league does not have yet. They may be for entrants that the file's `teams` and `games` add."""
    if not (lines := [line for block in season.blocks for line in block.side_adjustments]):
        return []
    stored = Adjustment.objects.filter(entrant__competition__in=list(season.league.side_competitions))
    given = Counter[object](stored.values_list("entrant", "points", "reason"))
    called, coming, planned = side_entrants(season.league), _entered_by(season.league, teams, games), []
    for line in lines:
        with remarks.at(line.place):
            if not (side := side_competition_named(season, line.competition, remarks)):
                continue
            whose, key = " & ".join(line.whose), _key(side.pk, line.whose)
            if not (found := called[key]) and key not in coming:
                advice = "Check the name." if side.is_of_teams else "Check the names, or import its games first."
                raise Refused(f"{whose} is not in {side}. {advice}")
            line = line._replace(points=checked_points(line.points))
            if has_it := [same for each in found if given[same := (each.id, line.points, line.reason)] > 0]:
                given[has_it[0]] -= 1
            elif len(found) > 1:
                raise Refused(f"{side} has more than one {whose}. Adjust their points under Side competitions.")
            else:
                planned.append((key, line))
    return planned


def side_entrants(league: League) -> defaultdict[EntrantKey, list[Entrant]]:
    called = defaultdict(list)
    for entrant in Entrant.objects.filter(competition__in=list(league.side_competitions)).prefetch_related("players"):
        names = [entrant.name] if entrant.team_id else [player.name for player in entrant.players.all()]
        called[_key(entrant.competition_id, names)].append(entrant)
    return called


def _entered_by(league: League, teams: TeamPlan, games: list[PlannedSideGame]) -> set[EntrantKey]:
    sides, new = league.side_competitions, [team.name for team in teams.teams if not team.entrant_id]
    keys = {_key(id, [name]) for id, side in sides.items() if side.is_of_teams for name in new}
    for game in games:
        side = sides[game.game.competition_id]
        for names in ([each.name for each in players] for players in game.players):
            if side.table_of == SideCompetition.TableOf.PAIRS:
                keys.add(_key(side.pk, names))
            elif not side.is_of_teams:
                keys.update(_key(side.pk, [name]) for name in names)
    return keys


def _key(competition_id: int, names: Iterable[str]) -> EntrantKey:
    return competition_id, frozenset(map(name_key, names))
