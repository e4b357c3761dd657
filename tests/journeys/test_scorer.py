"""Scoring games hand by hand, and asking the referee."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

from scoring import Game, Rubber
from scoring.hands import load_hands
from scoring.plan import plan
from scoring.rubbers import suits_a_rubber
from tests.journeys.captains import wait_until_kept
from tests.kinds import KINDS, buttons_of

LONER = "Alone, all five"


def start(page, *names):
    for seat, name in enumerate(names):
        page.locator("#names input").nth(seat).fill(name)
    page.get_by_role("button", name="Start", exact=True).click()


def tap(page, group, *labels):
    for label in labels:
        page.get_by_role("group", name=group).get_by_role("button", name=re.compile(f"^{label}")).click()


def press(page, *labels):
    for label in labels:
        page.get_by_role("button", name=label).click()


def shows(page, *score):
    expect(page.locator("#scores b")).to_have_text([str(each) for each in score])


def says(page, words):
    expect(page.locator("#game").get_by_role("status")).to_contain_text(words)


@pytest.fixture
def friend(empty_site, new_phone):
    """Someone with no account, on a site with no league."""
    page = new_phone(empty_site)
    page.goto("/scorer/")
    return page


def test_a_benny_game_fills_a_line_of_the_card_and_the_match_page_shows_its_hands(captain, axe):
    def line(number):
        return captain.get_by_role("group", name=f"Game {number}", exact=True)

    captain.get_by_role("link", name="Send the score").first.click()
    captain.get_by_role("link", name="Game by game").click()
    captain.get_by_text("Score a game hand by hand").click()
    home, away = line(6).locator("[data-pair]").all_inner_texts()
    home_players, away_players = home.split(" & "), away.split(" & ")
    captain.get_by_role("link", name="Score game 6").click()
    captain.get_by_label("Who deals first?").select_option(away_players[0])
    start(captain)
    expect(captain.get_by_role("heading", level=1)).to_have_text("Game 6")

    captain.get_by_text("Trumps, and who called").click()
    press(captain, "hearts", home_players[1])
    expect(captain.locator("#trump-order").get_by_role("img").nth(2)).to_have_accessible_name("jack of diamonds")
    expect(captain.get_by_role("group", name=f"{away} scored").get_by_role("button", name="March")).to_be_disabled()
    axe(captain)
    tap(captain, f"{home} scored", "March")
    press(captain, "Passed out")
    tap(captain, f"{away} scored", *[LONER] * 5)
    captain.reload()
    shows(captain, 2, 20)
    says(captain, f"Dealer: {home_players[0]}")
    expect(captain.locator(".pegs .peg")).to_have_count(2)
    tap(captain, f"{away} scored", "Euchred them")

    expect(line(6).get_by_role("radio").last).to_be_checked()
    expect(line(6).locator("input:not([type=radio])")).to_have_value("2")
    for number in (1, 2, 3, 4, 5, 7, 8, 9):
        line(number).get_by_role("radio").first.check()
    match = re.search(r"/demo/m/\d+/", captain.url)[0]
    press(captain, "Send")
    captain.wait_for_url(lambda url: "/games/" not in url)

    captain.goto(match.replace("/m/", "/matches/"))
    captain.get_by_text("Game 6, hand by hand").click()
    expect(captain.get_by_role("row", name="took all five. Hearts were trumps.")).to_contain_text("2–0")
    expect(captain.get_by_role("row", name="got euchred.")).to_contain_text("2–22")


def test_the_way_back_to_a_card_stays_on_this_site(player):
    player.goto("/demo/scorer/?match=1&game=1&back=/demo/fixtures/")
    expect(player.locator("#back")).to_have_attribute("href", re.compile("/demo/fixtures/$"))
    for elsewhere in ("//example.invalid/", "/%5Cexample.invalid/", "javascript:void(0)"):
        player.goto(f"/demo/scorer/?match=999999&game=1&back={elsewhere}")
        expect(player.get_by_text("This phone does not have that match")).to_be_visible()
        expect(player.locator("#back")).to_be_hidden()


def test_a_midwestern_game_is_scored_with_no_signal(empty_site, friend, axe):
    axe(friend)
    wait_until_kept(friend, "/scorer/", "/scorer/midwest/")
    empty_site.stop()

    friend.get_by_role("link", name="Midwestern").click()
    axe(friend)
    start(friend, "Ann", "Mo", "<b>Ted</b>", "Sue")
    expect(friend.get_by_role("button", name="Passed out")).to_have_count(0)
    expect(friend.locator(".counters svg")).to_have_count(2)
    tap(friend, "Ann & <b>Ted</b> scored", LONER, "Made it")
    tap(friend, "Mo & Sue scored", "Euchred them", "March")
    press(friend, "Undo")
    says(friend, "Dealer: Sue")
    axe(friend)

    friend.goto("/scorer/")
    friend.get_by_role("link", name="Mo & Sue 2").click()
    shows(friend, 5, 2)
    tap(friend, "Ann & <b>Ted</b> scored", LONER, "Made it")
    says(friend, "Ann & <b>Ted</b> won")
    expect(friend.get_by_role("button", name="Made it")).to_have_count(0)
    press(friend, "Next game")
    shows(friend, 0, 0)
    says(friend, "Dealer: Mo")


def test_a_double_tap_scores_once_and_a_finished_game_is_kept_and_next_game_undone(friend, axe):
    friend.get_by_role("link", name="Midwestern").click()
    start(friend, "Ann", "Mo", "Ted", "Sue")
    loner = friend.get_by_role("group", name="Ann & Ted scored").get_by_role("button", name=LONER)
    for score in (4, 8, 12):
        loner.hover()
        for _ in range(2):
            friend.mouse.down()
            friend.mouse.up()
            friend.wait_for_timeout(120)
        expect(friend.locator("#scores b").first).to_have_text(re.compile(f"^({score}|{min(score, 10)})$"))
    says(friend, "Ann & Ted won")
    press(friend, "Next game")
    shows(friend, 0, 0)
    friend.reload()
    press(friend, "Undo")
    says(friend, "Ann & Ted won")

    press(friend, "Next game")
    tap(friend, "Mo & Sue scored", "March")
    press(friend, "Start again")
    start(friend)
    friend.get_by_text("Earlier games").click()
    axe(friend)
    friend.get_by_role("link", name="Mo & Sue 2").click()
    shows(friend, 0, 2)
    friend.goto("/scorer/")
    friend.get_by_role("link", name="Mo & Sue 0").click()
    says(friend, "Ann & Ted won")
    expect(friend.locator("#log tr")).to_have_count(3)


def test_two_tabs_keep_one_game_and_changing_the_rules_keeps_the_names(friend):
    friend.get_by_role("link", name="Midwestern").click()
    for seat, name in enumerate(("Ann", "Mo", "Ted", "Sue")):
        friend.locator("#names input").nth(seat).fill(name)
    friend.get_by_label("Who deals first?").select_option("Ted")
    friend.get_by_role("link", name="Change the rules").click()
    friend.locator("[name=target]").fill("11")
    press(friend, "Play by these rules")
    expect(friend.locator("#names input").last).to_have_value("Sue")
    start(friend)
    says(friend, "Dealer: Ted")

    other = friend.context.new_page()
    other.goto(friend.url)
    shows(other, 0, 0)
    tap(friend, "Ann & Ted scored", "March")
    tap(other, "Mo & Sue scored", "Made it")
    shows(other, 2, 1)
    shows(friend, 2, 1)


def test_a_cut_throat_player_who_is_set_back_needs_seven(friend, axe):
    friend.get_by_role("link", name="Cut-throat").click()
    friend.get_by_role("link", name="Change the rules").click()
    friend.get_by_text("Points for a hand").click()
    friend.get_by_label("Set back").check()
    axe(friend)
    press(friend, "Play by these rules")
    start(friend, "Ann", "Bob", "Col")
    tap(friend, "Ann called", "Euchred")
    shows(friend, "−2", 0, 0)
    axe(friend)
    tap(friend, "Ann called", "March", "March", "March")
    says(friend, "Dealer: Bob")
    tap(friend, "Ann called", "Made it")
    says(friend, "Ann won")


def test_six_play_bid_euchre_with_a_called_partner(friend, axe):
    def hand(bidder, partner, outcome):
        tap(friend, "partner", partner)
        tap(friend, f"{bidder} bid", outcome)

    friend.get_by_role("link", name="Bid euchre for 6").click()
    start(friend, "Ann", "Bob", "Col", "Dot", "Eve", "Fay")
    hand("Ann", "Dot", "Made 5")
    hand("Bob", "Ann", "Set 3")
    says(friend, "Bob bid 3 with Ann and got euchred.")
    shows(friend, 5, 0, 3, 8, 3, 3)
    hand("Dot", "Eve", "Made 4")
    tap(friend, "partner", "Fay")
    expect(friend.get_by_role("group", name="Fay bid")).to_be_hidden()
    axe(friend)
    tap(friend, "Dot bid", "Made 3")
    shows(friend, 5, 0, 3, 15, 7, 6)
    says(friend, "Dot won")


def test_a_rubber_with_a_lurch_and_a_revoke(friend, axe):
    friend.get_by_role("link", name="A rubber").click()
    start(friend)
    tap(friend, "We scored", LONER, "Made it")
    says(friend, "We won game 1, 5–0, a lurch · Rubber points 2–0")

    tap(friend, "We scored", "Made it")
    press(friend, "More")
    tap(friend, "Who was at fault?", "We")
    tap(friend, "Was it a lone hand?", "Yes")
    axe(friend)
    tap(friend, "The hand is not scored", "Revoke")
    says(friend, "They won game 2, 5–1 · Rubber points 2–1")

    tap(friend, "They scored", "March")
    tap(friend, "We scored", "Euchred a loner", "March")
    says(friend, "We won the rubber, 5–1")
    axe(friend)


def test_a_timed_game_counts_down_keeps_the_screen_awake_and_may_end_level(friend):
    # A page cannot ask whether it holds a lock, so its requests are noted on their way to the browser.
    friend.add_init_script("""
      const request = navigator.wakeLock.request.bind(navigator.wakeLock);
      navigator.wakeLock.request = (kind) => request((window.locked = kind));
    """)
    friend.clock.install()
    friend.goto("/scorer/benny/?minutes=20")
    start(friend)
    says(friend, "20 min left")
    assert friend.evaluate("window.locked") == "screen"
    friend.clock.fast_forward("21:00")
    says(friend, "No time left")
    press(friend, "Time is up")
    says(friend, "The game ended with equal scores")


def test_the_referee_works_with_javascript_off(demo_site, new_phone, player, axe):
    plain = new_phone(demo_site, java_script_enabled=False)
    plain.goto("/demo/how-we-play/")
    plain.get_by_role("link", name="Ask the referee").click()
    press(plain, "hearts", "ace of hearts", "jack of diamonds")
    expect(plain.get_by_text("The jack of diamonds is the left bower, so it is a heart")).to_be_visible()
    for address in (plain.url, "/demo/referee/", "/demo/referee/?ask=lead&lone_seats=3", "/demo/how-we-play/"):
        player.goto(address)
        axe(player)


def random_games(rules, kind, chance):
    """The plan, then for each game its taps and how Python says that it stands after each."""
    the_plan = plan(rules, rubber=kind is Rubber)
    usual, every = buttons_of(the_plan, ["main"]), buttons_of(the_plan)
    for _ in range(8):
        dealer, taps, expected = chance.randrange(rules.players), [], []
        whole = kind(rules, first_dealer=dealer)
        while not whole.over and len(taps) < 60:
            taps.append(chance.choice(chance.choice([usual, every])))
            whole = whole.play(*load_hands([taps[-1]["hand"]]))
            game = whole.games[-1] if kind is Rubber else whole
            lap = game.next_game().lapped if game.over else ()
            expected.append([game.score, game.dealer, whole.over, whole.winner, whole.score, lap or (0,) * rules.sides])
        yield {"plan": the_plan, "dealer": dealer, "taps": taps}, expected


REPLAY = """async (games) => {
  const { tally, lapFrom } = await import(new URL("tally.js", document.querySelector("[src$='scorer.js']").src));
  return JSON.parse(games).map(({ plan, dealer, taps }) => taps.map((_, last) => {
    const { now, winner, rubber } = tally(plan, { dealer, taps: taps.slice(0, last + 1) });
    return [now.shown, now.dealer, now.over, winner, rubber ?? now.shown, lapFrom(plan, now)];
  }));
}"""


def test_the_script_agrees_with_scoring_after_every_hand_of_every_kind_of_game(friend):
    friend.goto("/scorer/benny/")
    chance = random.Random(1911)
    for name, rules in KINDS.items():
        for kind in (Game, Rubber) if suits_a_rubber(rules) else (Game,):
            games, expected = zip(*random_games(rules, kind, chance), strict=True)
            assert friend.evaluate(REPLAY, json.dumps(games)) == json.loads(json.dumps(expected)), (name, kind)
