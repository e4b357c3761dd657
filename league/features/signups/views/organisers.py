"""The organiser's pages. A tournament's own views call the first two, which know nothing of its kind or its draw."""

from collections.abc import Callable, Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from league.core.access import organiser
from league.core.address import is_loopback, public_address
from league.core.edits import editing
from league.core.errors import Refused
from league.core.forms import posted
from league.core.pages import confirm_page, done, form_page
from league.core.versions import version_from
from league.features.signups.actions import door, sheets
from league.features.signups.events import Event
from league.features.signups.forms import SheetForm, Takes
from league.features.signups.limits import flood_in, strangers
from league.features.signups.lines import State
from league.features.signups.list_forms import ClearForm, ListForm, PartnerForm
from league.features.signups.queries import event_on, next_seasons_sheet
from league.features.signups.views.visitors import correction_page
from league.models import League, Organiser
from league.models.signups import SignUpSheet
from scoring.wording import counted


def sheet_page(
    request: HttpRequest, league: League, user: Organiser, sheet: SignUpSheet, takes: Sequence[Takes], *, back: str
) -> HttpResponse:
    """The sheet may be one that is not saved yet. The view wears `@editing`."""
    form, event = SheetForm(posted(request), league=league, sheet=sheet, takes=takes), Event(league, sheet)

    def act() -> HttpResponse:
        saved = sheets.save_sheet(league, sheet.tournament, **form.details(), by=user)
        said = "People can sign up now. Pass on the link below." if saved.is_open else "Saved. Signing up is closed."
        return done(request, "Saved." if sheet.id and saved.is_open else said, saved.list_page)

    return form_page(
        request,
        form,
        act,
        title=f"Signing up for {event.title if event.date else 'next season'}",
        button="Save" if sheet.id else "Open it for signing up",
        template="signups/sheet.html",
        event=event,
        back=event.list_page if sheet.id else back,
        remove=sheet.id and ("Take down the list", reverse("remove_sheet", args=[league.slug, sheet.id])),
    )


def list_page(
    request: HttpRequest,
    event: Event,
    user: Organiser,
    *,
    names: forms.Field | None = None,
    draw: Callable[[], HttpResponse] | None = None,
    ask_first: Callable[[], object] | None = None,
    **context: Any,
) -> HttpResponse:
    """Who has signed up. It polls, so that they show as they come. `draw` is called once the list is ready.

    `ask_first` puts any questions that `draw` has, while the list can still be rolled back: the reply sends it again.
    """
    league = event.league
    version = version_from(league.epoch, league.revision, league.time_zone)
    if request.headers.get("Benny-Version") == version:
        return HttpResponse(status=204)
    form = ListForm(posted(request), event=event, names=names)

    def act() -> HttpResponse:
        then = draw if "draw" in request.POST else None
        with transaction.atomic():
            door.save_list(league, event.sheet.id, form.changes(), by=user, for_draw=bool(then))
            if then and ask_first:
                ask_first()
        if not then:
            return done(request, "Saved.", event.list_page)
        try:
            return then()
        except Refused as refusal:  # the form would offer to save its names a second time
            messages.error(request, f"The list is saved. {refusal}")
            return redirect(event.list_page)

    address = public_address()
    return form_page(
        request,
        form,
        act,
        title=event.title,
        template="signups/list.html",
        event=event,
        version=version,
        here=sum(line.checked_in for line in event.lines),
        unapproved=" ".join(str(line.id) for line in event.in_state(State.UNAPPROVED)),
        flood=len(flood_in(event.lines)),
        has_strangers=bool(strangers(event.lines)),
        invitation=f"{', '.join(filter(None, (event.title, event.when)))}. Sign up at {address}{event.page}",
        loopback=is_loopback(address),
        **context,
    )


@organiser
@editing
def season_sheet(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    sheet = next_seasons_sheet(league) or SignUpSheet(season=league.season)
    return sheet_page(request, league, user, sheet, [Takes.TEAMS], back=reverse("season_end", args=[league.slug]))


@organiser
def season_entries(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    if not (sheet := next_seasons_sheet(league)):
        return redirect("season_sheet", league.slug)
    back, details = (reverse(page, args=[league.slug]) for page in ("season_end", "season_sheet"))
    return list_page(request, Event(league, sheet), user, back=back, details=details)


@organiser
def manage_sign_up(
    request: HttpRequest, league: League, user: Organiser, sheet_id: int, sign_up_id: int
) -> HttpResponse:
    """One name: its contact and partner, and removing it."""
    event = event_on(league, sheet_id)
    if not (line := next((each for each in event.lines if each.id == sign_up_id), None)):
        messages.info(request, "That name is no longer on the list.")
        return redirect(event.list_page)
    pairing = event.for_pairs and not event.is_drawn and "remove" not in request.POST
    form = PartnerForm(posted(request), event=event, line=line) if pairing else forms.Form(posted(request))

    def act() -> HttpResponse:
        if "remove" in request.POST:
            door.remove_sign_ups(league, sheet_id, [line.id], by=user)
            return done(request, f"{line.full_name} is off the list.", event.list_page)
        door.pair_up(league, sheet_id, line.id, form.cleaned_data.get("partner"), by=user)
        return done(request, "Saved.", event.list_page)

    context: dict[str, Any] = {"event": event, "line": line, "back": event.list_page}
    context["can_correct"] = event.can_be_corrected(line)
    return form_page(request, form, act, title=line.full_name, template="signups/sign_up.html", **context)


@organiser
def correct_sign_up(
    request: HttpRequest, league: League, user: Organiser, sheet_id: int, sign_up_id: int
) -> HttpResponse:
    event = event_on(league, sheet_id)
    if not (line := next((each for each in event.lines if each.id == sign_up_id), None)):
        return redirect("manage_sign_up", league.slug, sheet_id, sign_up_id)
    return correction_page(request, event, line, by=user, back=event.list_page)


@organiser
def clear_sign_ups(request: HttpRequest, league: League, user: Organiser, sheet_id: int) -> HttpResponse:
    event = event_on(league, sheet_id)
    form = ClearForm(posted(request), event=event)

    def act() -> HttpResponse:
        given = form.cleaned_data
        gone = door.remove_sign_ups(league, sheet_id, given["names"], close=given["close"], by=user)
        return done(request, f"Removed {counted(gone, 'name')}.", event.list_page)

    intro = f"These names are new to the {league.noun}, and have not paid or been checked in. Nobody else is touched."
    return form_page(
        request,
        form,
        act,
        title="Clear false names",
        button="Remove them",
        intro=intro,
        danger=True,
        back=event.list_page,
    )


@organiser
def remove_sheet(request: HttpRequest, league: League, user: Organiser, sheet_id: int) -> HttpResponse:
    event = event_on(league, sheet_id)

    def act() -> HttpResponse:
        sheets.remove_sheet(league, sheet_id, by=user)
        return done(
            request, "The list is taken down.", "manage_tournaments" if event.date else "season_end", league.slug
        )

    intro = f"Nobody will be able to sign up for {event.title}. {sheets.what_goes_with(event)}"
    return confirm_page(
        request, act, title="Take down the list?", intro=intro, button="Take it down", back=event.list_page
    )
