"""What a league's papers wear. Every PDF's template has it, and nothing is read or drawn until one uses it."""

import re
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING

from league.core.drawing import draw_emblem, stored_webp
from league.models import League
from league.pure.emblems import Emblem

if TYPE_CHECKING:
    from PIL.Image import Image

_BADGE_PIXELS, _CREST_PIXELS = 360, 96
_LOGO_PIXELS = 312, 120  # print.css's largest, at 300 to the inch
_ADDRESS = re.compile(r"/letterhead/[0-9a-f]+\.png")


@dataclass
class Letterhead:
    """Gives each picture a short address, since a paper may show it thousands of times."""

    league: League
    _crests: dict[int, str] = field(default_factory=dict)
    _pngs: dict[str, bytes] = field(default_factory=dict)

    @cached_property
    def badge(self) -> str:
        own = self._stored(self.league.badge_picture, (_BADGE_PIXELS, _BADGE_PIXELS))
        return own or self._address(_drawn(self.league.badge, _BADGE_PIXELS))

    @cached_property
    def sponsors(self) -> list[tuple[str, str]]:
        """Each one's name and any logo."""
        return [(each.name, self._stored(each.logo_picture, _LOGO_PIXELS)) for each in self.league.sponsors.all()]

    def crest(self, team_id: int) -> str:
        if team_id not in self._crests:
            emblem = self.league.crests[team_id]
            webp = stored_webp(self.league, emblem.picture) if emblem.picture else b""
            self._crests[team_id] = self._address(_drawn(emblem, _CREST_PIXELS, webp))
        return self._crests[team_id]

    def pictures_in(self, html: str) -> frozenset[tuple[str, bytes]]:
        """Each one's address and PNG."""
        return frozenset((each, self._pngs[each]) for each in self._pngs.keys() & _ADDRESS.findall(html))

    def _stored(self, digest: str, box: tuple[int, int]) -> str:
        webp = digest and stored_webp(self.league, digest)
        return self._address(_fitted(webp, box)) if webp else ""

    def _address(self, png: bytes) -> str:
        self._pngs[address := f"/letterhead/{sha256(png).hexdigest()[:20]}.png"] = png
        return address


@lru_cache(maxsize=64)
def _drawn(emblem: Emblem, pixels: int, webp: bytes = b"") -> bytes:
    return _as_png(draw_emblem(emblem, pixels, webp))


@lru_cache(maxsize=16)
def _fitted(webp: bytes, box: tuple[int, int]) -> bytes:
    from PIL import Image  # imported late, to keep start-up quick and small

    image = Image.open(BytesIO(webp), formats=["WEBP"])
    image.thumbnail(box)
    return _as_png(image)


def _as_png(image: "Image") -> bytes:
    image.save(png := BytesIO(), "PNG")
    return png.getvalue()
