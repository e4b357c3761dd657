"""What a captain does with a card, and what their phone holds."""

import io
import json
import random
import re

import pytest
from PIL import Image

SIX_THREE = [0, 0, 1] * 3
_KEYS = """async () => {
    const site = document.querySelector("script[src$='site.js']").src;
    const store = await import(site.replace("site.js", "offline/store.js"));
    return (await store.SHELF.all()).map((each) => each.key);
}"""
KEPT_PAGES, KEPT_CARDS = _KEYS.replace("SHELF", "pages"), _KEYS.replace("SHELF", "cards")
CACHED = """async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = (await Promise.all(all.map((cache) => cache.keys()))).flat();
    const texts = requests.map(async (each) => [new URL(each.url).pathname, await (await caches.match(each)).text()]);
    return Object.fromEntries(await Promise.all(texts));
}"""


def link(page, name):
    return page.get_by_role("link", name=name).first


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def winner(page, game, side):
    return page.get_by_role("group", name=f"Game {game}", exact=True).get_by_role("radio").nth(side)


def tap_games(page, winners=SIX_THREE):
    for game, side in enumerate(winners, 1):
        winner(page, game, side).tap()


def open_card(page, way=None):
    """Returns the match's id."""
    link(page, "Send the score").tap()
    if way:
        link(page, way).tap()
        page.wait_for_url(re.compile("/games/"))
    page.wait_for_selector("output:visible" if way else ".picks:visible")
    return int(re.search(r"/m/(\d+)/", page.url)[1])


def home_lineup(page):
    page.get_by_text("Who played").wait_for()
    if not (lineup := page.locator(".lineup").first).is_visible():
        page.get_by_text("Who played").tap()
    return lineup


def grainy_photo():
    """Still about 500 KB once the phone has shrunk it. Chromium stores large values apart from small ones."""
    photo = io.BytesIO()
    Image.frombytes("L", (1000, 750), random.Random(0).randbytes(750_000)).save(photo, "JPEG", quality=85)
    return photo.getvalue()


def add_photo(page):
    page.get_by_text("Add a photo or a note").tap()
    photo = {"name": "card.jpg", "mimeType": "image/jpeg", "buffer": grainy_photo()}
    page.get_by_label("Photo of the paper card").set_input_files(photo)
    page.get_by_text("A photo will go with the card").wait_for()


def link_for(site, team):
    """`team` is Python that finds it."""
    return site.shell(f"from league.core.address import team_link; print(team_link({site.url!r}, {team}))").strip()


def cards_of(site, match_id):
    code = f"""import json
print(json.dumps([
    dict(score=card.score, waited=str(card.finished_at) < str(card.arrived_at), photo=hasattr(card, "photo"),
         players=list(Seat.objects.filter(game__card=card).values_list("player__name", flat=True)))
    for card in Card.objects.filter(match={match_id})]))"""
    return json.loads(site.shell(code))


def eventually(page, script, holds):
    for _ in range(300):
        if holds(page.evaluate(script)):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"It stayed as {list(page.evaluate(script))}.")


def wait_until_kept(page, *addresses):
    kept = """async (addresses) => {
      for (let tries = 0; tries < 300; tries++) {
        if ((await Promise.all(addresses.map((each) => caches.match(each)))).every(Boolean)) return true;
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
    }"""
    assert page.evaluate(kept, addresses)


def wait_until_ready(page):
    """Until the phone has kept what it needs for having no signal."""
    eventually(page, KEPT_PAGES, lambda keys: sum("/other/" in key for key in keys) >= 2)
    wait_until_kept(page, "/demo/standings/", "/demo/fixtures/", "/demo/scorer/")


def cut_off(site, page):
    """The site is stopped too, so that nothing can get through."""
    wait_until_ready(page)
    page.context.set_offline(True)
    site.stop()


def reconnect(site, page):
    site.start()
    page.context.set_offline(False)
