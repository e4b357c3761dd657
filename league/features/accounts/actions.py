"""Making accounts, inviting organisers, and letting phones act for teams."""

import datetime as dt
from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils import timezone

from league.core.actors import Captain
from league.core.errors import Refused
from league.core.repeats import record_sending
from league.core.tokens import digest, new_token
from league.core.transactions import Change, changing
from league.models import Entrant, League, OneTimeLink, Organiser, Phone, Site, Team
from league.models.codes import as_stored, new_code
from league.pure.names import name_key

LINK_DAYS = 14
# How long a used link is remembered, for a second tap whose browser never heard the answer to the first.
USED_LINK_MINUTES = 10


def make_link(*, organiser: Organiser | None = None, league: League | None = None) -> str:
    """The token of a new one-time link. Invitations to a league may be many. Any other link replaces its last."""
    OneTimeLink.objects.filter(expires_at__lt=timezone.now()).delete()
    if organiser or not league:
        OneTimeLink.objects.filter(organiser=organiser, league=league).delete()
    token = new_token()
    expires_at = timezone.now() + dt.timedelta(days=LINK_DAYS)
    OneTimeLink.objects.create(digest=digest(token), organiser=organiser, league=league, expires_at=expires_at)
    return token


def make_account(
    link: OneTimeLink, sent: str, name: str, password: str, address: str = "", recovery_code: str = ""
) -> Organiser:
    """Use up a link on a new account. The site's first account also says where the site is, and has a recovery code."""
    with new_account(name, password, owns_site=not link.league) as user:
        use_link(link, sent, user)
        if user.owns_site:
            set_address(address)
            _keep_recovery_code(recovery_code)
    return user


@contextmanager
def new_account(name: str, password: str, *, owns_site: bool = False) -> Iterator[Organiser]:
    """The account stands or falls with the block, which uses up whatever entitles them to one."""
    hashed = make_password(password)  # slow, so not while holding a lock
    try:
        with transaction.atomic():
            yield Organiser.objects.create(name=name, key=name_key(name), password=hashed, owns_site=owns_site)
    except IntegrityError:
        raise Refused("Someone here already signs in with that name. Add an initial, or sign in.", "name") from None


@transaction.atomic
def use_link(link: OneTimeLink, sent: str, user: Organiser) -> None:
    """Use up a link on the form whose digest is `sent`.

    The site's owner takes on any league that has nobody, such as one made by a command.
    """
    expires_at = timezone.now() + dt.timedelta(minutes=USED_LINK_MINUTES)
    unused = OneTimeLink.objects.filter(id=link.id, used_by="")
    if not unused.update(used_by=sent, organiser=user, expires_at=expires_at):
        raise Refused("That link has just been used. Ask for a new one.")
    if link.organiser:
        return
    for league in [link.league] if link.league else League.objects.filter(organisers=None):
        with changing(league, by=user, action="organiser.added"):
            league.organisers.add(user)


def set_password(user: Organiser, password: str, recovery_code: str = "") -> None:
    """This signs the account out everywhere, and ends any link or recovery code that would sign it in."""
    user.set_password(password)  # slow, so not while holding a lock
    with transaction.atomic():
        user.save(update_fields=["password"])
        record_sending()
        OneTimeLink.objects.filter(organiser=user).delete()
        if user.owns_site:
            _keep_recovery_code(recovery_code)


def replace_forgotten_password(link: OneTimeLink, sent: str, user: Organiser, password: str) -> None:
    user.set_password(password)
    with transaction.atomic():
        use_link(link, sent, user)
        user.save(update_fields=["password"])
        OneTimeLink.objects.filter(organiser=user).exclude(id=link.id).delete()


def _keep_recovery_code(code: str) -> None:
    Site.objects.update(recovery_digest=digest(as_stored(code)) if code else "")


def remove_organiser(league: League, organiser_id: int, *, by: Organiser) -> None:
    """Open invitations go too, since the person leaving may hold one."""
    with changing(league, by=by, action="organiser.removed") as change:
        if not league.organisers.exclude(id=organiser_id).exists():
            raise Refused(f"A league needs at least one {league.words.organiser}. Invite another first.")
        league.organisers.remove(organiser_id)
        OneTimeLink.objects.filter(league=league).delete()
        change.before = {"organiser": organiser_id}


@transaction.atomic
def set_address(address: str) -> None:
    Site.objects.change(address=address)
    League.objects.update(revision=F("revision") + 1)  # their cached pages hold links


def remember_team(team: Team, token: str) -> str:
    """Let the phone with this token act for the team. Returns its token, which is new if the phone was unknown."""
    with changing(team.league, by=None, action="phone.joined") as change:
        if not Team.objects.filter(id=team.id, code=team.code).exists():
            raise Refused(f"That code has just been replaced. Ask your {team.league.words.organiser} for the new one.")
        return let_phone_act(change, token, team)


def let_phone_act(change: Change, token: str, side: Team | Entrant) -> str:
    """For an action that has checked the side's code. Returns the phone's token."""
    phone, token = _phone_with(token)
    if side.phones.contains(phone):
        change.discard()
    side.phones.add(phone)
    change.after = {"team" if isinstance(side, Team) else "entrant": side.id}
    return token


def _phone_with(token: str) -> tuple[Phone, str]:
    """An unknown token gets a new phone, with a token of its own."""
    if phone := Phone.objects.filter(digest=digest(token)).first():
        return phone, token
    token = new_token()
    return Phone.objects.create(digest=digest(token)), token


def forget_team(captain: Captain) -> None:
    with changing(captain.league, by=captain, action="phone.left"):
        captain.team.phones.remove(captain.phone_id)


def replace_code(team: Team, *, by: Organiser) -> None:
    """The old link and code stop working, and every phone forgets the team."""
    with changing(team.league, by=by, action="team.code_replaced") as change:
        Team.objects.filter(id=team.id).update(code=new_code())
        team.phones.clear()
        change.after = {"team": team.id}
