"""A season's side competitions, as plain tables. The reader takes their games and adjustments back in."""

from collections import defaultdict

from league.features.exchange.result_exports import Rows
from league.features.matches.queries import league_matches
from league.features.matches.reading import match_rows
from league.features.standings.side_tables import side_tables
from league.models import Adjustment, Competition, Game, Season, Seat
from scoring.wording import plain


def side_table_rows(season: Season) -> Rows:
    """Its notes give any adjustment."""
    figures = "played", "won", "drawn", "lost", "for", "against", "points"
    yield "side_competition", "division", "position", "entrant", *figures, "notes"
    for competition in season.competitions.filter(kind=Competition.Kind.SIDE):
        for division, standings in side_tables(season.league, competition):
            for line in standings.lines:
                totals = line.played, line.won, line.drawn, line.lost, line.scored, line.conceded, plain(line.points)
                notes = " ".join(standings.notes[mark] for mark in line.marks)
                yield competition.name, division or None, line.position, line.name, *totals, notes or None


def side_game_rows(season: Season) -> Rows:
    players = "home_players", "away_players"
    which_game = "date", "time", "home", "away", "side_competition", "game"
    yield *which_game, *players, "home_score", "away_score", "winner", "status"
    matches = league_matches(season)
    games = Game.objects.filter(card__in=matches.values("card"), side_competition__isnull=False)
    seated, by_card = defaultdict(list), defaultdict(list)
    seats = Seat.objects.filter(game__in=games).order_by("id")
    for game_id, side, name in seats.values_list("game", "side", "player__name"):
        seated[game_id, side].append(name)
    columns = "card", "id", "side_competition__competition__name", "number", "points", "winner"
    for card_id, *game in games.order_by("side_competition", "number").values_list(*columns):
        by_card[card_id].append(game)
    for match in match_rows(season.league, matches.filter(card__in=games.values("card"))):
        for id, name, number, score, winner in by_card[match.card_id]:
            names = (" & ".join(seated[id, side]) or None for side in (0, 1))
            won_by = None if winner is None else match.sides[winner].name
            which = match.date, match.time, match.home.name, match.away.name, name, number
            yield *which, *names, *score, won_by, match.remark or None


def side_adjustment_rows(season: Season) -> Rows:
    yield "date", "side_competition", "team", "players", "adjustment", "reason"
    given = Adjustment.objects.filter(entrant__competition__in=season.competitions.filter(kind=Competition.Kind.SIDE))
    for each in given.select_related("entrant__competition").prefetch_related("entrant__players"):
        entrant = each.entrant
        players = " & ".join(sorted(player.name for player in entrant.players.all()))
        whose = (entrant.name, None) if entrant.team_id else (None, players)
        yield each.date, entrant.competition.name, *whose, plain(each.points), each.reason
