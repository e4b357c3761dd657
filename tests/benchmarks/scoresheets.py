"""A season's 132 scoresheets with nothing cached, beside laying out the same template in full for each."""

import json
import os
import subprocess
import sys
import tempfile
import time
from statistics import median

import psutil

ADDRESS = "https://euchre.example.org"
TEAMS = [f"{pub} {letter}" for pub in ("Ship", "Seven Stars", "Blue Anchor", "Miners Arms") for letter in "ABC"]


def build():
    from league.features.backups.upgrading import upgrade
    from tests.builders import build_league

    upgrade()
    built = build_league(TEAMS)
    for team in TEAMS:
        built.squad(team)


def cpu(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def season():
    """The league and its matches, with the code and fonts loaded but nothing of a sheet laid out."""
    import pikepdf  # noqa: F401
    from django.urls import reverse

    from league.core.pdf import Html, lay_out
    from league.features.matches.queries import matches_in
    from league.features.matches.reading import match_rows
    from league.models import League

    lay_out(Html(f"<p>Benny <b>{reverse('healthz')}</b>"))
    league = League.objects.get()
    return league, match_rows(league, matches_in(league.season))


def stacked():
    from league.features.printing.printouts import Choice, match_sheet, scoresheets

    league, matches = season()
    whole = cpu(lambda: scoresheets(league, Choice(), ADDRESS).pdf())
    return whole, median(cpu(match_sheet(league, match, ADDRESS).pdf) for match in matches[:11])


def idle():
    season()


def in_full():
    from league.core.pdf import lay_out
    from league.features.printing.sheets import match_sheets, sheets_html

    league, matches = season()
    sheets = match_sheets(league, matches, ADDRESS)
    each = [cpu(lambda sheet=sheet: lay_out(sheets_html(league, [sheet]))) for sheet in sheets]
    return sum(each), median(each)


def in_new_process(step, folder, module="tests.benchmarks.scoresheets"):
    """What the step returns, and the most megabytes that its process was seen to hold."""
    environment = os.environ | {"BENNY_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "league.settings"}
    environment |= {"DATABASE_URL": "", "REDIS_URL": ""}
    command = [sys.executable, "-m", module, step]
    with psutil.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
        most = 0
        while process.poll() is None:
            most = max(most, process.memory_info().rss)
            time.sleep(0.01)
        return json.load(process.stdout), most / 1e6


def main():
    with tempfile.TemporaryDirectory() as folder:
        in_new_process("build", folder)
        _, loaded = in_new_process("idle", folder)
        (ours, ours_one), ours_memory = in_new_process("stacked", folder)
        (full, full_one), full_memory = in_new_process("in_full", folder)
    print(f"{'Scoresheets':<34}{'Benny':>8}{'Each in full':>14}{'Faster by':>11}")
    print(f"{'132 sheets, CPU seconds':<34}{ours:>8.2f}{full:>14.2f}{full / ours:>11.1f}")
    print(f"{'One more sheet, CPU ms':<34}{ours_one * 1000:>8.0f}{full_one * 1000:>14.0f}{full_one / ours_one:>11.1f}")
    print(f"{'Whole process, most MB':<34}{ours_memory:>8.0f}{full_memory:>14.0f}")
    print(f"{'  of which loaded code and fonts':<34}{loaded:>8.0f}{loaded:>14.0f}")


if __name__ == "__main__":
    if len(sys.argv) == 1:
        main()
    else:
        import django

        django.setup()
        print(json.dumps({"build": build, "stacked": stacked, "idle": idle, "in_full": in_full}[sys.argv[1]]()))
