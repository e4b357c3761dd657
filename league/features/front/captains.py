"""A captain's home page: what is due, and what is waiting for an answer."""

from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from league.core.access import captain
from league.core.actors import Captain
from league.core.address import captains_address
from league.core.transactions import reading
from league.features.fixtures.news import news_for
from league.features.fixtures.queries import proposals_awaiting
from league.features.inbox.queries import teams_photos
from league.features.matches.rows import MatchRow, in_time_order
from league.features.results.entries import ways_in
from league.features.results.queries import Agenda, agenda
from league.features.signups.captains import team_sign_ups
from league.models import League, MatchState


class OtherMatches(NamedTuple):
    """The matches that ask nothing of a captain tonight."""

    coming: list[MatchRow]
    to_arrange: list[MatchRow]
    off: list[MatchRow]
    played: list[MatchRow]


@captain
def captain_home(request: HttpRequest, league: League, captains: list[Captain]) -> HttpResponse:
    with reading():
        agendas = [agenda(league, each.team) for each in captains]
        team_ids = [each.team.id for each in captains]
        proposals, news = proposals_awaiting(league, team_ids), news_for(league, team_ids)
        photos = [teams_photos(league, each.team.id) if each.due else {} for each in agendas]
        sign_ups = [team_sign_ups(league, each.team, each.due + each.coming) for each in agendas]
    offline = [
        address
        for each, matches in zip(captains, agendas, strict=True)
        for match in matches.at_hand
        for address in (
            captains_address("card", each, match.id),
            *(captains_address("send_card", each, match.id, way) for way in ways_in(match.rules)),
        )
    ]
    offline += [
        captains_address("card", each, match.id)
        for each, matches in zip(captains, agendas, strict=True)
        for match in (*matches.to_check[:2], *matches.waiting[:2], *_lists(matches).played[:1])
    ]
    due = [[(match, taken.get(match.id)) for match in each.due] for each, taken in zip(agendas, photos, strict=True)]
    teams = list(zip(agendas, due, map(_lists, agendas), sign_ups, strict=True))
    context = {"teams": teams, "proposals": proposals, "news": news, "offline": offline}
    return render(request, "front/captain_home.html", context)


def _lists(matches: Agenda) -> OtherMatches:
    return OtherMatches(
        in_time_order(match for match in matches.coming if match.date),
        [match for match in matches.coming if not match.date],
        in_time_order(match for match in matches.played if match.date and not match.is_past),
        [match for match in matches.played if match.is_past and match.state != MatchState.VOID],
    )
