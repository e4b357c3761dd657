"""Who wins each of a drive's prizes. Those who are level share one, and nobody who left early wins any."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from decimal import Decimal
from typing import NamedTuple

from league.features.standings.calculation import Line
from league.features.tournaments.drives.prize_list import PICKED, PLACES, Award, prize_rows
from league.features.tournaments.state import TournamentState
from league.models import MatchState
from league.models.tournaments import Drive, DrivePrize
from scoring.wording import counted, plain


class Won(NamedTuple):
    prize: DrivePrize
    winners: list[Line]
    detail: str


def drive_winners(state: TournamentState, drive: Drive) -> list[Won]:
    """The places first. A prize that nobody has earned is left out."""
    (board,) = state.boards.values()
    lines = [line for line in board.lines if line.placed and (line.played or line.points)]
    prizes = sorted(
        prize_rows(drive), key=lambda each: PLACES.index(Award(each.award)) if each.award in PLACES else len(PLACES)
    )
    picked = defaultdict(set)
    if any(each.award in PICKED for each in prizes):
        rows = DrivePrize.picked.through.objects.filter(driveprize__drive=drive)
        for prize_id, entrant in rows.values_list("driveprize", "entrant"):
            picked[prize_id].add(entrant)
    found = (Won(prize, *_winners(state, Award(prize.award), lines, picked[prize.id])) for prize in prizes)
    return [each for each in found if each.winners]


def _winners(
    state: TournamentState, award: DrivePrize.Award, lines: Sequence[Line], picked: Collection[int]
) -> tuple[list[Line], str]:
    match award:
        case Award.HIGH_GAME:
            best = _best_games(state)
            return _most(lines, lambda line: best[line.entrant_id], "point")
        case Award.LONERS:
            return _most(lines, lambda line: line.loners, "loner")
        case Award.WINS:
            return _most(lines, lambda line: line.won, "win")
        case Award.LOW_SCORE:
            stayers = _there_all_night(state, lines)
            lowest = min((line.points for line in stayers), default=Decimal(0))
            return [line for line in stayers if line.points == lowest], counted(plain(lowest), "point")
        case Award.CHOSEN:
            return [line for line in lines if line.entrant_id in picked], ""
        case Award.HIGH_OF_SOME:
            lines = [line for line in lines if line.entrant_id in picked]
            position = min((line.position for line in lines), default=0)
        case _:
            position = PLACES.index(award) + 1  # two who share first place leave no second
    winners = [line for line in lines if line.position == position]
    return winners, _score(winners[0], lines) if winners else ""


def _most(lines: Sequence[Line], figure: Callable[[Line], int], noun: str) -> tuple[list[Line], str]:
    most = max(map(figure, lines), default=0)
    return [line for line in lines if most and figure(line) == most], counted(most, noun)


def _best_games(state: TournamentState) -> defaultdict[int | None, int]:
    """A three-handed game has its own scale of points, so it is left out."""
    best = defaultdict[int | None, int](int)
    for match in state.matches:
        if match.state == MatchState.PLAYED and match.tally and len(match.sides) == 2:
            for side, points in zip(match.sides, match.tally.score, strict=True):
                for player in (side.entrant_id, side.partner_id):
                    if (match.week, player) not in state.away:
                        best[player] = max(best[player], points)
    return best


def _there_all_night(state: TournamentState, lines: Sequence[Line]) -> list[Line]:
    """Missing a game is no way to win the booby prize."""
    played = {number: players for number, play in state.plays.items() if (players := play.took_part)}
    there = [players.union(state.sit_outs.get(number, ())) for number, players in played.items()]
    lines = [line for line in lines if not any((number, line.entrant_id) in state.away for number in played)]
    return [line for line in lines if line.played and all(line.entrant_id in each for each in there)]


def _score(line: Line, lines: Sequence[Line]) -> str:
    """The points, and whatever split this player from others who have as many."""
    figures = [counted(plain(line.points), "point")]
    rivals = [each for each in lines if each.points == line.points and each.position != line.position]
    if rivals:
        figures.append(f"{counted(line.won, 'game')} won")
    if any(each.won == line.won for each in rivals):
        figures.append(counted(line.loners, "loner"))
    return ", ".join(figures)
