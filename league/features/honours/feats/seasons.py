"""All of a season's contests, and those whose winners are not stored yet."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from django.db.models import Q, QuerySet

from league.features.honours.feats.contest import Contest
from league.features.honours.feats.divisions import division_contests
from league.features.honours.feats.figures import figure_contests
from league.features.honours.feats.series import series_contests
from league.features.honours.feats.sides import side_contests
from league.features.honours.feats.tournaments import tournament_contests
from league.features.seasons.queries import season_divisions
from league.models import League, Season
from league.models.tournaments import Tournament

# A tournament may be started between seasons, and then goes on after the closing.
_STILL_OPEN = Q(competitions__isnull=False, competitions__final_notes__isnull=True)


def contests_in(league: League, season: Season) -> list[Contest]:
    return _in_divisions(league, season) + _in_events(league, season, _tournaments([season]))


def closed_contests(league: League, season: Season, *, with_divisions: bool = True) -> list[Contest]:
    """Those of a closed season whose winners can no longer change."""
    over = _tournaments([season]).exclude(id__in=_tournaments([season]).filter(_STILL_OPEN))
    return (_in_divisions(league, season) if with_divisions else []) + _in_events(league, season, over)


def unstored_contests(league: League, seasons: Sequence[Season], *, past: bool) -> defaultdict[int, list[Contest]]:
    """By season. One whose winners have been kept costs no query."""
    found = defaultdict[int, list[Contest]](list)
    for season in seasons:
        if not season.closed_on:
            found[season.id] = _in_divisions(league, season) if past else contests_in(league, season)
        elif not season.winners_kept:
            found[season.id] = _in_events(league, season, _tournaments([season]))
    if kept := [season for season in seasons if season.winners_kept]:
        for season_id, its in groupby(_tournaments(kept).filter(_STILL_OPEN).distinct(), lambda each: each.season_id):
            found[season_id] += tournament_contests(league, its)
    return found


def _in_divisions(league: League, season: Season) -> list[Contest]:
    divisions = season_divisions(season)
    return [
        *division_contests(league, divisions),
        *side_contests(league, season, divisions),
        *figure_contests(league, divisions),
    ]


def _in_events(league: League, season: Season, tournaments: Iterable[Tournament]) -> list[Contest]:
    return [*series_contests(league, season), *tournament_contests(league, tournaments)]


def _tournaments(seasons: Sequence[Season]) -> QuerySet[Tournament]:
    """A club's own nights are honoured together, as a series."""
    return Tournament.objects.filter(season__in=seasons, series__club=None).order_by("date", "id")
