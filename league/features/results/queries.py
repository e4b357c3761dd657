"""Reading results."""

import datetime as dt
from collections.abc import Sequence
from typing import NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import Count, Exists, OuterRef, QuerySet

from league.features.matches.queries import NOT_FINAL, UNPLAYED, matches_in
from league.features.matches.reading import match_rows
from league.features.matches.rows import MatchRow
from league.features.results.entries import GameEntry
from league.features.results.hands import HandLine, hand_lines
from league.features.seasons.queries import player_labels, squads
from league.models import Agreement, Card, Game, League, Match, Seat, Side, Team
from league.models.photos import Photo
from league.pure.names import labels
from scoring import Rules
from scoring.matches import GameState, layout

MATCHES_A_PAGE = 48


class PageOfNights(NamedTuple):
    matches: list[MatchRow]
    page: "Page[list[dt.date | None]]"


def page_of_nights(
    league: League, matches: QuerySet[Match], number: str | None, *, latest_first: bool = False
) -> PageOfNights:
    """One page of a long list of dated matches. A night is never split between pages."""
    counts = matches.exclude(date=None).order_by("-date" if latest_first else "date").values_list("date")
    pages: list[list[dt.date | None]] = [[]]
    size = 0
    for date, count in counts.annotate(Count("id")):
        if size and size + count > MATCHES_A_PAGE:
            pages.append([])
            size = 0
        pages[-1].append(date)
        size += count
    page = Paginator(pages, 1).get_page(number)
    rows = match_rows(league, matches.filter(date__in=page[0]))
    if latest_first:
        rows.sort(key=lambda row: row.date or dt.date.min, reverse=True)
    return PageOfNights(rows, page)


class GameLine(NamedTuple):
    number: int
    players: tuple[list[str], list[str]]
    score: str  # empty if the card says only who won
    winner: int | None
    hands: list[HandLine]

    @property
    def pairs(self) -> list[str]:
        return [" & ".join(pair) for pair in self.players]


def game_lines(match: MatchRow, games: Sequence[GameEntry | None], *, full_names: bool) -> list[GameLine]:
    """A card's games, ready to show."""
    named = {player for game in games if game for pair in game.players for player in pair}
    names = player_labels(named, full=full_names) if named else {}
    lines = []
    for number, game in enumerate(games, 1):
        if game:
            home, away = ([names[player] for player in pair] for pair in game.players)
            sides = " & ".join(home) or match.home.name, " & ".join(away) or match.away.name
            hands = hand_lines(match.rules.hand, game.hands, sides, match.words) if game.hands else []
            lines.append(GameLine(number, (home, away), _game_score(match.rules, game), game.score.winner, hands))
    return lines


def _game_score(rules: Rules, game: GameEntry) -> str:
    _, points, state = game.score
    if state is not GameState.PLAYED:
        return "conceded" if state is GameState.CONCEDED else "not played"
    if points == (None, None):
        return ""
    return "–".join(str((rules.hand.target or "won") if each is None else each) for each in points)


def last_pairs(match: MatchRow, side: int) -> dict[int, tuple[int, ...]]:
    """The pairs that a side last put out in this competition."""
    has_games = Exists(Game.objects.filter(card=OuterRef("match__card"), number=1, side_competition=None))
    sides = Side.objects.filter(has_games, entrant=match.sides[side].entrant_id).exclude(match=match.id)
    if not (last := sides.order_by("-match__date").values_list("match__card", "position").first()):
        return {}
    card_id, position = last
    pair_in = {slot.number: (slot.home, slot.away)[position] for slot in layout(match.rules.match) if slot.round == 1}
    first_round = Game.objects.filter(card=card_id, number__in=pair_in, side_competition=None)
    seats = Seat.objects.filter(game__in=first_round, side=position).order_by("id")
    pairs: dict[int, tuple[int, ...]] = {}
    for number, player in seats.values_list("game__number", "player"):
        pairs[pair_in[number]] = (*pairs.get(pair_in[number], ()), player)
    return pairs


class LendingTeam(NamedTuple):
    """A team that has players to lend, and what to call each."""

    id: int
    name: str
    players: list[tuple[int, str]]


def lenders(league: League) -> list[LendingTeam]:
    signed = squads(league.season, list(league.teams.values_list("id", flat=True)))
    return [
        LendingTeam(id, squad[0].team, list(labels(squad, full=True).items())) for id, squad in signed.items() if squad
    ]


def photos_of(match_id: int) -> QuerySet[Photo]:
    """Newest first, with each one's card. The picture itself is read only when it is asked for."""
    for_others = Card.objects.filter(match=match_id, new_sides=True, version__gt=OuterRef("card__version"))
    photos = Photo.objects.filter(~Exists(for_others), card__match=match_id)
    return photos.select_related("card").defer("jpeg").order_by("-card__version")


def missing_cards(league: League) -> QuerySet[Match]:
    return matches_in(league.season).filter(state__in=UNPLAYED, date__lt=league.today())


class Agenda(NamedTuple):
    """A team's matches, by what its captain has to do."""

    team: Team
    due: list[MatchRow]
    to_check: list[MatchRow]
    waiting: list[MatchRow]
    coming: list[MatchRow]
    played: list[MatchRow]

    @property
    def at_hand(self) -> list[MatchRow]:
        """The matches whose cards a phone keeps for when it has no signal: the next, and any in the same week."""
        dates = [match.date for match in self.coming if match.date]
        soon = [match for match in self.coming[1:3] if match.date and (match.date - dates[0]).days < 7]
        return self.due[:2] + self.coming[:1] + soon


def agenda(league: League, team: Team) -> Agenda:
    rows = match_rows(league, matches_in(league.season).filter(sides__entrant__team=team))
    senders = dict(
        Card.objects.filter(id__in=[row.card_id for row in rows if row.is_not_final]).values_list("match", "side")
    )
    found, today = Agenda(team, [], [], [], [], []), league.today()
    for row in rows:
        if row.state in UNPLAYED:
            (found.due if row.date and row.date <= today else found.coming).append(row)
        elif row.agreement not in NOT_FINAL:
            found.played.append(row)
        elif row.agreement == Agreement.PROVISIONAL and senders.get(row.id) == row.side_of(team.id):
            found.waiting.append(row)
        else:
            found.to_check.append(row)
    found.due.reverse()
    found.played.reverse()
    return found
