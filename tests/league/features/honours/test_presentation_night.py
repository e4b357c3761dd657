import pytest

from league.features.honours import certificates
from league.tasks import run_task
from tests.builders import page, submit, text
from tests.league.features.honours.cabinets import add_trophy, close, name_winner, next_season, ref_of, type_roll
from tests.pdfs import page_texts, pdf_text


@pytest.fixture
def night(built):
    add_trophy(built, "The Harbour Shield", "Division One: Champions", sponsor="Polmear Ales")
    add_trophy(built, "Good Sport", "The committee’s choice")
    type_roll(built, "The Harbour Shield", "1998 Ship\n1999 Wink")
    built.play("Ship", 6, 3, "Crown")
    close(built)
    return built


def opened(built, name):
    return built.organisers_browser().get(built.url(name, built.league.season.id))


def order(built):
    return [each.text for each in page(opened(built, "presentation_night")).select("ol b")]


def test_the_evening_builds_up_to_the_champions_unless_the_order_is_changed(night):
    assert "No winner yet Good Sport" in text(opened(night, "presentation_night"))
    name_winner(night, "Good Sport", "Zed Rowe")
    assert order(night) == ["Zed Rowe", "Crown", "Ship"]
    address, field = night.url("edit_running_order", night.league.season.id), ref_of(night, "Good Sport")
    assert "Give a number from 1 to 999." in text(submit(night.organisers_browser(), address, **{field: "last"}))
    submit(night.organisers_browser(), address, **{field: 3})
    assert order(night) == ["Crown", "Ship", "Zed Rowe"]


def test_the_papers_have_full_names_and_sponsors_and_call_joint_winners_joint(night):
    name_winner(night, "Good Sport", "Zed Rowe\nYan Hext")
    running = pdf_text(opened(night, "running_order").getvalue())
    assert "Sponsored by Polmear Ales" in running
    assert "That makes 2 wins, the first since 1998. Last won by Wink, 1999." in running
    engraving = pdf_text(opened(night, "engraving").getvalue())
    assert "Good Sport · Joint winners" in engraving
    assert "Zed Rowe Yan Hext" in engraving
    zed, yan, crown, ship = page_texts(opened(night, "certificates").getvalue())
    assert "Zed Rowe Good Sport Joint winners" in zed
    assert "Yan Hext Good Sport Joint winners" in yan
    assert "Crown Runners-up Division One" in crown
    assert "Ship The Harbour Shield Division One: Champions Sponsored by Polmear Ales" in ship


def test_many_certificates_are_a_job(night, monkeypatch):
    monkeypatch.setattr(certificates, "AT_ONCE", 1)
    shown, job = opened(night, "certificates"), night.league.jobs.get()
    assert shown.url == night.url("job", job.id)
    run_task(job.task, str(job.id))
    crown, ship = page_texts(night.organisers_browser().get(night.url("job_file", job.id)).getvalue())
    assert ("Crown Runners-up" in crown, "Ship The Harbour Shield" in ship) == (True, True)


def test_last_seasons_night_can_be_found_once_the_next_has_begun(built):
    last = built.league.season
    close(built)
    next_season(built, "Next")
    shown = page(built.organisers_browser().get(built.url("presentation_night", built.league.season.id)))
    assert shown.find("a", string=f"Go to the winners of {last}")["href"] == built.url("presentation_night", last.id)
