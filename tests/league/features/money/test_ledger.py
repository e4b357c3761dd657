"""The accounts add up. Every expected figure is worked out in the test."""

import csv
import datetime as dt
from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from league.features.money.queries import season_statement
from league.features.seasons.actions.squads import transfer_player
from league.features.tournaments.entering import Players
from league.features.tournaments.knockouts.actions import Format, draw_knockout
from league.models import Player, Team
from league.models.tournaments import Tournament
from scoring import preset
from tests.builders import answered, confirmed, filled, page, submit_confirming, text
from tests.cups import event, team_cup
from tests.league.features.money.treasurer import sign_late
from tests.pdfs import pdf_text


def pounds(shown):
    return Decimal(shown.get_text().strip().replace("£", "").replace("−", "-"))


@pytest.fixture
def season(built, treasurer):
    """Received 20 + 12.50 + 21 − 5 + 86.50 + 150 = 285. Less 62.40 and a prize of 25 leaves 197.60 to share."""
    sign_late(built, "Zena Hocking")
    transfer_player(Player.objects.get(name="Ann Shipley"), built.team("Crown"), built.league.today(), by=None)
    treasurer.sends("paid", paid=[f"team-{built.team('Anchor').id}"])
    treasurer.sends("add_payment", "Crown", amount="12.50")
    treasurer.sends("add_payment", "Ship")
    answered(treasurer.browser, treasurer.sends("add_refund", "Anchor", amount=5), "No")
    treasurer.sends("add_income", description="Raffle", amount="86.50")
    treasurer.sends("add_income", description="=Ales <b>", amount=150)
    treasurer.sends("add_cost", description="Cards", amount="62.40")
    treasurer.sends("add_fine", team=built.team("Lugger").id, description="No cards", amount=3)
    treasurer.sends("prizes", title0="Best average", amount0=25, title1="Champions", percent1=33)


def test_a_season_adds_up_on_the_page_and_on_paper(built, treasurer, season):
    for shown in (treasurer.sees("money"), pdf_text(treasurer.browser.get(built.url("statement_pdf")).getvalue())):
        assert "Received £285.00 Less costs £62.40 Money in hand £222.60 Prize to pay: Best average £25.00" in shown
        assert "Champions (33%) £65.20 Balance after prizes £132.40 Still owed £32.50" in shown
        assert shown.count("Best average") == 1
    assert "To pay £32.50 Crown £9.50 Lugger £23.00 Nothing to pay Anchor Ship" in treasurer.sees("debts")


def test_prizes_stay_in_hand_until_their_cup_is_over_or_the_next_season_begins(built, treasurer, season):
    cup = team_cup(built, None).tournament
    treasurer.sends("add_income", account=f"tournament={cup.id}", description="Sponsor", amount=30)
    treasurer.sends("prizes", account=f"tournament={cup.id}", title0="Winners", amount0=10)
    shown = treasurer.sees("money")
    assert "£252.60 Money in hand, in all £100.20 Prizes still to pay £152.40 Balance in all, after prizes" in shown
    assert "£152.40 Add prizes still to pay £100.20 Money in hand, in all £252.60" in shown
    Tournament.objects.update(finished=True)
    assert "£242.60 Money in hand, in all £90.20 Prizes still to pay £152.40" in treasurer.sees("money")
    last = f"season={built.league.season.id}"
    treasurer.starts_next_season("Next")
    assert "in hand" not in treasurer.sees("money", account=last)
    assert "Less prize: Champions (33%) £65.20 Balance £132.40" in treasurer.sees("money", account=last)
    assert "£152.40 Money in hand £25.00 Prizes still to pay £127.40 Balance, after prizes" in treasurer.sees("money")
    assert "Money in hand £152.40 Less prizes to pay £25.00" in treasurer.sees("ledger")


def test_a_closed_seasons_prizes_are_in_hand_until_they_are_paid_and_then_stay_as_they_were(built, treasurer, season):
    submit_confirming(treasurer.browser, built.url("season_end"))
    assert "£222.60 Money in hand £90.20 Prizes still to pay" in treasurer.sees("money")
    assert "in hand" not in text(treasurer.sends("prizes_paid", paid="on"))
    treasurer.sends("add_income", description="Raffle at the presentation", amount=100)
    assert "Less prize: Champions (33%) £65.20 Balance £232.40" in text(treasurer.sends("prizes_paid"))
    assert "£322.60 Money in hand £123.20 Prizes still to pay" in text(treasurer.sends("prizes_paid", paid=[]))


def test_prizes_are_paid_only_at_the_amounts_that_were_shown(built, treasurer):
    treasurer.sends("add_income", description="Raffle", amount=100)
    treasurer.sends("prizes", title0="Winners", percent0=50)
    form = filled(treasurer.browser.get(built.url("prizes_paid")), paid="on")
    treasurer.sends("add_income", description="Sponsor", amount=60)
    shown = text(treasurer.browser.post(built.url("prizes_paid"), form))
    assert "Winners (50%): £80.00. The amounts have changed" in shown
    assert "£80.00 Prizes still to pay" in treasurer.sees("money")


def test_a_change_to_prizes_that_were_paid_is_questioned_if_it_changes_their_amounts(treasurer):
    treasurer.sends("add_income", description="Raffle", amount=100)
    treasurer.sends("prizes", title0="Winers", percent0=50)
    treasurer.sends("prizes_paid", paid="on")
    assert "Less prize: Winners (50%) £50.00" in text(treasurer.sends("prizes", title0="Winners"))
    asked = text(treasurer.sends("prizes", title1="Spoon", amount1=10))
    assert "You paid Winners (50%) £50.00. The accounts would say that you paid Winners (50%) £45.00 and Spoon" in asked
    assert "Balance £50.00" in treasurer.sees("money")
    confirmed(treasurer.browser, treasurer.sends("prizes", title0="", percent0=""))
    treasurer.sends("add_income", description="Sponsor", amount=60)
    assert "£160.00 Money in hand £80.00 Prizes still" in text(treasurer.sends("prizes", title0="Winners", percent0=50))


def test_prizes_that_are_not_paid_stay_in_the_next_seasons_hand(built, treasurer, season):
    last, name = f"season={built.league.season.id}", built.league.season.name
    treasurer.starts_next_season("Next")
    treasurer.sends("prizes_paid", account=last, paid=[])
    shown = treasurer.sees("money")
    assert "Brought forward £132.40 Kept for earlier prizes £90.20 Money in hand £222.60" in shown
    assert f"Prize to pay: Champions (33%), {name} £65.20" in shown
    assert "Balance after prizes £107.40" in shown
    treasurer.sends("prizes_paid", account=last, paid="on")
    assert "£132.40 Money in hand £25.00 Prizes still to pay" in treasurer.sees("money")


def test_a_one_night_events_prizes_count_as_paid_by_the_next_day(built, treasurer):
    night = event(built, "knockout").tournament
    draw_knockout(built.league, night.id, Players(["Jim Rowe", "Sue Hart"], a_side=1), Format(preset("open")), by=None)
    account = f"tournament={night.id}"
    treasurer.sends("add_income", account=account, description="Raffle", amount=30)
    treasurer.sends("prizes", account=account, title0="Winner", amount0=10)
    Tournament.objects.update(date=built.league.today())
    assert "Money in hand £30.00 Prize to pay: Winner £10.00" in treasurer.sees("money", account=account)
    Tournament.objects.update(date=built.league.today() - dt.timedelta(days=1))
    assert "Less prize: Winner £10.00 Balance £20.00" in treasurer.sees("money", account=account)


def test_every_total_is_the_sum_of_the_lines_under_it(built, treasurer, season):
    shown, balance = page(treasurer.browser.get(built.url("ledger"))), 0
    for heading in shown.select(".spread[id]:not(#still-owed)"):
        amount = sum(map(pounds, heading.find_next("ul").select("li b + span")))
        assert amount == pounds(heading.b)
        balance += -amount if heading.h2.get_text().startswith("Less") else amount
    assert balance == Decimal("132.40")
    owed = shown.select("#still-owed ~ ul li b + span")
    assert sum(map(pounds, owed)) == Decimal("32.50")


def test_the_exported_lines_add_up_to_the_balance_and_the_debts(built, treasurer, season):
    exported = treasurer.browser.get(built.url("export_csv", "ledger")).getvalue().decode("utf-8-sig")
    rows = list(csv.DictReader(exported.splitlines()))
    sums = [sum(Decimal(row[column] or 0) for row in rows) for column in ("amount", "owed")]
    assert sums == [Decimal("132.40"), Decimal("32.50")]
    assert not any(row["description"].startswith("=") for row in rows)
    assert treasurer.browser.get(built.url("export_xlsx", "ledger")).getvalue().startswith(b"PK")


def test_a_reminder_lists_what_is_left_and_is_addressed_to_the_captain(built, treasurer, season):
    Team.objects.filter(name="Crown").update(captain_phone="07700 900123", captain_email="jo@example.org")
    assert treasurer.reminder("Crown").splitlines() == [
        f"A reminder for Crown: there is £9.50 to pay (Polmear, {built.league.season}).",
        "• Entry fee, the rest, £7.50",
        "• Transfer fee: Ann Shipley, £2.00",
        "Cash to Pat.",
        "Thank you.",
    ]
    links = [each["href"] for each in page(treasurer.browser.get(treasurer.address("debts", "Crown"))).select("a")]
    for start in ("https://wa.me/447700900123?", "sms:+447700900123?", "mailto:jo@example.org?"):
        assert any(link.startswith(start) for link in links)


def test_the_balance_and_debts_carry_on_and_follow_a_correction(built, treasurer, season):
    last = built.league.season
    treasurer.starts_next_season("Next")
    # The fixed prize is set aside again, and each of four teams owes a new fee.
    assert "Balance after prizes £107.40 Still owed £112.50" in treasurer.sees("money")
    assert f"Brought forward from {last}, £9.50" in treasurer.reminder("Crown")
    assert "Transfer" not in treasurer.sees("debts", "Crown")
    treasurer.sends("add_write_off", "Lugger", f"season={last.id}")
    assert "Still owed £89.50" in treasurer.sees("money")
    treasurer.sends("add_payment", "Crown")
    treasurer.starts_next_season("Third")
    assert "Anchor £40.00 Crown £20.00 Lugger £40.00 Ship £40.00" in treasurer.sees("debts")
    treasurer.sends("fees", brings_forward=[])
    assert "Still owed £80.00" in treasurer.sees("money")


def test_more_seasons_take_no_more_queries(built, treasurer, season):
    counts = []
    for name in ("Next", "Third"):
        treasurer.starts_next_season(name)
        latest = built.league.seasons.get(name=name)
        with CaptureQueriesContext(connection) as queries:
            season_statement(latest)
        counts.append(len(queries))
    assert counts[0] == counts[1]
