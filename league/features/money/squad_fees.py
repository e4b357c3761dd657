"""The fees that a season's squads give rise to. They are read from the squads, so they follow every correction."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from django.db.models import F, Min

from league.models import Competition, Season, Seat, Side, Signing
from league.models.cards import CardSigning
from league.models.money import Fee


class SquadFee(NamedTuple):
    fee: Fee
    team_id: int
    player_id: int
    date: dt.date | None


class _Spell(NamedTuple):
    team_id: int
    player_id: int
    signed_on: dt.date | None
    transferred_on: dt.date | None
    left_on: dt.date | None


class Squads:
    """Some seasons' signings, read at once."""

    def __init__(self, seasons: Collection[int]) -> None:
        self._spells = defaultdict[int, list[_Spell]](list)
        if not seasons:
            return
        signings = Signing.objects.filter(season__in=seasons).order_by("id")
        typed = set(CardSigning.objects.filter(season__in=seasons).values_list("season", "team", "player"))
        rows = list(signings.values_list("season", "team", "player", "signed_on", "transferred_on", "left_on"))
        wanted = {player for *_, player in typed} | {row[2] for row in rows if row[-1]}
        seats = Seat.objects.filter(player__in=wanted, game__card__match__card=F("game__card"))
        debuts = seats.values_list("game__card__match__round__competition__season", "player").order_by()
        self._debuts = {(id, player): day for id, player, day in debuts.annotate(Min("game__card__match__date"))}
        for season, team, player, signed_on, transferred_on, left_on in rows:
            if (season, team, player) in typed:  # a card may be sent or corrected long after its night
                signed_on = self._debuts.get((season, player), signed_on)
            self._spells[season].append(_Spell(team, player, signed_on, transferred_on, left_on))
        sides = Side.objects.filter(
            entrant__competition__season__in=seasons, entrant__competition__kind=Competition.Kind.DIVISION
        )
        firsts = sides.values_list("entrant__competition__season", "entrant__team").order_by()
        self._first_nights = {(id, team): day for id, team, day in firsts.annotate(Min("match__date"))}

    def present_teams(self, season_id: int) -> dict[int, int]:
        """By player."""
        return {spell.player_id: spell.team_id for spell in self._spells[season_id] if not spell.left_on}

    def fees(self, season: Season, have_paid: Collection[int | None]) -> Iterator[SquadFee]:
        """Someone who was taken out of a squad before they had played or paid costs nothing."""
        by_player, by_team = defaultdict[int, list[_Spell]](list), defaultdict[int, list[_Spell]](list)
        for spell in self._spells[season.id]:
            by_player[spell.player_id].append(spell)
            by_team[spell.team_id].append(spell)
        for player, spells in by_player.items():
            yield from (
                SquadFee(Fee.TRANSFER, spell.team_id, player, spell.transferred_on)
                for spell in spells
                if spell.transferred_on
            )
            if all(spell.left_on for spell in spells) and not (
                (season.id, player) in self._debuts or player in have_paid
            ):
                continue
            first = min(spells, key=lambda spell: spell.transferred_on or spell.signed_on or dt.date.min)
            if self._came_late(season, first, by_team[first.team_id]):
                yield SquadFee(Fee.SIGNING, first.team_id, player, first.signed_on)
            started_with = next(
                (each for each in spells if not each.left_on or each.left_on > self._first_night(season, each)),
                spells[-1],
            )
            yield SquadFee(Fee.PLAYER, started_with.team_id, player, None)

    def _first_night(self, season: Season, spell: _Spell) -> dt.date:
        return self._first_nights.get((season.id, spell.team_id)) or dt.date.max

    def _came_late(self, season: Season, spell: _Spell, squad: Sequence[_Spell]) -> bool:
        """At or after the team's first match, once it had enough players for one. Until then it is forming."""
        if spell.transferred_on or not (day := spell.signed_on) or day < self._first_night(season, spell):
            return False
        return sum((each.signed_on or dt.date.min) < day for each in squad) >= 2 * season.rules.match.pairs
