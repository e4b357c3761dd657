"""Picking a cup's singles or pairs from the squads."""

from collections.abc import Sequence
from itertools import chain

from django import forms

from league.core.drop_downs import SharedSelect
from league.core.forms import Ticks
from league.features.seasons.queries import player_labels, squads, still_playing
from league.features.signups.queries import checked_in
from league.features.tournaments.knockouts.actions import Draw
from league.features.tournaments.knockouts.entries import Entries, FromSquads
from league.features.tournaments.knockouts.forms import KnockoutForm
from league.features.tournaments.queries import entrants_of, members_of
from league.models import League
from league.pure.names import labels
from league.pure.scheduling.brackets import MAX_ENTRANTS

MAX_PAIRS = 128
SPARE_ROWS = 8
MORE = "more_pairs"
_GONE = {"invalid_choice": "That player is no longer with a team. Choose again."}


class _SquadsForm(KnockoutForm):
    over_weeks, usual_draw = True, Draw.BY_ROUND
    fields_template = ""

    def ask_who(self) -> None:
        self.entered = list(members_of(entrants_of(self.tournament)).values()) or checked_in(self.tournament)
        teams = dict(still_playing(self.league.season).order_by("team__key").values_list("team", "name"))
        signed = squads(self.league.season, teams)
        self.groups = [(teams[team], list(labels(squad, full=True).items())) for team, squad in signed.items() if squad]
        self.team_of = {player.id: team for team, squad in signed.items() for player in squad}
        if left := set(chain(*self.entered)) - set(self.team_of):
            self.groups.append(("With no team", list(player_labels(left, full=True).items())))

    def other_fields(self) -> list[forms.BoundField]:
        return [field for field in self.visible_fields() if not field.name.startswith(("players", "pair"))]


class SquadSinglesForm(_SquadsForm):
    title, singles = "Singles over weeks", True
    fields_template = "tournaments/players_cups/singles.html"

    def ask_who(self) -> None:
        super().ask_who()
        self.fields["players"] = forms.TypedMultipleChoiceField(
            choices=self.groups,
            initial=list(chain(*self.entered)),
            coerce=int,
            widget=Ticks,
            error_messages=_GONE | {"required": "Open a team, and choose who plays."},
        )

    def teams_ticks(self) -> list[tuple[str, bool, list[tuple[int, str, bool]]]]:
        """Each team, whether anyone in it is ticked, and its players."""
        ticked = set(map(str, self["players"].value() or ()))
        teams = [(team, [(id, name, str(id) in ticked) for id, name in squad]) for team, squad in self.groups]
        return [(team, any(each[2] for each in squad), squad) for team, squad in teams]

    def clean_players(self) -> list[int]:
        players = list(dict.fromkeys(self.cleaned_data["players"]))
        if not 2 <= len(players) <= MAX_ENTRANTS:
            raise forms.ValidationError(f"Choose from 2 to {MAX_ENTRANTS} players.")
        return players

    def entries(self) -> Entries:
        return FromSquads([(id,) for id in self.cleaned_data["players"]])


class SquadPairsForm(_SquadsForm):
    title = "Pairs over weeks"
    fields_template = "tournaments/players_cups/pairs.html"

    def ask_who(self) -> None:
        super().ask_who()
        pairs = [side for side in self.entered if len(side) == 2]
        sent = sum(f"pair{row}_0" in self.data for row in range(MAX_PAIRS))
        wanted = sent + SPARE_ROWS * (MORE in self.data) if sent else len(pairs) + SPARE_ROWS
        self.rows = [(f"pair{row}_0", f"pair{row}_1") for row in range(min(wanted, MAX_PAIRS))]
        select = SharedSelect(lambda: self.groups)
        for number, row in enumerate(self.rows, 1):
            for seat, name in enumerate(row, 1):
                self.fields[name] = forms.TypedChoiceField(
                    choices=select.offered, widget=select, coerce=int, required=False, error_messages=_GONE
                )
                self.fields[name].label = self.fields[name].widget.attrs["aria-label"] = f"Pair {number}, player {seat}"
        self.initial.update(zip(chain(*self.rows), chain(*pairs), strict=False))
        self.fields["across_teams"] = forms.BooleanField(
            label="Partners may come from different teams", required=False, initial=any(map(self._spans_teams, pairs))
        )

    def pair_rows(self) -> list[list[forms.BoundField]]:
        return [[self[name] for name in row] for row in self.rows]

    def has_room(self) -> bool:
        return len(self.rows) < MAX_PAIRS

    def wants_more_rows(self) -> bool:
        return MORE in self.data

    def is_valid(self) -> bool:
        return not self.wants_more_rows() and super().is_valid()

    def clean(self) -> None:
        if self.wants_more_rows():
            return
        given, first_in = self.cleaned_data, dict[int, int]()
        self.pairs = []
        for number, row in enumerate(self.rows, 1):
            chosen = {name: given[name] for name in row if given.get(name)}
            for name, player in chosen.items():
                if player in first_in:
                    self.add_error(name, f"That player is in pair {first_in[player]} already.")
                first_in.setdefault(player, number)
            if not chosen or any(name in self.errors for name in row):
                continue
            if len(pair := list(chosen.values())) < 2:
                self.add_error(next(name for name in row if name not in chosen), "Choose their partner.")
            elif self._spans_teams(pair) and not given.get("across_teams"):
                self.add_error(row[1], "These two are in different teams. If that is allowed, say so below.")
            self.pairs.append(pair)
        if len(self.pairs) < 2 and not self.errors:
            self.add_error(self.rows[0][0], "Choose at least two pairs.")

    def entries(self) -> Entries:
        return FromSquads(self.pairs)

    def _spans_teams(self, pair: Sequence[int]) -> bool:
        return len({self.team_of[id] for id in pair if id in self.team_of}) > 1


def squad_forms_for(league: League) -> dict[str, type[KnockoutForm]]:
    """None for a league that has no squads."""
    if not league.season.signings.filter(left_on=None).exists():
        return {}
    return {"squad_pairs": SquadPairsForm, "squad_singles": SquadSinglesForm}
