"""Reading the inbox."""

from typing import NamedTuple

from django.db.models import Count, Min, Q, QuerySet
from django.utils import timezone

from league.core.actors import Captain
from league.models import League
from league.models.inbox import InboxPhoto

UNREAD = Q(state=InboxPhoto.State.UNREAD)
PICTURES = ("pieces", "thumbnail", "jpeg", "upload")


def captains_photo(captain: Captain, match_id: int) -> QuerySet[InboxPhoto]:
    """A team has at most one for a match."""
    return captain.league.inbox.filter(team=captain.team, match_id=match_id).defer(*PICTURES)


def teams_photos(league: League, team_id: int) -> dict[int | None, InboxPhoto]:
    """By match."""
    return {each.match_id: each for each in league.inbox.filter(team=team_id).defer(*PICTURES, "findings")}


def listed(league: League) -> QuerySet[InboxPhoto]:
    """What the organiser sees, oldest first."""
    return league.inbox.filter(listed_from__lte=timezone.now()).defer(*PICTURES).order_by("id")


class Headway(NamedTuple):
    done: int
    total: int


def headway(league: League) -> Headway | None:
    """Of the batches that are still being read."""
    photos = listed(league).order_by()
    if not (since := photos.filter(UNREAD).aggregate(since=Min("listed_from"))["since"]):
        return None
    return Headway(
        **photos.filter(listed_from__gte=since).aggregate(done=Count("id", filter=~UNREAD), total=Count("id"))
    )
