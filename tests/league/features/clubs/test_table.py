from decimal import Decimal

import pytest
from django.test import Client

from league.core.worker import run_waiting
from league.features.clubs.actions.seasons import set_format
from league.features.players.actions import erase_player, merge_players
from league.features.results.actions import rule_on
from league.features.results.entries import Entry
from league.features.series.ranking import nights_needed
from league.features.series.reports import night_report
from league.features.tournaments.drives.actions import Settings
from league.features.tournaments.state import TournamentState
from league.models import Snapshot
from league.models.series import Series
from tests.builders import page, submit, text
from tests.league.features.clubs.clubs import places
from tests.league.features.tournaments.hosting import Hosted


def test_every_ranking_orders_the_same_nights_its_own_way(played, host):
    def ranked(**settings):
        submit(host, played.url("edit_ranking", played.series.id), **{"best": "", "least_nights": ""} | settings)
        return [" ".join(row) for row in played.table()]

    assert ranked(ranking="total") == ["1 Ann 23", "2 Bob 17", "3 Dot 17", "4 Col 13", "5 Eve 10"]
    assert ranked(splits_ties="")[1:3] == ["T2 Bob 17", "T2 Dot 17"]
    assert ranked(best=2) == ["1 Ann 19", "2 Bob 17", "3 Dot 13", "4 Eve 10", "5 Col 9"]
    assert ranked(ranking="average")[:3] == ["1 Eve 10.00", "2 Bob 8.50", "3 Ann 7.67"]
    assert ranked(ranking="per_game", best=1)[:3] == ["T1 Ann 10.00", "T1 Eve 10.00", "3 Bob 9.00"]
    assert ranked(ranking="wins") == ["T1 Ann 2", "T1 Bob 2", "T3 Dot 1", "T3 Eve 1", "5 Col 0"]
    assert ranked(ranking="average", least_nights=4) == [
        "1 Bob 8.50",
        "2 Ann 7.67",
        "3 Dot 5.67",
        "4 Col 4.33",
        "– Eve 10.00",
    ]
    assert "A place needs 4 nights in all: 2 so far." in text(Client().get(played.url("standings")))
    assert "counted over every night" in text(
        submit(host, played.url("edit_ranking", played.series.id), ranking="wins", best=2)
    )


@pytest.mark.parametrize(("played_", "planned", "needed"), [(0, 12, 1), (1, 12, 1), (6, 12, 4), (12, 12, 8), (3, 3, 3)])
def test_the_least_attendance_grows_with_the_season(played_, planned, needed):
    assert nights_needed(Series(least_nights=8), played_, planned) == needed


def test_the_table_can_be_read_by_wins_loners_and_attendance(played):
    def first(sort):
        return [name for _, name, _ in places(Client().get(played.url("standings"), {"sort": sort}))][:3]

    on_a_phone = page(Client().get(played.url("standings"))).select("thead :is(.rank0, .rank1)")
    assert [each.text for each in on_a_phone][2:] == ["Nights", "Won", "Points"]
    assert first("-loners") == ["Ann", "Bob", "Eve"]
    assert first("-nights") == ["Ann", "Dot", "Col"]
    assert first("no-such-column") == ["Ann", "Bob", "Dot"]


def test_a_night_is_reported_as_things_stood_after_it(played):
    second = night_report(played.league, played.series, played.nights()[1].date)
    assert second.headline == "Bob and Dot share the top score of Night 2"
    assert second.movers == "Bob keeps the lead."
    assert [(line.name, second.standings.moved(line)) for line in second.standings.lines] == [
        ("Bob", 0),
        ("Ann", -1),
        ("Dot", 0),
        ("Col", -1),
    ]
    assert night_report(played.league, played.series).movers == "Ann takes the lead."


def test_a_substitute_scores_for_the_absentee_only_while_the_club_allows_it(played, host):
    night, address = played.nights()[2], played.url("substitutes", played.nights()[2].id)
    eve = played.player("Eve").entrants.get().id
    assert "not allowed" in text(submit(host, address, entrant=eve, absentee=played.player("Bob").id))
    played.rank(allows_substitutes=True)
    assert page(submit(host, address, entrant=eve, absentee=played.player("Ann").id)).select(".errorlist")
    assert "Eve for Bob" in text(submit(host, address, entrant=eve, absentee=played.player("Bob").id))

    lines = played.lines()
    assert (lines["Bob"].points, lines["Bob"].nights, lines["Bob"].came, "Eve" in lines) == (27, 3, 2, False)
    assert "Played by Eve" in text(Client().get(played.url("player", played.player("Bob").id)))
    assert "As a substitute" in text(Client().get(played.url("player", played.player("Eve").id)))
    ann = played.player("Ann").entrants.latest("id").id
    assert "has a substitute already" in text(submit(host, address, entrant=ann, absentee=played.player("Bob").id))

    host.post(played.url("remove_substitute", night.id), {"entrant": eve})
    assert (played.lines()["Bob"].points, played.lines()["Eve"].points) == (17, 10)


def test_stored_figures_follow_a_merge_and_an_erasure(played):
    worked_out = played.table()
    run_waiting()
    assert Snapshot.objects.exclude(by_player="").count() == 3
    assert played.table() == worked_out
    merge_players(played.league, played.player("Bob").id, played.player("Eve").id, by=None)
    assert played.lines()["Bob"].points == Decimal(27)
    erase_player(played.player("Bob"), by=None)
    assert played.table()[0] == ("1", "Anonymous", "27")


def test_points_a_game_leave_out_what_was_given_for_sitting_out(club):
    set_format(club.league, Settings(2), by=None)
    club.rank(ranking="per_game")
    night = Hosted(club, club.draw(1, "Ann Bob Col Dot Eve").id)
    night.play(1, (8, 8))
    night.play(2, (8, 8))
    lines = club.lines().values()
    assert sorted(line.games for line in lines) == [1, 1, 2, 2, 2]
    assert {(line.points, line.per_game, line.position) for line in lines} == {(16, 8, 1)}


def test_a_long_table_is_in_pages_that_keep_its_order(club, client):
    names = [f"{first}{last}" for first in ("An", "Bo", "Co", "Do") for last in "abcdefghijk"]
    night = club.draw(1, " ".join(names))
    for at, match in enumerate(TournamentState(club.league, night).matches):
        rule_on(club.league, match.id, Entry(score=(8 + at // 3, at % 3)), by=None)

    first = client.get(club.url("standings"), {"sort": "name"})
    links = {link.text: link["href"] for link in page(first).select("[aria-label=Rows] a")}
    assert list(links) == ["1–25", "26–44"]
    second = client.get(club.url("standings") + links["26–44"])
    assert [name for _, name, _ in places(first) + places(second)] == names
    assert not [link for link in page(second).select("th a") if "page=" in link["href"]]
    assert places(client.get(club.url("standings"), {"page": "x"})) == club.table()
    assert len(page(client.get(club.url("records"), {"page": 99})).select("#all-time tbody tr")) == 19
