"""Leagues and their seasons."""

import datetime as dt
import uuid
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone

from league.models.accounts import Organiser
from league.models.fields import RulesField
from league.models.identity import DIGEST_LENGTH
from league.models.side_competitions import SideCompetition
from league.pure import emblems
from league.pure.names import MAX_NAME
from league.pure.regions import REGIONS, Region, Words

# Seasons are not in order of id, since an earlier one can be added after a later one.
_OLDEST_FIRST: list[Any] = [models.F("closed_on").asc(nulls_last=True), "id"]


def local_date(time_zone: str) -> dt.date:
    return timezone.now().astimezone(ZoneInfo(time_zone)).date()


class LeagueManager(models.Manager["League"]):
    def listed(self) -> models.QuerySet["League"]:
        """Those that a stranger may be told of."""
        return self.filter(is_listed=True, suspended_at=None)


class League(models.Model):
    class Kind(models.TextChoices):
        TEAMS = "teams", "Teams or pairs, who play matches"
        CLUB = "club", "A club of individuals, whose nights are drives"

    kind = models.CharField(max_length=8, choices=Kind, default=Kind.TEAMS)
    slug = models.SlugField(max_length=40, unique=True)
    name = models.CharField(max_length=MAX_NAME)
    region_code = models.CharField(max_length=2)
    time_zone = models.CharField(max_length=64)
    full_names = models.BooleanField(default=False, help_text="Whether strangers see players' surnames.")
    settle_hours = models.PositiveSmallIntegerField(default=48, help_text="How long a captain has to object.")
    standalone = models.BooleanField(default=False, help_text="It only holds a tournament, and is never shown itself.")
    shows_live = models.BooleanField(default=True, help_text="Whether everyone sees games as captains enter them.")
    captains_edit_squads = models.BooleanField(default=False)
    has_side_competitions = models.BooleanField(default=False, help_text="It spares other leagues a query.")
    contact = models.CharField(max_length=200, blank=True, help_text="How captains reach the organisers.")
    rules_text = models.TextField(blank=True, help_text="The league's own rules, in its own words.")
    colour = models.CharField(max_length=10, default=emblems.DEFAULT_COLOUR)
    badge_picture = models.CharField(max_length=DIGEST_LENGTH, blank=True)
    tagline = models.CharField(max_length=MAX_NAME, blank=True, help_text="Under its name, in place of the season.")
    about = models.TextField(blank=True)
    committee = models.TextField(blank=True, help_text="A post and a name on each line. It is public.")
    takes_enquiries = models.BooleanField(default=True, help_text="Whether strangers can ask about joining.")
    town = models.CharField(max_length=MAX_NAME, blank=True, default="", help_text="For finding it on the first page.")
    is_listed = models.BooleanField(default=True, help_text="Otherwise only those who have its address find it.")
    suspended_at = models.DateTimeField(null=True)
    suspended_because = models.TextField(blank=True, default="", help_text="For its organisers.")
    max_megabytes = models.PositiveIntegerField(null=True, help_text="In place of the site's.")
    max_job_minutes = models.PositiveIntegerField(null=True, help_text="In place of the site's.")
    was_short_of_room = models.BooleanField(default=False, help_text="When last measured. This week looks only if so.")
    organisers = models.ManyToManyField(Organiser, related_name="leagues")
    revision = models.BigIntegerField(default=0, help_text="Raised by every change.")
    epoch = models.UUIDField(default=uuid.uuid4, help_text="Replaced when revisions may repeat, as after a restore.")
    calendar_sequence = models.PositiveIntegerField(default=0, help_text="Counts the changes that reach every event.")
    calendar_changed_at = models.DateTimeField(default=timezone.now)

    objects = LeagueManager()

    def __str__(self) -> str:
        return self.name

    @property
    def is_club(self) -> bool:
        return self.kind == self.Kind.CLUB

    @property
    def noun(self) -> str:
        return "club" if self.is_club else "tournament" if self.standalone else "league"

    @property
    def has_teams(self) -> bool:
        return not (self.is_club or self.standalone)

    @property
    def region(self) -> Region:
        return REGIONS[self.region_code]

    @property
    def words(self) -> Words:
        return self.region.words

    @property
    def badge(self) -> emblems.Emblem:
        return emblems.badge(self.name, self.colour, self.badge_picture)

    @cached_property
    def crests(self) -> dict[int, emblems.Emblem]:
        """By team."""
        designs = self.teams.order_by().values_list("id", "name", "crest_colour", "crest_pattern", "crest_picture")
        return {id: emblems.crest(*design) for id, *design in designs}

    @cached_property
    def season(self) -> "Season":
        """The current season. A league always has one."""
        return self.seasons.latest()

    @cached_property
    def side_competitions(self) -> dict[int, SideCompetition]:
        """By id, in every season."""
        if not self.has_side_competitions:
            return {}
        return SideCompetition.objects.filter(competition__season__league=self).select_related("competition").in_bulk()

    def pubs_wanting_players(self) -> models.QuerySet[Any]:
        return self.pubs.filter(players_wanted=True)

    def seasons_newest_first(self) -> models.QuerySet["Season"]:
        return self.seasons.order_by(*_OLDEST_FIRST).reverse()

    def now(self) -> dt.datetime:
        return timezone.now().astimezone(ZoneInfo(self.time_zone))

    def today(self) -> dt.date:
        return local_date(self.time_zone)

    def moment(self, when: dt.datetime) -> str:
        """Thu 25 Nov, 10.42 pm, on the league's clocks."""
        local = when.astimezone(ZoneInfo(self.time_zone))
        return f"{self.region.day(local)}, {self.region.clock(local.time())}"


class Season(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=MAX_NAME)
    name_is_guessed = models.BooleanField(default=False, help_text="Nobody chose it, so it follows the first night.")
    rules = RulesField(help_text="What a new competition's own rules are copied from.")
    closed_on = models.DateField(null=True, help_text="Once it is set, the season's tables cannot change.")
    winners_kept = models.BooleanField(default=False, help_text="Every trophy's winners are stored, as it is closed.")
    start_time = models.TimeField(default=dt.time(20))
    venue = models.ForeignKey(
        "Pub", models.RESTRICT, null=True, related_name="+", help_text="Set where everyone plays in one pub."
    )

    class Meta:
        get_latest_by = _OLDEST_FIRST

    def __str__(self) -> str:
        return self.name
