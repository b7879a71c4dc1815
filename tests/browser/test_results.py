import io
import json
from dataclasses import replace

import openpyxl
import pytest
from PIL import Image
from pypdf import PdfReader

from scorer.formats.record import read_record
from scorer.rules import corrections
from scorer.rules.deal import Deal, Slot
from scorer.rules.game import Adjustment, Game
from scorer.rules.outcomes import Skipped
from scorer.scoresheet.sheet import PLAYER_COLOURS
from tests import samples
from tests.export.test_exports import AWKWARD, AWKWARD_GAME, csv_rows, exported


def figures(page, rows):
    cells = page.locator(rows).evaluate_all(
        "rows => rows.map(row => [...row.querySelectorAll('.figure')].map(c => c.textContent))"
    )
    return [[int(text.replace("−", "-").replace("×", "0")) for text in row] for row in cells]


@pytest.mark.parametrize("name", samples.GAMES)
def test_the_printed_page_holds_the_expected_result(phone, name):
    expected, page = samples.expected(name), phone.page
    page.set_content(exported(samples.game(name, note="Chata"), ".html", "cs").decode())
    assert figures(page, "#deals tbody tr") == [deal["points"] for deal in expected["deals"]]
    assert figures(page, "#deals tfoot tr") == [expected["totals"]]
    if len(expected["totals"]) <= 4:
        [sheet] = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
        assert (round(sheet.mediabox.width), round(sheet.mediabox.height)) == (595, 842)


def test_the_printed_page_keeps_text_as_text(phone):
    phone.page.set_content(exported(AWKWARD_GAME, ".html").decode())
    assert tuple(phone.page.locator("th.figure").all_text_contents()) == AWKWARD
    assert phone.page.locator("script, td b, th b").count() == 0


def test_every_export_downloads_with_awkward_names_intact(phone, open_game):
    stored = open_game(AWKWARD_GAME)
    phone.sees("Points by sub-game", "Chart of the running totals")
    phone.tap("Export")
    assert csv_rows(phone.download("CSV table…")[1])[0][7] == AWKWARD[3]
    book = openpyxl.load_workbook(io.BytesIO(phone.download("Excel workbook…")[1]))
    assert next(book["Sheet"].values)[4:] == AWKWARD
    assert AWKWARD[3] in phone.download("Page to print…")[1].decode()
    assert AWKWARD[2] in phone.download("Text file…")[1].decode()
    assert read_record(phone.download("Game record…")[1]) == stored()
    phone.tap("Picture…")
    phone.sees("Chart of the running totals")
    name, data = phone.download("Save the picture")
    picture = Image.open(io.BytesIO(data)).convert("RGB")
    colours = {"#{:02X}{:02X}{:02X}".format(*rgb) for _, rgb in picture.getcolors(10**6)}
    assert (name[-4:], abs(picture.width - 1080) <= 1) == (".png", True)
    assert colours >= set(PLAYER_COLOURS)


def test_text_goes_to_the_share_sheet_where_there_is_one(phone, open_game):
    phone.page.add_init_script(
        "navigator.canShare = () => true; navigator.share = async data => { window.shared = data; }"
    )
    open_game(samples.game(), "export")
    phone.tap("Share")
    phone.page.wait_for_function("window.shared?.text.includes('1. Anežka: −3 points')")


def test_without_share_and_clipboard_the_text_can_be_selected(phone, open_game):
    phone.page.add_init_script(
        "delete Navigator.prototype.clipboard; delete Navigator.prototype.share"
    )
    open_game(samples.game())
    phone.tap("Show as text")
    phone.sees("1. Anežka: −3 points", "select and copy it")


def test_backup_and_import_move_games_to_a_new_phone(phone, server, folder, tmp_path):
    samples.store(folder, samples.game("three-players"))
    phone.open(server.address).tap("Backup and import")
    backup = json.loads(phone.download("Save a backup")[1])
    bad = json.loads((samples.DATA / "bad-records/five-pairs.json").read_bytes())
    backup["games"] += [bad, samples.record("half-played")]
    (tmp_path / "backup.json").write_text(json.dumps(backup, ensure_ascii=False), "utf-16")
    (tmp_path / "sheet.xlsx").write_bytes(exported(samples.game(), ".xlsx"))
    phone.upload("Pick a file", tmp_path / "backup.json", tmp_path / "sheet.xlsx")
    phone.sees("Added: 1", "Here already: 1", "backup.json: Game 2 (Anežka", "Pick the .json file")
    phone.tap("Go back", "Continue")
    phone.sees_totals(samples.game().players, samples.expected("half-played")["totals"])


def test_saved_games_are_told_apart_searchable_and_counted(phone, server, folder):
    samples.store(folder, samples.game(note="U Tygra"))
    samples.store(folder, samples.game("six-players"))
    phone.open(server.address).tap("History")
    phone.sees("2 games", "Anežka wins · U Tygra", "Cyril wins")
    phone.type("Search by player", "lubos")
    phone.sees("1 game")
    phone.does_not_see("U Tygra")
    phone.tap("Go back", "Statistics")
    phone.sees("Anežka, games: 2, wins: 1, avg. place: 2.5, avg. points: −31.5")
    phone.tap("4 players", "Anežka, games: 1…")
    phone.sees("Best game: −3")


def test_tied_players_both_win_everywhere(phone, open_game):
    open_game(Game(("Eva", "Petr", "Jana"), adjustments=(Adjustment(2, -1),), ended_early=True))
    phone.sees("Eva, Petr win", "1. Eva", "1. Petr", "3. Jana")
    phone.tap("Home", "Statistics")
    phone.sees("Eva, games: 1, wins: 1", "Petr, games: 1, wins: 1")


def test_rows_name_their_deal_and_tell_zero_exempt_skipped_and_unplayed_apart(phone, open_game):
    game = corrections.put(samples.game(deals=37), Deal(Slot("betl", 1), Skipped()))
    open_game(replace(game, ended_early=True), "sheet")
    phone.sees(
        "Poslední 4, dealer Anežka: Anežka 10, Řehoř 0",
        "Betl 1, dealer Řehoř, skipped",
        "Maturita 2, dealer Cyril, Žofie: Lórum, failed",
        "Anežka points do not count",
        "Retake 2, dealer Anežka, Maturant: Řehoř, not played yet",
    )
    phone.tap("Running totals")
    phone.sees("Poslední 4, dealer Anežka: Anežka 10, Řehoř 30")
