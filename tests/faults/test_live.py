"""Live scores on several web processes."""

import json
from concurrent.futures import ThreadPoolExecutor

from league.core.phones import COOKIE
from tests.servers.site import Site
from tests.servers.visitor import Visitor

PHONES = """
    import json
    from league.features.accounts.actions import remember_team
    from tests.builders import build_league
    match = Match.objects.filter(date=build_league(weeks_ago=0).league.today()).first()
    print(json.dumps([match.id, [remember_team(side.entrant.team, "") for side in list(match.sides.all()) * 4]]))
"""


def test_phones_tap_at_once_on_two_processes_and_both_show_every_tap(either_site):
    first = either_site
    match, tokens = json.loads(first.shell(PHONES))
    with Site(first.folder, **first.environment) as second:
        sites = [first, second]

        def tap(game):
            with Visitor(sites[game % 2], {COOKIE: tokens[game - 1]}) as phone:
                form = {"csrfmiddlewaretoken": phone.get("/csrf-token.txt").content.decode()}
                return phone.post(f"/polmear/live/{match}/", form | {f"game{game}": int(game > 5)}).status

        def scores():
            return [
                [each["score"] for each in json.loads(site.get("/api/v1/polmear/live/"))["items"]] for site in sites
            ]

        assert scores() == [[], []]
        with ThreadPoolExecutor(8) as pool:
            assert set(pool.map(tap, range(1, 9))) == {204}
        assert scores() == [[[5, 3]]] * 2
