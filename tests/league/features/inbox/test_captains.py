"""A captain photographs the card."""

import datetime as dt
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from league.core.worker import run_waiting
from league.models import Agreement, Card, Seat
from league.models.inbox import InboxPhoto
from league.models.photos import Photo
from tests.builders import build_league, filled, page, submit, text
from tests.league.features.inbox.papers import SIX_THREE, Sheet, link, picture, piles, take, winners


@pytest.fixture
def captain(built):
    return built.captains_browser("Ship")


def test_a_clear_photo_fills_in_the_card_and_counts_only_once_it_is_sent(built, captain):
    sheet = Sheet(built)
    address = take(built, captain, sheet.match, sheet.photo())
    form = captain.get(address)
    assert "9 of 9 games read" in text(form)
    assert not Card.objects.exists()

    for token in ("first", "again"):  # as the outbox sends it when the answer is lost
        sent = captain.post(address, filled(form, csrfmiddlewaretoken=token), follow=True)
        assert "Sent. It counts now" in text(sent)
    assert (winners(sheet.match), sheet.match.agreement) == (SIX_THREE, Agreement.PROVISIONAL)
    seated = Seat.objects.filter(game__number=1).values_list("player", flat=True)
    assert set(seated) == {*sheet.squads[0][:2], *sheet.squads[1][:2]}
    assert (Card.objects.count(), Photo.objects.count(), InboxPhoto.objects.count()) == (1, 1, 0)


def test_only_what_is_unclear_or_handwritten_is_asked_each_with_its_piece_of_the_photo(built, captain):
    sheet = Sheet(built)
    lineups = [[(0, 1), (2, 3), (4, 8)], [(0, 1), (2, 3), (4, 5)]]
    address = take(built, captain, sheet.match, sheet.photo("HHAHBAHHA", lineups, notes=True))
    questions = page(captain.get(address)).select("[data-question]")
    assert [each.b.text for each in questions] == [
        "There is a note on the card.",
        "Who is written in for Ship in pair 3?",
        "Who won game 5?",
    ]
    assert all(each.img["src"].startswith("data:image/jpeg;base64,/9j/") for each in questions)

    unanswered = submit(captain, address)
    assert "Enter this game" in text(unanswered)
    assert page(unanswered).select("[data-question] img")
    submit(captain, address, game5=1, player0_2_1="new0_0", new0_0="Wen Pascoe")
    assert winners(sheet.match) == "HHAHAAHHA"
    assert Seat.objects.filter(player__name="Wen Pascoe").count() == 3
    assert Photo.objects.exists()


def test_losers_points_are_shown_beside_their_boxes_and_not_guessed(built, captain):
    sheet = Sheet(built)
    form = page(captain.get(take(built, captain, sheet.match, sheet.photo(points=True))))
    boxes = [each.find_next_sibling().select_one("[inputmode]") for each in form.select("[data-question=points]")]
    assert [(box["name"], box.get("value")) for box in boxes] == [(f"points{n}", None) for n in range(1, 10)]


@pytest.mark.parametrize(
    ("rules", "marks", "asked", "answers", "score"),
    [
        ("benny-pairs", "HH?", [], {}, (2, 0)),
        ("benny-pairs", "HA?", ["Who won game 3?"], {"game3": 1}, (1, 2)),
        ("championship", None, ["What are the points in game 1?"], {"game1": 10, "points1": 7}, (10, 7)),
        ("open", None, ["What is the score?"], {"home": 4, "away": 2}, (4, 2)),
    ],
)
def test_each_format_asks_for_what_its_circles_do_not_say(db, rules, marks, asked, answers, score):
    built = build_league(rules=rules)
    sheet, captain = Sheet(built), built.captains_browser("Ship")
    address = take(built, captain, sheet.match, sheet.photo(marks, None))
    assert [each.text for each in page(captain.get(address, follow=True)).select("[data-question] b")] == asked
    submit(captain, address, **answers)
    assert Photo.objects.get().card.score == score


def test_the_extra_game_is_read_too(built, captain):
    built.extra_game()
    sheet = Sheet(built)
    submit(captain, take(built, captain, sheet.match, sheet.photo(extra="A")))
    assert Card.objects.get().games.exclude(side_competition=None).get().winner == 1


def test_a_picture_that_cannot_be_read_gets_a_reason_and_the_ordinary_form_and_is_kept(built, captain):
    match = built.match("Ship", "Crown")
    address = take(built, captain, match, picture())
    assert "Fill in the card here, and the photo goes with it" in text(captain.get(address))
    submit(captain, address, home=5, away=4)
    assert Photo.objects.get().card.score == (5, 4)


def test_a_file_that_is_no_picture_is_not_kept(built, captain):
    assert "not a picture" in text(captain.get(take(built, captain, built.match("Ship", "Crown"), b"<svg/>")))
    assert not any(InboxPhoto.objects.values_list("upload", "jpeg").get())


def test_a_pair_with_three_ticks_is_left_for_the_captain_to_choose(built, captain):
    sheet = Sheet(built)
    photo = sheet.photo(lineups=[[(0, 1), (2, 3), (4, 5, 6)], [(0, 1), (2, 3), (4, 5)]])
    seats = page(captain.get(take(built, captain, sheet.match, photo))).select(".lineup .seats select")[:6]
    chosen = [option["value"] for seat in seats for option in seat.select("[selected]") if option["value"]]
    assert chosen == [str(player) for player in sheet.squads[0][:4]]


def test_another_matchs_sheet_fills_in_nothing_and_says_so_even_if_it_is_cut_off(built, captain):
    whole = Sheet(built).photo()
    Image.open(BytesIO(whole)).crop((0, 0, 960, 800)).save(top := BytesIO(), "JPEG")
    for photo in (whole, top.getvalue()):
        form = captain.get(take(built, captain, built.match("Ship", "Anchor"), photo))
        assert "That is another match’s sheet: Ship v Crown" in text(form)
        assert (filled(form)["home"], InboxPhoto.objects.get().findings) == ("", None)


def test_a_photo_alone_goes_to_the_organiser_and_keeps_the_time_that_it_came(built, captain):
    sheet, organiser = Sheet(built), built.organisers_browser()
    take(built, captain, sheet.match, sheet.photo())
    assert not piles(organiser.get(built.url("inbox")))
    InboxPhoto.objects.update(arrived_at=(came := built.league.now() - dt.timedelta(days=3)))

    assert "has your photo" in text(captain.post(built.url("send_photo_alone", sheet.match.id), follow=True))
    assert "1 scoresheet photo is waiting" in text(organiser.get(built.url("this_week")))
    inbox = organiser.get(built.url("inbox"))
    assert "from Ship" in piles(inbox)["Ready to accept"][0]
    organiser.post(built.url("accept_photos"), {"clear": page(inbox).select_one("[name=clear]")["value"]})
    assert (winners(sheet.match), sheet.match.card.arrived_at) == (SIX_THREE, came)


def test_a_new_photo_replaces_the_last_and_the_same_one_again_changes_nothing(built, captain):
    match = built.match("Ship", "Crown")
    first, same, other = (take(built, captain, match, picture(colour)) for colour in ("red", "red", "blue"))
    assert first == same != other
    assert InboxPhoto.objects.count() == 1
    submit(captain, built.url("throw_photo_away", match.id))
    assert not InboxPhoto.objects.exists()


def test_nothing_is_read_until_the_worker_comes_and_a_score_need_not_wait_for_it(built, captain):
    match = built.match("Ship", "Crown")
    captain.post(built.url("take_photo", match.id), {"photo": SimpleUploadedFile("card.jpg", picture())})
    waiting = captain.get(built.url("await_reading", match.id))
    assert "Reading your photo" in text(waiting)
    submit(captain, page(waiting).find("a", string="Type the score instead")["href"], home=5, away=4)
    run_waiting()
    assert (Card.objects.count(), InboxPhoto.objects.get().has_picture) == (1, True)


def test_a_waiting_photo_is_seen_only_by_its_team_and_the_leagues_organisers(built, captain, client):
    match = built.match("Ship", "Crown")
    own = page(captain.get(take(built, captain, match, picture()))).select_one(".whole-photo")["href"]
    captain.post(built.url("send_photo_alone", match.id))
    photo, other = InboxPhoto.objects.get(), build_league(name="Other")
    managed = built.url("inbox_photo", photo.id)
    for seen in (captain.get(own), built.organisers_browser().get(managed)):
        assert (seen.content, "no-store" in seen["Cache-Control"]) == (photo.jpeg, True)
    assert built.captains_browser("Crown").get(own).status_code == 404
    assert other.organisers_browser().get(other.url("inbox_photo", photo.id)).status_code == 404
    assert client.get(own).status_code == client.get(managed).status_code == 302


def test_a_captains_page_says_where_the_photo_is_and_a_second_one_stays_with_the_organiser(built, captain):
    match, home = built.match("Ship", "Crown"), built.url("captain_home")
    address = take(built, captain, match, picture())
    assert "Your photo is in, but the result has not been sent." in text(captain.get(home))
    assert captain.get(link(captain.get(home), "Open your photo")).url == address
    assert "Your photo" not in text(built.captains_browser("Crown").get(home))

    captain.post(built.url("send_photo_alone", match.id))
    again = text(captain.get(take(built, captain, match, picture("red"))))
    assert "The organiser has this photo." in again
    assert "Send only the photo" not in again
    assert "The organiser has your photo, and has not confirmed" in text(captain.get(home))
    assert len(piles(built.organisers_browser().get(built.url("inbox")))["To type in"]) == 1
