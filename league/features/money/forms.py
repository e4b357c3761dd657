"""An account's terms: its fees, prizes and side pots."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from django import forms
from django.http import QueryDict

from league.core.edits import EditForm
from league.core.forms import AmountField, NameField, Options, name_currency
from league.features.money.actions import PrizeTerms
from league.features.money.queries import is_for_one_night
from league.models import Competition, League
from league.models.money import Prize, Purse, SidePot

SPARE_PRIZES = 4


class OptionalAmount(AmountField):
    """Empty is nothing, and nothing is shown empty."""

    def __init__(self, label: str, help_text: str = "") -> None:
        super().__init__(label, help_text, required=False)

    def prepare_value(self, value: Any) -> Any:
        return value or ""

    def clean(self, value: Any) -> Decimal:
        amount: Decimal | None = super().clean(value)
        return amount or Decimal(0)


class NightsFeesForm(forms.Form):
    entry_fee = OptionalAmount("Fee for a night")
    to_season = OptionalAmount("Of that, to the season pot", "The rest is for the night’s own prizes and costs.")
    euchre_fine = OptionalAmount("Fine for a euchre")

    def add_currency(self, league: League) -> None:
        name_currency(self, league.region)
        if fine := self.fields.get("euchre_fine"):
            goes_to = "season pot" if league.is_club else "prize money"
            fine.help_text = league.words.say(f"Or for a revoke. Fines go to the {goes_to}.")

    def clean(self) -> dict[str, Any]:
        super().clean()
        given = self.cleaned_data
        if "entry_fee" in given and given.get("to_season", 0) > given["entry_fee"]:
            self.add_error("to_season", "That is more than the whole fee.")
        return given


class FeesForm(NightsFeesForm, EditForm):
    entry_fee = OptionalAmount("Fee for each team")
    player_fee = OptionalAmount("Fee for each player")
    signing_fee = OptionalAmount(
        "Fee for signing on late", "For a player who joins at or after the team’s first match."
    )
    transfer_fee = OptionalAmount("Fee for a transfer", "The new team owes it.")
    how_to_pay = forms.CharField(
        help_text="It ends each reminder, such as: Cash to the treasurer, please.", max_length=200, required=False
    )
    brings_forward = forms.BooleanField(label="Start with last season’s balance and debts", required=False)

    def __init__(self, data: QueryDict | None, *, league: League, purse: Purse) -> None:
        super().__init__(data, initial=vars(purse))
        is_seasons = not (purse.competition_id or purse.each_night)
        wanted = {
            "entry_fee": not (is_seasons and league.is_club),
            "to_season": league.is_club and not is_seasons,
            "euchre_fine": is_for_one_night(purse),
            "player_fee": is_seasons,
            "signing_fee": is_seasons and league.has_teams,
            "transfer_fee": is_seasons and league.has_teams,
            "how_to_pay": not purse.each_night and (is_seasons or league.standalone),
            "brings_forward": is_seasons and league.seasons_newest_first().last() != purse.season,
        }
        self.fields = {name: field for name, field in self.fields.items() if wanted.get(name, True)}
        if not is_seasons:
            self.fields["entry_fee"].label = "Fee for a night" if purse.each_night else "Fee for each entry"
        elif league.is_club:
            self.fields["player_fee"].label = "Each player’s fee for the season"
        self.add_currency(league)


class EuchresForm(EditForm):
    euchres = forms.IntegerField(label="How many euchres?", min_value=0, max_value=9999, required=False)

    def __init__(self, data: QueryDict | None, *, league: League, purse: Purse) -> None:
        super().__init__(data, initial=vars(purse))
        each = league.region.money(purse.euchre_fine)
        self.fields["euchres"].help_text = league.words.say(f"At all tables, with any revokes. Each is fined {each}.")


class PrizesPaidForm(EditForm):
    paid = forms.BooleanField(
        label="They have been paid",
        help_text="That takes them off the money in hand. Later income and costs will not change them.",
        required=False,
    )


class SidePotForm(EditForm):
    title = NameField(label="What is it called?", help_text="Such as Loner pot.")
    stake = AmountField("Each player’s stake")
    players = forms.IntegerField(
        label="How many paid in?", help_text="Leave it empty for everyone.", min_value=0, max_value=999, required=False
    )
    won_by = forms.ChoiceField(label="It goes to", choices=SidePot.WonBy, initial=SidePot.WonBy.LONERS, widget=Options)
    for_season = forms.BooleanField(label="It grows all season, and is won at the end", required=False)

    def __init__(self, data: QueryDict | None, *, league: League, purse: Purse, pot: SidePot | None) -> None:
        super().__init__(data, initial=vars(pot) if pot else {})
        name_currency(self, league.region)
        if purse.each_night:
            del self.fields["players"]
        if purse.competition and purse.competition.kind != Competition.Kind.DRIVE:
            del self.fields["won_by"]
        if not league.is_club:
            del self.fields["for_season"]


class PrizesForm(EditForm):
    """The prizes so far, and some empty lines."""

    def __init__(self, data: QueryDict | None, *, league: League, prizes: Sequence[Prize]) -> None:
        super().__init__(data)
        self.lines = range(len(prizes) + SPARE_PRIZES)
        for line in self.lines:
            prize = prizes[line] if line < len(prizes) else Prize()
            self.fields[f"title{line}"] = NameField(label=f"Prize {line + 1}", required=False, initial=prize.title)
            self.fields[f"amount{line}"] = OptionalAmount("A sum")
            self.initial[f"amount{line}"] = prize.amount
            self.fields[f"percent{line}"] = forms.DecimalField(
                label="Or a % share",
                min_value=0,
                max_value=100,
                decimal_places=2,
                required=False,
                initial=prize.percent,
            )
        name_currency(self, league.region)

    def rows(self) -> list[tuple[forms.BoundField, ...]]:
        return [tuple(self[f"{name}{line}"] for name in PrizeTerms._fields) for line in self.lines]

    def prizes(self) -> list[PrizeTerms]:
        given = ([self.cleaned_data.get(field.name) for field in row] for row in self.rows())
        return [PrizeTerms(title, percent or None, amount or Decimal(0)) for title, percent, amount in given if title]

    def clean(self) -> dict[str, Any]:
        for row in self.rows():
            if not any(field.errors for field in row):
                title, percent, amount = (self.cleaned_data[field.name] for field in row)
                if percent and amount:
                    self.add_error(row[0].name, "Give a sum or a share, not both.")
                elif bool(title) != bool(percent or amount):
                    self.add_error(row[0].name, "Give a name with a sum or a share, or leave all three empty.")
        if (total := sum(prize.percent or 0 for prize in self.prizes())) > 100:
            raise forms.ValidationError(f"The shares add up to {total}%. They can be at most 100%.")
        return super().clean()
