"""Withdrawing a team, and undoing that."""

import datetime as dt
from collections import defaultdict

from django.db.models import Q

from league.core.actors import Actor
from league.core.errors import Refused
from league.core.transactions import changing
from league.features.matches.queries import UNDECIDED
from league.features.matches.reading import match_rows
from league.features.matches.rows import MatchRow
from league.features.results.actions import concede_leavers_ties, rule_on, send_again, undo_card
from league.features.results.advancing import has_led_to_results
from league.features.results.entries import Entry
from league.features.results.match_cards import ResultState, cards_of
from league.models import Agreement, Entrant, League, Match, MatchState, Overruling, Withdrawal, Worth


def withdraw(
    league: League, entrant: Entrant, policy: str, *, date: dt.date | None = None, leaves_cups: bool = False, by: Actor
) -> None:
    """Void or award the team's matches as the policy says, each with a new card. It left on `date`, or today."""
    with changing(league, by=by, action="team.withdrawn") as change:
        if Withdrawal.objects.filter(entrant=entrant).exists():
            raise Refused(f"{entrant} has already withdrawn.", "entrant")
        if date and date > league.today():
            raise Refused("That day has not come yet. Withdraw the team when it has left.", "date")
        withdrawal = Withdrawal.objects.create(
            entrant=entrant, policy=policy, date=date or league.today(), leaves_cups=leaves_cups
        )
        theirs = Match.objects.filter(sides__entrant=entrant)
        matches = match_rows(league, theirs.filter(Q(state__in=UNDECIDED) | ~Q(worth=Worth.FRIENDLY)))
        note = f"{entrant} withdrew."
        standing = {
            Withdrawal.Policy.VOID: set(),
            Withdrawal.Policy.FIRST_HALF: _first_half(matches),
            Withdrawal.Policy.AWARD: {match.id for match in matches},
        }[Withdrawal.Policy(policy)]
        for match in matches:
            side = [each.entrant_id for each in match.sides].index(entrant.id)
            if match.state == MatchState.VOID:
                continue
            if match.id not in standing or match.is_friendly:
                entry = Entry(outcome=MatchState.VOID, note=note)
            elif match.state in UNDECIDED:
                entry = Entry(outcome=MatchState.WALKOVER, absent=side, note=note)
            else:
                continue
            rule_on(league, match.id, entry, by=by)
            withdrawal.overrulings.create(card_id=entry.id, replaced_id=match.card_id, date=match.date)
        concede_leavers_ties(league, by=by)
        change.after = {"team": entrant.team_id, "ruling": Withdrawal.Policy(policy).label}
        change.affects(entrant.competition_id)


def reinstate(league: League, withdrawal: Withdrawal, *, by: Actor) -> list[MatchRow]:
    """Put every match back as the withdrawal found it, unless it has been ruled on since.

    Returns the cup ties that stay conceded, as later ones have been played.
    """
    with changing(league, by=by, action="team.reinstated") as change:
        entrant = withdrawal.entrant
        if Withdrawal.objects.filter(entrant__competition=entrant.competition_id, id__gt=withdrawal.id).exists():
            raise Refused("Another team in this division withdrew later. Undo that one first.")
        overruled = withdrawal.overrulings.values("card__match")
        since = Withdrawal.objects.filter(id__gt=withdrawal.id, overrulings__card__match__in=overruled)
        if later := since.first():
            raise Refused(f"{later.entrant} withdrew later, and had a match against {entrant}. Undo that one first.")
        Withdrawal.objects.filter(id=withdrawal.id).update(leaves_cups=False)
        overrulings = withdrawal.overrulings.select_related("card").order_by("-card__match__number", "id")
        conceded = [tie for each in overrulings if (tie := _put_back(league, each, by))]
        Withdrawal.objects.filter(id=withdrawal.id).delete()
        concede_leavers_ties(league, by=by)  # its opponents may have left too
        change.after = {"team": entrant.team_id}
        change.affects(entrant.competition_id)
    return conceded


def _put_back(league: League, overruling: Overruling, by: Actor) -> MatchRow | None:
    """Returns the match if it is a tie that must stay conceded."""
    cards = cards_of(league, overruling.card.match_id)
    by_id = {version.card.id: version for version in cards.versions}
    if cards.row.number and by_id[overruling.card_id] not in cards.present:
        return None  # the tie has had other sides since
    # An earlier release undid a later withdrawal with a copy of this one's card, so what they say is compared.
    if not cards.ruling or cards.ruling.entry != by_id[overruling.card_id].entry:
        return None
    if has_led_to_results(league, cards.row):
        return cards.row
    replaced = by_id[overruling.replaced_id] if overruling.replaced_id else None
    undates = None if overruling.date else cards.row.date
    unrecorded = ResultState(replaced, Agreement.RULED if replaced else Agreement.NONE, undates=undates)
    undo_card(league, cards.match.id, overruling.card_id, by=by, otherwise=unrecorded)
    for sent in sorted(filter(None, map(cards.claim, (0, 1))), key=lambda each: each.card.version):
        send_again(league, sent, by=by)
    return None


def _first_half(matches: list[MatchRow]) -> set[int]:
    """The earlier half of a team's meetings with each opponent, by their own weeks. An odd meeting is in it.

    A match between divisions is in it if it came in the earlier half of the team's weeks.
    """
    meetings, between = defaultdict(list), []
    counting = sorted((match for match in matches if not match.is_friendly), key=lambda match: match.week)
    for match in counting:
        if len(match.competition_ids) == 1:
            meetings[frozenset(side.entrant_id for side in match.sides)].append(match.id)
        elif 2 * match.week <= counting[-1].week + 1:
            between.append(match.id)
    return {*between, *(id for ids in meetings.values() for id in ids[: (len(ids) + 1) // 2])}
