"""One past each limit that is too slow to reach in the tests, or that they do not send through a real site."""

import gzip
from functools import partial

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.benchmarks.importing import results
from tests.benchmarks.site.largest_files import blank_jpeg, encoded, heic, scan
from tests.benchmarks.site.meter import cpu_seconds
from tests.benchmarks.site.owner import hosting, send, submit
from tests.builders import text

MEGABYTE, MOST_SECONDS = 2**20, 4


def refused(owner, name, message, work):
    """`work` returns the text of a page. Returns the peak."""

    def check(browser):
        before = cpu_seconds(owner.site)
        assert message in (shown := work(browser)), f"{name}: {shown[:600]}"
        assert (spent := cpu_seconds(owner.site) - before) <= MOST_SECONDS, f"{name} took {spent:.1f} s."

    return owner.report(f"Refusing {name}", check)


def sending(path, **answers):
    return partial(send, path=path, **answers)


def past_file_limits():
    with hosting("leagues.add_season(4, False)") as owner:
        owner.site.shell("Organiser.objects.update(owns_site=True)")
        files, look, photos = (
            f"/{owner.slug}/manage/{each}/" for each in ("settings/files", "settings/look/badge", "photos")
        )
        league_file = reverse("upload_league")

        def to_be_read(browser, file):
            owner.send_to_be_read(browser, [file])
            return text(browser.get(photos))

        def promising(browser, path, megabytes):
            browser.begin_post(path, b"", promised=megabytes * MEGABYTE + 1)
            return browser.connection.getresponse().read().decode()

        def unpacking_to_too_much(browser):
            path = reverse("download_league", args=[owner.slug])
            header, first, *rest = gzip.decompress(browser.post(path, browser.form(path)).content).splitlines(True)
            padded = (b" " * 3 * MEGABYTE * (number < 67) + row for number, row in enumerate([first, *rest]))
            return send(browser, league_file, file=gzip.compress(header + b"".join(padded), 1))

        jpeg = blank_jpeg()
        for case in (
            ("201 blocks", "over 200 divisions", sending(files, file=results(3, 67, 10, years_ago=1))),
            ("31 seasons", "up to 30 seasons", sending(files, file=results(31, 1, 25, years_ago=1))),
            ("a badge of 15 MB and a byte", "over 15 MB", sending(look, picture=bytes(15 * MEGABYTE + 1))),
            (
                "a badge of 51 megapixels",
                "than 50 megapixels",
                sending(look, picture=encoded(jpeg, (7100, 7100), "JPEG")),
            ),
            ("a WebP badge of 6.2", "up to 6 megapixels", sending(look, picture=encoded(jpeg, (2500, 2500), "WEBP"))),
            ("a HEIC of 25.2 megapixels", "too large", partial(to_be_read, file=heic("26-megapixels"))),
            ("a scan of 61 pages", "more than 60 pages", partial(to_be_read, file=scan(jpeg, 61, 39 * MEGABYTE))),
            ("a scan of 40 MB and a byte", "over 40 MB", partial(to_be_read, file=scan(jpeg, 1, 40 * MEGABYTE + 1))),
            (
                "photos of 201 MB",
                "over 200 MB",
                sending(photos, photos=SimpleUploadedFile("a.zip", bytes(201 * MEGABYTE))),
            ),
            ("a league's file of 201 MB", "over 200 MB", sending(league_file, file=bytes(201 * MEGABYTE))),
            ("one that unpacks to 201 MB", "over the limit of 200 MB", unpacking_to_too_much),
            ("a request of 210 MB and a byte", "up to 210 MB", partial(promising, path=photos, megabytes=210)),
            (
                "a backup of 1,000 MB and a byte",
                "up to 1000 MB",
                partial(promising, path=reverse("restore_site"), megabytes=1000),
            ),
        ):
            yield refused(owner, *case)


def past_event_limits():
    with hosting("leagues.add_season(4, False)") as owner:

        def setting_up(browser, kind, query="", **answers):
            path = submit(
                browser, reverse("new_tournament", args=[owner.slug]), name=f"Event {next(events)}", kind=kind
            )
            return send(browser, path + query, **answers)

        def pairs(most):
            return "\n".join(f"Ann Rowe{number} & Bob Jago{number}" for number in range(most))

        events, players = iter(range(100)), "\n".join(f"Ann Rowe{number}" for number in range(201))
        for name, message, kind, answers in (
            ("a drive of 201", "room for 200", "drive", {"names": players}),
            ("a drive of 61 rounds", "more than 60", "drive", {"rounds": 61}),
            ("a knockout of 513", "room for 512", "knockout", {"query": "?who=pairs", "names": pairs(513)}),
            ("a Swiss of 257", "room for 256", "swiss", {"names": pairs(257)}),
            ("a Swiss of 31 rounds", "more than 30", "swiss", {"names": pairs(256), "rounds": 31}),
            ("27 groups", "more than 26", "groups", {"names": pairs(624), "groups": 27}),
            ("a group of 25", "up to 24 pairs", "groups", {"names": pairs(601), "groups": 25}),
        ):
            yield refused(owner, name, message, partial(setting_up, kind=kind, **answers))
