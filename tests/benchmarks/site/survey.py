"""Timing every kind of page, form, API call and download that a league has."""

from functools import partial
from typing import NamedTuple

from bs4 import BeautifulSoup

from tests.benchmarks.site.crawl import whole_crawl
from tests.benchmarks.site.meter import cost, fetch_uncached
from tests.servers.processes import wait_until

PAGE, FORM, DOWNLOAD = "Page", "Form", "Download"
TIMES = {PAGE: 2, FORM: 2, DOWNLOAD: 1}


class Timing(NamedTuple):
    group: str
    path: str
    ms: float


def survey(site, visitor, slug, groups=(PAGE, FORM, DOWNLOAD)):
    """By name. Each request is the first since a result came in, so nothing that it depends on is cached."""
    found = whole_crawl(visitor, slug, site.rows, files=DOWNLOAD in groups)
    works = {
        kind: (PAGE if is_page else DOWNLOAD, path, partial(fetch_uncached, visitor, path))
        for kind, (path, is_page) in found.items()
    }
    for kind, (path, is_page) in found.items():
        if FORM in groups and is_page and _only_saves(visitor, path):
            works[f"{kind}, saved"] = FORM, path, partial(_open_and_save, site, visitor, path)
    _wait_for_background_work(site)  # a long printout's link starts a job
    with site.connect() as database:
        as_if_a_result = _result_maker(database, slug)

        pretence = cost(site, as_if_a_result, 200) if hasattr(site, "postgres") else 0  # SQLite runs in this process

        def timed(work, times):
            return cost(site, lambda: (as_if_a_result(), work()), times, warm_up=0) - pretence  # the crawl warmed it

        return {
            kind: Timing(group, path, timed(work, TIMES[group]))
            for kind, (group, path, work) in works.items()
            if group in groups
        }


def _result_maker(database, slug):
    """Raises the revisions that a result in the top division does, and leaves its table stored."""
    [(league, division)] = database.execute(f"""
        SELECT l.id, MIN(c.id) FROM league_competition c
        JOIN league_season s ON s.id = c.season_id AND s.closed_on IS NULL
        JOIN league_league l ON l.id = s.league_id AND l.slug = '{slug}' GROUP BY l.id
    """).fetchall()
    statements = [
        f"UPDATE league_league SET revision = revision + 1 WHERE id = {league}",
        f"UPDATE league_competition SET revision = revision + 1 WHERE id = {division}",
        f"""UPDATE league_snapshot SET revision = (SELECT revision FROM league_competition WHERE id = {division})
            WHERE competition_id = {division}""",
    ]

    def raise_revisions():
        for statement in statements:
            database.execute(statement)
        database.commit()

    return raise_revisions


def _only_saves(visitor, path):
    """Whether the page has one form, and sending it as it stands would remove or start nothing."""
    forms = BeautifulSoup(visitor.get(path).content, "html.parser").select("main form[method=post]")
    return len(forms) == 1 and any(button.text.strip() == "Save" for button in forms[0].select("button"))


def _open_and_save(site, visitor, path):
    """Afresh, as a repeat is answered without saving. Its background work is waited for, or the next would bear it."""
    assert visitor.post(path, visitor.form(path)).status in (200, 302), f"{path} failed"
    visitor.cookies.pop("messages", None)
    _wait_for_background_work(site)


def _wait_for_background_work(site):
    wait_until(lambda: not site.rows("SELECT 1 FROM league_message"), "the background work")
    site.wait_for_tables()
