"""Starting, timing and finishing a tournament."""

import datetime as dt

from django.db import transaction
from django.utils import timezone

from league.core.actors import Actor
from league.core.approvals import give_back_approval
from league.core.asking import confirm, nobody_to_ask
from league.core.errors import Refused
from league.core.transactions import changing
from league.features.matches.queries import UNDECIDED
from league.features.seasons.actions.deleting import delete_league
from league.features.seasons.actions.entrants import relabel_entrants
from league.features.seasons.actions.leagues import create_league
from league.features.seasons.actions.rolls import trophies_follow
from league.features.seasons.actions.teams import forget_unused
from league.features.seasons.queries import competitions_of
from league.features.tournaments.players_cups.queries import is_players_cup
from league.features.tournaments.prizes import prize_list
from league.features.tournaments.queries import entrants_of, members_of, ready_matches, tournament_of, tournaments_of
from league.features.tournaments.setting_up import refuse_if_finished
from league.features.tournaments.state import HostsTournamentState, TournamentState
from league.features.tournaments.table_games import objections_at
from league.models import Competition, League, Match, Organiser, Round
from league.models.money import LedgerLine, with_whole_moves
from league.models.tournaments import Tournament
from league.pure.regions import REGIONS
from scoring import preset
from scoring.wording import counted, listed


def start_tournament(league: League, name: str, kind: str, *, by: Actor, date: dt.date | None = None) -> Tournament:
    """A tournament with no competition yet. Its kind's set-up adds those."""
    with changing(league, by=by, action="tournament.started") as change:
        if league.season.closed_on:
            raise Refused(f"The season {league.season} is closed. Start the next one first.")
        tournament = league.season.tournaments.create(name=name, kind=kind, date=date or league.today())
        change.after = {"name": name}
    return tournament


def start_standalone(
    name: str,
    kind: str,
    region_code: str,
    *,
    by: Organiser,
    date: dt.date | None = None,
    full_names: bool = False,
    browser_zone: str = "",
) -> Tournament:
    """A tournament in a league of its own, which its host never sees."""
    with transaction.atomic():
        rules = preset("midwest" if region_code == "us" else "benny-pairs")
        league = create_league(name, region_code, rules, by=by, browser_zone=browser_zone)
        league.standalone, league.full_names = True, full_names
        league.save(update_fields=["standalone", "full_names"])
        return start_tournament(league, name, kind, by=by, date=date)


def edit_tournament(league: League, tournament_id: int, *, name: str, date: dt.date, by: Actor) -> None:
    with changing(league, by=by, action="tournament.edited") as change:
        tournament = tournament_of(league, tournament_id)
        tournament.competitions.filter(name=tournament.name).update(name=name)
        tonight = Round.objects.filter(competition__in=tournament.competitions.filter(in_fixtures=False))
        Match.objects.filter(round__in=tonight).update(date=date)
        tonight.update(date=date)
        was_called = tournament.name
        change.update(tournament, name=name, date=date)
        trophies_follow(league, was_called, name)
        change.rewords(tournament.competitions.all())


def edit_standalone(
    league: League, tournament_id: int, *, name: str, date: dt.date, region_code: str, full_names: bool, by: Actor
) -> None:
    """A tournament that stands alone also has the settings that any other takes from its league."""
    with changing(league, by=by, action="league.edited") as change:
        stored = League.objects.get(id=league.id)
        if stored.name == tournament_of(league, tournament_id).name:
            change.update(stored, name=name)
        if stored.region_code != region_code:
            change.update(stored, region_code=region_code, time_zone=REGIONS[region_code].time_zone)
        change.update(stored, full_names=full_names)
        relabel_entrants(league, change)
        change.rewords(competitions_of(league))  # footnotes hold the region's words and dates
        edit_tournament(league, tournament_id, name=name, date=date, by=by)


def remove_tournament(league: League, tournament_id: int, *, by: Actor) -> None:
    with changing(league, by=by, action="tournament.removed") as change:
        tournament = tournament_of(league, tournament_id)
        if results := ready_matches(tournament).exclude(card=None).count():
            _confirm_losing_results(league, tournament, results)
        change.before = {"name": tournament.name}
        players = [player for side in members_of(entrants_of(tournament)).values() for player in side]
        money = LedgerLine.objects.filter(purse__competition__tournaments=tournament)
        with_whole_moves(tournament.season_id, money).delete()
        Competition.objects.filter(tournaments=tournament).delete()
        tournament.delete()
        forget_unused(league, [], players)


@transaction.atomic
def remove_with_its_league(league: League, tournament_id: int, *, by: Actor) -> bool:
    """Returns whether the league went too, as one that stands alone does with its last tournament."""
    remove_tournament(league, tournament_id, by=by)
    if not league.standalone or tournaments_of(league).exists():
        return False
    give_back_approval(league)
    with nobody_to_ask():
        delete_league(league)
    return True


def _confirm_losing_results(league: League, tournament: Tournament, results: int) -> None:
    if tournament.season.closed_on:
        raise Refused(f"The season {tournament.season} is closed, so {tournament} stays in its record.")
    if tournament.competitions.filter(in_fixtures=True).exists():
        also = "The players’ links stop working" if is_players_cup(tournament) else "Its cards and their photos go too"
        lines = [
            f"{counted(results, 'result')} will be deleted, with every agreed date. This cannot be undone.",
            f"{also}, and nobody wins it this season. Earlier seasons’ winners stay.",
        ]
    else:
        lines = [f"{counted(results, 'score')} will be deleted, and nobody wins its prizes. This cannot be undone."]
    if tournament.series:
        lines.append(f"Its points leave the {league.words.table} of {tournament.series}.")
    confirm(f"Remove {tournament} and its results?", lines, button="Remove it all")


def start_round(league: League, tournament_id: int, number: int, minutes: int | None, *, by: Actor) -> None:
    """Put a round on the big screen, with a clock if it is given so many minutes."""
    with changing(league, by=by, action="round.started") as change:
        tournament, now = tournament_of(league, tournament_id), timezone.now()
        refuse_if_finished(tournament)
        if not ready_matches(tournament).filter(round__number=number).exists():
            raise Refused(f"Round {number} has not been drawn yet.")
        stored = Tournament.objects.filter(id=tournament.id)
        if number != tournament.started_round:
            stored.update(started_at=now, earlier_ends_at=tournament.ends_at)
        stored.update(ends_at=now + dt.timedelta(minutes=minutes) if minutes else None)
        change.update(tournament, started_round=number, minutes=minutes)


def take_back_start(league: League, tournament_id: int, *, by: Actor) -> None:
    """Go back to the round before, whose clock has run on. Scores stay as they are."""
    with changing(league, by=by, action="round.start_taken_back") as change:
        tournament = tournament_of(league, tournament_id)
        if not tournament.started_round:
            raise Refused("No round has been started.")
        change.update(tournament, started_round=tournament.started_round - 1)
        clock = {"started_at": None, "ends_at": tournament.earlier_ends_at, "earlier_ends_at": None}
        Tournament.objects.filter(id=tournament.id).update(**clock)


def set_finished(league: League, tournament_id: int, *, finished: bool, by: Actor) -> None:
    with changing(league, by=by, action="tournament.finished" if finished else "tournament.reopened") as change:
        tournament = tournament_of(league, tournament_id)
        change.update(tournament, finished=finished)
        if finished:
            _confirm_if_early(HostsTournamentState(league, tournament))


def _confirm_if_early(state: TournamentState) -> None:
    missing = [
        f"{play.name} has {counted(left, 'score')} still to come."
        for play in state.plays.values()
        if play.number <= state.last_scored and (left := sum(match.state in UNDECIDED for match in play.matches))
    ]
    if unplayed := sum(number > state.last_scored for number in state.plays) + state.rounds_to_draw:
        missing.append(f"{counted(unplayed, 'round')} {'has' if unplayed == 1 else 'have'} not been played.")
    elif state.bracket and not state.bracket.progress.finished and not missing:
        missing.append("The draw has not been played out.")
    if objections := len(objections_at(state)):
        missing.append(f"Tables have sent {counted(objections, 'score')} that you have yet to check.")
    if missing:
        prizes = [f"{prize.title}: {listed(prize.names)}." for prize in prize_list(state)]
        outcome = (
            ["The prizes would go by the scores that are in.", *prizes] if prizes else ["There would be no prizes."]
        )
        confirm(f"Finish {state.tournament} early?", [*missing, *outcome], button="Finish it now")
