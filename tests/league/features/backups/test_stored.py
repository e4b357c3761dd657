"""Every release's stored backup must open whole in this one. `scripts/store_backup` stores this release's."""

import json
import shutil
from collections import Counter

import pytest

from league.core.phones import COOKIE
from league.installation import VERSION
from tests.benchmarks.site.crawl import crawl
from tests.league.features.backups.storing import STORED, stored_backup
from tests.servers.visitor import Visitor

RELEASES = sorted(path.stem for path in STORED.glob("*.json"))
MOVED_TO = {"league_fine": "league_ledgerline", "league_payment": "league_ledgerline"}
# Reads every column of every row, as its field does.
CONTENTS = """
    import json
    from league.core.address import public_address
    from league.features.backups.rows import all_tables
    rows = {table._meta.db_table: len(table._base_manager.all()) for table in all_tables()}
    print(json.dumps([rows, public_address()]))
"""


@pytest.fixture(params=RELEASES)
def release(request, tmp_path):
    """Its backup, and what that must show."""
    return stored_backup(request.param, tmp_path), json.loads((STORED / f"{request.param}.json").read_text())


def check_contents(site, facts):
    assert site.benny("table", "polmear").splitlines() == facts["tables"]
    rows = Counter()
    for table, count in facts["rows"].items():
        rows[MOVED_TO.get(table, table)] += count
    found, address = json.loads(site.shell(CONTENTS))
    assert rows.items() <= found.items()
    assert address == "https://euchre.example.org"


def test_this_release_has_a_stored_backup():
    assert VERSION in RELEASES


def test_a_stored_database_upgrades_in_place_and_lets_its_people_in(idle_site, release):
    site, (backup, facts) = idle_site(), release
    site.data_dir.mkdir()
    shutil.copy(backup, site.data_dir / "benny.sqlite3")
    check_contents(site, facts)
    with site, Visitor(site) as new_phone, Visitor(site, {COOKIE: facts["captains_phone"]}) as known:
        link = facts["captains_link"]
        assert new_phone.post(link, new_phone.form(link)).headers["Location"] == "/polmear/captain/"
        known.post("/sign-in/", known.form("/sign-in/", **facts["organiser"]))
        assert {"captain_home", "this_week", "standings"} <= set(crawl(known, "polmear"))
