"""Upgrades the first release's two leagues, and reads what they became. It runs in a site's shell."""

import json

from django.db import connection

from league.core.transactions import rehearsing
from league.features.backups.upgrading import upgrade
from league.features.results.withdrawals import reinstate
from league.features.season_end.closing import close_season, reopen_season
from league.features.seasons.actions.side_competitions import side_rules
from league.features.standings.side_tables import side_tables
from league.models import League, Match, Withdrawal
from league.models.cards import CardSigning
from tests.league.features.backups.before_the_ledger import add_old_money, totals_now
from tests.league.features.honours.cabinets import honours_of

HONOURS = [
    ["Division One", "Joint champions", "Ship"],
    ["Division One", "Joint champions", "Crown"],
    ["Division One", "First half winners", "Ship"],
    ["Division One", "Beer leg winners", "Wink"],
]


def findings():
    add_extra_games_and_honours()
    totals = add_old_money()
    upgrade()
    now = totals_now()
    # A season that had no money must bring none forward.
    found = {"totals": [{purse: ["0.00"] * 5 for purse in now} | totals, now]}
    for read in (cards, extra_games, honours):
        with rehearsing():
            found[read.__name__] = read(*League.objects.order_by("id")[:2])
    return json.dumps(found)


def add_extra_games_and_honours():
    """Every home side wins the extra game. Polmear still plays it, and the other league has stopped."""
    with connection.cursor() as cursor:
        cursor.execute("UPDATE league_card SET extra_winner = 0")
        cursor.execute("UPDATE league_league SET extra_game = CASE slug WHEN 'polmear' THEN 'Beer leg' ELSE '' END")
        cursor.execute("UPDATE league_season SET final_honours = %s WHERE closed_on IS NOT NULL", [json.dumps(HONOURS)])


def cards(polmear, closed):
    def matches(league):
        return {
            " v ".join(str(side.entrant) for side in each.sides.all()): (
                each.agreement,
                each.card.score,
                each.card.note,
                each.games_from,
            )
            for each in Match.objects.filter(round__competition__season__league=league).exclude(card=None)
        }

    reinstate(polmear, Withdrawal.objects.get(), by=None)
    reopen_season(closed, by=None)
    return matches(polmear), matches(closed), [each.player.name for each in CardSigning.objects.all()]


def extra_games(polmear, closed):
    def table_of(league):
        [side] = League.objects.get(id=league.id).side_competitions.values()
        assert side.competition.rules == side_rules()
        [(_, table)] = side_tables(league, side.competition)
        return side, table.lines

    both = table_of(polmear), table_of(closed)
    reopen_season(closed, by=None)
    assert table_of(closed)[1] == both[1][1], "The table that was stored is not the one that is worked out."
    return [
        [side.name, side.is_played, *(f"{each.place} {each.name} {each.played} {each.won}" for each in lines)]
        for side, lines in both
    ]


def honours(_, closed):
    def afresh():
        return League.objects.get(id=closed.id)

    def listed(league):
        return [f"{each.heading}, {each.winner}" for each in honours_of(league, league.season)]

    kept = listed(afresh())
    reopen_season(afresh(), by=None)
    close_season(afresh(), by=None)
    return kept, listed(afresh()), closed.trophies.filter(feat="place", place=1).count()
