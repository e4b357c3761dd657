"""Side games on the captain's card, the organiser's grid and the scoresheet."""

import pytest
from django.test import Client

from league.features.matches.reading import match_row
from league.features.players.actions import erase_player, merge_players
from league.features.printing.printouts import match_sheet
from league.features.results.actions import send_card
from league.features.results.agreement import IN_QUESTION
from league.features.results.entries import Entry, SideGame
from league.features.results.match_cards import cards_of
from league.features.seasons.actions.squads import add_players
from league.features.sheet_reader.reader import read_photo
from league.models import Agreement, Card, Game, Match, Player
from league.pure.scoresheet.code import SheetCode
from tests.builders import filled, page, submit, submit_confirming, text
from tests.league.features.inbox.papers import Sheet, drop_in, piles
from tests.league.features.side_competitions.nights import add, game, send, table
from tests.pdfs import pdf_text
from tests.photos import photograph


@pytest.fixture
def squads(built):
    return built.squad("Ship"), built.squad("Crown")


@pytest.fixture
def pairs(built):
    return add(built, "Pairs", "pairs 2", has_score=1)


@pytest.mark.parametrize("way", ["score", "games", "other"])
def test_a_league_with_none_has_nothing_about_them_on_its_card(built, way):
    card = built.captains_browser("Ship").get(built.url("send_card", built.match("Ship", "Crown").id, way))
    names = {field["name"] for field in page(card).select("main [name]")} - {"sides"}
    assert "note" in names
    assert [name for name in names if name.startswith(("side", "guest", "extra"))] == []


def test_a_league_with_none_has_nothing_about_them_in_its_set_up_grid_or_exports(built):
    for name in "this_week", "edit_match_nights", "night_grid", "manage_files", "standings":
        assert "side comp" not in text(built.organisers_browser().get(built.url(name))).lower(), name


def test_a_slip_gets_a_message_at_its_game_and_nothing_typed_is_lost(built, squads, pairs):
    ship, crown = squads
    slips = {
        "Give both scores": game(pairs, ship[:2], crown[:2], score=(2,)),
        "Name both players": game(pairs, ship[:1], crown[:2], score=(2, 1)),
        "down twice": game(pairs, [ship[0]] * 2, crown[:2], score=(2, 1)),
        "whole number": game(pairs, ship[:2], crown[:2], score=("two", 1)),
        "Say who played": game(pairs, score=(2, 1)),
        "no longer there": game(pairs, crown[2:4], crown[:2], score=(2, 1)),
    }
    for message, typed in slips.items():
        refused = send(built, "Ship", "Crown", typed, by="Ship")
        assert message in page(refused).select_one(".side-game .errorlist").text
        assert filled(refused)[f"sidescore0_{pairs.pk}_1"] == str(typed[f"sidescore0_{pairs.pk}_1"])
    assert not Card.objects.exists()


def test_someone_new_is_signed_on_with_the_card(built, squads, pairs):
    typed = game(pairs, [squads[0][0], "guest0_0"], squads[1][:2], score=(2, 1))
    assert "Say who it is" in text(send(built, "Ship", "Crown", typed, by="Ship"))
    send(built, "Ship", "Crown", typed, by="Ship", guest0_0="Zena Trudgeon")
    assert table(built, pairs)[0] == "1 Ann S. & Zena T. Ship"
    assert built.team("Ship").signings.filter(player__name="Zena Trudgeon").exists()


@pytest.mark.parametrize(
    ("theirs", "agreement"), [(None, Agreement.AGREED), ((2, 1), Agreement.AGREED), ((2, 0), Agreement.DISPUTED)]
)
def test_a_side_game_is_agreed_or_disputed_with_the_rest_of_the_card(built, squads, pairs, theirs, agreement):
    named = squads[0][:2], squads[1][:2]
    send(built, "Ship", "Crown", game(pairs, *named, score=(2, 1)), by="Ship")
    blank = game(pairs, ["", ""], ["", ""], score=("", ""))
    send(built, "Ship", "Crown", game(pairs, *named, score=theirs) if theirs else blank, by="Crown")
    assert built.match("Ship", "Crown").agreement == agreement
    assert table(built, pairs, "scored") == ["1 Ann S. & Bob S. Ship 2", "2 Ann C. & Bob C. Crown 1"]


@pytest.mark.parametrize("ended_by", ["organiser", "captain"])
@pytest.mark.parametrize(("crowns_games", "kept"), [([0, 1] * 4 + [0], 9), ([0, 1] * 4 + [1], 0)])
def test_ending_a_dispute_keeps_what_only_the_other_card_gave(built, ended_by, crowns_games, kept):
    beer_leg, shield = built.extra_game(), add(built, "Shield", has_score=1)
    send(built, "Ship", "Crown", game(shield, score=(2, 1)), by="Ship")
    match, crowns = built.match("Ship", "Crown"), (*beer_leg(1), SideGame(shield.pk, score=(1, 2)))
    send_card(built.captain("Crown"), match.id, built.full_card("Ship", "Crown", crowns_games, side_games=crowns))
    if ended_by == "organiser":
        submit(built.organisers_browser(), built.url("uphold_card", match.id, match.card_id))
    else:
        submit(built.captains_browser("Crown"), built.url("card", match.id))
    cards = cards_of(built.league, match.id)
    entry = cards.counting.entry
    assert (cards.is_final, entry.score, len(entry.games)) == (True, (5, 4), kept)
    assert entry.side_games == (*beer_leg(1), SideGame(shield.pk, winner=0, score=(2, 1)))


def test_the_organisers_correction_starts_from_the_side_games_on_both_cards(built):
    leg, shield = add(built, "Beer leg"), add(built, "Shield", has_score=1)
    send(built, "Ship", "Crown", game(shield, score=(2, 1)), by="Ship")
    send(built, "Ship", "Crown", game(shield, score=(1, 2)), by="Crown", extra_winner=1)
    send(built, "Ship", "Crown", game(shield, score=(0, 2)))
    assert (table(built, leg, "won")[0], table(built, shield, "scored")[0]) == ("1 Crown 1", "1 Crown 2")


def test_a_side_game_beside_a_walkover_says_that_it_is_not_counted(built):
    leg = add(built, "Beer leg")
    saved = send(built, "Ship", "Crown", way="other", what="home_walkover", extra_winner=1)
    assert "Beer leg to Crown, not counted" in text(saved)
    assert "1= Crown 0" in table(built, leg, "played")


@pytest.mark.parametrize(("has_rows", "pile"), [(False, "Ready to accept"), (True, "To check")])
def test_a_photo_is_no_repeat_until_its_side_games_are_in(built, has_rows, pile):
    beer_leg, organiser = built.extra_game(), built.organisers_browser()
    rows = [SideGame(add(built, "Shield", has_score=1).pk, score=(2, 1))] if has_rows else []
    sheet, entry = Sheet(built), built.full_card("Ship", "Crown", [0, 0, 1] * 3, side_games=beer_leg(1) * has_rows)
    send_card(built.captain("Ship"), sheet.match.id, entry)
    assert list(piles(drop_in(built, organiser, sheet.photo(extra="A")))) == [pile]
    send_card(built.captain("Ship"), sheet.match.id, entry.copy(side_games=(*beer_leg(1), *rows)))
    assert list(piles(organiser.get(built.url("inbox")))) == ["Repeats"]


def test_a_card_that_waited_on_a_phone_before_the_others_were_added_still_counts(built):
    leg, captain = add(built, "Beer leg"), built.captains_browser("Ship")
    url = built.url("send_card", built.match("Ship", "Crown").id, "score")
    waiting = filled(captain.get(url), home=6, away=3, extra_winner=1)
    add(built, "Pairs", "pairs 2", has_score=1)
    captain.post(url, waiting)
    assert table(built, leg, "won")[0] == "1 Crown 1"


def test_erasing_or_merging_a_player_reaches_the_table(built, squads):
    singles = add(built, "Singles", "players 1")
    ship, crown = squads
    [twin] = add_players(built.team("Ship"), ["Nan Other"], by=None)
    send(built, "Ship", "Crown", game(singles, ship[:1], crown[:1], winner=0))
    send(built, "Crown", "Ship", game(singles, crown[:1], [twin.id], winner=1))
    merge_players(built.league, ship[0], twin.id, by=None)
    assert table(built, singles, "won") == ["1 Ann S. Ship 2", "2 Ann C. Crown 0"]
    erase_player(Player.objects.get(id=ship[0]), by=None)
    assert "Ann S" not in text(Client().get(built.url("side_competition", singles.pk)))


def test_the_grid_takes_the_score_of_a_competition_of_teams(built):
    shield, browser = add(built, "Shield", has_score=1), built.organisers_browser()
    id = built.match("Ship", "Crown").id
    url = f"{built.url('night_grid')}?date={built.match('Ship', 'Crown').date}"
    typed, box = {f"{id}-home": 6, f"{id}-away": 3}, f"{id}-side-{shield.pk}-1"
    assert "Shield: type both scores" in text(submit(browser, url, **typed, **{box: "21"}))
    submit(browser, url, **typed, **{box: "15-21"})
    assert table(built, shield, "scored")[:2] == ["1 Crown 21", "2= Anchor 0"]


def test_a_sheet_with_rows_for_side_games_is_still_read_from_a_photo(built, squads, pairs):
    add(built, "Beer leg")
    add(built, "Singles", "players 1", games_a_night=8)  # which fills the card
    match = match_row(built.league, built.match("Ship", "Crown").id)
    pdf = match_sheet(built.league, match, "https://euchre.example.org").pdf()
    assert "Singles (game 8)" in pdf_text(pdf)
    reading = read_photo(photograph(pdf, seed=1, winners="HAHAHAHHA", extra="A").jpeg)
    assert (reading.winners, reading.extra.winner, bool(reading.side_games)) == ("HAHAHAHHA", 1, True)


def test_a_sheet_with_no_such_rows_keeps_its_code_and_its_circles():
    code = SheetCode.parse("1604463090006718287391511")
    assert (code.players, code.layout.has_extra_game, code.digits) == (
        ((3, 4, 9), (11, 12)),
        True,
        "1604463090006718287391511",
    )
    assert code.layout.winner_cells()[-1][1] == pytest.approx((158, 204.9444, 180, 214.0))


@pytest.mark.parametrize(
    ("is_final", "theirs", "after"),
    [
        (False, {}, (Agreement.AGREED, False)),
        (False, {"home": 6, "away": 3}, (Agreement.DISPUTED, False)),
        (False, {"note": "And they played a stranger."}, (Agreement.DISPUTED, False)),
        (True, {}, (Agreement.RULED, False)),
        (True, {"home": 6, "away": 3}, (Agreement.RULED, True)),
    ],
)
def test_removing_one_ends_a_dispute_that_was_only_about_it(built, is_final, theirs, after):
    leg, shield = add(built, "Beer leg"), add(built, "Shield", has_score=1)
    send(built, "Ship", "Crown", extra_winner=0, by=None if is_final else "Ship")
    crowns = Entry(
        score=(theirs.get("home", 5), theirs.get("away", 4)),
        side_games=(SideGame(leg.pk, winner=1), SideGame(shield.pk, score=(1, 2))),
        note=theirs.get("note", ""),
    )
    send_card(built.captain("Crown"), built.match("Ship", "Crown").id, crowns)
    assert Match.objects.filter(IN_QUESTION).count() == 1
    submit(built.organisers_browser(), built.url("remove_side_competition", leg.pk))
    match = built.match("Ship", "Crown")
    assert (match.agreement, match.challenged, match.card.score) == (*after, (5, 4))
    assert (table(built, shield, "won")[0] == "1 Crown 1") == (not theirs)


@pytest.mark.parametrize(
    ("result", "is_taken"),
    [({"winner": 1}, False), ({"score": (2, 1)}, False), ({"score": (0, 0)}, False), ({"winner": 0}, True)],
)
def test_only_a_side_that_lost_without_scoring_may_go_unnamed(built, squads, result, is_taken):
    singles = add(built, "Singles", "players 1", has_score=int("score" in result))
    sent = send(built, "Ship", "Crown", game(singles, squads[0][:1], **result))
    assert ("Say who played for Crown" not in text(sent), Card.objects.exists()) == (is_taken, is_taken)


def replace_beer_leg(built, leg, how):
    if how == "removed":
        submit(built.organisers_browser(), built.url("remove_side_competition", leg.pk))
    else:
        submit_confirming(built.organisers_browser(), built.url("edit_side_competition", leg.pk), is_played="")
    return add(built, "Raffle leg")


def side_games_won():
    return list(
        Game.objects.exclude(side_competition=None).values_list("side_competition__competition__name", "winner")
    )


@pytest.mark.parametrize("is_from_first_release", [False, True])
@pytest.mark.parametrize(("how", "won"), [("stopped", [("Beer leg", 1)]), ("removed", [])])
def test_a_waiting_card_credits_the_extra_game_that_it_asked_about(built, how, won, is_from_first_release):
    leg, captain = add(built, "Beer leg"), built.captains_browser("Ship")
    built.play("Anchor", 5, 4, "Lugger")
    url = built.url("send_card", built.match("Ship", "Crown").id, "score")
    waiting = filled(captain.get(url), home=6, away=3, extra_winner=1)
    if is_from_first_release:
        waiting.pop("extra_game", None)
    replace_beer_leg(built, leg, how)
    captain.post(url, waiting)
    assert (built.match("Ship", "Crown").card.score, side_games_won()) == ((6, 3), won)


@pytest.mark.parametrize(("how", "won"), [("stopped", [("Beer leg", 1)]), ("removed", [])])
def test_a_sheets_circles_credit_the_extra_game_that_is_printed_on_it(built, how, won):
    leg, organiser = add(built, "Beer leg"), built.organisers_browser()
    old = Sheet(built)
    replace_beer_leg(built, leg, how)
    drop_in(built, organiser, old.photo(extra="A"), Sheet(built, "Crown", "Ship").photo(extra="H"))
    for photo in built.league.inbox.order_by("id"):
        submit_confirming(organiser, built.url("check_photo", photo.id, "games"))
    assert sorted(side_games_won()) == [*won, ("Raffle leg", 0)]


def test_a_card_that_was_filled_in_before_a_competition_stopped_keeps_its_score(built):
    shield, captain = add(built, "Shield", has_score=1), built.captains_browser("Ship")
    url = built.url("send_card", built.match("Ship", "Crown").id, "score")
    waiting = filled(captain.get(url), home=5, away=4, **game(shield, score=(5, 1)))
    submit(built.organisers_browser(), built.url("edit_side_competition", shield.pk), is_played="")
    assert "Shield" not in text(captain.get(url))
    assert "Shield: Ship 5–1 Crown" in text(captain.post(url, waiting, follow=True))
    assert table(built, shield, "scored")[0] == "1 Ship 5"
