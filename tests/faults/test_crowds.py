"""Whatever else the site is doing, captains get their cards in."""

import datetime as dt
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import count

import pytest
from django.utils import timezone

from tests.builders import filled, page, text
from tests.faults.night import Night, Sender
from tests.servers.crowds import allow_open_files, large_photo, watching_memory
from tests.servers.processes import wait_until
from tests.servers.site import BENNY, changed_settings
from tests.servers.visitor import Reply, Visitor

# More than the site has threads.
CROWD = 20


def test_half_a_card_is_not_taken_for_a_whole_one(empty_site):
    night = Night(empty_site, cards=1)
    with night.senders[0].stall() as phone:
        night.table()  # by when the site is waiting for the rest
        phone.connection.sock.shutdown(socket.SHUT_WR)
        phone.connection.sock.recv(1)
    night.site.stop()  # which lets the request finish
    assert night.site.rows("SELECT id FROM league_card") == []


def test_a_whole_card_is_saved_though_its_phone_hangs_up_while_it_waits(empty_site):
    night = Night(empty_site, cards=8)  # more than there are threads
    with empty_site.connect() as database:
        database.execute("BEGIN IMMEDIATE")
        for sender in night.senders:
            with sender.visitor as phone:
                phone.post_unanswered(sender.path, sender.form)
                time.sleep(0.2)  # for the site to take it in
    wait_until(lambda: len(empty_site.rows("SELECT id FROM league_card")) == 8, "every card", seconds=20)


def test_stalled_uploads_do_not_block_the_site_and_the_oldest_make_room(empty_site):
    night = Night(empty_site, cards=3)
    slow, other, with_a_photo = night.senders
    with ExitStack() as phones:
        stalled = [phones.enter_context(slow.stall(padding=20_000)) for _ in range(300)]
        assert other.send()
        assert with_a_photo.send(large_photo("JPEG", (1600, 1200)))
        assert stalled[0].connection.getresponse().status == 408
        stalled[-1].connection.send(b"&note=Late")
        assert stalled[-1].connection.getresponse().status == 302
    night.check()


def test_a_body_that_stalls_or_trickles_is_given_up_and_can_be_sent_again(start_site, tmp_path):
    night = Night(start_site(**changed_settings(tmp_path, "BODY_PATIENCE_SECONDS = 1")), cards=1)
    [sender], done = night.senders, threading.Event()

    def trickle():
        while not done.wait(0.2):
            trickling.connection.send(b"x")

    with sender.stall() as stalled, Visitor(night.site) as trickling, ThreadPoolExecutor(1) as pool:
        trickling.begin_post("/sign-in/", b"name=", promised=10_000)
        pool.submit(trickle)
        try:
            for phone in (stalled, trickling):
                answer = phone.connection.getresponse()
                assert answer.status == 408
                assert "send it again" in text(Reply(answer.status, answer.headers, answer.read()))
        finally:
            done.set()
    assert night.site.rows("SELECT id FROM league_card") == []
    assert sender.send()


@pytest.mark.parametrize("limit", ["-S -n 256", "-n 1024"], ids=["a limit that can be raised", "one that cannot"])
def test_a_captain_is_answered_with_more_than_a_thousand_pages_open(start_site, limit):
    allow_open_files(1500)
    night = Night(start_site(benny=("sh", "-c", f'ulimit {limit} && exec "$@"', "sh", *BENNY)), cards=1)
    with ExitStack() as pages:
        for _ in range(1100):
            player = pages.enter_context(Visitor(night.site))
            player.connection.timeout = 20  # after 30 idle seconds, other connections would be closed and make room
            assert player.get("/polmear/standings/").status == 200
        assert night.senders[0].send()


def test_a_crowd_takes_few_database_connections(start_site):
    site = start_site(mode="served")
    with ThreadPoolExecutor(50) as pool:
        assert set(pool.map(site.get, ["/healthz"] * 100)) == {"ok\n"}
    assert site.rows("SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()")[0][0] <= 16


def test_large_photos_take_little_memory_and_their_cards_go_in(start_site):
    night = Night(start_site(), cards=11)
    photos = [*map(large_photo, ["JPEG", "WEBP", "PNG"]), *[large_photo("JPEG", (1600, 1200))] * 8]
    [web] = night.site.children()
    before = web.memory_info().rss
    with watching_memory([web]) as seen, ThreadPoolExecutor(len(photos)) as pool:
        assert all(pool.map(Sender.send, night.senders, photos))
    assert max(seen) - before < 100 * 2**20
    assert night.site.rows("SELECT count(*) FROM league_photo") == [(9,)]
    night.check()


def test_a_stranger_guessing_passwords_keeps_out_neither_a_captain_nor_the_right_password(empty_site):
    night = Night(empty_site, cards=1)
    empty_site.shell("""
        from league.features.accounts.actions import set_password
        set_password(Organiser.objects.get(), "pasty harbour lugger")
    """)
    with ExitStack() as guessers, Visitor(empty_site) as organiser:
        form = organiser.form("/sign-in/", name="Polmear Secretary", password="pasty harbour lugger")
        for _ in range(2 * CROWD):
            guesser = guessers.enter_context(Visitor(empty_site))
            guesser.post_unanswered("/sign-in/", guesser.form("/sign-in/", name="Polmear Secretary", password="wrong"))
        assert night.senders[0].send()
        assert empty_site.rows("SELECT count(*) FROM league_failedattempt")[0][0] < CROWD
        guessers.close()  # and tries that nobody is waiting for are not checked
        assert organiser.post("/sign-in/", form).status == 302
    assert empty_site.rows("SELECT count(*) FROM league_failedattempt")[0][0] < CROWD


def test_simultaneous_misses_render_a_page_once_and_keep_no_captain_waiting(start_site, tmp_path):
    site = start_site(**changed_settings(tmp_path, 'ROOT_URLCONF = "tests.servers.slow_page"'))
    night, renders, finish = Night(site, cards=1), site.data_dir / "renders", site.data_dir / "finish"
    with ExitStack() as visitors:
        players = [visitors.enter_context(Visitor(site)) for _ in range(CROWD)]
        for player in players:
            player.connection.request("GET", "/polmear/slow/")
        wait_until(renders.exists, "the page to be begun")
        night.table()  # other pages are still served
        assert night.senders[0].send()
        (latecomer := visitors.enter_context(Visitor(site))).connection.request("GET", "/polmear/slow/")
        finish.touch()
        assert {player.connection.getresponse().read()[:7] for player in players} == {b"0 cards"}
        assert latecomer.connection.getresponse().read() == b"1 cards" * 100_000
    assert renders.read_text() == "01"


def test_visitors_who_ask_for_pdfs_and_made_up_addresses_do_not_starve_the_captains(start_site):
    night, done, numbers, printing = Night(start_site(), cards=5), threading.Event(), count(1), set()

    def pester():
        with Visitor(night.site) as visitor:
            while not done.wait(0.2):
                number = next(numbers)
                host = {"Host": f"localhost:{number}"}  # so that nothing is in the cache
                assert visitor.get(f"/polmear/standings/?sort={number}&{number}=x", host).status == 200
                printing.add(visitor.get("/polmear/standings/1/print.pdf", host).status)

    with ThreadPoolExecutor(CROWD) as pool:
        visitors = [pool.submit(pester) for _ in range(CROWD)]
        try:
            wait_until(lambda: 503 in printing, "a visitor to be asked to wait for a PDF")
            assert all(map(Sender.send, night.senders))
        finally:
            done.set()
    assert [visitor.exception() for visitor in visitors if visitor.exception()] == []
    assert printing == {200, 503}
    night.check()


def test_captains_are_answered_during_a_large_import(either_site):
    night = Night(either_site, cards=30)
    days = [timezone.localdate() - dt.timedelta(days=ago) for ago in range(51, 1, -1)]
    rows = [f"{day},A{n},B{n},5-4,Div {2 + n // 20}" for day in days for n in range(60)]
    with night.organiser() as organiser, ThreadPoolExecutor(1) as pool:
        files = "/polmear/manage/settings/files/"
        pasted = organiser.form(files, text="\n".join(["Date,Home,Away,Score,Division", *rows]))
        preview = organiser.post(files, pasted).headers["Location"]
        shown = organiser.get(preview)
        pressed = filled(shown) | {"import": page(shown).select_one("[name=import]")["value"]}
        importing = pool.submit(organiser.post, preview, pressed)
        for sender in night.senders:
            assert sender.send()
        assert importing.result().status == 302
    assert night.site.rows("SELECT count(*) FROM league_card") == [(30 + len(rows),)]
