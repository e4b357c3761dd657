"""Where a file's rows go: which team, division, competition and season."""

import datetime as dt
from itertools import permutations

import pytest

from league.core.errors import Refused
from league.features.players.averages import averages
from league.features.standings.queries import standings_of
from league.features.tournaments.knockouts.recording import GivenTie, record_cup
from league.models import Match, MatchState, Worth
from tests.builders import build_league, submit, text
from tests.league.features.exchange.files import Visit, bring_in, matches, tables
from tests.league.features.honours.cabinets import honours_of

HEADINGS = "Date,Home,Away,Score\n"
DIVIDED = "Date,Home,Away,Score,Division\n"
TOTALS = "Team,P,W,L,For,Against,Pts\nShip,4,3,1,22,14,6\nCrown,4,1,3,14,22,2\n"


@pytest.fixture
def empty(db):
    return build_league([], weeks_ago=None)


def season_of(teams, division=""):
    """Everyone at home to everyone, a match a day from the start of October."""
    days = (dt.date(2026, 10, 1) + dt.timedelta(days=n) for n in range(99))
    return [
        f"{day},{home},{away},5-4,{division}\n" for day, (home, away) in zip(days, permutations(teams, 2), strict=False)
    ]


def test_a_name_that_comes_up_once_among_regulars_is_asked_about(empty):
    rows = season_of(["Golden Lion", "Wink", "Tuns", "Fox"])
    file = DIVIDED + rows[0].replace("Golden Lion", "G Lion") + "".join(rows[1:])
    with pytest.raises(Refused, match=r"Row 2: “G Lion” has 1 match, where others have 6\. If it is Golden Lion"):
        bring_in(empty.league, file)
    visit = Visit(empty, file)
    visit.correct(**visit.choose("Same team: use Golden Lion"), season="current")
    visit.press("Import")
    assert tables(empty.league)["Division One"]["Golden Lion"] == (6, 6)


def test_a_late_joiner_with_a_name_of_its_own_does_not_stop_the_command(empty):
    done = bring_in(
        empty.league, DIVIDED + "".join(season_of(["Bell", "Wink", "Tuns", "Fox"])) + "2026-11-05,Quay,Fox,5-4,"
    )
    assert done.remarks.doubts == ["Row 14: “Quay” has 1 match, where others have 7. It is taken as a new team."]


def test_one_pubs_name_on_two_nights_is_two_teams_at_that_pub_however_often_it_is_imported(empty):
    file = f"{DIVIDED}5/10/2026,Wink,Tuns,5-4,Monday\n8/10/2026,Wink,Fox,3-6,Thursday\n"
    bring_in(empty.league, file)
    assert not bring_in(empty.league, file).changes
    assert tables(empty.league) == {
        "Monday": {"Wink (Monday)": (1, 2), "Tuns": (1, 0)},
        "Thursday": {"Fox": (1, 2), "Wink (Thursday)": (1, 0)},
    }
    assert empty.team("Wink (Monday)").pub == empty.team("Wink (Thursday)").pub is not None


def test_one_name_in_two_divisions_on_one_night_of_the_week_is_asked_about(empty):
    file = f"{DIVIDED}1/10/2026,Wink,Tuns,5-4,East\n8/10/2026,Fox,Wink,3-6,West\n"
    with pytest.raises(Refused, match="“Wink” plays in East and West"):
        bring_in(empty.league, file)
    visit = Visit(empty, file)
    visit.press("Use these answers", **visit.choose("One team, in East"))
    assert visit.tables == {"East": {"Wink": (2, 4), "Tuns": (1, 0)}, "West": {"Fox": (1, 0)}}


def test_a_match_between_divisions_counts_in_both_tables(empty):
    bring_in(
        empty.league, f"{DIVIDED}1/10/2026,Wink,Tuns,5-4,East\n1/10/2026,Fox,Bell,5-4,West\n8/10/2026,Tuns,Fox,6-3,\n"
    )
    assert tables(empty.league) == {"East": {"Wink": (1, 2), "Tuns": (2, 2)}, "West": {"Fox": (2, 2), "Bell": (1, 0)}}


def test_groups_that_never_meet_are_asked_about(empty):
    file = DIVIDED + "".join(season_of(["Wink", "Tuns", "Fox"]) + season_of(["Bell", "Quay", "Oak"]))
    with pytest.raises(Refused, match="2 groups that never meet"):
        bring_in(empty.league, file)
    bring_in(empty.league, file, {"groups": "yes"})
    assert [sorted(table) for table in tables(empty.league).values()] == [
        ["Fox", "Tuns", "Wink"],
        ["Bell", "Oak", "Quay"],
    ]


def test_another_name_for_a_division_is_asked_about(built):
    visit = Visit(built, f"{DIVIDED}{built.match('Ship', 'Crown').date},Ship,Crown,5-4,Premier\n")
    visit.press("Use these answers", **visit.choose("Yes, it is Division One"))
    visit.press("Import")
    assert built.match("Ship", "Crown").card.score == (5, 4)


def test_a_replay_keeps_the_week_of_the_postponed_match(empty):
    rows = "1/10/2026,Wink,Tuns,P-P\n1/10/2026,Fox,Bell,5-4\n8/10/2026,Wink,Fox,5-4\n20/10/2026,Wink,Tuns,6-3\n"
    bring_in(empty.league, HEADINGS + rows)
    replay = empty.match("Wink", "Tuns")
    assert (Match.objects.count(), str(replay.date), replay.round.number) == (3, "2026-10-20", 1)
    assert not bring_in(empty.league, HEADINGS + rows).changes


@pytest.mark.parametrize("competition", ["Cup", "Friendly"])
def test_a_tie_or_a_friendly_leaves_that_nights_league_match_alone(built, competition):
    fixture = built.match("Ship", "Crown")
    file = f"Competition,Date,Home,Away,Score\n{competition},{fixture.date},Ship,Crown,7-2\n"
    bring_in(built.league, file)
    fixture.refresh_from_db()
    assert fixture.state == MatchState.SCHEDULED
    assert not any(built.points().values())
    other = Match.objects.get(card__isnull=False)
    assert other.card.score == (7, 2)
    assert (other.worth == Worth.FRIENDLY) == (other.round.competition == built.division) == (competition == "Friendly")
    assert not bring_in(built.league, file).changes
    assert not honours_of(built.league, built.league.season)


def test_a_friendly_against_outsiders_adds_no_team(built):
    done = bring_in(built.league, "Competition,Date,Home,Away,Score\nFriendly,1/10/2026,Ship,Rotary Club,7-2\n")
    assert done.remarks.notes == ["Row 2 is left out: Rotary Club is not one of the season’s teams."]
    assert built.league.teams.count() == 4


def test_ties_fill_a_cup_that_is_drawn_round_after_round(built):
    ship, crown, anchor, lugger = (built.team(name).id for name in ("Ship", "Crown", "Anchor", "Lugger"))
    draw = [[GivenTie(ship, crown), GivenTie(anchor, lugger)], [GivenTie(ship, anchor)]]
    record_cup(built.league, "Jubilee Cup", built.division.rules, draw, by=None)
    ties = "Cup,1/10/2026,Crown,Ship,2-7\nCup,1/10/2026,Anchor,Lugger,5-4\nCup,5/11/2026,Anchor,Ship,6-3\n"
    bring_in(built.league, f"Competition,Date,Home,Away,Score\n{ties}")
    first = honours_of(built.league, built.league.season)[0]
    assert (first.competition, first.winner) == ("Jubilee Cup", "Anchor")
    assert built.league.season.tournaments.count() == 1


def test_each_of_a_files_seasons_has_its_own_table(empty):
    rows = [
        "Spring 2019,7/3/2019,Wink,Tuns,5-4",
        "Spring 2020,5/3/2020,Fox,Wink,5-4",
        "Autumn 2026,1/10/2026,Tuns,Wink,5-4",
    ]
    file = "Season,Date,Home,Away,Score\n" + "\n".join(rows)
    bring_in(empty.league, file)
    assert [each.name for each in empty.league.seasons_newest_first()] == ["Autumn 2026", "Spring 2020", "Spring 2019"]
    assert tables(empty.league) == {"Division One": {"Tuns": (1, 2), "Wink": (1, 0)}}
    assert tables(empty.league, "Spring 2020") == {"Division One": {"Fox": (1, 2), "Wink": (1, 0)}}
    assert not bring_in(empty.league, file).changes


def test_results_with_no_dates_count_once(empty):
    for _ in range(2):
        bring_in(empty.league, "Home,Away,Score\nWink,Tuns,5-4\nTuns,Wink,3-6\n")
    assert matches(empty.league) == ["Wink v Tuns 5–4", "Tuns v Wink 3–6"]
    assert empty.points() == {"Wink": 4, "Tuns": 0}


def nine_games(date):
    """All of each home pair's games together, which is not the order of play. The first pair wins its three."""
    pairs = [
        [f"{one} {team}ley & {other} {team}ley" for one, other in (("Ann", "Bob"), ("Col", "Dot"), ("Eve", "Fay"))]
        for team in ("Ship", "Crown")
    ]
    rows = [
        f"{date},Ship,Crown,{home},{away},{'home' if home is pairs[0][0] else 'away'}"
        for home in pairs[0]
        for away in pairs[1]
    ]
    return "Date,Home,Away,Home players,Away players,Winner\n" + "\n".join(rows)


def test_games_make_a_full_card_even_where_the_score_was_in(built):
    built.play("Ship", 3, 6, "Crown")
    file = nine_games(built.match("Ship", "Crown").date)
    bring_in(built.league, file)
    ranked = averages(built.league, built.division)
    figures = {line.name: (line.figures.played, line.figures.won) for line in (*ranked.qualified, *ranked.others)}
    assert (len(figures), figures["Ann S."], figures["Col S."], figures["Ann C."]) == (12, (3, 3), (3, 0), (3, 2))
    assert not bring_in(built.league, file).changes


def test_games_that_the_rules_do_not_allow_are_asked_about(built):
    file = "\n".join(nine_games(built.match("Ship", "Crown").date).splitlines()[:4])
    with pytest.raises(Refused, match="matches have 3 games, but the league’s rules have 9"):
        bring_in(built.league, file)
    bring_in(built.league, file, {"games": "change"})
    assert built.match("Ship", "Crown").card.games.count() == built.division.rules.match.games == 3


def test_a_drives_seats_and_scores_make_a_drive_once(built):
    file = "Round,North,South,East,West,North South,East West\n1,Ann,Bob,Col,Di,7,5\n2,Ann,Col,Bob,Eve,4,40\n"
    for _ in range(2):
        bring_in(built.league, file)
    (board,) = standings_of(built.league, built.league.season.tournaments.get().competitions.all()).values()
    assert {line.name: line.scored for line in board.lines} == {"Ann": 11, "Bob": 47, "Col": 9, "Di": 5, "Eve": 40}
    assert built.league.teams.count() == 4


def test_a_table_starts_from_its_totals_until_they_are_removed(built, client):
    for _ in range(2):
        bring_in(built.league, TOTALS)
    built.play("Crown", 6, 3, "Ship")
    ship = built.standings().lines[0]
    assert (ship.name, ship.played, ship.won, ship.lost, ship.scored, ship.points, ship.form) == (
        "Ship",
        5,
        3,
        2,
        25,
        6,
        "L",
    )
    assert "totals that were brought in without their matches" in text(client.get(built.url("standings")))
    submit(built.organisers_browser(), built.url("remove_opening_position", built.division.id))
    assert tables(built.league)["Division One"]["Ship"] == (1, 0)


@pytest.mark.parametrize(
    ("answer", "ship"),
    [
        ("The totals include those results", (4, 6)),
        ("The totals are from before those results: add them together", (5, 8)),
    ],
)
def test_totals_beside_results_are_asked_about(built, answer, ship):
    built.play("Ship", 6, 3, "Crown")
    visit = Visit(built, TOTALS)
    visit.press("Use these answers", **visit.choose(answer))
    visit.press("Import")
    assert tables(built.league)["Division One"]["Ship"] == ship


def test_results_that_the_totals_may_count_already_are_asked_about(built):
    bring_in(built.league, TOTALS)
    with pytest.raises(Refused, match="They would count twice"):
        bring_in(built.league, f"{HEADINGS}{built.match('Ship', 'Crown').date},Ship,Crown,5-4")


def test_an_old_table_is_a_past_season_with_its_champions_in_its_own_order(built, client):
    visit = Visit(built, "Team,P,For,Pts\nWink,10,40,14\nShip,10,55,14\nCrown,10,30,2\n", season="1998–99")
    visit.press("Import")
    past = built.league.seasons.get(name="1998–99")
    assert [(each.title, each.winner) for each in honours_of(built.league, past)] == [
        ("Champions", "Wink"),
        ("Runners-up", "Ship"),
    ]
    assert past.closed_on.year == 1999
    assert "Wink" in text(client.get(built.url("season", past.id)))
    assert "Wink" not in tables(built.league)["Division One"]


def test_an_earlier_season_calls_new_only_the_players_whom_it_adds(built):
    built.squad("Ship")
    file = "Season,Team,Player\n2019,Ship,Ann Shipley\n2019,Ship,Old Tom\n\nSeason,Date,Home,Away,Score\n"
    before = built.league.players.count()
    changes = bring_in(built.league, file + "2019,2019-10-01,Ship,Crown,5-4\n").changes
    assert (changes["New players"], built.league.players.count() - before) == (["Old Tom, Ship"], 1)
    assert changes["Known players added to a team"] == ["Ann Shipley, Ship"]
