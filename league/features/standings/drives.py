"""A drive's games as results between single players, so that it is ranked as any other table is."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from django.db.models import Q

from league.features.matches.reading import sides_by_match
from league.features.matches.rows import SideRow
from league.models import Competition, Match, MatchState
from league.models.tournaments import Drive, Place, SitOut
from scoring.matches import Tally
from scoring.standings import Adjustment, Outcome, Result

# Stands opposite someone whose result must not also count for an opponent. It is in no table.
NOBODY = 0
_HUNDREDTH = Decimal("0.01")

Absences = set[tuple[int, int]]


def drive_results(competition: Competition) -> list[Result]:
    """Each partner is credited with the pair's score and loners. Of three, only an outright top score wins."""
    played = Match.objects.filter(round__competition=competition, state=MatchState.PLAYED)
    sides, away = sides_by_match(played), absences([competition.id])
    return [
        result
        for id, number, score, loners in played.values_list("id", "round__number", "card__score", "card__loners")
        if score
        for result in _shares(number, sides[id], score, loners or [0] * len(score))
        if (number, result.sides[0]) not in away
    ]


def sit_out_credits(competition: Competition, results: Sequence[Result]) -> list[Adjustment]:
    """For the rounds that have a score in: the drive's fixed number, or else the player's average for the night."""
    fixed = Drive.objects.values_list("sit_out_points", flat=True).get(competition=competition)
    scores = defaultdict(list)
    for result in results:
        scores[result.sides[0]].append(result.tally.score[0])

    def credit(entrant: int) -> Decimal:
        if fixed is not None:
            return Decimal(fixed)
        return (Decimal(sum(scores[entrant])) / max(len(scores[entrant]), 1)).quantize(_HUNDREDTH)

    begun = Match.objects.filter(round__competition=competition, state=MatchState.PLAYED).values("round")
    sit_outs = SitOut.objects.filter(round__in=begun).values_list("round__number", "entrant")
    away = absences([competition.id])
    return [Adjustment(number, id, credit(id)) for number, id in sit_outs if (number, id) not in away]


def absences(drive_ids: Iterable[int]) -> Absences:
    """Each round and player who had gone home for it. A seat that was kept still has their name on it."""
    places = Place.objects.filter(entrant__competition__in=drive_ids).exclude(left_from=None, missed=[])
    columns = "entrant", "missed", "left_from", "entrant__competition__drive__rounds"
    return {
        (number, entrant)
        for entrant, missed, left_from, last in places.values_list(*columns)
        for number in (*missed, *range(left_from or last + 1, last + 1))
    }


def left_early(competition: Competition) -> set[int]:
    """The players who had gone home before the latest round that has a score."""
    played = Match.objects.filter(round__competition=competition, state=MatchState.PLAYED)
    latest = played.order_by("-round__number").values("round__number")[:1]
    gone = Place.objects.filter(
        Q(left_from=None) | Q(left_from__lte=latest), entrant__competition=competition, left=True
    )
    return set(gone.values_list("entrant", flat=True))


def _shares(number: int, sides: Sequence[SideRow], score: list[int], loners: Sequence[int]) -> Iterator[Result]:
    for at, side in enumerate(sides):
        own, best_other = points = score[at], max(score[:at] + score[at + 1 :])
        tally = Tally(points, (int(own > best_other), int(own < best_other)), points)
        for player in filter(None, (side.entrant_id, side.partner_id)):
            yield Result(number, (player, NOBODY), Outcome.PLAYED, tally, (loners[at], 0))
