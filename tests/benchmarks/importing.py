"""Previewing, importing and taking back 10,000 rows through the page, while a captain of that league sends cards."""

import datetime as dt
import random
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations
from uuid import uuid4

from bs4 import BeautifulSoup
from django.utils import timezone

from tests.benchmarks.site.meter import MODES, add_season, cpu_seconds, measured_site
from tests.builders import filled, page, text
from tests.servers.visitor import Visitor

ROW = "{:<10}{:<26}{:<10}{:>8}{:>24}"
_CAPTAINS_MATCHES = """SELECT match_id FROM league_side s, league_entrant e, league_team t, league_league l
    WHERE e.id = entrant_id AND t.id = team_id AND l.id = league_id AND t.name = 'Team1' AND slug = '{}'"""
HEADINGS = "Season,Division,Date,Home,Away,Score"


def results(seasons, divisions, teams, meetings=1, years_ago=0):
    """Everyone at home to everyone, in weekly rounds that end last month."""
    chance, rows, pairs = random.Random(1), [], list(permutations(range(teams), 2)) * meetings
    for season in range(seasons):
        last = timezone.localdate() - dt.timedelta(days=30 + 365 * (years_ago + season))
        for division in range(divisions):
            for number, (home, away) in enumerate(sorted(pairs, key=lambda pair: (pair[1] - pair[0]) % teams)):
                day, score = last - dt.timedelta(weeks=number // teams), chance.randint(0, 9)
                names = f"Pub {division}{home:02},Pub {division}{away:02}"
                rows.append(f"{last.year if seasons > 1 else ''},Section {division},{day},{names},{score}-{9 - score}")
    return "\n".join([HEADINGS, *rows]).encode()


FILES = {
    "9,800 results, one season": lambda: results(1, 4, 50),
    "9,880 results, 26 seasons": lambda: results(26, 1, 20),
}


def longest_wait(site, cookies, path, work):
    """The seconds that the slowest card took, of those sent while `work` was being done."""
    with Visitor(site, cookies) as captain, ThreadPoolExecutor(1) as pool:
        form, waits = captain.form(path), []
        doing = pool.submit(work)
        while not doing.done():
            score, began = len(waits) % 10, time.monotonic()
            reply = captain.post(path, form | {"card_id": uuid4(), "home": score, "away": 9 - score, "based_on": 999})
            waits.append(time.monotonic() - began)
            assert reply.status == 302
            captain.cookies.pop("messages", None)
            time.sleep(0.3)
        doing.result()
    return max(waits)


def steps(organiser, slug, file):
    """Each is called in turn. Text is pasted."""
    given = {"text" if isinstance(file, str) else "file": file}
    files, seen = f"/{slug}/manage/settings/files/", {}

    def post(path, form):
        organiser.connection.close()  # as the site may have, while a long page was being parsed
        return organiser.post(path, form)

    def preview():
        seen["path"] = organiser.upload(files, organiser.form(files, **given)).headers["Location"]
        shown = seen["page"] = organiser.get(seen["path"])
        if "Use these answers" in text(shown):
            # Each question's first choice, but "yes" to replacing results.
            choices = sorted(page(shown).select("[type=radio]"), key=lambda each: each["value"] != "yes")
            answers = {each["name"]: each["value"] for each in reversed(choices)}
            seen["page"] = post(seen["path"], answers | filled(shown))
        return text(seen["page"])

    def bring_in():
        button = BeautifulSoup(seen["page"].content, "html.parser").select_one("[name=import]")
        assert button, text(seen["page"])[:600]
        assert post(seen["path"], filled(seen["page"]) | {"import": button["value"]}).status == 302

    def undo():
        form = BeautifulSoup(organiser.get(files).content, "html.parser").find(id="undo")
        reply = organiser.post(form["action"], {form.input["name"]: form.input["value"]})
        assert reply.status == 302 or organiser.post(form["action"], filled(reply)).status == 302

    return {"Preview": preview, "Import": bring_in, "Undo": undo}


def main():
    print(ROW.format("Mode", "File", "Step", "CPU s", "A card's longest wait"))
    for mode in MODES:
        with measured_site(mode) as site:
            slug, cookies = add_season(site, 12, full_cards=False)
            (match,), *_ = site.rows(_CAPTAINS_MATCHES.format(slug))
            path = f"/{slug}/m/{match}/score/"
            for name, make in FILES.items():
                with Visitor(site, cookies) as organiser:
                    spent = {}
                    for step, work in steps(organiser, slug, make()).items():
                        before = cpu_seconds(site)
                        work()
                        spent[step] = cpu_seconds(site) - before
                        site.wait_for_tables()
                    for step, work in steps(organiser, slug, make()).items():
                        waited = longest_wait(site, cookies, path, work)
                        print(ROW.format(mode, name, step, f"{spent[step]:.2f}", f"{waited:.2f}"), flush=True)
