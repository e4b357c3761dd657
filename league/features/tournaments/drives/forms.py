"""A drive's forms."""

from typing import Any

from django import forms
from django.http import QueryDict

from league.core.edits import EditForm
from league.core.forms import NameField, Options, Ticks, described
from league.features.tournaments.drives.actions import Settings
from league.features.tournaments.drives.prize_fields import PrizeLines
from league.features.tournaments.drives.prize_list import USUAL_PRIZES
from league.features.tournaments.drives.state import DriveState
from league.features.tournaments.fields import NamesField, players_field, usual_euchre
from league.features.tournaments.forms import MAX_MINUTES, RoundForm
from league.models import League
from league.models.tournaments import Drive
from league.pure.scheduling.rotations import MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS
from scoring import hand_rules, preset

_SEATINGS = {
    Drive.Seating.CHART: "The whole night is planned at once, and printed on each player’s card.",
    Drive.Seating.DRAW: "Benny draws each round when you ask, keeping clear of earlier partners.",
    **{way: Drive(seating=way).movement for way in (Drive.Seating.WINNERS, Drive.Seating.STAY, Drive.Seating.COMPASS)},
}
_ENDINGS = {"hands": "hands", "target": "points", "minutes": "minutes"}


class DriveSettingsForm(forms.Form):
    """Shown in two parts, since most hosts need only the first."""

    rounds = forms.IntegerField(label="How many rounds?", min_value=1, max_value=MAX_ROUNDS, initial=8)
    length = forms.IntegerField(label="A game ends after", min_value=1, max_value=100, initial=8)
    ending = forms.ChoiceField(label="Counted in", choices=list(_ENDINGS.items()), initial="hands")
    minutes = forms.IntegerField(
        label="Or after how many minutes?",
        help_text="Whichever comes first. When time is up, the score stands as it is.",
        min_value=1,
        max_value=MAX_MINUTES,
        required=False,
    )
    seating = forms.ChoiceField(
        label="Seats",
        choices=[(way.value, described(way.label, summary)) for way, summary in _SEATINGS.items()],
        initial=Drive.Seating.CHART.value,
        widget=Options,
    )
    variant = forms.ChoiceField(
        label="Cards in play", choices=[("benny", "25, with the Benny"), ("midwest", "24, with no joker")]
    )
    sit_out_points = forms.IntegerField(
        label="Points for sitting out",
        help_text="Such as 7, 8 or 10. Leave it empty to give each player their own average.",
        min_value=0,
        max_value=100,
        required=False,
    )
    three_handed = forms.BooleanField(label="Three left over play cut-throat instead", required=False)
    counts_loners = forms.BooleanField(label="Count loners, for a prize", required=False, initial=True)
    series = NameField(
        label="Part of a series called", help_text="Nights with the same series are added up.", required=False
    )
    best = forms.IntegerField(
        label="Nights that count in the series",
        help_text="Each player’s best. Leave it empty to count them all.",
        min_value=1,
        max_value=100,
        required=False,
    )
    RARER = ("seating", "variant", "sit_out_points", "three_handed", "counts_loners", "series", "best")

    def __init__(self, data: QueryDict | None, *, league: League, like: Settings | None) -> None:
        """It starts from the settings `like`."""
        super().__init__(data, initial={"variant": usual_euchre(league)})
        if like:
            hand = like.rules.hand
            ending = next(each for each in _ENDINGS if getattr(hand, each))
            self.initial = {name: getattr(like, name) for name in self.fields if hasattr(like, name)}
            self.initial |= {"variant": hand.name, "ending": ending, "length": getattr(hand, ending)}
            self.initial["minutes"] = None if ending == "minutes" else hand.minutes
        if league.is_club:  # its calendar says which nights are added up
            del self.fields["series"], self.fields["best"]
        self.prize_lines = PrizeLines(self, like.prizes if like else USUAL_PRIZES)

    def rarer_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.RARER if name in self.fields]

    def clean(self) -> Any:
        super().clean()
        given = self.cleaned_data
        if given.get("ending") == "minutes" and given.get("minutes") not in (None, given.get("length")):
            self.add_error("minutes", "A game is counted in minutes already. Choose points or hands, or empty this.")
        self.prizes = self.prize_lines.cleaned()

    def settings(self) -> Settings:
        given = self.cleaned_data
        ends = dict.fromkeys(_ENDINGS) | {"minutes": given["minutes"], given["ending"]: given["length"]}
        rules = preset("progressive").replace(hand=hand_rules(given["variant"], **ends))
        rest = {name: given[name] for name in self.RARER if name != "variant" and name in self.fields}
        return Settings(given["rounds"], rules, prizes=self.prizes, **rest)


class EditSettingsForm(DriveSettingsForm, EditForm):
    pass


class SetUpForm(DriveSettingsForm):
    names = NamesField(label="Who is playing?", help_text="One name to a line. You can add more later.", required=False)
    expected = NamesField(
        label="Who is on their way?",
        help_text="They miss round 1 and have seats from round 2, so nobody will need a new card.",
        required=False,
    )

    def __init__(self, data: QueryDict | None, *, league: League, like: Settings | None) -> None:
        super().__init__(data, league=league, like=like)
        self.fields["expected"].widget.attrs["rows"] = 2
        if ticks := players_field(league):
            self.fields["ticked"] = ticks

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        given = self.cleaned_data
        if self._here() + len(given["expected"]) > MAX_PLAYERS:
            self.add_error("names", f"A tournament takes at most {MAX_PLAYERS} players. Split it into two.")
        elif given["expected"] and not (
            self.draws_now(self._here()) and Drive(seating=given["seating"]).by_chart and given["rounds"] > 1
        ):
            self.add_error(
                "expected", "Seats are kept only on a chart that is drawn now. Check them in when they arrive."
            )

    def draws_now(self, here: int) -> bool:
        return "wait" not in self.data and here >= MIN_PLAYERS

    def _here(self) -> int:
        return len(self.cleaned_data["names"]) + len(self.cleaned_data.get("ticked", []))


class DrivePlayersForm(forms.Form):
    names = NamesField(label="Who has arrived?", help_text="One name to a line.", required=False)

    def __init__(self, data: QueryDict | None, *, league: League, state: DriveState) -> None:
        super().__init__(data)
        self.fields["names"].widget.attrs["rows"] = 3
        present = [state.players[id] for id in state.present]
        if ticks := players_field(league, without={player.player_id for player in present}):
            self.fields["ticked"] = ticks
        self.fields["leaving"] = forms.TypedMultipleChoiceField(
            label="Who is leaving?",
            choices=[
                (player.id, f"{player.number}. {player.name}")
                for player in map(state.players.__getitem__, state.still_here)
            ],
            coerce=int,
            required=False,
            widget=Ticks,
        )
        if state.by_chart and state.seatings and not state.next_round:
            self.fields["keep_seats"] = forms.BooleanField(
                label="Keep their seats for latecomers, so that nobody else moves",
                initial=bool(state.vacant),
                required=False,
            )
        if state.seatings:
            rounds, started = state.open_rounds, state.tournament.started_round
            self.fields["first"] = forms.TypedChoiceField(
                label="From which round?",
                help_text="Choose one that has not begun. Earlier rounds stay as they are.",
                choices=[("", "Choose"), *((number, f"Round {number}") for number in rounds)],
                coerce=int,
                # A round with no scores may be under way all the same, so Benny guesses only if the host started it.
                initial=started + 1 if started > state.last_scored else None,
                error_messages={
                    "required": "Say from which round this counts.",
                    "invalid_choice": "That round has a score now. Choose a later one.",
                },
            )


class RoundsPlayedForm(forms.Form):
    def __init__(self, data: QueryDict | None, *, state: DriveState, entrant: int) -> None:
        super().__init__(data)
        rounds = state.scored_rounds_of(entrant)
        self.fields["played"] = forms.TypedMultipleChoiceField(
            label="Which rounds were they here for?",
            help_text="In any other, whoever filled in scored only for their partner.",
            choices=[(number, f"Round {number}") for number in rounds],
            initial=[number for number in rounds if (number, entrant) not in state.away],
            coerce=int,
            required=False,
            widget=Ticks,
        )


class DrawForm(RoundForm):
    """Where seats follow the winners, it asks who won the cut at each table that had no winner."""

    def __init__(self, data: QueryDict | None, *, state: DriveState) -> None:
        super().__init__(data, initial={"number": state.next_round})
        moving = state.drive.follows_winners
        self.level = [number for number, side in state.winners.items() if side is None and moving]
        for number in self.level:
            names = [state.players[id].name for id in state.seatings[-1].tables[number - 1]]
            self.fields[f"cut{number}"] = forms.TypedChoiceField(
                label=f"Table {number}: who won the cut?",
                choices=[(0, " & ".join(names[:2])), (1, " & ".join(names[2:]))],
                coerce=int,
                empty_value=None,
                required=False,
                widget=Options,
            )

    def cuts(self) -> dict[int, int]:
        return {number: side for number in self.level if (side := self.cleaned_data[f"cut{number}"]) is not None}
