"""A club's season as plain tables, with full names. Call these inside `reading()`."""

from collections.abc import Iterator

from league.features.exchange.writers import Value
from league.features.series.queries import club_series, series_standings
from league.models import Season

Rows = Iterator[tuple[Value, ...]]


def season_rows(season: Season) -> Rows:
    figures = ("nights", "games", "won", "loners", "best_night", "per_game", "average", "points")
    yield "position", "player", *figures
    for line in series_standings(season.league, club_series(season), full_names=True).lines:
        yield line.position or None, line.name, *(getattr(line, name) for name in figures)


def night_rows(season: Season) -> Rows:
    """`counts_for` is empty for a night that is not among a player's best."""
    yield "date", "night", "position", "player", "games", "won", "loners", "points", "counts_for"
    standings = series_standings(season.league, club_series(season), full_names=True)
    counts_for = {score: line.name for line in standings.lines for score in line.counting}
    for at, night in enumerate(standings.played):
        for score in standings.result(at):
            figures = score.games, score.won, score.loners, score.points
            yield (
                night.date,
                night.name,
                score.position,
                standings.names[score.player_id],
                *figures,
                counts_for.get(score),
            )


def member_rows(season: Season) -> Rows:
    yield ("player",)
    yield from season.league.players.filter(erased=False).order_by("name").values_list("name")
