"""Setting up a drive, and drawing its seats."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import getrandbits
from typing import Any

from league.core.actors import Actor
from league.core.asking import confirm
from league.core.errors import Refused
from league.core.transactions import changing
from league.features.tournaments.drives.prize_list import USUAL_PRIZES, ChosenPrize, chosen_prizes, store_prizes
from league.features.tournaments.drives.seating import (
    bring_forward,
    mark_wrong_cards,
    one_round,
    rest_of_chart,
    still_as_planned,
    store_seats,
)
from league.features.tournaments.drives.state import drive_state
from league.features.tournaments.queries import tournament_of
from league.features.tournaments.setting_up import add_competition, refuse_if_finished, take_back_rounds
from league.models import Competition, League
from league.models.series import Series
from league.models.tournaments import Drive, Place, Tournament
from league.pure.names import name_key
from scoring import Rules, preset
from scoring.wording import counted

CODE = "drive"
_COLUMNS = ("rounds", "seating", "sit_out_points", "three_handed", "counts_loners")


@dataclass(frozen=True)
class Settings:
    """All of a drive's format."""

    rounds: int
    rules: Rules = preset("progressive")  # noqa: RUF009 (rules are immutable)
    seating: str = Drive.Seating.CHART
    sit_out_points: int | None = None
    three_handed: bool = False
    counts_loners: bool = True
    prizes: tuple[ChosenPrize, ...] = USUAL_PRIZES
    series: str = ""
    best: int | None = None


def settings_of(drive: Drive) -> Settings:
    series = {"series": each.name, "best": each.best} if (each := drive.competition.tournaments.get().series) else {}
    own: dict[str, Any] = {name: getattr(drive, name) for name in _COLUMNS}
    own.update(series)
    return Settings(rules=drive.competition.rules, prizes=chosen_prizes(drive), **own)


def set_up_drive(league: League, tournament_id: int, settings: Settings, *, by: Actor) -> None:
    """A drive with nobody in it yet."""
    with changing(league, by=by, action="drive.set_up") as change:
        tournament = tournament_of(league, tournament_id)
        if tournament.competitions.exists():
            raise Refused(f"{tournament} has been set up already, so nothing was changed. Open its page to change it.")
        competition = add_competition(tournament, Competition.Kind.DRIVE, settings.rules)
        drive = Drive.objects.create(competition=competition, **_columns(settings))
        _join_series(league, tournament, settings)
        store_prizes(drive, settings.prizes)
        change.update(tournament, minutes=settings.rules.hand.minutes)
        change.after = {"name": tournament.name, "seating": settings.seating}


def edit_drive(league: League, tournament_id: int, settings: Settings, *, by: Actor) -> None:
    """Seats that are drawn stay as they are, but for any rounds that are dropped."""
    with changing(league, by=by, action="drive.edited") as change:
        state = drive_state(league, tournament_id)
        if settings.rounds < state.last_scored:
            raise Refused(f"Round {state.last_scored} has scores. Give that many rounds or more.", "rounds")
        if state.seatings and settings.seating != state.drive.seating:
            raise Refused("Seats have been drawn already. Take back the draw first.", "seating")
        if settings.rounds < len(state.seatings):
            dropped = f"The seats from round {settings.rounds + 1} on are forgotten."
            confirm(f"Play only {counted(settings.rounds, 'round')}?", [dropped], button="Save")
            take_back_rounds(change, state.tournament, state.drive.competition, settings.rounds + 1)
        change.affects(state.drive.competition_id)
        places = Place.objects.filter(entrant__competition=state.drive.competition)
        places.filter(wrong_from__gt=settings.rounds).update(wrong_from=None)
        Competition.objects.filter(id=state.drive.competition_id).update(rules=settings.rules)
        change.update(state.drive, **_columns(settings))
        _join_series(league, state.tournament, settings)
        store_prizes(state.drive, settings.prizes)
        if settings.rules.hand.minutes != state.drive.competition.rules.hand.minutes:
            change.update(state.tournament, minutes=settings.rules.hand.minutes)


def draw_seats(
    league: League,
    tournament_id: int,
    number: int,
    *,
    by: Actor,
    cuts: Mapping[int, int] | None = None,
    seed: int | None = None,
) -> None:
    """Draw round `number`, and with a chart all that follow. Asking again for a round that is drawn does nothing."""
    state = drive_state(league, tournament_id)
    if number <= len(state.seatings):
        return
    refuse_if_finished(state.tournament)
    if number != state.next_round:
        raise Refused(f"Round {number} is not the next to be drawn.")
    if state.by_chart:
        seatings = rest_of_chart(state, state.present, number)
    else:
        seatings = [one_round(state, cuts or {}, getrandbits(32) if seed is None else seed)]
    with changing(league, by=by, action="drive.drawn") as change:
        if state.drive.competition.rounds.filter(number=number).exists():
            change.discard()
            return
        still_as_planned(league, state, number)
        store_seats(league, change, state, number, seatings)
        mark_wrong_cards(state, number, seatings)
        change.after = {"name": state.tournament.name, "number": number}


def take_back_draw(league: League, tournament_id: int, number: int, *, by: Actor) -> None:
    """Forget the seats from round `number` on."""
    with changing(league, by=by, action="drive.seats_taken_back") as change:
        state = drive_state(league, tournament_id)
        if number > len(state.seatings):
            raise Refused(f"Round {number} has not been drawn, so there is nothing to take back.")
        still_as_planned(league, state, number)
        take_back_rounds(change, state.tournament, state.drive.competition, number)
        bring_forward(state, number)


def cards_replaced(league: League, tournament_id: int, *, by: Actor) -> None:
    with changing(league, by=by, action="drive.cards_replaced"):
        Place.objects.filter(entrant__competition__tournaments=tournament_of(league, tournament_id)).update(
            wrong_from=None
        )


def _columns(settings: Settings) -> dict[str, Any]:
    return {name: getattr(settings, name) for name in _COLUMNS}


def _join_series(league: League, tournament: Tournament, settings: Settings) -> None:
    """The season's series of that name, which is started if need be. A club has its calendar instead."""
    if league.is_club:
        return
    series = None
    if settings.series:
        known = {name_key(series.name): series for series in tournament.season.series.all()}
        series = known.get(name_key(settings.series)) or Series(season=tournament.season, name=settings.series)
        series.best = settings.best
        series.save()
    Tournament.objects.filter(id=tournament.id).update(series=series)
