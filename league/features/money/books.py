"""Reading any number of purses in a fixed number of queries: who should pay, their fees, and every line."""

import datetime as dt
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal

from django.db.models import Q

from league.features.money.items import Item, Kind, Payer
from league.features.money.paid_up import PaidUp
from league.features.money.squad_fees import Squads
from league.features.seasons.queries import player_labels
from league.features.tournaments.queries import members_of
from league.models import Competition, Entrant, League
from league.models.money import Fee, LedgerLine, OwnFee, Prize, Purse
from league.models.tournaments import Tournament

NAMELESS = "Someone who was removed"
_LINE = "kind", "amount", "description", "date", "team", "player", "id", "paid", "move"


def lines_in(which: Q) -> defaultdict[int, list[Item]]:
    """By purse."""
    found = defaultdict[int, list[Item]](list)
    for purse_id, *line in LedgerLine.objects.filter(which).values_list("purse", *_LINE):
        found[purse_id].append(Item(*line))
    return found


def _players_by_season(purses: Sequence[Purse]) -> defaultdict[int, set[int]]:
    """Those who have been entered in anything, for each season whose own purse is among these."""
    found, season = defaultdict[int, set[int]](set), "entrant__competition__season"
    own = [purse.season_id for purse in purses if not purse.competition_id]
    entered = Entrant.players.through.objects.filter(entrant__competition__season__in=own)
    for season_id, player in entered.values_list(season, "player").distinct():
        found[season_id].add(player)
    return found


class Books:
    """Call inside `reading()` or `changing()`. A purse may be unsaved.

    Those `in_brief` leave out the payers and lines of players who are `PaidUp`, apart from the `players` named.
    """

    def __init__(
        self, league: League, whole: Sequence[Purse], in_brief: Sequence[Purse] = (), players: Collection[int] = ()
    ) -> None:
        purses, erased = [*whole, *in_brief], dict(league.players.values_list("id", "erased"))
        self.league, ids = league, [purse.pk for purse in purses if purse.pk]
        self._players, self._erased = player_labels(erased, full=True), {id for id in erased if erased[id]}
        self._paid_up = PaidUp(in_brief, self._erased.union(players))
        self.lines = lines_in(Q(purse__in=set(ids) - self._paid_up.ids) | self._paid_up.other_lines())
        self.prizes = defaultdict[int, list[Prize]](list)
        for prize in Prize.objects.filter(purse__in=ids):
            self.prizes[prize.purse_id].append(prize)
        own_fees = OwnFee.objects.filter(purse__in=ids).order_by("-id")  # of two, after a merge, the first stands
        self._own = {tuple(key): fee for *key, fee in own_fees.values_list("purse", "fee", "team", "player", "amount")}
        self._squads = Squads({purse.season_id for purse in purses} if league.has_teams else ())
        self._read_entrants(purses)
        self._played = _players_by_season(purses if league.is_club else ())
        self._teams = dict(league.teams.values_list("id", "name"))
        for purse_id, lines in self.lines.items():
            lines[:] = (line for line in lines if not self._paid_up.includes(purse_id, line.player_id))
            for line in lines:
                line.who = self._players.get(line.player_id or 0) or self._teams.get(line.team_id or 0, "")
            lines.sort(key=lambda line: (line.date, line.who.casefold()))

    def _read_entrants(self, purses: Sequence[Purse]) -> None:
        """A tournament's are those of every group, but not of their play-off, which enters the same pairs again."""
        own = [purse.season_id for purse in purses if not purse.competition_id]
        links = Tournament.competitions.through.objects.filter(tournament__season__in={p.season_id for p in purses})
        facts = "tournament__name", "tournament__finished", "tournament__date"
        parts = list(links.values_list("competition", "tournament", "competition__kind", *facts))
        self.tournaments = {competition: (id, name) for competition, id, _, name, *_ in parts}
        self._ends = {competition: (finished, date) for competition, *_, finished, date in parts}
        stage = {competition: (id, kind) for competition, id, kind, *_ in parts}
        firsts = {stage[id]: id for purse in purses if (id := purse.competition_id or 0) in stage}
        first_of = {competition: firsts[each] for competition, each in stage.items() if each in firsts}
        divisions = Q(season__in=own, kind=Competition.Kind.DIVISION)
        counted = {purse.competition_id: purse.pk for purse in self._paid_up.drives}
        uncounted = Competition.objects.filter(divisions | Q(id__in=first_of)).exclude(id__in=counted)
        entrants = Entrant.objects.filter(Q(competition__in=uncounted) | self._paid_up.other_entrants())
        self._members = members_of(entrants)
        self._entered = defaultdict[int, list[tuple[int, int | None, str]]](list)
        self._in_division = defaultdict[int, list[tuple[int, str, str]]](list)
        rows = entrants.order_by("competition__order", "competition", "team__key").values_list(
            "id", "team", "name", "competition", "competition__season", "competition__kind", "competition__name"
        )
        for id, team, name, competition, season, kind, division in rows:
            if competition in counted and self._paid_up.includes(counted[competition], *self._members[id]):
                continue
            if competition in first_of:
                self._entered[first_of[competition]].append((id, team, name))
            elif kind == Competition.Kind.DIVISION:
                self._in_division[season].append((team, name, division))

    def prizes_are_paid(self, purse: Purse) -> bool:
        """Unless the treasurer has said, a season's are paid once the next begins: it closes before they are presented.

        A tournament's are paid when it is over, which a one-night event is next day, even if nobody finished it.
        """
        if purse.prizes_paid is not None:
            return purse.prizes_paid
        if not purse.competition:
            return bool(purse.season.closed_on) and purse.season_id != self.league.season.id
        finished, date = self._ends.get(purse.competition.id, (False, dt.date.max))
        is_past = not purse.competition.in_fixtures and date < self.league.today()
        return bool(purse.season.closed_on or finished or is_past)

    def paid_up(self, purse: Purse) -> int:
        """How many it leaves out."""
        entered = self._paid_up.entered.get(purse.pk)
        return entered - len(self._entered[purse.competition_id or 0]) if entered else 0

    def payers(self, purse: Purse, brought: Sequence[Item] = ()) -> list[Payer]:
        """All who are entered, and then anyone else with a line or a debt, so that each one can be seen."""
        of_season = self._members_of_club if self.league.is_club else self._league
        payers = list(self._entrants(purse) if purse.competition_id else of_season(purse))
        by_team = {payer.team_id: payer for payer in payers if payer.team_id}
        by_player = {id: payer for payer in payers for id in payer.players}
        for item in (*brought, *self.lines[purse.pk]):
            if item.kind in (Kind.INCOME, Kind.COST):
                continue
            if not (payer := by_player.get(item.player_id or 0) or by_team.get(item.team_id or 0)):
                payers.append(payer := self._outsider(item))
                by_player |= dict.fromkeys(payer.players, payer)
                by_team |= {payer.team_id: payer} if payer.team_id else {}
            item.who = item.who or payer.name
            payer.items.append(item)
        for payer in payers:
            payer.allocate()
        return payers

    def _entrants(self, purse: Purse) -> list[Payer]:
        found, teams = [], self._squads.present_teams(purse.season_id)
        for id, team, name in self._entered[purse.competition_id or 0]:
            players = {} if team else {each: self._players[each] for each in self._members.get(id, ())}
            payer = Payer(f"entrant-{id}", " & ".join(players.values()) or name, "Entries", team, players)
            if purse.competition and purse.competition.in_fixtures:
                payer.reminded_through = next((teams[each] for each in players if each in teams), None)
            payer.items.append(self._fee(purse, Fee.ENTRY, team, min(players, default=None), payer.name))
            found.append(payer)
        return sorted(found, key=lambda payer: payer.name)

    def _members_of_club(self, purse: Purse) -> Iterator[Payer]:
        for id in sorted(self._played[purse.season_id] - self._erased, key=self._players.__getitem__):
            name = self._players[id]
            fee = self._fee(purse, Fee.PLAYER, None, id, name)
            yield Payer(f"player-{id}", name, "Players", players={id: name}, items=[fee])

    def _league(self, purse: Purse) -> list[Payer]:
        teams = {
            id: Payer(f"team-{id}", name, division, id, items=[self._fee(purse, Fee.ENTRY, id, None, name)])
            for id, name, division in self._in_division[purse.season_id]
        }
        have_paid = {line.player_id for line in self.lines[purse.pk] if line.kind == Kind.PAYMENT}
        for fee, team, player, date in self._squads.fees(purse.season, have_paid):
            if payer := teams.get(team):
                name = self._players[player]
                item = self._fee(purse, fee, team if fee == Fee.TRANSFER else None, player, name)
                item.description, item.date = name, date
                payer.items.append(item)
                payer.players |= {player: name} if fee == Fee.PLAYER else {}
        return list(teams.values())

    def _fee(self, purse: Purse, fee: Fee, team: int | None, player: int | None, who: str) -> Item:
        own: Decimal | None = self._own.get((purse.pk, fee.value, team, player))
        amount = Decimal(getattr(purse, fee.value)) if own is None else own
        return Item(fee, amount, team_id=team, player_id=player, who=who, is_own_fee=own is not None)

    def _outsider(self, item: Item) -> Payer:
        if player := item.player_id:
            return Payer(f"player-{player}", self._players[player], players={player: self._players[player]})
        if team := item.team_id:
            return Payer(f"team-{team}", self._teams[team], team_id=team)
        return Payer(f"line-{item.line_id}", NAMELESS)
