"""Counting the players who simply paid a drive's fee. A club's season has thousands, and they are all alike."""

from collections.abc import Collection, Iterator, Sequence

from django.db.models import Count, F, Q

from league.models import Competition, Entrant
from league.models.money import LedgerLine, OwnFee, Purse

_Members = Entrant.players.through
_PURSE = "entrant__competition__purse"
_OF_THE_FEE = Q(kind=LedgerLine.Kind.PAYMENT, amount=F("purse__entry_fee"), amount__gt=0, paid=False)


class PaidUp:
    """Each has the usual fee and no line but one payment of it, or no line at all if the night was free.

    Only drives are counted, since there each payer is one player. The players in `apart_from` never are.
    """

    def __init__(self, purses: Sequence[Purse], apart_from: Collection[int]) -> None:
        self.drives = [each for each in purses if each.competition and each.competition.kind == Competition.Kind.DRIVE]
        self.ids = {each.pk for each in self.drives}
        self.entered = dict[int, int]()  # how many, by purse
        self.others = set(self._others(apart_from)) if self.drives else set()

    def _others(self, apart_from: Collection[int]) -> Iterator[tuple[int, int]]:
        """Each purse and player that is not counted."""
        members = _Members.objects.values_list(_PURSE, "player")
        lines = LedgerLine.objects.exclude(player=None).order_by().values_list("purse", "player")
        entered, charging = members.filter(**{f"{_PURSE}__in": self.ids}), [e.pk for e in self.drives if e.entry_fee]
        self.entered = dict(entered.values_list(_PURSE).annotate(Count("id")))
        yield from entered.filter(player__in=apart_from)
        yield from OwnFee.objects.filter(purse__in=self.ids).exclude(player=None).values_list("purse", "player")
        yield from lines.filter(purse__in=self.ids).exclude(_OF_THE_FEE)

        payments = lines.filter(_OF_THE_FEE, purse__in=charging)
        expected = dict.fromkeys(charging, 0) | self.entered
        for purse, player in members.filter(**{f"{_PURSE}__in": charging}).difference(payments):
            expected[purse] -= 1
            yield purse, player
        # Any more payments than that were made twice, or by someone who did not play.
        made = payments.values_list("purse").annotate(Count("id"))
        if over := [purse for purse, count in made if count > expected[purse]]:
            payments = lines.filter(_OF_THE_FEE, purse__in=over)
            yield from payments.difference(members.filter(**{f"{_PURSE}__in": over}))
            yield from payments.annotate(times=Count("id")).filter(times__gt=1).values_list("purse", "player")

    def includes(self, purse_id: int, player_id: int | None) -> bool:
        """Of someone who is entered in that purse, or has a line in it."""
        return purse_id in self.ids and player_id is not None and (purse_id, player_id) not in self.others

    def other_lines(self) -> Q:
        """The drives' lines that are not counted, and a few that are."""
        return Q(purse__in=self.ids, player=None) | self._around_others("purse")

    def other_entrants(self) -> Q:
        """The same for their entrants."""
        return Q(id__in=_Members.objects.filter(self._around_others(_PURSE)).values("entrant"))

    def _around_others(self, purse: str) -> Q:
        """Naming each pair could pass a database's limit on parameters."""
        purses, players = ({each[at] for each in self.others} for at in (0, 1))
        return Q(**{f"{purse}__in": purses}, player__in=players)
