"""The best average, the best pair and most whitewashes: in each division, and in the whole league."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, partial

from django.db.models import Count, F, Q

from league.features.honours.feats.contest import Contest, Victor
from league.features.matches.queries import counting_in
from league.features.players.averages import Average, Averages, averages_in
from league.features.players.figures import played_games
from league.models import Competition, League
from league.models.trophies import Trophy, Winner
from scoring.wording import counted

Feat, Kind = Trophy.Feat, Winner.Kind


def figure_contests(league: League, divisions: list[Competition]) -> Iterator[Contest]:
    if not divisions:
        return
    figures, rules, most = _Figures(league, divisions), divisions[0].rules, f"Most {league.words.whitewashes}"
    ways = [
        (Feat.AVERAGE, "Best average", Kind.PLAYER, partial(figures.best, pairs=False)),
        *([(Feat.PAIR, "Best pair", Kind.PAIR, partial(figures.best, pairs=True))] * (rules.hand.players == 4)),
        (Feat.WHITEWASHES, most, Kind.PLAYER, partial(figures.whitewashers)),
        (Feat.TEAM_WHITEWASHES, f"{most} by a team", Kind.TEAM, partial(figures.whitewashing_teams)),
    ]
    scopes = [("", divisions), *((each.name, [each]) for each in divisions if len(divisions) > 1)]
    for name, among in scopes:
        for feat, title, kind, find in ways:
            # Where a team is one pair, its table says as much.
            is_usual = not name and feat in (Feat.AVERAGE, Feat.PAIR) and rules.match.pairs > 1
            trophy = Trophy(feat=feat, competition=name, title=title)
            yield Contest(trophy, kind, partial(find, among), is_usual, is_slow=True)


class _Figures:
    def __init__(self, league: League, divisions: Sequence[Competition]) -> None:
        self._league, self._averages = league, cache(partial(averages_in, league, divisions))

    def best(self, divisions: Sequence[Competition], *, pairs: bool) -> list[Victor]:
        """As the averages rank them. A share of games cannot be set against points, so the top division's way rules."""
        tables: list[Averages] = [self._averages(pairs=pairs)[each] for each in divisions]
        by_points = tables[0].by_points
        lines = [line for table in tables if table.by_points == by_points for line in table.qualified if line.average]
        top = min((line.rank for line in lines), default=None)

        def victor(line: Average) -> Victor:
            average = f"{line.average:.2f} points a game" if by_points else f"{line.average:.1f}%"
            detail = f"{average}, won {line.figures.won} of {line.figures.played}"
            return Victor("", line.team_id, tuple(player.id for player in line.players), detail)

        return [victor(line) for line in lines if line.rank == top]

    def whitewashers(self, divisions: Sequence[Competition]) -> list[Victor]:
        """For whichever teams, and however few games they played."""
        totals, teams = Counter[int](), {}
        for table in (self._averages(pairs=False)[each] for each in divisions):
            for line in sorted([*table.qualified, *table.others], key=lambda each: each.figures.played):
                totals[line.players[0].id] += line.figures.whitewashes
                teams[line.players[0].id] = line.team_id
        return [Victor("", teams[id], (id,), detail) for id, detail in self._most(totals)]

    def whitewashing_teams(self, divisions: Sequence[Competition]) -> list[Victor]:
        totals, names = Counter[int](), {}
        side = "card__match__sides__"
        for division in divisions:
            games = played_games(counting_in(division)).filter(
                Q(points__0=0) | Q(points__1=0),
                **{
                    f"{side}position": F("winner"),
                    f"{side}entrant__in": division.entrants.filter(withdrawal=None),
                },
            )
            for team, name, count in games.values_list(f"{side}entrant__team", f"{side}entrant__name").annotate(
                Count("id")
            ):
                totals[team], names[team] = count, name
        return [Victor(names[id], id, detail=detail) for id, detail in self._most(totals)]

    def _most(self, totals: Counter[int]) -> list[tuple[int, str]]:
        most, words = max(totals.values(), default=0), self._league.words
        detail = counted(most, words.whitewash, words.whitewashes)
        return [(id, detail) for id in sorted(totals) if most and totals[id] == most]
