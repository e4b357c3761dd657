"""The fixtures that the search starts from: round robins whose slots are chosen to suit the blocked dates."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import log
from random import Random

from league.pure.scheduling.planner.layout import TemplateLayout
from league.pure.scheduling.planner.problem import Division, Fixture, Problem
from league.pure.scheduling.round_robin import linked_divisions, pub_mates
from league.pure.scheduling.slots import Slots

SWAPS_PER_TEAM = 30
SWAPS_PER_DIFFICULTY = 1000
MOST_SWAPS = 120_000
MOST_CELLS = 48_000_000  # over all the swaps, so a template of over 14 teams gets fewer
HEAT = 6.0


class Starts:
    """Makes one start after another for a problem."""

    def __init__(self, problem: Problem, pinned: Sequence[Fixture], rng: Random) -> None:
        self._rng = rng
        self._pubs = {team: pub.id for team, pub in problem.host.items() if problem.venue is None}
        self._groups = [
            [TemplateLayout(problem, division, max(len(d.teams) for d in group), pinned) for division in group]
            for group in self._sharing_a_template(problem)
        ]

    def make(self) -> list[Fixture]:
        fixtures: list[Fixture] = []
        for layouts in self._groups:
            divisions = [self._rng.sample(layout.teams, len(layout.teams)) for layout in layouts]
            slots = Slots(divisions, pub_mates(divisions, self._pubs))
            for layout in layouts:
                layout.make_way_for(fixtures)
            for layout, teams in zip(layouts, self._anneal(slots, layouts), strict=True):
                fixtures += layout.fixtures(teams)
        return fixtures

    def _sharing_a_template(self, problem: Problem) -> Iterator[list[Division]]:
        """Pub-mates can have opposite slots only where their divisions keep the same weeks."""
        alike = defaultdict(list)
        for division in sorted(problem.divisions, key=lambda division: -division.matches_each):
            alike[division.nights, division.meetings].append(division)
        for divisions in alike.values():
            teams = [[team.id for team in division.teams] for division in divisions]
            for linked in linked_divisions(teams, pub_mates(teams, self._pubs)):
                yield [divisions[i] for i in linked]

    def _anneal(self, slots: Slots, layouts: Sequence[TemplateLayout]) -> list[list[int | None]]:
        """Swap slots along chains that keep pub-mates opposite, and return the cheapest order found."""
        rng = self._rng
        prices = [layout.price(teams) for layout, teams in zip(layouts, slots.teams, strict=True)]
        lowest, best = sum(prices), [list(teams) for teams in slots.teams]
        wanted = sum(SWAPS_PER_TEAM * slots.size + SWAPS_PER_DIFFICULTY * layout.difficulty for layout in layouts)
        swaps = left = min(MOST_SWAPS, MOST_CELLS // layouts[0].cells, wanted)
        while left > 0:
            chain = slots.chain(rng.randrange(len(layouts)), *rng.sample(range(slots.size), 2))
            slots.swap(chain)
            changed = {i: layouts[i].price(slots.teams[i]) for i in {division for division, _, _ in chain}}
            if sum(price - prices[i] for i, price in changed.items()) <= -HEAT * left / swaps * log(1 - rng.random()):
                prices = [changed.get(i, price) for i, price in enumerate(prices)]
                if sum(prices) < lowest:
                    lowest, best = sum(prices), [list(teams) for teams in slots.teams]
            else:
                slots.swap(chain)
            left -= len(chain)
        return best
