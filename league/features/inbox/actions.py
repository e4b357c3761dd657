"""Taking photos in, and turning them into cards. Adding or removing one changes nothing that the league shows."""

import datetime as dt
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256

from django.db.models import Q
from django.utils import timezone

from league.core.actors import Captain
from league.core.errors import Refused
from league.core.moments import locking
from league.core.queue import queue
from league.core.quotas import refuse_unless_room
from league.features.inbox.queries import UNREAD, captains_photo
from league.features.inbox.sorting import SortedPhoto
from league.features.inbox.unpacking import MAX_WAITING, File, contents
from league.features.results.actions import rule_on
from league.features.results.entries import Entry
from league.features.results.match_cards import cards_of
from league.models import League, Organiser
from league.models.inbox import InboxPhoto

CAPTAINS_TIME = dt.timedelta(hours=1)  # to send the card, before the organiser is shown its photo
NO_SHEET_KEPT_FOR = dt.timedelta(days=1)
KEPT_FOR = dt.timedelta(days=60)


def add_captains_photo(captain: Captain, match_id: int, upload: bytes) -> None:
    """In place of the team's last for this match, even with the organiser. The same photo again changes nothing."""
    league, digest = captain.league, sha256(upload).hexdigest()
    with locking(league):
        earlier = captains_photo(captain, match_id)
        if not earlier.filter(digest=digest).exists():
            is_handed_over = any(each.is_listed for each in earlier)
            earlier.delete()
            listed_from = timezone.now() + CAPTAINS_TIME * (not is_handed_over)
            league.inbox.create(
                team=captain.team, match_id=match_id, upload=upload, digest=digest, listed_from=listed_from
            )
            queue("inbox.read")


def hand_over(captain: Captain, match_id: int) -> bool:
    """Show the team's photo to the organiser now. Returns whether there is one."""
    return bool(
        captains_photo(captain, match_id).exclude(state=InboxPhoto.State.NO_SHEET).update(listed_from=timezone.now())
    )


def add_batch(league: League, files: Sequence[File], *, arrived_at: dt.datetime | None = None) -> int:
    """Returns how many were not here already. Each is written by itself, so no card waits for the whole batch."""
    if (waiting := league.inbox.count()) + len(files) > MAX_WAITING:
        advice = "Accept or remove some first, or add fewer."
        raise Refused(f"{waiting} photos are here already, and the limit is {MAX_WAITING}. {advice}", "photos")
    refuse_unless_room(league, sum(file.size for file in files), "photos")
    now, added = timezone.now(), 0
    for file in files:
        photo = InboxPhoto(league=league, name=file.name[-200:], arrived_at=arrived_at or now, listed_from=now)
        try:
            photo.upload = contents(file)
        except Refused as refusal:
            photo.state, photo.reason = InboxPhoto.State.NO_SHEET, str(refusal)
        photo.digest, photo.turn = sha256(photo.upload or repr(file[:2]).encode()).hexdigest(), added + 1
        with locking(league):
            if not league.inbox.filter(digest=photo.digest).exists():
                photo.save()
                added += 1
    queue("inbox.read")
    return added


def give_match(photo: InboxPhoto, match_id: int) -> None:
    """What was read is kept. It holds for a match between the same sides, so a wrong choice can be taken back."""
    reason = photo.reason or "Its match was chosen by hand."
    InboxPhoto.objects.filter(id=photo.id).update(match_id=match_id, state=InboxPhoto.State.UNREADABLE, reason=reason)


@contextmanager
def leaving_inbox(league: League, photo_id: int, entry: Entry) -> Iterator[Entry]:
    """Gives the entry with the photo, which leaves the inbox if the block stores the card. An unread one stays."""
    with locking(league):
        photo = league.inbox.filter(id=photo_id).exclude(UNREAD)
        jpeg = bytes(photo.values_list("jpeg", flat=True).first() or b"")
        yield replace(entry, photo=entry.photo or jpeg or None)
        photo.delete()


def accept(league: League, clear: SortedPhoto, *, by: Organiser) -> None:
    """Rule on a match as its photo was read, unless the match has moved on since the photo was sorted."""
    if not (clear.cards and clear.entry):
        raise Refused("That photo has not been read.")
    entry = replace(clear.entry, based_on=clear.cards.newest, arrived_at=clear.photo.arrived_at)
    with leaving_inbox(league, clear.photo.id, entry) as entry:
        cards = cards_of(league, clear.cards.match.id)
        if not entry.photo or (cards.newest, cards.row.sides) != (clear.cards.newest, clear.cards.row.sides):
            raise Refused("It has changed since you opened the page.")
        rule_on(league, cards.match.id, entry, by=by)


def forget_old_photos() -> None:
    """A chat's other pictures are nothing to do with the league, so they go soonest."""
    now = timezone.now()
    strangers = Q(state=InboxPhoto.State.NO_SHEET, listed_from__lt=now - NO_SHEET_KEPT_FOR)
    InboxPhoto.objects.filter(strangers | Q(listed_from__lt=now - KEPT_FOR)).delete()
