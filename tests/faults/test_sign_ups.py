"""A rush for the last places."""

from concurrent.futures import ThreadPoolExecutor
from itertools import product
from threading import Barrier

from league.features.signups.senders import COOKIE
from tests.servers.processes import PATIENCE
from tests.servers.visitor import Visitor

FIRST_NAMES = ("Ann", "Bob", "Col", "Dot", "Eve", "Fay", "Gus", "Hal", "Ivy", "Ken")
NAMES = [" ".join(each) for each in product(FIRST_NAMES, ("Rowe", "Jago", "Hicks", "Nance", "Tripp"))]


def test_fifty_people_at_once_for_ten_places_get_exactly_ten(either_site):
    path = either_site.shell("""
        from league.features.signups.actions.sheets import save_sheet
        from league.features.tournaments.actions import start_standalone
        host = Organiser.objects.create(name="Host", key="host")
        night = start_standalone("Rush", "drive", "uk", by=host)
        print(save_sheet(night.season.league, night, places=10, by=host).form_page)
    """)
    with Visitor(either_site) as first:  # its form serves for all, as each is told apart by a later cookie
        form, csrf = first.form(path), {name: value for name, value in first.cookies.items() if name != COOKIE}
    together = Barrier(len(NAMES), timeout=PATIENCE)

    def sign_up(name):
        with Visitor(either_site, csrf) as phone:
            phone.connection.connect()
            together.wait()
            assert phone.post(path, form | {"name": name}).status == 302
            return "You’re in" in phone.get(f"{path}own/").content.decode()

    with ThreadPoolExecutor(len(NAMES)) as pool:
        told_in = {name for name, is_in in zip(NAMES, pool.map(sign_up, NAMES), strict=True) if is_in}
    stored = either_site.rows("SELECT name, state FROM league_signup ORDER BY asked_at, id")
    assert [state for _, state in stored] == ["in"] * 10 + ["waiting"] * 40
    assert told_in == {name for name, _ in stored[:10]}
