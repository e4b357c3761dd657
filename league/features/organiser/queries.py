"""What needs the organiser."""

import datetime as dt
from collections.abc import Container, Iterable, Iterator

from django.urls import reverse
from django.utils import timezone

from league.core.chores import Chore
from league.features.broken_rules.chores import chores as broken_rule_chores
from league.features.fixtures.chores import chores as fixture_chores
from league.features.fixtures.queries import newcomers
from league.features.identity.enquiries import chores as enquiry_chores
from league.features.inbox.chores import chores as inbox_chores
from league.features.matches.queries import UNPLAYED, league_matches, matches_in
from league.features.players.chores import chores as player_chores
from league.features.results.chores import chores as result_chores
from league.features.round_ups.chores import chores as round_up_chores
from league.features.seasons.queries import division_entrants, divisions, season_divisions, without_pubs
from league.features.seasons.team_list import TeamLine
from league.features.series.queries import club_series, nights_of
from league.features.signups.chores import chores as sign_up_chores
from league.features.standings.queries import standings_of
from league.models import Competition, League
from league.models.tournaments import Tournament
from scoring.wording import counted, listed

_ASKS_FOR_PUBS = dt.timedelta(weeks=2)  # after an import. It then stops, since a league may want none.


def chores(league: League, *, closing: bool = False) -> list[Chore]:
    """Most pressing first. A dead heat waits for its division's last match, unless the season is `closing`."""
    if league.season.closed_on:
        address = reverse("season_end", args=[league.slug])
        closed = Chore("Closed", "good", f"{league.season} is over.", "Certificates and next season", address)
        return [closed, *enquiry_chores(league), *sign_up_chores(league)]
    if league.is_club:
        return [] if closing else sign_up_chores(league)
    every = divisions(league.season)
    going_on = league_matches(league.season).filter(state__in=UNPLAYED).values("sides__entrant__competition")
    return [
        *_setting_up(league),
        *inbox_chores(league),
        *result_chores(league),
        *broken_rule_chores(league),
        *fixture_chores(league),
        *player_chores(league),
        *([] if closing else _missing_pubs(league)),
        *_dead_heats(league, every if closing else every.exclude(id__in=going_on)),
        *([] if closing else [*enquiry_chores(league), *sign_up_chores(league), *round_up_chores(league)]),
    ]


def unfinished_tournaments(league: League, won: Container[Tournament]) -> Iterator[Chore]:
    tournaments = league.season.tournaments.filter(series__club=None).order_by("date", "id")
    for tournament in (each for each in tournaments if each not in won):
        address = reverse("manage_tournament", args=[league.slug, tournament.id])
        yield Chore("Unfinished", "warn", f"{tournament} has no winner yet.", "Open it", address)
    nights = nights_of(club_series(league.season)) if league.is_club else []
    if unplayed := sum(not night.is_drawn for night in nights):
        text = f"{counted(unplayed, 'night has', 'nights have')} not been played."
        yield Chore("Unplayed", "warn", text, "See the nights", reverse("manage_fixtures", args=[league.slug]))
    for night in nights:
        if night.is_drawn and not night.finished:
            address = reverse("manage_tournament", args=[league.slug, night.id])
            yield Chore("Unfinished", "warn", f"{night.name} would count as it stands.", "Open it", address)


def last_seasons_teams(league: League) -> list[TeamLine]:
    """In finishing order, for a season that has no teams of its own yet."""
    last = league.seasons_newest_first().exclude(closed_on=None).first()
    if last is None or division_entrants(league.season).exists():
        return []
    teams = {
        id: (name, pub or "") for id, name, pub in division_entrants(last).values_list("id", "team__name", "pub__name")
    }
    return [
        TeamLine(*teams[line.entrant_id], division.name)
        for division, table in standings_of(league, season_divisions(last)).items()
        for line in table.lines
    ]


def make_up(league: League) -> str:
    """So that a heading taken for a team, or a pub spelt two ways, shows before there are any fixtures."""
    teams = list(division_entrants(league.season).values_list("competition", "pub"))
    used, pubs = {division for division, _ in teams}, {pub for _, pub in teams if pub}
    text = f"You have {counted(len(teams), 'team')} in {counted(len(used), 'division')}"
    return f"{text}, at {counted(len(pubs), league.words.pub)}." if pubs else f"{text}."


def lacks_promotion(league: League) -> bool:
    """Whether there are several divisions, and no places for going up or down between them."""
    every = season_divisions(league.season)
    return len(every) > 1 and not any(division.promoted or division.relegated for division in every)


def _setting_up(league: League) -> Iterator[Chore]:
    slug = [league.slug]
    if matches_in(league.season).exists():
        if idle := list(newcomers(league).values_list("name", flat=True)):
            text = f"{listed(idle)} {'has' if len(idle) == 1 else 'have'} no matches."
            yield Chore("No matches", "warn", text, "Fit them in", reverse("place_team", args=slug))
    elif division_entrants(league.season).exists():
        text = "The teams have no matches yet."
        yield Chore("Next step", "warn", text, "Choose the dates", reverse("setup_dates", args=slug))
    else:
        yield Chore("Next step", "warn", "The league has no teams yet.", "Add teams", reverse("setup_teams", args=slug))


def _missing_pubs(league: League) -> Iterator[Chore]:
    imported = without_pubs(league.season).filter(team__league__imports__at__gt=timezone.now() - _ASKS_FOR_PUBS)
    if count := imported.distinct().count():
        pub = league.words.pub
        text = f"{counted(count, 'team has', 'teams have')} no {pub}, so visitors are not told where to go."
        yield Chore(f"No {pub}", "warn", text, "Say where they play", reverse("give_pubs", args=[league.slug]))


def _dead_heats(league: League, ended: Iterable[Competition]) -> Iterator[Chore]:
    for division, table in standings_of(league, ended).items():
        names = {line.entrant_id: line.name for line in table.lines}
        address = reverse("settle_dead_heat", args=[league.slug, division.id])
        for group in table.dead_heats:
            text = f"{listed([names[entrant] for entrant in group])} are {league.words.level} in {division}."
            yield Chore(league.words.dead_heat.capitalize(), "warn", text, "Decide it", address)
