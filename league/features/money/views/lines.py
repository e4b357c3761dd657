"""Adding, correcting and removing lines, and ticking who has paid."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from league.core.access import organiser
from league.core.edits import editing
from league.core.forms import posted
from league.core.pages import confirm_page, done, form_page
from league.features.money import line_actions, queries
from league.features.money.chosen import accounts_page, chosen_purse, way_back
from league.features.money.items import Kind
from league.features.money.line_forms import LineForm, PaidForm
from league.features.money.ticks import ticks_of
from league.models import League, Organiser
from league.models.money import LedgerLine

_ADDING = {Kind.INCOME: "Add income", Kind.COST: "Add a cost", Kind.FINE: "Add a fine"}


@organiser
@editing
def add_line(request: HttpRequest, league: League, user: Organiser, kind: Kind) -> HttpResponse:
    purse = chosen_purse(request, league)
    line, back = LedgerLine(purse=purse, kind=kind, date=league.today()), accounts_page(league, purse)
    if purse.each_night and kind != Kind.COST:
        return redirect(back)
    form = LineForm(posted(request), league=league, line=line, can_mark_paid=kind == Kind.FINE)

    def act() -> HttpResponse:
        line_actions.save_line(league, purse, None, by=user, **{"kind": kind, "date": line.date} | form.cleaned_data)
        return done(request, f"The {kind.label.lower()} is saved.", back)

    return form_page(request, form, act, title=_ADDING[kind], back=back)


@organiser
@editing
def edit_line(request: HttpRequest, league: League, user: Organiser, line_id: int) -> HttpResponse:
    line = get_object_or_404(LedgerLine, id=line_id, purse__season__league=league)
    noun, back = line.get_kind_display().lower(), way_back(request, league, accounts_page(league, line.purse, "ledger"))
    form = LineForm(posted(request), league=league, line=line, can_mark_paid=_can_mark_paid(line))

    def act() -> HttpResponse:
        line_actions.save_line(league, line.purse, line, by=user, **form.cleaned_data)
        return done(request, f"The {noun} is saved.", back)

    remove = f"Remove this {noun}", reverse("remove_line", args=[league.slug, line.id], query=request.GET)
    return form_page(request, form, act, title=f"Change this {noun}", intro=line.player, back=back, remove=remove)


def _can_mark_paid(line: LedgerLine) -> bool:
    """Not once a payment has gone towards it, which would then count twice."""
    if line.kind not in (Kind.FINE, Kind.CHARGE):
        return False
    lines = queries.statement(line.purse).lines
    return line.paid or any(each.line_id == line.id and each.unpaid == each.amount for each in lines)


@organiser
def remove_line(request: HttpRequest, league: League, user: Organiser, line_id: int) -> HttpResponse:
    line = get_object_or_404(LedgerLine, id=line_id, purse__season__league=league)
    noun, back = line.get_kind_display().lower(), way_back(request, league, accounts_page(league, line.purse, "ledger"))

    def act() -> HttpResponse:
        line_actions.remove_line(league, line, by=user)
        return done(request, f"The {noun} is removed.", back)

    said = [str(line.player or line.team or ""), line.description, league.region.money(line.amount)]
    intro = f"{', '.join(filter(None, said))}.{' It is marked as paid, so that money goes too.' * line.paid}"
    return confirm_page(request, act, title=f"Remove this {noun}?", intro=intro, button="Remove it", back=back)


@organiser
def paid(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    purse = chosen_purse(request, league)
    back = accounts_page(league, purse)
    if purse.each_night:
        return redirect(back)
    ticks = ticks_of(queries.statement(purse))
    form = PaidForm(posted(request), ticks=ticks)

    def act() -> HttpResponse:
        line_actions.tick_paid(league, purse, by=user, **form.changes())
        return done(request, "The payments are saved.", back)

    aside = "Part payments and refunds", accounts_page(league, purse, "debts")
    return form_page(
        request, form, act, title="Who has paid", template="money/paid.html", ticks=ticks, back=back, aside=aside
    )
