"""Limits on storage and jobs."""

import datetime as dt

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone
from PIL import Image

from league.core import quotas
from league.core.errors import Refused
from league.core.jobs import Product, run_job, start_job, sweep_jobs
from league.core.quotas import MEGABYTE, usage_of
from league.features.exchange.uploads import hold
from league.features.identity.actions import save_sponsor
from league.features.inbox.actions import add_captains_photo
from league.models import Card, Job, League, Message, Site
from league.models.photos import Photo
from tests.builders import build_league, page, submit, text
from tests.league.features.results.test_photos import encoded, send


@pytest.fixture
def full(guest):
    Site.objects.change(max_megabytes=1)
    guest.play("Anchor", 6, 3, "Lugger")
    Photo.objects.create(card=Card.objects.get(), jpeg=bytes(MEGABYTE))
    return guest


def photo():
    return encoded(Image.new("L", (40, 30)))


def job(built, week):
    return start_job(built.league, "printing.example", "Sheets", week=week)


def queued():
    found = [
        arguments[0]
        for arguments in Message.objects.filter(task="printing.example").values_list("arguments", flat=True)
    ]
    Message.objects.all().delete()
    return found


def test_a_full_league_takes_a_score_without_its_photo_and_says_so(full):
    assert "The score is in, but its photo was not kept" in text(send(full, photo()))
    assert (Card.objects.count(), Photo.objects.count()) == (2, 1)
    assert "100% of your room" in text(full.organisers_browser().get(full.url("this_week")))


def test_a_photo_that_is_itself_the_score_is_taken(full):
    add_captains_photo(full.captain("Ship"), full.match("Ship", "Crown").id, photo())
    assert full.league.inbox.count() == 1


def test_a_full_league_takes_no_batch_import_or_picture(full):
    batch = {"photos": SimpleUploadedFile("card.jpg", photo())}
    assert "no room" in text(full.organisers_browser().post(full.url("inbox"), batch))
    with pytest.raises(Refused, match="no room"):
        hold(full.league, "teams.csv", b"Team\nShip\n")
    with pytest.raises(Refused, match="no room"):
        save_sponsor(full.league, None, name="Brewery", picture=b"webp", by=full.organiser)


def test_the_owner_raises_one_leagues_limit(full, owner):
    submit(owner, reverse("limit_league", args=[full.league.id]), max_megabytes=5)
    send(full, photo())
    assert Photo.objects.count() == 2
    assert "of your room" not in text(full.organisers_browser().get(full.url("this_week")))


def test_deleting_old_photos_makes_room_and_spares_this_seasons(full):
    client = full.organisers_browser()
    assert "have no photos left" in text(client.post(full.url("delete_old_photos"), follow=True))
    full.league.seasons.update(closed_on=full.league.today())
    assert "deleted 1 photo" in text(submit(client, full.url("delete_old_photos")))
    assert (usage_of(full.league).room > 0, Card.objects.count()) == (True, 1)


def test_photos_leave_the_end_of_the_disk_for_scores(guest, monkeypatch):
    monkeypatch.setattr(quotas, "KEPT_FREE_BYTES", 2**60)
    assert "disk is nearly full" in text(send(guest, photo()))
    assert (Card.objects.count(), Photo.objects.count()) == (1, 0)


def test_a_league_alone_on_its_site_has_no_limits(full):
    Site.objects.change(new_leagues="organisers")
    send(full, photo())
    assert Photo.objects.count() == 2


def test_a_league_that_has_had_its_minutes_waits_a_day_and_no_other_does(built):
    other = build_league(name="Other", weeks_ago=None)
    run_job(str(job(built, 1).id), lambda job, progress: Product())
    assert Job.objects.get().seconds > 0
    Job.objects.update(seconds=3600)
    with pytest.raises(Refused, match="60 minutes"):
        job(built, 2)
    job(other, 1)
    Job.objects.update(created_at=timezone.now() - dt.timedelta(hours=25))
    job(built, 2)


def test_leagues_take_turns_at_the_worker(built):
    other = build_league(name="Other", weeks_ago=None)
    first, second, theirs = (str(each.id) for each in (job(built, 1), job(built, 2), job(other, 1)))
    assert queued() == [first, theirs]
    Job.objects.filter(id=second).update(lease_until=timezone.now())
    sweep_jobs()
    assert queued() == []
    run_job(first, lambda job, progress: Product())
    assert queued() == [second]


def test_a_full_league_can_print_but_keeps_one_file(full):
    for week in (1, 2):
        run_job(str(job(full, week).id), lambda job, progress: Product(b"%PDF", "sheets.pdf"))
    assert Job.objects.exclude(file=None).get().arguments == {"week": 2}


def test_the_owner_sees_each_leagues_size_and_last_activity_in_the_same_queries(
    built, request, django_assert_num_queries
):
    for name in ("Other", "Another", "A third"):
        build_league(["Wink", "Star"], name=name, weeks_ago=None)
    built.league.uploads.create(name="big.csv", data=bytes(3 * MEGABYTE))
    built.league.audit_entries.update(at=timezone.now() - dt.timedelta(days=400))
    owner = request.getfixturevalue("owner")
    submit(owner, reverse("limit_league", args=[built.league.id]), max_megabytes=3)
    with django_assert_num_queries(18):
        largest = page(owner.get(reverse("site_leagues"), {"order": "size"})).select_one(".list.menu a")
    assert (
        " ".join(largest.text.split())
        == "Polmear Short of room 4 teams · 0 players · 3.0 MB Last active 1 year, 1 month ago"
    )
    League.objects.exclude(id=built.league.id).delete()
    with django_assert_num_queries(18):
        owner.get(reverse("site_leagues"))
