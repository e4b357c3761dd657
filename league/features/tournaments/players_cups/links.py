"""Each entrant's own link, which lets a phone arrange and score that entrant's ties."""

from collections.abc import Sequence

from django.db.models import F

from league.core.actors import Actor, CupPlayer
from league.core.errors import Refused
from league.core.transactions import changing
from league.features.accounts.actions import let_phone_act
from league.features.tournaments.codes import is_entrants_code
from league.features.tournaments.players_cups.queries import entrants_with_links
from league.models import Entrant, League


def linked_entrant(league: League, entrant_id: int, code: str) -> Entrant | None:
    entrant = entrants_with_links(league).filter(id=entrant_id).first()
    return entrant if entrant and is_entrants_code(entrant.competition.tournaments.get(), entrant, code) else None


def remember_entrant(league: League, entrant_id: int, code: str, token: str) -> str:
    """Let the phone with this token act for the entrant. Returns its token, which is new if the phone was unknown."""
    with changing(league, by=None, action="phone.joined_cup") as change:
        if not (entrant := linked_entrant(league, entrant_id, code)):
            raise Refused(f"That link has just been replaced. Ask your {league.words.organiser} for the new one.")
        return let_phone_act(change, token, entrant)


def forget_entrants(players: Sequence[CupPlayer]) -> None:
    for each in players:
        with changing(each.league, by=each, action="phone.left_cup"):
            each.entrant.phones.remove(each.phone_id)


def replace_link(league: League, entrant: Entrant, *, by: Actor) -> None:
    """The old link stops working, and every phone forgets the entrant."""
    with changing(league, by=by, action="phone.link_replaced") as change:
        Entrant.objects.filter(id=entrant.id).update(links_replaced=F("links_replaced") + 1)
        entrant.phones.clear()
        change.after = {"entrant": entrant.id}
