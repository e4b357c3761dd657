"""A real site to measure, and the CPU time that its processes spend."""

import json
import os
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil

from tests.servers.services import running_postgres
from tests.servers.site import ROOT, Site, running_served
from tests.servers.visitor import Visitor

MODES = os.environ.get("BENCH_MODES", "embedded served").split()  # set by --mode
PARTS = os.environ.get("BENCH_PARTS", "").split()  # set by --part
AS_A_BROWSER = {"Accept-Encoding": "gzip, br"}
BASELINE = "/baseline"
ENOUGH_SECONDS = 0.15  # the system counts in steps of 10 ms
_ports = count(1)


def chosen(parts):
    """Those of a section's functions that --part names, or else all."""
    by_name = {part.__name__: part for part in parts}
    if unknown := [name for name in PARTS if name not in by_name]:
        sys.exit(f"There is no part called {unknown[0]}. Choose from: {', '.join(by_name)}.")
    return [by_name[name] for name in PARTS or by_name]


@contextmanager
def measured_site(mode, *arguments, **settings):
    settings = {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.site.settings", "PYTHONPATH": str(ROOT)} | settings
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory(prefix="benny-bench-")))
        if mode == "served":
            site = running_served(folder, running.enter_context(running_postgres()), *arguments, **settings)
        else:
            site = Site(folder, *arguments, **settings)
        site = running.enter_context(site)
        site.wait_for_tables()
        yield site


def add_season(site, teams, full_cards=True):
    """Returns the league's slug, and the cookies of someone who is both its organiser and a captain."""
    return add_league(site, f"leagues.add_season({teams}, {full_cards})")


def add_league(site, call):
    """Make the `call`, of a builder in this folder, in the site's shell. Returns the slug and cookies that it gives."""
    code = f"import json; from tests.benchmarks.site import {call.split('.')[0]}; print(json.dumps({call}))"
    slug, cookies = json.loads(site.shell(code))
    site.wait_for_tables()
    return slug, cookies


def processes_of(site):
    """Benny's own: `serve` with its children, and Celery's worker if there is one."""
    return site.family() + (site.worker.family() if hasattr(site, "worker") else [])


def cpu_seconds(site, only_serve=False):
    """So far, over the web processes, the worker, and PostgreSQL and Redis if the site has them."""
    others = () if only_serve else ("worker", "postgres", "redis")
    servers = [site, *(getattr(site, name) for name in others if hasattr(site, name))]
    total = 0
    for process in (process for server in servers for process in server.family()):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])  # its own, and that of children that have ended
    return total


def cost(site, work, times, warm_up=4):
    """Milliseconds of the site's CPU for one `work()`, which is done `times` over until there is enough to measure."""
    for _ in range(warm_up):
        work()
    before, spent, done = cpu_seconds(site), 0, 0
    while spent < ENOUGH_SECONDS:
        for _ in range(times):
            work()
        spent, done = cpu_seconds(site) - before, done + times
    return spent * 1000 / done


def fetch(visitor, path, status=200, **headers):
    reply = visitor.get(path, AS_A_BROWSER | headers)
    assert reply.status == status, f"{path} answered {reply.status}"
    return reply


def fetch_uncached(visitor, path):
    """The page cache's key holds the host, so a new port in that header is always a miss."""
    return fetch(visitor, path, Host=f"localhost:{next(_ports)}")


def baseline_cost(site, times=100):
    with Visitor(site) as visitor:
        return cost(site, lambda: fetch(visitor, BASELINE), times, warm_up=10)
