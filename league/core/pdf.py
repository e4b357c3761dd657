"""Templates that extend printing/page.html, as PDFs on the league's paper. Never render inside `changing()`."""

import gc
import mimetypes
import threading
from base64 import b64encode
from collections.abc import Callable, Iterable
from contextlib import redirect_stdout
from functools import cache, lru_cache
from io import BytesIO, StringIO
from typing import Any, NamedTuple

from django.conf import settings
from django.core.files.storage import FileSystemStorage
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from league.core import helpers
from league.core.errors import Refused
from league.core.jobs import start_job
from league.core.letterhead import Letterhead
from league.models import League

NO_PANGO = (
    "Printing needs Pango, which is not installed on the computer that runs Benny. On Debian or Ubuntu, run "
    "“sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0”. On a Mac, run “brew install pango”. "
    "Then start Benny again."
)
BUSY = "Benny is printing for other people just now. This page will try again in a moment."
MAX_WAITING = 2
# Templates' addresses are resolved against this, and nothing is ever fetched from it.
ORIGIN = "https://benny.invalid"

# Pango's font map may be used by only one thread at a time.
_pango = threading.Lock()
# The web threads that may be printing or waiting to. The rest stay free for captains.
_places = threading.BoundedSemaphore(MAX_WAITING)


class Html(NamedTuple):
    text: str
    pictures: frozenset[tuple[str, bytes]] = frozenset()  # each one's address and PNG


def render_pdf(league: League, template: str, context: dict[str, Any]) -> bytes:
    return lay_out(page_html(league, template, context))


def page_html(league: League, template: str, context: dict[str, Any]) -> Html:
    """The parts of a long run share a `letterhead` in their context, so that each picture is drawn once."""
    context = {"league": league, "words": league.words, "letterhead": Letterhead(league), **context}
    text = render_to_string(template, context)
    return Html(text, context["letterhead"].pictures_in(text))


def lay_out(html: Html) -> bytes:
    return helpers.documents.call(_lay_out, html)


def _lay_out(html: Html) -> bytes:
    with _pango:
        pdf = _typesetter()(html)
        gc.collect()  # a layout is megabytes of cycles, and its Pango objects are best freed under the lock
    return pdf


@lru_cache(maxsize=32)
def lay_out_once(html: Html) -> bytes:
    """For a page that seldom changes, such as a blank form or a set of rules."""
    return lay_out(html)


def pdf_page(request: HttpRequest, name: str, make: Callable[[], bytes]) -> HttpResponse:
    """Answer with the PDF that `make` returns, or with a page that says why it cannot be made."""
    if not _places.acquire(blocking=False):
        response = not_printed(request, BUSY)
        response["Retry-After"] = response["Refresh"] = "2"
        return response
    try:
        pdf = make()
    except Refused as refusal:
        return not_printed(request, str(refusal))
    finally:
        _places.release()
    disposition = content_disposition_header(as_attachment=False, filename=pdf_name(name))
    return HttpResponse(pdf, "application/pdf", headers={"Content-Disposition": disposition})


def pdf_job_page(request: HttpRequest, league: League, task: str, title: str, **arguments: Any) -> HttpResponse:
    """For a PDF that is too long to wait for."""
    try:
        job = start_job(league, task, title, **arguments)
    except Refused as refusal:
        return not_printed(request, str(refusal))
    return redirect("job", league.slug, job.id)


def pdf_name(name: str) -> str:
    """A file name that is safe on any system: ship-a-v-crown.pdf."""
    return f"{slugify(name, allow_unicode=True)[:80] or 'benny'}.pdf"


def qr_code(*parts: str) -> str:
    """An <img class="qr">, with the white margin that scanners need. A part that is all digits takes less room."""
    import segno  # imported late, to keep start-up quick and small
    from PIL import Image, ImageOps

    # Every mask is valid, and trying all eight would be most of the cost.
    code = segno.make_qr(parts, error="M", mask=2)  # type: ignore[arg-type]
    # Pillow draws it several times faster than segno. Some viewers blur an image that has one pixel a module.
    modules = Image.frombytes("L", code.symbol_size(border=0), b"".join(code.matrix))  # type: ignore[arg-type]
    image = ImageOps.expand(modules, code.default_border_size).point(bytes([255, *[0] * 255]))
    png = BytesIO()
    ImageOps.scale(image, 4, Image.Resampling.NEAREST).save(png, "PNG", compress_level=1)
    return format_html('<img class="qr" alt="" src="data:image/png;base64,{}">', b64encode(png.getvalue()).decode())


def not_printed(request: HttpRequest, reason: str, status: int = 503) -> HttpResponse:
    return render(request, "printing/not_printed.html", {"reason": reason}, status=status)


@cache
def _typesetter() -> Callable[[Html], bytes]:
    """WeasyPrint with the fonts and print.css loaded. It is imported late, so that the site runs without Pango."""
    try:
        with redirect_stdout(StringIO()):
            import weasyprint
    except OSError as error:
        raise Refused(NO_PANGO) from error
    from PIL import ImageFile
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    # Importing WeasyPrint turns this on for the whole process, which would let half a card's photo be kept.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    static, files = ORIGIN + settings.STATIC_URL, FileSystemStorage(settings.STATIC_SOURCE)
    # Between an upgrade and a restart, a new helper is of a later release than the web process that wrote the page.
    any_release = static.removesuffix(f"{settings.RELEASE}/")

    class OwnFiles(URLFetcher):  # type: ignore[misc]
        def __init__(self, pictures: Iterable[tuple[str, bytes]] = ()) -> None:
            super().__init__(allowed_protocols={"data"})
            self.pictures = {ORIGIN + address: png for address, png in pictures}

        def fetch(self, url: str, headers: Any = None) -> Any:
            if url in self.pictures:
                return URLFetcherResponse(url, self.pictures[url], {"Content-Type": "image/png"})
            if not url.startswith(any_release):
                return super().fetch(url, headers)
            name = url.removeprefix(any_release).partition("/")[2]
            return URLFetcherResponse(url, files.open(name), {"Content-Type": mimetypes.guess_type(name)[0] or ""})

    fonts = FontConfiguration()
    styles = weasyprint.CSS(url=f"{static}css/print.css", url_fetcher=OwnFiles(), font_config=fonts)
    # What is loaded by now stays loaded. Setting it aside makes the collection after each layout cheap.
    gc.collect()
    gc.freeze()

    def typeset(html: Html) -> bytes:
        document = weasyprint.HTML(string=html.text, base_url=ORIGIN, url_fetcher=OwnFiles(html.pictures))
        pdf: bytes = document.write_pdf(font_config=fonts, stylesheets=[styles])
        return pdf

    return typeset
