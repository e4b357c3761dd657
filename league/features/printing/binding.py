"""Making one PDF out of many layouts, so that a long run needs little memory and repeats no work."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import ExitStack
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING, Any, TypeVar

from league.core import helpers
from league.core.jobs import Progress
from league.core.letterhead import Letterhead
from league.core.pdf import Html, lay_out, lay_out_once, page_html
from league.models import League

if TYPE_CHECKING:
    import pikepdf

# What is drawn on a page, each part in a place of its own. The first is the blank form.
Parts = tuple[Hashable, ...]
# The HTML for some items, each of which starts a page.
Item = TypeVar("Item")
Markup = Callable[[Sequence[Item]], Html]

LAYERS_AT_ONCE = 24
# Each batch has its own copy of its pictures, until it is joined to the rest.
MOST_UNJOINED_BYTES = 16 * 2**20


def markup_of(league: League, template: str, context: dict[str, Any]) -> Markup[object]:
    """For a template that goes through its `items`."""
    shared = {"letterhead": Letterhead(league), **context}
    return lambda some: page_html(league, template, shared | {"items": some})


def bind(markup: Markup[Item], items: Sequence[Item], progress: Progress, *, at_once: int) -> bytes:
    """Every item's pages, in order."""
    if len(items) <= at_once:
        return lay_out(markup(items))
    return helpers.documents.call(_bound, _in_batches(markup, items, progress, at_once))


def stack(markup: Markup[Parts], pages: Sequence[Parts], progress: Progress) -> bytes:
    """Looks the same as `lay_out(markup(pages))`, but a part that is on several pages is laid out only once."""
    uses = Counter(part for page in pages for part in page)
    own = [tuple(part for part in page[1:] if uses[part] == 1) for page in pages]
    shared = list(dict.fromkeys(part for page in pages for part in page[1:] if uses[part] > 1))
    # A form is the largest layout, so it goes first and the rest reuse its memory.
    blanks = {form: lay_out_once(markup([(form,)])) for form in dict.fromkeys(page[0] for page in pages)}
    batches = _in_batches(markup, [*own, *((part,) for part in shared)], progress, LAYERS_AT_ONCE)
    numbers = {part: number for number, part in enumerate([*shared, *blanks])}
    under = [[numbers[part] for part in page if part in numbers] for page in pages]
    return helpers.documents.call(_stacked, batches, list(blanks.values()), under)


def four_up(pdf: bytes) -> bytes:
    """Each page four times over, on paper of twice its width and height."""
    return helpers.documents.call(_four_up, pdf)


def _in_batches(markup: Markup[Item], items: Sequence[Item], progress: Progress, size: int) -> list[bytes]:
    batches = []
    for start in range(0, len(items), size):
        progress(start / len(items))
        batches.append(lay_out(markup(items[start : start + size])))
        if sum(map(len, batches[1:])) > MOST_UNJOINED_BYTES:
            batches = [helpers.documents.call(_bound, batches)]
    return batches


def _bound(batches: list[bytes]) -> bytes:
    with ExitStack() as files:
        return _saved(_joined(files, batches))


def _stacked(batches: list[bytes], blanks: list[bytes], under: list[list[int]]) -> bytes:
    """`under` numbers the layers for each sheet. They are the pages that follow the sheets, and then the blanks."""
    with ExitStack() as files:
        book = _joined(files, batches)
        sheets = list(book.pages)
        layers = [page.as_form_xobject() for page in sheets[len(under) :]]
        layers += [book.copy_foreign(_opened(files, blank).pages[0].as_form_xobject()) for blank in blanks]
        for sheet, numbers in zip(sheets, under, strict=False):
            _underlay(sheet, [layers[number] for number in numbers])
        del book.pages[len(under) :]
        return _saved(book)


def _four_up(pdf: bytes) -> bytes:
    import pikepdf

    with ExitStack() as files:
        book = _opened(files, pdf)
        cards = list(book.pages)
        for card in cards:
            width, height = (float(side) for side in card.mediabox.as_list()[2:])
            paper, copy = book.add_blank_page(page_size=(2 * width, 2 * height)), card.as_form_xobject()
            for left in (0, width):
                for bottom in (0, height):
                    paper.add_overlay(copy, pikepdf.Rectangle(left, bottom, left + width, bottom + height))
        del book.pages[: len(cards)]
        return _saved(book)


def _joined(files: ExitStack, pdfs: list[bytes]) -> "pikepdf.Pdf":
    """Pages that are taken from another file need it to stay open until they are saved."""
    book, *rest = (_opened(files, pdf) for pdf in pdfs)
    for other in rest:
        book.pages.extend(other.pages)
    _share_pictures(book)
    return book


def _share_pictures(book: "pikepdf.Pdf") -> None:
    """Point every page at the first copy of each. The others are then not saved."""
    import pikepdf

    firsts, seen = dict[tuple[int, bytes], pikepdf.Object](), set[tuple[int, int]]()
    for page in book.pages:
        drawn = page.obj.Resources.get("/XObject")
        if drawn is None or (drawn.is_indirect and drawn.objgen in seen):  # a batch's pages share one list
            continue
        seen.add(drawn.objgen)
        for name, picture in list(drawn.items()):
            if picture.Subtype == "/Image":
                mask = picture.SMask.read_raw_bytes() if "/SMask" in picture else b""
                key = int(picture.Width), sha256(picture.read_raw_bytes() + mask).digest()
                drawn[name] = firsts.setdefault(key, picture)


def _underlay(page: "pikepdf.Page", layers: Iterable["pikepdf.Object"]) -> None:
    """`Page.add_underlay` would copy the page's contents, and give the layer a new name, each time."""
    import pikepdf

    drawing = b""
    for layer in layers:
        name = page.add_resource(layer, pikepdf.Name.XObject, pikepdf.Name(f"/Layer{layer.objgen[0]}"))
        drawing += b"%s Do\n" % bytes(name)
    page.contents_add(drawing, prepend=True)


def _opened(files: ExitStack, pdf: bytes) -> "pikepdf.Pdf":
    import pikepdf  # slow to import, and a web process leaves it to its helper

    return files.enter_context(pikepdf.open(BytesIO(pdf)))


def _saved(book: "pikepdf.Pdf") -> bytes:
    import pikepdf

    file = BytesIO()
    book.save(file, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return file.getvalue()
