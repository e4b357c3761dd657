"""Knockouts and events for fixed pairs, made through the real actions."""

from dataclasses import dataclass
from itertools import product
from string import ascii_uppercase

from league.features.matches.reading import match_rows
from league.features.results.actions import rule_on
from league.features.results.brackets import bracket_of
from league.features.results.entries import Entry
from league.features.tournaments.actions import start_tournament
from league.features.tournaments.entering import Players
from league.features.tournaments.knockouts.actions import Draw, Format, draw_knockout
from league.features.tournaments.knockouts.entries import Teams
from league.features.tournaments.knockouts.queries import knockout_of
from league.features.tournaments.prizes import prizes_at
from league.features.tournaments.state import TournamentState
from league.models import Match
from league.models.tournaments import Tournament
from scoring import preset
from tests.builders import Built

LETTERS = [*ascii_uppercase, *map("".join, product(ascii_uppercase, repeat=2))]


def prizes_of(league, tournament):
    return prizes_at(TournamentState(league, tournament))


@dataclass
class Event:
    built: Built
    tournament: Tournament

    @property
    def bracket(self):
        return bracket_of(self.built.league, knockout_of(self.tournament).id)

    def url(self, name):
        return self.built.url(name, self.tournament.id)

    def rows(self, **wanted):
        matches = Match.objects.filter(round__competition__tournaments=self.tournament, **wanted)
        return match_rows(self.built.league, matches)

    def match(self, number):
        return self.rows(number=number)[0]

    def enter(self, number, *score, **entry):
        self.rule_on(self.match(number), *score, **entry)

    def rule_on(self, match, *score, **entry):
        rule_on(self.built.league, match.id, Entry(score=score or None, **entry), by=self.built.organiser)

    def prizes(self):
        prizes = prizes_of(self.built.league, self.tournament)
        return {prize.title: ", ".join(prize.names) for prize in prizes}


def event(built, kind, name="Charity Cup"):
    return Event(built, start_tournament(built.league, name, kind, by=built.organiser))


def lettered(count):
    """Single players called A, B, C and so on, who stand in for pairs."""
    return Players(LETTERS[:count], a_side=1)


def knockout(built, count, draw=Draw.SEEDED, name="Charity Cup", **format):
    """A is the top seed, and any score is taken."""
    made = event(built, "knockout", name)
    draw_knockout(built.league, made.tournament.id, lettered(count), Format(preset("open"), draw, **format), by=None)
    return made


def team_cup(built, nights, entries=None, **format):
    """Seeded. Until a league match is played, that is by name: Anchor v Ship, and Crown v Lugger."""
    made = event(built, "knockout")
    entries = entries or Teams(list(built.league.teams.values_list("id", flat=True)))
    format = Format(built.division.rules, Draw.SEEDED, nights=nights, **format)
    draw_knockout(built.league, made.tournament.id, entries, format, by=built.organiser)
    return made
