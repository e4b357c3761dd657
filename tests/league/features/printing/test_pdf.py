"""The engine that every PDF comes from."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.conf import settings
from django.test import RequestFactory

from league.core.errors import Refused
from league.core.pdf import MAX_WAITING, Html, lay_out, pdf_name, pdf_page, qr_code, render_pdf
from league.models import League
from tests.builders import text
from tests.pdfs import overprinted, page_size, pdf_text, qr_codes


@pytest.mark.parametrize(("region", "paper"), [("uk", "A4"), ("us", "Letter")])
def test_the_region_chooses_the_paper(region, paper):
    assert page_size(render_pdf(League(region_code=region), "printing/page.html", {})) == paper


def test_a_qr_code_can_be_scanned_from_the_page():
    assert qr_codes(lay_out(Html(qr_code("https://example.org/a/?b=1&c=2")))) == ["https://example.org/a/?b=1&c=2"]


def test_text_on_top_of_text_is_noticed():
    assert overprinted(lay_out(Html("<p>Ship</p><p>Crown</p>"))) == []
    assert overprinted(lay_out(Html('<p>Ship</p><p style="margin-top: -1.2em">Crown</p>')))


def test_only_static_files_are_read(tmp_path):
    outside = tmp_path / "outside.css"
    outside.write_text("p::after { content: 'leaked' }")
    for address in (outside.as_uri(), f"{settings.STATIC_URL}/{outside}", f"{settings.STATIC_URL}{'../' * 9}{outside}"):
        assert pdf_text(lay_out(Html(f'<link rel="stylesheet" href="{address}"><p>Ship</p>'))) == "Ship"


def test_threads_each_get_their_own_pdf():
    with ThreadPoolExecutor(6) as pool:
        pdfs = list(pool.map(lay_out, [Html(f"<h1>Team {number}</h1>") for number in range(12)]))
    assert [pdf_text(pdf) for pdf in pdfs] == [f"Team {number}" for number in range(12)]


@pytest.mark.parametrize(
    ("name", "safe"), [("Ship A v Crown", "ship-a-v-crown.pdf"), ('../"; --\r\n', "benny.pdf"), ("Олена", "олена.pdf")]
)
def test_any_name_makes_a_safe_file_name(name, safe):
    assert pdf_name(name) == safe


def test_a_refusal_is_shown_as_a_page():
    def refuse():
        raise Refused("There is nothing to print.")

    assert "There is nothing to print." in text(pdf_page(RequestFactory().get("/"), "Sheet", refuse))


def test_a_crowd_asking_for_pdfs_cannot_hold_every_web_thread():
    request, printing, finish = RequestFactory().get("/"), threading.Barrier(MAX_WAITING + 1), threading.Event()

    def slowly():
        printing.wait(10)
        finish.wait(10)
        return b"%PDF"

    with ThreadPoolExecutor(MAX_WAITING) as pool:
        first = [pool.submit(pdf_page, request, "Sheet", slowly) for _ in range(MAX_WAITING)]
        printing.wait(10)
        late = pdf_page(request, "Sheet", bytes)
        finish.set()
    assert (late.status_code, late["Retry-After"]) == (503, "2")
    assert {each.result().content for each in first} == {b"%PDF"}
    assert pdf_page(request, "Sheet", bytes)["Content-Disposition"] == 'inline; filename="sheet.pdf"'


@pytest.mark.skipif(sys.platform != "linux", reason="Hides Pango through Linux's library path.")
def test_without_pango_the_refusal_names_the_command_to_run(tmp_path):
    (tmp_path / "libpango-1.0.so.0").touch()
    (tmp_path / "libpango-1.0.so").touch()
    script = "import django; django.setup(); from league.core.pdf import Html, lay_out; lay_out(Html(''))"
    environment = os.environ | {"LD_LIBRARY_PATH": str(tmp_path), "DJANGO_SETTINGS_MODULE": "league.settings"}
    run = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True)
    assert "Refused: Printing needs Pango" in run.stderr
    assert "sudo apt install libpango-1.0-0" in run.stderr
    assert run.stdout == ""


def test_a_page_written_before_an_upgrade_keeps_its_styles():
    def sheet(release):
        link = f'<link rel="stylesheet" href="/static/{release}/css/print-sheet.css">'
        return lay_out(Html(f'{link}<p class="eyebrow">Ship</p><p class="eyebrow">Crown</p>'))

    assert overprinted(sheet("0123456789")) == overprinted(sheet(settings.RELEASE)) != []
