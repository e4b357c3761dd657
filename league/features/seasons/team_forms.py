"""Forms for teams, pubs, squads and divisions."""

from collections.abc import Sequence
from itertools import pairwise

from django import forms
from django.http import QueryDict

from league.core.edits import EditForm
from league.core.forms import NameField, offer
from league.features.seasons.queries import division_entrants, divisions, season_divisions, without_pubs
from league.features.seasons.team_list import TeamLine, read_team_list, with_partners
from league.models import Competition, League, Pub, Team
from league.pure.names import MAX_NAME, name_key, tidy
from league.pure.names.likeness import PUBS, TEAMS, NameIndex
from league.pure.names.people import names_on


class TeamListForm(forms.Form):
    teams = forms.CharField(
        help_text="One team on each line, then a comma and its pub. Put a line such as “Division Two” above each "
        "division. You can paste columns of team, pub and division from a spreadsheet.",
        max_length=100_000,
        strip=False,
        widget=forms.Textarea({"rows": 12, "placeholder": "Division One\nShip A, The Ship\nShip B, The Ship"}),
    )
    venue = NameField(
        label="Does everyone play in one place?",
        help_text="If so, name it here and list only the teams. There will be numbered tables, and no home or away.",
        required=False,
    )

    def __init__(self, data: QueryDict | None, *, league: League, is_whole_list: bool = False) -> None:
        self._venue, self._in_pairs = str(league.season.venue or ""), league.season.rules.match.pairs == 1
        self._stored = league.teams.values_list("name", flat=True)
        self._divisions = divisions(league.season).values_list("name", flat=True)
        super().__init__(data, initial={"venue": self._venue})
        teams = self.fields["teams"]
        teams.help_text = league.words.say(str(teams.help_text))
        if self._in_pairs:
            teams.help_text += " A team typed as two full names gets those two players."
            teams.widget.attrs["placeholder"] = "Stan Novak & Barb Novak\nThe Loners"
        if not is_whole_list and (self._venue or division_entrants(league.season).exists()):
            del self.fields["venue"]

    def chosen_venue(self) -> str:
        venue: str = self.cleaned_data.get("venue", "")
        return venue if "venue" in self.fields and "venue" in self.data else self._venue

    def lines(self) -> list[TeamLine]:
        """It may ask, or refuse."""
        teams = read_team_list(self.cleaned_data["teams"], self.chosen_venue(), set(self._stored), set(self._divisions))
        return list(map(with_partners, teams)) if self._in_pairs else teams


class TeamForm(EditForm):
    name = NameField()
    pub = forms.ModelChoiceField(Pub.objects.none(), required=False, empty_label="None")
    division = forms.ModelChoiceField(Competition.objects.none(), empty_label=None)
    captain_name = NameField(label="Captain’s name", required=False)
    captain_phone = forms.RegexField(
        r"^\+?[0-9 ().-]{5,}$",
        label="Captain’s phone",
        help_text="Only other captains see it, so that they can text a score.",
        error_messages={"invalid": "Give just the number, with its area code."},
        max_length=30,
        required=False,
        strip=True,
        widget=forms.TelInput,
    )
    captain_email = forms.EmailField(
        label="Captain’s e-mail", help_text="For reminders. Other captains see it.", max_length=254, required=False
    )

    def __init__(self, data: QueryDict | None, *, team: Team) -> None:
        league = team.league
        places = division_entrants(league.season).filter(team=team).values_list("competition", flat=True)
        super().__init__(data, initial=vars(team) | {"pub": team.pub_id, "division": places.first()})
        offer(self.fields["pub"], league.pubs.all())
        offer(self.fields["division"], divisions(league.season))
        if self.initial["division"] is None:
            self.fields["division"] = forms.ModelChoiceField(
                divisions(league.season), empty_label="Not in this season", required=False
            )
        self.fields["pub"].label = league.words.pub.capitalize()
        if league.season.venue_id:
            self.fields["pub"].widget = forms.HiddenInput()


class TeamsPubsForm(forms.Form):
    """A box for each team that has no pub."""

    def __init__(self, data: QueryDict | None, *, league: League) -> None:
        super().__init__(data)
        self.teams = dict(without_pubs(league.season).values_list("team", "name"))
        for id, name in self.teams.items():
            box = forms.TextInput({"list": "known-pubs", "autocomplete": "off"})
            self.fields[f"pub{id}"] = NameField(label=name, label_suffix="", required=False, widget=box)

    def pubs(self) -> dict[int, str]:
        return {id: name for id in self.teams if (name := self.cleaned_data[f"pub{id}"])}


class AddPlayersForm(forms.Form):
    names = forms.CharField(
        label="Add players", help_text="One on each line.", max_length=10_000, widget=forms.Textarea({"rows": 4})
    )

    def clean_names(self) -> list[str]:
        lines = [tidy(line) for line in self.cleaned_data["names"].splitlines() if name_key(line)]
        names = [name for line in lines for name in names_on(line)]
        for name in names:
            if len(name) > MAX_NAME:
                raise forms.ValidationError(f"“{name[:30]}…” looks like several players. Put each on their own line.")
        if not names:
            raise forms.ValidationError("Type a name first.")
        return names


class PlayerForm(EditForm):
    name = NameField()


class PubForm(EditForm):
    name = NameField()
    address = forms.CharField(max_length=200, required=False, help_text="Shown to visiting teams.")
    phone = forms.CharField(
        label="Its phone number",
        help_text="Everyone can see it, so give the number behind the bar.",
        max_length=30,
        required=False,
        widget=forms.TelInput,
    )
    note = forms.CharField(
        label="A note for visitors",
        help_text="Such as where to park, or which room you play in.",
        max_length=300,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )
    players_wanted = forms.BooleanField(
        label="Players wanted", help_text="Its page, its poster and the about page will say so.", required=False
    )


class DivisionForm(EditForm):
    name = NameField()
    order = forms.IntegerField(label="Place in the list", help_text="1 is the top division.", min_value=1, max_value=99)


class PromotionForm(EditForm):
    """Every division's places, down the league. The top has nowhere to go up to, nor the bottom down."""

    def __init__(self, data: QueryDict | None, *, league: League) -> None:
        super().__init__(data)
        self._divisions = season_divisions(league.season)
        for higher, lower in pairwise(self._divisions):
            self._ask(f"down{higher.id}", f"Teams going down from {higher}", higher.relegated)
            self._ask(f"up{lower.id}", f"Teams going up from {lower}", lower.promoted)

    def _ask(self, name: str, label: str, initial: int) -> None:
        self.fields[name] = forms.IntegerField(label=label, min_value=0, max_value=20, initial=initial)

    def places(self) -> dict[int, tuple[int, int]]:
        given = self.cleaned_data
        return {each.id: (given.get(f"up{each.id}", 0), given.get(f"down{each.id}", 0)) for each in self._divisions}


class MergeIntoForm(forms.Form):
    """Which team or pub takes another's place. Those with a like name come first."""

    kept = forms.TypedChoiceField(coerce=int, help_text="The one that you choose keeps its name.")

    def __init__(self, data: QueryDict | None, *, dropped: Team | Pub, others: Sequence[Team | Pub]) -> None:
        super().__init__(data)
        index = NameIndex(PUBS if isinstance(dropped, Pub) else TEAMS, ((each.name, each) for each in others))
        in_order = dict.fromkeys([*(each for _, each in index.alike(dropped.name)), *others])
        self.fields["kept"].label = f"{dropped} is the same as"
        offer(self.fields["kept"], [("", "Choose…"), *((each.id, each.name) for each in in_order)])
