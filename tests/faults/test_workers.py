"""Celery's worker and beat, run as the manual says."""

import sys

from django.conf import settings

from tests.faults.night import Night
from tests.servers.processes import Server, wait_until
from tests.servers.site import ROOT, changed_settings

# Beat's first tick comes a whole period after it starts.
HURRIED = "TIMED_TASKS = dict.fromkeys(TIMED_TASKS, 1)"


def test_a_worker_keeps_its_database_connection_between_tasks(served_site):
    night = Night(served_site, cards=2)
    seen = []
    for sender in night.senders:
        assert sender.send()
        night.site.wait_for_tables()
        connections = night.site.worker.process.net_connections("tcp")
        seen += [each.laddr.port for each in connections if each.raddr.port == night.site.postgres.port]
    assert seen == [seen[0]] * 2


def test_beat_makes_good_the_messages_that_redis_has_lost(served_site):
    night = Night(served_site, cards=1)
    site = night.site
    site.worker.kill()
    assert night.senders[0].send()
    site.shell("""
        from django.utils import timezone
        from league.core.jobs import start_job
        start_job(League.objects.get(), "printing.print", "Cards", printout="scoresheets", choice={}, address="http://x")
        Job.objects.update(lease_until=timezone.now())
    """)
    with site.redis.client() as redis:
        assert redis.llen("celery") >= 2
        redis.flushall()
    night.check()

    hurried = site.environment | changed_settings(site.folder, HURRIED)
    beat = [sys.executable, "-m", "celery", "--app", "league.celery", "beat", "--loglevel=INFO"]
    site.worker.start()
    with Server(beat, site.folder / "beat.log", env=hurried, cwd=ROOT) as beat:
        site.wait_for_tables()
        wait_until(lambda: site.rows("SELECT id FROM league_job WHERE state = 'done'"), "the job to finish")
        assert [task for task in settings.TIMED_TASKS if f"({task})" not in beat.log] == []
    assert "ERROR" not in site.worker.log
    night.check()
