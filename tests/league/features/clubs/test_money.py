from dataclasses import replace
from decimal import Decimal
from itertools import product
from random import Random

import pytest
from django.test import Client

from league.core.transactions import rehearsing
from league.features.money.debts import debtors
from league.features.money.nights import owing_by_night, season_pot
from league.features.money.queries import debtor_in, purse_of, season_statement, statements
from league.features.tournaments.pairs.actions import draw_groups
from league.models.money import LedgerLine, OwnFee, Purse
from scoring import preset
from tests.builders import answered, filled, page, submit, submit_confirming, text
from tests.cups import event, lettered
from tests.league.features.clubs.clubs import build_club
from tests.league.features.tournaments.hosting import host_drive


def test_fees_fines_and_side_pots_add_up_from_nights_to_the_season(club, host):
    def money(name, account, **changes):
        address = f"{club.url(name)}?{account}"
        return text(submit(host, address, **changes) if changes else host.get(address))

    each_night = f"nights={club.league.season.id}"
    money("fees", each_night, entry_fee=5, to_season=2, euchre_fine="0.50")
    money("add_cost", each_night, description="The hall", amount=2)
    money("prizes", each_night, title0="Top score", percent0=100)
    money("add_side_pot", each_night, title="High pot", stake=1, won_by="top_score")
    money("add_side_pot", each_night, title="Loner pot", stake="0.25", for_season="on")
    assert "of that name already" in money("add_side_pot", each_night, title="Loner pot", stake=1)
    first = f"tournament={club.play(1, 'Ann Bob Col Dot', (9, 4), (1, 0)).id}"
    money("fees", each_night, entry_fee=6)
    second = f"tournament={club.play(2, 'Ann Col Bob Dot', (8, 5), (1, 0)).id}"
    assert "The euchres of Night 1 are not counted" in text(host.get(club.url("this_week")))

    night = money("euchres", first, euchres=7)
    assert "Entry fees $20.00 Fines for 7 euchres $3.50 Received $23.50 Less the season pot’s share $11.50" in night
    assert "Less costs $2.00 Less prize: Top score (100%) $10.00 Balance $0.00" in night
    assert "High pot: Ann, Bob $4.00 Loner pot, kept for the season’s end $1.00" in night

    paid = filled(host.get(f"{club.url('paid')}?{second}"))["paid"]
    assert "Entry fees $18.00" in money("paid", second, paid=paid[1:])
    assert "1 player has not paid for Night 2" in text(host.get(club.url("this_week")))

    season = money("prizes", "", title0="Champion", percent0=60)
    assert "From the nights’ fees and fines $17.50" in season
    assert "Champion (60%) $10.50" in season
    assert "Loner pot: Ann $2.00" in season
    money("fees", "", player_fee=10)
    money("add_cost", "", description="Cards", amount=4)
    assert "Players’ fees $10.00" in money("paid", "", paid=[f"player-{club.player('Ann').id}"])
    assert season_pot(club.fresh().season) == Decimal("23.50")
    assert "$23 Season pot" in text(Client().get(club.url("home")))


def test_someone_who_owes_for_an_earlier_night_is_not_forgotten(club, host):
    club.charge(entry_fee=5)
    club.play(2, "Ann Bob Col Dot", (9, 4))
    club.play(1, "Ann Bob Col Dot", (9, 4)).competitions.get().purse.lines.first().delete()
    week = text(host.get(club.url("this_week")))
    assert "1 player has not paid for Night 1" in week
    assert week.count("not paid") == 1


def test_a_draw_takes_the_fee_of_someone_who_paid_ahead_from_their_credit(club, host):
    club.charge(entry_fee=5)
    club.play(1, "Ann Bob Col Dot", (9, 4))
    for name, amount in (("Ann", 10), ("Bob", 2)):
        submit_confirming(host, f"{club.url('add_payment')}?who=player-{club.player(name).id}", amount=amount)

    def credits_and_cash():
        sums = season_statement(club.fresh().season)
        cash = sum(each.in_hand for each in (sums, *sums.tournaments))
        return {each.name: each.credit for each in debtors(sums) if each.balance}, cash

    assert credits_and_cash() == ({"Ann": 10, "Bob": 2}, 32)
    for night, expected in enumerate([({"Ann": 5, "Bob": 2}, 47), ({"Bob": 2}, 62), ({"Bob": 2}, 82)], 2):
        club.play(night, "Ann Bob Col Dot", (9, 4))
        assert credits_and_cash() == expected


def paying_ahead(club, host):
    """Ann, who has played once, pays $10 ahead."""
    club.charge(entry_fee=5)
    club.play(1, "Ann Bob Col Dot", (9, 4))
    submit_confirming(host, f"{club.url('add_payment')}?who=player-{club.player('Ann').id}", amount=10)


@pytest.mark.parametrize(("answer", "credit"), [("From their credit", 5), ("They paid again", 10)])
def test_the_draw_asks_how_someone_ticked_at_the_door_who_paid_ahead_has_paid(club, host, answer, credit):
    paying_ahead(club, host)
    night = club.nights()[3]
    for name in ("Ann", "Bob", "Col", "Dot"):
        night.sheet.sign_ups.create(name=name, player=club.player(name), checked_in=True)
    night.sheet.sign_ups.filter(name="Ann").update(paid=5)
    asked = submit(host, club.url("door", night.id), names="Eve Jago", draw="")
    assert (night.competitions.count(), night.sheet.sign_ups.count()) == (0, 4)
    answered(host, asked, answer)
    balances = {each.name: each.balance for each in debtors(season_statement(club.fresh().season))}
    assert balances == {"Ann": -credit, "Bob": 5, "Col": 5, "Dot": 5, "Eve Jago": 5}


def test_credit_is_used_when_the_host_ticks_others_at_the_door(club, host):
    paying_ahead(club, host)
    night = club.nights()[3]
    for name in ("Ann", "Bob", "Col", "Dot"):
        night.sheet.sign_ups.create(name=name, player=club.player(name), checked_in=True)
    night.sheet.sign_ups.filter(name="Bob").update(paid=5)
    submit(host, club.url("door", night.id), draw="")
    [sums] = statements(club.league, Purse.objects.filter(competition__tournaments=night))
    assert sorted(payer.name for payer in sums.owing) == ["Col", "Dot"]


@pytest.mark.parametrize(("answer", "credit"), [("From their credit", 5), ("They paid again", 10)])
def test_ticking_someone_who_paid_ahead_asks_whether_it_was_cash(club, host, answer, credit):
    paying_ahead(club, host)
    address = f"{club.url('paid')}?tournament={club.draw(2, 'Ann Bob Col Dot').id}"
    everyone = filled(host.get(address))["paid"]
    submit_confirming(host, address, paid=everyone[1:])
    answered(host, submit(host, address, paid=everyone), answer)
    balances = {each.name: each.balance for each in debtors(season_statement(club.fresh().season)) if each.balance}
    assert (balances, filled(host.get(address))["paid"]) == ({"Ann": -credit}, everyone)


def test_pairs_stake_a_side_pot_player_by_player(built):
    made, host = event(built, "groups"), built.organisers_browser()
    draw_groups(built.league, made.tournament.id, lettered(4), preset("open"), 2, by=None)
    players = built.league.players.count()
    shown = text(submit(host, f"{built.url('add_side_pot')}?tournament={made.tournament.id}", title="Loners", stake=1))
    assert f"Loners £{players}.00" in shown


def test_a_drive_outside_a_club_keeps_its_fines_for_its_own_prizes(built):
    drive, host = host_drive(built, 4, rounds=1), built.organisers_browser()
    drive.play(1, (9, 4), loners=(0, 1))
    account = f"?tournament={drive.id}"
    submit(host, built.url("fees") + account, euchre_fine="0.25")
    submit(host, built.url("add_side_pot") + account, title="Loners", stake=2, players=3)
    submit(host, built.url("prizes") + account, title0="First", percent0=100)
    shown = text(submit(host, built.url("euchres") + account, euchres=10))
    assert "First (100%) £2.50" in shown
    assert "Loners: P3, P4 £6.00" in shown


def test_a_players_debts_from_several_nights_are_paid_at_once_and_feed_the_season_pot(club, host):
    club.charge(entry_fee=5, to_season=2)
    for night in (1, 2):
        purse = club.play(night, "Ann Bob Col Dot", (9, 4)).competitions.get().purse
        purse.lines.filter(player=club.player("Ann")).delete()
    ann = f"?who=player-{club.player('Ann').id}"
    assert "• Entry fee (Night 1), $5.00 • Entry fee (Night 2), $5.00" in text(host.get(club.url("debts") + ann))
    assert "$4.00 to pay" in text(submit(host, club.url("add_payment") + ann, amount=6))
    assert season_pot(club.fresh().season) == 6 * 2 + 2 + 1


def test_a_players_account_folds_old_nights_away_and_each_change_leads_back_to_it(club, host):
    club.charge(entry_fee=5)
    nights = [club.draw(number, "Ann Bob Col Dot") for number in range(1, 6)]
    nights[0].competitions.get().purse.lines.filter(player=club.player("Ann")).delete()
    who = f"?season={club.league.season.id}&who=player-{club.player('Ann').id}"
    account = club.url("debts") + who

    def link(words):
        return page(host.get(account)).main.find(lambda tag: tag.name == "a" and tag.text.strip().startswith(words))[
            "href"
        ]

    assert "1 more, paid in full Night 2 $5.00" in text(host.get(account))
    assert "They owe $5.00 for Night 1." in text(host.get(link("Write off")))
    assert submit(host, link("Write off"), amount=1).redirect_chain[-1][0] == account
    remove = page(host.get(link("Write-off"))).find("a", string="Remove this write-off")["href"]
    assert submit(host, remove).redirect_chain[-1][0] == account
    shown = text(submit_confirming(host, club.url("add_payment") + who, amount=13))
    assert "Night 1 $0.00 Entry fee $5.00 Payment" in shown
    assert "2 more, paid in full Night 2 $5.00 Night 3 $5.00" in shown

    nights[4].competitions.get().purse.lines.filter(player=club.player("Ann")).delete()
    assert "Moved to another account $5.00" in text(submit(host, club.url("use_credit") + who))
    assert host.get(club.url("use_credit") + who).url == account
    money = host.get(club.url("money"))
    assert "Players’ fees $8.00 Less credit used in other accounts $5.00" in text(money)
    assert "Who has paid" not in text(money)
    assert [each.text for each in page(money).select(".tabs [aria-current]")] == ["Money"]


def test_the_pot_and_who_owes_are_as_in_the_statements_whatever_has_been_paid(club):
    random, league = Random(1), club.league
    club.charge(entry_fee=5, to_season=Decimal("1.10"), euchre_fine=Decimal("0.35"))
    for number in (1, 2):
        club.play(number, "Ann Bob Col Dot", (9, 4))
    pairs = event(club, "groups")
    draw_groups(league, pairs.tournament.id, lettered(3), preset("open"), 1, by=None)
    Purse.objects.create(season=league.season, competition=pairs.tournament.competitions.get(), to_season=3)
    Purse.objects.get_or_create(season=league.season, competition=None, each_night=False)
    Purse.objects.exclude(competition=None).update(euchres=3)
    payers = [None, *league.players.all()]
    nights = Purse.objects.filter(competition__kind="drive")
    for _ in range(2):
        for kind, purse in product(LedgerLine.Kind, Purse.objects.filter(each_night=False)):
            amount = Decimal(random.randint(1, 700 if kind in ("payment", "refund") else 50)) / 100
            purse.lines.create(kind=kind, amount=amount, player=random.choice(payers), date=league.today())
            whole, owing = season_statement(league.season), owing_by_night(league, nights)
            assert season_pot(league.season) == whole.pot > 0
            for night in statements(league, nights):
                assert owing.get(night.tournament_id, 0) == len(night.owing)


def test_a_season_counts_those_who_simply_paid_and_comes_to_what_its_whole_nights_do(club):
    random, league = Random(2), club.league
    for number, fee in enumerate((0, 5, Decimal("2.10")), 1):
        club.charge(entry_fee=fee, to_season=min(fee, 2))
        club.draw(number, " ".join(["Ann Bob Col", ("Dot", "Eve", "Flo")[number - 1]]))
    nights, players = Purse.objects.exclude(competition=None).order_by("id"), list(league.players.all())
    assert [(night.paid_up, night.payers) for night in season_statement(league.season).tournaments] == [(4, [])] * 3

    def figures(night):
        owing = [(payer.key, payer.balance) for payer in night.payers if payer.balance]
        return [(each.title, each.amount) for each in night.headings], night.in_hand, owing

    def parts(debtor):
        return [(payer.key, [(item.line_id, item.unpaid) for item in payer.items]) for _, payer in debtor.parts]

    for _ in range(10):
        with rehearsing():
            for _ in range(random.randint(1, 5)):
                night, player = random.choice(nights), random.choice(players)
                kind = random.choice([*LedgerLine.Kind, "payment", "payment", "unpaid", "unpaid", "own fee", "erased"])
                if kind == "unpaid":
                    night.lines.filter(player=player).delete()
                elif kind == "own fee":
                    OwnFee.objects.create(purse=night, fee="entry_fee", player=player, amount=1)
                elif kind == "erased":
                    league.players.filter(id=player.id).update(erased=True)
                else:
                    amount, who = random.choice([night.entry_fee] * 3 + [1]), random.choice([player] * 5 + [None])
                    night.lines.create(kind=kind, amount=amount, player=who, date=league.today())
                brief, debtor = debtor_in(purse_of(league.season, None), f"player-{players[0].id}")
                whole = replace(brief, tournaments=statements(league, nights))
                assert list(map(figures, brief.tournaments)) == list(map(figures, whole.tournaments))
                in_full = {each.key: each for each in debtors(whole)}
                assert {each.key: each.balance for each in debtors(brief)} == {
                    key: each.balance for key, each in in_full.items()
                }
                assert parts(debtor) == parts(in_full[debtor.key])


def test_a_second_payment_of_the_fee_does_not_hide_someone_who_has_not_paid(club):
    club.charge(entry_fee=5)
    club.draw(1, "Ann Bob Col Eve")
    lines = club.draw(2, "Ann Bob Col Dot").competitions.get().purse.lines
    lines.filter(player=club.player("Ann")).update(player=club.player("Bob"))
    lines.filter(player=club.player("Col")).update(player=club.player("Eve"))
    balances = {each.name: each.balance for each in debtors(season_statement(club.league.season))}
    assert balances == {"Ann": 5, "Bob": -5, "Col": 5, "Dot": 0, "Eve": -5}


def test_the_end_of_the_season_lists_fines_that_are_not_counted(db):
    club = build_club(1, weeks_ago=0)
    club.charge(euchre_fine=1)
    club.play(1, "Ann Bob Col Dot", (9, 4))
    shown = text(club.organisers_browser().get(club.url("season_end")))
    assert "The euchres of Night 1 are not counted" in shown
    assert "Nothing is outstanding" not in shown
