"""All that a file would do to a league. The preview shows a plan, and the import carries one out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from league.core.errors import Refused
from league.features.exchange.blocks import Block, BlockKind
from league.features.exchange.planning.cards import CardMaker, rules_for_games
from league.features.exchange.planning.choices import Choices
from league.features.exchange.planning.events import PlannedCup, PlannedDrive, plan_cups, plan_drives
from league.features.exchange.planning.matches import decide, paired_matches
from league.features.exchange.planning.names import Mention, team_names
from league.features.exchange.planning.pairing import PlannedMatch
from league.features.exchange.planning.seasons import SeasonBlocks, sort_into_seasons
from league.features.exchange.planning.side_adjustments import PlannedSideAdjustment, plan_side_adjustments
from league.features.exchange.planning.side_games import PlannedSideGame, plan_side_games
from league.features.exchange.planning.teams import NewPlayers, TeamPlan
from league.features.exchange.planning.totals import TotalsPlan, plan_totals
from league.features.exchange.remarks import Remarks
from league.features.seasons.matching import NameMatch, match_pubs
from league.models import League
from league.pure.scheduling.planner.problem import MAX_TEAMS
from scoring import Rules

_ONLY_DRIVES = (
    "A club can bring in only a drive’s seats and scores. Below, say that the rows are that, or leave them out."
)


@dataclass(eq=False)
class SeasonPlan:
    source: SeasonBlocks
    teams: TeamPlan
    rules: Rules | None  # if they are to change
    matches: list[PlannedMatch]
    card_players: list[NameMatch]  # those whom its cards know by their place here
    cups: list[PlannedCup]
    drives: list[PlannedDrive]
    totals: TotalsPlan
    side_games: list[PlannedSideGame]
    side_adjustments: list[PlannedSideAdjustment]

    @property
    def name(self) -> str:
        return self.source.name


@dataclass
class ImportPlan:
    league: League
    remarks: Remarks
    seasons: list[SeasonPlan] = field(default_factory=list)


def plan_import(league: League, blocks: Sequence[Block], choices: Choices) -> ImportPlan:
    """Call inside `reading()` or `changing()`. What stands in its way is in the plan's remarks."""
    remarks = Remarks(choices.corrections.answers, choices.previewed)
    plan, new_players = ImportPlan(league, remarks), NewPlayers()
    for block in blocks:
        remarks.take_up(block)
    with remarks.at("The whole file"):
        used = _with_known_pubs(league, [block for block in blocks if block.kind != BlockKind.LEFT_OUT], remarks)
        if league.is_club and any(block.kind != BlockKind.DRIVE for block in used):
            raise Refused(league.words.say(_ONLY_DRIVES))
        seasons = sort_into_seasons(league, used, choices, remarks)
        names = team_names(league, seasons, choices, remarks)
        for season in seasons:
            plan.seasons.append(_plan_season(season, names, new_players, remarks))
    return plan


def _plan_season(
    season: SeasonBlocks, names: Mapping[Mention, str], new_players: NewPlayers, remarks: Remarks
) -> SeasonPlan:
    league = season.league
    teams, cards = TeamPlan(season, names, new_players, remarks), CardMaker(league)
    new_rules = rules_for_games(league, season.matches, remarks)
    rules = {
        name: new_rules or (teams.divisions[name].rules if name in teams.divisions else league.season.rules)
        for name in {team.division for team in teams.in_season.values()}
    }
    matches, cups = paired_matches(season, teams, remarks), plan_cups(season, teams, cards, remarks)
    decide(league, matches + [tie for cup in cups for tie in cup.drawn], rules, cards, remarks)
    totals = plan_totals(season, teams, matches, rules, remarks)
    drives = plan_drives(season, new_players, remarks)
    side_games = plan_side_games(season, teams, matches, remarks)
    sides = side_games, plan_side_adjustments(season, teams, side_games, remarks)
    return SeasonPlan(season, teams, new_rules, matches, list(cards.players), cups, drives, totals, *sides)


def _with_known_pubs(league: League, blocks: list[Block], remarks: Remarks) -> list[Block]:
    spellings = Counter(
        line.pub for block in blocks for lines in (block.squads, block.matches) for line in lines if line.pub
    )
    if len(spellings) > 2 * MAX_TEAMS:
        raise Refused(f"That is {len(spellings):,} {league.words.pub}s. Check which column holds them.")
    usual_first = sorted(spellings, key=lambda name: (-spellings[name], -len(name)))
    meant = match_pubs(league, usual_first, asker=remarks.ask_about)
    return [
        replace(
            block,
            squads=[line._replace(pub=meant[line.pub].name) if line.pub else line for line in block.squads],
            matches=[line._replace(pub=meant[line.pub].name) if line.pub else line for line in block.matches],
        )
        for block in blocks
    ]
