"""Working out a competition's table from its cards. The task and the pages both use this."""

import datetime as dt
from collections import defaultdict
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import count, product
from string import ascii_lowercase

from league.features.standings.drives import sit_out_credits
from league.features.standings.places import Zones
from league.features.standings.records import CompetitionRecords, TableInputs, Whose
from league.features.standings.run_in import RunIn, run_in
from league.features.standings.side_records import records_of
from league.features.standings.swiss import unplaced
from league.models import Adjustment, Agreement, Competition, League, Withdrawal
from scoring import standings
from scoring.choices import DecidedBy, RankBy
from scoring.wording import counted, place, plain, rounded

_LEFT: dict[str, str] = {
    Withdrawal.Policy.VOID: "All its matches are void.",
    Withdrawal.Policy.FIRST_HALF: "Its first half stands, and its second is void.",
    Withdrawal.Policy.AWARD: "Its results stand, and the rest are awarded to its opponents.",
}
_UNPLACED: dict[str, str] = {
    Competition.Kind.SWISS: "A pair that was not in the latest round has no place.",
    Competition.Kind.DRIVE: "A player who left early has no place.",
}


@dataclass(slots=True)
class Line:
    """One row of a table. Closed seasons store these, so a new field needs a default."""

    position: int
    shared: bool
    entrant_id: int
    team_id: int | None
    name: str
    played: int
    won: int
    drawn: int
    lost: int
    scored: int
    conceded: int
    difference: int
    points: Decimal
    form: str
    marks: list[str]
    zone: str  # "up", "down" or empty
    loners: int = 0
    shared_as: str = "{}="  # how the region writes a shared place
    placed: bool = True  # False for one who has left a Swiss or a drive, and is listed last
    average: Decimal | None = None  # rounded, where the table is ranked by percentage or by points a match
    average_for: Decimal | None = None  # a team's card points a match, leaving out forfeits, where those decide
    division: str = ""  # in a side competition with a table for each
    played_for: str = ""  # the team of a side competition's pair or player

    @property
    def figure(self) -> Decimal:
        """What it is ranked by, for a list that has room for one number."""
        return self.points if self.average is None else self.average

    @property
    def place(self) -> str:
        return place(self.position, self.shared, self.shared_as) if self.placed else "–"


@dataclass(slots=True)
class Standings:
    lines: list[Line]
    notes: dict[str, str]  # by mark
    dead_heats: list[tuple[int, ...]] = field(default_factory=list)  # entrants that no rule separates
    provisional: int = 0
    disputed: int = 0
    moves: dict[int, int] = field(default_factory=dict, compare=False)  # places gained in the latest week, by entrant
    run_in: RunIn | None = field(default=None, compare=False)

    @property
    def has_averages_for(self) -> bool:
        return any(line.average_for is not None for line in self.lines)


def calculate(league: League, competition: Competition, *, on: dt.date | None = None, stage: str = "") -> Standings:
    """Call inside `reading()` or `changing()`, with a competition read there. `on` gives it as it stood then."""
    return calculate_from(league, records_of(competition), on=on, stage=stage)


def calculate_with_run_in(league: League, competition: Competition) -> Standings:
    """The table as it stands, as a snapshot keeps it."""
    records = records_of(competition)
    table = calculate_from(league, records)
    if competition.kind == Competition.Kind.DIVISION:
        table.run_in = run_in(league, records, [line.entrant_id for line in table.lines])
    return table


def calculate_from(
    league: League, records: CompetitionRecords, *, on: dt.date | None = None, stage: str = ""
) -> Standings:
    entrants, results, adjustments, _, agreements, withdrawals, _ = inputs = records.inputs(on, stage)
    competition, rules = records.competition, records.competition.rules
    added = [each for each, _ in adjustments]
    if competition.kind == Competition.Kind.DRIVE:
        added += sit_out_credits(competition, results)
    gone = unplaced(competition)
    table = _ranked(records, [id for id in entrants if id not in gone], inputs, added)
    left = standings.build_table(rules, [id for id in entrants if id in gone], results, added).rows if gone else ()
    shows_moves = competition.kind == Competition.Kind.DIVISION and not (on or stage)
    was = _positions_a_week_before(competition, inputs, added, league.today()) if shows_moves else {}

    names = {id: name for id, (_, name) in entrants.items()}
    texts = defaultdict(list)
    for tie in table.ties:
        text = standings.explain(tie, names, rules, league.words.say)
        for entrant in tie.entrants:
            texts[entrant].append(text)
    for id in gone:
        texts[id].append(_UNPLACED[competition.kind])
    for row in filter(None, (row for _, row in adjustments)):
        texts[row.entrant_id].append(_adjustment_note(league, names[row.entrant_id], row, rules.table.rank_by))
    for id, name, date, policy in withdrawals:
        texts[id].append(f"{name} withdrew on {league.region.day_and_year(date)}. {_LEFT[policy]}")
    for id, name, date, joined in records.moves(on):
        what = "moved into this division" if joined else "moved to another division"
        texts[id].append(f"{name} {what} on {league.region.day_and_year(date)}.")

    letters = ("".join(mark) for length in count(1) for mark in product(ascii_lowercase, repeat=length))
    marks: defaultdict[str, str] = defaultdict(lambda: next(letters))
    zones = Zones(competition, {row.entrant: row.position for row in table.rows}, [id for id, *_ in withdrawals])
    decimals = 1 if rules.table.rank_by is RankBy.PERCENTAGE else 2
    by_card_points = competition.kind == Competition.Kind.DIVISION and rules.match.decided_by is DecidedBy.POINTS
    lines = [
        Line(
            *(row.position, row.shared, row.entrant, *entrants[row.entrant], row.played, row.won, row.drawn, row.lost),
            *(row.scored, row.conceded, row.difference, row.points, row.form),
            marks=[marks[text] for text in texts[row.entrant]],
            zone=zones.certain.get(row.entrant, "") if results and not stage else "",
            loners=row.loners,
            shared_as=league.region.shared_place,
            placed=row.entrant not in gone,
            average=None if row.average is None else rounded(row.average, decimals),
            average_for=rounded(row.average_for, 1) if by_card_points and row.average_for is not None else None,
            **records.whose.get(row.entrant, Whose())._asdict(),
        )
        for row in (*table.rows, *(row._replace(position=len(table.rows) + 1, shared=False) for row in left))
    ]
    unlisted = [text for id in texts if id not in names for text in texts[id]]
    if any(each.opening for each in added):
        unlisted.append("Includes totals that were brought in without their matches.")
    return Standings(
        lines,
        notes={marks[text]: text for text in [*marks, *unlisted]},
        dead_heats=[group for tie in table.ties for group in tie.level],
        provisional=agreements[Agreement.PROVISIONAL],
        disputed=agreements[Agreement.DISPUTED],
        moves={row.entrant: was[row.entrant] - row.position for row in table.rows} if was else {},
    )


def _ranked(
    records: CompetitionRecords, entrants: list[int], inputs: TableInputs, added: list[standings.Adjustment]
) -> standings.Table:
    """A side competition may rank each division apart."""
    divisions = defaultdict(list)
    for id in entrants:
        divisions[records.whose.get(id, Whose()).division].append(id)
    rules = records.competition.rules
    tables = standings.build_tables(rules, divisions.values(), inputs.results, added, inputs.committee)
    return standings.Table(sum((each.rows for each in tables), ()), sum((each.ties for each in tables), ()))


def _positions_a_week_before(
    competition: Competition, inputs: TableInputs, added: list[standings.Adjustment], today: dt.date
) -> dict[int, int]:
    """Without the seven days up to the last match played. Nobody has a place to move from until a match has counted."""
    played = (each.week for each in inputs.results if each.outcome is standings.Outcome.PLAYED)
    last = max((day for day in played if day <= today.toordinal()), default=0)
    week = range(last - 6, last + 1)
    results = [each for each in inputs.results if each.week not in week]
    if not any(each.week < week.start for each in results):
        return {}
    earlier = [each for each in added if each.week not in week]
    table = standings.build_table(competition.rules, list(inputs.entrants), results, earlier, inputs.committee)
    return {row.entrant: row.position for row in table.rows}


def _adjustment_note(league: League, name: str, row: Adjustment, rank_by: RankBy) -> str:
    what = f"{counted(plain(abs(row.points)), 'point')} {'deducted' if row.points < 0 else 'added'}"
    but = ", which does not change its percentage" if rank_by is RankBy.PERCENTAGE else ""
    return f"{name}: {what} on {league.region.day_and_year(row.date)}{but}. {row.reason}"
