"""An organiser brings a workbook in wrongly, takes it back, brings it in rightly, and takes the season out again."""

import pytest
from playwright.sync_api import expect

from tests.league.features.exchange.files import workbook

HEADINGS = ["Date", "Home Team", "Visitors", "Score"]
# Nothing in it says that its sheets are two divisions.
WORKBOOK = workbook(
    Sheet1=[
        HEADINGS,
        ["1/10/2026", "Quayside", "Harbour Lights", "6-3"],
        ["8/10/2026", "Harbour Lights", "Quay Side", "2-7"],
    ],
    Sheet2=[HEADINGS, ["1/10/2026", "Foundry", "Old Mill", "4-5"]],
)


@pytest.fixture
def site(request, start_site, mode):
    return start_site(demo=True, mode=mode) if mode == "served" else request.getfixturevalue("demo_site")


def test_a_workbook_goes_in_wrongly_is_taken_back_and_goes_in_rightly(site, new_phone, axe, tmp_path):
    organiser, file = new_phone(site, site.organiser_link), tmp_path / "league.xlsx"
    file.write_bytes(WORKBOOK)
    before = site.benny("table", "demo")

    def press(label):
        organiser.get_by_role("button", name=label, exact=True).click()

    def upload():
        organiser.get_by_label("Choose a file").set_input_files(file)
        press("See what would change")

    organiser.goto("/demo/manage/settings/files/")
    upload()
    organiser.get_by_label("No: they are all in one table").check()
    organiser.get_by_label("A different team: add Quay Side").check()
    press("Use these answers")
    press("Import")
    expect(organiser.get_by_text("Imported. New teams: 5. New results: 3.")).to_be_visible()
    axe(organiser)

    press("Take this import back")
    expect(organiser.get_by_text("The import has been taken back.")).to_be_visible()
    assert site.benny("table", "demo") == before

    upload()
    organiser.get_by_label("Yes: Division").check()
    organiser.get_by_label("Same team: use Quayside").check()
    for place, division in enumerate(["Veterans", "Novices"]):
        organiser.get_by_text("Change what these rows are").nth(place).click()
        organiser.get_by_label("Which division?").nth(place).fill(division)
    axe(organiser)
    press("Use these answers")
    expect(organiser.get_by_role("heading", name="Novices, after this import")).to_be_visible()
    press("Import")
    expect(organiser.get_by_text("Imported. New teams: 4. New results: 3.")).to_be_visible()
    after = site.benny("table", "demo")
    assert "Veterans,1,Quayside,2,2,0,0,13,5,4\n" in after
    assert "Novices,1,Old Mill,1,1,0,0,5,4,2\n" in after

    with organiser.expect_download() as download:
        organiser.get_by_role("link", name="all in one workbook").click()
    download.value.save_as(file)
    upload()
    expect(organiser.get_by_text("There is nothing new here.")).to_be_visible()
