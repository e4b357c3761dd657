"""Tags and filters that every template has."""

import datetime as dt
from decimal import Decimal
from html import unescape

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import capfirst

from league.core.drop_downs import attributes, option_tags
from league.core.emblems import badge_html, crest_html, icon_address, moved_html
from league.core.previews import preview_tags
from league.models import League
from scoring.wording import plain

register = template.Library()
register.simple_tag(moved_html, name="moved")
register.simple_tag(icon_address)
register.filter(attributes)
register.filter(option_tags)

# Lines in a square of 24 units.
_ICONS = {
    "home": "M3 11l9-8 9 8M5 10v11h5v-6h4v6h5V10",
    "table": "M4 6h1M9 6h11M4 12h1M9 12h11M4 18h1M9 18h11",
    "calendar": "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4",
    "player": "M8 8a4 4 0 108 0 4 4 0 10-8 0M4 21c1-8 15-8 16 0",
    "shield": "M4 5l8-2 8 2v7q-1 6-8 9-7-3-8-9z",
    "more": "M4 12a1 1 0 102 0 1 1 0 10-2 0m7 0a1 1 0 102 0 1 1 0 10-2 0m7 0a1 1 0 102 0 1 1 0 10-2 0",
}


@register.simple_tag
def has_wifi_switch() -> bool:
    return bool(settings.LAUNCHED_PORT)


@register.filter
def day(date: dt.date, league: League) -> str:
    return league.region.day(date)


@register.filter
def long_day(date: dt.date, league: League) -> str:
    return league.region.long_day(date)


@register.filter
def clock(time: dt.time, league: League) -> str:
    return league.region.clock(time)


@register.filter
def moment(when: dt.datetime, league: League) -> str:
    return league.moment(when)


@register.filter
def shared(title: str, league: League) -> str:
    return league.words.shared(title)


@register.filter
def points(value: Decimal) -> str:
    """League points with no trailing zeros: 22, 10.5, -1."""
    return str(plain(value))


@register.filter
def brief(division: str) -> str:
    """Division Two is just Two, so that a row of them fits across a phone."""
    return division.removeprefix("Division ")


@register.filter
def money(amount: Decimal, league: League) -> str:
    return league.region.money(amount)


@register.simple_tag(takes_context=True)
def badge(context: template.Context) -> str:
    return badge_html(context.get("league"))


@register.simple_tag(takes_context=True)
def crest(context: template.Context, team_id: int | None) -> str:
    return crest_html(context["league"], team_id)


@register.simple_tag(takes_context=True)
def printed_crest(context: template.Context, team_id: int | None) -> str:
    """For a PDF. Empty for a side that is no team."""
    return format_html('<img class="crest" alt="" src="{}">', context["letterhead"].crest(team_id)) if team_id else ""


@register.simple_block_tag(takes_context=True)
def titled(context: template.Context, content: str) -> str:
    """A page's title, and what a chat shows of a link to it."""
    site = league.name if (league := context.get("league")) else "Benny"
    return format_html("<title>{} · {}</title>\n{}", content, site, preview_tags(context, unescape(content) or site))


@register.simple_tag(name="icon")
def icon_html(name: str) -> str:
    return format_html('<svg viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>', _ICONS[name])


@register.simple_tag(takes_context=True)
def tab(context: template.Context, page: str, label: str, icon: str = "", exact: bool = False, also: str = "") -> str:
    """A link to one of the league's sections, marked when the reader is in it, or on any page that `also` names."""
    request, url = context["request"], reverse(page, args=[context["league"].slug])
    is_inside = request.path == url if exact else request.path.startswith(url)
    here = is_inside or request.resolver_match.url_name in also.split()
    link = '<a href="{}" aria-current="page">{}{}</a>' if here else '<a href="{}">{}{}</a>'
    return format_html(link, url, icon and icon_html(icon), capfirst(label))
