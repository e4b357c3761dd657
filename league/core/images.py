"""Reading an uploaded image within limits of size and memory, so that it can be encoded afresh."""

import os
from io import BytesIO
from typing import IO, TYPE_CHECKING, Any

from django import forms
from django.conf import settings
from filelock import FileLock

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_MEGABYTES = 15
MAX_MEGAPIXELS = 50
ACCEPTED = "image/jpeg,image/png,image/webp"

# A camera's JPEG is decoded straight to a small size. These must be held whole, and this many megapixels take 100 MB,
# or 180 as HEIF. A deep one has over 8 bits a colour, or transparency.
MAX_MEGAPIXELS_WHOLE = {"PNG": 13, "WEBP": 6, "HEIF": 25, "deep HEIF": 13, "progressive JPEG": 16}
# Each row and column costs memory too, however few pixels it has.
_MAX_SIDE = 30_000
# libjpeg's own cap, for a JPEG that must be held whole and does not say so.
os.environ.setdefault("JPEGMEM", "100M")

# What Pillow raises for a file that is damaged, or is no picture. RuntimeError is libheif's.
UNREADABLE = (EOFError, OSError, RuntimeError, SyntaxError, ValueError)


class TooManyPixels(Exception):
    pass


class TooLargeToDecode(TooManyPixels):
    """Within `MAX_MEGAPIXELS`, but of a kind that must be held whole."""


class ImageUploadField(forms.FileField):
    """Cleans to what `encode` makes of the image, once that is upright and no longer than `longest_side`."""

    widget = forms.FileInput({"accept": ACCEPTED})
    noun: str
    longest_side: int
    advice: str  # for one with too many pixels
    takes_heic = False

    def encode(self, image: "Image") -> bytes:
        raise NotImplementedError

    def too_large_to_decode(self) -> None:
        raise forms.ValidationError(f"That {self.noun} has too many pixels. {self.advice}")

    def clean(self, data: Any, initial: Any = None) -> bytes | None:
        if not (upload := super().clean(data, initial)):
            return None
        if upload.size > MAX_MEGABYTES * 1024 * 1024:
            raise forms.ValidationError(f"That {self.noun} is over {MAX_MEGABYTES} MB. Choose a smaller one.")
        try:
            return self.encode(shrunk(upload, self.longest_side, takes_heic=self.takes_heic))
        except TooLargeToDecode:
            self.too_large_to_decode()
            return None
        except TooManyPixels:
            too_many = f"That {self.noun} has more than {MAX_MEGAPIXELS} megapixels. {self.advice}"
            raise forms.ValidationError(too_many) from None
        except UNREADABLE:
            kinds = "JPEG, PNG, WebP or HEIC" if self.takes_heic else "JPEG, PNG or WebP"
            raise forms.ValidationError(f"That is not a {self.noun} that can be read. Use a {kinds}.") from None


def shrunk(file: IO[bytes], longest_side: int, *, takes_heic: bool = False) -> "Image":
    """Upright."""
    from PIL import Image, ImageOps  # imported late, to keep start-up quick and small

    formats = ["JPEG", "PNG", "WEBP"]
    if takes_heic and file.read(8).endswith(b"ftyp"):  # a web process loads the decoder only if it must
        import pi_heif

        pi_heif.register_heif_opener()
        formats = ["HEIF"]
    try:
        image: Image.Image = Image.open(file, formats=formats)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise TooManyPixels from None
    megapixels, longest = image.width * image.height / 1_000_000, max(image.size)
    if megapixels > MAX_MEGAPIXELS:
        raise TooManyPixels
    if megapixels > MAX_MEGAPIXELS_WHOLE.get(_kind(image), MAX_MEGAPIXELS) or longest > _MAX_SIDE:
        raise TooLargeToDecode
    # Left to itself, thumbnail() decodes at twice the size wanted or more, and so at four times the memory.
    width, height = (max(1, side * longest_side // longest) for side in image.size)
    image.draft("RGB", (width, height))
    # One at a time in the whole site, since a web process and its helper may each be given one.
    with FileLock(settings.DATA_DIR / "decoding.lock", mode=0o666):  # a command may be run as root
        if image.mode in ("1", "P"):  # Pillow would shrink these by dropping pixels, which leaves a logo jagged
            image = image.convert("RGBA" if image.mode == "P" or image.has_transparency_data else "L")
        image.thumbnail((longest_side, longest_side))
    ImageOps.exif_transpose(image, in_place=True)
    return image


def _kind(image: "Image") -> str:
    if image.format == "HEIF" and (image.info["bit_depth"] > 8 or image.has_transparency_data):
        return "deep HEIF"
    return "progressive JPEG" if image.info.get("progressive") else image.format or ""


def on_white(image: "Image") -> "Image":
    """A new image, which inherits no metadata. White shows through anything transparent."""
    from PIL import Image

    paper = Image.new("RGB", image.size, "white")
    mask = image.convert("RGBA") if image.has_transparency_data else None
    paper.paste(mask or image, mask=mask)
    return paper


def as_jpeg(image: "Image") -> bytes:
    image.save(jpeg := BytesIO(), "JPEG", quality=80)
    return jpeg.getvalue()
