"""A trophy's details, its winners and the running order."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from league.core.edits import EditForm
from league.core.forms import DateField, NameField, Options, offer
from league.features.honours.feats.contest import Contest
from league.models import League
from league.models.trophies import Trophy, Winner
from league.pure.names import name_key, tidy
from league.pure.rolls import MAX_LINES, MAX_WINNER

MAX_JOINT = 12


class TrophyForm(EditForm):
    name = NameField(label="Its name", required=False, help_text="Such as The Harbour Shield.")
    way = forms.ChoiceField(
        label="What wins it",
        error_messages={
            "required": "Choose what wins it.",
            "invalid_choice": "That is no longer in this season. Choose again.",
        },
    )
    sponsor = NameField(label="Its sponsor, if it has one", required=False)
    story = forms.CharField(
        label="A few words about it",
        required=False,
        max_length=500,
        help_text="Such as who gave it, and when. Everyone can read this.",
        widget=forms.Textarea(attrs={"rows": 3}),
    )

    def __init__(self, data: QueryDict | None, league: League, contests: Sequence[Contest], trophy: Trophy | None):
        super().__init__(data, initial=vars(trophy) | {"way": trophy.key} if trophy else None)
        ways = [Trophy.chosen_by_committee(), *(each.trophy for each in contests), *([trophy] if trophy else [])]
        self._ways = {each.key: each for each in ways}
        groups = defaultdict(list)
        for key, each in self._ways.items():
            groups[each.competition or f"The whole {'club' if league.is_club else 'league'}"].append(
                (key, each.heading)
            )
        offer(self.fields["way"], [("", "Choose…"), *groups.items()])
        self.fields["way"].help_text = league.words.say("A cup is in this list once it has been added.")
        if not trophy:
            self.fields["name"].required = True
            self.fields["name"].error_messages["required"] = "Give it a name."
        elif trophy.feat != Trophy.Feat.CHOICE:
            self.fields["name"].help_text += f" Without one, it is called “{trophy.heading}”."

    def clean_way(self) -> Trophy:
        return self._ways[self.cleaned_data["way"]]


class _WinnersForm(EditForm):
    kind = forms.ChoiceField(label="It is won by", widget=Options)

    def __init__(self, data: QueryDict | None, league: League, **initial: Any) -> None:
        super().__init__(data, initial=initial)
        offer(self.fields["kind"], [each for each in Winner.Kind.choices if league.has_teams or each[0] != "team"])
        for field in self.fields.values():
            field.help_text = league.words.say(str(field.help_text))
        if not league.full_names:
            self.fields["kind"].help_text = "The public sees only a player’s first name and initial."


class RollForm(_WinnersForm):
    roll = forms.CharField(
        label="Years and winners",
        required=False,
        strip=False,
        max_length=MAX_LINES * 100,
        help_text="Type or paste them, a year and a winner on each line. For joint winners, give the year twice.",
        widget=forms.Textarea(attrs={"rows": 12, "spellcheck": "false"}),
    )
    field_order = ["roll"]


class WinnerForm(_WinnersForm):
    names = forms.CharField(
        label="Who won it",
        required=False,
        max_length=MAX_JOINT * MAX_WINNER,
        help_text="Give joint winners a line each, and a pair one line with & between them.",
        widget=forms.Textarea(attrs={"rows": 3, "spellcheck": "false"}),
    )
    secret_until = DateField(
        label="Keep it secret until after",
        required=False,
        help_text="Give the date when it is given. With no date, everyone sees the name at once.",
    )
    field_order = ["names"]

    def clean_names(self) -> list[str]:
        names = [tidy(line) for line in self.cleaned_data["names"].splitlines() if name_key(line)]
        if len(names) > MAX_JOINT:
            raise forms.ValidationError(f"Up to {MAX_JOINT} winners can share a trophy.")
        if any(len(name) > MAX_WINNER for name in names):
            raise forms.ValidationError(f"A name can have up to {MAX_WINNER} letters. Give each winner a line.")
        return names


class RunningOrderForm(forms.Form):
    """A number for each trophy, under its `ref`."""

    def __init__(self, data: QueryDict | None, trophies: Sequence[Trophy]) -> None:
        super().__init__(data)
        errors = dict.fromkeys(("required", "invalid", "min_value", "max_value"), "Give a number from 1 to 999.")
        for turn, trophy in enumerate(trophies, 1):
            self.fields[trophy.ref] = forms.IntegerField(
                label=str(trophy), initial=turn, min_value=1, max_value=999, error_messages=errors
            )
