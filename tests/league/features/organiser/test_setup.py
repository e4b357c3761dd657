import datetime as dt
from collections import Counter

import pytest

from league.features.accounts.actions import make_link
from league.features.accounts.queries import link_url
from league.features.season_end.closing import earlier_season
from league.features.seasons.actions.leagues import create_league
from league.features.seasons.team_list import TeamLine
from league.models import Entrant, League, Match, Team
from scoring import preset
from tests.builders import answered, build_league, confirmed, filled, page, submit, text
from tests.league.features.exchange.files import bring_in

pytestmark = pytest.mark.django_db
FIRST = dt.date(2027, 9, 2)


def set_up(client, *screens):
    """Send one form after another, from the first visit. Returns the page that follows."""
    url = link_url("", make_link())
    for typed in ({"name": "Jo", "password": "pasty harbour lugger"}, *screens):
        url = client.post(url, filled(client.get(url), **typed)).url
    return client.get(url)


def test_the_fifth_screen_is_the_published_fixtures(client):
    teams = "Division One\nShip A\nShip B\nCrown A\nLugger\nDivision Two\nCrown B\nWink\nAnchor\nFountain"
    dates = {"first_night": FIRST, "weeks_off": ["2027-09-16"]}
    response = set_up(client, {"name": "The Looe Euchre League"}, {"teams": teams}, dates)
    assert "Published" in text(response)
    assert League.objects.get().slug == "looe"
    assert Match.objects.count() == 24
    assert {(date - FIRST).days // 7 for date in Match.objects.values_list("date", flat=True)} == {0, 1, 3, 4, 5, 6}
    assert set(Counter(Match.objects.values_list("date", "pub")).values()) == {1}


def test_where_everyone_plays_in_one_bar_there_are_numbered_tables(client):
    league = {"name": "Sugar Creek", "region_code": "us", "preset": "midwest"}
    set_up(
        client, league, {"teams": "Aces\nBowers\nLoners\nKitty", "venue": "Ed’s"}, {"first_night": FIRST, "meetings": 1}
    )
    assert League.objects.get().time_zone == "America/Chicago"
    assert sorted(Match.objects.filter(date=FIRST).values_list("pub__name", "table_number")) == [
        ("Ed’s", 1),
        ("Ed’s", 2),
    ]


def test_a_set_up_that_was_left_is_taken_up_from_this_week(client):
    set_up(client, {"name": "Looe"})
    assert page(client.get("/looe/manage/")).select_one(".list .button")["href"] == "/looe/manage/start/teams/"


@pytest.mark.parametrize(("name", "slug"), [("Looe", "looe-2"), ("New", "new-2"), ("Олена", "league")])
def test_every_league_gets_an_address_of_its_own(name, slug):
    create_league("Looe", "uk", preset("open"), by=None)
    assert create_league(name, "uk", preset("open"), by=None).slug == slug


def test_the_dates_screen_counts_what_was_typed(client):
    response = set_up(client, {"name": "Looe"}, {"teams": "Ship A\tShip\t1\nShip B\tShip\t2\nCrown\tCrown\tDiv 2"})
    assert "You have 3 teams in 2 divisions, at 2 pubs." in text(response)
    assert [each.name for each in League.objects.get().season.competitions.all()] == ["Division 1", "Division 2"]


def test_a_pasted_sheet_keeps_its_captains_and_loses_its_title(client):
    sheet = "LOOE LEAGUE\t\t\n\nTeam\tCaptain\tPub\nShip A\tJo Rowe\tThe Ship\nCrown\tAl Uren\tThe Crown"
    preview = set_up(client, {"name": "Looe"}, {"teams": sheet})
    pressed = {"import": page(preview).select_one("[name=import]")["value"]}
    response = client.post(preview.request["PATH_INFO"], filled(preview) | pressed, follow=True)
    assert "When do you play?" in text(response)
    teams = League.objects.get().teams.values_list("name", "pub__name", "captain_name")
    assert list(teams) == [("Crown", "The Crown", "Al Uren"), ("Ship A", "The Ship", "Jo Rowe")]


def test_going_on_to_planning_keeps_the_dates_and_publishes_nothing(client):
    dates = {"first_night": FIRST, "weeks_off": ["2027-09-09"], "plan": ""}
    response = set_up(client, {"name": "Looe"}, {"teams": "Ship\nCrown"}, dates)
    assert f"{League.objects.get().region.day(dt.date(2027, 9, 16))}: 2 league nights" in text(response)
    assert not Match.objects.exists()


def test_last_seasons_teams_are_offered_for_this_one(client):
    set_up(client, {"name": "Looe"})
    with earlier_season(League.objects.get(), "2019", by=None) as past:
        bring_in(past, 'Date,Home,Away,Score,Division\n3/1/2019,"Rose, Crown",Ship A,4-5,Premier')
    typed = filled(client.get("/looe/manage/start/teams/"))
    assert typed["teams"] == "Premier\nShip A, Ship\nRose, Crown\tRose, Crown"
    response = client.post("/looe/manage/start/teams/", typed, follow=True)
    assert "You have 2 teams in 1 division" in text(response)
    assert League.objects.get().teams.count() == 2


def test_pairs_in_one_bar_keep_both_names_and_become_players(client):
    teams = "Tom Becker, Judy Becker\nStan Novak & Barb Novak\nSalt and Pepper\nLoners, Ed’s"
    set_up(client, {"name": "Sugar Creek", "region_code": "us", "preset": "midwest"}, {"teams": teams, "venue": "Ed’s"})
    assert {team.name: [each.player.name for each in team.signings.order_by("id")] for team in Team.objects.all()} == {
        "Tom Becker, Judy Becker": ["Tom Becker", "Judy Becker"],
        "Stan Novak & Barb Novak": ["Stan Novak", "Barb Novak"],
        "Salt and Pepper": [],
        "Loners": [],
    }


def listed_teams():
    rows = Entrant.objects.order_by("competition__order", "name")
    return list(rows.values_list("name", "pub__name", "competition__name"))


def test_going_back_and_correcting_the_list_corrects_the_teams(client):
    url = "/looe/manage/start/teams/"
    set_up(client, {"name": "Looe"})
    opened = client.get(url)
    client.post(url, filled(opened, teams="Div 1\nShip A, The Shpi\nCrwon\nlugger\nWink\nDivision Too\nAnchor"))
    code = Team.objects.get(name="Crwon").code
    client.post(url, filled(opened, teams="Div 1\nShip A, The Ship\nCrown\nDivision Two\nLugger\nAnchor\nFountain"))
    assert listed_teams() == [
        ("Crown", "Crown", "Div 1"),
        ("Ship A", "The Ship", "Div 1"),
        ("Anchor", "Anchor", "Division Two"),
        ("Fountain", "Fountain", "Division Two"),
        ("Lugger", "Lugger", "Division Two"),
    ]
    league = League.objects.get()
    assert (league.teams.count(), league.pubs.count(), league.season.competitions.count()) == (5, 5, 2)
    assert Team.objects.get(name="Crown").code == code


@pytest.mark.parametrize(
    ("league", "typed"),
    [
        ({}, {"teams": "Premier\nShip A, The Ship, Fore St\nJoy Division,\nCoastal:\nCrown,Ann,Bob"}),
        ({"preset": "midwest"}, {"teams": "Tom Becker, Judy Becker\nAl Roe & Di Roe\nIvy League,", "venue": "Ed’s"}),
    ],
)
def test_the_list_is_offered_again_and_sending_it_unchanged_changes_nothing(client, league, typed):
    def stored():
        return listed_teams(), list(Team.objects.values_list("id", "signings__player").order_by("id", "signings"))

    set_up(client, {"name": "Looe"} | league, typed)
    before = stored()
    assert "When do you play?" in text(submit(client, "/looe/manage/start/teams/"))
    assert stored() == before


def test_a_corrected_pair_and_venue_leave_nothing_of_the_slip(client):
    typed = {"teams": "Stan Novk & Barb Novak\nLoners", "venue": "Eds Bra"}
    set_up(client, {"name": "Looe", "preset": "midwest"}, typed)
    submit(client, "/looe/manage/start/teams/", teams="Stan Novak & Barb Novak\nLoners", venue="Ed’s Bar")
    league = League.objects.get()
    assert sorted(league.players.values_list("name", flat=True)) == ["Barb Novak", "Stan Novak"]
    assert list(league.pubs.all()) == [league.season.venue]
    assert league.season.venue.name == "Ed’s Bar"


def test_a_list_that_drops_a_team_with_players_says_so_first(client):
    set_up(client, {"name": "Looe"}, {"teams": "Ship\nCrown\nWink,Ann,Bob"})
    asked = submit(client, "/looe/manage/start/teams/", teams="Ship\nCrown")
    assert "Wink is removed, with its 2 players." in text(asked)
    assert Team.objects.count() == 3
    confirmed(client, asked)
    assert Team.objects.count() == 2


def test_a_list_sent_after_publishing_adds_no_teams(client):
    url = "/looe/manage/start/teams/"
    set_up(client, {"name": "Looe"}, {"teams": "Ship\nCrwon"})
    opened = client.get(url)
    submit(client, "/looe/manage/start/dates/", first_night=FIRST)
    assert "have been published since" in text(client.post(url, filled(opened, teams="Ship\nCrown")))
    assert Team.objects.count() == 2


def test_going_back_to_the_first_screen_corrects_the_league(client):
    set_up(client, {"name": "Loo"}, {"teams": "Ship\nCrown"})
    answered(client, submit(client, "/new/", name="Looe", preset="open"), "The same league")
    league = League.objects.get()
    assert (league.name, league.season.rules.preset, league.teams.count()) == ("Looe", "open", 2)


def test_a_name_that_is_corrected_at_once_corrects_the_address(client):
    set_up(client, {"name": "Loo"})
    answered(client, submit(client, "/new/", name="Looe"), "The same league")
    assert (client.get("/looe/").status_code, client.get("/loo/").status_code) == (200, 404)


@pytest.mark.parametrize(
    ("region", "browser", "zone"),
    [
        ("us", "America/Detroit", "America/Detroit"),
        ("us", "America/Nowhere", "America/Chicago"),
        ("us", "Europe/London", "America/Chicago"),
        ("uk", "Europe/Madrid", "Europe/London"),
    ],
)
def test_a_league_keeps_its_organisers_clocks_if_its_region_has_them(client, region, browser, zone):
    set_up(client, {"name": "Otter", "region_code": region, "browser_zone": browser})
    assert League.objects.get().time_zone == zone


def test_a_pub_spelt_two_ways_is_one_pub(client):
    set_up(client, {"name": "Looe"})
    teams = "Kings A, Kings Head\nKings B, King's Head\nShip A, Ship\nShip B, The Ship Inn"
    asked = submit(client, "/looe/manage/start/teams/", teams=teams)
    assert "Is “The Ship Inn” the same pub as “Ship”?" in text(asked)
    answered(client, asked, "Same pub")
    assert [pub for _, pub, _ in listed_teams()] == ["Kings Head", "Kings Head", "Ship", "Ship"]


def test_the_list_is_shown_as_understood_with_its_headings_and_players(client):
    shown = set_up(client, {"name": "Looe"}, {"teams": "Premier\nShip A,Ann,Bob\nCrown, The Crown"})
    assert listed_teams() == [("Crown", "The Crown", "Premier"), ("Ship A", "Ship", "Premier")]
    assert "Premier Crown at The Crown Ship A at Ship with Ann, Bob Correct the list" in text(shown)


def test_a_line_that_could_mean_two_things_is_asked_about(client):
    set_up(client, {"name": "Looe"})
    asked = submit(client, "/looe/manage/start/teams/", teams="Coast\nShip,Wenna,Jago\nWink\n\nMoor\nCrown\nBell")
    answered(client, asked, "A heading", "A team: Ship, with Wenna and Jago", "A heading")
    assert [(name, division) for name, _, division in listed_teams()] == [
        *(("Ship", "Coast"), ("Wink", "Coast"), ("Bell", "Moor"), ("Crown", "Moor"))
    ]
    assert Team.objects.get(name="Ship").signings.count() == 2


def test_pasted_csv_is_read_by_its_headings(client):
    preview = set_up(client, {"name": "Looe"}, {"teams": "Our teams\nDivision,Team,Pub\nCoast,Ship A,The Ship"})
    assert "New teams: 1 Ship A, Coast, The Ship" in text(preview)


@pytest.mark.parametrize(
    ("typed", "notes"),
    [
        ("Looe Euchre League\nShip\nCrown", 1),
        ("Looe and District\n\nShip\nCrown", 1),
        ("Looe and District\nDivision One\nShip\nCrown", 1),
        ("Winter, 2027-28\nTeams this season:\nShip\nCrown\nBye\nTotal: 2 teams", 4),
        ("From Jo\nAs agreed\nTeam\nShip,\nCrown", 2),
    ],
)
def test_a_title_or_a_note_is_asked_about_and_left_out(client, typed, notes):
    set_up(client, {"name": "Looe"})
    answered(client, submit(client, "/looe/manage/start/teams/", teams=typed), *["A title or note"] * notes)
    assert listed_teams() == [("Crown", "Crown", "Division One"), ("Ship", "Ship", "Division One")]


def test_pubs_after_dashes_take_one_question(client):
    set_up(client, {"name": "Looe"})
    asked = submit(client, "/looe/manage/start/teams/", teams="Aces - Ship\nBowers – Ship\nWink")
    answered(client, asked, "Where they play")
    assert [row[:2] for row in listed_teams()] == [("Aces", "Ship"), ("Bowers", "Ship"), ("Wink", "Wink")]


def test_a_clean_list_of_pubs_with_words_in_common_is_asked_nothing(client):
    teams = "Euchre Kings\nCrown A\nCrown B\nRose & Crown\nAnchor\nBlue Anchor\nLooe Social Club\nPar Social Club"
    assert "8 teams in 1 division, at 7 pubs" in text(set_up(client, {"name": "Looe"}, {"teams": teams}))


@pytest.mark.parametrize(("answer", "players"), [("A different team", 0), ("Same team", 2)])
def test_a_like_name_in_a_corrected_list_gets_no_teams_players_unasked(client, answer, players):
    set_up(client, {"name": "Looe"}, {"teams": "Ship\nStar,Ann,Bob"})
    code = Team.objects.get(name="Star").code
    asked = answered(client, submit(client, "/looe/manage/start/teams/", teams="Ship\nStar and Garter"), answer)
    if not players:
        assert "Star is removed, with its 2 players." in text(asked)
        confirmed(client, asked)
    team = Team.objects.exclude(name="Ship").get()
    assert (team.name, team.signings.count(), team.code == code) == ("Star and Garter", players, bool(players))


def test_known_players_in_a_list_of_teams_are_asked_about_on_one_page(client):
    set_up(client, {"name": "Looe"})
    ann, sue = (League.objects.get().players.create(name=name) for name in ("Ann Rowe", "Sue Uren"))
    asked = submit(client, "/looe/manage/start/teams/", teams="Ship,Ann Rowe,Bob Jago\nCrown,Susan Uren,Tom Hext")
    answered(client, asked, "Same player", "Same player")
    assert [each.signings.get().team.name for each in (ann, sue)] == ["Ship", "Crown"]


def test_a_divisions_own_name_above_new_teams_is_asked_about():
    built = build_league([TeamLine("Ship", division="Coastal"), TeamLine("Crown", division="Moors")], weeks_ago=None)
    browser = built.organisers_browser()
    answered(browser, submit(browser, built.url("add_teams"), teams="Coastal\nDolphin, The Dolphin"), "A heading")
    assert (built.league.teams.count(), built.entrant("Dolphin").competition.name) == (3, "Coastal")
