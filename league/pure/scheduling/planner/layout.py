"""One division's template laid on its calendar, with a quick estimate of what an order of its teams will cost."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from league.pure.scheduling.planner.costs import AWAY, FAULT, HOME, IDLE, OUT_OF_LEG, SPARE_NIGHT, DivisionCosts
from league.pure.scheduling.planner.problem import Division, Fixture, Problem
from league.pure.scheduling.round_robin import fill
from league.pure.scheduling.template import template

SAME_NIGHT = 10.0  # two of a team's blocked matches want the same free night
NO_FREE_NIGHT = 36.0
MISSED_PIN = 60.0
KEPT_CELLS = 100_000

Byes = tuple[int, ...]


class TemplateLayout:
    """Nights are numbered by the division's calendar. `size` is that of the largest division on the template."""

    def __init__(self, problem: Problem, division: Division, size: int, pinned: Sequence[Fixture]) -> None:
        self.teams = [team.id for team in division.teams]
        self._problem = problem
        self._division = division
        self._costs = DivisionCosts(problem, division)
        self._size = size + size % 2
        self._night = {day: night for night, day in enumerate(division.calendar)}
        weeks = template(self._size, division.meetings)
        days = sorted(division.nights) if len(division.nights) >= len(weeks) else division.calendar
        self._days = [days[week * len(days) // len(weeks)] for week in range(len(weeks))]
        self._match: dict[tuple[int, int], tuple[int, int]] = {}  # by slot and night
        self._derby_price: dict[tuple[int, int], float] = {}
        for day, week in zip(self._days, weeks, strict=True):
            for home, away in week:
                self._match[home, self._night[day]] = self._match[away, self._night[day]] = home, away
                self._derby_price.setdefault((min(home, away), max(home, away)), self._costs.derby(day))
        self._derbies = [pair for pair in combinations(self.teams, 2) if problem.is_derby(*pair)]
        self._pins = [pin for pin in pinned if pin.division == division.id and pin.date in self._days]
        self._blocked: list[tuple[int, int, bool]] = []  # team, night, and whether only a home match is blocked
        # A small division on a large template has new byes after nearly every swap, so not all can be kept.
        self._seasons = lru_cache(max(2, KEPT_CELLS // self.cells))(self._make_seasons)
        self._escape = lru_cache(KEPT_CELLS // self._size)(self._find_escape)

    @property
    def cells(self) -> int:
        """Slots times nights, which is the work of pricing an order."""
        return self._size * len(self._days)

    @property
    def difficulty(self) -> int:
        """How many things the order of the teams has to suit."""
        return len(self._blocked) + len(self._pins) + self._size - len(self.teams)

    def make_way_for(self, others: Sequence[Fixture]) -> None:
        """Note the nights that each team cannot play, or on which its pub is closed or filled by other divisions."""
        host = self._problem.host
        hosting = Counter((host[other.home].id, other.date) for other in others if other.home in host)
        self._blocked = []
        for team in self._division.teams:
            pub = host.get(team.id)
            for day in dict.fromkeys(self._days):
                if day in team.unavailable:
                    self._blocked.append((team.id, self._night[day], False))
                elif pub and hosting[pub.id, day] >= pub.room(day):
                    self._blocked.append((team.id, self._night[day], True))

    def fixtures(self, teams: Sequence[int | None]) -> list[Fixture]:
        weeks = zip(self._days, fill(teams, self._division.meetings), strict=True)
        return [Fixture(day, self._division.id, home, away) for day, week in weeks for home, away in week]

    def price(self, teams: Sequence[int | None]) -> float:
        """Roughly what these slots will cost once each blocked match has gone to its best free night."""
        slot = {team: i for i, team in enumerate(teams)}
        byes = tuple(i for i, team in enumerate(teams) if team is None) if None in slot else ()
        price = self._seasons(byes)[1]
        moved = set()
        for team, night, only_at_home in self._blocked:
            home, away = self._match[slot[team], night]
            if home not in byes and away not in byes and (home == slot[team] or not only_at_home):
                moved.add((home, away, night))
        taken: list[tuple[int, int]] = []
        for home, away, night in moved:
            extra, target = self._escape(byes, home, away, night)
            price += extra
            taken += (home, target), (away, target)
        price += SAME_NIGHT * (len(taken) - len(set(taken)))
        for pin in self._pins:
            if self._match[slot[pin.home], self._night[pin.date]] != (slot[pin.home], slot[pin.away]):
                price += MISSED_PIN
        for team, mate in self._derbies:
            price += self._derby_price[min(slot[team], slot[mate]), max(slot[team], slot[mate])]
        return price

    def _make_seasons(self, byes: Byes) -> tuple[list[bytearray], float]:
        """Each slot's season, and what they cost together."""
        seasons = [bytearray(len(self._night)) for _ in range(self._size)]
        for (slot, night), (home, away) in self._match.items():
            if home not in byes and away not in byes:
                seasons[slot][night] = HOME if slot == home else AWAY
        return seasons, sum(self._season_price(seasons[i]) for i in range(self._size) if i not in byes)

    def _find_escape(self, byes: Byes, home: int, away: int, night: int) -> tuple[float, int]:
        """What it adds to move one match to its best free night, and that night."""
        division = self._division
        seasons = [self._seasons(byes)[0][slot] for slot in (home, away)]
        before = sum(map(self._season_price, seasons))
        leg = division.leg(division.calendar[night])
        options = [(NO_FREE_NIGHT, night)]
        for target, day in enumerate(division.calendar):
            if seasons[0][target] == seasons[1][target] == IDLE:
                price = SPARE_NIGHT * (day in division.spare_nights) + OUT_OF_LEG * (division.leg(day) != leg)
                for season in map(bytearray, seasons):
                    season[target], season[night] = season[night], IDLE
                    price += self._season_price(season)
                options.append((price - before, target))
        return min(options)

    def _season_price(self, season: bytearray) -> float:
        faults, price = self._costs.season(season, self._division.matches_each)
        return FAULT * faults + price
