"""Setting fees, side pots and prizes."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse

from league.core.access import organiser
from league.core.edits import editing
from league.core.forms import posted
from league.core.pages import confirm_page, done, form_page
from league.features.money import actions, queries
from league.features.money.chosen import accounts_page, chosen_purse
from league.features.money.forms import EuchresForm, FeesForm, PrizesForm, PrizesPaidForm, SidePotForm
from league.models import League, Organiser
from league.models.money import Prize, SidePot


@organiser
@editing
def fees(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    purse = chosen_purse(request, league)
    form, back = FeesForm(posted(request), league=league, purse=purse), accounts_page(league, purse)

    def act() -> HttpResponse:
        actions.set_fees(league, purse, by=user, **form.cleaned_data)
        return done(request, "The fees are saved.", back)

    return form_page(request, form, act, title="Fees", back=back)


@organiser
@editing
def euchres(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    purse = chosen_purse(request, league)
    if not purse.competition:
        return redirect(accounts_page(league, purse))
    form, back = EuchresForm(posted(request), league=league, purse=purse), accounts_page(league, purse)

    def act() -> HttpResponse:
        actions.set_fees(league, purse, by=user, **form.cleaned_data)
        return done(request, "The fines are saved.", back)

    return form_page(request, form, act, title="Fines for euchres", back=back)


@organiser
@editing
def edit_side_pot(request: HttpRequest, league: League, user: Organiser, pot_id: int | None = None) -> HttpResponse:
    pot = None if pot_id is None else get_object_or_404(SidePot, id=pot_id, purse__season__league=league)
    if not queries.is_for_one_night(purse := pot.purse if pot else chosen_purse(request, league)):
        return redirect(accounts_page(league, purse))
    form, back = SidePotForm(posted(request), league=league, purse=purse, pot=pot), accounts_page(league, purse)

    def act() -> HttpResponse:
        actions.save_side_pot(league, purse, pot, by=user, **form.cleaned_data)
        return done(request, "The side pot is saved.", back)

    remove = pot and ("Remove this side pot", reverse("remove_side_pot", args=[league.slug, pot.id]))
    return form_page(request, form, act, title="A side pot", back=back, remove=remove)


@organiser
def remove_side_pot(request: HttpRequest, league: League, user: Organiser, pot_id: int) -> HttpResponse:
    pot = get_object_or_404(SidePot, id=pot_id, purse__season__league=league)
    back = accounts_page(league, pot.purse)

    def act() -> HttpResponse:
        actions.remove_side_pot(league, pot, by=user)
        return done(request, "The side pot is removed.", back)

    return confirm_page(request, act, title="Remove this side pot?", intro=pot.title, button="Remove it", back=back)


@organiser
@editing
def prizes(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    purse = chosen_purse(request, league)
    stored = list(Prize.objects.filter(purse=purse.pk))
    form, back = PrizesForm(posted(request), league=league, prizes=stored), accounts_page(league, purse)

    def act() -> HttpResponse:
        actions.set_prizes(league, purse, form.prizes(), by=user)
        return done(request, "The prizes are saved.", back)

    intro = "Sums come off first. Shares are of what is then left of the income, less costs. The rest is kept."
    return form_page(request, form, act, title="Prizes", intro=intro, template="money/prizes.html", back=back)


@organiser
@editing
def prizes_paid(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    purse = chosen_purse(request, league)
    back = accounts_page(league, purse)
    if purse.each_night or not (sums := queries.statement(purse)).prizes:
        return redirect(back)
    form = PrizesPaidForm(posted(request), initial={"paid": sums.prizes_are_paid})

    def act() -> HttpResponse:
        actions.set_prizes_paid(league, purse, paid=(paid := form.cleaned_data["paid"]), by=user)
        return done(request, "The prizes count as paid." if paid else "The prizes are still to pay.", back)

    def amounts() -> str:
        prizes = queries.statement(chosen_purse(request, league)).prizes
        return " ".join(f"{prize.label}: {league.region.money(prize.amount)}." for prize in prizes)

    title, moved_on = f"The prizes of {sums.title}", "The amounts have changed. Check them, and save again."
    return form_page(request, form, act, title=title, intro=amounts(), back=back, moment=amounts, moved_on=moved_on)
