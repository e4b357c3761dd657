"""A club's records, and every season's table added up."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from league.features.honours.all_time import places_by
from league.features.honours.bests import Best, Holder, best, with_players_named
from league.features.players.queries import PublicPlayer, named
from league.features.series.queries import SeriesStandings
from league.features.series.ranking import NightScore, column
from league.models import League
from scoring.wording import plain


class AllTimePlayer(NamedTuple):
    player: PublicPlayer
    nights: int
    won: int
    loners: int
    points: Decimal
    place: str = ""


def all_time_players(league: League, seasons: Sequence[SeriesStandings]) -> list[AllTimePlayer]:
    """By the points that counted in each season's table."""
    by_player = defaultdict(list)
    for standings in seasons:
        for line in standings.lines:
            by_player[line.player_id].append(line)
    names = named(league, by_player)
    lines = [
        AllTimePlayer(
            player=names[id],
            nights=sum(each.nights for each in theirs),
            won=sum(each.won for each in theirs),
            loners=sum(each.loners for each in theirs),
            points=plain(sum(each.points for each in theirs)),
        )
        for id, theirs in by_player.items()
    ]
    lines.sort(key=lambda line: (-line.points, line.player.label.casefold()))
    places = places_by([line.points for line in lines], league.region.shared_place)
    return [line._replace(place=each) for line, each in zip(lines, places, strict=True)]


def club_bests(league: League, seasons: Sequence[SeriesStandings]) -> list[Best]:
    lines = [
        (line, Holder("player", line.player_id, when=each.series.season.name))
        for each in seasons
        for line in each.lines
    ]
    closed = (each for each in seasons if each.series.season.closed_on)
    titles = Counter(line.player_id for each in closed for line in each.placed(1))
    high, loners = (_best_nights(league, seasons, figure) for figure in ("hundredths", "loners"))
    bests = [
        *best("Most titles", ((count, Holder("player", id)) for id, count in titles.items())),
        *best("High night", ((each.points, holder) for each, holder in high)),
        *best("Most loners in a night", ((each.loners, holder) for each, holder in loners)),
        *best("Most points in a season", ((line.points, holder) for line, holder in lines)),
        *best("Most games won in a season", ((line.won, holder) for line, holder in lines)),
        *best("Most loners in a season", ((line.loners, holder) for line, holder in lines)),
    ]
    return with_players_named(league, bests)


def _best_nights(league: League, seasons: Sequence[SeriesStandings], figure: str) -> list[tuple[NightScore, Holder]]:
    """A night's record is held by whoever sat at the table, even as a substitute."""
    nights = [
        (max(column(figures, figure)), standings, at)
        for standings in seasons
        for at, figures in enumerate(standings.figures)
    ]
    record = max((most for most, *_ in nights), default=0)
    return [
        (each, Holder("player", each.player_id, when=league.region.day(standings.played[at].date)))
        for most, standings, at in nights
        if most == record
        for each in standings.result(at)
        if getattr(each, figure) == record
    ]
