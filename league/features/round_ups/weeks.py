"""A league's week: for each competition its story, results, table and next matches."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from django.db.models import Count, Min

from league.core.tokens import mark
from league.features.matches.queries import CALLED_OFF, UNPLAYED, matches_in
from league.features.matches.reading import match_rows
from league.features.matches.rows import MatchRow, in_time_order
from league.features.players.figures import played_games
from league.features.players.milestones import milestones_of
from league.features.players.stars import pairs_by_match
from league.features.round_ups.player_news import PlayerNews, match_news
from league.features.round_ups.stories import NextNight, Score, Section, Story, told
from league.features.round_ups.table_news import TableNews
from league.features.seasons.queries import player_labels, season_divisions
from league.features.standings.overruled import before_withdrawals
from league.features.standings.records import CompetitionRecords
from league.features.standings.rows import TableRows
from league.models import Competition, League, Match, MatchState, Side, Worth

_WEEK = dt.timedelta(days=6)  # from its first day to its last


def competitions_in_week(league: League, night: dt.date) -> dict[int, str]:
    """The names of those that had a match in the seven days that end on `night`, divisions first."""
    matches = matches_in(league.season).filter(date__range=(night - _WEEK, night))
    playing = Side.objects.filter(match__in=matches).values("entrant__competition")
    found = league.season.competitions.filter(id__in=playing).values_list("id", "name", "kind")
    return {id: name for id, name, kind in sorted(found, key=lambda row: row[2] != Competition.Kind.DIVISION)}


class Week:
    """The seven days that end on `night`, so that divisions on other nights and moved matches are in it.

    It can be `only` one competition's. Use it inside `reading()`.
    """

    def __init__(self, league: League, night: dt.date, *, full_names: bool, only: int | None = None) -> None:
        self.league, self.night, self.divisions = league, night, season_divisions(league.season)
        self.results, self.coming = defaultdict[int, list[MatchRow]](list), defaultdict[int, list[MatchRow]](list)
        self._read_matches(only)
        played = {match.id: match for matches in self.results.values() for match in matches if match.score}
        self.pairs = pairs_by_match(played)
        games = played_games(Match.objects.filter(id__in=list(played)))
        self.games: dict[int, int] = dict(games.values_list("card__match").annotate(Count("id")))
        players = {id for pairs in self.pairs.values() for pair in pairs for id in pair.player_ids}
        self.names = player_labels(players, full=full_names)
        self.milestones = milestones_of(league, players, first=night - _WEEK, last=night) if players else []
        overdue = Side.objects.filter(match__in=matches_in(league.season).filter(state__in=UNPLAYED, date__lte=night))
        self.owing = set(overdue.exclude(match__worth=Worth.FRIENDLY).values_list("entrant", flat=True))

    def sections(self) -> list[Section]:
        ids = self.results.keys() | self.coming.keys()
        competitions: Iterable[Competition] = [each for each in self.divisions if each.id in ids]
        if ids - {each.id for each in self.divisions}:
            competitions = self.league.season.competitions.filter(id__in=ids)
        rows = TableRows(each for each in self.divisions if each.id in self.results)
        sections = (self._section(each, rows) for each in competitions)
        return sorted(sections, key=lambda each: (not each.results, not each.table))

    def _read_matches(self, only: int | None) -> None:
        night, matches = self.night, matches_in(self.league.season)
        later = matches.filter(date__gt=night).exclude(state__in=CALLED_OFF)
        restart = later.aggregate(first=Min("date"))["first"] or night
        earlier = before_withdrawals(self.divisions, night)
        for match in in_time_order(
            match_rows(self.league, matches.filter(date__range=(night - _WEEK, restart + _WEEK)))
        ):
            if match.date and match.date <= night:
                match = replace(match, **earlier[match.id]._asdict()) if match.id in earlier else match
                lists = self.results if match.date else None
            else:
                lists = self.coming if match.keeps_its_night else None
            for id in match.competition_ids:
                if lists is not None and only in (None, id):
                    lists[id].append(match)

    def _section(self, competition: Competition, divisions: TableRows) -> Section:
        starts = groupby(self.coming.get(competition.id, []), lambda match: match.when)
        next_nights = [NextNight(when, list(map(_fixture, group))) for when, group in starts]
        if not (matches := self.results.get(competition.id)):
            return Section(competition.name, None, [], [], next_nights)
        is_division = competition in self.divisions
        records = CompetitionRecords(competition, rows=divisions if is_division else None)
        table = TableNews(self.league, records, self.night, self.owing) if is_division else None
        lines = []
        if table:
            lines = [f"{self.league.words.table.capitalize()} (played, {competition.rules.table.rank_by.noun})"]
            lines += [f"{line.place} {line.name} ({line.played}, {line.figure})" for line in table.lines]
        story, results = self._story(records, matches, table), [_result(match, self.night) for match in matches]
        return Section(competition.name, story, results, lines, next_nights)

    def _story(self, records: CompetitionRecords, matches: list[MatchRow], table: TableNews | None) -> Story:
        competition, league = records.competition, self.league
        last = max(match.date for match in matches if match.date)
        weeks = ((night, number) for number, night in records.nights.items() if table and last - _WEEK <= night <= last)
        began, number = max(weeks, default=(last, 0))
        own = {side for match in matches for side in match.sides if side.competition_id == competition.id}
        pairs = [pair for match in matches for pair in self.pairs[match.id] if pair.team in own]
        sides = {(pair.match.id, pair.side) for pair in pairs}
        milestones = [each for each in self.milestones if (each.match_id, each.side) in sides]
        players = PlayerNews(league, pairs, self.names, all(map(self._is_all_named, matches)))
        paragraphs = [
            table.places() if table else [],
            players.news(milestones),
            [*match_news(league, matches, own), *(table.rulings() if table else [])],
        ]
        name = f"week {number}" if number else league.region.day(last)
        listings = (table.listing(),) if table else ()
        facts = (
            sorted((str(match.date), match.result) for match in matches if match.date and match.date >= began),
            [(row.place, row.figures) for listing in listings for row in listing.rows],
            sorted(str([tuple(game) for game in pair.games]) for pair in pairs if (pair.match.date or last) >= began),
        )
        when = f"Week {number} · " * bool(number) + league.region.day(last)
        return Story(
            *(competition.id, competition.name, when, began, last, mark(facts)),
            *told(paragraphs, f"{competition.name}, {name}"),
            scores=tuple(_score(league, match, last) for match in matches),
            listings=listings,
        )

    def _is_all_named(self, match: MatchRow) -> bool:
        """Whether no game that counts, or will, is missing from its pairs."""
        if match.is_friendly or match.state not in (MatchState.PLAYED, *UNPLAYED):
            return True
        named = sum(len(pair.games) for pair in self.pairs[match.id])
        return named == 2 * self.games.get(match.id, -1)


def _score(league: League, match: MatchRow, night: dt.date) -> Score:
    waiting = f"No {league.words.card} yet" if match.state in UNPLAYED else ""
    another_night = match.region.day(match.date) if match.date and match.date != night else ""
    return Score(
        names=(match.home.name, match.away.name),
        crests=(league.crests.get(match.home.team_id), league.crests.get(match.away.team_id)),
        text=match.score or league.words.versus,
        winner=match.winner,
        note=" · ".join(filter(None, (waiting or match.remark, match.distinction.capitalize(), another_night))),
    )


def _result(match: MatchRow, night: dt.date) -> str:
    another_night = match.region.day(match.date) if match.date and match.date != night else ""
    notes = ", ".join(filter(None, (match.distinction, match.agreement if match.is_not_final else "", another_night)))
    return f"{match.result} ({notes})" if notes else match.result


def _fixture(match: MatchRow) -> str:
    notes = ", ".join(filter(None, (match.distinction, f"at {match.pub}" if match.is_elsewhere else "")))
    return f"{match.title} ({notes})" if notes else match.title
