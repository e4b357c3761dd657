"""Who may open each page. Every view wears exactly one of these decorators, and a test holds it to that."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import BigIntegerField
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.views.decorators.http import require_safe

from league.core.actors import Captain, Competitor
from league.core.errors import Refused
from league.core.gone import gone_page
from league.core.phones import captains_on, cup_players_on, keep_phone_token, phone_token
from league.core.posts import answer_post
from league.core.suspension import Suspended, suspended_page
from league.models import FormerMatch, League, Organiser, Side

View = Callable[..., HttpResponseBase]


class Who(Enum):
    PUBLIC = auto()
    ANYONE = auto()
    CAPTAIN = auto()
    MATCH_CAPTAIN = auto()
    ORGANISER = auto()
    SIGNED_IN = auto()
    SITE_OWNER = auto()


@dataclass(frozen=True)
class Access:
    who: Who
    parameters: tuple[str, ...] = ()


# What a club shows in place of a team league's page, by the name of the address, whose access it keeps.
# One that returns None leaves the request to the usual view.
CLUB_VIEWS: dict[str | None, Callable[..., HttpResponseBase | None]] = {}


def access_of(view: object) -> Access | None:
    return getattr(view, "access", None)


def league_context(request: HttpRequest) -> dict[str, Any]:
    """Give templates the league whose page this is, its region's words, and the layout that fits the reader."""
    if not (league := getattr(request, "league", None)):
        return {"layout": "base.html"}
    access = access_of(request.resolver_match and request.resolver_match.func)
    layout = "manage.html" if access == Access(Who.ORGANISER) else "public.html"
    return {"league": league, "words": league.words, "layout": layout}


def public(*parameters: str) -> Callable[[View], View]:
    """`view(request, league)`: the same for everyone, and cached. It sees only the query parameters named."""

    def decorate(view: View) -> View:
        def guard(request: HttpRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
            return _answer(view, request, _league(request, slug), **kwargs)

        return _declare(view, require_safe(guard), Access(Who.PUBLIC, parameters))

    return decorate


def anyone(view: View) -> View:
    """`view(request)`, or `view(request, league)` under a league's address: open to all, but may depend on who asks."""

    def guard(request: HttpRequest, slug: str | None = None, **kwargs: Any) -> HttpResponseBase:
        return _answer(view, request, _league(request, slug), **kwargs) if slug else view(request, **kwargs)

    return _declare(view, guard, Access(Who.ANYONE))


def captain(view: View) -> View:
    """`view(request, league, captains)`: for a phone that remembers any of the league's teams."""

    def guard(request: HttpRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
        league = _league(request, slug)
        if not (captains := captains_on(request, league)):
            return redirect("join", slug)
        response = view(request, league, captains, **kwargs)
        keep_phone_token(response, phone_token(request))
        return response

    return _declare(view, guard, Access(Who.CAPTAIN))


def captain_meant(request: HttpRequest, captains: list[Captain]) -> Captain:
    """For a `@captain` page about one team. `?team=` chooses, on a phone that remembers several."""
    for each in captains:
        if request.GET.get("team") in (None, str(each.team.id)):
            return each
    raise PermissionDenied("This phone is not that team’s captain’s.")


def match_captain(view: View) -> View:
    """`view(request, captain, match_id)`: for a phone that remembers a team in the match.

    `?team=` chooses, on a phone that remembers both. What was written for one team is never sent as the other.
    """
    return _for_a_match(view, cup_players_too=False)


def match_competitor(view: View) -> View:
    """`view(request, competitor, match_id)`: as `match_captain`, and for the pairs or singles of a cup tie too."""
    return _for_a_match(view, cup_players_too=True)


def _for_a_match(view: View, *, cup_players_too: bool) -> View:
    def guard(request: HttpRequest, slug: str, match_id: int, **kwargs: Any) -> HttpResponseBase:
        league = _league(request, slug)
        sides = Side.objects.filter(match=match_id, match__round__competition__season__league=league)
        if not (playing := list(sides.values_list("entrant__team", "entrant"))):
            # A printed sheet outlives its match. What is sent for that match must not be filed under another.
            if request.method == "GET" and (successor := FormerMatch.objects.successor(league, match_id)):
                return redirect("card", slug, successor)
            raise Http404
        names = [{"team": team} if team else {"entrant": entrant} for team, entrant in playing]
        has_teams = any(team for team, _ in playing) or "team" in request.GET
        kind = "entrant" if cup_players_too and not has_teams else "team"
        remembered = (captains_on if kind == "team" else cup_players_on)(request, league)
        named = [each for each in remembered if str(each.acts_for[kind]) == request.GET.get(kind)]
        if request.method == "POST" and named and named[0].acts_for not in names:
            raise _taken_out(named[0])
        own = [each for each in (*named, *remembered) if each.acts_for in names]
        if own and (named or request.method != "POST" or kind not in request.GET):
            return view(request, own[0], match_id, **kwargs)
        return redirect(reverse("join" if kind == "team" else "join_cup", args=[slug], query={"match": match_id}))

    return _declare(view, guard, Access(Who.MATCH_CAPTAIN))


def _taken_out(competitor: Competitor) -> Refused:
    """A corrected result can take a side out of a cup tie while its form is open, or waiting for a signal."""
    advice = f"If that is wrong, tell the {competitor.league.words.organiser}."
    return Refused(f"That match no longer has {competitor} in it, so nothing was saved. {advice}")


def organiser(view: View) -> View:
    """`view(request, league, user)`: for the league's own organisers."""

    def guard(request: HttpRequest, slug: str, **kwargs: Any) -> HttpResponseBase:
        league = _league(request, slug)
        if not (user := signed_in_as(request)):
            return redirect_to_login(request.get_full_path())
        if not organises(user, league):
            raise PermissionDenied(f"You are not one of this {league.noun}'s {league.words.organiser}s.")
        try:
            return _answer(view, request, league, user, **kwargs)
        except Http404:
            return gone_page(request, league)

    return _declare(view, guard, Access(Who.ORGANISER))


def signed_in(view: View) -> View:
    """`view(request, user)`: for any account."""
    return _for_accounts(view, Who.SIGNED_IN)


def site_owner(view: View) -> View:
    """`view(request, user)`: for the site's first account."""
    return _for_accounts(view, Who.SITE_OWNER)


def signed_in_as(request: HttpRequest) -> Organiser | None:
    return request.user if isinstance(request.user, Organiser) else None


def organises(user: Organiser | None, league: League) -> bool:
    return user is not None and League.organisers.through.objects.filter(league=league.id, organiser=user.id).exists()


def _for_accounts(view: View, who: Who) -> View:
    def guard(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if not (user := signed_in_as(request)):
            return redirect_to_login(request.get_full_path())
        if who is Who.SITE_OWNER and not user.owns_site:
            raise PermissionDenied("Only the person who set up this site can change that.")
        return view(request, user, **kwargs)

    return _declare(view, guard, Access(who))


def _league(request: HttpRequest, slug: str) -> League:
    league = get_object_or_404(League, slug=slug)
    if league.suspended_at:
        raise Suspended(league)
    vars(request)["league"] = league
    return league


def _answer(view: View, request: HttpRequest, league: League, *args: Any, **kwargs: Any) -> HttpResponseBase:
    own = CLUB_VIEWS.get(request.resolver_match.url_name) if league.is_club and request.resolver_match else None
    return (own and own(request, league, *args, **kwargs)) or view(request, league, *args, **kwargs)


def _home(request: HttpRequest, who: Who, slug: str | None) -> str:
    if not slug:
        return reverse("site_home")
    if who is Who.MATCH_CAPTAIN and "entrant" in request.GET:
        return reverse("own_ties", args=[slug])
    pages = {Who.ORGANISER: "this_week", Who.CAPTAIN: "captain_home", Who.MATCH_CAPTAIN: "captain_home"}
    return reverse(pages.get(who, "home"), args=[slug])


def _declare(view: View, guard: View, access: Access) -> View:
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        try:
            return guard(request, **kwargs)
        except Suspended as closed:
            return suspended_page(request, closed.league, is_organiser=organises(signed_in_as(request), closed.league))

    @wraps(view)
    def declared(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if any(isinstance(value, int) and value > BigIntegerField.MAX_BIGINT for value in kwargs.values()):
            raise Http404  # Django would pass it to the database in a filter on a foreign key
        if request.method == "POST":
            response = answer_post(
                request,
                lambda: guarded(request, **kwargs),
                home=lambda: _home(request, access.who, kwargs.get("slug")),
                once=access.who is not Who.ANYONE,  # signing in again must give the cookie again
            )
        else:
            response = guarded(request, **kwargs)
        if access.who is not Who.PUBLIC:
            add_never_cache_headers(response)
        if (league := getattr(request, "league", None)) and not league.is_listed:
            response["X-Robots-Tag"] = "noindex"
        return response

    vars(declared)["access"] = access
    return declared
