"""Taking back a card or a photo."""

from uuid import UUID

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from league.core.access import match_competitor, organiser
from league.core.actors import Actor, Competitor
from league.core.address import captains_address
from league.core.pages import confirm_page, done
from league.core.transactions import reading
from league.features.matches.queries import matches_of
from league.features.matches.reading import match_row
from league.features.results import actions, queries
from league.features.results.match_cards import cards_of
from league.features.results.views.shown import shown
from league.features.results.wording import describe_fully
from league.models import Agreement, League, Organiser
from league.models.photos import Photo
from scoring.wording import counted


@organiser
def undo_card(request: HttpRequest, league: League, user: Organiser, match_id: int, card_id: UUID) -> HttpResponse:
    back = reverse("manage_match", args=[league.slug, match_id])
    with reading():
        cards = cards_of(league, match_id)
        card = next((each.card for each in cards.not_undone if each.card.id == card_id), None)
        earlier = card and cards.before(card)
    if not (card and earlier):
        messages.warning(request, "That has been undone already, or cannot be. This is how the match stands.")
        return redirect(back)
    result = describe_fully(league, cards.row, earlier.counting.entry) if earlier.counting else "no result"
    standing = {Agreement.PROVISIONAL: ", not yet agreed", Agreement.DISPUTED: ", disputed"}.get(earlier.agreement, "")

    def act() -> HttpResponse:
        actions.undo_card(league, match_id, card_id, by=user)
        said = f"What now counts is: {result}{standing}." if earlier.counting else "The match has no result now."
        return done(request, f"It is undone. {said}", back)

    undone = shown(league, cards, cards.versions[card.version - 1])
    what = "the undo" if card.undoes else f"{undone.summary}, from {card.organiser or undone.sender}"
    intro = f"This takes back {what}, {league.moment(card.arrived_at)}. "
    intro += f"{cards.row.title} goes back to how it stood before: {result}{standing}."
    if later := sum(each.card.version > card.version for each in cards.in_force):
        intro += f" That also sets aside {counted(later, 'later card')}."
    return confirm_page(
        request,
        act,
        title="Put the result back?",
        intro=intro,
        button="Put it back",
        back=back,
        moment=lambda: cards_of(league, match_id).state_mark,
        moved_on="The match has changed since you opened this page, so nothing was undone. Read this again first.",
    )


@match_competitor
def take_back_card(request: HttpRequest, captain: Competitor, match_id: int, card_id: UUID) -> HttpResponse:
    match = match_row(captain.league, match_id)
    title, other = match.title, "captain" if match.has_teams else "side"

    def act() -> HttpResponse:
        actions.take_back_card(captain, match_id, card_id)
        return done(
            request, f"Your card is taken back, and {title} has no result.", captain.home_page, captain.league.slug
        )

    intro = f"{title} will have no result, as if you had sent nothing. Let the other {other} know."
    back = captains_address("card", captain, match_id)
    return confirm_page(request, act, title="Take back your card?", intro=intro, button="Take it back", back=back)


@organiser
def remove_photo(request: HttpRequest, league: League, user: Organiser, match_id: int, photo_id: int) -> HttpResponse:
    photos = queries.photos_of(get_object_or_404(matches_of(league), id=match_id).id)
    return _remove(request, league, photos, photo_id, user, reverse("manage_match", args=[league.slug, match_id]))


@match_competitor
def remove_own_photo(request: HttpRequest, captain: Competitor, match_id: int, photo_id: int) -> HttpResponse:
    photos = queries.photos_of(match_id).filter(card__side=match_row(captain.league, match_id).side_for(captain))
    return _remove(request, captain.league, photos, photo_id, captain, captains_address("card", captain, match_id))


def _remove(
    request: HttpRequest, league: League, photos: QuerySet[Photo], photo_id: int, by: Actor, back: str
) -> HttpResponse:
    if not (photo := photos.filter(id=photo_id).first()):
        messages.warning(request, "That photo has been removed already, or is not yours to remove.")
        return redirect(back)

    def act() -> HttpResponse:
        actions.remove_photo(league, photo, by=by)
        return done(request, "The photo is removed.", back)

    intro = f"The photo sent on {league.moment(photo.card.arrived_at)} is deleted for good. The score stays."
    return confirm_page(request, act, title="Remove this photo?", intro=intro, button="Remove the photo", back=back)
