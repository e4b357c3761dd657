"""The part of a card's form that asks about side competitions."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from django import forms

from league.core.drop_downs import SharedSelect
from league.core.forms import Options
from league.core.pages import whole_number
from league.features.matches.rows import MatchRow
from league.features.results.entries import Newcomer, SideGame
from league.features.results.fields import new_player_field, number_field, select_field
from league.features.results.side_games import extra_game_meant, sides_to_name
from league.features.seasons.queries import extra_game, player_labels, side_competitions, squads
from league.models import League
from league.models.side_competitions import SideCompetition
from league.pure.names import labels
from league.pure.scoresheet.code import extra_mark_of

GUESTS = 2  # for each side
_FIRST_STAND_IN = -1000  # below those of a line-up's new players
_FIELD = re.compile(r"side(?:player\d|score\d|winner)_(\d+)_")


class SideGameFields(NamedTuple):
    """One game's fields, each as its name or as a bound field."""

    key: tuple[int, int]
    name: str
    winner: Any  # None if it has a score, or if only names are asked for
    scores: Sequence[Any]
    players: Sequence[Sequence[Any]]  # by side
    needs_names: bool  # or its result would count for nobody


class SideFields:
    """Adds the fields to a form, and reads them back. With `walkover`, it asks who is given one.

    The extra game may have been played all the same. A place holds a player's id, or the name of the field in which
    someone new is given. A competition that has stopped since the form was made keeps what was typed for it.
    """

    def __init__(
        self,
        form: forms.Form,
        league: League,
        match: MatchRow,
        sides: list[SideCompetition],
        earlier: Iterable[SideGame],
        *,
        walkover: bool,
    ) -> None:
        self.form, self.match, self.walkover = form, match, walkover
        self.earlier = {game.key: game for game in earlier}
        extra = extra_game(sides)
        if form.data.get("extra_winner") or form.data.get("extra_game"):
            extra = extra_game_meant(league, match, whole_number(form.data.get("extra_game")) or 0)
        if extra:
            mark = extra_mark_of(extra.pk)
            form.fields["extra_game"] = forms.CharField(initial=mark, required=False, widget=forms.HiddenInput)
            sides = sides if extra in sides else [*sides, extra]
        typed = {found[1] for name in form.data if (found := _FIELD.match(name)) and form.data[name]}
        sides = [*sides, *(each for each in side_competitions(league) if str(each.pk) in typed and each not in sides)]
        if walkover:
            awarded = {each for each in sides if each.competition.rules.table.walkover_points is not None}
            sides = [each for each in sides if (not each.is_of_teams if each in awarded else each == extra)]
        self.guests: dict[str, int] = {}  # each field's side
        self.selects = self._add_guests(league) if any(each.players for each in sides) else []
        self.games = [
            self._add(side, number, is_extra=side == extra and number == 1)
            for side in sides
            for number in self._numbers(side)
        ]

    def _numbers(self, side: SideCompetition) -> list[int]:
        """A card from when more games were played can still have them all corrected."""
        return sorted({*side.numbers, *(number for id, number in self.earlier if id == side.pk and not self.walkover)})

    def _add_guests(self, league: League) -> list[SharedSelect]:
        """Returns whom each side can name."""
        signed, selects = squads(league.season, [side.team_id for side in self.match.sides]), list[SharedSelect]()
        for at, team in enumerate(self.match.sides):
            known = labels(signed[team.team_id], full=True)
            if left := {id for game in self.earlier.values() for id in game.players[at]} - set(known):
                known |= player_labels(left, full=True)
            new = {f"guest{at}_{number}": f"New player {number + 1}" for number in range(GUESTS)}
            for name, label in new.items():
                self.guests[name] = at
                self.form.fields[name] = new_player_field(f"{team.name}: {label.lower()}")
            selects.append(SharedSelect([*known.items(), *new.items()].__iter__, blank="Choose…"))
        return selects

    def _add(self, side: SideCompetition, number: int, *, is_extra: bool) -> SideGameFields:
        form, title, suffix = self.form, side.game_name(number), f"{side.pk}_{number}"
        earlier = self.earlier.get((side.pk, number), SideGame(side.pk, number))
        winner, scores, players = None, list[str](), [list[str](), list[str]()]
        for at, seat in product((0, 1), range(side.players)):
            players[at].append(name := f"sideplayer{at}_{suffix}_{seat}")
            label = f"{title}: player{f' {seat + 1}' * (side.players > 1)} for {self.match.sides[at].name}"
            form.fields[name] = select_field(label, self.selects[at])
            form.initial[name] = dict(enumerate(earlier.players[at])).get(seat)
        for at in (0, 1) if side.has_score and not self.walkover else ():
            scores.append(name := f"sidescore{at}_{suffix}")
            form.fields[name] = number_field(
                f"{title}: score for {self.match.sides[at].name}", required=False, min_value=0
            )
            form.fields[name].widget.attrs["placeholder"] = "Score"
            form.initial[name] = earlier.score and earlier.score[at]
        for name in (*players[0], *players[1], *scores):
            form.fields[name].widget.attrs["aria-label"] = form.fields[name].label
        if is_extra or not (side.has_score or self.walkover):
            winner = "extra_winner" if is_extra else f"sidewinner_{suffix}"
            form.fields[winner] = forms.TypedChoiceField(
                label="Who won?" if side.players else f"{title}: who won?",
                choices=[*enumerate(each.name for each in self.match.sides), ("", "Not played")],
                coerce=int,
                empty_value=None,
                help_text="For the record only, as the match was not played out." * self.walkover,
                required=False,
                widget=Options,
            )
            form.initial[winner] = earlier.winner
        return SideGameFields(earlier.key, title, winner, scores, players, needs_names=not side.is_of_teams)

    # For the template

    def bound(self) -> Iterator[tuple[SideGameFields, list[str]]]:
        """Each game, with the faults in its names and scores."""
        for game in self.games:
            boxes = [self.form[each] for each in game.scores]
            places = [[self.form[each] for each in its] for its in game.players]
            errors = [str(error) for field in (*places[0], *places[1], *boxes) for error in field.errors]
            shown = game._replace(winner=game.winner and self.form[game.winner], scores=boxes, players=places)
            yield shown, list(dict.fromkeys(errors))

    def guest_fields(self) -> list[forms.BoundField]:
        return [self.form[name] for name in self.guests]

    def has_guests(self) -> bool:
        return any(field.value() or field.errors for field in self.guest_fields())

    # Once the fields are cleaned

    def faults(self) -> Iterator[tuple[str, str]]:
        given = self.form.cleaned_data
        for game in self.games:
            places, results = [*game.players[0], *game.players[1]], game.scores or [game.winner] * bool(game.winner)
            if any(name not in given for name in (*places, *results)):
                continue  # it has a fault already
            if any(given[name] is not None for name in results) or any(given[name] for name in places):
                lacking = (
                    "Give both scores, even if one is 0." if game.scores else "Say who won, or take the names out."
                )
                yield from ((name, lacking) for name in results if given[name] is None)
                if game.needs_names and not any(given[name] for name in places):
                    yield places[0], "Say who played, so that it counts for them."
                elif game.needs_names and all(given[name] is not None for name in results):
                    for side in sides_to_name(given.get(game.winner), [given[name] for name in game.scores]):
                        if not any(given[name] for name in game.players[side]):
                            team = self.match.sides[side].name
                            yield game.players[side][0], f"Say who played for {team}, so that it counts for them."
            for pair in game.players:
                if 0 < len(chosen := [given[name] for name in pair if given[name]]) < len(pair):
                    yield pair[-1], "Name both players of the pair, or neither."
                elif len(set(chosen)) < len(chosen):
                    yield pair[-1], "That player is down twice. Choose their partner."
            for guest in {given[name] for name in places} & self.guests.keys():
                if given.get(guest) == "":
                    yield guest, "This player has been given a place. Say who it is."

    def newcomers(self) -> tuple[Newcomer, ...]:
        given = self.form.cleaned_data
        return tuple(Newcomer(self._id(name), side, given[name]) for name, side in self.guests.items() if given[name])

    def side_games(self) -> tuple[SideGame, ...]:
        """With any from the card being corrected that the form no longer asks about."""
        given, games = self.form.cleaned_data, {} if self.walkover else dict(self.earlier)
        for game in self.games:
            home, away = (tuple(self._id(given[name]) for name in its if given[name]) for its in game.players)
            typed = [given[name] for name in game.scores if given[name] is not None]
            score = (typed[0], typed[1]) if typed else None
            games[game.key] = SideGame(*game.key, given.get(game.winner), score, (home, away))
        return tuple(games.values())

    def _id(self, choice: str) -> int:
        return _FIRST_STAND_IN - list(self.guests).index(choice) if choice in self.guests else int(choice)
