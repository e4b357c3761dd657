"""Who owes what, and one team's or player's account. `?who=` names them."""

from urllib.parse import quote

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from league.core.access import organiser
from league.core.edits import editing
from league.core.forms import posted
from league.core.pages import confirm_page, done, form_page
from league.core.phone_numbers import number_to_message
from league.core.transactions import reading
from league.features.money import actions, line_actions, queries
from league.features.money.chosen import accounts_page, chosen_purse, way_back
from league.features.money.debts import Debtor, debtors, reminder
from league.features.money.items import NOTHING, Kind, total
from league.features.money.line_forms import OwnFeeForm, PayersLineForm
from league.features.money.statements import Statement
from league.models import League, Organiser
from league.models.money import Fee

_TITLES = {
    Kind.PAYMENT: "A payment from {}",
    Kind.REFUND: "A refund to {}",
    Kind.CHARGE: "A charge to {}",
    Kind.WRITE_OFF: "Write off a debt of {}",
}


@organiser
def debts(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    with reading():
        sums, debtor = _debtor(request, league)
        context = {"statement": sums, "account": sums.account, "carried_into": queries.carried_into(sums.purse.season)}
        if not debtor:
            everyone = sorted(debtors(sums), key=lambda each: each.name.casefold())
            owing = [each for each in everyone if each.balance > 0]
            listed = {
                "owing": owing,
                "owed": total(each.balance for each in owing),
                "in_credit": [each for each in everyone if each.credit],
                "settled": [each for each in everyone if not each.balance],
                "back": accounts_page(league, sums.purse),
            }
            return render(request, "money/debts.html", context | listed)
        how_to_pay = sums.purse.how_to_pay or queries.purse_of(sums.purse.season, None).how_to_pay
        team, text = league.teams.filter(id=debtor.team_id or 0).first(), reminder(sums, debtor, how_to_pay)
        email = team.captain_email if team else ""
        own = {
            "debtor": debtor,
            "back_here": quote(f"{sums.account}&who={debtor.key}", safe=""),
            "reminder": text,
            "addressed": f"To {team.captain_name}" if team and team.captain_name else "The message",
            "to_number": number_to_message(team.captain_phone, league.region) if team and team.captain_phone else "",
            "email": email and f"mailto:{quote(email, '@')}?subject={quote(league.name)}&body={_mail_body(text)}",
            "back": accounts_page(league, sums.purse, "debts"),
        }
        return render(request, "money/debtor.html", context | own)


def _mail_body(text: str) -> str:
    """RFC 6068 has lines end in CR LF."""
    return quote(text.replace("\n", "\r\n"))


@organiser
def add_payers_line(request: HttpRequest, league: League, user: Organiser, kind: Kind) -> HttpResponse:
    sums, debtor = _debtor(request, league)
    if not debtor:
        return _gone(request, league, sums)
    account, payer = debtor.parts[0]
    usual = {Kind.PAYMENT: debtor.balance, Kind.REFUND: -payer.balance, Kind.WRITE_OFF: payer.owes}.get(kind, NOTHING)
    form = PayersLineForm(posted(request), league=league, kind=kind, payer=payer, amount=max(usual, NOTHING))
    back = way_back(request, league, accounts_page(league, sums.purse, "debts", debtor.key))

    def act() -> HttpResponse:
        if kind == Kind.PAYMENT:
            line_actions.record_payment(league, sums.purse, debtor.key, by=user, **form.cleaned_data)
        elif kind == Kind.REFUND:
            line_actions.record_refund(league, account.purse, payer.key, by=user, **form.cleaned_data)
        else:
            line_actions.add_to_debt(league, account.purse, payer.key, kind=kind, by=user, **form.cleaned_data)
        return done(request, f"The {kind.label.lower()} is saved.", back)

    def balance() -> object:
        now = _debtor(request, league)[1] if form.is_bound else debtor
        return now and f"{now.balance:.2f}"

    moved_on = "What they owe has changed since this page was opened. Check that this is not recorded already."
    title, intro = _TITLES[kind].format(debtor.name), _standing(league, debtor, kind)
    return form_page(request, form, act, title=title, intro=intro, back=back, moment=balance, moved_on=moved_on)


def _standing(league: League, debtor: Debtor, kind: Kind) -> str:
    """A payment is for all their accounts, and anything else for the first."""
    (account, payer), money = debtor.parts[0], league.region.money
    balance, where = (debtor.balance, "") if kind == Kind.PAYMENT else (payer.balance, f" for {account.title}")
    if balance < 0:
        return f"They are {money(-balance)} in credit{where}."
    if kind == Kind.REFUND:
        return f"They have paid {money(payer.has_paid_in_all)}{where}."
    return f"They owe {money(balance) if balance else 'nothing'}{where}."


@organiser
def use_credit(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    sums, debtor = _debtor(request, league)
    if not debtor:
        return _gone(request, league, sums)
    back = accounts_page(league, sums.purse, "debts", debtor.key)

    if not debtor.usable_credit and request.method == "GET":
        return redirect(back)

    def act() -> HttpResponse:
        line_actions.use_credit(league, sums.purse, debtor.key, by=user)
        return done(request, "The credit is used.", back)

    intro = f"{league.region.money(debtor.usable_credit)} from {debtor.name} moves to the account in which it is owed."
    return confirm_page(request, act, title="Use their credit?", intro=intro, button="Use it", back=back)


@organiser
@editing
def own_fee(request: HttpRequest, league: League, user: Organiser) -> HttpResponse:
    sums = queries.statement(chosen_purse(request, league))
    found = [(payer, fee) for payer, fee in sums.fees(*Fee) if fee.fee_key == request.GET.get("fee")]
    if not found:
        return _gone(request, league, sums)
    payer, fee = found[0]
    form = OwnFeeForm(posted(request), league=league, fee=fee, usual=getattr(sums.purse, fee.kind))
    back = way_back(request, league, accounts_page(league, sums.purse, "debts", payer.key))

    def act() -> HttpResponse:
        actions.set_own_fee(league, sums.purse, fee, form.cleaned_data["amount"], by=user)
        return done(request, "The fee is changed.", back)

    return form_page(request, form, act, title=fee.label, intro=f"This changes it for {fee.who} only.", back=back)


def _debtor(request: HttpRequest, league: League) -> tuple[Statement, Debtor | None]:
    return queries.debtor_in(chosen_purse(request, league), request.GET.get("who", ""))


def _gone(request: HttpRequest, league: League, sums: Statement) -> HttpResponse:
    messages.warning(request, "That is no longer in this account, so nothing was saved.")
    return redirect(accounts_page(league, sums.purse, "debts"))
