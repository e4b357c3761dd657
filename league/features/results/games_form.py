"""The full card: who played, and every game."""

import json
from functools import cache, partial
from typing import Any, NamedTuple

from django import forms

from league.core.drop_downs import SharedSelect
from league.features.results.entries import GameEntry
from league.features.results.fields import number_field, select_field
from league.features.results.forms import EntryForm
from league.features.results.hands import bears_out, kept, replay
from league.features.results.lineups import Lineup, pair_name
from league.features.results.queries import lenders
from league.features.seasons.queries import squads
from scoring import Game, HandError
from scoring.matches import GameScore, GameState, Slot, asks_both_points, layout

MAX_HANDS_TEXT = 20_000

UNPLAYED_GAMES = {
    "home_short": GameScore(1, state=GameState.CONCEDED),
    "away_short": GameScore(0, state=GameState.CONCEDED),
    "void": GameScore(None, state=GameState.VOID),
}
_BY_MISSING_PAIRS = {(True, False): "home_short", (False, True): "away_short", (True, True): "void"}


def typed_game(first: int | None, second: int | None, *, both_points: bool) -> GameScore | None:
    """From a line's two fields: each side's points, or else the winner and the losers' points."""
    if first is None and second is None:
        return None
    if both_points:
        return GameScore(None, (first, second))
    return GameScore(first, (second, None) if first else (None, second))


class GameFields(NamedTuple):
    slot: Slot
    pairs: tuple[str, str]
    game: forms.BoundField  # the winner, or the home side's points. A game's faults are filed here
    points: forms.BoundField  # the losers' points, or the away side's
    unplayed: forms.BoundField


class GamesForm(EntryForm):
    def build(self) -> None:
        rules = self.match.rules
        self.slots, self.both_points = layout(rules.match), asks_both_points(rules)
        self.earlier = dict(enumerate(self.earlier_games, 1))
        signed = squads(self.league.season, [side.team_id for side in self.match.sides if side.team_id])
        others = cache(partial(lenders, self.league))
        self.lineups = [
            Lineup(self, at, signed.get(side.team_id, []), others) for at, side in enumerate(self.match.sides)
        ]
        self.replayed: dict[int, Game] = {}
        home, away = (side.name for side in self.match.sides)
        ways = [("home_short", f"{home} conceded it"), ("away_short", f"{away} conceded it"), ("void", "Not played")]
        unplayed = SharedSelect(lambda: ways, blank="Played")
        for slot in self.slots:
            self._add_game(slot.number, unplayed)

    def _add_game(self, number: int, unplayed: SharedSelect) -> None:
        home, away = (side.name for side in self.match.sides)
        if self.both_points:
            game, points = (number_field(f"Game {number}: points for {name}", required=False) for name in (home, away))
            self.fields[f"game{number}"] = game
        else:
            points = number_field(f"Game {number}: losers’ points", required=False)
            points.widget.attrs["placeholder"] = "Losers’ points"  # shown where there is no room for a heading
            self.fields[f"game{number}"] = forms.IntegerField(min_value=0, max_value=1, required=False)  # who won
        for field in (self.fields[f"game{number}"], points):
            field.widget.attrs["aria-label"] = field.label
        self.fields[f"points{number}"] = points
        self.fields[f"unplayed{number}"] = select_field(f"Game {number}", unplayed)
        self.fields[f"hands{number}"] = forms.CharField(required=False, widget=forms.HiddenInput)
        if earlier := self.earlier.get(number):
            self.initial.update({f"{name}{number}": value for name, value in self._as_typed(earlier.score).items()})
            self.initial[f"hands{number}"] = earlier.hands and json.dumps(earlier.hands)

    def _as_typed(self, score: GameScore) -> dict[str, Any]:
        for key, unplayed in UNPLAYED_GAMES.items():
            if (score.state, score.winner) == (unplayed.state, unplayed.winner):
                return {"unplayed": key}
        if self.both_points or score.winner is None:
            return {"game": score.points[0], "points": score.points[1]}
        return {"game": score.winner, "points": score.points[1 - score.winner]}

    def any_unplayed(self) -> bool:
        return any(self[f"unplayed{slot.number}"].value() for slot in self.slots)

    def lineups_open(self) -> bool:
        """Folded away unless the fault may be there."""
        return any(not name.startswith(("game", "points", "side", "guest")) for name in self.errors)

    def games(self) -> list[GameFields]:
        one_pair = self.match.rules.match.pairs == 1
        home, away = (side.name for side in self.match.sides)
        return [
            GameFields(
                slot,
                (home, away) if one_pair else (f"Pair {pair_name(0, slot.home)}", f"Pair {pair_name(1, slot.away)}"),
                *(self[f"{name}{slot.number}"] for name in ("game", "points", "unplayed")),
            )
            for slot in self.slots
        ]

    def clean(self) -> None:
        super().clean()
        for name, fault in dict(each for lineup in self.lineups for each in lineup.faults()).items():
            self.add_error(name, fault)
        for slot in self.slots:
            if text := self.cleaned_data.get(f"hands{slot.number}"):
                self._replay(slot.number, text)

    def _replay(self, number: int, text: str) -> None:
        try:
            self.replayed[number] = replay(self.match.rules.hand, text[:MAX_HANDS_TEXT])
        except HandError as error:
            self.retype(f"hands{number}", "")
            advice = "Check this game’s score, and send the card again without them."
            self.add_error(f"game{number}", f"The hands from the scorer cannot be right. {error} {advice}")

    def entry_fields(self) -> dict[str, Any]:
        newcomers = tuple(each for lineup in self.lineups for each in lineup.newcomers())
        return {"games": tuple(self._game(slot) for slot in self.slots), "newcomers": newcomers}

    def _game(self, slot: Slot) -> GameEntry | None:
        given, (home, away) = self.cleaned_data, self.lineups
        missing = home.is_missing(slot), away.is_missing(slot)
        if unplayed := given[f"unplayed{slot.number}"] or _BY_MISSING_PAIRS.get(missing):
            return GameEntry(UNPLAYED_GAMES[unplayed])
        first, second = given[f"game{slot.number}"], given[f"points{slot.number}"]
        if not (score := typed_game(first, second, both_points=self.both_points)):
            return None
        players = home.players(slot), away.players(slot)
        if (game := self.replayed.get(slot.number)) and bears_out(game, score):
            return GameEntry(GameScore(game.winner, (game.score[0], game.score[1])), players, kept(game))
        earlier = self.earlier.get(slot.number)
        if earlier and self._as_typed(earlier.score) == {"game": first, "points": second}:
            score = earlier.score  # which may have the winners' points too
        return GameEntry(score, players)
