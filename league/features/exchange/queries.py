"""A season as plain tables, headed so that the reader takes them back in."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial

from django.db.models import Q

from league.features.exchange import club_exports, result_exports, side_exports
from league.features.exchange.result_exports import Rows
from league.features.matches.queries import matches_of
from league.features.money.exports import ledger_rows, money_rows
from league.features.players.averages import averages_in
from league.features.seasons.queries import division_entrants, divisions
from league.features.standings.queries import standings_of
from league.features.tournaments.state import TournamentState
from league.models import Competition, Entrant, Game, League, Season, Signing
from league.models.money import Purse
from scoring.choices import RankBy
from scoring.wording import plain


def standings_rows(season: Season) -> Rows:
    """Each of the last two columns, of averages, is there only if some division has them."""
    tables = standings_of(season.league, divisions(season))
    has_average = any(division.rules.table.rank_by is not RankBy.POINTS for division in tables)
    headings = "division", "position", "team", "played", "won", "drawn", "lost", "for", "against", "points"
    by_card_points = any(standings.has_averages_for for standings in tables.values())
    yield *headings, *["average"] * has_average, *["team_average"] * by_card_points
    for division, standings in tables.items():
        for line in standings.lines:
            figures = line.played, line.won, line.drawn, line.lost, line.scored, line.conceded
            means = [line.average] * has_average + [line.average_for] * by_card_points
            yield division.name, line.position, line.name, *figures, plain(line.points), *means


def team_rows(season: Season) -> Rows:
    yield "division", "team", "venue", "captain", "phone", "email"
    contact = "team__captain_name", "team__captain_phone", "team__captain_email"
    yield from division_entrants(season).values_list("competition__name", "name", "pub__name", *contact)


def player_rows(season: Season) -> Rows:
    yield "team", "player"
    signed = Signing.objects.filter(season=season, left_on=None).order_by("team__key", "id")
    yield from signed.values_list("team__name", "player__name")


def average_rows(season: Season, *, pairs: bool = False) -> Rows:
    """No column is headed Team, so the reader cannot take these shortened names for new players."""
    yield "division", "position", "pair" if pairs else "player", "played_for", "played", "won", "lost", "average"
    for division, ranked in averages_in(season.league, list(divisions(season)), pairs=pairs).items():
        for line in (*ranked.qualified, *ranked.others):
            figures = line.figures.played, line.figures.won, line.figures.lost, Decimal(f"{line.average:.2f}")
            yield division.name, line.position or None, line.name, line.team.name, *figures


def leaderboard_rows(season: Season) -> Rows:
    yield "tournament", "part", "position", "entrant", "played", "won", "lost", "for", "against", "points"
    for tournament in season.tournaments.filter(series__club=None).order_by("date", "id"):
        for part, standings in TournamentState(season.league, tournament).boards.items():
            for line in standings.lines:
                figures = line.played, line.won, line.lost, line.scored, line.conceded, plain(line.points)
                yield tournament.name, part.name, line.position, line.name, *figures


# Call these inside `reading()`.
EXPORTS: dict[str, Callable[[Season], Rows]] = {
    "standings": standings_rows,
    "fixtures": result_exports.fixture_rows,
    "teams": team_rows,
    "players": player_rows,
    "games": result_exports.game_rows,
    "adjustments": result_exports.adjustment_rows,
    "opening": result_exports.opening_rows,
    "averages": average_rows,
    "pairs": partial(average_rows, pairs=True),
    "side_tables": side_exports.side_table_rows,
    "side_games": side_exports.side_game_rows,
    "side_adjustments": side_exports.side_adjustment_rows,
    "tournaments": leaderboard_rows,
    "money": money_rows,
    "ledger": ledger_rows,
}
_SIDES = ("side_tables", "side_games", "side_adjustments")
# The tables, and what the reader makes them again from.
WORKBOOK = ("standings", "fixtures", "teams", "players", "games", "adjustments", "opening", *_SIDES)
_A_CLUBS: dict[str, Callable[[Season], Rows]] = {
    "standings": club_exports.season_rows,
    "nights": club_exports.night_rows,
    "players": club_exports.member_rows,
    "tournaments": leaderboard_rows,
    "money": money_rows,
    "ledger": ledger_rows,
}


def exports_of(league: League) -> dict[str, Callable[[Season], Rows]]:
    return _A_CLUBS if league.is_club else EXPORTS


def workbook_of(league: League) -> tuple[str, ...]:
    if league.is_club:
        return "standings", "nights", "players"
    unused = _unused(league)
    return tuple(name for name in WORKBOOK if name not in unused)


def export_titles(league: League) -> dict[str, str]:
    words = league.words
    own = {"standings": words.tables, "fixtures": f"{words.fixtures} and results", "pairs": "pairs’ averages"}
    own |= {"games": "games and who played", "adjustments": "adjustments and withdrawals"}
    own |= {"ledger": "every line of the accounts", "opening": "opening positions"}
    own |= {"side_tables": f"side competitions’ {words.tables}", "side_games": "side competitions’ games"}
    own |= {"side_adjustments": "side competitions’ adjustments"}
    return {name: own.get(name, name).capitalize() for name in exports_of(league)}


def offered_exports(league: League) -> dict[str, str]:
    unused = _unused(league)
    return {name: title for name, title in export_titles(league).items() if name not in unused}


def _unused(league: League) -> set[str]:
    """Those that would be empty in every season."""
    entrants = Entrant.objects.filter(competition__season__league=league)
    in_side = Q(competition__kind=Competition.Kind.SIDE)
    rows = {
        "games": Game.objects.filter(card__match__in=matches_of(league), side_competition=None),
        "adjustments": entrants.exclude(in_side).exclude(adjustments=None, withdrawal=None),
        "side_adjustments": entrants.filter(in_side).exclude(adjustments=None)
        if league.side_competitions
        else entrants.none(),
        "ledger": Purse.objects.filter(season__league=league),
        "opening": entrants.exclude(opening=None),
    }
    unused = {name for name, its_rows in rows.items() if not its_rows.exists()}
    return unused if league.side_competitions else unused | set(_SIDES)
