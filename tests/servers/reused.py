"""One running site for many tests. Putting its database back costs a fraction of starting it again."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import suppress
from textwrap import dedent
from uuid import uuid4

from tests.servers.processes import wait_until
from tests.servers.services import Redis
from tests.servers.site import TABLES_BEHIND, CeleryWorker, Site, served_settings

_WORK_UNDER_WAY = (
    "SELECT 1 FROM league_message UNION ALL SELECT 1 FROM league_job WHERE state IN ('waiting', 'running')"
)

# Runs each line of its input as a program of its own, and answers with what that printed.
_RUN_EACH_LINE = """
def run_each_line(models):
    import contextlib, io, json, sys
    from django.db import connections
    for line in sys.stdin:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(json.loads(line), dict(models))
        connections.close_all()
        print(json.dumps(printed.getvalue()), flush=True)
run_each_line(globals())
"""


class ReusedSite(Site):
    def __init__(self, folder, *arguments, **settings):
        super().__init__(folder, *arguments, **settings)
        self.servers, self._shell, self._first_log = [self], None, ""

    def shell(self, code):
        """In one lasting process, which ends when this one does."""
        if not self._shell or self._shell.poll() is not None:
            command = [*self.benny_command, "shell", "--verbosity=0", "--command", _RUN_EACH_LINE]
            self._shell = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, **self.options
            )
        print(json.dumps(dedent(code)), file=self._shell.stdin, flush=True)
        printed = self._shell.stdout.readline()
        assert printed, f"The shell ended with status {self._shell.wait()}, on:\n{code}"
        return json.loads(printed).strip()

    def reset(self):
        """Leave it running, with its data and its log as they were when it printed its links."""
        if all(server.is_running() for server in self.servers) and self._comes_to_rest():
            self._put_back()
            self.log_file.write_text(self._first_log)
        else:
            self.close()
            self._start_afresh()
            self._first_log = self.log

    def close(self):
        for server in self.servers:
            server.kill()

    def _comes_to_rest(self):
        with suppress(TimeoutError):
            return wait_until(self._is_at_rest, "the last test's tasks", seconds=2)
        return False

    def _is_at_rest(self):
        return not self.rows(_WORK_UNDER_WAY)


class ReusedEmbedded(ReusedSite):
    """It starts from a copy of the folder `data`."""

    def __init__(self, folder, data, *arguments):
        super().__init__(folder, *arguments)
        self._data, self._untouched = data, sqlite3.connect(":memory:")

    def _put_back(self):
        """With a new epoch, as after a restore, so that no cached page outlives its test."""
        epoch = uuid4().hex
        with self._untouched:
            for table in ("league_league", "league_snapshot"):
                self._untouched.execute(f"UPDATE {table} SET epoch = ?", [epoch])
        with self.connect() as database:
            self._untouched.backup(database)

    def _start_afresh(self):
        shutil.rmtree(self.data_dir, ignore_errors=True)
        shutil.copytree(self._data, self.data_dir)
        self.start()
        with self.connect() as database:
            database.backup(self._untouched)


class ReusedServed(ReusedSite):
    """It has no league, and has the attributes that `running_served` gives."""

    def __init__(self, folder, postgres):
        self.postgres, self.redis = postgres, Redis(folder)
        super().__init__(folder, **served_settings(postgres, self.redis))
        self.worker = CeleryWorker(self)
        self.servers = [self.redis, self, self.worker]

    def _is_at_rest(self):
        return super()._is_at_rest() and not self.rows(TABLES_BEHIND)  # Celery's messages are not in the database

    def _put_back(self):
        self._empty()
        with self.connect() as database:
            database.execute("INSERT INTO league_onetimelink TABLE first_links")

    def _start_afresh(self):
        self._empty()
        for server in self.servers:
            server.start()
        with self.connect() as database:
            database.execute("DROP TABLE IF EXISTS first_links; CREATE TABLE first_links AS TABLE league_onetimelink")

    def _empty(self):
        """A blank database has no rows but its list of migrations."""
        tables = self.rows("SELECT tablename FROM pg_tables WHERE tablename ~ '^(league_|django_session)'")
        with self.connect() as database:
            database.execute("".join(f"DELETE FROM {table};" for (table,) in tables))
