"""The organiser's forms over a sheet's names."""

from collections import defaultdict
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from django import forms
from django.http import QueryDict

from league.core.forms import Options, Ticks
from league.core.pages import whole_number
from league.features.signups.actions.door import ListChanges
from league.features.signups.events import Event
from league.features.signups.limits import flood_in, strangers
from league.features.signups.lines import SignUpLine, State, with_partners
from league.features.signups.queries import other_players, other_teams
from league.pure.names import name_key


class Box(NamedTuple):
    key: str  # its kind and an id, as in here-12
    label: str
    ticked: bool


class Row(NamedTuple):
    line: SignUpLine
    partner: str
    told_apart: str  # from someone of the same name
    boxes: list[Box]


class ListForm(forms.Form):
    """It takes any key, since someone may withdraw while it is open. `names` gives players and pairs, as tuples."""

    ticked = forms.Field(required=False, widget=forms.CheckboxSelectMultiple)
    was_ticked = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, *, event: Event, names: forms.Field | None) -> None:
        super().__init__(data)
        self.event, sheet = event, event.sheet
        prices = {"ahead": sheet.price, "door": sheet.door_price if sheet.door_price != sheet.price else None}
        self.prices = {kind: price for kind, price in prices.items() if price}
        stored = {key for line in event.lines for key in self._keys(line)}
        self.initial["was_ticked"] = " ".join(sorted(stored))
        # A form that is shown again keeps its own changes, on top of anyone else's.
        self.sent, self.seen = (
            (set(data.getlist("ticked")), set(data.get("was_ticked", "").split())) if data else (stored, stored)
        )
        self.ticks = (stored | (self.sent - self.seen)) - (self.seen - self.sent)
        if names:
            self.fields["names"] = names
            is_due = bool(event.date and event.date <= event.league.today())
            self.fields["here"] = forms.BooleanField(label="Check in those I add", initial=is_due, required=False)

    def _keys(self, line: SignUpLine) -> list[str]:
        paid = "door" if line.paid == self.prices.get("door") or "ahead" not in self.prices else "ahead"
        return [f"here-{line.id}"] * line.checked_in + [f"{paid}-{line.id}"] * (line.paid is not None)

    def _box(self, kind: str, id: int, label: str) -> Box:
        return Box(key := f"{kind}-{id}", label, key in self.ticks)

    def _rows(self, lines: list[SignUpLine]) -> list[Row]:
        kinds = {kind: f"Paid {self.event.amount(price)}" for kind, price in self.prices.items()}
        kinds = kinds if self.event.for_teams else {"here": "Here", **kinds}
        pairs = [group for group in with_partners(self.event.lines) if len(group) == 2]
        partners = {one.id: other.full_name for pair in pairs for one, other in (pair, pair[::-1])}
        return [
            Row(
                line,
                partners.get(line.id, ""),
                self._namesakes.get(line.id, ""),
                [self._box(kind, line.id, label) for kind, label in kinds.items()],
            )
            for line in lines
        ]

    @cached_property
    def _namesakes(self) -> dict[int, str]:
        alike = defaultdict[str, list[SignUpLine]](list)
        for line in self.event.lines:
            alike[name_key(line.full_name)] += [line] * (line.state != State.OUT)
        return {
            line.id: line.contact or f"{place} of {len(lines)} to sign up"
            for lines in alike.values()
            for place, line in enumerate(lines, 1)
            if len(lines) > 1
        }

    def sections(self) -> list[tuple[str, list[Row]]]:
        event = self.event
        found = {
            "To approve": event.in_state(State.UNAPPROVED),
            "In": sorted(event.placed, key=lambda line: name_key(line.name)),
            "Waiting list": event.waiting,
            "Withdrawn after paying": [line for line in event.in_state(State.OUT) if line.paid is not None],
        }
        return [(title, self._rows(lines)) for title, lines in found.items() if lines]

    def others(self) -> list[list[Box]]:
        """Those who could be added with a tick: the likely, and then the rest."""
        kind = "team" if self.event.for_teams else "player"
        lists = (other_teams(self.event), {}) if self.event.for_teams else other_players(self.event)
        return [[self._box(kind, id, name) for id, name in each.items()] for each in lists]

    def changes(self) -> ListChanges:
        on, off = self.sent - self.seen, self.seen - self.sent
        paid: dict[int, Decimal | None] = {id: None for kind in self.prices for id in _ids(off, kind)}
        paid |= {id: price for kind, price in self.prices.items() for id in _ids(on, kind)}
        return ListChanges(
            arrived=_ids(on, "here"),
            not_here=_ids(off, "here"),
            paid=paid,
            approved=[id for each in self.data.get("approve", "").split() if (id := whole_number(each))],
            player_ids=[] if self.event.for_teams else _ids(on, "player"),
            team_ids=_ids(on, "team"),
            names=self.cleaned_data.get("names", ()),
            added_are_here=self.cleaned_data.get("here", False),
        )


def _ids(keys: set[str], kind: str) -> list[int]:
    return sorted(id for key in keys if (id := whole_number(key.removeprefix(f"{kind}-"))) and key[0].isalpha())


class PartnerForm(forms.Form):
    def __init__(self, data: QueryDict | None, *, event: Event, line: SignUpLine) -> None:
        super().__init__(data)
        others = [each for each in event.lines if each.state != State.OUT and each != line]
        partner = next((each for each in others if line.pair and each.pair == line.pair), None)
        free = [each for each in others if not each.pair or each == partner]
        self.fields["partner"] = forms.TypedChoiceField(
            label="Partner",
            choices=[*((each.id, each.full_name) for each in free), (0, "Nobody yet")],
            initial=partner.id if partner else 0,
            coerce=int,
            widget=Options,
            error_messages={"invalid_choice": "That player has just been paired, or has withdrawn. Choose again."},
        )


class ClearForm(forms.Form):
    """It starts with whatever looks like a flood, and no more: at an open event, most real people are strangers."""

    def __init__(self, data: QueryDict | None, *, event: Event) -> None:
        super().__init__(data)
        unknown = strangers(event.lines)
        self.fields["up_to"] = forms.IntegerField(
            widget=forms.HiddenInput, required=False, initial=max((line.id for line in unknown), default=0)
        )
        self.fields["everyone"] = forms.BooleanField(label=f"Every name below ({len(unknown)})", required=False)
        self.fields["names"] = forms.TypedMultipleChoiceField(
            label="Or only these",
            help_text="The newest are first.",
            choices=[(line.id, line.name) for line in reversed(unknown)],
            initial=[line.id for line in flood_in(event.lines)],
            coerce=int,
            widget=Ticks,
            required=False,
            error_messages={"invalid_choice": "The list has changed. Look again."},
        )
        self.fields["close"] = forms.BooleanField(label="Also stop any more from signing up", required=False)
        self.ids = [line.id for line in unknown]

    def clean(self) -> None:
        """Everyone means those who were shown, and nobody who has signed up since."""
        given = self.cleaned_data
        if given.get("everyone"):
            given["names"] = [id for id in self.ids if id <= (given.get("up_to") or 0)]
        elif given.get("names") == []:
            self.add_error("names", "Choose at least one.")
