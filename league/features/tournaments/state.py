"""A tournament as it stands, read once for all the pages that show it."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace

from django.utils.functional import cached_property

from league.features.matches.queries import UNDECIDED, UNPLAYED
from league.features.matches.reading import match_rows
from league.features.matches.rows import MatchRow, SideRow
from league.features.results.brackets import Bracket, bracket_of
from league.features.standings.calculation import Standings
from league.features.standings.drives import Absences, absences
from league.features.standings.queries import standings_of
from league.features.tournaments.knockouts.titles import closing_titles
from league.features.tournaments.queries import draw_of, entrants_of, full_names, tournament_of
from league.models import Competition, League, Match, MatchState
from league.models.brackets import Swiss
from league.models.tournaments import Drive, SitOut, Tournament


@dataclass(frozen=True)
class TournamentRound:
    """One round, across all of a tournament's competitions."""

    number: int
    name: str
    matches: list[MatchRow]
    sitting_out: list[str]

    @property
    def playing(self) -> list[MatchRow]:
        return [match for match in self.matches if match.state in UNPLAYED]

    @property
    def took_part(self) -> set[int]:
        """Those who played a match, or came and were given one."""
        return {
            id
            for match in self.matches
            if match.state in (MatchState.PLAYED, MatchState.WALKOVER)
            for at, side in enumerate(match.sides)
            if at != match.absent
            for id in (side.entrant_id, side.partner_id)
            if id
        }


def ready_rows(league: League, competition_ids: Collection[int]) -> list[MatchRow]:
    """Those whose sides are all known."""
    return [
        row for row in match_rows(league, Match.objects.filter(round__competition__in=competition_ids)) if row.ready
    ]


class TournamentState:
    """Each part is read when it is first wanted, so use it inside the `reading()` or `changing()` that gave it."""

    def __init__(self, league: League, tournament: Tournament) -> None:
        self.league, self.tournament = league, tournament

    @cached_property
    def competitions(self) -> list[Competition]:
        """There are none until it is set up."""
        return list(self.tournament.competitions.select_related("drive", "swiss"))

    @property
    def drive(self) -> Drive | None:
        return next((each.drive for each in self.competitions if each.kind == Competition.Kind.DRIVE), None)

    @property
    def swiss(self) -> Swiss | None:
        return next((each.swiss for each in self.competitions if each.kind == Competition.Kind.SWISS), None)

    @property
    def knockout(self) -> Competition | None:
        """The whole of a cup, or the play-off after groups."""
        return next((each for each in self.competitions if each.kind == Competition.Kind.KNOCKOUT), None)

    @property
    def in_one_room(self) -> bool:
        return any(not each.in_fixtures for each in self.competitions)

    @cached_property
    def draw(self) -> object:
        return draw_of(self.tournament.id)

    @cached_property
    def bracket(self) -> Bracket | None:
        return bracket_of(self.league, self.knockout.id) if self.knockout else None

    @cached_property
    def boards(self) -> dict[Competition, Standings]:
        """The leaderboards. A knockout has none."""
        return standings_of(self.league, [each for each in self.competitions if each != self.knockout])

    @cached_property
    def names(self) -> dict[int, str]:
        """By entrant, in the order of entry."""
        return dict(entrants_of(self.tournament).order_by("id").values_list("id", "name"))

    @cached_property
    def matches(self) -> list[MatchRow]:
        return ready_rows(self.league, [each.id for each in self.competitions])

    @cached_property
    def sit_outs(self) -> dict[int, list[int]]:
        """The entrants with no game, by round."""
        rows, found = SitOut.objects.filter(round__competition__in=self.competitions), defaultdict(list)
        for number, entrant in rows.order_by("id").values_list("round__number", "entrant"):
            found[number].append(entrant)
        return dict(found)

    @cached_property
    def away(self) -> Absences:
        return absences([self.drive.competition_id]) if self.drive else set()

    @cached_property
    def plays(self) -> dict[int, TournamentRound]:
        """Every round that has a match ready, in order."""
        titles = closing_titles(self.bracket, self.league.words) if self.bracket else {}
        matches = defaultdict(list)
        for match in self.matches:
            matches[match.week].append(match)
        plays = {}
        for number in sorted(matches):
            sitting_out = sorted(self.names[entrant] for entrant in self.sit_outs.get(number, ()))
            plays[number] = TournamentRound(number, titles.get(number, f"Round {number}"), matches[number], sitting_out)
        return plays

    @cached_property
    def current_round(self) -> int | None:
        """The first with a score to come, but none before the one that the host started. Failing that, the last."""
        started = self.tournament.started_round
        waiting = (number for number, play in self.plays.items() if number >= started and play.playing)
        return next(waiting, max(self.plays, default=None))

    @cached_property
    def now(self) -> TournamentRound | None:
        """The current round. In a knockout, two winners need wait only for their next table to be free."""
        if not (number := self.current_round):
            return None
        first_at_table: dict[int, MatchRow] = {}
        for play in self.plays.values():
            for match in play.playing:
                if play.number >= number and match.number and match.table_number:
                    first_at_table.setdefault(match.table_number, match)
        ahead = [match for match in first_at_table.values() if match.week > number]
        return replace(self.plays[number], matches=self.plays[number].matches + ahead)

    @property
    def ends_at(self) -> dt.datetime | None:
        """When the clock runs out, if it is running."""
        now, tournament = self.now, self.tournament
        is_running = now and now.playing and now.number == tournament.started_round and not tournament.finished
        return tournament.ends_at if is_running else None

    @property
    def last_scored(self) -> int:
        """The last round that has a score, or 0."""
        return max((match.week for match in self.matches if match.state not in UNPLAYED), default=0)

    @property
    def scores_to_come(self) -> int:
        return sum(match.state in UNDECIDED for match in self.matches)

    @property
    def overdue(self) -> dict[int, list[MatchRow]]:
        """By round, the matches that play has gone past without a result."""
        found = defaultdict(list)
        for number, play in self.plays.items():
            for match in play.matches:
                if match.state == MatchState.ABANDONED or (
                    match.state in UNPLAYED and number < (self.current_round or 0)
                ):
                    found[number].append(match)
        return dict(found)

    @property
    def rounds_to_draw(self) -> int:
        planned = self.drive or self.swiss
        return max(planned.rounds - len(self.plays), 0) if planned else 0

    @property
    def awaits_play_off(self) -> bool:
        """Groups are over, and the host has yet to say whether anything follows them."""
        has_groups = any(each.kind == Competition.Kind.GROUP for each in self.competitions)
        if not has_groups or self.knockout or self.scores_to_come or self.tournament.finished:
            return False
        return not self.tournament.season.closed_on

    def has_scores(self, kind: Competition.Kind) -> bool:
        return any(match.card_id for match in self.matches if match.kind == kind)


class HostsTournamentState(TournamentState):
    """The same, with players' full names. It is for pages that only a host can open."""

    @cached_property
    def names(self) -> dict[int, str]:
        return full_names(self.tournament)

    @cached_property
    def bracket(self) -> Bracket | None:
        if not (bracket := super().bracket):
            return None
        rows = {number: self._in_full(row) for number, row in bracket.rows.items()}
        return replace(bracket, names={id: self.names[id] for id in bracket.names}, rows=rows)

    @cached_property
    def boards(self) -> dict[Competition, Standings]:
        return {
            competition: replace(board, lines=[replace(line, name=self.names[line.entrant_id]) for line in board.lines])
            for competition, board in super().boards.items()
        }

    @cached_property
    def matches(self) -> list[MatchRow]:
        return list(map(self._in_full, super().matches))

    def _in_full(self, row: MatchRow) -> MatchRow:
        def name(side: SideRow) -> str:
            return " & ".join(self.names[id] for id in (side.entrant_id, side.partner_id) if id) or side.name

        return replace(row, sides=[side._replace(name=name(side)) for side in row.sides])


def hosts_tournament_state(league: League, tournament_id: int) -> TournamentState:
    return HostsTournamentState(league, tournament_of(league, tournament_id))


def tournament_state(league: League, tournament_id: int) -> TournamentState:
    return TournamentState(league, tournament_of(league, tournament_id))
