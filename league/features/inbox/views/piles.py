"""The organiser's pages for many photos at once."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from league.core.access import organiser
from league.core.errors import Refused
from league.core.forms import refusals
from league.core.pages import confirm_page, done, whole_number
from league.core.transactions import reading
from league.features.inbox import actions, unpacking
from league.features.inbox.forms import BatchForm
from league.features.inbox.queries import headway, listed
from league.features.inbox.sorting import Pile, sorted_photos
from league.features.matches.queries import matches_in
from league.features.matches.reading import match_rows
from league.features.sheet_reader.scans import MAX_PAGES
from league.models import League, Organiser
from scoring.wording import counted


@organiser
def inbox(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    form = BatchForm(request, league)
    if form.is_valid():
        with refusals(form):
            files = unpacking.files_in(form.cleaned_data["photos"])
            added = actions.add_batch(league, files, arrived_at=form.cleaned_data["arrived_at"])
            if again := len(files) - added:
                messages.info(request, f"Left out, being here already: {counted(again, 'file')}.")
            return redirect("inbox_progress", league.slug)
    with reading():
        photos, accepted = sorted_photos(league), _ids(request, "accepted")
        context = {
            "form": form,
            "limits": unpacking,
            "max_pages": MAX_PAGES,
            "piles": {pile.value: [each for each in photos if each.pile is pile] for pile in Pile},
            "is_empty": not photos,
            "headway": headway(league),
            "accepted": accepted and match_rows(league, matches_in(league.season).filter(id__in=accepted)),
            "back": reverse("this_week", args=[league.slug]),
        }
    return render(request, "inbox/inbox.html", context)


@organiser
def progress(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    if not (so_far := headway(league)):
        return redirect("inbox", league.slug)
    return render(request, "inbox/progress.html", {"headway": so_far})


@organiser
@require_POST
def accept_photos(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    """Each by itself, so that one that cannot be accepted holds up no other."""
    ticked, accepted = set(request.POST.getlist("clear")), []
    with reading():
        clear = [each for each in sorted_photos(league) if each.pile is Pile.CLEAR and each.moment in ticked]
    for each in clear:
        try:
            actions.accept(league, each, by=user)
            accepted.append(each.photo.match_id)
        except Refused as refusal:
            messages.warning(request, f"{each.cards and each.cards.row.title} was not accepted. {refusal}")
    if moved_on := len(ticked) - len(clear):
        since = "having been accepted, removed or changed since you opened the page"
        messages.warning(request, f"Left alone, {since}: {counted(moved_on, 'photo')}.")
    if accepted:
        messages.success(request, f"{counted(len(accepted), league.words.card)} accepted.")
    elif not ticked:
        messages.warning(request, f"Choose the {league.words.cards} to accept.")
    return redirect(reverse("inbox", args=[league.slug], query={"accepted": accepted}))


@organiser
def remove_photos(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    photos, back = listed(league).filter(id__in=_ids(request, "photo")), reverse("inbox", args=[league.slug])
    if not (count := photos.count()):
        return redirect(back)

    def act() -> HttpResponse:
        photos.delete()
        return done(request, f"{counted(count, 'photo')} removed.", back)

    title, intro = f"Remove {counted(count, 'photo')}?", "This cannot be undone. No result changes."
    return confirm_page(request, act, title=title, intro=intro, button="Remove", back=back)


def _ids(request: HttpRequest, name: str) -> list[int]:
    return list(filter(None, map(whole_number, request.GET.getlist(name)[: unpacking.MAX_WAITING])))
