"""The kinds of field that cards use."""

import datetime as dt
from typing import Any

from django import forms

from league.core.drop_downs import SharedSelect
from league.core.forms import DateField, NameField
from league.models import League
from scoring.rules import MAX_SCORE


def select_field(label: str, select: SharedSelect) -> forms.ChoiceField:
    """An optional drop-down."""
    return forms.ChoiceField(
        label=label,
        choices=select.offered,
        widget=select,
        required=False,
        error_messages={"invalid_choice": "That choice is no longer there. Choose again."},
    )


def new_player_field(label: str) -> NameField:
    widget = forms.TextInput({"autocomplete": "off", "autocapitalize": "words"})
    return NameField(label=label, required=False, widget=widget)


def number_field(label: str, **kwargs: Any) -> forms.IntegerField:
    """A text box with a number pad. A number box would swallow what it cannot read, and spin under a thumb."""
    whole = f"Use a whole number, no more than {MAX_SCORE}."
    return forms.IntegerField(
        label=label,
        max_value=MAX_SCORE,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
        error_messages={"invalid": whole, "max_value": whole, "required": "Give the score, even if it is 0."},
        **kwargs,
    )


class ArrivalField(DateField):
    """The day that a paper card came in. It cleans to noon on that day, or to now if that is sooner."""

    def __init__(self, league: League, label: str, played: dt.date | None) -> None:
        help_text = "Needed only if that was before today. It is taken as noon on that day."
        super().__init__(label=label, required=False, help_text=help_text, past=True)
        self.league, self.played = league, played

    def clean(self, value: Any) -> dt.datetime | None:
        if not (day := super().clean(value)):
            return None
        now = self.league.now()
        if day > now.date():
            raise forms.ValidationError("That day has not come yet.")
        if self.played and day < self.played:
            played = self.league.region.day(self.played)
            raise forms.ValidationError(f"That is before the match, on {played}. Check the day and the year.")
        return min(dt.datetime.combine(day, dt.time(12), now.tzinfo), now)
