"""Work that is done on a hosted site, through its pages."""

import re
import resource
from contextlib import ExitStack, contextmanager
from functools import partial
from types import SimpleNamespace

from django.urls import reverse

from tests.benchmarks.importing import results, steps
from tests.benchmarks.memory import print_season
from tests.benchmarks.site.crawl import crawl, events_of
from tests.benchmarks.site.largest_files import encoded, heic, workbook
from tests.benchmarks.site.meter import add_league, add_season, cpu_seconds, fetch
from tests.benchmarks.site.peaks import footprints, peak
from tests.builders import filled, page, text
from tests.photos import photograph
from tests.servers.hosted import RENDER, SETUP_CODE, HostedSite, disk
from tests.servers.processes import wait_until
from tests.servers.site import ROOT
from tests.servers.visitor import Visitor

PATIENCE, SLOW_SECONDS, CONNECTIONS, STALLED = 900, 2, 9200, 260
ROW = "{:<52}{:>8}{:>8}   {}"


class Owner:
    """Each method is a piece of work, done on a connection of its own."""

    def __init__(self, site, slug=None, cookies=()):
        self.site, self.slug, self.cookies = site, slug, cookies

    def begin_on(self, laptop):
        self.slug, cookies = add_season(laptop, 12)
        laptop.shell("""
            import os
            Organiser.objects.update(owns_site=True)
            for card in Card.objects.all():
                Photo.objects.create(card=card, jpeg=bytes.fromhex("ffd8ff") + os.urandom(1_100_000))
        """)
        [(self.match,)] = laptop.rows("SELECT MAX(id) FROM league_match")
        with Visitor(laptop, cookies) as organiser:
            self.jpeg = photograph(self.scoresheet(organiser)).jpeg
            self.backup = self.download(organiser)
        self.photos = [encoded(self.jpeg, (3000, 4000), kind) for kind in ("JPEG", "PNG")]
        self.photos.append(heic("sheet"))
        self.long = workbook(results(2, 4, 50))
        self.strays = [workbook(results(1, 1, 4), stray=cell) for cell in ("GR8000", "GR14000", "GR70000")]

    def visit(self, work):
        with Visitor(self.site, self.cookies) as browser:
            browser.connection.timeout = PATIENCE
            work(browser)

    def report(self, name, *works):
        """Returns the peak."""
        before = cpu_seconds(self.site)
        most, parts = peak(self.site, *(partial(self.visit, work) for work in works))
        print(ROW.format(name, most, f"{cpu_seconds(self.site) - before:.1f}", parts), flush=True)
        return most

    def open_everything(self, browser, under=""):
        """One page or download of each kind, of those whose address has `under` in it. Prints the slow ones."""

        def get(path):
            before, reply = cpu_seconds(self.site), browser.get(path)
            if (spent := cpu_seconds(self.site) - before) > SLOW_SECONDS or reply.status >= 500:
                print(f"    {spent:.1f} s, leaving {sum(footprints(self.site))} MB: {path} {reply.status}", flush=True)
            return reply

        events = events_of(self.slug, self.site.rows) if under else None
        crawl(SimpleNamespace(get=get), self.slug, follows=partial(re.search, under), events=events)

    def open_each(self, browser, paths):
        for path in paths:
            reply = browser.get(path)
            assert reply.status == 200, f"{path} answered {reply.status}"
            print(f"    {len(reply.content) / 2**20:.1f} MB: {path}", flush=True)

    def claim(self, browser):
        link = submit(browser, reverse("use_set_up_code"), code=SETUP_CODE)
        submit(browser, link, name="Jean Rowe", password="bower march pasty")
        self.cookies = browser.cookies

    def download(self, browser):
        self.backup = browser.post(reverse("backups"), browser.form(reverse("backups"))).content
        assert self.backup.startswith(b"SQLite")
        return self.backup

    def restore(self, browser):
        submit(browser, submit(browser, reverse("restore_site"), file=self.backup))

    def scoresheet(self, browser):
        pdf = browser.get(f"/{self.slug}/manage/print/match/{self.match}/?warned=1").content
        assert pdf.startswith(b"%PDF")
        return pdf

    def print_season(self, browser, **choice):
        print_season(self.site, browser, self.slug, **choice)

    def wait_for_job(self, browser, address):
        """Returns its file, if it leaves one."""
        unfinished = "SELECT 1 FROM league_job WHERE state IN ('waiting', 'running')"
        wait_until(lambda: not self.site.rows(unfinished), "the job", PATIENCE)
        assert not (failed := self.site.rows("SELECT error FROM league_job WHERE state = 'failed'")), failed
        browser.connection.close()  # as the site may have, after a long job
        return browser.get(f"{address}file/").content

    def open_pdf(self, browser, path):
        """At once, or by the job that it starts or offers."""
        reply = browser.get(path)
        if reply.headers.get_content_type() == "text/html" and reply.status == 200:
            reply = browser.post(path, filled(reply))
        pdf = self.wait_for_job(browser, reply.headers["Location"]) if reply.status == 302 else reply.content
        assert pdf.startswith(b"%PDF"), path
        print(f"    {len(pdf) / 2**20:.1f} MB: {path}", flush=True)

    def print_run(self, browser, printout):
        self.open_pdf(browser, reverse("print_run", args=[self.slug, printout]))

    def print_for_night(self, browser, paper):
        [(season,)] = self.site.rows("SELECT MAX(id) FROM league_season")
        self.open_pdf(browser, reverse(paper, args=[self.slug, season]))

    def plan(self, browser):
        form = browser.form(reverse("planning", args=[self.slug]))
        self.wait_for_job(browser, browser.post(reverse("plan_draft", args=[self.slug]), form).headers["Location"])

    def publish(self, browser):
        assert "Published" in send(browser, reverse("publish_draft", args=[self.slug]))

    def replan(self, browser):
        self.wait_for_job(browser, submit(browser, reverse("replan", args=[self.slug])))
        assert "changes made" in send(browser, reverse("replan_changes", args=[self.slug]))

    def read_photos(self, browser, photos=None):
        self.send_to_be_read(browser, photos or self.photos)
        assert self.site.rows("SELECT id FROM league_inboxphoto WHERE has_picture"), "None was read."

    def send_to_be_read(self, browser, photos):
        with self.site.connect() as database, database:
            database.execute("DELETE FROM league_inboxphoto")  # or the same photos would not be read again
        for photo in photos:
            submit(browser, f"/{self.slug}/manage/photos/", photos=photo)
        unread = "SELECT id FROM league_inboxphoto WHERE length(upload)"
        wait_until(lambda: not self.site.rows(unread), "the photos", PATIENCE)

    def send_card_photos(self, browser, photos):
        path = f"/{self.slug}/manage/fixtures/{self.match}/result/score/"
        for photo in photos:
            submit(browser, path, photo=photo)

    def import_results(self, browser, file=None):
        for step in steps(browser, self.slug, file or self.long).values():
            step()

    def keep_results(self, browser, file):
        preview, bring_in, _ = steps(browser, self.slug, file).values()
        preview()
        bring_in()

    def hold_connections(self, browser):
        resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
        with ExitStack() as held:
            for _ in range(CONNECTIONS):
                fetch(held.enter_context(Visitor(self.site)), f"/{self.slug}/standings/")
            self.scoresheet(browser)

    def stall_uploads(self, browser):
        """More than are kept, from a captain's phone and from strangers."""
        with ExitStack() as held:
            for cookies, path in [(self.cookies, f"m/{self.match}/score/"), ((), "join/")] * STALLED:
                visitor = held.enter_context(Visitor(self.site, cookies))
                visitor.begin_post(f"/{self.slug}/{path}", bytes(3 * 2**20), promised=4 * 2**20)
            self.scoresheet(browser)

    def set_badges(self, browser, photos):
        for photo in photos:
            submit(browser, reverse("edit_look", args=[self.slug]), picture=photo)

    def import_stray_cell(self, browser):
        files = f"/{self.slug}/manage/settings/files/"
        for file in self.strays:
            browser.upload(files, browser.form(files, file=file))

    def copy_league(self, browser):
        path = reverse("download_league", args=[self.slug])
        submit(browser, reverse("upload_league"), file=browser.post(path, browser.form(path)).content)


def submit(browser, path, **answers):
    """Returns where the form leads."""
    reply = browser.upload(path, browser.form(path, **answers))
    assert reply.status == 302, f"{path} answered {reply.status}"
    return reply.headers["Location"]


def send(browser, path, **answers):
    """Says yes if it is asked. Returns the text of the page where that ends."""
    reply = browser.upload(path, browser.form(path, **answers))
    if reply.status == 200 and page(reply).select("[name=confirmed]"):
        reply = browser.post(path, filled(reply))
    while reply.status == 302:
        reply = browser.get(reply.headers["Location"])
    assert reply.status < 500, f"{path} answered {reply.status}"
    return text(reply)


@contextmanager
def hosting(builder):
    with disk() as folder, HostedSite(folder, PYTHONPATH=str(ROOT), **RENDER) as site:
        yield Owner(site, *add_league(site, builder))
