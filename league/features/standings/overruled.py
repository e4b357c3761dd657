"""What matches were before a withdrawal voided or awarded them, for telling of a night that came before it."""

import datetime as dt
from collections.abc import Collection
from typing import NamedTuple
from uuid import UUID

from league.features.matches.queries import unplayed_state
from league.features.matches.reading import card_tally
from league.models import Competition, Overruling
from scoring.matches import Tally


class BeforeWithdrawal(NamedTuple):
    date: dt.date | None
    state: str
    absent: int | None
    tally: Tally | None


def before_withdrawals(competitions: Collection[Competition], on: dt.date) -> dict[int, BeforeWithdrawal]:
    """By match, for those that a withdrawal overruled after that day and nobody has ruled on since."""
    seasons = {each.season_id for each in competitions}  # a team of another division may have played in these
    later = Overruling.objects.filter(withdrawal__entrant__competition__season__in=seasons, withdrawal__date__gt=on)
    if not later.exists():  # as is usual, and the query below is slow to build
        return {}
    counting: dict[int, UUID | None] = {}
    found = {}
    # Latest first, as both of a match's teams may have withdrawn.
    for each in later.select_related("card__match__round__competition", "replaced").order_by("-id"):
        match, card = each.card.match, each.replaced
        if counting.setdefault(match.id, match.card_id) != each.card_id:
            continue
        counting[match.id] = each.replaced_id
        if card:
            tally = card_tally(match.round.competition.rules, card.absent, card.score, card.games_won, card.card_points)
            found[match.id] = BeforeWithdrawal(each.date, card.outcome, card.absent, tally)
        else:
            found[match.id] = BeforeWithdrawal(each.date, unplayed_state(each.date), None, None)
    return found
