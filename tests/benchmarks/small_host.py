"""A hosted site's peak memory in its first days, and at each of the manual's limits. It fails over 512 MB."""

import os
import sys
from contextlib import ExitStack
from functools import partial
from io import BytesIO
from zipfile import ZipFile

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.benchmarks.importing import results, steps
from tests.benchmarks.site.largest_files import (
    blank_jpeg,
    heic,
    largest_photos,
    largest_zip,
    scan,
    widened,
    with_notes,
    workbook,
)
from tests.benchmarks.site.meter import chosen, measured_site
from tests.benchmarks.site.owner import ROW, Owner, hosting
from tests.benchmarks.site.past_limits import past_event_limits, past_file_limits, refused, sending
from tests.benchmarks.site.peaks import peak
from tests.photos import photograph
from tests.servers.hosted import RENDER, HostedSite, disk
from tests.servers.visitor import Visitor

TARGET_MEGABYTES = 512
GROW_TO_THE_LARGEST_BACKUP = """
    import os, uuid
    from django.db.models import Sum
    from django.db.models.functions import Length
    InboxPhoto.objects.all().delete()
    held, match = Photo.objects.aggregate(size=Sum(Length("jpeg")))["size"], Match.objects.first()
    for number in range(960 - held // 2**20):
        card = match.cards.create(id=uuid.uuid4(), version=100 + number, based_on=0, outcome="scheduled")
        Photo.objects.create(card=card, jpeg=bytes.fromhex("ffd8ff") + os.urandom(1_040_000))
"""
ADD_THE_LONGEST_LINE = """
    import os
    Photo.objects.create(card=Card.objects.first(), jpeg=bytes.fromhex("ffd8ff") + os.urandom(3_140_000))
"""
_COMPETITIONS = """FROM league_competition c, league_season s, league_league l
    WHERE s.id = c.season_id AND l.id = s.league_id"""
EVENTS = "/cups/|/sign-up|/trophies/|/money/"


def first_days():
    """Yields each peak. The steps follow each other on one site, so each starts with what the last left."""
    with disk() as folder, ExitStack() as running:
        owner = Owner(site := HostedSite(folder, **RENDER))
        with measured_site("embedded") as laptop:
            owner.begin_on(laptop)
        print(f"The backup is {len(owner.backup) >> 20} MB, and the workbook has 19,600 results.")
        most, parts = peak(site, lambda: running.enter_context(site))
        print(ROW.format("The first start", most, "", parts))
        photos, archive, pdf = largest_photos(owner.jpeg), largest_zip(owner.jpeg), scan(owner.jpeg, 60, 39 * 2**20)
        for step in (
            ("Claiming the site", owner.claim),
            ("Restoring a laptop's backup", owner.restore),
            ("A scoresheet", owner.scoresheet),
            ("A season's scoresheets", owner.print_season),
            ("Three photos", owner.read_photos),
            ("A backup", owner.download),
            ("Restoring it", owner.restore),
            ("Printing, photos and an import at once", owner.print_season, owner.read_photos, owner.import_results),
            ("Workbooks with a stray cell", owner.import_stray_cell),
            ("Printing and photos again", owner.print_season, owner.read_photos),
            ("A league's file of nearly 200 MB, out and in", owner.copy_league),
            ("The largest photos, on cards", partial(owner.send_card_photos, photos=photos)),
            ("The same, to be read", partial(owner.read_photos, photos=photos)),
            ("The largest scan", partial(owner.read_photos, photos=[pdf])),
            ("The largest zip", partial(owner.read_photos, photos=[archive])),
        ):
            yield owner.report(*step)
        site.shell(GROW_TO_THE_LARGEST_BACKUP)
        yield owner.report("A backup of nearly 1,000 MB", owner.download)
        yield owner.report("Restoring it", owner.restore)


def largest_loads():
    with hosting("leagues.add_season(12, False)") as owner:
        [(owner.match,)] = owner.site.rows("SELECT MAX(id) FROM league_match")
        yield owner.report("19,500 results in 30 seasons", partial(owner.import_results, file=results(30, 1, 26)))
        yield owner.report("A scoresheet, with 9,200 connections open", owner.hold_connections)


def largest_events():
    with hosting("largest.add_largest_events()") as owner:
        yield owner.report("The largest events' pages and papers", partial(owner.open_everything, under=EVENTS))


def largest_club():
    with hosting("club.add_club(200, 99, 200)") as owner:
        yield owner.report("The largest club's pages and papers", owner.open_everything)


def largest_season():
    with hosting("largest.add_largest_season()") as owner:
        [(top,)] = owner.site.rows(f"SELECT MIN(c.id) {_COMPETITIONS} AND l.slug = '{owner.slug}'")
        yield owner.report("The largest season's pages and papers", owner.open_everything)
        yield owner.report("Its top division's 2,016 scoresheets", partial(owner.print_season, division=top))
        yield owner.report("Its file of nearly 250,000 rows, out and in", owner.copy_league)


def largest_plan():
    with hosting("largest.add_season_to_plan()") as owner:
        three_times = sending(reverse("make_fixtures", args=[owner.slug]), meetings=3)
        yield refused(owner, "over 120 matches a team", "more than 120 matches", three_times)
        yield owner.report("Planning 9,956 matches", owner.plan)
        yield owner.report("The draft's pages", partial(owner.open_everything, under="/manage/fixtures/"))
        yield owner.report("Publishing it", owner.publish)
        owner.site.shell("from tests.benchmarks.site import largest; largest.block_the_most_dates()")
        yield owner.report("Planning it again, round 2,000 blocked dates", owner.replan)


def largest_printouts():
    with hosting("largest.add_season_to_print()") as owner:
        for printout in ("letters", "cards", "fixtures", "posters", "tables", "nights"):
            yield owner.report(f"A season of 500 crests: {printout}", partial(owner.print_run, printout=printout))


def most_trophies():
    with hosting("largest.add_most_trophies()") as owner:
        for paper in ("running_order", "engraving", "certificates"):
            yield owner.report(f"200 trophies of 12 winners: {paper}", partial(owner.print_for_night, paper=paper))


def most_competitions():
    with hosting("leagues.add_season(4, False)") as owner:
        for seasons, divisions, years_ago in (5, 40, 1), (5, 40, 6), (3, 33, 11):
            file = results(seasons, divisions, 10, years_ago=years_ago)
            yield owner.report(f"Importing {seasons * divisions} blocks", partial(owner.keep_results, file=file))
        assert owner.site.rows("SELECT COUNT(*) FROM league_competition") == [(500,)]
        owner.site.shell(ADD_THE_LONGEST_LINE)
        yield owner.report("A league's file of 500 competitions, out and in", owner.copy_league)
        owner.site.shell("League.objects.earliest('id').season.competitions.create(rules=Season.objects.first().rules)")
        download = sending(reverse("download_league", args=[owner.slug]))
        yield refused(owner, "one of 501", "500 competitions", download)


def largest_spreadsheets():
    """Each is previewed, imported and undone."""
    with hosting("leagues.add_season(4, False)") as owner:
        rows = results(2, 4, 50, years_ago=1)
        for name, file in (
            ("A CSV file of 5 MB", with_notes(rows, 5 * 2**20)),
            ("2.5 MB of pasted rows", with_notes(rows, 2_580_000).decode()),
            ("19,600 rows of 200 columns, mostly empty", widened(rows, b"")),
            ("11,400 rows of 200 columns, all filled", widened(results(2, 15, 20, years_ago=1), b"x")),
        ):
            yield owner.report(name, partial(owner.import_results, file=file))


def largest_workbook():
    file = workbook(widened(results(2, 20, 12, years_ago=1), b"x"), sheets=40)
    unpacked = sum(each.file_size for each in ZipFile(BytesIO(file)).infolist()) >> 20
    with hosting("leagues.add_season(4, False)") as owner:
        name = f"A workbook of 40 sheets and {unpacked} MB unpacked"
        yield owner.report(name, partial(owner.import_results, file=file))


def most_corrections():
    with hosting("leagues.add_season(4, False)") as owner:
        owner.visit(partial(owner.keep_results, file=(rows := results(1, 1, 33))))
        headings, *played = rows.splitlines()

        def corrected(count):
            return b"\n".join([headings, *(row[:-3] + row[-3:][::-1] for row in played[:count])])

        def one_more(browser):
            return steps(browser, owner.slug, corrected(1001))["Preview"]()

        yield refused(owner, "1,001 corrections", "up to 1,000 matches", one_more)
        yield owner.report("Correcting 1,000 results by an import", partial(owner.import_results, file=corrected(1000)))


def most_uploads():
    with hosting("leagues.add_season(4, False)") as owner:
        [(owner.match,)] = owner.site.rows("SELECT MIN(id) FROM league_match")
        yield owner.report("A scoresheet, with 520 uploads stalled", owner.stall_uploads)
        yield owner.report(
            "The largest photos, as badges", partial(owner.set_badges, photos=largest_photos(blank_jpeg()))
        )
        with Visitor(owner.site, owner.cookies) as browser:
            jpeg = photograph(owner.scoresheet(browser)).jpeg
        hundreds = [
            [SimpleUploadedFile("a.jpg", jpeg + os.urandom(2_080_000 - len(jpeg))) for _ in range(100)]
            for _ in range(3)
        ]
        yield owner.report("100 photos of 2 MB at once, three times", partial(owner.read_photos, photos=hundreds))
        yield owner.report("The pages of those 300", partial(owner.open_everything, under="/manage/photos/"))


def largest_drive():
    with hosting("largest.add_largest_drive()") as owner:
        [(drive,)] = owner.site.rows("SELECT id FROM league_tournament")
        for paper in "cards", "chart":
            path = reverse("drive_paper", args=[owner.slug, drive, paper])
            yield owner.report(f"A drive of 200 players and 60 rounds: {paper}", partial(owner.open_pdf, path=path))


def longest_lists():
    with hosting("largest.add_longest_lists()") as owner:
        [(match, pub)] = owner.site.rows("SELECT id, pub_id FROM league_match ORDER BY id LIMIT 1")
        [(cup,)] = owner.site.rows("SELECT id FROM league_tournament")
        for name, id, pages in (
            ("A match with 100 cards", match, ("match", "card", "manage_match")),
            ("A poster of 100 matches", pub, ("pub_poster",)),
            ("A cup of 128 pairs", cup, ("manage_tournament", "set_up_knockout", "entrants_links", "link_slips")),
        ):
            paths = [reverse(page, args=[owner.slug, id]) for page in pages]
            yield owner.report(name, partial(owner.open_each, paths=paths))


def largest_heics():
    """Each starts with both helper processes there."""
    with hosting("leagues.add_season(12, False)") as owner:
        [(owner.match,)] = owner.site.rows("SELECT MAX(id) FROM league_match")
        for name in "25-megapixels", "13-megapixels-10-bit":
            on_a_card = partial(owner.send_card_photos, photos=[heic(name)])
            to_be_read = partial(owner.read_photos, photos=[heic(name)])
            for what, *works in ("on a card", on_a_card), ("to be read", to_be_read), ("both", on_a_card, to_be_read):
                owner.visit(partial(owner.read_photos, photos=[heic("sheet")]))
                owner.visit(owner.scoresheet)
                yield owner.report(f"{name}.heic: {what}", *works)
        on_cards = partial(owner.send_card_photos, photos=[heic("25-megapixels")] * 8)
        yield owner.report("25-megapixels.heic: on cards, while a season is printed", on_cards, owner.print_season)


PARTS = (
    first_days,
    largest_loads,
    largest_heics,
    most_uploads,
    largest_spreadsheets,
    largest_workbook,
    most_corrections,
    past_file_limits,
    past_event_limits,
    largest_drive,
    longest_lists,
    most_competitions,
    most_trophies,
    largest_events,
    largest_club,
    largest_season,
    largest_plan,
    largest_printouts,
)


def main():
    print(ROW.format("Work", "Peak MB", "CPU s", "By process, and mapped files"))
    most = max(each for part in chosen(PARTS) for each in part())
    sys.exit(f"{most} MB is over the cap of {TARGET_MEGABYTES}." if most > TARGET_MEGABYTES else 0)
