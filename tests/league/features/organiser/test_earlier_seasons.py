import datetime as dt
from io import BytesIO

import pytest

from league.core.errors import Refused
from league.features.backups.league_file.actions import import_league
from league.features.backups.league_file.writing import export_league
from league.features.fixtures.actions.quick import make_fixtures
from league.features.season_end.closing import close_season, earlier_season, reopen_season
from league.features.seasons.actions.squads import add_players
from league.features.seasons.actions.teams import add_teams
from league.features.seasons.team_list import TeamLine
from league.models import League
from tests.builders import Built, confirmed, page, submit, text


def add_earlier(built, name, year):
    """A season in which Ship, who then played at the Wink, beat a team that has since folded."""
    with earlier_season(built.league, name, by=built.organiser) as past:
        add_teams(past, [TeamLine("Ship", "The Wink"), TeamLine("Packhorse")], by=None)
        add_players(past.teams.get(name="Ship"), ["Ann Shipley", "Old Tom"], by=None)
        make_fixtures(past, first_night=dt.date(year, 10, 2), time=dt.time(20), meetings=2, weeks_off=[], by=None)
        Built(past, built.organiser).play("Ship", 6, 3, "Packhorse")
    return past.season


def current(built):
    return League.objects.get(id=built.league.id).season


def test_an_earlier_season_goes_on_the_roll_of_honour_and_leaves_this_one_alone(built, client):
    built.play("Crown", 5, 4, "Ship")
    points, season = built.points(), built.league.season
    add_earlier(built, "Winter 2019", 2019)
    assert (current(built), built.points(), built.team("Ship").pub.name) == (season, points, "The Ship")
    assert "Champions Ship" in text(client.get(built.url("honours")))
    assert "Packhorse" not in text(client.get(built.url("standings")))


def test_earlier_seasons_are_listed_by_when_they_were_played(built):
    for year in (2018, 2020, 2019):
        add_earlier(built, str(year), year)
    listed = page(built.organisers_browser().get(built.url("manage_seasons"))).select("main h2")
    assert [each.text for each in listed] == ["2020", "2019", "2018"]


def test_an_earlier_season_never_takes_the_place_of_a_closed_one_whatever_its_dates(built):
    close_season(built.league, by=None)
    season = current(built)
    add_earlier(built, "Misdated", built.league.today().year + 1)
    assert current(built) == season
    reopen_season(built.league, by=None)
    close_season(built.league, by=None)
    assert current(built) == season


def test_a_league_that_is_moved_keeps_the_order_of_its_seasons(built):
    add_earlier(built, "Winter 2019", 2019)
    file = BytesIO()
    export_league(built.league, file)
    moved = import_league(BytesIO(file.getvalue()), by=built.organiser)
    assert [season.name for season in moved.seasons_newest_first()] == [built.league.season.name, "Winter 2019"]


def test_a_player_who_was_in_the_squad_then_is_the_same_player(built):
    built.squad("Ship")
    add_earlier(built, "Winter 2019", 2019)
    assert built.league.players.get(name="Ann Shipley").signings.count() == 2


def test_an_earlier_season_needs_a_name_of_its_own_and_a_result(built):
    with pytest.raises(Refused, match="Another season has that name"):
        add_earlier(built, built.league.season.name, 2019)
    with pytest.raises(Refused, match="no results"), earlier_season(built.league, "Empty", by=None):
        pass
    assert built.league.seasons.count() == 1


def test_a_season_added_by_mistake_can_be_removed_with_what_only_it_had(built):
    built.squad("Ship")
    season, browser = add_earlier(built, "Wrong file", 2019), built.organisers_browser()
    assert "Wrong file is removed" in text(submit(browser, built.url("remove_season", season.id)))
    assert (built.league.seasons.count(), built.league.teams.count(), built.league.players.count()) == (1, 4, 8)
    assert "cannot be removed" in text(submit(browser, built.url("remove_season", built.league.season.id)))


def test_a_season_goes_with_its_accounts_only_once_that_has_been_said(built):
    season, browser = add_earlier(built, "Wrong file", 2019), built.organisers_browser()
    submit(browser, f"{built.url('add_income')}?season={season.id}", description="Raffle", amount=40)
    asked = submit(browser, built.url("remove_season", season.id))
    assert "Its record of money has 1 line" in text(asked)
    assert "Brought forward £40.00" in text(browser.get(built.url("money")))
    assert "Wrong file is removed" in text(confirmed(browser, asked))
