from django.urls import include, path

from league.features.money.items import Kind
from league.features.money.views import debts, lines, statements, terms

_money = [
    path("", statements.money, name="money"),
    path("statement/", statements.statement_pdf, name="statement_pdf"),
    path("fees/", terms.fees, name="fees"),
    path("euchres/", terms.euchres, name="euchres"),
    path("side-pots/add/", terms.edit_side_pot, name="add_side_pot"),
    path("side-pots/<int:pot_id>/", terms.edit_side_pot, name="edit_side_pot"),
    path("side-pots/<int:pot_id>/remove/", terms.remove_side_pot, name="remove_side_pot"),
    path("prizes/", terms.prizes, name="prizes"),
    path("prizes/paid/", terms.prizes_paid, name="prizes_paid"),
    path("paid/", lines.paid, name="paid"),
    path("income/add/", lines.add_line, {"kind": Kind.INCOME}, name="add_income"),
    path("costs/add/", lines.add_line, {"kind": Kind.COST}, name="add_cost"),
    path("fines/add/", lines.add_line, {"kind": Kind.FINE}, name="add_fine"),
    path("lines/", statements.ledger, name="ledger"),
    path("lines/<int:line_id>/", lines.edit_line, name="edit_line"),
    path("lines/<int:line_id>/remove/", lines.remove_line, name="remove_line"),
    path("owed/", debts.debts, name="debts"),
    path("owed/credit/", debts.use_credit, name="use_credit"),
    path("owed/fee/", debts.own_fee, name="own_fee"),
    path("owed/payment/", debts.add_payers_line, {"kind": Kind.PAYMENT}, name="add_payment"),
    path("owed/refund/", debts.add_payers_line, {"kind": Kind.REFUND}, name="add_refund"),
    path("owed/charge/", debts.add_payers_line, {"kind": Kind.CHARGE}, name="add_charge"),
    path("owed/write-off/", debts.add_payers_line, {"kind": Kind.WRITE_OFF}, name="add_write_off"),
]

urlpatterns = [path("<slug:slug>/manage/settings/money/", include(_money))]
