"""Asking for a league, and what an approval allows."""

import datetime as dt
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from league.core.errors import Refused
from league.core.housekeeping import sweep
from league.core.worker import run_waiting
from league.features.backups.league_file.actions import import_league
from league.features.backups.league_file.writing import export_league
from league.features.seasons.actions.leagues import create_league
from league.features.site_leagues import asking
from league.features.tournaments.actions import start_standalone
from league.models import League, Organiser, Site
from league.models.league_requests import LeagueRequest
from scoring import preset
from tests.builders import answered, filled, page, submit, text
from tests.league.features.committee.test_mail import inbox  # noqa: F401

ASK, PASSWORD = "/new/ask/", "bower march pasty"
DETAILS = {"league_name": "Trewint League", "town": "Trewint", "name": "Jo Rowe", "contact": "07700 900456"}


def ask(client=None, **changes):
    """Returns the request's private address."""
    return submit(client or Client(), ASK, **DETAILS | changes).redirect_chain[-1][0]


def decide(owner, **changes):
    return submit(owner, reverse("decide_request", args=[LeagueRequest.objects.latest("id").id]), **changes)


def approved_browser(owner):
    link = ask(client := Client())
    decide(owner, approve="yes")
    submit(client, link, password=PASSWORD)
    return client


def file_of(league):
    export_league(league, file := BytesIO(), photos=True)
    file.seek(0)
    return file


def test_a_site_takes_no_requests_until_its_owner_opens_it(built, client):
    assert client.get(ASK).status_code == 404
    assert "takes no requests" in text(client.post(ASK, DETAILS | {"token": "x" * 32}))
    Organiser.objects.update(owns_site=True)
    submit(built.organisers_browser(), reverse("open_site"), new_leagues="requests")
    assert page(client.get("/")).select(f"a[href='{ASK}']")
    assert not LeagueRequest.objects.exists()


def test_a_request_becomes_a_league_with_no_mail(owner, client):
    link = ask(client)
    assert "is waiting" in text(client.get("/"))
    assert "Trewint" not in text(Client().get("/"))
    assert "1 request" in text(owner.get("/"))
    shown = decide(owner, approve="yes", reply="Welcome, Jo")
    assert link in page(shown).select_one("#answer").text
    assert "Pass it on" in text(owner.get(link))
    assert "Welcome, Jo" in text(client.get(link))
    assert filled(submit(client, link, password=PASSWORD))["name"] == "Trewint League"
    submit(client, "/new/")
    league = League.objects.get()
    assert (league.town, list(map(str, league.organisers.all()))) == ("Trewint", ["Jo Rowe"])
    assert client.get(link).url == "/trewint/manage/"
    assert "07700 900456" in text(owner.get(reverse("site_league", args=[league.id])))


def test_the_owner_and_then_the_sender_are_mailed_once(owner, inbox):  # noqa: F811
    submit(owner, reverse("open_site"), requests_email="chair@example.org")
    link = ask(contact="jo@example.org")
    run_waiting()
    assert [mail["To"] for mail in inbox] == ["chair@example.org"]
    assert "No e-mail has gone" in text(decide(owner, approve="yes"))
    run_waiting()
    assert (len(inbox), inbox[1]["To"], link in inbox[1].get_content()) == (2, "jo@example.org", True)
    assert "has been e-mailed" in text(owner.get(reverse("decide_request", args=[LeagueRequest.objects.get().id])))


def test_mail_that_is_refused_is_not_said_to_have_gone(owner, inbox):  # noqa: F811
    inbox.replies["RCPT", "jo@example.org"] = "550 No such person"
    ask(contact="jo@example.org")
    decide(owner, approve="yes")
    run_waiting()
    assert not LeagueRequest.objects.get().is_mailed


@pytest.mark.parametrize("answer", [None, {"reply": "We are full"}])
def test_a_link_makes_no_account_until_it_is_approved(owner, client, answer):
    link = ask(client)
    if answer:
        decide(owner, **answer)
    shown = text(client.post(link, {"name": "Jo", "password": PASSWORD}))
    assert ("We are full" if answer else "is waiting") in shown
    assert Organiser.objects.count() == 1


def test_a_link_makes_one_account(owner):
    approved_browser(owner)
    link = f"/new/request/?token={LeagueRequest.objects.get().token}"
    assert "account of Jo Rowe" in text(Client().post(link, {"name": "Another", "password": PASSWORD}))
    assert Organiser.objects.count() == 2


def test_an_approval_can_be_taken_back_until_it_is_used_but_not_from_a_stale_tab(owner):
    ask()
    url = reverse("decide_request", args=[LeagueRequest.objects.get().id])
    stale = filled(owner.get(url))
    decide(owner, approve="yes")
    assert "has changed" in text(owner.post(url, stale))
    submit(client := Client(), f"/new/request/?token={LeagueRequest.objects.get().token}", password=PASSWORD)
    decide(owner)
    assert client.get("/new/").status_code == 403


def test_a_second_press_sends_one_request_and_a_bad_contact_none(owner, client):
    assert "whole phone number" in text(submit(client, ASK, **DETAILS | {"contact": "ask at the bar"}))
    form = filled(client.get(ASK), **DETAILS)
    assert client.post(ASK, form).url == Client().post(ASK, form).url
    assert LeagueRequest.objects.count() == 1
    assert "already asked" in text(client.get(ASK))


def test_going_back_corrects_a_request_and_a_second_is_asked_for_by_name(owner, client):
    link = ask(client, league_name="Trewint Legaue")
    assert "correct what you sent" in text(client.get(link))
    assert "correct what you sent" not in text(Client().get(link))
    submit(client, ASK, league_name="Trewint League")
    assert list(LeagueRequest.objects.values(*DETAILS)) == [DETAILS]
    submit(client, f"{ASK}?another", **DETAILS | {"league_name": "Trewint Ladies"})
    assert LeagueRequest.objects.count() == 2


def test_floods_are_limited_and_can_be_cleared(owner, monkeypatch):
    monkeypatch.setattr(asking, "MAX_WAITING", 4)
    for _ in range(asking.MAX_FROM_ONE_PLACE):
        ask()
    assert "Try again tomorrow" in text(submit(Client(), ASK, **DETAILS))
    ask(Client(REMOTE_ADDR="192.0.2.1"))
    assert "too many requests" in text(submit(Client(REMOTE_ADDR="192.0.2.2"), ASK, **DETAILS))
    assert "declined 4 requests" in text(submit(owner, reverse("decline_requests")))
    assert "No requests are waiting now" in text(owner.get(reverse("decline_requests"), follow=True))
    ask(Client(REMOTE_ADDR="192.0.2.2"))


def test_a_request_lapses_unless_it_became_a_league(owner, client):
    submit(approved_browser(owner), "/new/")
    link = ask()
    LeagueRequest.objects.update(changed_at=timezone.now() - dt.timedelta(days=61))
    sweep()
    assert (client.get(link).status_code, LeagueRequest.objects.get().state) == (404, "used")


def test_one_approval_starts_one_league_whose_name_can_be_corrected(owner):
    client = approved_browser(owner)
    submit(client, "/new/")
    assert "needs the approval" in text(answered(client, submit(client, "/new/", name="More"), "A second"))
    answered(client, submit(client, "/new/", name="Trewint Bay"), "The same")
    assert League.objects.get().name == "Trewint Bay"


def test_an_approval_outlasts_a_tournament_that_is_corrected_or_removed(owner):
    client, start = approved_browser(owner), reverse("new_standalone")
    submit(client, start, name="Practise")
    assert "needs the approval" in text(answered(client, submit(client, start, name="More"), "A second"))
    shown = answered(client, submit(client, start, name="Practice"), "The same")
    assert League.objects.get().slug == "practice"
    submit(client, page(shown).find("a", string="Remove this tournament")["href"])
    submit(client, start, name="Fish Fry")
    assert LeagueRequest.objects.get().league == League.objects.get(name="Fish Fry")


@pytest.mark.parametrize("setting", ["requests", "owner"])
def test_no_way_of_making_a_league_goes_round_approval(guest, setting):
    Site.objects.change(new_leagues=setting)
    client, by = guest.organisers_browser(), guest.organiser
    for url in map(reverse, ("new_league", "new_standalone", "upload_league")):
        assert (client.get(url).status_code, client.post(url).status_code) == (403, 403)
        assert not page(client.get("/")).select(f"a[href='{url}']")
    assert page(client.get(reverse("new_standalone"))).select(f"a[href='{guest.url('new_tournament')}']")
    for make in (
        lambda: create_league("More", "uk", preset("open"), by=by),
        lambda: start_standalone("More", "drive", "uk", by=by),
        lambda: import_league(file_of(guest.league), by=by),
    ):
        with pytest.raises(Refused, match="approval"):
            make()
    assert League.objects.count() == 1


def test_an_approval_brings_in_a_file_once_and_without_its_limits(guest, owner):
    League.objects.update(max_megabytes=9999, max_job_minutes=999)
    client, file = approved_browser(owner), file_of(League.objects.get()).read()
    submit(client, reverse("upload_league"), file=SimpleUploadedFile("a.benny", file))
    brought = League.objects.values_list("town", "max_megabytes", "max_job_minutes").get(slug="polmear-2")
    assert brought == ("Trewint", None, None)
    assert client.get(reverse("upload_league")).status_code == 403


def test_an_organiser_asks_for_a_second_league_with_the_same_account(guest, owner):
    client = guest.organisers_browser()
    link = ask(client)
    decide(owner, approve="yes")
    assert "Sign in" in text(Client().get(link))
    submit(client, page(client.get(link)).main.select_one("a.button")["href"])
    assert guest.organiser.leagues.count() == 2
