"""A league's trophies, and who won each. Call these inside `reading()`."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from django.http import Http404

from league.features.honours.feats.contest import Contest
from league.features.honours.feats.seasons import unstored_contests
from league.features.honours.rolls import Honour, RollYear
from league.features.honours.winners import Won, title_of, won_in
from league.features.seasons.queries import people
from league.models import League, Season
from league.models.tournaments import Tournament
from league.models.trophies import Trophy, Winner
from league.pure.names import Person
from league.pure.names.spelling import plain, plain_without_the
from league.pure.rolls import AND, for_strangers, people_in
from league.pure.years import without_years, yearless_key, years_in

Source = Winner.Source
_FIRST_WORD = (Source.NAMED, Source.ROLL, Source.RESULTS)  # where several speak of one season


class Cabinet:
    """Every trophy: those that are stored, and the usual ones for whatever is being played.

    Given a `season`, it knows only that season's winners. `full_names` is for organisers, who also see secrets.
    `past` spares reading the open season's tournaments, where only closed seasons' winners are wanted.
    """

    def __init__(
        self, league: League, season: Season | None = None, *, full_names: bool = False, past: bool = False
    ) -> None:
        self.league, self._only, self._full = league, season, full_names or league.full_names
        self._sees_secrets = full_names
        self.seasons = list(league.seasons_newest_first())
        unstored = unstored_contests(league, [each for each in self.seasons if season in (None, each)], past=past)
        self._contests = defaultdict[str, list[tuple[Season, Contest]]](list)
        for each in self.seasons:
            for contest in unstored[each.id]:
                self._contests[contest.trophy.key].append((each, contest))

    @cached_property
    def trophies(self) -> list[Trophy]:
        """By competition, the top division first."""
        stored = list(self.league.trophies.all())
        known = {trophy.key for trophy in stored}
        usual = [
            found[0][1].trophy
            for key, found in self._contests.items()
            if key not in known and any(contest.is_usual for _, contest in found)
        ]
        for trophy in stored:
            if contest := self.contest_of(trophy):
                trophy.competition, trophy.title = contest.trophy.competition, contest.trophy.title
        trophies = [each for each in stored if not each.removed and self._is_wanted(each)] + usual
        names = (each.competition for each in [*(found[0][1].trophy for found in self._contests.values()), *trophies])
        groups = list(dict.fromkeys(map(yearless_key, names)))
        feats = Trophy.Feat.values

        def rank(trophy: Trophy) -> tuple[bool, bool, int, int, int]:
            is_chosen, is_leaguewide = (
                trophy.feat == Trophy.Feat.CHOICE,
                not (trophy.competition or self.league.is_club),
            )
            group = groups.index(yearless_key(trophy.competition))
            return is_chosen, is_leaguewide, group, feats.index(trophy.feat), trophy.place

        return sorted(trophies, key=rank)

    def find(self, ref: str) -> Trophy:
        """A usual trophy's first address still leads to it once it has a row."""
        for trophy in self.trophies:
            if ref in (trophy.ref, trophy.key):
                return trophy
        raise Http404

    def contest_of(self, trophy: Trophy) -> Contest | None:
        """What decides it this season, unless its winners have been kept already."""
        return next((each for season, each in self._contests.get(trophy.key, ()) if season == self.seasons[0]), None)

    def kind_of(self, trophy: Trophy) -> str:
        """Whether teams, players or pairs win it, as far as is known."""
        rows = [row for row, _ in self._stored[trophy.pk]]
        typed, contest = [row for row in rows if row.source != Source.RESULTS], self.contest_of(trophy)
        if typed:
            return next((row.kind for row in typed if row.kind != Winner.Kind.TEAM), Winner.Kind.TEAM)
        return contest.kind if contest else rows[-1].kind if rows else Winner.Kind.PLAYER

    def rolls(self, trophies: Iterable[Trophy] | None = None, *, quickly: bool = False) -> dict[str, list[RollYear]]:
        """By each trophy's `ref`, latest first. `quickly` leaves out the leaders who are slow to find."""
        found = [(each, self._years(each, quickly)) for each in (self.trophies if trophies is None else trophies)]
        ids = {id for _, years in found for _, winners in years for _, players in winners for id in players}
        known = {each.id: each for each in people(self.league.players.filter(id__in=ids))}
        for trophy, years in found:
            for year, winners in years:
                year.honours = [self._honour(trophy, each, known, shared=len(winners) > 1) for each in winners]
        return {trophy.ref: [year for year, _ in years] for trophy, years in found}

    def honours(self, *, quickly: bool = False) -> defaultdict[Season, list[Honour]]:
        """By season. In an open one, they are as things stand."""
        found = defaultdict[Season, list[Honour]](list)
        for year in (year for roll in self.rolls(quickly=quickly).values() for year in roll):
            if year.season:
                found[year.season] += year.honours
        return found

    def won_tournaments(self) -> set[Tournament]:
        """Of those whose winners are not stored yet, whether or not they have a trophy."""
        contests = (contest for found in self._contests.values() for _, contest in found)
        return {each.tournament for each in contests if each.tournament and each.victors()}

    def season_called(self, year: str) -> Season | None:
        """The one that a typed year means: 2026–27 is Winter 2026/27, if there was no Summer 2026/27."""
        alike = self._seasons_by_years.get(years_in(year), [])
        same = [each for each in alike if plain(without_years(each.name)) == plain(without_years(year))]
        found = same or [each for each in alike if not (without_years(each.name) and without_years(year))]
        return found[0] if len(found) == 1 else None

    @cached_property
    def _seasons_by_years(self) -> dict[tuple[int, int] | None, list[Season]]:
        found = defaultdict(list)
        for season in self.seasons:
            found[years_in(season.name)].append(season)
        return found

    @cached_property
    def _stored(self) -> defaultdict[int | None, list[Won]]:
        """By trophy."""
        players, found = defaultdict(list), defaultdict[int | None, list[Won]](list)
        links = Winner.players.through.objects.filter(winner__trophy__league=self.league).order_by("id")
        for winner, player in links.values_list("winner", "player"):
            players[winner].append(player)
        for row in Winner.objects.filter(trophy__league=self.league):
            found[row.trophy_id].append((row, tuple(players[row.id])))
        return found

    def _is_wanted(self, trophy: Trophy) -> bool:
        """A row that only held the winners of a season that has gone is not."""
        return bool(trophy.name or trophy.sponsor or self._stored[trophy.pk] or trophy.key in self._contests)

    def _years(self, trophy: Trophy, quickly: bool) -> list[tuple[RollYear, list[Won]]]:
        seasons, leading = {each.id: each for each in self.seasons}, set()
        by_year = defaultdict[Season | str, list[Won]](list)
        for row, players in self._stored[trophy.pk]:
            if self._is_secret(row) and not self._sees_secrets:
                continue
            season = seasons[row.season_id] if row.season_id else self.season_called(row.year)
            by_year[season or row.year].append((row, players))
        for season, contest in self._contests.get(trophy.key, ()):
            if any(row.source != Source.RESULTS for row, _ in by_year[season]) or (quickly and contest.is_slow):
                continue
            by_year[season] += won_in(contest, season)
            if not (season.closed_on or contest.is_decided):
                leading.add(season)
        years = []
        for when, winners in by_year.items():
            if winners and self._only in (None, when):
                source = min((row.source for row, _ in winners), key=_FIRST_WORD.index)
                year = RollYear(str(when), when if isinstance(when, Season) else None, source, when not in leading)
                winners = [each for each in winners if each[0].source == source]
                year.secret_until = winners[0][0].secret_until if self._is_secret(winners[0][0]) else None
                years.append((year, winners))
        return sorted(years, key=lambda each: self._recency(each[0]), reverse=True)

    def _is_secret(self, row: Winner) -> bool:
        return row.secret_until is not None and self.league.today() <= row.secret_until

    def _recency(self, year: RollYear) -> tuple[bool, int, int, int]:
        season = year.season
        ended = (season and season.closed_on) or self.league.today()
        first, last = years_in(year.name) or (ended.year, ended.year)
        return season == self.seasons[0], last, first, -self.seasons.index(season) if season else -len(self.seasons)

    def _honour(self, trophy: Trophy, won: Won, known: Mapping[int, Person], *, shared: bool) -> Honour:
        row, players = won
        is_team = row.kind == Winner.Kind.TEAM
        name = AND.join(known[id].label(full=self._full) for id in players) or row.name
        in_full = [known[id].label(full=True) for id in players] or ([name] if is_team else people_in(name))
        identity = (is_team and row.team_id) or frozenset(map(plain_without_the, in_full))
        if row.source == Source.RESULTS:
            competition, title, joint = row.competition, row.title, row.joint
        else:
            competition, title, joint = trophy.competition, title_of(trophy, joint=shared), shared
            name = name if self._full or row.team_id else for_strangers(name, is_team=is_team)
        title = self.league.words.shared(title) if joint else title
        return Honour(trophy, competition, title, name, row.team_id, is_team, identity, joint, row.detail)
