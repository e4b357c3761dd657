"""Several tournaments as they stand, read in the same few queries."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from django.db.models import F
from django.utils.functional import cached_property

from league.features.matches.rows import MatchRow
from league.features.results.brackets import Bracket, brackets_of
from league.features.tournaments.state import TournamentState, ready_rows
from league.models import Competition, League
from league.models.tournaments import Tournament


def states_of(league: League, tournaments: Iterable[Tournament]) -> list[TournamentState]:
    """For a page that wants the prizes of each. Use them inside the `reading()` or `changing()` that gave them."""
    rows = _Rows(league, list(tournaments))
    return [_OneOfSeveral(league, each, rows) for each in rows.tournaments]


class _Rows:
    def __init__(self, league: League, tournaments: list[Tournament]) -> None:
        self.league, self.tournaments = league, tournaments

    @cached_property
    def competitions(self) -> dict[int, list[Competition]]:
        """By tournament."""
        found: dict[int, list[Competition]] = {each.id: [] for each in self.tournaments}
        theirs = Competition.objects.filter(tournaments__in=self.tournaments).select_related("drive", "swiss")
        tagged: Iterable[Any] = theirs.annotate(tournament_id=F("tournaments"))
        for each in tagged:
            found[each.tournament_id].append(each)
        return found

    @cached_property
    def brackets(self) -> dict[int, Bracket]:
        """By competition."""
        every = (each for its in self.competitions.values() for each in its)
        return brackets_of(self.league, [each.id for each in every if each.kind == Competition.Kind.KNOCKOUT])

    @cached_property
    def matches(self) -> defaultdict[int, list[MatchRow]]:
        """By tournament, for those with no knockout. The others' prizes come from their brackets."""
        tournament_of = {
            each.id: id
            for id, its in self.competitions.items()
            if all(each.kind != Competition.Kind.KNOCKOUT for each in its)
            for each in its
        }
        found = defaultdict(list)
        for match in ready_rows(self.league, tournament_of):
            found[tournament_of[match.competition_id]].append(match)
        return found


class _OneOfSeveral(TournamentState):
    def __init__(self, league: League, tournament: Tournament, rows: _Rows) -> None:
        super().__init__(league, tournament)
        self._rows = rows

    @cached_property
    def competitions(self) -> list[Competition]:
        return self._rows.competitions[self.tournament.id]

    @cached_property
    def bracket(self) -> Bracket | None:
        return self._rows.brackets[self.knockout.id] if self.knockout else None

    @cached_property
    def matches(self) -> list[MatchRow]:
        return super().matches if self.knockout else self._rows.matches[self.tournament.id]
