"""Money, which Benny records but never takes."""

from decimal import Decimal

from django.db import models

from league.pure.names import MAX_NAME


def _amount() -> "models.DecimalField[Decimal, Decimal]":
    return models.DecimalField(max_digits=8, decimal_places=2, default=Decimal(0))


class Purse(models.Model):
    """The money of a season's league, or of one of its tournaments, or the terms on which a club's nights begin."""

    season = models.ForeignKey("Season", models.CASCADE, related_name="purses")
    competition = models.OneToOneField("Competition", models.CASCADE, null=True, related_name="purse")
    each_night = models.BooleanField(default=False, help_text="It holds no money, and each night's purse is a copy.")
    entry_fee = _amount()
    player_fee = _amount()
    signing_fee = _amount()
    transfer_fee = _amount()
    to_season = _amount()  # of each entry fee, in a club
    euchre_fine = _amount()
    euchres = models.PositiveSmallIntegerField(null=True, help_text="How many were fined. Unset: not counted yet.")
    brings_forward = models.BooleanField(
        default=True, help_text="A season starts with the last one's balance and debts."
    )
    how_to_pay = models.CharField(max_length=200, blank=True, help_text="It ends each reminder.")
    prizes_paid = models.BooleanField(
        null=True, help_text="Unset: the treasurer has not said, so the calendar decides."
    )
    pot_when_paid = models.DecimalField(
        max_digits=12, decimal_places=2, null=True, help_text="What the prizes that were paid are shares of."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["season", "each_night"], condition=models.Q(competition=None), name="one_league_purse"
            )
        ]


class LedgerLine(models.Model):
    """Anything in the accounts that a person records. Fees are not stored: they follow from who has entered.

    It names a team or a player, and never an entrant, so that money follows its owner through any new draw.
    """

    class Kind(models.TextChoices):
        INCOME = "income", "Income"
        COST = "cost", "Cost"
        PAYMENT = "payment", "Payment"
        REFUND = "refund", "Refund"
        FINE = "fine", "Fine"
        CHARGE = "charge", "Charge"
        WRITE_OFF = "write_off", "Write-off"

    purse = models.ForeignKey(Purse, models.CASCADE, related_name="lines")
    kind = models.CharField(max_length=10, choices=Kind)
    team = models.ForeignKey("Team", models.SET_NULL, null=True, related_name="+")
    player = models.ForeignKey("Player", models.SET_NULL, null=True, related_name="+")
    amount = _amount()
    description = models.CharField(max_length=200, blank=True)
    date = models.DateField()
    paid = models.BooleanField(default=False, help_text="Of a fine or a charge that was paid by itself.")
    move = models.PositiveIntegerField(
        null=True, help_text="Shared by the lines of a season that moved one credit between its accounts."
    )

    class Meta:
        ordering = ["date", "id"]


def with_whole_moves(season_id: int, lines: models.QuerySet[LedgerLine]) -> models.QuerySet[LedgerLine]:
    """These lines and the rest of any move that they are in. Removing half of one would make or lose money."""
    chosen = models.Q(id__in=lines.values("id")) | models.Q(move__in=lines.exclude(move=None).values("move"))
    return LedgerLine.objects.filter(chosen, purse__season=season_id)


class Fee(models.TextChoices):
    """Each is the column of `Purse` that has its usual amount."""

    ENTRY = "entry_fee", "Entry fee"
    PLAYER = "player_fee", "Player’s fee"
    SIGNING = "signing_fee", "Signing-on fee"
    TRANSFER = "transfer_fee", "Transfer fee"


class OwnFee(models.Model):
    """What one team or player pays in place of the usual fee. A pair's is held by the player with the lower id."""

    purse = models.ForeignKey(Purse, models.CASCADE, related_name="own_fees")
    fee = models.CharField(max_length=12, choices=Fee)
    team = models.ForeignKey("Team", models.CASCADE, null=True, related_name="+")
    player = models.ForeignKey("Player", models.CASCADE, null=True, related_name="+")
    amount = _amount()


class SidePot(models.Model):
    """Stakes at a tournament that are kept apart from its fees, and go whole to one winner."""

    class WonBy(models.TextChoices):
        LONERS = "loners", "Most loners"
        TOP_SCORE = "top_score", "The highest score"
        WINS = "wins", "Most games won"
        OTHER = "other", "Something else, such as a raffle"

    purse = models.ForeignKey(Purse, models.CASCADE, related_name="side_pots")
    title = models.CharField(max_length=MAX_NAME)
    stake = _amount()
    players = models.PositiveSmallIntegerField(null=True, help_text="How many paid in. Unset: all who entered.")
    won_by = models.CharField(max_length=10, choices=WonBy, default=WonBy.LONERS)
    for_season = models.BooleanField(
        default=False, help_text="It grows until the season ends, with others of its title."
    )

    class Meta:
        ordering = ["id"]


class Prize(models.Model):
    """A fixed sum, or else a share of what the fixed sums leave."""

    purse = models.ForeignKey(Purse, models.CASCADE, related_name="prizes")
    title = models.CharField(max_length=MAX_NAME)
    percent = models.DecimalField(max_digits=5, decimal_places=2, null=True)
    amount = _amount()

    class Meta:
        ordering = ["id"]
