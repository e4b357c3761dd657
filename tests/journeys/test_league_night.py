"""From a site's first visit to an agreed result in the table, in both modes."""

import datetime as dt
import json
import re

from playwright.sync_api import expect

from tests.pdfs import pdf_text, qr_codes

TEAMS = ("Ship A", "Crown", "Anchor", "Lugger")


def press(page, name):
    page.get_by_role("button", name=name).click()


def set_up_a_league(page, link):
    page.goto(link)
    page.get_by_label("Your name").fill("Jean Rowe")
    page.get_by_label("Choose a password").fill("bower march pasty")
    press(page, "Next")
    page.get_by_label("The league’s name").fill("Polmear")
    press(page, "Next")
    page.get_by_role("textbox", name="Teams").fill("\n".join(f"{team}, The {team.split()[0]}" for team in TEAMS))
    press(page, "Next")
    page.get_by_label("First night").fill(str(dt.datetime.now(dt.UTC).date() - dt.timedelta(days=1)))
    press(page, "Publish the fixtures")
    expect(page.get_by_text("Published.")).to_be_visible()


def print_a_sheet(page):
    """The first night's scoresheets."""
    page.goto("/polmear/manage/print/")
    page.get_by_label("Week", exact=True).select_option(index=0)
    with page.expect_response(lambda response: response.headers.get("content-type") == "application/pdf") as printed:
        press(page, "Print the week’s sheets")
    return page.request.get(printed.value.url).body()  # the browser keeps its own copy from Playwright


def code_and_link(page, team):
    page.goto("/polmear/manage/teams/")
    page.get_by_role("link", name=re.compile(f"^{team}")).click()
    return page.locator(".code").inner_text(), page.get_by_label("Link", exact=True).input_value()


def test_a_league_night(either_site, mode, new_phone):
    site = either_site
    organiser = new_phone(site)
    set_up_a_league(organiser, site.setup_link)

    sheet = print_a_sheet(organiser)
    [scanned] = qr_codes(sheet)
    match_id = re.fullmatch(rf"{site.url}/polmear/m/(\d+)/#\d+", scanned)[1]
    player = new_phone(site)
    player.goto(f"/polmear/matches/{match_id}/")
    title = player.title()
    home, away = sorted((team for team in TEAMS if team in title), key=title.index)
    assert home in pdf_text(sheet)
    assert away in pdf_text(sheet)

    player.goto("/polmear/standings/")
    player.evaluate("window.neverReloaded = true")
    leader = player.locator("tbody tr").first
    expect(leader.locator(".played")).to_have_text("0")

    visitors = new_phone(site)
    visitors.goto(scanned)
    visitors.get_by_role("radio", name=away).check()
    visitors.get_by_role("textbox").fill(code_and_link(organiser, away)[0].lower())
    press(visitors, "Continue")
    press(visitors, "3–6")
    press(visitors, "Send")
    expect(visitors.get_by_role("link", name=f"Tell {home} by WhatsApp")).to_be_visible()

    expect(leader.locator(".played")).to_have_text("1")
    expect(leader.get_by_role("link")).to_have_text(away)
    expect(leader.locator(".scored")).to_have_text("6")
    expect(player.get_by_text("1 not yet agreed")).to_be_visible()

    hosts = new_phone(site, code_and_link(organiser, home)[1])
    hosts.goto(scanned)
    press(hosts, "That’s right")
    expect(hosts.get_by_text("Agreed by both captains")).to_be_visible()

    expect(player.get_by_text("1 not yet agreed")).to_be_hidden()
    assert player.evaluate("window.neverReloaded")

    site.wait_for_tables()
    [(stored,)] = site.rows("SELECT standings FROM league_snapshot")
    first = json.loads(stored)["lines"][0]
    assert (first["name"], first["won"], first["scored"]) == (away, 1, 6)
    if mode == "served":
        assert len(site.children()) == 1  # so the table came from Celery, as there is no embedded worker
