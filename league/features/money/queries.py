"""Finding an account, and its statement. Call these inside `reading()` or `changing()`."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from django.db.models import QuerySet

from league.features.money.books import Books
from league.features.money.debts import Debtor, debtors, player_named_by
from league.features.money.items import BROUGHT_FORWARD, Item
from league.features.money.statements import Statement
from league.models import Competition, League, Season
from league.models.money import Purse
from league.models.tournaments import Tournament


def purse_of(season: Season, competition: Competition | None, *, each_night: bool = False) -> Purse:
    """Unsaved, if no money has been recorded yet."""
    which = {"competition": competition, "each_night": each_night}
    return season.purses.filter(**which).first() or Purse(season=season, **which)


def is_for_one_night(purse: Purse) -> bool:
    """Only these have fines for euchres, and side pots."""
    return purse.each_night or bool(purse.competition and not purse.competition.in_fixtures)


def tournament_with(purse: Purse) -> Tournament | None:
    """A tournament's purse belongs to its first competition, which a new draw keeps."""
    return purse.competition.tournaments.first() if purse.competition else None


def statement(purse: Purse) -> Statement:
    if purse.competition_id:
        return _statement(Books(purse.season.league, [purse]), purse)
    return season_statement(purse.season)


def debtor_in(purse: Purse, key: str) -> tuple[Statement, Debtor | None]:
    """With all their parts, even the nights for which they simply paid."""
    sums = statement(purse) if purse.competition_id else season_statement(purse.season, player_named_by(key))
    return sums, next((each for each in debtors(sums) if each.key == key), None)


def season_statement(season: Season, players: Collection[int] = ()) -> Statement:
    """With its tournaments' statements in brief, which still hold all that concerns these `players`.

    What is brought forward is worked out afresh, so it follows a correction.
    """
    seasons = list(season.league.seasons_newest_first())
    return _last_of(seasons[seasons.index(season) :], players)


def statements(league: League, of_tournaments: QuerySet[Purse], *, in_brief: bool = False) -> list[Statement]:
    if not (purses := list(of_tournaments.select_related("season", "competition"))):
        return []
    books = Books(league, (), purses) if in_brief else Books(league, purses)
    return [_statement(books, purse) for purse in purses]


def _last_of(seasons: Sequence[Season], players: Collection[int]) -> Statement:
    """The first season's statement, reading back through the others as far as it draws on them."""
    stored = defaultdict[int, list[Purse]](list)
    purses = Purse.objects.filter(season__in=seasons, each_night=False).select_related("season", "competition")
    for purse in purses.order_by("id"):
        stored[purse.season_id].append(purse)
    chain: list[list[Purse]] = []
    for season in seasons:
        if stored[season.id] or not chain:
            own = next((each for each in stored[season.id] if not each.competition_id), Purse(season=season))
            chain.append([own, *(each for each in stored[season.id] if each.competition_id)])
            if not own.brings_forward:
                break
    events = [purse for _, *others in chain for purse in others]
    books, last = Books(seasons[0].league, [own for own, *_ in chain], events, players), None
    for own, *others in reversed(chain):
        this = _statement(books, own, _debts_left_by(last) if last else ())
        this.brought_forward = _balances_left_by(last) if last else ()
        this.earlier_prizes = _prizes_left_by(last) if last else ()
        this.tournaments = [_statement(books, purse) for purse in others]
        last = this
    return this


def _statement(books: Books, purse: Purse, debts: Sequence[Item] = ()) -> Statement:
    id, title = books.tournaments.get(purse.competition_id or 0, (None, str(purse.competition or purse.season)))
    payers, prizes = books.payers(purse, debts), books.prizes[purse.pk]
    lines, paid_up = books.lines[purse.pk], books.paid_up(purse)
    return Statement(books.league, purse, title, id, lines, payers, prizes, books.prizes_are_paid(purse), paid_up)


def _balances_left_by(last: Statement) -> list[Item]:
    left = [Item(BROUGHT_FORWARD, last.balance, f"The balance of {last.title}")]
    left += [Item(BROUGHT_FORWARD, each.balance, f"{each.title}, in {last.title}") for each in last.tournaments]
    return [item for item in left if item.amount]


def _prizes_left_by(last: Statement) -> list[Item]:
    left = [*last.earlier_prizes]
    for each in (last, *last.tournaments):
        if not each.prizes_are_paid:
            left += [Item(prize.kind, prize.amount, f"{prize.label}, {each.title}") for prize in each.prizes]
    return left


def _debts_left_by(last: Statement) -> list[Item]:
    """Credits too."""
    return [
        Item(BROUGHT_FORWARD, each.balance, f"Brought forward from {last.title}", None, each.team_id, each.player_id)
        for each in debtors(last)
        if each.balance
    ]


def carried_into(season: Season) -> Season | None:
    """The current season, if it starts with what this one left."""
    seasons = list(season.league.seasons_newest_first())
    later = seasons[: seasons.index(season)]
    is_cut_off = Purse.objects.filter(season__in=later, brings_forward=False).exists()
    return later[0] if later and not is_cut_off else None
