"""The host's pages for checking players in and out, and for the rounds that count for each."""

from django.http import Http404, HttpRequest, HttpResponse

from league.core.access import organiser
from league.core.forms import posted
from league.core.pages import done, form_page
from league.features.tournaments.addresses import hosts_page
from league.features.tournaments.drives.arrivals import change_players
from league.features.tournaments.drives.forms import DrivePlayersForm, RoundsPlayedForm
from league.features.tournaments.drives.kept_seats import set_rounds_played
from league.features.tournaments.drives.state import DriveState, drive_state
from league.features.tournaments.views.pages import planning_page
from league.models import League, Organiser
from league.pure.scheduling.rotations import MIN_PLAYERS


@organiser
def drive_players(request: HttpRequest, league: League, user: Organiser, tournament_id: int) -> HttpResponse:
    state = drive_state(league, tournament_id)
    form = DrivePlayersForm(posted(request), league=league, state=state)

    def act() -> HttpResponse:
        change_players(league, tournament_id, **form.cleaned_data, by=user)
        page = "manage_tournament" if state.seatings else "drive_players"
        return done(request, _what_changed(state, drive_state(league, tournament_id)), page, league.slug, tournament_id)

    title = "Add or remove players" if state.seatings else "Check players in"
    context = {
        "drive_state": state,
        "back": hosts_page(league, tournament_id),
        "enough": len(state.present) >= MIN_PLAYERS,
    }
    return planning_page(
        request,
        form,
        act,
        state=state.moment,
        title=title,
        template="tournaments/drives/players.html",
        button="Save",
        **context,
    )


@organiser
def rounds_played(
    request: HttpRequest, league: League, user: Organiser, tournament_id: int, player_id: int
) -> HttpResponse:
    state, back = drive_state(league, tournament_id), hosts_page(league, tournament_id)
    if not (player := next((each for each in state.players.values() if each.player_id == player_id), None)):
        raise Http404
    form = RoundsPlayedForm(posted(request), state=state, entrant=player.id)

    def act() -> HttpResponse:
        set_rounds_played(league, tournament_id, player.id, form.cleaned_data["played"], by=user)
        return done(request, "Saved. The totals follow. To change it again, use “Correct a name”.", back)

    def moment() -> object:
        now = drive_state(league, tournament_id)
        return now.scored_rounds_of(player.id), sorted(now.away)

    return form_page(request, form, act, title=f"{player.name}’s rounds", moment=moment, back=back)


def _what_changed(before: DriveState, after: DriveState) -> str:
    were_in, are_in = before.present, after.present
    numbered = [id for id in are_in if id not in were_in or after.players[id].number != before.players[id].number]
    sentences = [f"{after.players[id].name} is number {after.players[id].number}." for id in numbered]
    were_here, are_here = before.still_here, after.still_here
    sentences += [f"{before.players[id].name} has left." for id in were_here if id not in are_here]
    sentences += [f"{after.players[id].name} is to leave." for id in are_here if id in were_in and id not in are_in]
    if _only_a_table_is_added(before, after):
        sentences.append(
            f"In each round, the three who were left over join them at table {len(after.seatings[-1].tables)}."
        )
    if len(after.seatings) < len(before.seatings):
        sentences.append(f"Round {after.next_round} must be drawn again.")
    return " ".join(sentences) or "Saved."


def _only_a_table_is_added(before: DriveState, after: DriveState) -> bool:
    if not before.seatings or len(before.seatings) != len(after.seatings):
        return False
    rounds = zip(before.seatings, after.seatings, strict=True)
    changed = [(old, new) for old, new in rounds if old != new]
    return bool(changed) and all(old.tables == new.tables[:-1] for old, new in changed)
