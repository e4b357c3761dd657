"""Running a league as its people do. Every change is a form that a page offered, and every figure is read from a page.

The database is read only for the ids in addresses. Nothing here calls an action or works out a result.
"""

import datetime as dt
import re
from typing import NamedTuple

from django.test import Client
from django.urls import reverse
from django.utils import timezone

from league.features.accounts.actions import make_link
from league.features.accounts.queries import link_url
from league.models import Competition, League, Match
from tests.builders import FIRST_NAMES, confirmed, filled, page, text


def words(tag):
    return " ".join(tag.get_text(" ").split())


def send(browser, address, /, **typed):
    """Fill in a page's form, and agree if it asks. A field or choice that it does not offer fails the test.

    A menu's choice can be given by its label.
    """
    opened = browser.get(address, follow=True)
    form = page(opened).main.find("form", method="post")
    assert form, text(opened)
    fields = {field["name"]: field for field in form.select("[name]")}
    assert typed.keys() <= fields.keys(), f"{address} lacks {typed.keys() - fields.keys()}"
    for name, value in typed.items():
        if fields[name].name == "select":
            options = fields[name]("option")
            offered = {each["value"]: each["value"] for each in options} | {words(o): o["value"] for o in options}
            assert str(value) in offered, f"{name} offers {list(offered)}, and not {value}"
            typed[name] = offered[str(value)]
    here = opened.redirect_chain[-1][0] if opened.redirect_chain else address
    answer = browser.post(form.get("action") or here, filled(opened, **typed))
    if answer.status_code != 302 and b'name="confirmed"' in answer.content:
        answer = confirmed(browser, answer)
        assert answer.redirect_chain, text(answer)
        return answer.redirect_chain[0][0]
    assert answer.status_code == 302, [words(each) for each in page(answer).select(".errorlist")] or text(answer)
    return answer.url


def rows(response, *columns):
    """The first table's rows, each as the cells of those classes."""
    body = page(response).main.find("tbody")
    for arrow in body.select(".moved"):
        arrow.decompose()
    return [" ".join(words(row.select_one(f".{name}")) for name in columns) for row in body("tr")]


def squads(*teams, size):
    """Ann Shipley, Bob Shipley and so on for Ship. The public sees Ann S."""
    return {team: [f"{first} {team}ley" for first in FIRST_NAMES[:size]] for team in teams}


class Meeting(NamedTuple):
    id: int
    date: dt.date
    home: str
    away: str

    def side(self, team):
        return (self.home, self.away).index(team)


class Secretary:
    """Goes through the four steps of the set-up, for a season whose first night was ten weeks ago."""

    def __init__(self, name, squads, *, meetings, **league):
        self.browser, self.public, self.phones, self.squads = Client(), Client(), {}, squads
        first_night = timezone.now().date() - dt.timedelta(weeks=10)
        teams = "\n".join(", ".join([team, f"The {team}", *squad]) for team, squad in squads.items())
        address = link_url("", make_link())  # the link that Benny prints when it starts
        for typed in (
            {"name": "Jo", "password": "pasty harbour lugger"},
            {"name": name, **league},
            {"teams": teams},
            {"first_night": first_night, "meetings": meetings},
        ):
            address = send(self.browser, address, **typed)
        self.league = League.objects.get()

    # Addresses

    def url(self, name, *args, **query):
        return reverse(name, args=[self.league.slug, *args], query=query)

    def team(self, name):
        return self.league.teams.get(name=name).id

    def pub(self, name):
        return self.league.pubs.get(name=name).id

    def player(self, name):
        return self.league.players.get(name=name).id

    def competition(self, name):
        return Competition.objects.filter(name=name).latest("id").id

    def meeting(self, one, other, number):
        """The first or second match of two teams, wherever the draw put it."""
        matches = Match.objects.filter(round__competition__kind="division", sides__entrant__name=one)
        match = matches.filter(sides__entrant__name=other).order_by("date")[number - 1]
        home, away = (side.entrant.name for side in match.sides.order_by("position"))
        return Meeting(match.id, match.date, home, away)

    # Forms

    def sends(self, name, /, *args, query=None, **typed):
        return send(self.browser, self.url(name, *args, **query or {}), **typed)

    def phone(self, team):
        """A captain's, which has opened the link that the secretary sent."""
        if team not in self.phones:
            shown = self.browser.get(self.url("manage_team", self.team(team))).text
            self.phones[team] = Client()
            send(
                self.phones[team], re.search(r"/[\w-]+/join/\?team=\d+&amp;code=[\w-]+", shown)[0].replace("&amp;", "&")
            )
        return self.phones[team]

    def captain_sends(self, team, match, way, /, **typed):
        send(self.phone(team), self.url("send_card", match, way), **typed)

    def captain_agrees(self, team, match):
        shown = self.phone(team).get(self.url("card", match))
        form = page(shown).select_one("form[action*='/agree/']")
        hidden = {field["name"]: field["value"] for field in form.select("input[type=hidden]")}
        assert self.phone(team).post(form["action"], hidden).status_code == 302

    def records(self, name, team, /, **typed):
        """A line of a team's account."""
        self.sends(name, query={"who": f"team-{self.team(team)}"}, **typed)

    def adjusts(self, team, points, side_competition=None):
        query, sign = side_competition and {"competition": side_competition}, 1 if points > 0 else -1
        self.sends("adjust_points", query=query, entrant=team, sign=sign, points=abs(points), reason="By the committee")

    def adds_side_competition(self, name, **settings):
        self.sends("add_side_competition", name=name, **settings)
        return self.competition(name)

    def trophy(self, name):
        """The part of its address that names it."""
        links = page(self.sees("manage_trophies")).select(".shelf h3 a")
        return next(link["href"] for link in links if words(link) == name).split("/")[-2]

    # Pages

    def table(self, *columns, **query):
        return rows(self.public_sees("standings", **query), "position", "name", *columns)

    def side_table(self, id, *columns):
        return rows(self.public_sees("side_competition", id), "position", "name", *columns)

    def holders(self):
        """Each trophy that has been won, and by whom. Joint winners must be called so."""
        held = {}
        for trophy in page(self.public_sees("trophies")).select(".shelf > li"):
            if winners := [words(each) for each in trophy.select("b.crested")]:
                assert bool(re.search("Joint |Co-", words(trophy))) == (len(winners) > 1), words(trophy)
                name, shelf = words(trophy.h3), trophy.find_parent("section")
                held[f"{words(shelf.h2)}: {name}" if name in held else name] = winners
        return held

    def balance_and_owed(self, **query):
        return [words(each) for each in page(self.sees("money", **query)).select(".tiles b")]

    def statement(self):
        """The figures of each line, down the page."""
        return [words(each) for each in page(self.sees("money")).select("table.sums td")]

    def debts(self):
        """Of the teams that have something to pay."""
        return [words(each) for each in page(self.sees("debts")).select_one(".amounts")("li")]

    def sees(self, name, /, *args, **query):
        return self.browser.get(self.url(name, *args, **query), follow=True)

    def public_sees(self, name, /, *args, **query):
        return self.public.get(self.url(name, *args, **query), follow=True)
