"""Random seasons played through the actions, badly. After every step the site must agree with a naive model."""

import datetime as dt
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from itertools import count, permutations
from random import Random

from django.utils import timezone

from league.core.errors import Refused
from league.core.transactions import rehearsing
from league.core.worker import run_waiting
from league.features.money import actions as money
from league.features.money.line_actions import save_line, tick_paid
from league.features.money.queries import purse_of, statement
from league.features.players.averages import averages
from league.features.results import actions
from league.features.results.chores import chores
from league.features.results.entries import Entry, GameEntry
from league.features.results.guards import Overtaken
from league.features.results.match_cards import cards_of
from league.features.results.withdrawals import reinstate, withdraw
from league.features.seasons.actions.leagues import set_rules
from league.features.standings.actions import adjust_points
from league.features.standings.queries import STORED
from league.models import Card, Match, MatchState, Message, Snapshot, Withdrawal
from scoring.matches import GameScore
from tests.builders import build_league
from tests.faults.naive_season import OPEN, NaiveMatch, NaiveSeason, Said, places
from tests.league.features.honours.cabinets import honours_of
from tests.servers.site import migrated

TEAMS = ("Ship", "Crown", "Anchor")
MEETINGS = list(permutations(TEAMS, 2))
# Few matches and few results, so that cards often meet, match and nearly match.
BUSY_MEETINGS = MEETINGS[:2] * 5 + MEETINGS
FIVE_FOURS = [(0, 1) * 4 + (0,), (1, 0) * 4 + (0,)]
CAPTAINS_SAY = [
    *[Said(score=(5, 4))] * 4,
    *[Said(score=(5, 4), note="Not so")] * 2,
    *(Said(score=(5, 4), winners=FIVE_FOURS[0], lineup=lineup) for lineup in (None, 0, 0, 1)),
    Said(score=(5, 4), winners=FIVE_FOURS[1], lineup=0),
    Said(score=(2, 7)),
    Said(score=(4, 4)),
    Said("walkover", absent=0),
    Said("walkover", absent=1),
    Said("abandoned"),
]
ORGANISERS_SAY = [*CAPTAINS_SAY[3::2], Said("both_absent"), Said("void"), Said("scheduled"), Said("scheduled")]


@dataclass
class Form:
    """A card that has been filled in. `side` is None for the organiser."""

    teams: tuple
    side: int | None
    said: Said
    entry: Entry
    opened: int
    taken: int = 0  # once it has been: when a captain's card arrived, or -1


def figures(standings):
    return {line.name: (line.played, line.scored, line.points) for line in standings.lines}


class Season:
    """A state machine over the site and the model. Hypothesis would repeat a few kinds of step, and miss the rest."""

    def __init__(self, built, squads, seen):
        self.built, self.league, self.squads, self.seen = built, built.league, squads, seen
        self.captains = {team: built.captain(team) for team in TEAMS}
        rows = {teams: built.match(*teams) for teams in MEETINGS}
        self.ids = {teams: row.id for teams, row in rows.items()}
        self.matches = {teams: NaiveMatch(teams, rows[teams].date < rows[teams[::-1]].date) for teams in MEETINGS}
        self.naive = NaiveSeason(list(self.matches.values()))
        self.forms, self.tick, self.began = [], count(1).__next__, timezone.now() - dt.timedelta(hours=1)

    def fill_in(self, teams, side, said):
        def game(number, winner):
            pairs = ([self.squads[teams[at]][each] for each in places(said.lineup, number, at)] for at in (0, 1))
            return GameEntry(GameScore(winner), ((), ()) if said.lineup is None else tuple(map(tuple, pairs)))

        opened = self.tick()
        entry = Entry(
            MatchState(said.outcome),
            score=said.score,
            void=9 - sum(said.score or [9]),
            games=tuple(game(*each) for each in enumerate(said.winners or ())),
            absent=said.absent,
            note=said.note,
            based_on=Card.objects.filter(match=self.ids[teams]).count(),
            finished_at=self.began + dt.timedelta(seconds=opened),
        )
        self.forms.append(form := Form(teams, side, said, entry, opened))
        return form

    def deliver(self, form):
        id, match = self.ids[form.teams], self.matches[form.teams]
        cards = Card.objects.filter(match=id).count()
        came_meanwhile = Match.objects.filter(id=id, card__version__gt=form.entry.based_on).exists()
        try:
            if form.side is None:
                actions.rule_on(self.league, id, form.entry, by=self.built.organiser)
            else:
                actions.send_card(self.captains[form.teams[form.side]], id, form.entry)
        except Overtaken:
            assert form.entry.based_on < cards, "only a form that has missed a card may be sent back"
            self.seen["overtaken"] += 1
            return
        if form.taken:
            assert Card.objects.filter(match=id).count() == cards
            self.seen["repeated"] += 1
        elif form.side is None:
            counts = match.now.counts
            keeps_games = counts and came_meanwhile and not form.said.differs(counts)
            match.rule(form.said.filled(counts) if keeps_games else form.said)
        else:
            ours, arrived = match.now.claims.get(form.side, (None, 0))
            newer = [each for each in self.forms if each.taken == arrived and each.opened > form.opened]
            assert not (ours and newer and ours.differs(form.said)), "an old card has replaced its own correction"
            match.send(form.side, form.said, form.opened, arrived := self.tick())
            form.taken = arrived
        form.taken = form.taken or -1

    def captains_fill_in_cards_and_some_are_held_up(self, chance):
        teams = chance.choice(BUSY_MEETINGS)
        forms = [self.fill_in(teams, chance.randrange(2), chance.choice(CAPTAINS_SAY)) for _ in range(2)]
        for form in chance.sample(forms, chance.choice([1, 2, 2])):
            self.deliver(form)

    def a_captain_answers_a_card(self, chance):
        teams, side = chance.choice(BUSY_MEETINGS), chance.randrange(2)
        self.deliver(self.fill_in(teams, side, chance.choice(CAPTAINS_SAY)))
        if chance.random() < 0.3:
            self.time_runs_out()
        if chance.random() < 0.6:
            self.deliver(self.fill_in(teams, 1 - side, chance.choice(CAPTAINS_SAY[:10])))

    def forms_arrive_late_or_again_in_any_order(self, chance):
        waiting = [form for form in self.forms if not form.taken]
        for forms in (waiting, self.forms):
            for form in chance.sample(forms, min(2, len(forms))):
                self.deliver(form)

    def a_captain_agrees_or_takes_back(self, chance):
        open_matches = [teams for teams, match in self.matches.items() if match.now.agreement in OPEN]
        teams, side = chance.choice(open_matches or MEETINGS), chance.randrange(2)
        papers, match = cards_of(self.league, self.ids[teams]), self.matches[teams]
        choices = [(actions.agree_card, match.agree, 1 - side), (actions.take_back_card, match.take_back, side)]
        action, naively, whose = chance.choice(choices)
        if claim := papers.claim(whose):
            with suppress(Refused):
                action(self.captains[teams[side]], papers.match.id, claim.card.id)
                self.seen[action.__name__] += 1
        naively(side)

    def the_organiser_rules_or_leaves_a_form_open(self, chance):
        form = self.fill_in(chance.choice(BUSY_MEETINGS), None, chance.choice(ORGANISERS_SAY))
        if chance.random() < 0.6:
            self.deliver(form)

    def the_organiser_undoes_cards(self, chance):
        teams = chance.choice(BUSY_MEETINGS)
        if cards := cards_of(self.league, self.ids[teams]).in_force[: chance.randint(1, 4)]:
            actions.undo_card(self.league, self.ids[teams], cards[-1].card.id, by=self.built.organiser)
            self.seen["undone"] += 1
            for _ in cards:
                self.matches[teams].undo()

    def time_runs_out(self):
        Match.objects.exclude(settles_at=None).update(settles_at=timezone.now())
        actions.settle_unopposed()
        for match in self.matches.values():
            match.now.agreement = match.now.agreement.replace("provisional", "unopposed")

    def a_team_withdraws_or_returns(self, chance):
        withdrawn, team = self.naive.withdrawn, chance.choice(TEAMS)
        if withdrawn and (team in withdrawn or chance.random() < 0.6):
            team, _ = withdrawn.popitem()
            reinstate(self.league, Withdrawal.objects.get(entrant__name=team), by=None)
            self.seen["reinstated"] += 1
            for match in self.matches.values():
                match.reinstate(team, self.tick)
        else:
            withdrawn[team] = policy = chance.choice(Withdrawal.Policy.values)
            withdraw(self.league, self.built.entrant(team), policy, by=None)
            for match in (each for each in self.matches.values() if team in each.teams):
                match.withdraw(team, policy)

    def points_are_adjusted_or_a_rule_changes(self, chance):
        if chance.random() < 0.5:
            team, points = chance.choice(TEAMS), Decimal(chance.choice(["-1", "0.5", "3"]))
            adjust_points(self.league, self.built.entrant(team), points, f"Reason {self.tick()}.", by=None)
            self.naive.adjustments[team] += points
        else:
            rules, self.naive.win = self.built.division.rules, chance.randint(2, 4)
            set_rules(self.league, rules.replace(table=rules.table.replace(win=self.naive.win)), by=None)

    def the_treasurer_works(self, chance):
        league, naive, team = self.league, self.naive, chance.choice(TEAMS)
        purse, keys = purse_of(league.season, None), [f"team-{self.built.team(team).id}"]
        fee, cost = (Decimal(chance.choice(each)) for each in (["20", "25.55"], ["0.01", "7.10", "30"]))
        naive.own_fees |= naive.paid if fee != naive.fee else {}
        naive.fee = fee
        money.set_fees(league, purse, entry_fee=fee, by=None)
        save_line(league, purse, None, kind="cost", description="Cards", amount=cost, date=league.today(), by=None)
        naive.costs += cost
        naive.shares = chance.choice([[60, 30], [33, 33, 33], [100]])
        money.set_prizes(league, purse, [(f"Prize {n}", Decimal(each)) for n, each in enumerate(naive.shares)], by=None)
        ticks = chance.random() < 0.75
        for _ in range(2):
            tick_paid(league, purse, ticked=keys * ticks, unticked=keys * (not ticks), by=None)
        due = naive.own_fees.get(team, fee)
        naive.paid = {team: due} | naive.paid if ticks else {k: v for k, v in naive.paid.items() if k != team}
        amount, paid = Decimal("2.50"), chance.random() < 0.5
        fine = {"team": self.built.team(team), "description": f"Reason {self.tick()}", "date": league.today()}
        save_line(league, purse, None, kind="fine", amount=amount, paid=paid, by=None, **fine)
        naive.fines.append((amount, paid))

    def the_worker_runs_or_its_messages_are_lost(self, chance):
        if chance.random() < 0.5:
            Message.objects.all().delete()
        elif Message.objects.filter(task="standings.rebuild").exists():
            run_waiting()
            assert figures(STORED.validate_json(Snapshot.objects.get().standings)) == self.naive.table(TEAMS)

    def every_match_stands_as_it_should(self):
        stored = {id: tuple(rest) for id, *rest in Match.objects.values_list("id", "agreement", "state", "card__score")}
        listed = {chore.address for chore in chores(self.league) if not chore.label.startswith("No ")}
        for teams, match in self.matches.items():
            now, said = match.now, match.now.counts or Said("scheduled")
            assert stored[self.ids[teams]] == (now.agreement, said.outcome, said.score)
            waits = now.needs_organiser or now.agreement == "disputed" or said.outcome == "abandoned"
            assert (self.built.url("manage_match", self.ids[teams]) in listed) == waits
            self.seen.update([now.agreement, *["queried"] * now.needs_organiser, *["objection"] * len(now.objectors)])

    def the_table_and_its_honours_are_right(self):
        assert figures(self.built.standings()) == self.naive.table(TEAMS)
        won = honours_of(self.league, self.league.season)
        assert {(each.title, each.winner) for each in won if each.trophy.feat == "place"} == self.naive.honours(TEAMS)

    def the_averages_are_right(self):
        lines = averages(self.league, self.built.division)
        shown = {
            (line.team.name, self.squads[line.team.name].index(line.players[0].id)): line.figures[:2]
            for line in lines.qualified + lines.others
        }
        assert shown == self.naive.averages()

    def the_money_and_the_prizes_are_right(self):
        shown = statement(purse_of(self.league.season, None))
        assert (shown.received, shown.owed, [each.amount for each in shown.prizes]) == self.naive.money(TEAMS)


# Each with how often it is taken.
STEPS = {
    Season.captains_fill_in_cards_and_some_are_held_up: 3,
    Season.a_captain_answers_a_card: 3,
    Season.forms_arrive_late_or_again_in_any_order: 3,
    Season.a_captain_agrees_or_takes_back: 4,
    Season.the_organiser_rules_or_leaves_a_form_open: 2,
    Season.the_organiser_undoes_cards: 4,
    Season.a_team_withdraws_or_returns: 2,
    Season.points_are_adjusted_or_a_rule_changes: 1,
    Season.the_treasurer_works: 1,
    Season.the_worker_runs_or_its_messages_are_lost: 1,
}


def play_seasons(seeds):
    """Returns how often each kind of thing happened. A season that fails can be played again from its seed."""
    built, seen = build_league(TEAMS), Counter()
    squads = {team: built.squad(team) for team in TEAMS}
    for seed in seeds:
        with rehearsing():
            season, chance = Season(built, squads, seen), Random(seed)
            for step in chance.choices(list(STEPS), list(STEPS.values()), k=36):
                print(f"Seed {seed}: {step.__name__}")
                step(season, chance)
                season.every_match_stands_as_it_should()
                season.the_table_and_its_honours_are_right()
                season.the_averages_are_right()
                season.the_money_and_the_prizes_are_right()
    return seen


def test_a_season_always_equals_a_naive_model(db):
    seen = play_seasons(range(5))
    states = {"provisional", "disputed", "agreed", "unopposed", "ruled", "queried", "objection"}
    assert set(seen) >= states | {"repeated", "overtaken", "agree_card", "take_back_card", "undone", "reinstated"}


def test_a_season_always_equals_a_naive_model_on_postgresql(tmp_path, postgres):
    played = migrated(tmp_path, postgres).shell("""
        from django.db import connection
        from tests.faults.test_random_seasons import play_seasons
        print(connection.vendor, play_seasons([5, 6])["disputed"] > 0)
    """)
    assert played.splitlines()[-1] == "postgresql True"
