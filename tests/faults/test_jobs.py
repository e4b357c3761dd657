"""A job outlives its worker."""

from tests.faults.night import Night
from tests.pdfs import page_count
from tests.servers.processes import wait_until


def test_a_job_whose_worker_is_killed_is_done_again(either_site, mode):
    Night(either_site, cards=0)
    either_site.wait_for_tables()
    worker = either_site.worker if mode == "served" else either_site
    worker.kill()
    either_site.shell("""
        from league.core.jobs import start_job
        start_job(League.objects.get(), "printing.print", "Sheets", printout="scoresheets", choice={}, address="http://x")
    """)
    worker.launch()
    wait_until(lambda: either_site.rows("SELECT id FROM league_job WHERE state = 'running'"), "the job to start")
    worker.kill()

    # In real use the lease runs out after a minute, and a timed task notices.
    either_site.shell("""
        from django.utils import timezone
        from league.core.queue import queue
        assert Job.objects.filter(state="running").update(lease_until=timezone.now())
        queue("core.sweep")
    """)
    worker.start()
    finished = "SELECT state, attempts, file FROM league_job WHERE state IN ('done', 'failed')"
    [(state, attempts, pdf)] = wait_until(lambda: either_site.rows(finished), "the job to finish")
    assert (state, attempts, page_count(pdf)) == ("done", 2, 56)
