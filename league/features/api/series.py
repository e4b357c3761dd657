"""A series of drives, such as a club's season, as the API's schemas."""

from league.features.api import schemas
from league.features.api.queries import player
from league.features.series.queries import SeriesStandings, nights_of
from league.models import League
from league.models.series import Series
from league.models.signups import SignUpSheet


def series(row: Series) -> schemas.Series:
    return schemas.Series.model_validate(vars(row) | {"is_clubs_season": hasattr(row, "club")})


def nights(row: Series) -> list[schemas.Night]:
    sheets = SignUpSheet.objects.filter(tournament__series=row).values_list("tournament", "time", "venue")
    details = {id: {"time": time, "venue": venue} for id, time, venue in sheets}
    return [schemas.Night.model_validate(night._asdict() | details.get(night.id, {})) for night in nights_of(row)]


def lines(league: League, standings: SeriesStandings) -> list[schemas.SeriesLine]:
    names = dict(league.players.filter(id__in=list(standings.names)).values_list("id", "name"))
    figures = schemas.SeriesLine.model_fields.keys() - {"position", "player", "moved"}
    return [
        schemas.SeriesLine(
            position=line.position or None,
            player=player(league, line.player_id, names[line.player_id]),
            moved=standings.moved(line),
            **{name: getattr(line, name) for name in figures},
        )
        for line in standings.lines
    ]
