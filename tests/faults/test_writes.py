"""No acknowledged result is lost or doubled, and no table disagrees with its results."""

import resource
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from itertools import islice

import pytest

from tests.faults.night import Night, Sender
from tests.servers.processes import PATIENCE
from tests.servers.site import CeleryWorker, Site
from tests.servers.visitor import Visitor

# As PostgreSQL's own account: root in a container may not limit another's processes.
NO_ROOM = """
import contextlib, os, resource, sys
owner = os.stat(f"/proc/{sys.argv[1]}")
os.setgid(owner.st_gid)
os.setuid(owner.st_uid)
for pid in sys.argv[1:]:
    with contextlib.suppress(ProcessLookupError):
        resource.prlimit(int(pid), resource.RLIMIT_FSIZE, (0, 0))
"""


def send_together(night):
    """Returns every table that a player saw meanwhile."""
    with ThreadPoolExecutor(len(night.senders)) as pool:
        sending = [pool.submit(sender.send) for sender in night.senders]
        seen = [night.table() for _ in as_completed(sending)]
    assert all(sent.result() for sent in sending)
    return seen


def test_fifty_captains_send_at_once(either_site):
    night = Night(either_site, cards=50)
    seen = send_together(night)
    wins = [sum(won for _, won in table.values()) for table in seen]
    assert [sum(played for played, _ in table.values()) for table in seen] == [2 * won for won in wins]
    assert all(won >= acknowledged for acknowledged, won in enumerate(wins, 1))
    night.site.wait_for_tables()
    night.check()


def test_one_card_sent_many_times_at_once_is_kept_once(either_site):
    night = Night(either_site, cards=1)
    [sender] = night.senders

    def send(_):
        with Visitor(night.site, sender.visitor.cookies) as phone:
            return phone.post(sender.path, sender.form).status

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(send, range(8))) == {302}
    assert night.site.rows("SELECT count(*) FROM league_auditentry WHERE action = 'card.sent'") == [(1,)]
    night.check()


def test_killing_the_site_during_writes_loses_nothing_and_sending_again_doubles_nothing(either_site):
    night = Night(either_site, cards=40)
    with ThreadPoolExecutor(8) as pool:
        sending = [pool.submit(sender.send) for sender in night.senders]
        list(islice(as_completed(sending), 6))  # any six: SQLite may keep one writer waiting until the last
        night.site.kill()
    assert 0 < sum(sent.result() for sent in sending) < 40
    night.site.start()
    night.check()
    assert all(map(Sender.send, night.senders))
    night.check()


def test_two_sites_and_two_workers_share_one_database(served_site):
    night = Night(served_site, cards=30)
    shared = {name: served_site.environment[name] for name in ("DATABASE_URL", "REDIS_URL", "SECRET_KEY")}
    with ExitStack() as running:
        second = running.enter_context(Site(served_site.folder, **shared))
        running.enter_context(CeleryWorker(served_site, "second"))
        before = second.get("/polmear/standings/")
        for sender in night.senders[::2]:
            sender.visitor.connection.port = second.port
        send_together(night)
        night.site.wait_for_tables()
        night.check()
        after = second.get("/polmear/standings/")
        assert after != before
        # Its preview names its address.
        assert after.replace(second.url, served_site.url) == served_site.get("/polmear/standings/")


def test_the_site_carries_on_when_postgresql_comes_back(served_site):
    night = Night(served_site, cards=12)
    first, second, *rest = night.senders
    assert first.send()
    night.table()
    night.site.postgres.stop()
    try:
        assert not second.send()
        assert second.visitor.get("/healthz").status == 503
    finally:
        night.site.postgres.start()
    night.check()
    assert all(map(Sender.send, [second, *rest]))
    night.site.wait_for_tables()
    night.check()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a process that is already running.")
def test_a_card_that_cannot_be_written_to_disk_is_not_acknowledged(empty_site):
    night = Night(empty_site, cards=3)
    first, *rest = night.senders
    assert first.send()

    def limit_files_to(size):
        for process in empty_site.family():
            process.rlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    limit_files_to(0)
    assert not any(map(Sender.send, rest))
    night.check()
    limit_files_to(resource.RLIM_INFINITY)
    assert all(map(Sender.send, rest))
    night.check()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a process that is already running.")
def test_a_card_that_postgresql_cannot_write_to_disk_is_not_acknowledged(served_site):
    night = Night(served_site, cards=3)
    postgres, (first, *rest) = night.site.postgres, night.senders
    assert first.send()
    pids = [str(process.pid) for process in postgres.family()]
    subprocess.run([sys.executable, "-c", NO_ROOM, *pids], check=True)
    try:
        assert not any(map(Sender.send, rest))
    finally:
        postgres.process.wait(PATIENCE)  # it gives up when it cannot write its log of changes
        postgres.start()
    night.check()
    assert all(map(Sender.send, rest))
    night.check()
