"""Small leagues for tests, made through the real actions, and browsers to visit them with."""

import datetime as dt
from dataclasses import dataclass

from bs4 import BeautifulSoup
from django.test import Client
from django.urls import reverse

from league.core.actors import Captain
from league.core.phones import COOKIE
from league.core.tokens import digest
from league.features.accounts.actions import remember_team
from league.features.fixtures.actions.quick import make_fixtures
from league.features.matches.queries import matches_in
from league.features.results.actions import rule_on
from league.features.results.entries import Entry, GameEntry, SideGame
from league.features.seasons.actions.leagues import create_league
from league.features.seasons.actions.side_competitions import add_side_competition
from league.features.seasons.actions.squads import add_players
from league.features.seasons.actions.teams import add_teams
from league.features.seasons.queries import divisions
from league.features.seasons.team_list import TeamLine
from league.features.standings.queries import standings_of
from league.models import League, Organiser, Phone
from league.pure.names import name_key
from scoring import preset
from scoring.matches import GameScore, layout
from tests.remembering import remembering_rows

TEAMS = ("Ship", "Crown", "Anchor", "Lugger")
FIRST_NAMES = ("Ann", "Bob", "Col", "Dot", "Eve", "Fay", "Gus", "Hal")


@dataclass
class Built:
    league: League
    organiser: Organiser

    @property
    def division(self):
        return divisions(self.league.season)[0]

    def url(self, name, *args):
        return reverse(name, args=[self.league.slug, *args])

    def team(self, name):
        return self.league.teams.get(name=name)

    def entrant(self, name):
        return self.team(name).entrants.filter(competition__kind="division").latest("id")

    def match(self, home, away):
        at_home = matches_in(self.league.season).filter(sides__position=0, sides__entrant__name=home)
        return at_home.filter(sides__position=1, sides__entrant__name=away).earliest("id")

    def squad(self, name):
        """Sign on eight players, such as Ann Shipley for Ship, and return their ids."""
        names = [f"{first} {name.split()[0]}ley" for first in FIRST_NAMES]
        return [player.id for player in add_players(self.team(name), names, by=self.organiser)]

    def full_card(self, home, away, winners, **entry):
        """An entry with named pairs, in which `winners` gives the side that won each game."""
        ours, theirs = self.squad(home), self.squad(away)
        games = tuple(
            GameEntry(GameScore(winner), (tuple(ours[2 * slot.home :][:2]), tuple(theirs[2 * slot.away :][:2])))
            for slot, winner in zip(layout(self.division.rules.match), winners, strict=True)
        )
        return Entry(games=games, **entry)

    def extra_game(self, name="Beer leg"):
        """Add one, and return what gives an entry's `side_games` for the side that won it."""
        side = add_side_competition(self.league, name, by=self.organiser)
        return lambda winner: (SideGame(side.pk, winner=winner),)

    def play(self, home, home_score, away_score, away):
        rule_on(self.league, self.match(home, away).id, Entry(score=(home_score, away_score)), by=self.organiser)

    def standings(self):
        return next(iter(standings_of(self.league, divisions(self.league.season)).values()))

    def points(self):
        return {line.name: line.points for line in self.standings().lines}

    def captain(self, name):
        """A new phone that remembers the team, for calling actions."""
        token = remember_team(self.team(name), "")
        return Captain(self.league, self.team(name), Phone.objects.get(digest=digest(token)).id)

    def captains_browser(self, name):
        client = Client()
        client.cookies[COOKIE] = remember_team(self.team(name), "")
        return client

    def organisers_browser(self):
        client = Client()
        client.force_login(self.organiser)
        return client


def build_league(teams=TEAMS, *, rules="cornish", name="Polmear", region="uk", weeks_ago=20, meetings=2, venue=""):
    """One division whose first night was `weeks_ago`, so that by default every match is due. None: no fixtures.

    A team is a name, with a pub of its own, or a `TeamLine`.
    """
    lines = [team if isinstance(team, TeamLine) else TeamLine(team, f"The {team}"[:60]) for team in teams]
    _make_league(lines, preset(rules) if isinstance(rules, str) else rules, name, region, weeks_ago, meetings, venue)
    return Built(League.objects.latest("id"), Organiser.objects.latest("id"))


@remembering_rows
def _make_league(lines, rules, name, region, weeks_ago, meetings, venue):
    organiser = Organiser.objects.create(name=f"{name} Secretary", key=name_key(f"{name} Secretary"))
    league = create_league(name, region, rules, by=organiser)
    add_teams(league, lines, by=organiser, venue=venue)
    if weeks_ago is not None:
        first_night = league.today() - dt.timedelta(weeks=weeks_ago)
        make_fixtures(
            league, first_night=first_night, time=dt.time(20, 15), meetings=meetings, weeks_off=[], by=organiser
        )


def page(response):
    return BeautifulSoup(response.content, "lxml")


def text(response):
    """What a reader sees in the page's main part, with single spaces."""
    return " ".join(page(response).main.get_text(" ").split())


def filled(response, **changes):
    """What a browser would send for the page's first POST form, after these changes."""
    return _values(_form(response)) | changes


def _form(response):
    return page(response).main.find("form", method="post")


def _values(form):
    data = {}
    for field in form.select("input[name], select[name], textarea[name]"):
        if field.name == "select":
            data[field["name"]] = (field.select_one("[selected]") or field.option or {}).get("value", "")
        elif field.name == "textarea":
            data[field["name"]] = field.get_text().removeprefix("\n")
        elif field.get("type") == "checkbox":
            if field.has_attr("checked"):
                data.setdefault(field["name"], []).append(field.get("value", "on"))
        elif field.get("type") != "radio" or field.has_attr("checked"):
            data[field["name"]] = field.get("value", "")
    return data


def submit(client, url, **changes):
    """Open a page, change some fields, send its form, and follow where that leads."""
    opened = client.get(url, follow=True)
    here = opened.redirect_chain[-1][0] if opened.redirect_chain else url
    form = _form(opened)
    return client.post(form.get("action") or here, _values(form) | changes, follow=True)


def confirmed(client, response, **changes):
    """Press the button of a page that asks before acting, and follow where that leads."""
    form = _form(response)
    assert form, text(response)
    assert form.select("[name=confirmed]"), text(response)
    data = {}
    for field in form.select("input[type=hidden]"):
        data.setdefault(field["name"], []).append(field["value"])
    return client.post(form["action"], data | changes, follow=True)


def submit_confirming(client, url, **changes):
    """Like `submit`, and say yes if asked."""
    response = submit(client, url, **changes)
    return confirmed(client, response) if page(response).select("[name=confirmed]") else response


def answered(client, response, *labels):
    """Answer a page's questions in order, each by the start of a choice's label."""
    answers = {}
    for question, label in zip(page(response).main.select("fieldset"), labels, strict=True):
        choice = next(each for each in question.select("label") if each.get_text().strip().startswith(label))
        answers[choice.input["name"]] = choice.input["value"]
    return confirmed(client, response, **answers)
