"""Beginning a night, which takes the club's format and money as they are then, and saying which drives are nights."""

import datetime as dt
from collections.abc import Collection

from league.core.actors import Actor
from league.core.errors import Refused
from league.core.transactions import changing
from league.features.clubs.actions.calendar import NUMBERED, club_and_night, open_club, refuse_if_taken, renumber
from league.features.clubs.queries import format_of
from league.features.money.actions import copy_terms
from league.features.money.debts import debtors
from league.features.money.line_actions import ask_who_uses_credit, pay_from_credits, tick_paid
from league.features.money.queries import purse_of, season_statement, statement
from league.features.tournaments.actions import edit_tournament
from league.features.tournaments.drives.actions import CODE, set_up_drive
from league.models import League
from league.models.money import LedgerLine, Purse
from league.models.signups import SignUp, SignUpSheet
from league.models.tournaments import Tournament


def open_night(league: League, night_id: int, *, by: Actor) -> None:
    """A drive with nobody in it yet. Its fee is the price on its own sheet. Asking again does nothing."""
    with changing(league, by=by, action="night.opened") as change:
        club, night = club_and_night(league, night_id)
        if night.competitions.exists():
            change.discard()
            return
        set_up_drive(league, night.id, format_of(club), by=by)
        purse = copy_terms(purse_of(night.season, None, each_night=True), night.season, night.competitions.get())
        for ahead, at_door in SignUpSheet.objects.filter(tournament=night).values_list("price", "door_price"):
            change.update(purse, entry_fee=at_door or ahead or 0)
        change.after = {"name": night.name}


def ticked_from_credit(night: Tournament) -> list[int]:
    """Of those ticked as paid at the door, the players whose credit the host says to use. Ask before the draw."""
    if not (ticked := dict(SignUp.objects.filter(sheet__tournament=night, paid__gt=0).values_list("player", "paid"))):
        return []
    everyone = debtors(season_statement(night.season))
    ahead = [each for each in everyone if (paid := ticked.get(each.player_id or 0)) and each.credit >= paid]
    return [each.player_id for each in ask_who_uses_credit(ahead) if each.player_id]


def take_fees_at_the_door(league: League, night_id: int, *, from_credit: Collection[int] = (), by: Actor) -> None:
    """Those who paid ahead pay from their credit. The rest have paid too, unless the host is ticking who has."""
    purse = Purse.objects.get(competition__tournaments=night_id)
    if not purse.entry_fee:
        return
    is_ticking = purse.lines.filter(kind=LedgerLine.Kind.PAYMENT).exists()
    pay_from_credits(league, purse, not_in_cash=from_credit, by=by)
    if not is_ticking:
        tick_paid(league, purse, ticked={payer.key for payer in statement(purse).payers}, unticked=(), by=by)


def count_as_night(league: League, tournament_id: int, *, by: Actor) -> None:
    """Bring in a drive that was imported, or run by itself. It takes the place of an unused night on its date.

    If no money has been recorded for it, it takes a night's terms.
    """
    with changing(league, by=by, action="nights.added") as change:
        club = open_club(league)
        season = club.series.season
        if not (drive := season.tournaments.filter(id=tournament_id, kind=CODE, series=None).first()):
            raise Refused(league.words.say("Only a drive of this season can be added to it, and only once."))
        if not (competition := drive.competitions.first()):
            raise Refused(f"{drive} is not set up yet.")
        club.series.nights.filter(date=drive.date, competitions=None, sheet__sign_ups=None).delete()
        refuse_if_taken(league, club, drive.date)
        is_nameless = drive.name in (league.words.drive.capitalize(), _left_out_name(league, drive.date))
        change.update(drive, series=club.series, name="" if is_nameless else drive.name)
        renumber(club)
        if not purse_of(season, competition).pk:
            copy_terms(purse_of(season, None, each_night=True), season, competition)
            take_fees_at_the_door(league, drive.id, by=by)
        change.after = {"name": competition.name}


def leave_out_night(league: League, night_id: int, *, by: Actor) -> None:
    """It becomes a drive by itself, and keeps its scores, prizes and money."""
    with changing(league, by=by, action="night.left_out") as change:
        club, night = club_and_night(league, night_id)
        if not night.competitions.exists():
            raise Refused(f"{night} is not drawn yet. Skip it instead.")
        if NUMBERED.fullmatch(night.name):
            edit_tournament(league, night.id, name=_left_out_name(league, night.date), date=night.date, by=by)
        change.update(night, series=None)
        renumber(club)
        change.before, change.after = {"name": night.name}, {}


def _left_out_name(league: League, date: dt.date) -> str:
    return f"Night of {league.region.day_and_year(date)}"
