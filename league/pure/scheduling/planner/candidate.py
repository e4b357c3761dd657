"""Fixtures in the making, kept so that the cost of a change is quick to work out."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from league.pure.scheduling.planner.costs import (
    AWAY,
    CLOSE_MOVE,
    FAULT,
    HOME,
    MOVED,
    MOVES_PER_FAULT,
    SETTLED_CARE,
    UNPLAYABLE,
    Cost,
    DivisionCosts,
    runs_of_three,
)
from league.pure.scheduling.planner.problem import Fixture, Problem

Placement = tuple[int, int, int]  # night, home, away
Move = dict[int, Placement]  # new places, by match
CostKey = tuple[str, int]  # a "team", a "pair" of opponents or a pub's "room" on one night

MOST_KNOWN = 50_000  # pairs' costs that are kept, in about 20 MB


class PricedMove(NamedTuple):
    """A move and what it would do. `price` counts each fault at its present weight."""

    move: Move
    costs: dict[CostKey, Cost]
    price: float


class Candidate:
    """Matches are numbered as given, and nights in date order across the whole league.

    `locked` matches must not be moved, and include any played elsewhere. With `settled`, any match that leaves its
    given place is charged for, more so before `close_until`, and what is unfair already is excused.
    """

    def __init__(
        self,
        problem: Problem,
        fixtures: Sequence[Fixture],
        locked: Collection[int],
        settled: bool,
        close_until: date = date.min,
    ) -> None:
        self.problem = problem
        self.locked = frozenset(locked)
        self.days = sorted({f.date for f in fixtures}.union(*(division.calendar for division in problem.divisions)))
        self.night = {day: night for night, day in enumerate(self.days)}
        self.divisions = [fixture.division for fixture in fixtures]
        self.places = [(self.night[f.date], f.home, f.away) for f in fixtures]
        self.settled = settled
        self._care = SETTLED_CARE if settled else 1.0
        self._given = list(self.places)
        self._close = [day < close_until for day in self.days]
        self.moved: dict[int, int] = {}  # how many moves each counts as

        # Every pub has a room for each night. Teams with no pub share a last one that never fills.
        self._space = [pub.room(day) for pub in problem.pubs for day in self.days] + [len(fixtures)] * len(self.days)
        first_room = {pub.id: i * len(self.days) for i, pub in enumerate(problem.pubs)}
        self._first_room = dict.fromkeys(problem.team, len(problem.pubs) * len(self.days))
        self._first_room.update({team: first_room[pub.id] for team, pub in problem.host.items()})
        self._elsewhere = [fixture.elsewhere for fixture in fixtures]
        self._pubs_first_room = first_room
        self._hosting: list[list[int]] = [[] for _ in self._space]

        self.playing: dict[int, list[list[int]]] = {team: [[] for _ in self.days] for team in problem.team}
        self._costs: dict[int, DivisionCosts] = {}
        self._column: dict[int, dict[int, int]] = {}  # where each night comes in a team's season
        self._seasons: dict[int, bytearray] = {}
        for division in problem.divisions:
            days = sorted({f.date for f in fixtures if f.division == division.id}.union(division.calendar))
            costs, column = DivisionCosts(problem, division), {self.night[day]: i for i, day in enumerate(days)}
            for team in division.teams:
                self._costs[team.id], self._column[team.id] = costs, column
                self._seasons[team.id] = bytearray(len(days))

        self._matches = Counter(team for f in fixtures for team in (f.home, f.away))
        pairs: dict[frozenset[int], list[int]] = defaultdict(list)
        self.meetings: list[list[int]] = []  # for each match, all those between its two teams
        for match, fixture in enumerate(fixtures):
            self.meetings.append(pairs[fixture.teams])
            self.meetings[match].append(match)
            self._put(match)
        self._known: dict[tuple[Placement, ...], Cost] = {}
        self._excused_runs = dict.fromkeys(self._seasons, 0)
        self._excused_meetings = Counter[int]()
        if settled:
            self._excused_runs = {t: runs_of_three(season.replace(b"\0", b"")) for t, season in self._seasons.items()}
            for matches in pairs.values():
                days = sorted(fixtures[match].date for match in matches)
                self._excused_meetings[matches[0]] = self._costs[fixtures[matches[0]].home].unfair_meetings(days)

        self.weights: dict[CostKey, float] = {}
        self._cost: dict[CostKey, Cost] = {("team", t): self._team_cost(t, s) for t, s in self._seasons.items()}
        self._cost |= {("pair", matches[0]): self._pair_cost(matches[0], {}) for matches in pairs.values()}
        self._cost |= {("room", room): self._room_cost(room, 0) for room in range(len(self._space))}
        self.broken = {part: None for part, (faults, _) in self._cost.items() if faults}
        self._total: Cost = sum(c[0] for c in self._cost.values()), sum(c[1] for c in self._cost.values())

    @property
    def rank(self) -> tuple[float, int, float]:
        """Lower is better: the faults weighed against settled matches moved, then the faults, then the preferences."""
        faults, price = self._total
        return MOVES_PER_FAULT * faults + (sum(self.moved.values()) if self.settled else 0), faults, price

    def consider(self, move: Move) -> PricedMove:
        seasons: dict[int, bytearray] = {}
        arrivals: dict[int, int] = {}
        costs: dict[CostKey, Cost] = {}
        for match, (night, home, away) in move.items():
            old_night, old_home, old_away = self.places[match]
            if home not in seasons:
                seasons[home] = self._seasons[home].copy()
            if away not in seasons:
                seasons[away] = self._seasons[away].copy()
            column = self._column[home]
            seasons[old_home][column[old_night]] -= HOME
            seasons[old_away][column[old_night]] -= AWAY
            seasons[home][column[night]] += HOME
            seasons[away][column[night]] += AWAY
            old_room, room = self._first_room[old_home] + old_night, self._first_room[home] + night
            arrivals[old_room] = arrivals.get(old_room, 0) - 1
            arrivals[room] = arrivals.get(room, 0) + 1
            pair = self.meetings[match][0]
            costs["pair", pair] = self._pair_cost(pair, move)
        for team, season in seasons.items():
            costs["team", team] = self._team_cost(team, season)
        for room, extra in arrivals.items():
            if extra:
                costs["room", room] = self._room_cost(room, extra)
        rise = 0.0
        for part, (faults, price) in costs.items():
            old_faults, old_price = self._cost[part]
            rise += (price - old_price) * self._care
            if faults != old_faults:
                rise += (faults - old_faults) * FAULT * self.weights.get(part, 1.0)
        if self.settled:
            rise += MOVED * sum(self._upset(m, place) - self.moved.get(m, 0) for m, place in move.items())
        return PricedMove(move, costs, rise)

    def apply(self, change: PricedMove) -> None:
        for match, place in change.move.items():
            self._lift(match)
            self.places[match] = place
            self._put(match)
            if place == self._given[match]:
                self.moved.pop(match, None)
            else:
                self.moved[match] = self._upset(match, place)
        faults, price = self._total
        for part, cost in change.costs.items():
            faults += cost[0] - self._cost[part][0]
            price += cost[1] - self._cost[part][1]
            self._cost[part] = cost
            if cost[0]:
                self.broken[part] = None
            else:
                self.broken.pop(part, None)
        self._total = faults, price

    def matches_in(self, part: CostKey) -> list[int]:
        kind, number = part
        if kind == "team":
            return [match for night in self.playing[number] for match in night]
        return self.meetings[number] if kind == "pair" else self._hosting[number]

    def in_the_way(self, home: int, night: int) -> list[int]:
        """The matches at a team's pub that night, if they leave no room for another."""
        room = self._first_room[home] + night
        return self._hosting[room] if len(self._hosting[room]) >= self._space[room] else []

    def fixtures(self, places: Sequence[Placement]) -> list[Fixture]:
        matches = zip(self.divisions, places, self._elsewhere, strict=True)
        return [Fixture(self.days[night], division, home, away, pub) for division, (night, home, away), pub in matches]

    def _upset(self, match: int, place: Placement) -> int:
        given = self._given[match]
        return 0 if place == given else CLOSE_MOVE if self._close[given[0]] or self._close[place[0]] else 1

    def _put(self, match: int) -> None:
        night, home, away = self.places[match]
        pub = self._elsewhere[match]
        self._hosting[(self._first_room[home] if pub is None else self._pubs_first_room[pub]) + night].append(match)
        for team, side in ((home, HOME), (away, AWAY)):
            self.playing[team][night].append(match)
            self._seasons[team][self._column[team][night]] += side

    def _lift(self, match: int) -> None:
        night, home, away = self.places[match]
        self._hosting[self._first_room[home] + night].remove(match)
        for team, side in ((home, HOME), (away, AWAY)):
            self.playing[team][night].remove(match)
            self._seasons[team][self._column[team][night]] -= side

    def _team_cost(self, team: int, season: bytearray) -> Cost:
        return self._costs[team].season(season, self._matches[team], self._excused_runs[team])

    def _room_cost(self, room: int, extra: int) -> Cost:
        return UNPLAYABLE * max(0, len(self._hosting[room]) + extra - self._space[room]), 0.0

    def _pair_cost(self, pair: int, move: Move) -> Cost:
        matches = self.meetings[pair]
        places = tuple([move.get(match) or self.places[match] for match in matches])
        if places not in self._known:
            if len(self._known) >= MOST_KNOWN:
                self._known.clear()
            _, home, away = places[0]
            days = sorted([self.days[place[0]] for place in places])
            self._known[places] = self._costs[home].meetings(home, away, days, self._excused_meetings[pair])
        return self._known[places]
