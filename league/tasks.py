"""Every background task, by the name under which it is queued. Celery's workers and the embedded one run the same."""

from django.utils.module_loading import import_string

# These take moments. Those that run by the clock are also in the settings' TIMED_TASKS.
QUICK_TASKS = {
    "standings.rebuild": "league.features.standings.actions.store_standings",
    "standings.catch_up": "league.features.standings.actions.store_stale_standings",
    "results.settle_unopposed": "league.features.results.actions.settle_unopposed",
    "live.forget_lapsed": "league.features.live.actions.forget_lapsed",
    "committee.send_mail": "league.features.committee.mail.send_due_mail",
    "exchange.forget_uploads": "league.features.exchange.uploads.forget_old_uploads",
    "inbox.read": "league.features.inbox.tasks.read_waiting",
    "inbox.forget_old": "league.features.inbox.actions.forget_old_photos",
    "backups.daily": "league.features.backups.automatic.keep_daily_backup",
    "site_leagues.tell_owner": "league.features.site_leagues.mail.tell_owner",
    "site_leagues.send_answer": "league.features.site_leagues.mail.send_answer",
    "core.sweep": "league.core.housekeeping.sweep",
}
# Each is queued with a Job's id. Its function takes the Job and a Progress, and returns a Product.
JOBS = {
    "fixtures.plan": "league.features.fixtures.jobs.plan",
    "fixtures.replan": "league.features.fixtures.jobs.replan",
    "honours.certificates": "league.features.honours.certificates.print_certificates",
    "printing.print": "league.features.printing.jobs.print_run",
    "tournaments.print": "league.features.tournaments.jobs.print_paper",
}


def run_task(name: str, *arguments: int | str) -> None:
    """Nothing is imported until it is needed, so a process holds only the work that it does."""
    if name in JOBS:
        import_string("league.core.jobs.run_job")(*arguments, import_string(JOBS[name]))
    else:
        import_string(QUICK_TASKS[name])(*arguments)
