"""An import plan in words."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from league.features.exchange.planning.matches import difference, result_text
from league.features.exchange.planning.pairing import PlannedMatch
from league.features.exchange.planning.plans import SeasonPlan
from league.features.exchange.planning.side_games import PlannedSideGame
from league.features.exchange.planning.teams import PlannedTeam
from league.features.matches.queries import UNPLAYED
from league.models import League, Withdrawal, Worth
from scoring.wording import counted, plain

Changes = dict[str, list[str]]


def changes_in(season: SeasonPlan) -> Changes:
    """A line for everything that would be added or changed, under headings."""
    league, teams, totals = season.source.league, season.teams.teams, season.totals
    long_day = cache(league.region.long_day)

    def text(match: PlannedMatch) -> str:
        line, date = match.line, match.date
        when = long_day(date) if date else "No date" if match.entry else "To be arranged"
        parts = [f"{when}: {match.home.name} {league.words.versus} {match.away.name}"]
        if match.entry:
            parts += [result_text(league, match, match.result), "game by game" * bool(match.entry.games)]
        if match.moves or not match.entry:
            parts += [league.region.clock(line.time) if line.time else "", line.pub]
        if match.moves and match.stored and match.stored.date and match.stored.date != date:
            parts.append(f"was {league.region.day(match.stored.date)}")
        return ", ".join(filter(None, (*parts, "worth double" * (match.worth == Worth.DOUBLE))))

    matches = [match for match in season.matches if match.worth]
    friendlies = [match for match in season.matches if not match.worth]
    drawn = [tie for cup in season.cups for tie in cup.drawn]
    signings = [(f"{player.name}, {team.name}", player.id) for team in teams for player in team.signing]
    changes = {
        "Earlier seasons": [season.name] * season.source.is_new,
        "Rules changed": [f"A match has {counted(season.rules.match.games, 'game')}"] if season.rules else [],
        "New teams": [_team_text(team) for team in teams if not team.stored],
        "Teams from other seasons": [_team_text(team) for team in teams if team.stored and not team.entrant_id],
        "Teams changed": [_team_text(team) for team in teams if team.entrant_id and (team.pub or team.contact)],
        "New players": [line for line, is_known in signings if not is_known],
        "Known players added to a team": [line for line, is_known in signings if is_known],
        "New matches to play": [text(each) for each in matches if not each.stored and each.result.outcome in UNPLAYED],
        "Matches moved": [text(each) for each in season.matches + drawn if each.moves],
        "Matches now worth double": [text(each) for each in matches if each.doubles],
        "New results": [text(each) for each in matches if each.entry and not each.differs],
        "Results replaced": [
            difference(league, each) for each in season.matches + drawn if each.entry and each.differs
        ],
        "New side games": [_side_game_text(league, each) for each in season.side_games if not each.replaces],
        "Side games replaced": [_side_game_text(league, each) for each in season.side_games if each.replaces],
        "Friendlies, in no table": [
            text(each) for each in friendlies if not each.stored or (each.entry and not each.differs)
        ],
        "Cup ties, in no table": [
            f"{cup.name}, {text(tie)}"
            for cup in season.cups
            for tie in [each for each in cup.drawn if each.entry and not each.differs] + cup.new
        ],
        "Drives": [
            f"{each.name}, {long_day(each.date)}, {counted(len(each.players), 'player')}" for each in season.drives
        ],
        "Totals brought in": [
            f"{team.name}: played {line.played}, {counted(plain(line.points), 'point')}"
            for opening in totals.openings
            for team, line in opening.lines.items()
        ],
        "Adjustments": [f"{team.name}: {plain(line.points):+}. {line.reason}" for team, line in totals.adjustments],
        "Adjustments in side competitions": [
            f"{line.name}: {plain(line.points):+}. {line.reason}" for _, line in season.side_adjustments
        ],
        "Withdrawals": [f"{team.name}: {Withdrawal.Policy(line.policy).label}" for team, line in totals.withdrawals],
    }
    return {heading: lines for heading, lines in changes.items() if lines}


def together(seasons: Iterable[Changes]) -> Changes:
    """A team that is new in several seasons is listed once."""
    merged = defaultdict[str, list[str]](list)
    for changes in seasons:
        for heading, lines in changes.items():
            listed = set(merged[heading])
            merged[heading] += [line for line in lines if line not in listed]
    return dict(merged)


def summary(changes: Changes) -> str:
    counts = [f"{heading}: {len(lines):,}." for heading, lines in changes.items()]
    return " ".join(counts) or "Nothing in the file is new, so nothing has changed."


def _side_game_text(league: League, planned: PlannedSideGame) -> str:
    game, match = planned.game, planned.match
    home, away = (" & ".join(each.name for each in side) for side in planned.players)
    result = "–".join(map(str, game.score or ())) or (game.winner is not None and f"to {match.names[game.winner]}")
    return ", ".join(filter(None, (f"{match.title(league)}: {planned.name}", home, away, result or "")))


def _team_text(team: PlannedTeam) -> str:
    return ", ".join(filter(None, (team.name, team.division, team.pub, *team.contact.values())))
