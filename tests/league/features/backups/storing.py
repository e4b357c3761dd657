"""Stores a backup of an invented site with a row in every table, its league's file, and what both must always show."""

import gzip
import json
import tempfile
from pathlib import Path

from league.installation import VERSION
from tests.servers.site import ROOT, Site

STORED = Path(__file__).parent / "stored"
EXPORT = """
    from league.features.backups.league_file.writing import export_league
    with open({path!r}, "wb") as file:
        export_league(League.objects.get(slug="polmear"), file)
"""
FIRST_RELEASE = """
    from pathlib import Path
    from django.db import transaction
    from league.features.backups.databases import Schema, models_at, opened
    from league.features.backups.rows import copy_tables
    with opened(Path({path!r})) as old:
        reached = Schema(old).reached
        Schema().migrate(to=reached)
        with transaction.atomic():
            copy_tables(old, "default", models_at(*reached))
    from django.core.management.color import no_style
    from django.db import connection
    from league.features.backups.rows import all_tables
    for statement in connection.ops.sequence_reset_sql(no_style(), all_tables(models_at(*reached))):
        connection.cursor().execute(statement)
"""


def stored_backup(name, folder):
    backup = folder / f"{name}.sqlite3"
    backup.write_bytes(gzip.decompress((STORED / f"{name}.sqlite3.gz").read_bytes()))
    return backup


def fill_as_first_release(site, name):
    """Put a stored backup's rows in an empty database, of either kind, without upgrading them."""
    site.shell(FIRST_RELEASE.format(path=str(stored_backup(name, site.folder))))


def main():
    with tempfile.TemporaryDirectory() as folder:
        site, backup = Site(Path(folder), PYTHONPATH=str(ROOT)), Path(folder, "backup")
        site.benny("migrate")
        facts = json.loads(site.shell("from tests.league.features.backups.full_site import fill; print(fill())"))
        facts["tables"] = site.benny("table", "polmear").splitlines()
        site.benny("backup", backup)
        site.shell(EXPORT.format(path=str(STORED / f"{VERSION}.benny")))
        (STORED / f"{VERSION}.sqlite3.gz").write_bytes(gzip.compress(backup.read_bytes(), mtime=0))
    (STORED / f"{VERSION}.json").write_text(json.dumps(facts, indent=1) + "\n")
    print(f"Stored {VERSION} in {STORED.relative_to(ROOT)}.")


if __name__ == "__main__":
    main()
