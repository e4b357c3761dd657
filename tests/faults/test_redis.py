"""Redis only carries messages, so losing it costs no result."""

import pytest

from tests.faults.night import Night


@pytest.mark.parametrize("fault", ["frozen", "stopped"])
def test_captains_are_answered_while_redis_is_away(served_site, fault):
    night = Night(served_site, cards=4)
    redis, (before, *during, after) = night.site.redis, night.senders
    away, back = (redis.process.suspend, redis.process.resume) if fault == "frozen" else (redis.stop, redis.start)
    assert before.send()
    away()
    for sender in during:  # the first finds a connection open, and the second has to make one
        sender.visitor.connection.timeout = 4  # Celery's own settings would keep it waiting far longer
        assert sender.send()
    assert night.site.log.count("Could not queue standings.rebuild") == 2
    night.check()
    back()
    assert after.send()
    night.site.wait_for_tables()
    night.check()
