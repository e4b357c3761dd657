"""The part of the full card that says who played for one side."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from django import forms

from league.core.drop_downs import Choices, SharedSelect
from league.core.forms import Ticks
from league.features.results.entries import GameEntry, Newcomer
from league.features.results.fields import new_player_field, select_field
from league.features.results.forms import EntryForm
from league.features.results.queries import LendingTeam, last_pairs
from league.features.results.starters import starting_places
from league.features.seasons.queries import player_labels
from league.features.signups.team_nights import answers_for
from league.pure.names import Person, labels
from scoring.matches import GameState, Slot, layout

BORROWED = 3
SPARE_CHANGES = 2
UNNAMED = "0"


def pair_name(side: int, index: int) -> str:
    """As on the printed sheet: home pairs are numbered and away pairs lettered."""
    return chr(ord("A") + index) if side else str(index + 1)


class Substitution(NamedTuple):
    """A substitute takes a place, such as "2_0" for the first seat of the third pair, from a round onwards."""

    player: Any  # each is a value, or the name of the field that holds it
    place: Any
    round: Any


class Lineup:
    """Adds one side's fields to a form, and reads them back.

    A place holds a player's id, or the name of the field in which a new or borrowed player is given.
    """

    def __init__(
        self, form: EntryForm, side: int, squad: list[Person], lenders: Callable[[], list[LendingTeam]]
    ) -> None:
        self.form, self.side, self.team, self.rules = form, side, form.match.sides[side], form.match.rules
        self.seats = range(self.rules.hand.players // 2)
        self.places = [f"{pair}_{seat}" for pair in range(self.rules.match.pairs) for seat in self.seats]
        self.earlier = form.earlier_games
        self.squad = labels(squad, full=True)
        signings = len(self.places) + SPARE_CHANGES if self.team.team_id else 0
        self.new = [f"new{side}_{number}" for number in range(signings)]
        self.borrowed = [f"borrowed{side}_{number}" for number in range(BORROWED)]
        seated, changes = self._offered()
        own = self.team.team_id
        self._add_guests(SharedSelect(lambda: [(team.name, team.players) for team in lenders() if team.id != own]))
        choices = self._choices()
        players = SharedSelect(lambda: choices)
        for place in self.places:
            field = form.fields[f"player{side}_{place}"] = select_field(self._place_label(place), players)
            field.widget.attrs["aria-label"] = f"{self.team.name}: {field.label}"
            form.initial[f"player{side}_{place}"] = seated.get(place)
        self.changes = self._add_changes(changes, choices) if self.rules.match.rounds > 1 else []
        if self.rules.match.pairs > 1:
            pairs = [(pair, f"Pair {pair_name(side, pair)}") for pair in range(self.rules.match.pairs)]
            form.fields[f"short{side}"] = forms.TypedMultipleChoiceField(
                label="Missing, so their games are conceded", choices=pairs, coerce=int, required=False, widget=Ticks
            )

    def _offered(self) -> tuple[Mapping[str, int | str | None], list[Substitution]]:
        """Who started and who came on: from the card being corrected, or else the usual players who can play."""
        if self.earlier:
            return self._as_played(self.earlier)
        if self.form.is_bound:  # it shows what was sent
            return {}, []
        usual, team_id, date = self._usual(), self.team.team_id, self.form.match.date
        if not (team_id and date and self.form.side in (None, self.side)):  # a team's answers are its own
            return usual, []
        seated = starting_places(self.places, usual, answers_for(team_id, date))
        guests = [place for place, who in seated.items() if isinstance(who, str)]
        for place, field in zip(guests, self.new, strict=False):
            self.form.initial[field], seated[place] = seated[place], field
        return seated, []

    def _usual(self) -> dict[str, int]:
        if len(self.squad) == len(self.places) <= 2:
            return dict(zip(self.places, self.squad, strict=True))
        pairs = last_pairs(self.form.match, self.side)
        return {f"{pair}_{seat}": each for pair in pairs for seat, each in enumerate(pairs[pair])}

    def _as_played(self, games: Sequence[GameEntry | None]) -> tuple[dict[str, int | None], list[Substitution]]:
        starters: dict[str, int | None] = {}
        playing: dict[str, int | None] = {}
        changes = []
        for slot, game in zip(layout(self.rules.match), games, strict=False):
            if game and game.score.state is GameState.PLAYED:
                for seat, player in zip_longest(self.seats, game.players[self.side]):
                    place = f"{self._pair(slot)}_{seat}"
                    starters.setdefault(place, player)
                    if playing.get(place, player) != player:
                        changes.append(Substitution(player or UNNAMED, place, slot.round))
                    playing[place] = player
        return starters, changes

    def _add_guests(self, others: SharedSelect) -> None:
        for number, name in enumerate(self.new, 1):
            self.form.fields[name] = new_player_field(f"New player {number}")
        for number, name in enumerate(self.borrowed, 1):
            self.form.fields[name] = select_field(f"Borrowed player {number}", others)

    def _choices(self) -> list[tuple[object, str]]:
        earlier = {id for game in self.earlier if game for id in game.players[self.side]} - set(self.squad)
        known = self.squad | (player_labels(earlier, full=True) if earlier else {})
        return [*known.items(), *((name, str(self.form.fields[name].label)) for name in self.new + self.borrowed)]

    def _add_changes(self, earlier: list[Substitution], players: Choices) -> list[Substitution]:
        """Returns the names of each substitution's three fields."""
        word = "round" if self.rules.match.pairs > 1 else "game"
        places = [(place, self._place_label(place)) for place in self.places]
        rounds = [(number, f"{word.title()} {number}") for number in range(2, self.rules.match.rounds + 1)]
        # A form that was opened before the card last changed may have more rows than a new one would.
        sent = sum(f"sub{self.side}_{n}_player" in self.form.data for n in range(len(places) * len(rounds)))
        rows = range(max(len(earlier) + SPARE_CHANGES, sent))
        changes = [Substitution._make(f"sub{self.side}_{row}_{part}" for part in Substitution._fields) for row in rows]
        selects = {
            "Who came on": SharedSelect(lambda: [*players, (UNNAMED, "Someone else")]),
            "In place of": SharedSelect(lambda: places),
            "From": SharedSelect(lambda: rounds),
        }
        for names, values in zip_longest(changes, earlier, fillvalue=()):
            self.form.fields.update(zip(names, (select_field(*each) for each in selects.items()), strict=True))
            self.form.initial.update(zip(names, values, strict=False))
        return changes

    def _place_label(self, place: str) -> str:
        pair, seat = map(int, place.split("_"))
        return f"Pair {pair_name(self.side, pair)}, player {seat + 1}"

    def _pair(self, slot: Slot) -> int:
        return (slot.home, slot.away)[self.side]

    # For the template

    def pairs(self) -> Iterator[tuple[str, list[forms.BoundField]]]:
        for pair in range(self.rules.match.pairs):
            yield pair_name(self.side, pair), [self.form[f"player{self.side}_{pair}_{seat}"] for seat in self.seats]

    def guest_fields(self) -> list[forms.BoundField]:
        return [self.form[name] for name in self.new + self.borrowed]

    def change_fields(self) -> list[list[forms.BoundField]]:
        return [[self.form[name] for name in change] for change in self.changes]

    def short_field(self) -> forms.BoundField | None:
        return self.form[f"short{self.side}"] if self.rules.match.pairs > 1 else None

    def has_guests(self) -> bool:
        return any(field.value() or field.errors for field in self.guest_fields())

    def has_changes(self) -> bool:
        fields = [*chain(*self.change_fields()), self.short_field()]
        return any(field.value() for field in fields if field is not None)

    # Once the fields are cleaned

    def faults(self) -> Iterator[tuple[str, str]]:
        given = self.form.cleaned_data
        for change in self.changes:
            if any(map(given.get, change)):
                yield from ((name, "A substitute needs this too.") for name in change if given.get(name) == "")
        for name in [*(f"player{self.side}_{place}" for place in self.places), *(each.player for each in self.changes)]:
            if (guest := given.get(name)) in self.new + self.borrowed and given.get(guest) == "":
                yield guest, "This player has been given a place. Say who it is."

    def newcomers(self) -> list[Newcomer]:
        given = self.form.cleaned_data
        return [Newcomer(self._stand_in(name), self.side, given[name]) for name in self.new if given[name]]

    def is_missing(self, slot: Slot) -> bool:
        return self._pair(slot) in self.form.cleaned_data.get(f"short{self.side}", ())

    def players(self, slot: Slot) -> tuple[int, ...]:
        given = self.form.cleaned_data
        playing = {place: given[f"player{self.side}_{place}"] for place in self.places}
        made = [Substitution._make(map(given.get, change)) for change in self.changes if given[change.player]]
        for change in sorted(made, key=lambda each: int(each.round)):
            if int(change.round) <= slot.round:
                playing[change.place] = change.player
        chosen = (playing[f"{self._pair(slot)}_{seat}"] for seat in self.seats)
        return tuple(self._id(choice) for choice in chosen if choice not in ("", UNNAMED))

    def _id(self, choice: str) -> int:
        if choice in self.new:
            return self._stand_in(choice)
        return int(self.form.cleaned_data[choice] if choice in self.borrowed else choice)

    def _stand_in(self, name: str) -> int:
        return -1 - 2 * self.new.index(name) - self.side
