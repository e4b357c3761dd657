"""What a drive shows on the pages that every tournament has."""

from django.db.models import Count

from league.features.tournaments.drives.actions import CODE
from league.features.tournaments.drives.kept_seats import uncounted_rounds
from league.features.tournaments.drives.prize_list import PICKED
from league.features.tournaments.drives.state import drive_state_in
from league.features.tournaments.kinds import Panel, TournamentKind
from league.features.tournaments.state import TournamentState
from league.features.tournaments.tables import tables_at
from league.pure.scheduling.rotations import MIN_PLAYERS, repeat_partners
from scoring.how_to_play import length_of_game


def _host_panel(state: TournamentState) -> Panel:
    drive = drive_state_in(state)
    cards_matter = drive.by_chart and drive.open_rounds
    context = {
        "drive_state": drive,
        "enough": len(drive.present) >= MIN_PLAYERS,
        "to_come": state.scores_to_come,
        "tables": len(state.plays[max(state.plays)].matches) if state.plays else 0,
        "vacant": [drive.players[id].number for id in drive.vacant],
        "uncounted": uncounted_rounds(drive),
        "wrong": [player for player in drive.players.values() if player.wrong_from and cards_matter],
        "to_pick": drive.drive.prizes.filter(award__in=PICKED).annotate(picks=Count("picked")).order_by("order"),
        "game": length_of_game(drive.drive.competition.rules.hand),
        "repeats": repeat_partners(drive.seatings),
    }
    return Panel("tournaments/drives/host.html", context)


def _public_panel(state: TournamentState) -> Panel:
    context = {
        "drive": state.drive,
        "entered": len(state.names),
        "tables": tables_at(state) if state.last_scored else [],
    }
    return Panel("tournaments/drives/public.html", context)


DRIVE = TournamentKind(
    code=CODE,
    title="Drive",
    summary="Players come on their own, change partners every round and keep their own score.",
    set_up="set_up_drive",
    host_panel=_host_panel,
    public_panel=_public_panel,
)
