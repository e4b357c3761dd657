from io import BytesIO

import pikepdf
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageColor

from league.core.pdf import page_html
from league.features.identity.actions import MAX_SPONSORS, save_sponsor, set_crest, set_look
from league.features.identity.pictures import as_webp
from league.features.printing import binding
from league.features.seasons.actions.merging import merge_teams
from league.models import League
from league.pure.emblems import COLOURS
from tests.builders import build_league, filled, page, submit, text
from tests.pdfs import page_image

LOGO = as_webp(Image.new("RGB", (40, 20), "brown"))


def upload(size=(900, 600), kind="JPEG", mode="RGB", **options):
    Image.new(mode, size).save(file := BytesIO(), kind, **options)
    return SimpleUploadedFile("picture.png", file.getvalue())


def test_a_colour_and_a_line_reach_every_page_and_the_manifest(built, client):
    client.get(built.url("standings"))
    submit(built.organisers_browser(), built.url("edit_look"), colour="claret", tagline="Since <b>1974</b>")
    shown = page(client.get(built.url("standings")))
    assert shown.body["data-colour"] == "claret"
    assert shown.select_one(".eyebrow").text == "Since <b>1974</b>"
    assert client.get(built.url("manifest")).json()["theme_color"] == COLOURS["claret"].deep


def test_the_icon_on_a_phone_wears_the_colour_and_then_the_badge(built, client):
    def icon():
        small, large = client.get(built.url("manifest")).json()["icons"]
        assert page(client.get(built.url("home"))).select_one("[rel=apple-touch-icon]")["href"] == small["src"]
        return large["src"], Image.open(BytesIO(client.get(large["src"]).content)).convert("RGB")

    set_look(built.league, colour="claret", tagline="", by=None)
    first, drawn = icon()
    assert (drawn.size, drawn.getpixel((0, 0))) == ((512, 512), ImageColor.getrgb(COLOURS["claret"].deep))
    submit(built.organisers_browser(), built.url("edit_look"), picture=upload())
    second, uploaded = icon()
    assert first != second
    assert (uploaded.getpixel((0, 0)), uploaded.getpixel((256, 256))) == ((255, 255, 255), (0, 0, 0))


def test_pages_outside_a_section_still_mark_its_tab(built, client):
    match = built.division.rounds.first().matches.first()
    for address, tab in ((built.url("match", match.id), "Matches"), (built.url("pub", match.pub_id), "Teams")):
        assert [each.text for each in page(client.get(address)).select(".tabs [aria-current]")] == [tab]


def test_a_badge_is_shrunk_upright_and_stripped_and_may_be_kept_for_good(built, client):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "A private name"})
    submit(built.organisers_browser(), built.url("edit_look"), picture=upload(exif=exif))
    response = client.get(page(client.get(built.url("home"))).select_one("img.badge")["src"])
    stored = Image.open(BytesIO(response.content))
    assert (response["Content-Type"], stored.format, stored.size) == ("image/webp", "WEBP", (267, 400))
    assert b"private" not in response.content
    assert "immutable" in response["Cache-Control"]


def test_a_picture_stays_until_it_is_replaced_or_removed_and_is_then_deleted(built):
    organiser, form = built.organisers_browser(), built.url("edit_look")

    def stored():
        return list(built.league.pictures.values_list("digest", flat=True))

    submit(organiser, form, picture=upload())
    first = stored()
    submit(organiser, form, colour="navy")
    assert stored() == first == [League.objects.get().badge_picture]
    submit(organiser, form, picture=upload((50, 50), "PNG", "P"))
    assert first != stored() == [League.objects.get().badge_picture]
    submit(organiser, form, without="on")
    assert (stored(), League.objects.get().badge_picture) == ([], "")


@pytest.mark.parametrize(
    ("file", "error"),
    [
        (lambda: SimpleUploadedFile("a.png", b"<svg xmlns='http://www.w3.org/2000/svg'/>"), "JPEG, PNG or WebP"),
        (lambda: SimpleUploadedFile("a.jpg", upload().read()[:900]), "JPEG, PNG or WebP"),
        (lambda: upload((4000, 4000), "PNG", "1"), "too many pixels"),
        (lambda: SimpleUploadedFile("a.jpg", bytes(16 * 2**20)), "over 15 MB"),
    ],
)
def test_a_bad_picture_is_refused_and_the_rest_of_the_form_is_kept(built, file, error):
    response = submit(built.organisers_browser(), built.url("edit_look"), picture=file(), tagline="Thursdays")
    assert error in text(response)
    assert filled(response)["tagline"] == "Thursdays"
    assert not built.league.pictures.exists()


def test_a_form_left_open_does_not_undo_a_newer_look(built):
    organiser = built.organisers_browser()
    old = filled(organiser.get(built.url("edit_look")))
    set_look(built.league, colour="teal", tagline="", by=None)
    assert "has changed" in text(organiser.post(built.url("edit_look"), old))
    assert League.objects.get().colour == "teal"


def test_a_teams_chosen_or_uploaded_crest_is_in_the_table_and_its_matches(built, client):
    ship, organiser = built.team("Ship"), built.organisers_browser()
    submit(organiser, built.url("edit_crest", ship.id), colour="pink", pattern="plain")
    crest = page(client.get(built.url("standings"))).select_one(f"tr[data-team='{ship.id}'] .crest")
    assert (crest["data-letter"], [each["fill"] for each in crest("polygon")]) == (
        "S",
        [COLOURS["pink"].bright, "none"],
    )
    submit(organiser, built.url("edit_crest", ship.id), picture=upload())
    assert len(page(client.get(built.url("team", ship.id))).select(".matches img.crest")) == 6


def test_a_merged_team_keeps_the_only_uploaded_crest(db):
    built = build_league(weeks_ago=None)
    set_crest(built.team("Crown"), colour="", pattern="", picture=LOGO, by=None)
    merge_teams(built.league, built.team("Ship").id, built.team("Crown").id, by=None)
    assert built.team("Ship").crest_picture == built.league.pictures.get().digest


def test_a_sponsor_is_thanked_until_removed(built, client):
    organiser, form = built.organisers_browser(), built.url("add_sponsor")
    assert page(client.get(built.url("home"))).select(".sponsors") == []
    for website in ("ftp://brewery.example.org", "the brewery"):
        said = text(submit(organiser, form, name="Brewery", website=website, picture=upload()))
        assert (said.count("Give an address such as"), said.count("Choose the picture again")) == (1, 1)
    submit(organiser, form, name="Brewery", website="brewery.example.org", picture=upload())
    assert "in the list already" in text(submit(organiser, form, name="brewery"))
    link = page(client.get(built.url("standings"))).select_one(".sponsors a")
    assert (link.text, link["href"]) == ("Brewery", "https://brewery.example.org")
    submit(organiser, built.url("remove_sponsor", built.league.sponsors.get().id))
    assert page(client.get(built.url("standings"))).select(".sponsors") == []
    assert client.get(link.img["src"]).status_code == 404


def test_there_is_a_limit_to_sponsors(built):
    for number in range(MAX_SPONSORS):
        save_sponsor(built.league, None, name=f"Sponsor {number}", by=None)
    assert "Remove one first" in text(submit(built.organisers_browser(), built.url("add_sponsor"), name="Another"))


def test_one_leagues_picture_is_not_at_anothers_address(built, client):
    digest = save_sponsor(built.league, None, name="Brewery", picture=LOGO, by=None).logo_picture
    assert client.get(build_league(name="Other").url("picture", digest)).status_code == 404


def test_a_poster_and_a_certificate_wear_the_badge_colour_crests_and_sponsors(db, client):
    built = build_league(weeks_ago=-1)
    set_look(built.league, colour="claret", tagline="", by=None)
    save_sponsor(built.league, None, name="Brewery", picture=LOGO, by=None)
    with pikepdf.open(BytesIO(client.get(built.url("pub_poster", built.team("Ship").pub_id)).content)) as poster:
        images = [each for each in poster.objects if isinstance(each, pikepdf.Stream) and "/Width" in each]
        assert {(360, 360), (96, 96), (40, 20)} <= {(int(each.Width), int(each.Height)) for each in images}
    certificate = page_html(League.objects.get(), "honours/certificates.html", {"items": [{"winner": "Ship"}]})
    assert all(part in certificate.text for part in (COLOURS["claret"].deep, "Brewery"))
    assert len(certificate.pictures) == 2


@pytest.mark.parametrize("unjoined", [0, 10**9])
def test_a_long_run_holds_each_picture_once_and_looks_the_same(built, monkeypatch, unjoined):
    monkeypatch.setattr(binding, "MOST_UNJOINED_BYTES", unjoined)
    save_sponsor(built.league, None, name="Brewery", picture=LOGO, by=None)
    markup = binding.markup_of(League.objects.get(), "honours/certificates.html", {})
    winners = [{"winner": name, "team_id": built.team(name).id} for name in ("Ship", "Crown", "Anchor")]
    bound, whole = (binding.bind(markup, winners, lambda share: None, at_once=size) for size in (1, 3))
    assert bound.count(b"/Subtype /Image") == whole.count(b"/Subtype /Image") == 9  # five, and four masks
    assert all(page_image(bound, number, 30) == page_image(whole, number, 30) for number in range(3))


def test_a_pub_gives_its_phone_and_note_and_says_that_it_wants_players(built, client):
    pub = built.team("Ship").pub
    assert "Players wanted" not in text(client.get(built.url("pub", pub.id)))
    details = {"phone": "01632 960100", "note": "Back <i>bar</i>", "players_wanted": "on"}
    submit(built.organisers_browser(), built.url("edit_pub", pub.id), **details)
    response = client.get(built.url("pub", pub.id))
    assert page(response).find(href="tel:+441632960100")
    assert "Back <i>bar</i>" in text(response)
    assert "Players wanted The Ship" in text(client.get(built.url("about")))
    asking = client.get(page(response).find("a", string="Ask about joining")["href"])
    assert filled(asking)["message"] == "I would like to play at The Ship."


def test_the_about_page_has_the_leagues_words_size_and_committee(built, client):
    submit(built.organisers_browser(), built.url("edit_about"), about="Since <1974>", committee="Chair: Ann\n\nBob")
    shown = text(client.get(built.url("about")))
    assert "Since <1974> 4 teams 4 pubs" in shown
    assert "The committee Ann Chair Bob" in shown


def test_the_sites_first_page_says_what_benny_is(built, client):
    assert client.get("/").url == built.url("home")
    assert "Benny keeps the matches" in text(client.get("/?about"))
    build_league(name="Other")
    assert "Benny keeps the matches" in text(client.get("/"))
