"""A captain's phone on match night, with a signal and without, and the organiser's morning after."""

import json
import re

from PIL import Image
from playwright.sync_api import expect

from tests.journeys.captains import (
    CACHED,
    SIX_THREE,
    button,
    cards_of,
    cut_off,
    home_lineup,
    link,
    link_for,
    open_card,
    reconnect,
    tap_games,
    winner,
)


def count_taps(page):
    """Opens the team's public page, and returns a list that grows with each tap."""
    taps = []
    link(page, "The whole season").tap()
    page.wait_for_url(re.compile("/teams/"))
    page.expose_function("tapped", lambda: taps.append(1))
    page.add_init_script("addEventListener('pointerdown', () => tapped())")
    page.reload()
    return taps


def test_a_bare_score_takes_four_taps_from_the_teams_page(demo_site, captain, axe):
    axe(captain)
    taps = count_taps(captain)
    link(captain, "Captains: send a score").tap()
    match = open_card(captain)
    button(captain, "6–3").tap()
    expect(captain.get_by_text("6–3 · Ship B won")).to_be_in_viewport()
    axe(captain)
    button(captain, "Send").tap()
    expect(captain.get_by_text("It counts now")).to_be_visible()
    axe(captain)
    assert len(taps) == 4
    assert [card["score"] for card in cards_of(demo_site, match)] == [[6, 3]]


def test_a_full_card_with_last_weeks_pairs_takes_thirteen(demo_site, new_phone, axe):
    # The demo's own captain borrowed a player last week, and a loan is not offered again.
    captain = new_phone(demo_site, link_for(demo_site, "Team.objects.get(league__slug='demo', name='Pilchard')"))
    taps = count_taps(captain)
    link(captain, "Captains: send a score").tap()
    match = open_card(captain, "Game by game")
    tap_games(captain)
    expect(captain.locator("output")).to_have_text("6–3 · games won")
    axe(captain)
    button(captain, "Send").tap()
    expect(captain.get_by_text("It counts now")).to_be_visible()
    axe(captain)
    assert len(taps) == 13
    (card,) = cards_of(demo_site, match)
    assert (card["score"], len(card["players"])) == ([6, 3], 36)


def test_a_card_filled_in_with_no_signal_survives_reloads_and_goes_once(demo_site, captain, axe, tmp_path):
    cut_off(demo_site, captain)
    captain.reload()
    expect(captain.get_by_text("This page is from")).to_be_visible()
    match = open_card(captain, "Game by game")

    home = home_lineup(captain)
    seats = home.locator(".seats select")
    seats.first.select_option(label="A new player…")
    captain.keyboard.type("Zelah Newcomer")
    expect(captain.locator('[data-game="1"]')).to_contain_text("Zelah &")
    before = [seat.input_value() for seat in seats.all()]
    button(home, "Draw the pairs").tap()
    assert sorted(seat.input_value() for seat in seats.all()) == sorted(before)
    tap_games(captain)
    Image.new("RGB", (2400, 1800), "white").save(tmp_path / "card.jpg")
    captain.get_by_text("Add a photo or a note").tap()
    captain.get_by_label("Photo of the paper card").set_input_files(tmp_path / "card.jpg")
    expect(captain.get_by_text("A photo will go with the card")).to_be_visible()
    axe(captain)

    captain.reload()
    expect(captain.locator("output")).to_have_text("6–3 · games won")
    button(captain, "Send").tap()
    expect(captain.get_by_text("Not sent yet")).to_be_visible()
    captain.reload()
    expect(captain.get_by_text("Not sent yet")).to_be_visible()
    axe(captain)

    second_tab = captain.context.new_page()
    second_tab.goto("/demo/standings/")
    expect(second_tab.get_by_text("Not sent yet")).to_be_visible()
    expect(second_tab.get_by_text("This page is from")).to_be_visible()
    expect(second_tab.get_by_role("table").first).to_be_visible()
    axe(second_tab)

    reconnect(demo_site, captain)
    expect(captain.get_by_text("It counts now")).to_be_visible()
    expect(second_tab.get_by_text("No signal")).to_be_hidden()
    (card,) = cards_of(demo_site, match)
    assert (card["score"], card["waited"], card["photo"]) == ([6, 3], True, True)
    assert card["players"].count("Zelah Newcomer") == 3

    cached = captain.evaluate(CACHED)
    assert not [path for path in cached if re.match("/demo/(captain|m|manage)/", path)]
    pages = [body for path, body in cached.items() if not path.startswith("/static/")]
    assert not [body for body in pages if "Newcomer" in body or "csrfmiddlewaretoken" in body]


def test_a_score_that_is_refused_after_waiting_comes_back_with_the_reason(demo_site, captain, axe):
    cut_off(demo_site, captain)
    match = open_card(captain)
    button(captain, "6–3").tap()
    button(captain, "Send").tap()
    expect(captain.get_by_text("Not sent yet")).to_be_visible()
    link(captain, "Our matches").tap()
    expect(captain.get_by_text("will go when there is a signal")).to_be_visible()

    demo_site.shell(f"""
        division = Match.objects.get(id={match}).round.competition
        rules = division.rules.model_dump(mode="json")
        rules["match"]["rounds"] = 4
        Competition.objects.filter(id=division.id).update(rules=type(division.rules).parse(rules))
    """)
    reconnect(demo_site, captain)
    expect(captain.get_by_text("Your card has come back. Games add up to 9")).to_be_visible()
    expect(captain.get_by_text("This page is from")).to_be_hidden()
    axe(captain)
    link(captain, "Open ").tap()
    expect(captain.locator("main .errorlist")).to_contain_text("Games add up to 9")
    expect(captain.locator(".scores input").first).to_have_value("6")
    button(captain, "8–4").tap()
    button(captain, "Send").tap()
    expect(captain.get_by_text("It counts now")).to_be_visible()
    assert [card["score"] for card in cards_of(demo_site, match)] == [[8, 4]]


def test_a_game_from_the_scorer_fills_its_line_and_the_rest_survives_with_no_signal(demo_site, captain):
    cut_off(demo_site, captain)
    open_card(captain, "Game by game")
    tap_games(captain, SIX_THREE[:8])
    captain.get_by_text("Score a game hand by hand").tap()
    pair = captain.locator('[data-game="9"] [data-pair]').last.text_content()
    link(captain, "Score game 9").tap()
    button(captain, "Start").tap()
    expect(captain.locator("#scores")).to_contain_text(pair)
    for _ in range(6):
        captain.get_by_role("button", name="Alone, all five").last.tap()
    expect(captain.locator("output")).to_have_text("6–3 · games won")
    button(captain, "Send").tap()
    reconnect(demo_site, captain)
    expect(captain.get_by_text("Game 9, hand by hand")).to_be_visible()


def test_a_substitute_a_loan_and_a_missing_pair_show_on_the_lines_and_reach_the_card(demo_site, captain, axe):
    match = open_card(captain, "Game by game")
    home, away = home_lineup(captain), captain.locator(".lineup").last
    starter = home.locator(".seats select").nth(1).locator(":checked").text_content()
    loan = home.get_by_label("Borrowed player 1")
    expect(loan).to_be_hidden()
    home.locator(".seats select").first.select_option(label="A borrowed player…")
    captain.get_by_text("Who played").tap()
    button(captain, "Send").tap()
    expect(loan).to_be_focused()
    loan.select_option(index=1)
    borrowed = loan.locator(":checked").text_content()
    home.locator(".seats select").first.select_option("")
    home.get_by_text("A substitute or").tap()
    substitute = home.get_by_role("group", name="Substitute 1")
    substitute.get_by_label("Who came on").select_option(label=borrowed)
    substitute.get_by_label("In place of").select_option(label=starter)
    substitute.get_by_label("From").select_option(label="Round 3")
    away.get_by_text("or a missing pair").tap()
    away.get_by_role("checkbox", name="Pair B").check()
    expect(captain.locator('[data-game="7"]')).to_contain_text("conceded it")
    away.get_by_role("checkbox", name="Pair B").uncheck()
    away.get_by_role("checkbox", name="Pair C").check()
    expect(captain.locator('[data-game="7"]')).to_contain_text(borrowed.split()[0])
    expect(captain.locator("output")).to_have_text("3–0 · 6 games to go")
    axe(captain)
    for game in (1, 2, 5, 6, 7, 9):
        winner(captain, game, 1).tap()
    button(captain, "Send").tap()
    expect(captain.get_by_text("It counts now")).to_be_visible()
    (card,) = cards_of(demo_site, match)
    assert (card["score"], card["players"].count(borrowed), card["players"].count(starter)) == ([3, 6], 1, 1)


def test_with_no_scripts_the_card_is_an_ordinary_form(demo_site, new_phone):
    captain = new_phone(demo_site, demo_site.captain_link, java_script_enabled=False)
    link(captain, "Send the score").tap()
    link(captain, "Game by game").tap()
    home = home_lineup(captain)
    home.get_by_text("New and borrowed players").tap()
    home.get_by_label("New player 1", exact=True).fill("Zelah Newcomer")
    home.locator(".seats select").first.select_option(label="New player 1")
    tap_games(captain)
    button(captain, "Send").tap()
    captain.get_by_text("In order, with the names").tap()
    expect(captain.get_by_role("cell", name="Zelah Newcomer")).to_have_count(3)


def test_a_dispute_goes_through_to_the_ruling(demo_site, captain, organiser, new_phone, axe):
    match = open_card(captain, "Game by game")
    ours = re.search(r"team=(\d+)", captain.url)[1]
    theirs = f"Team.objects.exclude(id={ours}).get(entrants__sides__match={match})"
    rival = new_phone(demo_site, link_for(demo_site, theirs))
    tap_games(captain, [0, 1, 0, 1, 0, 1, 0, 0, 1])
    button(captain, "Send").tap()
    expect(captain.get_by_text("It counts now")).to_be_visible()

    rival.goto(f"/demo/m/{match}/")
    axe(rival)
    link(rival, "Something’s wrong").tap()
    expect(rival.get_by_text("Ship B sent: Ship B 5–4")).to_be_visible()
    link(rival, "Game by game").tap()
    rival.wait_for_selector("output:visible")
    tap_games(rival, [0, 1, 0, 1, 0, 1, 1, 0, 1])
    button(rival, "Send").tap()
    expect(rival.get_by_text("The two cards differ")).to_be_visible()
    axe(rival)

    organiser.goto("/demo/manage/")
    axe(organiser)
    link(organiser.get_by_role("listitem").filter(has_text="5–4 or 4–5. Only game 7 is in question"), "Compare").tap()
    expect(organiser.locator(".differs th")).to_have_text(["7"])
    axe(organiser)
    organiser.get_by_role("link", name="are right").last.tap()
    button(organiser, "Make it count").tap()
    expect(organiser.get_by_text("the result is final")).to_be_visible()
    captain.reload()
    expect(captain.locator(".scoreline")).to_have_text("4–5")
    expect(captain.get_by_text("There is nothing more to do")).to_be_visible()


def test_a_nights_paper_cards_go_in_with_the_keyboard_alone(organiser, axe):
    organiser.goto("/demo/manage/fixtures/night/")
    lines = organiser.locator(".line")
    count = lines.count()
    expect(lines.first.get_by_role("textbox").first).to_be_focused()
    axe(organiser)
    organiser.keyboard.type("5\n5\n\n" + "w\n\n\n" + "6\n3\n1\n" * (count - 2) + "\n")  # the third box is the beer leg
    expect(organiser.get_by_text(f"{count - 1} cards saved")).to_be_visible()
    expect(lines).to_contain_text(["Games add up to 10"])
    expect(lines.get_by_role("textbox").first).to_be_focused()
    axe(organiser)
    organiser.keyboard.type("\n4\n\n\n")
    expect(organiser.get_by_text("1 card saved")).to_be_visible()
    expect(lines).to_have_count(0)


def test_the_browser_finds_the_site_fit_to_install(captain):
    session = captain.context.new_cdp_session(captain)
    manifest = session.send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["start_url"]) == ([], "/demo/captain/")
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert faults == []


def test_a_team_with_no_squad_types_its_names_one_after_another(demo_site, captain):
    demo_site.shell("Signing.objects.filter(team__name='Ship B').delete()")
    open_card(captain, "Game by game")
    home = home_lineup(captain)
    for number, name in enumerate(["Zelah Newcomer", "Yann Newcomer"], 1):
        home.get_by_label(f"New player {number}").fill(name)
        captain.keyboard.press("Tab")
    expect(captain.locator('[data-game="1"]')).to_contain_text("Zelah & Yann")
    expect(captain.get_by_text("4 names missing")).to_be_visible()


def test_the_cards_button_keeps_its_word_whole_in_large_text(captain):
    open_card(captain, "Game by game")
    lines_at = """(button, size) => {
        document.documentElement.style.fontSize = `${size}%`;
        const words = document.createRange();
        words.selectNodeContents(button);
        return words.getClientRects().length;
    }"""
    assert {captain.locator(".dock button").evaluate(lines_at, size) for size in range(100, 226, 25)} == {1}


def test_enter_after_each_winners_key_skips_no_game(organiser):
    organiser.set_viewport_size({"width": 1280, "height": 900})
    organiser.goto("/demo/manage/fixtures/")
    organiser.goto(organiser.locator("main .list a").first.get_attribute("href") + "result/games/")
    expect(winner(organiser, 1, 0)).to_be_focused()
    for key in ("h", "Enter", "a", "Enter"):
        organiser.keyboard.press(key)
    expect(winner(organiser, 2, 1)).to_be_checked()
    expect(winner(organiser, 3, 0)).to_be_focused()
