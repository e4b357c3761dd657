"""A tournament's prizes, such as a cup and its plate."""

from collections.abc import Iterable, Iterator
from functools import cache, partial

from league.features.honours.feats.contest import Contest, Victor
from league.features.tournaments.prizes import (
    PLATE_WINNERS,
    honoured,
    kind_of_winner,
    prizes_at,
    prizes_on_offer,
    worded_for,
)
from league.features.tournaments.queries import members_of
from league.features.tournaments.state import TournamentState
from league.features.tournaments.together import states_of
from league.models import Entrant, League
from league.models.tournaments import Tournament
from league.models.trophies import Trophy
from league.pure.years import yearless


def tournament_contests(league: League, tournaments: Iterable[Tournament]) -> Iterator[Contest]:
    for state in states_of(league, tournaments):
        yield from _contests(league, state)


def _contests(league: League, state: TournamentState) -> Iterator[Contest]:
    tournament, won = state.tournament, cache(lambda: {prize.title: prize for prize in prizes_at(state)})
    offered = {prize.title: prize for prize in prizes_on_offer(state)}
    if len(state.competitions) > 1 and not state.knockout:  # each group has a prize, once they are all over
        offered |= won()
    plate = league.words.say(PLATE_WINNERS)
    usual = {plate, *(prize.title for prize in honoured(list(offered.values())))} if state.competitions else set()
    sides = cache(partial(_sides, tournament))

    def victors(title: str) -> list[Victor]:
        prize = won().get(title)
        return [sides()[name]._replace(detail=prize.detail) for name in prize.names] if prize else []

    kind = kind_of_winner(state)
    for place, title in enumerate(offered, 1):
        trophy = Trophy(
            feat=Trophy.Feat.PRIZE,
            competition=yearless(tournament.name),
            part=PLATE_WINNERS if title == plate else title,
            place=place,
            title=worded_for(kind, title, league.words),
        )
        yield Contest(
            trophy,
            kind,
            partial(victors, title),
            title in usual,
            is_decided=not state.awaits_play_off,
            tournament=tournament,
        )


def _sides(tournament: Tournament) -> dict[str, Victor]:
    """By public name. A pair that goes on to a play-off is entered twice."""
    entrants = Entrant.objects.filter(competition__tournaments=tournament)
    members = members_of(entrants.filter(team=None))
    return {
        name: Victor(player_ids=tuple(members[id])) if id in members else Victor(name, team)
        for id, name, team in entrants.values_list("id", "name", "team")
    }
