"""The organiser's pages for one photo."""

from dataclasses import replace

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from league.core.access import organiser
from league.core.forms import posted
from league.core.pages import done, form_page
from league.core.transactions import reading
from league.features.inbox import actions
from league.features.inbox.forms import MatchForm
from league.features.inbox.queries import listed
from league.features.inbox.sorting import Pile, SortedPhoto, sorted_photos
from league.features.inbox.views.paper import TEMPLATE, paper_of, picture_of
from league.features.matches.queries import matches_in
from league.features.matches.reading import match_row, match_rows
from league.features.results.actions import rule_on
from league.features.results.entries import Entry
from league.features.results.match_cards import MatchCards
from league.features.results.views.entry import entry_page
from league.models import League, Organiser
from league.models.inbox import InboxPhoto

_IN_TURN = (Pile.DOUBTFUL, Pile.TO_TYPE)


@organiser
def check_photo(request: HttpRequest, league: League, user: Organiser, inbox_id: int, way: str) -> HttpResponse:
    """Saving leads on to the next photo that needs a person."""
    back = reverse("inbox", args=[league.slug])
    with reading():
        photos = sorted_photos(league)
        if not (this := next((each for each in photos if each.photo.id == inbox_id), None)):
            return _gone(request, league, inbox_id)
        if not this.cards:
            return redirect("choose_photos_match", league.slug, inbox_id)
        paper = paper_of(this.photo, this.cards, reverse("inbox_photo", args=[league.slug, inbox_id]))
    match_id = this.cards.match.id
    if request.POST.get("photos_match") not in (None, str(match_id)):
        messages.warning(request, "That photo has been given to another match. What you typed was not saved.")
        return redirect(request.path)
    queued = [each for each in photos if each.pile in _IN_TURN and each.cards and each.photo.match_id != match_id]
    later = [each for each in queued if each.photo.id > inbox_id]

    def send(entry: Entry, read: MatchCards) -> HttpResponse:
        entry = replace(entry, arrived_at=entry.arrived_at or this.photo.arrived_at)
        with actions.leaving_inbox(league, inbox_id, entry) as entry:
            rule_on(league, match_id, entry, by=user, read=read)
        match = match_row(league, match_id)
        return done(request, f"Saved: {match.result or match.title}.", _address(league, later or queued) or back)

    asked = [question.text for question, _ in paper.questions]
    return entry_page(
        request,
        league,
        match_id,
        way,
        competitor=None,
        send=send,
        back=back,
        on_paper=paper.read,
        template=TEMPLATE,
        paper=paper,
        remarks=[]
        if this.pile is Pile.CLEAR
        else [each for each in this.remarks if each not in (*asked, paper.reason)],
        skip=_address(league, later),
    )


def _address(league: League, photos: list[SortedPhoto]) -> str:
    return reverse("check_photo", args=[league.slug, photos[0].photo.id, "games"]) if photos else ""


@organiser
def choose_match(request: HttpRequest, league: League, user: Organiser, inbox_id: int) -> HttpResponse:
    with reading():
        if not (photo := listed(league).filter(id=inbox_id, has_picture=True).first()):
            return _gone(request, league, inbox_id)
        form = MatchForm(posted(request), league, match_rows(league, matches_in(league.season)))

    def act() -> HttpResponse:
        if form.cleaned_data["match"] != photo.match_id:
            actions.give_match(photo, form.cleaned_data["match"])
        return redirect("check_photo", league.slug, inbox_id, "games")

    title, back = "Which match is this?", reverse("inbox", args=[league.slug])
    return form_page(
        request, form, act, title=title, button="Type it in", template="inbox/choose.html", photo=photo, back=back
    )


def _gone(request: HttpRequest, league: League, inbox_id: int) -> HttpResponse:
    if InboxPhoto.objects.filter(id=inbox_id).exclude(league=league).exists():
        raise Http404
    unsaved = " What you typed was not saved." if request.method == "POST" else ""
    messages.warning(request, f"That photo has been accepted, replaced or removed already.{unsaved}")
    return redirect("inbox", league.slug)


@organiser
def picture(request: HttpRequest, league: League, user: Organiser, inbox_id: int) -> HttpResponse:
    return picture_of(listed(league).filter(id=inbox_id), small="small" in request.GET)
