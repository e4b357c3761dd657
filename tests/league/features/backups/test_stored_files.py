"""Every release's stored league file must open whole in this one, as its backup does."""

import gzip
import json
from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse

from league.features.backups.league_file import contents
from league.installation import VERSION
from league.models import League
from tests.builders import submit, text
from tests.league.features.backups.storing import STORED, stored_backup
from tests.league.features.backups.test_stored import RELEASES, check_contents
from tests.servers.site import ROOT, changed_settings

# The next release's migrations: this one's, and one with a column and a data step.
LATER = """
from django.db import migrations, models

def fill(apps, editor):
    apps.get_model("league", "Team").objects.update(motto=models.F("name"))
    apps.get_model("league", "Pub").objects.filter(name="The Ship").update(name="The Ship Inn")

class Migration(migrations.Migration):
    dependencies = [("league", {last!r})]
    operations = [
        migrations.AddField("team", "motto", models.TextField(null=True)),
        migrations.RunPython(fill),
        migrations.RemoveField("team", "motto"),
    ]
"""
IMPORT = """
    from league.features.backups.league_file.actions import import_league
    with open({path!r}, "rb") as file:
        import_league(file, by=Organiser.objects.get_or_create(name="Heir", key="heir")[0], slug={slug!r})
"""
# Every value of a league but its ids, and the history, which holds ids too.
VALUES = """
    import json
    from league.features.backups.league_file import contents
    def values(league):
        return {
            f"{name}.{column.name}": [
                value is not None if column.is_relation else value
                for value in contents.rows_of(table, league).order_by("pk").values_list(column.attname, flat=True)
            ]
            for name, table in contents.tables().items() if name not in ("organiser", "auditentry", "decision")
            for column in contents.columns(table).values() if not column.primary_key
        }
    plain = lambda value: repr(bytes(value) if isinstance(value, memoryview) else value)
    print(json.dumps([
        {label: sorted(json.dumps(each, sort_keys=True, default=plain) for each in column) for label, column in found}
        for found in (values(league).items() for league in League.objects.order_by("id"))
    ]))
"""


def printed_tables(slug):
    call_command("table", slug, stdout=(printed := StringIO()))
    return printed.getvalue().splitlines()


def test_this_release_has_a_stored_league_file():
    assert (STORED / f"{VERSION}.benny").is_file()


def test_the_first_releases_demo_is_uploaded_whole(built):
    """It has disputes, a withdrawal, an accepted clash, namesakes, a photo, money, drives and a cup."""
    data, browser = (STORED / "0.1.0-demo.benny").read_bytes(), built.organisers_browser()
    said = submit(browser, reverse("upload_league"), file=SimpleUploadedFile("a.benny", data), slug="moved")
    assert "Polmear Euchre League is here" in text(said)
    league = League.objects.get(slug="moved")
    tables = json.loads(gzip.decompress(data).splitlines()[0])["tables"]
    money = [table for table in tables if table["name"] in ("payment", "fine")]
    lines = contents.rows_of(contents.tables()["ledgerline"], league)
    assert lines.exclude(kind="cost").count() == sum(table["rows"] for table in money)
    for table in (table for table in tables if table not in money):
        added = table["name"] in ("auditentry", "organiser")  # the import itself, and who made it
        assert contents.rows_of(contents.tables()[table["name"]], league).count() == table["rows"] + added, table
    assert printed_tables("moved") == (STORED / "0.1.0-demo.csv").read_text().splitlines()
    money = text(browser.get(reverse("money", args=["moved"])))  # 36 of 39 teams paid £25, and one owes a fine of £5
    assert "Received £900.00 Less costs £180.00 Money in hand £720.00" in money
    assert "Balance after prizes £72.00 Still owed £80.00" in money
    assert "Withdr" in text(browser.get("/moved/manage/history/")).title()
    assert "After 2 nights" in text(browser.get(reverse("series", args=["moved", league.season.series.get().id])))


@pytest.mark.parametrize("release", RELEASES)
def test_a_stored_backup_restores_whole_and_its_stored_file_comes_out_the_same(idle_site, mode, release, tmp_path):
    site = idle_site(mode=mode)
    site.benny("restore", stored_backup(release, tmp_path))
    check_contents(site, json.loads((STORED / f"{release}.json").read_text()))
    restored, imported = json.loads(site.shell(IMPORT.format(path=str(STORED / f"{release}.benny"), slug="b") + VALUES))
    assert imported == restored
    assert len(imported["seat.side"]) == 36


def test_an_older_file_gets_the_data_steps_and_the_site_does_not_get_them_again(idle_site, empty_data, tmp_path):
    ours, later = ROOT / "league" / "migrations", tmp_path / "later"
    later.mkdir()
    (later / "__init__.py").write_text(f"__path__.append({str(ours)!r})")
    (later / "9999_later.py").write_text(LATER.format(last=max(ours.glob("0*.py")).stem))
    site = idle_site(empty_data, **changed_settings(tmp_path, 'MIGRATION_MODULES = {"league": "later"}'))
    site.benny("migrate")
    path = str(STORED / f"{VERSION}.benny")
    names = site.shell(
        IMPORT.format(path=path, slug="first")
        + "    Pub.objects.filter(name='The Ship Inn').update(name='The Ship')"
        + IMPORT.format(path=path, slug="second")
        + "    print(list(Pub.objects.filter(name__contains='Ship').order_by('id').values_list('name', flat=True)))"
    )
    assert names == "['The Ship', 'The Ship Inn']"
