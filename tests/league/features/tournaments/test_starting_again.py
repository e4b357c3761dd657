"""Going Back to a tournament's first screen, and removing one that was a mistake or a practice."""

import pytest
from django.urls import reverse

from league.features.tournaments.actions import start_standalone
from league.models import League, Player
from league.models.tournaments import Tournament
from tests.builders import Built, answered, confirmed, submit, text
from tests.cups import knockout
from tests.league.features.tournaments.hosting import host_drive


@pytest.mark.parametrize("stands_alone", [False, True])
@pytest.mark.parametrize(("answer", "kept"), [("The same", []), ("A second", [("Fish Fyr", "drive")])])
def test_back_to_the_first_screen_corrects_the_tournament(built, stands_alone, answer, kept):
    host, start = built.organisers_browser(), reverse("new_standalone") if stands_alone else built.url("new_tournament")
    submit(host, start, name="Fish Fyr")
    answered(host, submit(host, start, name="Fish Fry", kind="swiss"), answer)
    assert list(Tournament.objects.order_by("id").values_list("name", "kind")) == [*kept, ("Fish Fry", "swiss")]
    assert League.objects.filter(standalone=True).count() == stands_alone * (1 + len(kept))


def test_one_that_has_been_set_up_is_never_replaced(built):
    host = built.organisers_browser()
    set_up = submit(host, built.url("new_tournament"), name="Fish Fry").redirect_chain[-1][0]
    submit(host, set_up, names="Ann\nBob\nCol\nDot")
    submit(host, built.url("new_tournament"), name="Fish Fry")
    assert Tournament.objects.count() == 2


def test_a_drive_goes_with_its_scores_once_the_host_has_seen_what_is_lost(built):
    drive, host = host_drive(built, 5, series="Winter"), built.organisers_browser()
    drive.play(1, (9, 4))
    asked = submit(host, drive.url("remove_tournament"))
    assert "1 score will be deleted" in text(asked)
    assert "leave the table of Winter" in text(asked)
    drive.play(2, (9, 4))
    asked = confirmed(host, asked)
    assert "2 scores will be deleted" in text(asked)
    assert "is removed" in text(confirmed(host, asked))
    assert (Tournament.objects.count(), Player.objects.count()) == (0, 0)


def test_a_knockout_on_one_night_goes_with_its_scores(built):
    cup, host = knockout(built, 4), built.organisers_browser()
    cup.enter(1, 9, 4)
    assert "is removed" in text(confirmed(host, submit(host, cup.url("remove_tournament"))))


def test_a_practice_that_stood_alone_leaves_no_league_behind(built):
    practice = start_standalone("Practice", "drive", "us", by=built.organiser)
    alone, host = Built(practice.season.league, built.organiser), built.organisers_browser()
    drive = host_drive(alone, 4)
    drive.play(1, (9, 4))
    submit(host, alone.url("remove_tournament", practice.id))
    assert League.objects.count() == 2
    assert "is removed. Your leagues" in text(confirmed(host, submit(host, drive.url("remove_tournament"))))
    assert League.objects.get() == built.league
