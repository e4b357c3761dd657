"""A real PostgreSQL and a real Redis, each on a free loopback port with data that is thrown away."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import psycopg
import redis

from scripts.system_packages import REDIS_NAMES
from tests.servers.processes import Server, free_port, program


class Postgres(Server):
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave

    def __init__(self, folder, *arguments):
        initdb = Path(program("initdb")).resolve()
        options = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            options["user"] = "postgres"
            shutil.chown(folder, "postgres")
        self.migrated = None  # the address of a database that is kept for copying
        data, self.port = folder / "data", free_port()
        subprocess.run(
            [initdb, data, "--username=benny", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"],
            check=True,
            stdout=subprocess.DEVNULL,
            **options,
        )
        (data / "pg_hba.conf").write_text("host all benny samehost trust\nhost all all samehost scram-sha-256\n")
        command = [initdb.with_name("postgres"), "-D", data, "-h", "127.0.0.1", "-p", self.port, "-k", ""]
        super().__init__([*command, *arguments], folder / "log", **options)

    def is_ready(self):
        return "ready to accept connections" in self.log

    def url(self, database):
        return f"postgres://benny@127.0.0.1:{self.port}/{database}"

    def new_database(self, copying="template1"):
        """The address of a new database: empty, or a copy of the one at another address."""
        name = f"benny_{uuid4().hex}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {copying.rpartition('/')[2]}")
        return self.url(name)


@contextmanager
def running_postgres(*arguments):
    # Not under pytest's tmp_path, which the postgres account cannot enter.
    with tempfile.TemporaryDirectory(prefix="benny-postgres-") as folder, Postgres(Path(folder), *arguments) as server:
        try:
            yield server
        finally:
            if server.is_running():
                server.stop()  # killing it would leak its shared memory


class Redis(Server):
    def __init__(self, folder):
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}/0"
        command = [program(*REDIS_NAMES), "--bind", "127.0.0.1", "--port", port, "--save", ""]
        super().__init__(command, folder / "redis.log", cwd=folder)

    def is_ready(self):
        return "Ready to accept connections" in self.log

    def client(self):
        return redis.Redis.from_url(self.url)
