"""The organiser's inbox."""

import datetime as dt
import zipfile
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from PIL import Image

from league.core.worker import run_waiting
from league.features.inbox.actions import forget_old_photos
from league.features.inbox.tasks import MAX_ATTEMPTS
from league.features.results.actions import send_card
from league.features.results.entries import Entry
from league.models import Agreement, Card, Player
from league.models.inbox import InboxPhoto
from league.models.photos import Photo
from tests.builders import build_league, filled, page, submit, text
from tests.league.features.inbox.papers import SIX_THREE, Sheet, drop_in, link, picture, piles, upload, winners, zipped


@pytest.fixture
def organiser(built):
    return built.organisers_browser()


def accept(built, organiser, inbox):
    ticked = [box["value"] for box in page(inbox).select("[name=clear]")]
    return organiser.post(built.url("accept_photos"), {"clear": ticked}, follow=True)


def test_a_chats_zip_is_sorted_and_nothing_counts_until_it_is_accepted(built, organiser):
    clear, doubtful = Sheet(built), Sheet(built, "Anchor", "Lugger")
    chat = {
        "_chat.txt": "Private talk",
        "__MACOSX/._1.jpg": "Not a picture",
        "1.jpg": clear.photo(),
        "2.jpg": doubtful.photo("HHAH?AHHA"),
        "3.jpg": clear.photo(seed=1),
        "dog.png": picture(kind="PNG"),
    }
    assert "0 of 4 read" in text(upload(built, organiser, ("chat.zip", zipped(chat))))
    run_waiting()
    found = piles(inbox := organiser.get(built.url("inbox")))
    assert {name: len(rows) for name, rows in found.items()} == dict.fromkeys(
        ["Ready to accept", "To check", "Repeats", "Not scoresheets"], 1
    )
    assert found["Ready to accept"][0].startswith("Ship 6–3 Crown")
    assert "Who won game 5?" in found["To check"][0]
    assert not Card.objects.exists()

    assert "1 card accepted" in text(accept(built, organiser, inbox))
    assert "Left alone, having been accepted, removed or changed" in text(accept(built, organiser, inbox))
    assert (winners(clear.match), clear.match.agreement, Photo.objects.count()) == (SIX_THREE, Agreement.RULED, 1)
    assert "This card is in already" in piles(organiser.get(built.url("inbox")))["Repeats"][0]

    assert "Saved: Anchor 5–4 Lugger" in text(submit(organiser, link(inbox, "Check it"), game5=1))
    assert "accepted, replaced or removed already" in text(organiser.get(link(inbox, "Check it"), follow=True))
    submit(organiser, link(inbox, "Remove the repeats"))
    assert list(piles(organiser.get(built.url("inbox")))) == ["Not scoresheets"]

    submit(organiser, built.url("undo_card", clear.match.id, clear.match.card_id))
    clear.match.refresh_from_db()
    assert clear.match.card is None


def test_a_photo_that_differs_from_a_captains_card_is_set_apart_even_if_that_came_after_the_page(built, organiser):
    sheet = Sheet(built)
    inbox = drop_in(built, organiser, sheet.photo())
    send_card(built.captain("Crown"), sheet.match.id, Entry(score=(5, 4)))
    after = accept(built, organiser, inbox)
    assert "Crown sent 5–4" in piles(after)["These disagree"][0]
    assert Card.objects.count() == 1

    send_card(built.captain("Crown"), sheet.match.id, Entry(score=(6, 3), note="They were late"))
    assert "written a note" in piles(organiser.get(built.url("inbox")))["To check"][0]
    submit(organiser, built.url("read_notes", sheet.match.id))
    accept(built, organiser, organiser.get(built.url("inbox")))
    assert winners(sheet.match) == SIX_THREE


def test_points_that_the_rules_do_not_need_hold_up_no_card_and_it_says_so(built, organiser):
    [row] = piles(drop_in(built, organiser, Sheet(built).photo(points=True)))["Ready to accept"]
    assert "handwritten points are left out" in row


def test_two_photos_of_a_match_that_differ_are_both_set_apart(built, organiser):
    sheet = Sheet(built)
    found = piles(drop_in(built, organiser, sheet.photo(), sheet.photo("AHHHHAHHA")))
    assert ["They differ in games 1, 3" in row for row in found.pop("These disagree")] == [True, True]
    assert not found


def test_what_was_read_is_not_offered_once_a_player_on_it_has_gone(built, organiser):
    sheet = Sheet(built)
    drop_in(built, organiser, sheet.photo())
    Player.objects.filter(id=sheet.squads[0][0]).delete()
    assert "have changed" in piles(organiser.get(built.url("inbox")))["To type in"][0]


def test_next_weeks_sheet_is_questioned(db):
    built = build_league(weeks_ago=-1)
    found = piles(drop_in(built, built.organisers_browser(), Sheet(built).photo()))
    assert "Is it the right week’s sheet?" in found["To check"][0]


def test_each_page_of_a_scan_finds_its_match_and_the_list_costs_no_more_queries(built, organiser):
    def queries():
        with CaptureQueriesContext(connection) as made:
            organiser.get(built.url("inbox"))
        return len(made)

    drop_in(built, organiser, Sheet(built, "Crown", "Ship").photo())
    few = queries()
    first, second = (Image.open(BytesIO(Sheet(built, *teams).photo())) for teams in ((), ("Anchor", "Lugger")))
    first.save(scan := BytesIO(), "PDF", save_all=True, append_images=[second])
    rows = piles(drop_in(built, organiser, ("scan.pdf", scan.getvalue())))["Ready to accept"]
    assert rows[2].startswith("Anchor 6–3 Lugger")
    assert "scan.pdf, page 2" in rows[2]
    assert queries() == few


def test_a_picture_with_no_match_can_be_given_one_and_typed(built, organiser):
    match = built.match("Ship", "Crown")
    chosen = submit(organiser, link(drop_in(built, organiser, picture()), "It is a scoresheet"), match=match.id)
    submit(organiser, chosen.redirect_chain[-1][0], **{f"game{number}": 0 for number in range(1, 10)})
    assert (winners(match), Photo.objects.count(), InboxPhoto.objects.count()) == ("H" * 9, 1, 0)


def test_the_same_file_is_added_once(built, organiser):
    drop_in(built, organiser, picture())
    assert "here already: 1 file" in text(upload(built, organiser, picture(), picture("red")))
    assert InboxPhoto.objects.count() == 2


def test_other_pictures_go_after_a_day_and_are_no_chore(built, organiser):
    drop_in(built, organiser, picture())
    assert "waiting for you" not in text(organiser.get(built.url("this_week")))
    forget_old_photos()
    assert InboxPhoto.objects.exists()
    sheet = built.league.inbox.create(state="unreadable")
    InboxPhoto.objects.update(listed_from=timezone.now() - dt.timedelta(hours=25))
    forget_old_photos()
    assert InboxPhoto.objects.get() == sheet


def declaring(size, content):
    """A zip that lies about its one picture's size."""
    with zipfile.ZipFile(file := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.jpg", content)
        archive.infolist()[0].file_size = size
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (list, "Choose the photos first"),
        (lambda: [b"x"] * 101, "up to 100 files"),
        (lambda: [zipped({"chat.txt": "Hello"})], "no photos in that zip"),
        (lambda: [zipped({"a.jpg": "x"})[:40]], "damaged or cut short"),
        (lambda: [zipped({f"{n}.jpg": "" for n in range(301)})], "limit is 300"),
        (lambda: [b"PK\x03\x04" + b"PK\x01\x02" * 10_001], "over 10,000 files"),
        (lambda: [declaring(2**31 - 1, b"x")], "over 200 MB"),
    ],
)
def test_a_batch_past_a_limit_is_refused_whole(built, organiser, make, reason):
    assert reason in text(upload(built, organiser, *make()))
    assert not InboxPhoto.objects.exists()


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: declaring(10, bytes(2**22)), "damaged in its zip"),
        (lambda: declaring(16 * 2**20, b"x"), "over 15 MB"),
        (lambda: zipped({"a.jpg": "x"}, zipfile.ZIP_BZIP2), "damaged in its zip"),
        (lambda: b"%PDF-1.4 nothing more", "PDF is damaged"),
        (lambda: b"<svg/>", "not a picture"),
    ],
)
def test_one_bad_file_is_set_apart_with_its_reason_and_not_kept(built, organiser, make, reason):
    assert reason in piles(drop_in(built, organiser, make()))["Not scoresheets"][0]
    assert not any(InboxPhoto.objects.values_list("upload", "jpeg").get())


def test_a_captain_goes_first_and_leagues_take_turns(built, organiser):
    other = build_league(name="Other")
    upload(built, organiser, b"a", b"b", b"c")
    upload(other, other.organisers_browser(), ("other.jpg", b"d"))
    photo = {"photo": SimpleUploadedFile("card.jpg", b"e")}
    built.captains_browser("Ship").post(built.url("take_photo", built.match("Ship", "Crown").id), photo)
    run_waiting()
    in_order = InboxPhoto.objects.order_by("lease_until").values_list("name", flat=True)
    assert list(in_order) == ["", "0.jpg", "other.jpg", "1.jpg", "2.jpg"]


def test_a_grid_of_card_points_asks_once_about_each_game_and_is_never_ready_to_accept(db):
    built = build_league(["Ship", "Crown"], rules="tavern")
    organiser = built.organisers_browser()
    inbox = drop_in(built, organiser, Sheet(built).photo(winners="", lineups=[[()] * 4] * 2))
    assert list(piles(inbox)) == ["To check"]
    asked = [each.b.text for each in page(organiser.get(link(inbox, "Check it"))).select(".question:has(img)")]
    assert asked == [f"Who won game {game}, and what did the losers score?" for game in range(1, 33)]


def test_a_photo_whose_worker_died_is_tried_again_but_not_for_ever(built, organiser):
    upload(built, organiser, ("once.jpg", picture()), ("hard.jpg", picture("blue")), ("often.jpg", picture("red")))
    InboxPhoto.objects.filter(name="hard.jpg").update(attempts=MAX_ATTEMPTS - 1)
    InboxPhoto.objects.filter(name="once.jpg").update(attempts=1)
    InboxPhoto.objects.filter(name="often.jpg").update(attempts=MAX_ATTEMPTS)
    run_waiting()
    kept = InboxPhoto.objects.filter(has_picture=True).values_list("name", "state")
    assert dict(kept) == {"once.jpg": InboxPhoto.State.NO_SHEET, "hard.jpg": InboxPhoto.State.UNREADABLE}
    assert "still being read" not in text(organiser.get(built.url("inbox")))


def test_giving_a_photo_to_the_wrong_match_can_be_taken_back_and_an_older_tab_saves_nothing(built, organiser):
    sheet = Sheet(built)
    games = link(drop_in(built, organiser, sheet.photo()), "See the games")
    score, choose = games.replace("games", "score"), link(organiser.get(games), "It is another match")
    older = filled(organiser.get(score))
    submit(organiser, choose, match=built.match("Anchor", "Lugger").id)
    assert list(piles(organiser.get(built.url("inbox")))) == ["To type in"]
    assert "given to another match" in text(organiser.post(score, older, follow=True))
    assert not Card.objects.exists()
    assert "9 of 9 games read" in text(submit(organiser, choose, match=sheet.match.id))


def test_photos_cannot_have_come_in_before_the_season(built, organiser):
    sent = {"photos": SimpleUploadedFile("1.jpg", picture()), "arrived_at": built.league.today() - dt.timedelta(365)}
    assert "before the season’s first match" in text(organiser.post(built.url("inbox"), sent))
    assert not InboxPhoto.objects.exists()
