"""Reading players."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import F
from django.shortcuts import get_object_or_404

from league.features.matches.reading import match_rows_by_id
from league.features.matches.rows import MatchRow, SideRow
from league.features.players.figures import GameTotals, figures_by, played_games, total, with_partners
from league.features.seasons.player_lists import known_players
from league.features.seasons.queries import competitions_of, player_labels
from league.models import League, Match, Player, Seat, Signing
from league.pure.names.spelling import plain
from scoring.choices import DecidedBy


class PublicPlayer(NamedTuple):
    """A player as strangers see them."""

    label: str
    id: int
    has_page: bool


def player_of(league: League, player_id: int) -> Player:
    return get_object_or_404(league.players, id=player_id, erased=False)


def named(league: League, player_ids: Collection[int]) -> dict[int, PublicPlayer]:
    erased = set(league.players.filter(erased=True).values_list("id", flat=True))
    labels = player_labels(player_ids, full=league.full_names)
    return {id: PublicPlayer(label, id, id not in erased) for id, label in labels.items()}


class Spell(NamedTuple):
    season: str
    competition: str
    team: SideRow
    figures: GameTotals


class Career(NamedTuple):
    total: GameTotals | None
    spells: list[Spell]  # latest first
    partners: list[tuple[PublicPlayer, GameTotals]]  # most games first
    matches: list[tuple[MatchRow, GameTotals]]  # latest first
    by_points: GameTotals | None  # of the games in competitions that are decided on card points
    latest_season: list[tuple[MatchRow, GameTotals]]  # its matches
    wins: list[bool]  # whether each game was won, earliest first


def career(league: League, player: Player) -> Career:
    """A player's games in every season, each under the team for which it was played."""
    seats = Seat.objects.filter(player=player)
    seats = seats.filter(game__in=played_games(Match.objects.filter(card__in=seats.values("game__card"))))
    by_match = {id: (side, each) for (id, side), each in figures_by(seats, "game__card__match", "side").items()}
    names_of = {row[0]: row[1:] for row in competitions_of(league).values_list("id", "season__name", "name")}
    matches, spells = [], defaultdict(list)
    by_season = defaultdict(list)
    for match in reversed(match_rows_by_id(league, list(by_match))):
        side, figures = by_match[match.id]
        matches.append((match, figures))
        team = match.sides[side]
        season, competition = names_of[team.competition_id or match.competition_id]
        spells[season, competition, team].append(figures)
        by_season[season].append((match, figures))
    scoring = [figures for match, figures in matches if match.rules.match.decided_by is DecidedBy.POINTS]
    partners = {id: each for (id,), each in figures_by(with_partners(seats), "partner").items()}
    names = named(league, partners)
    order = {match.id: -at for at, (match, _) in enumerate(matches)}
    games = seats.values_list("game__card__match", "game__number", "game__winner", "side")
    return Career(
        total(figures for _, figures in matches) if matches else None,
        [Spell(*where, total(figures)) for where, figures in spells.items()],
        sorted(((names[id], each) for id, each in partners.items()), key=lambda pair: (-pair[1].played, pair[0])),
        matches,
        total(scoring) if scoring else None,
        next(iter(by_season.values()), []),
        [winner == side for *_, winner, side in sorted(games, key=lambda game: (order[game[0]], game[1]))],
    )


def present_signing(league: League, player: Player) -> Signing | None:
    return player.signings.filter(season=league.season, left_on=None).select_related("team").first()


def full_names_with_teams(league: League) -> dict[int, str]:
    """By id, each player's full name with their latest team, in alphabetical order. For organisers only."""
    listed = [(each.id, each.shown) for each in known_players(league) if each.id]
    return dict(sorted(listed, key=lambda each: plain(each[1])))


def nights_played(player_ids: Collection[int]) -> defaultdict[int, set[dt.date]]:
    """The dates of the matches on whose counting cards each player is named."""
    seats = Seat.objects.filter(player__in=player_ids, game__card__match__card=F("game__card"))
    nights = defaultdict(set)
    for player, date in seats.values_list("player", "game__card__match__date").distinct():
        if date:
            nights[player].add(date)
    return nights
