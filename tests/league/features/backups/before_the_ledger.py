"""Random money in the tables that the ledger replaced, with its totals as they were worked out then.

It runs in a site's shell, on the first release's leagues.
"""

import datetime as dt
from decimal import ROUND_DOWN, Decimal
from random import Random

from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from league.features.money.queries import statement
from league.models.money import Purse

FEES = [Decimal(each) for each in ("0", "1.55", "5", "20")]
DAY = dt.date(2026, 10, 1)


class OldMoney:
    def __init__(self, apps):
        self.rows = lambda name: apps.get_model("league", name).objects
        self.chance, self.totals = Random(20), {}

    def fill(self):
        self.rows("Purse").all().delete()
        for season in list(self.rows("Season").order_by("id")):
            self.league_season(season)
        for number in range(6):
            for kind in ("teams", "club"):
                league = self.rows("League").create(
                    slug=f"{kind}-{number}", name=kind, kind=kind, region_code="uk", time_zone="Europe/London"
                )
                teams = [league.teams.create(name=name, key=name, code=f"{league.id}{name}") for name in "abc"]
                players = [league.players.create(name=f"Player {each}") for each in "ABCDEFGH"]
                for closed_on in (DAY, None):
                    season = league.seasons.create(name=str(closed_on), rules=season.rules, closed_on=closed_on)
                    (self.club_season if kind == "club" else self.invented_season)(season, teams, players)

    def invented_season(self, season, teams, players):
        division = season.competitions.create(name="League", rules=season.rules)
        for team in teams[:2]:
            division.entrants.create(team=team, name=team.name)
        for player in players[:6]:
            season.signings.create(team=self.chance.choice(teams[:2]), player=player)
        self.tournament(season, [players[:2], players[2:4], players[4:6]], players)
        self.tournament(season, teams, players)
        if season.closed_on or self.chance.random() < 0.7:
            self.league_season(season)

    def league_season(self, season):
        divisions = season.competitions.filter(kind="division")
        teams = list(season.league.teams.filter(entrants__competition__in=divisions).order_by("id"))
        for signing in season.signings.filter(left_on=None).order_by("id"):
            if self.chance.random() < 0.3:
                season.signings.filter(id=signing.id).update(left_on=DAY)
                if self.chance.random() < 0.5:
                    team = self.chance.choice(teams)
                    season.signings.create(team=team, player=signing.player, transferred_on=DAY)
        purse = self.purse(season, entry_fee=self.chance.choice(FEES), player_fee=self.chance.choice(FEES))
        due = [({"team": team}, purse.entry_fee) for team in teams]
        due += [
            ({"player": each.player}, purse.player_fee) for each in season.signings.filter(left_on=None).order_by("id")
        ]
        others = [{"team": each} for each in season.league.teams.order_by("id")]
        fines = [
            purse.fines.create(**who, amount=self.chance.choice(FEES), reason="Late", date=DAY, paid=paid)
            for who in [*others, {}]
            for paid in (True, False)
            if self.chance.random() < 0.5
        ]
        others += [{"player": each} for each in season.league.players.order_by("id")]
        fined = [sum(fine.amount for fine in fines if fine.paid == paid) for paid in (True, False)]
        self.pay(purse, due, others, *fined)

    def club_season(self, season, _, players):
        passed_on = sum(self.tournament(season, [[each] for each in players[:6]], players) for _ in range(2))
        purse = self.purse(season, player_fee=self.chance.choice(FEES))
        due = [({"player": each}, purse.player_fee) for each in players[:6]]
        self.pay(purse, due, [{"player": each} for each in players], passed_on)

    def tournament(self, season, sides, players):
        competition = season.competitions.create(name="Cup", kind="knockout", rules=season.rules)
        season.tournaments.create(name="Cup", kind="knockout", date=DAY).competitions.add(competition)
        fee, entrants = self.chance.choice(FEES), []
        for side in sides:
            entrants.append(competition.entrants.create(name="Side", team=None if isinstance(side, list) else side))
            entrants[-1].players.set(side if isinstance(side, list) else [])
        share = min(fee, 2) if season.league.kind == "club" else 0
        purse = self.purse(season, competition=competition, entry_fee=fee, to_season=share, euchre_fine=1, euchres=3)
        others = [{"entrant": each} for each in entrants] + [{"player": each} for each in players]
        return self.pay(purse, [({"entrant": each}, fee) for each in entrants], others, 3)

    def purse(self, season, **terms):
        purse = season.purses.create(costs=self.chance.choice(FEES), **terms)
        purse.prizes.create(title="First", percent=33)
        return purse

    def pay(self, purse, due, others, received=0, owed=0):
        """Some pay the fee, some an earlier fee, and some twice or with none to pay. Gives the season pot's share."""
        paid = [(who, self.chance.choice([fee, fee, *FEES])) for who, fee in due if self.chance.random() < 0.6]
        paid += [(who, self.chance.choice(FEES)) for who in self.chance.sample([*others, {}], 3)]
        for who, amount in paid:
            purse.payments.create(**who, amount=amount, date=DAY, is_player_fee="player" in who)
        received += sum(amount for _, amount in paid)
        owed += sum(fee for who, fee in due if who not in [each for each, _ in paid])
        is_night = purse.competition and purse.season.league.kind == "club"
        passed_on = 3 + sum(min(amount, purse.to_season) for _, amount in paid) if is_night else 0
        left = received - passed_on - purse.costs
        prize = (max(left, Decimal(0)) * 33 / 100).quantize(Decimal("0.01"), ROUND_DOWN)
        self.totals[purse.id] = figures(received, owed, passed_on, prize, left - prize)
        return passed_on


def figures(*amounts):
    return [f"{amount:.2f}" for amount in amounts]


def add_old_money():
    """Migrate as far as the last step before the ledger, fill its tables, and give each purse's totals."""
    executor = MigrationExecutor(connection)
    graph = executor.loader.graph
    before = [key for key in graph.nodes if key[0] == "league" and key[1][5:] == "ledger"]
    state = executor.migrate([each.key for each in graph.node_map[before[0]].parents])
    state.clear_delayed_apps_cache()  # as RunPython does, or some relations are missing
    old = OldMoney(state.apps)
    old.fill()
    return old.totals


def totals_now():
    totals = {}
    for purse in Purse.objects.all():
        sums = statement(purse)
        prizes = sum(each.amount for each in sums.prizes)
        totals[purse.id] = figures(sums.received, sums.owed, sums.to_season, prizes, sums.balance)
    return totals
