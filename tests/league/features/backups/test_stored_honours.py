"""The first release's honours, upgraded where they lie."""

import gzip
import json

from tests.league.features.backups.storing import STORED
from tests.league.features.backups.test_moving import FIRST_RELEASE

UPGRADED = """
    import json
    from league.features.backups.upgrading import upgrade
    from tests.league.features.honours.cabinets import honours_of
    from league.features.season_end.closing import close_season, reopen_season
    with connection.cursor() as cursor:
        cursor.execute("UPDATE league_season SET final_honours = %s WHERE closed_on IS NOT NULL", [json.dumps([
            ["Division One", "Joint champions", "Ship"],
            ["Division One", "Joint champions", "Crown"],
            ["Division One", "First half winners", "Ship"],
            ["Division One", "Beer leg winners", "Wink"],
        ])])
    upgrade()
    def found():
        league = League.objects.latest("id")
        return [f"{each.heading}, {each.winner}" for each in honours_of(league, league.season)]
    kept = found()
    reopen_season(League.objects.latest("id"), by=None)
    close_season(League.objects.latest("id"), by=None)
    print(json.dumps([kept, found(), League.objects.latest("id").trophies.filter(feat="place", place=1).count()]))
"""


def test_a_closed_seasons_honours_go_onto_the_trophies_that_are_still_played_for(idle_site, mode, tmp_path):
    backup = tmp_path / "backup.sqlite3"
    backup.write_bytes(gzip.decompress((STORED / "0.1.0-cards.sqlite3.gz").read_bytes()))
    shell = FIRST_RELEASE.format(path=str(backup)) + UPGRADED
    kept, closed_again, for_champions = json.loads(idle_site(mode=mode).shell(shell))
    assert kept == [
        "Division One: Joint champions, Ship",
        "Division One: Joint champions, Crown",
        "Division One: First half winners, Ship",
        "Division One: Beer leg winners, Wink",
    ]
    assert closed_again == ["Division One: Champions, Ship", "Division One: Runners-up, Crown"]
    assert for_champions == 1
