import csv
import re
from io import StringIO
from pprint import pformat
from urllib.parse import urljoin, urlsplit

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import resolve

from league.core.access import CLUB_VIEWS
from league.core.worker import run_waiting
from league.features.season_end.closing import close_season
from league.models.signups import SignUp
from tests.addresses import routes
from tests.builders import page, submit, text
from tests.cups import knockout
from tests.league.features.clubs.clubs import build_club
from tests.pdfs import pdf_text

# "Match" alone is left out, since it is also a verb.
# So is the name of the link that brings any kind of league to another site.
OF_TEAMS = re.compile(
    r"\b(teams?|captains?|squads?|rosters?|divisions?|fixtures?|matches|(a|the|each) match"
    r"|leagues?(?! from another))\b",
    re.I,
)
# The manual is about every kind of league, and these are files.
NOT_FOLLOWED = re.compile(r"/help/|\.(pdf|xlsx|csv|ics|json)$|/(print|engraving|certificates|statement)/")


def crawl(club, client, *starts):
    """One page of each kind that links lead to, by the name of its address."""
    found, waiting = {}, [club.url(name) for name in starts]
    while waiting:
        url = waiting.pop()
        parts = urlsplit(url)
        kind = resolve(parts.path).url_name, parts.query.partition("=")[0]
        if kind in found or NOT_FOLLOWED.search(parts.path):
            continue
        response = client.get(url, follow=True)
        assert response.status_code == 200, url
        found[kind] = shown = page(response)
        links = (urljoin(url, link["href"]) for link in shown.find_all("a", href=True))
        waiting += [link for link in links if link.startswith(club.url("home"))]
    return found


def said_of_teams(pages):
    said = {}
    for kind, shown in pages.items():
        for script in shown.find_all("script") + shown.find_all("textarea", id=re.compile("-line$")):
            script.decompose()
        labels = [each.get(name, "") for each in shown.find_all() for name in ("aria-label", "title", "content")]
        words = " ".join([*shown.get_text(" ").split(), *labels])
        if found := [words[max(each.start() - 40, 0) : each.end() + 20] for each in OF_TEAMS.finditer(words)]:
            said[kind] = found
    return said


def test_nothing_that_a_club_can_reach_speaks_of_teams(played, host):
    played.rank(allows_substitutes=True)
    played.charge(entry_fee=5, euchre_fine=1)
    played.play(4, "Ann Bob Col Dot", (9, 4), finish=False)
    SignUp.objects.create(sheet=played.nights()[4].sheet, name="Fay")
    pages = crawl(
        played, host, "home", "this_week", "embed_table", "embed_fixtures", "embed_results", "setup_play", "league_room"
    )
    assert {name for name, _ in pages} >= {"player", "round_up", "tv", "money", "manage_files", "erase_player"}
    assert not (said := said_of_teams(pages)), pformat(said)
    assert "Delete the club" in pages["manage_settings", ""].text


def test_nor_does_a_clubs_knockout(club, host):
    match = knockout(club, 2).match(1)
    pages = [host.get(club.url(name, match.id)) for name in ("match", "manage_match")]
    pages += [host.get(club.url("enter_result", match.id, way)) for way in ("score", "other")]
    assert not re.findall(r"(?i).{0,30}\b(?:team|captain).{0,30}", " ".join(map(text, pages)))
    assert "captain" not in pdf_text(host.get(club.url("print_sheet", match.id), {"warned": 1}).content)


def test_nor_does_a_new_club_or_one_whose_season_is_over(db):
    club = build_club(1, weeks_ago=0, region="uk")
    host = club.organisers_browser()
    [night] = club.nights()

    def pages(*names, id=None):
        return {name: page(host.get(club.url(name, *filter(None, [id])), follow=True)) for name in names}

    shown = pages("home", "this_week", "standings", "players", "round_up", "tv", "setup_nights")
    shown |= pages("tournament", "door", "skip_night", "tournament_sheet", id=night.id)
    assert not (said := said_of_teams(shown | pages("sign_up", id=night.sheet.id))), pformat(said)
    close_season(club.league, by=None)
    assert not (said := said_of_teams(pages("home", "this_week", "season_end", "next_season"))), pformat(said)


def test_each_of_a_clubs_views_stands_in_for_a_real_address():
    assert CLUB_VIEWS.keys() <= {pattern.name for _, pattern in routes()}


def test_neither_kind_of_league_has_the_others_pages(club, built):
    assert club.organisers_browser().get(club.url("setup_teams")).status_code == 404
    assert built.organisers_browser().get(built.url("setup_nights")).url == built.url("this_week")


def test_the_round_up_embeds_exports_and_api_tell_of_the_season(played, host):
    stranger = Client()
    round_up = page(stranger.get(played.url("round_up"))).textarea.text
    assert "Ann and Eve share the top score of Night 3" in round_up
    assert "Standings: total points\n1 Ann (23)" in round_up
    assert "Ann takes the lead" in pdf_text(stranger.get(played.url("round_up_pdf")).content)

    embedded = stranger.get(played.url("embed_table"))
    assert "X-Frame-Options" not in embedded
    assert page(embedded).select_one("td.points").text == "23"
    assert "Night 3" in text(stranger.get(played.url("embed_results")))
    assert "Night 6" in text(stranger.get(played.url("embed_fixtures")))

    def exported(name):
        sent = b"".join(host.get(played.url("export_csv", name)).streaming_content)
        return list(csv.DictReader(StringIO(sent.decode("utf-8-sig"))))

    assert exported("standings")[0].items() >= {"player": "Ann", "nights": "3", "points": "23"}.items()
    assert sum(int(row["points"]) for row in exported("nights") if row["counts_for"] == "Ann") == 23
    assert host.get(played.url("export_season")).status_code == 200

    [series] = stranger.get(played.url("api_series")).json()["items"]
    top = stranger.get(played.url("api_series_table", series["id"])).json()["items"][0]
    assert (series["is_clubs_season"], top["player"]["name"], top["points"], top["moved"]) == (True, "Ann", 23, 1)
    nights = stranger.get(played.url("api_series_nights", series["id"])).json()["items"]
    assert [night["finished"] for night in nights] == [True] * 3 + [False] * 3
    assert stranger.get(played.url("api_league")).json()["kind"] == "club"


def test_strangers_see_no_surname_and_names_stay_text(club, host):
    submit(host, club.url("add_members"), names="Ann Rowe\n<b>Bob</b> Jago\nCol Opie\nDot Uren\nEve Nance")
    assert "Eve" not in text(Client().get(club.url("players")))
    ticks = [box["value"] for box in page(host.get(club.url("door", club.nights()[3].id))).select("[name=ticked]")]
    submit(host, club.url("door", club.nights()[3].id), ticked=ticks[:4], draw="1")
    grid = club.url("round_grid", club.nights()[3].id)
    boxes = [box["name"] for box in page(host.get(grid)).select("input[name*=score]")]
    submit(host, grid, **dict(zip(boxes, (9, 4), strict=True)))
    public = ("home", "standings", "fixtures", "players", "records", "round_up", "tv", "embed_table", "embed_results")
    urls = [*map(club.url, public), club.url("player", club.player("Ann Rowe").id)]
    urls += [club.url(name, club.nights()[3].id) for name in ("tournament", "my_seat")]
    shown = "".join(Client().get(url).text for url in urls)
    assert "Ann R." in shown
    assert not re.search("Rowe|Jago|<b>Bob", shown)


def test_more_nights_take_no_more_queries(club, host):
    def counts():
        run_waiting()
        found = {}
        for name in ("home", "standings", "fixtures", "players", "round_up", "this_week", "money", "season_end"):
            with CaptureQueriesContext(connection) as queries:
                host.get(club.url(name))
            found[name] = len(queries)
        return found

    club.charge(entry_fee=5, to_season=1)
    club.play(2, "Ann Bob Col Dot", (9, 4))
    club.play(3, "Ann Bob Col Dot", (9, 4))
    before = counts()
    club.play(1, "Eve Fay Gus Hal", (9, 4))
    assert counts() == before


def test_a_phone_that_signed_up_is_led_straight_to_its_own_table(played):
    phone, form = Client(), played.url("sign_up", played.nights()[3].sheet.id)
    phone.get(form)
    phone.post(form, {"name": "Col"})
    played.draw(4, "Ann Bob Col Dot")
    part = page(phone.get(played.url("home"))).select_one(".hero [data-own-part]")["data-own-part"]
    assert page(phone.get(page(phone.get(part)).a["href"])).h1.text == "Col"
    assert page(Client().get(page(Client().get(part)).a["href"])).h1.text == "Who are you?"
