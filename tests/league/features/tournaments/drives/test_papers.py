from league.core.worker import run_waiting
from league.features.tournaments.codes import table_path
from league.features.tournaments.drives.printouts import tally_cards
from league.models import Site
from tests.builders import build_league
from tests.league.features.tournaments.hosting import host_drive
from tests.pdfs import overprinted, page_count, page_size, page_texts, pdf_text, qr_codes

LONG = "Wilhelmina-Morwenna Trelawny-Polglase of Upper Nankivell"


def printed(drive, name, *args):
    return drive.built.organisers_browser().get(drive.url(name, *args)).content


def test_tally_cards_are_four_to_a_page_with_each_rounds_table_and_partner(db):
    drive = host_drive(build_league(region="us"), ["Ann Rowe", LONG, "Col", "Dot", "Eve"], rounds=12)
    cards = printed(drive, "drive_paper", "cards")
    assert (page_count(cards), page_size(cards), overprinted(cards)) == (2, "Letter", [])
    assert "1 1 2. Wilhelmina" in page_texts(cards)[0]
    assert "1 – Sit out" in page_texts(cards)[1]


def test_only_the_wrong_cards_are_printed_again(built):
    drive = host_drive(built, 8)
    drive.change("Zoe", leaving=["P3"], first=2)
    cards = pdf_text(printed(drive, "drive_paper", "new-cards"))
    assert (cards.count("Total"), "3. Zoe" in cards) == (1, True)


def test_a_long_night_loses_no_round_off_its_cards(built, monkeypatch):
    monkeypatch.setattr("league.features.tournaments.drives.printouts.PAGES_AT_ONCE", 3)
    cards = tally_cards(built.league, host_drive(built, 4, rounds=31).night)
    assert (page_count(cards), overprinted(cards), pdf_text(cards).count(" 31 1 ")) == (4, [], 4)


def test_the_wall_chart_gives_everyones_table_and_partner(built):
    chart = printed(host_drive(built, ["Ann Rowe", LONG, "Col", "Dot", "Eve"], rounds=12), "drive_paper", "chart")
    assert (page_count(chart), overprinted(chart)) == (1, [])
    assert "1 (2)" in pdf_text(chart)


def test_a_large_drive_is_printed_by_a_job(built, django_capture_on_commit_callbacks):
    drive = host_drive(built, 64, rounds=8, seating="draw")
    with django_capture_on_commit_callbacks(execute=True):
        printed(drive, "drive_paper", "chart")
    run_waiting()
    assert page_count(bytes(built.league.jobs.get().file)) == 3


def test_each_table_card_scans_to_its_own_table_and_to_the_list_of_names(built):
    Site.objects.create(address="https://benny.example")
    drive = host_drive(built, 12)
    cards = printed(drive, "table_cards")
    paths = [table_path(built.league, drive.tournament, 3), drive.url("my_seat")]
    assert page_count(cards) == 2
    assert set(qr_codes(cards, 1)) == {f"https://benny.example{path}" for path in paths}


def test_the_results_give_the_prizes_and_every_total(built):
    drive = host_drive(built, 4, rounds=1)
    drive.play(1, (9, 4), loners=(1, 0))
    results = pdf_text(printed(drive, "final_results"))
    assert "First: P1, P2 (9 points)" in results
    assert "3= P4 1 0 0 4" in results


def test_six_tables_and_one_over_fit_one_wall_chart(built):
    chart = printed(host_drive(built, 25), "drive_paper", "chart")
    assert (page_count(chart), overprinted(chart), "25. P25" in pdf_text(chart)) == (1, [], True)


def test_a_card_that_is_printed_again_has_the_scores_so_far(built):
    drive = host_drive(built, 5)
    drive.play(1, (11, 4), loners=(2, 0))
    cards = printed(drive, "drive_paper", "cards")
    assert ("1 1 2. P2 11 2" in pdf_text(cards), overprinted(cards)) == (True, [])
    assert "Sit out (your average)" in pdf_text(cards)


def test_two_with_the_same_initial_are_told_which_they_are(built):
    drive = host_drive(built, ["Jim Schultz", "Jim Schmidt", "Deb Novak", "Butch"])
    cards = pdf_text(printed(drive, "drive_paper", "cards"))
    assert (cards.count("You are"), "You are Jim S. 2" in cards) == (2, True)


def test_the_results_of_seven_tables_fit_one_sheet_of_letter(db):
    drive = host_drive(build_league(region="us"), 28, rounds=1)
    drive.play(1, *((10 + table, table) for table in range(7)), loners=(1, 0))
    results = printed(drive, "final_results")
    assert (page_count(results), "split by games won" in pdf_text(results)) == (1, True)
