"""Organisers who press Save at the same moment."""

from concurrent.futures import ThreadPoolExecutor

from tests.servers.visitor import Visitor

PATH = "/polmear/manage/settings/names/"


def test_of_several_saves_to_one_field_only_the_first_is_made(either_site):
    session = either_site.shell("""
        from tests.builders import build_league
        print(build_league(weeks_ago=None).organisers_browser().cookies["sessionid"].value)
    """)
    with Visitor(either_site, {"sessionid": session.strip()}) as visitor:
        form = visitor.form(PATH)

    def is_saved(name):
        with Visitor(either_site, visitor.cookies) as other:
            return other.post(PATH, form | {"name": name}).status == 302

    names = [f"League {number}" for number in range(8)]
    with ThreadPoolExecutor(len(names)) as pool:
        saved = [(name,) for name, made in zip(names, pool.map(is_saved, names), strict=True) if made]
    assert either_site.rows("SELECT name FROM league_league") == saved
