"""A real `benny serve` on a free port, in either mode."""

import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent
from urllib.request import ProxyHandler, build_opener

import psycopg

from tests.servers.processes import PATIENCE, Server, free_port, wait_until
from tests.servers.services import Redis

ROOT = Path(__file__).resolve().parents[2]
BENNY = (sys.executable, str(ROOT / "manage.py"))
_SETTINGS = (
    "DJANGO_SETTINGS_MODULE",
    "DATABASE_URL",
    "REDIS_URL",
    "SECRET_KEY",
    "PUBLIC_URL",
    "ALLOWED_HOSTS",
    "DEBUG",
    "PORT",
    "SETUP_CODE",
)
TABLES_BEHIND = """
    SELECT c.id FROM league_competition c LEFT JOIN league_snapshot s ON s.competition_id = c.id
    WHERE c.kind = 'division' AND (s.revision IS NULL OR s.revision != c.revision)
"""


class Site(Server):
    """Its data is in `folder`/data. `arguments` go to `serve`, and `settings` into the environment."""

    def __init__(self, folder, *arguments, benny=BENNY, **settings):
        self.folder, self.data_dir, self.port = folder, folder / "data", free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.benny_command = benny
        self.environment = {name: value for name, value in os.environ.items() if name not in _SETTINGS}
        self.environment |= {"BENNY_DATA_DIR": str(self.data_dir), **settings}
        command = [*benny, "serve", "--port", self.port, *arguments]
        super().__init__(command, folder / f"serve-{self.port}.log", env=self.environment, cwd=folder)

    def is_ready(self):
        with suppress(OSError):
            return "Benny is at" in self.log and self.get("/healthz")
        return False

    def get(self, path):
        """The text of a page, as a stranger sees it."""
        with build_opener(ProxyHandler({})).open(self.url + path, timeout=PATIENCE) as response:
            return response.read().decode()

    def _printed(self, label):
        return re.search(rf"^{label}:\s+(\S+)", self.log, re.MULTILINE)[1]

    @property
    def organiser_link(self):
        return self._printed("Try it as organiser")

    @property
    def captain_link(self):
        return self._printed("Try it as captain")

    @property
    def setup_link(self):
        return self._printed("Set up your own league")

    def benny(self, *arguments):
        """Run a command on this site's data, and return what it prints. It must succeed."""
        command = [*self.benny_command, *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, check=False, **self.options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def shell(self, code):
        """Run Python on this site's data with every model imported, and return what it prints."""
        return self.benny("shell", "--verbosity=0", "--command", dedent(code)).strip()

    def upgrade(self):
        """Make its tables, as `serve` would."""
        self.shell("from league.features.backups.upgrading import upgrade; upgrade()")

    def children(self):
        """The web processes."""
        return [child for child in self.process.children() if child.net_connections("tcp")]

    def helpers(self):
        return [helper for web in self.children() for helper in web.children()]

    def connect(self):
        """Straight to the database, which is quick enough to read in a loop."""
        url = self.environment.get("DATABASE_URL")
        return closing(
            psycopg.connect(url, autocommit=True) if url else sqlite3.connect(self.data_dir / "benny.sqlite3")
        )

    def rows(self, query):
        with self.connect() as database:
            return database.execute(query).fetchall()

    def wait_for_tables(self):
        with self.connect() as database:
            wait_for_tables(database)


def wait_for_tables(database):
    """Until every division's stored table is of its newest revision. Only a worker stores one."""
    wait_until(lambda: not database.execute(TABLES_BEHIND).fetchall(), "the worker to store the tables")


class CeleryWorker(Server):
    def __init__(self, site, name="worker"):
        command = [sys.executable, "-m", "celery", "--app", "league.celery", "worker"]
        command += ["--without-gossip", "--without-mingle", "--without-heartbeat"]
        super().__init__(command, site.folder / f"{name}.log", env=site.environment, cwd=ROOT)

    def is_ready(self):
        return bool(self.process.net_connections("tcp"))  # it has reached Redis


def changed_settings(folder, changes):
    """The environment of a process whose settings end with this Python."""
    (folder / "changed.py").write_text(f"from league.settings import *\n{changes}\n")
    return {"DJANGO_SETTINGS_MODULE": "changed", "PYTHONPATH": os.pathsep.join([str(folder), str(ROOT)])}


def migrated(folder, postgres=None):
    """An empty site that is not serving, to run commands on. Its database is SQLite unless a server is given."""
    if postgres:
        return Site(folder, DATABASE_URL=migrated_database(postgres), SECRET_KEY="k")
    site = Site(folder)
    site.upgrade()
    return site


def migrated_database(postgres):
    """A new database's address. Copying one is many times quicker than migrating another."""
    if not postgres.migrated:
        address = postgres.new_database()
        with TemporaryDirectory() as folder:
            Site(Path(folder), DATABASE_URL=address, SECRET_KEY="k").upgrade()
        postgres.migrated = address
    return postgres.new_database(copying=postgres.migrated)


def served_settings(postgres, redis):
    """The environment of a site with a new database of its own."""
    return {"DATABASE_URL": migrated_database(postgres), "REDIS_URL": redis.url, "SECRET_KEY": os.urandom(30).hex()}


@contextmanager
def running_served(folder, postgres, *arguments, **options):
    """A site on PostgreSQL, with its `postgres`, `redis` and Celery `worker` as attributes. There is no beat."""
    with (
        Redis(folder) as redis,
        Site(folder, *arguments, **served_settings(postgres, redis), **options) as site,
        CeleryWorker(site) as worker,
    ):
        site.postgres, site.redis, site.worker = postgres, redis, worker
        yield site
