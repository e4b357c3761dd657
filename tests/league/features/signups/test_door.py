"""The organiser's list, and the draw that is made from it."""

from decimal import Decimal

import pytest

from league.features.accounts.actions import set_address
from league.features.clubs.actions.members import add_members
from league.features.money.queries import purse_of, statement
from league.features.signups.actions.door import remove_sign_ups
from league.features.tournaments.drives.actions import Settings, set_up_drive
from league.features.tournaments.drives.arrivals import change_players
from league.features.tournaments.queries import full_names
from league.models.signups import SignUpSheet
from tests.builders import answered, build_league, confirmed, filled, page, submit, text
from tests.league.features.clubs.clubs import build_club
from tests.league.features.signups.events import NAMES, Opened, open_event
from tests.pdfs import page_count, qr_codes


@pytest.fixture
def built(db):
    return build_league(weeks_ago=None)


@pytest.fixture
def host(built):
    return built.organisers_browser()


def drawn(event):
    return sorted(full_names(event.sheet.tournament).values())


def send(host, response, **changes):
    """The form of the page that was led to, as it stands."""
    return host.post(response.redirect_chain[-1][0], filled(response, **changes), follow=True)


def test_a_new_tournament_can_take_sign_ups_and_its_payment_link_must_be_https(built, host):
    details = submit(host, built.url("new_tournament"), name="Harvest", signs_up="on").redirect_chain[-1][0]
    for link in ("http://pay.example.org", "javascript:alert(1)"):
        refused = submit(host, details, payment_link=link, venue="The hall")
        assert "https://" in page(refused).select_one("#id_payment_link_error").text
        assert filled(refused)["venue"] == "The hall"
    assert "People can sign up now" in text(submit(host, details, payment_link="pay.example.org/us", closes_by="23:58"))
    sheet = SignUpSheet.objects.get()
    assert sheet.payment_link == "https://pay.example.org/us"
    assert built.league.moment(sheet.closes_at).endswith("11.58 pm")


def test_a_higher_cap_moves_people_up_and_a_lower_one_takes_no_place_away(built, host):
    event = open_event(built, places=1)
    for name in NAMES[:3]:
        event.join(name)
    for places in (2, 1):
        submit(host, built.url("tournament_sheet", event.sheet.tournament_id), places=places)
        assert event.names() == list(NAMES[:2])


def test_with_approval_nobody_is_in_or_shown_until_the_organiser_says(built, host, client):
    event = open_event(built, "swiss", takes="pairs", needs_approval=True)
    assert "waiting for the organiser" in text(event.join("Ann Rowe", partner="Bob Jago"))
    event.join("Rude Word")
    assert "Rude" not in text(client.get(event.page))
    assert "Lifeboat Night has 3 names to approve" in text(host.get(built.url("this_week")))
    event.tick(host, approve=event.id("Ann Rowe"))
    submit(host, built.url("manage_sign_up", event.sheet.id, event.id("Rude Word")), remove="1")
    assert list(event.sheet.sign_ups.values_list("name", "state")) == [("Ann Rowe", "in"), ("Bob Jago", "in")]


def test_a_drive_is_drawn_from_those_checked_in_with_what_they_paid(built, host):
    built.squad("Ship")
    event = open_event(built, days=0, price=Decimal(20), door_price=Decimal(25), places=3)
    phones = [event.join(name).client for name in NAMES[:4]]
    ticks = ["Ann Rowe: Here", "Ann Rowe: Paid £20", "Bob Jago: Paid £20", "Dot Nance: Here", "Dot Nance: Paid £25"]
    set_up = event.tick(host, *ticks, "Eve Shipley", names="Zena Hocking", draw="1")
    assert "4 players are checked in" in text(set_up)
    assert "Round 1" in text(send(host, set_up))
    assert drawn(event) == ["Ann Rowe", "Dot Nance", "Eve Shipley", "Zena Hocking"]
    money = statement(purse_of(built.league.season, event.sheet.tournament.competitions.get()))
    assert (money.received, [each.name for each in money.owing]) == (65, ["Eve Shipley", "Zena Hocking"])
    assert [each.name for each in money.payers if each.balance < 0] == ["Bob Jago"]
    assert "too late" in text(event.withdraw(phones[2], "Col Hicks"))
    assert "Signing up has closed" in text(event.join("Gus Uren"))
    assert "Find my table" in text(phones[0].get(event.page))
    assert "You’re not in the draw" in text(phones[1].get(event.form))
    change_players(built.league, event.sheet.tournament_id, names=["Bob Jago", "Col Hicks"], by=built.organiser)
    money = statement(money.purse)
    assert (money.received, [each.name for each in money.owing]) == (65, ["Col Hicks", "Eve Shipley", "Zena Hocking"])
    assert all("You’re in." in text(phone.get(event.form)) for phone in phones)


def test_either_price_settles_a_clubs_fee(db):
    club = build_club()
    club.charge(entry_fee=4, to_season=1)
    sheet, host = club.nights()[3].sheet, club.organisers_browser()
    SignUpSheet.objects.update(door_price=5)
    event = Opened(club, SignUpSheet.objects.get(id=sheet.id))
    event.tick(host, names="\n".join(NAMES[:4]))
    event.tick(host, "Ann Rowe: Paid $4", "Bob Jago: Paid $5", draw="1")
    money = statement(purse_of(club.league.season, sheet.tournament.competitions.get()))
    assert ([each.balance for each in money.payers], money.received) == ([0, 0, 5, 5], 9)


def test_each_of_a_pair_may_pay_either_price(built, host):
    event = open_event(built, "knockout", takes="pairs", price=Decimal(4), door_price=Decimal(5))
    event.join("Ann Rowe", partner="Bob Jago")
    event.join("Col Hicks", partner="Dot Nance")
    event.tick(host, "Ann Rowe: Paid £4", "Bob Jago: Paid £5", "Dot Nance: Paid £5")
    send(host, confirmed(host, event.tick(host, draw="1")))
    money = statement(purse_of(built.league.season, event.sheet.tournament.competitions.get()))
    assert ([each.balance for each in money.payers], money.received) == ([0, 4], 14)


def test_a_drive_that_is_set_up_is_drawn_at_once(built, host):
    event = open_event(built, days=0)
    set_up_drive(built.league, event.sheet.tournament_id, Settings(2), by=built.organiser)
    assert "at least 4" in text(event.tick(host, names="\n".join(NAMES[:3]), draw="1"))
    assert "Round 1" in text(event.tick(host, names=NAMES[3], draw="1"))
    assert drawn(event) == list(NAMES[:4])


@pytest.mark.parametrize("kind", ["swiss", "knockout"])
def test_singles_are_paired_at_the_door(built, host, kind):
    event = open_event(built, kind, takes="pairs")
    event.join("Ann Rowe", partner="Bob Jago")
    for name in NAMES[2:7]:
        event.join(name)
    submit(host, built.url("manage_sign_up", event.sheet.id, event.id("Col Hicks")), partner=event.id("Gus Uren"))
    assert "Fay Odgers would have no partner" in text(confirmed(host, event.tick(host, draw="1")))
    asked = confirmed(host, event.tick(host, names="Hal Kitto", draw="1"))
    send(host, confirmed(host, asked), rounds=2)
    assert drawn(event) == [
        "Ann Rowe & Bob Jago",
        "Col Hicks & Gus Uren",
        "Dot Nance & Eve Tripp",
        "Fay Odgers & Hal Kitto",
    ]


def test_checking_in_a_like_name_asks_and_the_phone_then_knows_its_player(built, host):
    bob = built.squad("Ship")[1]
    event = open_event(built)
    phone = event.join("Robert Shipley").client
    answered(host, event.tick(host, "Robert Shipley: Here"), "Same player: use Bob Shipley")
    assert event.sheet.sign_ups.get().player_id == bob
    assert "As Bob Shipley" in phone.get(built.url("own_sign_up", open_event(built).sheet.id)).text


def test_checking_in_a_namesake_does_not_take_the_other_off_the_list(built, host):
    built.squad("Ship")
    event = open_event(built)
    event.join("Bob Shipley", contact="bob@example.org")
    asked = event.join("Bob Shipley")
    answered(asked.client, asked, "No")
    assert "Bob Shipley bob@example.org Here Bob Shipley 2 of 2 to sign up" in text(host.get(event.door))
    answered(host, event.tick(host, "Bob Shipley: Here"), "A different player")
    assert [row.checked_in for row in event.sheet.sign_ups.all()] == [False, True]


def test_a_name_that_is_typed_twice_or_is_here_already_may_be_another_person(built, host):
    event = open_event(built, days=0)
    answered(host, event.tick(host, names="Jim Smith\nJim Smith"), "No, these are different")
    answered(host, event.tick(host, names="Jim Smith"), "A different player")
    assert "3 here" in text(answered(host, event.tick(host, names="Jim Smith"), "Same player"))


def test_a_clubs_new_member_who_is_taken_off_a_list_is_still_a_member(db):
    club = build_club()
    add_members(club.league, ["Ann Rowe"], by=None)
    event = Opened(club, club.nights()[-1].sheet)
    event.join("Ann Rowe")
    remove_sign_ups(club.league, event.sheet.id, [event.id("Ann Rowe")], by=None)
    assert (event.names(), club.league.players.count()) == ([], 1)


def test_checking_in_the_wrong_one_from_the_waiting_list_can_be_taken_back(built, host):
    event = open_event(built, places=1)
    for name in NAMES[:3]:
        event.join(name)
    host.post(event.door, filled(event.tick(host, "Ann Rowe: Here", "Col Hicks: Here"), ticked=[]))
    assert (event.names(), event.names("waiting")) == (["Ann Rowe"], ["Bob Jago", "Col Hicks"])


def test_a_pair_is_not_split_without_saying_who_is_not_checked_in(built, host):
    event = open_event(built, "swiss", takes="pairs")
    event.join("Ann Rowe", partner="Bob Jago")
    event.join("Col Hicks")
    asked = event.tick(host, "Ann Rowe: Here", "Col Hicks: Here", draw="1")
    assert "Bob Jago, who signed up with Ann Rowe, is not checked in" in text(asked)


def test_two_people_at_the_door_do_not_undo_each_other(built, host):
    event = open_event(built)
    for name in NAMES[:2]:
        event.join(name)
    second_tab = host.get(event.door)
    event.tick(host, "Ann Rowe: Here")
    assert "2 here" in text(event.tick(host, "Bob Jago: Here", opened=second_tab))


def test_the_poster_is_one_page_at_its_longest(built, host):
    set_address("https://euchre.example.org")
    event = open_event(built, name="W" * 60, venue="Hall " * 40, description="Wide words " * 180, price=Decimal(5))
    poster = host.get(built.url("event_poster", event.sheet.id)).content
    assert (page_count(poster), qr_codes(poster)) == (1, [f"https://euchre.example.org{event.page}"])
