"""Pictures, scans and zips that are just within the manual's limits."""

import os
import zipfile
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import Workbook
from PIL import Image

from tests.servers.site import ROOT


def encoded(jpeg, size, kind, **options):
    file = BytesIO()
    Image.open(BytesIO(jpeg)).resize(size, Image.Resampling.NEAREST).save(file, kind, **options)
    return file.getvalue()


def blank_jpeg():
    Image.new("RGB", (300, 420), "white").save(file := BytesIO(), "JPEG")
    return file.getvalue()


def heic(name):
    """Nothing here can write one, so these were made with pillow-heif."""
    return (ROOT / f"tests/photos/{name}.heic").read_bytes()


def workbook(rows, stray=None, sheets=1):
    """The rows are shared among the sheets, each under the headings."""
    book, file = Workbook(), BytesIO()
    headings, *rest = (row.split(",") for row in rows.decode().splitlines())
    for number in range(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in [headings, *rest[len(rest) * number // sheets : len(rest) * (number + 1) // sheets]]:
            sheet.append(row)
    if stray:
        book.active[stray] = "x"
    book.save(file)
    return file.getvalue()


def largest_photos(jpeg):
    """One of each kind, with the most pixels that it may have."""
    return [
        encoded(jpeg, (6120, 8160), "JPEG"),
        encoded(jpeg, (3460, 4610), "JPEG", progressive=True, subsampling=0),
        encoded(jpeg, (3120, 4160), "PNG", compress_level=1),
        encoded(jpeg, (2120, 2820), "WEBP", method=0),
    ]


def scan(jpeg, pages, size):
    file, page = BytesIO(), Image.open(BytesIO(jpeg)).resize((1654, 2339))
    page.save(file, "PDF", save_all=True, append_images=[page] * (pages - 1))
    return SimpleUploadedFile("scan.pdf", file.getvalue() + b"\n" * (size - file.tell()))


def largest_zip(jpeg):
    """Nearly 200 MB of photos of nearly 15 MB, among 10,000 files."""
    file = BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for number in range(13):
            archive.writestr(f"{number}.jpg", jpeg + os.urandom(15_700_000 - len(jpeg)))
        for number in range(9_900):
            archive.writestr(f"{number}.txt", "")
    return file.getvalue()


def widened(rows, cell):
    """To 200 columns."""
    headings, *rest = rows.splitlines()
    more = 199 - headings.count(b",")
    headings += b"".join(b",Extra %d" % number for number in range(more))
    return b"\n".join([headings, *(row + (b"," + cell) * (more - 1) + b",x" for row in rest)])


def with_notes(rows, size):
    """A column of them fills it to nearly `size` bytes."""
    headings, *rest = rows.splitlines()
    note = (b"Played in the back bar. " * 20)[: (size - len(rows) - 10) // len(rest) - 1]
    return b"\n".join([headings + b",Notes", *(row + b"," + note for row in rest)])
