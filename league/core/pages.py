"""The endings that many views share."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Any, TypeVar

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render

from league.core.asking import AMEND, MustAsk, confirm
from league.core.form_errors import reword_errors
from league.core.forms import posted, refusals, unlikely_dates
from league.core.moments import MOVED_ON, Moment, has_moved_on, made_for
from league.core.tokens import mark
from league.pure.regions import REGIONS

_Response = TypeVar("_Response", bound=HttpResponseBase)


def done(request: HttpRequest, message: str, page: str, *args: Any) -> HttpResponse:
    """Go to a page that is not public, and say there what has just happened."""
    messages.success(request, message)
    return redirect(page, *args)


def form_page(
    request: HttpRequest,
    form: forms.BaseForm,
    act: Callable[[], _Response],
    *,
    title: str,
    button: str = "Save",
    template: str = "form.html",
    moment: Moment | None = None,
    moved_on: str = MOVED_ON,
    **context: Any,
) -> _Response | HttpResponse:
    """Call `act` if the form is valid. Otherwise, or if it refuses, show the form with all that was typed.

    With a `moment`, the form is refused with `moved_on` if what that returns has changed since the form was shown.
    The default template also takes `intro`, `back` (an address) and `remove` or `aside` (a label and an address).
    """
    if form.is_valid() and AMEND not in request.POST:
        try:
            with refusals(form), made_for(request, moment, moved_on) if moment else nullcontext():
                _question_years(request, form)
                return act()
        except MustAsk as must_ask:
            must_ask.can_amend, must_ask.back = bool(form.visible_fields()), context.get("back") or ""
            raise
    if moment:
        now = moment()
        context["made_for"] = mark(now)
        if form.is_bound and has_moved_on(request, now) and moved_on not in form.non_field_errors():
            form.add_error(None, moved_on)
    reword_errors(form)
    return render(request, template, {"form": form, "title": title, "button": button} | context)


def _question_years(request: HttpRequest, form: forms.BaseForm) -> None:
    league = getattr(request, "league", None)
    if doubts := unlikely_dates(form, league.region if league else REGIONS["uk"]):
        confirm("Is the year right?", doubts, button="Yes, that is right")


def confirm_page(
    request: HttpRequest, act: Callable[[], HttpResponse], *, title: str, intro: str, button: str, **context: Any
) -> HttpResponse:
    """A page of one button, for removing just the thing that it names. It is for the moment that its words describe."""
    form = forms.Form(posted(request))
    context.setdefault("moment", lambda: (title, intro))
    return form_page(request, form, act, title=title, intro=intro, button=button, danger=True, **context)


def whole_number(text: str | None) -> int | None:
    """A query parameter as an id or a count, or None if it is anything else."""
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 10 else None
