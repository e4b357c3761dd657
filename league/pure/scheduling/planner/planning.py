"""Planning a season, and planning the rest of one again."""

from collections.abc import Callable, Collection, Sequence
from datetime import date
from random import Random

from league.pure.scheduling.planner.candidate import Candidate
from league.pure.scheduling.planner.checks import booking_clashes, clashes
from league.pure.scheduling.planner.costs import SHORT_NOTICE
from league.pure.scheduling.planner.counting import obstacles
from league.pure.scheduling.planner.fallbacks import with_fallbacks
from league.pure.scheduling.planner.pins import check_pins, unpinned
from league.pure.scheduling.planner.problem import Fixture, Problem
from league.pure.scheduling.planner.search import FixtureSearch
from league.pure.scheduling.planner.start import Starts

# Effort is counted in attempts and rounds, never in seconds, so that a seed always gives the same fixtures.
ATTEMPTS = 4
MOST_ATTEMPTS = 12  # while every attempt has had a clash
USUAL_ROUNDS = 100  # a tiny league gets one for each match, and a large one more
ROUNDS_PER_TEAM = 2
POLISH = 3  # times the rounds of an attempt
LARGE = 100  # teams, above which one long attempt does more than several
REPLAN_ATTEMPTS = 10  # many short searches move fewer matches than one long one
ROUNDS_PER_CLASH = 12
MOST_REPLAN_ROUNDS = 120


Progress = Callable[[float], None]


def _unwatched(share: float) -> None:
    """Nobody is waiting on a progress bar."""


def plan(problem: Problem, seed: int, pinned: Sequence[Fixture] = (), progress: Progress = _unwatched) -> list[Fixture]:
    """The best fixtures found, in date order. They may have `clashes`: always look.

    `pinned` fixtures come back as they are; ValueError if they are not matches that the league needs.
    `progress` is called often with the share of the work done, which rises to 1.
    """
    check_pins(problem, pinned)
    rng = Random(seed)
    starts = Starts(problem, pinned, rng)
    matches = sum(division.matches for division in problem.divisions)
    rounds = max(min(matches, USUAL_ROUNDS), ROUNDS_PER_TEAM * len(problem.team))
    fewest = 1 if len(problem.team) > LARGE else ATTEMPTS
    most = fewest if obstacles(problem) else fewest * MOST_ATTEMPTS // ATTEMPTS
    searches: list[FixtureSearch] = []
    done = 0.0
    while len(searches) < fewest or (len(searches) < most and all(search.faults for search in searches)):
        fixtures = [*pinned, *unpinned(starts.make(), pinned)]
        if _is_ideal(problem, fixtures):
            progress(1.0)
            return sorted(fixtures)
        searches.append(FixtureSearch(Candidate(problem, fixtures, range(len(pinned)), settled=False), date.min, rng))
        before, done = done, len(searches) / (max(len(searches), fewest) + POLISH)
        searches[-1].run(rounds, _between(before, done, progress))
    best = min(searches, key=lambda search: search.rank)
    best.run(POLISH * rounds, _between(done, 1.0, progress))
    progress(1.0)
    return sorted(best.fixtures())


def replan(
    problem: Problem,
    fixtures: Sequence[Fixture],
    fixed: Collection[Fixture],
    from_date: date,
    seed: int,
    progress: Progress = _unwatched,
) -> list[Fixture]:
    """The fixtures in the same order, with as few changes of date or venue as were found to clear their clashes.

    Those that are `fixed` or dated before `from_date` stay, and nothing moves to before it. Any other
    on a date that is not in its division's calendar is moved, so fix a match that its captains have given their own.
    A clash that is only unfair was accepted when it was made, so nothing moves for it; few more are added.
    A match that only a large reshuffle could place gets a fallback instead, which may leave it with no date.
    """
    rng = Random(seed)
    fixed = set(fixed)
    movable = [match for match, each in enumerate(fixtures) if each not in fixed and each.date >= from_date]
    free = {fixtures[match] for match in movable}
    if not (to_clear := sum(not free.isdisjoint(clash.fixtures) for clash in booking_clashes(problem, fixtures))):
        return list(fixtures)

    locked = [match for match, each in enumerate(fixtures) if each not in free or each.elsewhere is not None]
    rounds = min(MOST_REPLAN_ROUNDS, ROUNDS_PER_CLASH * (to_clear + 1))

    def attempt(number: int) -> FixtureSearch:
        candidate = Candidate(problem, fixtures, locked, settled=True, close_until=from_date + SHORT_NOTICE)
        search = FixtureSearch(candidate, from_date, rng)
        search.run(rounds, _between(number / REPLAN_ATTEMPTS, (number + 1) / REPLAN_ATTEMPTS, progress))
        return search

    searches = map(attempt, range(REPLAN_ATTEMPTS))  # only the best so far is kept, as each can be 25 MB
    best = with_fallbacks(problem, min(searches, key=lambda search: search.rank).fixtures(), movable, from_date)
    progress(1.0)
    return best


def _between(start: float, end: float, progress: Progress) -> Progress:
    return lambda share: progress(start + share * (end - start))


def _is_ideal(problem: Problem, fixtures: Sequence[Fixture]) -> bool:
    """A template that fills every league night without a clash leaves the search nothing to improve."""
    places = sum(len(division.nights) * (len(division.teams) // 2) for division in problem.divisions)
    on_league_nights = sum(fixture.date in problem.division[fixture.division].nights for fixture in fixtures)
    return places == on_league_nights == len(fixtures) and not clashes(problem, fixtures)
