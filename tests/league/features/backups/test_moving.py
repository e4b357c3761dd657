"""A site that moves to a server."""

import sqlite3
from contextlib import closing

from league.installation import VERSION
from tests.league.features.backups.storing import fill_as_first_release, stored_backup

LINK = "from league.core.address import public_address; print(public_address())"


def test_public_url_outranks_the_address_in_a_restored_backup(idle_site, empty_data, tmp_path):
    server = idle_site(empty_data, PUBLIC_URL="https://server.example.org/")
    server.benny("restore", stored_backup(VERSION, tmp_path))
    assert server.shell(LINK) == "https://server.example.org"
    server.environment["PUBLIC_URL"] = "http://localhost:8000"  # the image's default
    assert server.shell(LINK) == "https://euchre.example.org"


def test_postgresql_is_backed_up_before_its_upgrade_from_the_first_release_and_daily(idle_site):
    site = idle_site(mode="served")
    fill_as_first_release(site, "0.1.0")
    assert "Division One,1,Anchor,3,3,0,0,17,2,6" in site.benny("table", "polmear")
    site.shell("from league.tasks import run_task; run_task('backups.daily'); run_task('backups.daily')")
    (before,), (daily,) = site.kept("before-upgrade"), site.kept("daily")
    for path, is_upgraded in ((before, False), (daily, True)):
        with closing(sqlite3.connect(path)) as copy:
            [(migrations,)] = copy.execute("SELECT count(*) FROM django_migrations WHERE app = 'league'")
            assert (migrations > 1, *copy.execute("SELECT count(*) FROM league_card")) == (is_upgraded, (10,))
