"""Who has won a tournament, of whatever kind."""

from collections.abc import Sequence
from typing import NamedTuple

from league.features.standings.calculation import Line
from league.features.tournaments.drives.prize_list import PLACES, prize_rows
from league.features.tournaments.drives.prize_winners import drive_winners
from league.features.tournaments.state import TournamentState
from league.models import Entrant
from league.models.tournaments import Drive
from league.models.trophies import Winner
from league.pure.regions import Words
from league.pure.scheduling.brackets import Stage
from league.pure.scheduling.progress import Progress
from scoring.wording import counted, plain

_PLACES = ("Champions", "Runners-up", "Third place")
_GROUP_WINNERS = "Winners of"
PLATE_WINNERS = "Plate winners"


class Prize(NamedTuple):
    title: str
    names: list[str]
    detail: str = ""
    is_place: bool = True


def prizes_at(state: TournamentState) -> list[Prize]:
    """The winners first, or none while it is undecided."""
    finished = state.tournament.finished
    if bracket := state.bracket:
        # A cup that is spread over the season need not wait for its plate.
        is_over = finished or bracket.progress.finished or not state.in_one_room
        return _knockout_prizes(bracket.progress, bracket.names, state.league.words) if is_over else []
    is_over = finished or not (state.scores_to_come or state.rounds_to_draw)
    if not (is_over and state.last_scored):
        return []
    return _drive_prizes(state, state.drive) if state.drive else _pairs_prizes(state)


def prize_list(state: TournamentState) -> list[Prize]:
    """`prizes_at`, worded for showing. Its own titles are the keys that trophies are joined by."""
    if not (prizes := prizes_at(state)) or state.drive:
        return prizes
    kind = kind_of_winner(state)
    return [prize._replace(title=worded_for(kind, prize.title, state.league.words)) for prize in prizes]


def worded_for(kind: Winner.Kind, title: str, words: Words) -> str:
    """One player is the champion, and not the champions."""
    if kind != Winner.Kind.PLAYER:
        return title
    of_one = {"Champions": "Champion", "Runners-up": "Runner-up"}
    of_one[words.say(PLATE_WINNERS)] = words.say(PLATE_WINNERS).removesuffix("s")
    return of_one.get(title, title.replace(_GROUP_WINNERS, "Winner of", 1))


def kind_of_winner(state: TournamentState) -> Winner.Kind:
    if state.drive:
        return Winner.Kind.PLAYER
    entrants = Entrant.objects.filter(competition__in=state.competitions).order_by("id")
    first = list(entrants.values_list("id", "team", "players")[:2])
    if not first or first[0][1]:
        return Winner.Kind.TEAM
    return Winner.Kind.PAIR if first[0][0] == first[-1][0] else Winner.Kind.PLAYER


def prizes_on_offer(state: TournamentState) -> list[Prize]:
    """With no winners. Until it is drawn, it may come to have a plate."""
    if state.drive:
        rows = sorted(prize_rows(state.drive), key=lambda row: (*PLACES, row.award).index(row.award))
        return [Prize(row.title, [], is_place=row.award in PLACES) for row in rows]
    stages = {match.stage for match in state.bracket.shape} if state.bracket else set()
    has_plate = Stage.PLATE in stages or not state.competitions
    return [Prize(title, []) for title in (*_PLACES, *[state.league.words.say(PLATE_WINNERS)] * has_plate)]


def honoured(prizes: Sequence[Prize]) -> Sequence[Prize]:
    """Those for the roll of honour: the winners of every group, or else the top two."""
    places = [prize for prize in prizes if prize.is_place]
    return [prize for prize in prizes if prize.title.startswith(_GROUP_WINNERS)] or places[:2]


def _knockout_prizes(standing: Progress[int], names: dict[int, str], words: Words) -> list[Prize]:
    if standing.champion is None:
        return []
    *_, final = (tie for tie in standing.ties.values() if tie.winner == standing.champion)
    winners = (standing.champion, final.loser, standing.third)
    placed = zip((*_PLACES, words.say(PLATE_WINNERS)), (*winners, standing.plate_winner), strict=True)
    return [Prize(title, [names[entrant]]) for title, entrant in placed if entrant]


def _pairs_prizes(state: TournamentState) -> list[Prize]:
    """The first three of one table, or the winners of each of several."""
    prizes, came = [], set[int]().union(*(play.took_part for play in state.plays.values()))
    for competition, board in state.boards.items():
        titles = _PLACES if len(state.boards) == 1 else [f"{_GROUP_WINNERS} {competition}"]
        placed = _placed(
            titles, [line for line in board.lines if line.placed and (line.won or line.entrant_id in came)]
        )
        prizes += [_for_points(title, winners) for title, winners in placed.items()]
    return prizes


def _drive_prizes(state: TournamentState, drive: Drive) -> list[Prize]:
    return [
        Prize(prize.title, [line.name for line in winners], detail, is_place=prize.award in PLACES)
        for prize, winners, detail in drive_winners(state, drive)
    ]


def _placed(titles: Sequence[str], lines: Sequence[Line]) -> dict[str, list[Line]]:
    """Two who share first place leave no second."""
    placed = {title: [line for line in lines if line.position == place] for place, title in enumerate(titles, 1)}
    return {title: winners for title, winners in placed.items() if winners}


def _for_points(title: str, lines: Sequence[Line]) -> Prize:
    return Prize(title, [line.name for line in lines], counted(plain(lines[0].points), "point"))
