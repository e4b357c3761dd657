"""A site of 200 leagues beside a site of one, and each page's queries and memory at ten times the data."""

import json
from functools import partial

from tests.benchmarks.growth import SIZES
from tests.benchmarks.site.crawl import whole_crawl
from tests.benchmarks.site.meter import (
    MODES,
    add_league,
    add_season,
    baseline_cost,
    cost,
    fetch,
    fetch_uncached,
    measured_site,
)
from tests.servers.visitor import Visitor

LEAGUES, TARGET = 200, 10
ROW = "{:<10}{:<28}{:>14}{:>18}"


def costs(site, slug, cookies):
    with Visitor(site, cookies) as visitor, Visitor(site) as stranger:
        works = {
            "Standings, cached": (partial(fetch, visitor, f"/{slug}/standings/"), 2000),
            "Standings, uncached": (partial(fetch_uncached, visitor, f"/{slug}/standings/"), 60),
            "Results, uncached": (partial(fetch_uncached, visitor, f"/{slug}/results/"), 60),
            "This week": (partial(fetch, visitor, f"/{slug}/manage/"), 40),
            "The list of leagues": (partial(fetch, visitor, "/"), 40),
            "The owner's page": (partial(fetch, visitor, "/account/site/"), 5),
            "The owner's list of leagues": (partial(fetch, visitor, "/account/site/leagues/"), 5),
            "The API's list of leagues": (partial(fetch_uncached, stranger, "/api/v1/"), 20),
        }
        return {name: cost(site, *work) for name, work in works.items()} | {"Baseline": baseline_cost(site)}


def many_leagues(mode):
    with measured_site(mode) as site:
        league = add_season(site, 12)
        site.shell("Organiser.objects.update(owns_site=True)")
        alone = costs(site, *league)
        site.shell(f"import tests.benchmarks.site.leagues as leagues; leagues.add_neighbours({LEAGUES - 1})")
        site.wait_for_tables()
        for name, ms in costs(site, *league).items():
            print(ROW.format(mode, name, f"{alone[name]:.2f}", f"{ms:.2f}"), flush=True)


def page_needs(builder):
    with measured_site("embedded") as site:
        slug, cookies = add_league(site, builder)
        with Visitor(site, cookies) as visitor:
            found = whole_crawl(visitor, slug, site.rows, files=False)
        pages = {kind: path for kind, (path, is_page) in found.items() if is_page}
        return json.loads(site.shell(f"from tests.benchmarks.site import needs; needs.report({pages!r}, {cookies!r})"))


def compare(name, small, large):
    kinds = small.keys() & large.keys()
    more = {kind: (small[kind][0], large[kind][0]) for kind in sorted(kinds) if large[kind][0] > small[kind][0]}
    growth = {kind: large[kind][1] / small[kind][1] for kind in kinds}
    most, largest = max(growth, key=growth.get), max(kinds, key=lambda kind: large[kind][1])
    print(f"\n{name}, over {len(kinds)} pages. Those that make more queries: {more or 'none'}.")
    print(f"{sum(times <= TARGET for times in growth.values())} need at most {TARGET} × the memory.", end=" ")
    print(f"{most} grows most, {growth[most]:.1f} ×. {largest} needs most, {large[largest][1] / 1e6:.1f} MB.")
    for kind in sorted(kind for kind in kinds if growth[kind] > TARGET):
        print(f"    {kind}: {growth[kind]:.1f} ×, to {large[kind][1] / 1e6:.1f} MB")


def main():
    print(ROW.format("Mode", "CPU ms", "One league", f"{LEAGUES} leagues"))
    for mode in MODES:
        many_leagues(mode)
    for name, builders in SIZES.items():
        compare(name, *map(page_needs, builders))
