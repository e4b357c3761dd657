"""The photo of the paper card."""

from concurrent.futures import ThreadPoolExecutor, wait
from io import BytesIO
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from filelock import FileLock
from PIL import ExifTags, Image

import tests.photos
from league.core.images import shrunk
from league.models import Card
from league.models.photos import Photo
from tests.builders import filled, page, submit, text

HEIC = Path(tests.photos.__file__).with_name("sheet.heic")


def encoded(image, kind="JPEG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def send(built, content):
    url = built.url("send_card", built.match("Ship", "Crown").id, "score")
    return submit(built.captains_browser("Ship"), url, home=6, away=3, photo=SimpleUploadedFile("card.jpg", content))


def test_a_photo_is_kept_small_upright_and_without_its_metadata(built):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "Wen Pascoe"
    send(built, encoded(Image.new("RGB", (3200, 2400)), exif=exif, comment="Wen Pascoe"))
    jpeg = bytes(Photo.objects.get().jpeg)
    assert Image.open(BytesIO(jpeg)).size == (1200, 1600)
    assert b"Pascoe" not in jpeg


@pytest.mark.parametrize(
    ("mode", "kind", "colour"), [("RGBA", "PNG", 255), ("LA", "PNG", 255), ("CMYK", "JPEG", 255), ("L", "WEBP", 0)]
)
def test_any_kind_of_photo_is_kept_as_it_would_look_on_white_paper(built, mode, kind, colour):
    send(built, encoded(Image.new(mode, (1700, 17)), kind))
    kept = Image.open(BytesIO(Photo.objects.get().jpeg))
    assert (kept.size, kept.getpixel((5, 5))) == ((1600, 16), (colour,) * 3)


def test_an_iphones_heic_is_kept_as_a_jpeg(built):
    send(built, HEIC.read_bytes())
    kept = Image.open(BytesIO(Photo.objects.get().jpeg))
    darkest, lightest = kept.convert("L").getextrema()
    assert (kept.format, darkest < 100, lightest > 200) == ("JPEG", True, True)


@pytest.mark.parametrize("heic", [None, "26-megapixels", "25-megapixels-10-bit"])
def test_a_card_goes_in_without_a_photo_that_is_too_large_to_decode_and_says_so(built, heic):
    shown = send(built, HEIC.with_stem(heic).read_bytes() if heic else encoded(Image.new("1", (8000, 6000)), "PNG"))
    assert "The score is in, but its photo was too large to keep" in text(shown)
    assert (Card.objects.count(), Photo.objects.count()) == (1, 0)


def test_a_photo_waits_while_another_process_decodes_one(settings):
    with ThreadPoolExecutor(1) as pool:
        with FileLock(settings.DATA_DIR / "decoding.lock"):
            decoded = pool.submit(shrunk, BytesIO(encoded(Image.new("L", (40, 30)))), 20)
            assert wait([decoded], timeout=0.2).not_done
        assert decoded.result().size == (20, 15)


def test_only_the_two_captains_and_organisers_see_it(built, client):
    address = page(send(built, encoded(Image.new("P", (40, 30)), "PNG"))).select_one("img.photo")["src"]
    match, organiser = built.match("Ship", "Crown"), built.organisers_browser()
    managed = page(organiser.get(built.url("manage_match", match.id))).select_one("img.photo")["src"]
    for seen in (built.captains_browser("Crown").get(address), organiser.get(managed)):
        assert seen.content == Photo.objects.get().jpeg
        assert "no-store" in seen["Cache-Control"]
    for outsider in (client, built.captains_browser("Anchor")):
        assert "/join/" in outsider.get(address).url
    assert not page(client.get(built.url("match", match.id))).select("img")
    other_match = built.url("card_photo", built.match("Ship", "Anchor").id, Photo.objects.get().id)
    assert built.captains_browser("Anchor").get(other_match).status_code == 404


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"<svg/>", "not a photo that can be read"),
        (lambda: encoded(Image.effect_noise((200, 200), 50))[:2000], "not a photo that can be read"),
        (lambda: HEIC.read_bytes()[:5000], "Use a JPEG, PNG, WebP or HEIC"),
        (lambda: bytes(16 * 1024 * 1024), "over 15 MB"),
        (lambda: encoded(Image.new("1", (8000, 7000)), "PNG"), "more than 50 megapixels"),
    ],
    ids=["not a photo", "cut short", "HEIC cut short", "too many bytes", "too many pixels"],
)
def test_a_bad_photo_is_refused_and_the_score_stays_in_the_form(built, make, reason):
    refused = send(built, make())
    assert reason in text(refused)
    assert filled(refused)["home"] == "6"
    assert not Card.objects.exists()
