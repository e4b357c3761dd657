"""Planning a season, and planning it again."""

import tracemalloc
from collections import Counter
from dataclasses import replace
from datetime import timedelta
from itertools import combinations, pairwise
from random import Random

import pytest

from league.pure.scheduling.planner import Fixture, Problem, Pub, Rule, clashes, plan, replan, summary
from league.pure.scheduling.planner.layout import TemplateLayout
from tests.league.pure.scheduling.planner.leagues import crowded_league, division, week, weeks, with_closure


def assert_complete(problem, fixtures):
    played = Counter((f.division, f.home, f.away) for f in fixtures)
    assert played.total() == sum(d.matches_each * len(d.teams) // 2 for d in problem.divisions)
    for d in problem.divisions:
        for a, b in combinations(d.teams, 2):
            assert sorted([played[d.id, a.id, b.id], played[d.id, b.id, a.id]]) == [
                d.meetings // 2,
                -(-d.meetings // 2),
            ]


def planned(problem, **options):
    fixtures = plan(problem, 1, **options)
    assert_complete(problem, fixtures)
    assert clashes(problem, fixtures) == []
    return fixtures


@pytest.fixture(scope="module")
def season():
    problem = crowded_league([6, 6], 3, seed=2, blocked=False)
    return problem, planned(problem)


def test_equal_even_divisions_have_no_clash_and_two_breaks_a_team():
    problem = crowded_league([12] * 4, 0, seed=1, blocked=False)
    assert summary(problem, planned(problem)).most_breaks == 2


def test_a_seed_gives_the_same_fixtures_and_another_seed_gives_others():
    problem = crowded_league([6], 3, seed=1)
    assert planned(problem) == plan(problem, 1) != plan(problem, 2)


def test_a_small_division_on_a_large_template_does_not_keep_every_order_that_it_tries():
    small, random = division(4, weeks(122)), Random(0)
    layout = TemplateLayout(Problem((small,)), small, 62, [])
    tracemalloc.start()
    for _ in range(60):
        layout.price(random.sample([*layout.teams, *[None] * 58], 62))
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < 400_000  # all sixty take 750,000


def test_mixed_divisions_are_fitted_around_blocked_dates_while_progress_rises_to_one():
    shares = []
    planned(crowded_league([6, 5, 4], 2, seed=1), progress=shares.append)
    assert shares == sorted(set(shares))
    assert 0 < shares[0] < shares[-1] == 1


def test_each_half_has_everyone_meet_once_despite_a_cup_tie():
    spare = frozenset({week(5), week(11)})
    first = division(6, weeks(12) - spare, spare_nights=spare, pubs={100: 1, 101: 1}, halves=True)
    fixtures = planned(Problem((first,), (Pub(1, "The Ship", taken={week(2): 1}),)))
    assert len({frozenset((f.home, f.away)) for f in fixtures if f.date < week(6)}) == 15


def test_divisions_may_differ_in_meetings_and_night_of_the_week():
    fridays = frozenset(day + timedelta(days=1) for day in weeks(9))
    divisions = (
        division(6, weeks(10), pubs={100: 1, 101: 2}),
        division(4, weeks(10), id=2, pubs={200: 1, 201: 2}, meetings=3),
        division(7, fridays, id=3, pubs={300: 1, 301: 1}, meetings=1),
    )
    fixtures = planned(Problem(divisions, (Pub(1, "The Ship"), Pub(2, "The Crown"))))
    assert {f.date for f in fixtures if f.division == 3} <= fridays


def test_a_one_bar_league_never_needs_more_tables_than_there_are():
    fixtures = planned(Problem((division(6, weeks(8), meetings=1),), (Pub(1, "The Ship", 2),), venue=1))
    assert max(Counter(f.date for f in fixtures).values()) == 2


def test_idle_weeks_are_spread_through_the_season():
    days = sorted({f.date for f in planned(Problem((division(4, weeks(12)),))) if 100 in (f.home, f.away)})
    assert max(later - earlier for earlier, later in pairwise(days)) <= timedelta(weeks=3)


def test_a_derby_comes_early():
    problem = Problem((division(12, weeks(22), pubs={100: 1, 101: 1}),), (Pub(1, "The Ship"),))
    assert min(f.date for f in planned(problem) if {f.home, f.away} == {100, 101}) <= week(1)


def test_pinned_matches_stay_where_they_are():
    pins = [Fixture(week(0), 1, 100, 101), Fixture(week(1), 1, 100, 102), Fixture(week(10), 1, 101, 100)]
    assert set(pins) <= set(planned(Problem((division(6, weeks(10), spare_nights=weeks(10, 11)),)), pinned=pins))


@pytest.mark.parametrize(
    ("pins", "message"),
    [
        ([Fixture(week(0), 1, 100, 999)], "not one of its division's matches"),
        ([Fixture(week(night), 1, 100, 101) for night in range(3)], "more often than they meet"),
        ([Fixture(week(0), 1, 100, 101), Fixture(week(4), 1, 100, 101)], "Team 100 is pinned at home to Team 101"),
    ],
)
def test_a_pin_that_the_league_does_not_need_is_refused(pins, message):
    with pytest.raises(ValueError, match=message):
        plan(Problem((division(4, weeks(6)),)), 1, pins)


def test_an_impossible_league_still_gets_every_match_and_only_the_clash_it_must_have():
    problem = Problem((division(6, weeks(10), pubs={100: 1, 101: 1}),), (Pub(1, "The Ship", closed=weeks(3, 4)),))
    fixtures = plan(problem, 1)
    assert_complete(problem, fixtures)
    [clash] = clashes(problem, fixtures)
    assert clash.message.startswith("The Ship")


def test_too_few_nights_make_teams_play_twice():
    problem = Problem((division(4, weeks(2)),))
    fixtures = plan(problem, 1)
    assert_complete(problem, fixtures)
    assert Rule.PLAYS_TWICE in {clash.kind for clash in clashes(problem, fixtures)}


def test_replanning_a_sound_season_moves_nothing(season):
    problem, fixtures = season
    assert replan(problem, fixtures, (), week(0), 1) == fixtures


def test_replanning_clears_a_closure_and_leaves_played_and_fixed_matches(season):
    problem, fixtures = season
    lost = next(f for f in fixtures if f.date == week(8))
    closed = with_closure(problem, problem.host[lost.home].id, [lost.date])
    fixed = [f for f in fixtures if f.date == week(9)]
    after = replan(closed, fixtures, fixed, week(5), 1)
    moved = [(old, new) for old, new in zip(fixtures, after, strict=True) if old != new]
    assert_complete(closed, after)
    assert clashes(closed, after) == []
    assert 1 <= len(moved) <= 4
    for old, new in moved:
        assert {old.home, old.away} == {new.home, new.away}
        assert old not in fixed
        assert min(old.date, new.date) >= week(5)


def test_a_night_called_off_goes_to_the_spare_night():
    first = division(4, weeks(6), spare_nights=weeks(6, 7))
    fixtures = planned(Problem((first,)))
    after = replan(Problem((replace(first, nights=weeks(5)),)), fixtures, (), week(4), 1)
    assert after == [replace(f, date=week(6)) if f.date == week(5) else f for f in fixtures]


def test_a_division_with_nights_to_spare_still_opens_with_all_its_teams():
    fixtures = planned(crowded_league([6, 7], 0, seed=0))
    assert Counter(f.division for f in fixtures if f.date == week(0)) == {0: 3, 1: 3}
