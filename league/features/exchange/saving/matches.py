"""Saving a plan's matches. Thousands go in with a few statements, as captains wait meanwhile."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import repeat

from django.db.models import Max

from league.core.actors import Actor
from league.core.bulk import insert_copies
from league.features.exchange.planning.pairing import PlannedMatch
from league.features.exchange.planning.side_games import PlannedSideGame
from league.features.exchange.planning.teams import PlannedTeam
from league.features.exchange.saving.weeks import weeks_for
from league.features.fixtures.actions.moves import move_match
from league.features.matches.queries import matches_in
from league.features.matches.rows import MatchRow
from league.features.results.actions import rule_on
from league.features.results.agreement import add_with_rulings, rule_in_bulk
from league.features.results.entries import Entry, SideGame
from league.features.results.match_cards import cards_of
from league.features.results.side_games import checked_side_game
from league.features.seasons.actions.pubs import pub_called
from league.features.seasons.actions.side_competitions import enter_players
from league.features.seasons.matching import NameMatch
from league.models import Entrant, League, Match, Side, Worth

Entrants = Mapping[PlannedTeam, Entrant]
Entries = Mapping[PlannedMatch, Entry]


def update_matches(league: League, matches: list[PlannedMatch], entries: Entries, by: Actor) -> None:
    """Results for waiting fixtures go in together. A move or a correction gets its own line in the history."""
    waiting = {}
    for match in matches:
        assert match.stored
        stored, line = match.stored, match.line
        if match.moves:
            pub = pub_called(league, line.pub) if line.pub else league.pubs.filter(matches=stored.id).first()
            move_match(league, stored.id, date=match.date, time=line.time or stored.time, pub=pub, by=by)
        if match.entry and (match.needs_ruling or stored.cup):
            rule_on(league, stored.id, _keeping_side_games(league, stored, entries[match]), by=by)
        elif match.entry:
            waiting[stored.id] = entries[match]
    rule_in_bulk(waiting, by=by)
    Match.objects.filter(id__in=[each.stored.id for each in matches if each.stored and each.doubles]).update(
        worth=Worth.DOUBLE
    )


def with_side_games(
    league: League, entries: Entries, planned: list[PlannedSideGame], ids: Mapping[NameMatch, int]
) -> Entries:
    """The file's own results, each with the side games that it gives for that match."""
    joined, named = dict(entries), defaultdict[int, list[tuple[int, ...]]](list)
    for each in planned:
        if isinstance(match := each.match.source, PlannedMatch):
            entry, side = joined[match], league.side_competitions[each.game.competition_id]
            game = checked_side_game(side, _seated(each, ids), entry)
            joined[match] = replace(entry, side_games=_joined(entry.side_games, [game]))
            named[side.pk] += () if side.is_of_teams else game.players
    for competition_id, players in named.items():
        enter_players(league, league.side_competitions[competition_id], players)
    return joined


def save_side_games(league: League, planned: list[PlannedSideGame], ids: Mapping[NameMatch, int], by: Actor) -> None:
    """One ruling for each match that had its result already."""
    by_match = defaultdict(list)
    for each in planned:
        if isinstance(each.match.source, int):
            by_match[each.match.source].append(_seated(each, ids))
    for match_id, games in by_match.items():
        if counting := cards_of(league, match_id).counting:
            rule_on(league, match_id, counting.entry.copy(side_games=_joined(counting.entry.side_games, games)), by=by)


def _seated(planned: PlannedSideGame, ids: Mapping[NameMatch, int]) -> SideGame:
    home, away = (tuple(ids[player] for player in side) for side in planned.players)
    return planned.game._replace(players=(home, away))


def _joined(stored: Sequence[SideGame], given: Sequence[SideGame]) -> tuple[SideGame, ...]:
    return tuple({game.key: game for game in (*stored, *given)}.values())


def _keeping_side_games(league: League, stored: MatchRow, entry: Entry) -> Entry:
    """A file says nothing of most side games, so correcting a result from one leaves them as they are."""
    counting = league.has_side_competitions and cards_of(league, stored.id).counting
    return entry.copy(side_games=_joined(counting.entry.side_games if counting else (), entry.side_games))


def add_matches(league: League, matches: list[PlannedMatch], entrants: Entrants, entries: Entries, by: Actor) -> None:
    """A match between divisions goes in a week of the home team's."""
    season, pub_named = league.season, cache(partial(pub_called, league))
    by_division = defaultdict(list)
    for match in matches:
        by_division[entrants[match.home].competition].append(match)
    taken = matches_in(season).exclude(table_number=None).values_list("date").annotate(Max("table_number"))
    tables, rows = Counter(dict(taken) if season.venue_id else {}), {}
    for division, its_matches in by_division.items():
        for match, week in weeks_for(division, its_matches, league.today()).items():
            line = match.line
            date = match.date or (week.date if match.takes_weeks_date else None)
            tables[date] += 1
            pub = pub_named(line.pub).id if line.pub else season.venue_id or entrants[match.home].pub_id
            table, is_moved = tables[date] if season.venue_id else None, bool(date and line.first_date)
            values = week.id, date, line.time or season.start_time, pub, table, match.worth, is_moved
            rows[match] = values, entries.get(match)
    columns = ("round", "date", "time", "pub", "table_number", "worth", "arranged")
    ids = zip(rows, add_with_rulings(columns, list(rows.values()), by=by), strict=True)
    sides = ((id, side, entrants[team].id) for each, id in ids for side, team in enumerate((each.home, each.away)))
    insert_copies(Side, ("match", "position", "entrant"), zip(repeat(Side()), sides))
