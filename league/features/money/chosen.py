"""The account that an address names, and the address of an account."""

from django.http import Http404, HttpRequest, QueryDict
from django.shortcuts import get_object_or_404
from django.urls import reverse

from league.core.pages import whole_number
from league.features.money import queries
from league.features.seasons.chosen import chosen_season
from league.features.seasons.queries import competitions_of
from league.models import League
from league.models.money import Purse


def chosen_purse(request: HttpRequest, league: League) -> Purse:
    """The season's, unless `?tournament=`, `?season=` or `?nights=` names one."""
    if tournament_id := whole_number(request.GET.get("tournament")):
        if not (first := competitions_of(league).filter(tournaments=tournament_id).first()):
            raise Http404
        return queries.purse_of(first.season, first)
    if league.is_club and (season_id := whole_number(request.GET.get("nights"))):
        return queries.purse_of(get_object_or_404(league.seasons, id=season_id), None, each_night=True)
    return queries.purse_of(chosen_season(request, league), None)


def account_of(purse: Purse) -> str:
    """The query that names it, so that a page left open still means the same one when the season has moved on."""
    tournament = queries.tournament_with(purse)
    if tournament:
        return f"tournament={tournament.id}"
    return f"{'nights' if purse.each_night else 'season'}={purse.season_id}"


def accounts_page(league: League, purse: Purse, page: str = "money", who: str = "") -> str:
    return f"{reverse(page, args=[league.slug])}?{account_of(purse)}{who and f'&who={who}'}"


def way_back(request: HttpRequest, league: League, otherwise: str) -> str:
    """A team's or player's page spans several accounts. Its links give its query as `?back=`, to return to it."""
    query = QueryDict(request.GET.get("back", "")).urlencode()
    return f"{reverse('debts', args=[league.slug])}?{query}" if query else otherwise
