"""What a club's everyday pages say of its nights' money, without a statement for each. Call inside `reading()`."""

from decimal import Decimal

from django.db.models import BigIntegerField, Case, F, Max, Q, QuerySet, Sum, When
from django.db.models.functions import Coalesce, Greatest, Least

from league.features.money.books import lines_in
from league.features.money.items import NOTHING, PENNY, Item, Kind, total
from league.features.money.queries import purse_of, statements
from league.features.money.statements import Statement
from league.models import Competition, Entrant, League, Season
from league.models.money import LedgerLine, OwnFee, Purse


def season_pot(season: Season) -> Decimal:
    """The `pot` of the season's own statement."""
    own, events = purse_of(season, None), season.purses.exclude(competition=None)
    nights = events.filter(competition__kind=Competition.Kind.DRIVE)
    others = statements(season.league, events.exclude(competition__kind=Competition.Kind.DRIVE))
    passed_on = Item(Kind.INCOME, _from_nights(nights) + total(each.to_season for each in others))
    return Statement(season.league, own, "", None, [*lines_in(Q(purse=own.pk))[own.pk], passed_on], [], []).pot


def owing_by_night(league: League, nights: QuerySet[Purse]) -> dict[int | None, int]:
    """How many owe, by tournament. A night is not read if each of its players has simply paid the fee."""
    lines = LedgerLine.objects.filter(purse__in=nights).order_by()
    in_full = lines.filter(kind=Kind.PAYMENT, amount__gte=F("purse__entry_fee"), paid=False)
    entered = Entrant.players.through.objects.filter(entrant__competition__purse__in=nights)
    due = entered.values_list("entrant__competition__purse", "player")
    short = due.difference(in_full.values_list("purse", "player"))
    unusual = (
        Q(id__in={purse for purse, _ in short})
        | Q(id__in=lines.filter(kind__in=(Kind.REFUND, Kind.FINE, Kind.CHARGE)).values("purse"))
        | Q(id__in=OwnFee.objects.values("purse"))
    )
    read = statements(league, nights.filter(unusual), in_brief=True)
    return {each.tournament_id: len(each.owing) for each in read}


def _from_nights(nights: QuerySet[Purse]) -> Decimal:
    """The sum of their statements' `to_season`. At a drive each player is a payer, and so is each line with none."""
    lines = LedgerLine.objects.filter(purse__in=nights, kind__in=(Kind.PAYMENT, Kind.REFUND), paid=False)
    has_paid = Sum(Case(When(kind=Kind.REFUND, then=-F("amount")), default="amount"))
    payers = lines.values("purse", payer=Coalesce("player", -F("id"), output_field=BigIntegerField()))
    shares = payers.annotate(share=Greatest(Least(has_paid, Max("purse__to_season")), NOTHING))
    fees: Decimal = shares.aggregate(fees=Sum("share"))["fees"] or NOTHING
    fines = total(fine * (count or 0) for fine, count in nights.values_list("euchre_fine", "euchres"))
    return fees.quantize(PENNY) + fines
