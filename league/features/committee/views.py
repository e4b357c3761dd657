"""Notices, the league's own rules and the contact list."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from league.core.access import captain, organiser, public
from league.core.actors import Captain
from league.core.edits import editing
from league.core.forms import posted
from league.core.pages import confirm_page, done, form_page
from league.features.committee import actions
from league.features.committee.forms import NoticeForm, RuleBookForm
from league.features.seasons.queries import division_entrants
from league.models import League, Organiser


@organiser
@editing
def edit_notice(request: HttpRequest, league: League, user: Organiser, notice_id: int | None = None) -> HttpResponse:
    notice = None if notice_id is None else get_object_or_404(league.notices, id=notice_id)
    form = NoticeForm(posted(request), initial=vars(notice) if notice else {})
    back = reverse("this_week", args=[league.slug])

    def act() -> HttpResponse:
        saved = actions.save_notice(league, notice, by=user, **form.cleaned_data)
        if saved.until and saved.until < league.today():
            return done(request, "The notice is saved, but its last day has gone, so nobody sees it.", back)
        return done(request, f"The notice is saved for the {league.noun}’s home page.", back)

    remove = notice and ("Take it down", reverse("remove_notice", args=[league.slug, notice.id]))
    return form_page(
        request, form, act, title="Change a notice" if notice else "Post a notice", back=back, remove=remove
    )


@organiser
def remove_notice(request: HttpRequest, league: League, user: Organiser, notice_id: int) -> HttpResponse:
    notice = get_object_or_404(league.notices, id=notice_id)
    back = reverse("this_week", args=[league.slug])

    def act() -> HttpResponse:
        actions.remove_notice(league, notice, by=user)
        return done(request, "The notice is down.", back)

    return confirm_page(
        request, act, title="Take this notice down?", intro=notice.text, button="Take it down", back=back
    )


@public()
def rule_book(request: HttpRequest, league: League) -> HttpResponse:
    return render(request, "committee/rule_book.html")


@organiser
@editing
def edit_rule_book(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    form = RuleBookForm(posted(request), initial={"text": league.rules_text})
    back = reverse("manage_rules", args=[league.slug])

    def act() -> HttpResponse:
        actions.set_rule_book(league, form.cleaned_data["text"], by=user)
        return done(request, "The rule book is saved.", back)

    return form_page(request, form, act, title=f"The {league.noun}’s rule book", back=back)


@captain
def contacts(request: HttpRequest, league: League, captains: list[Captain]) -> HttpResponse:
    if not division_entrants(league.season).filter(team__in=[each.team for each in captains]).exists():
        raise PermissionDenied("Contacts are for the captains of this season’s teams.")
    return _contacts_page(request, league, reverse("captain_home", args=[league.slug]))


@organiser
def manage_contacts(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    return _contacts_page(request, league, reverse("manage_teams", args=[league.slug]))


def _contacts_page(request: HttpRequest, league: League, back: str) -> HttpResponse:
    entrants = division_entrants(league.season).select_related("team", "competition")
    return render(request, "committee/contacts.html", {"entrants": entrants, "back": back})
