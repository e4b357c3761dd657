"""Finding a league's pages by following links, so that a new page is measured without being listed."""

import json
import re
from urllib.parse import parse_qs, urldefrag, urljoin, urlsplit

from bs4 import BeautifulSoup
from django.urls import Resolver404, resolve

_NAMES_ONE_THING = ("slug", "guide", "variant", "digest", "_id", "_key", "_ref")
_NAMES_AN_EVENT = ("tournament_id", "knockout_id", "swiss_id", "groups_id", "players_cup_id")
_LEADS_BACK = ("next", "back")
_OWN_HOST = re.compile(r"^http://(127\.0\.0\.1|localhost)(:\d+)?(?=/.*\.png)")
SITE_PAGES = ("/account/", "/account/site/", "/account/privacy/", "/new/", "/tournament/new/", "/scorer/", "/api/")
# A club's many nights differ only in whether they are over.
_EVENTS = """
    SELECT t.id, c.competition_id,
        CASE WHEN l.kind != 'club' THEN t.name WHEN t.finished THEN 'played' ELSE 'to come' END
    FROM league_tournament t JOIN league_season s ON s.id = t.season_id JOIN league_league l ON l.id = s.league_id
    LEFT JOIN league_tournament_competitions c ON c.tournament_id = t.id WHERE l.slug = '{}'
"""


def _kind(path, events=None):
    """The page's name, with the words in its address but not the ids. None for what is not a view.

    With `events`, each event's pages are told apart by its label, and any page by its query's parameters.
    """
    address = urlsplit(path)
    try:
        match = resolve(address.path)
    except Resolver404:
        return None
    words = [str(value) for name, value in match.kwargs.items() if not name.endswith(_NAMES_ONE_THING)]
    if events is not None:
        words += [f"({events[name, id]})" for name, id in match.kwargs.items() if (name, id) in events]
        words += [f"?{name}" for name in sorted(parse_qs(address.query)) if name not in _LEADS_BACK]
    return " ".join([match.url_name, *words])


def _is_a_page(link):
    return "." not in urlsplit(link).path


def crawl(visitor, slug, **options):
    """One address for each kind of page or download that a link leads to."""
    return {kind: (path, page is not None) for kind, path, page in visits(visitor, slug, **options)}


def whole_crawl(visitor, slug, rows, files=True):
    """Also each event's own pages, the site's and its owner's, and the API. `rows` runs a query on its database."""
    follows = bool if files else _is_a_page
    found = crawl(visitor, slug, follows=follows, events=events_of(slug, rows), beyond=SITE_PAGES)
    return found | {f"API {name}": (path, True) for name, path in _api_calls(visitor, slug)}


def events_of(slug, rows):
    """The label of each event, by the name and value that it has in an address."""
    events = {}
    for tournament, competition, label in rows(_EVENTS.format(slug)):
        events |= {(name, tournament): label for name in _NAMES_AN_EVENT} | {("bracket_id", competition): label}
    return events


def _api_calls(visitor, slug):
    """Each that the API describes, on the first thing in its list."""
    for route in json.loads(visitor.get("/api/openapi.json").content)["paths"]:
        path = route.replace("{slug}", slug)
        if found := re.search(r"\{\w+\}", path):
            listed = json.loads(visitor.get(path[: found.start()]).content)["items"]
            path = listed and path.replace(found[0], str(listed[0]["id"]))
        if path and visitor.get(path).status == 200:
            yield route.removeprefix("/api/v1"), path


def pages_of(visitor, slug):
    """One page of each kind, parsed, by its address. Files are left alone, as a PDF costs as much as twenty pages."""
    found = visits(visitor, slug, follows=_is_a_page)
    return {path: page for _, path, page in found if page is not None}


def visits(visitor, slug, follows=bool, events=None, beyond=()):
    """`beyond` is addresses outside the league, under which links are followed too."""
    kinds, waiting = set(), [f"/{slug}/", f"/{slug}/captain/", f"/{slug}/manage/", *beyond]
    seen = set(waiting)
    while waiting:
        path = waiting.pop(0)
        if (kind := _kind(path, events)) is None or kind in kinds:
            continue
        reply = visitor.get(path)
        assert reply.status < 500, f"{path} answered {reply.status}"
        links = [reply.headers["Location"]] if reply.status == 302 else []
        if reply.status == 200:
            page = BeautifulSoup(reply.content, "lxml") if reply.headers.get_content_type() == "text/html" else None
            kinds.add(kind)
            links = [each["href"] for each in page.find_all(href=True)] if page else []
            links += [each["content"] for each in page.select("[property='og:image']")] if page and beyond else []
            yield kind, path, page
        for link in (_OWN_HOST.sub("", urldefrag(urljoin(path, link)).url) for link in links):
            if link.startswith((f"/{slug}/", *beyond)) and link not in seen and follows(link):
                seen.add(link)
                waiting.append(link)
