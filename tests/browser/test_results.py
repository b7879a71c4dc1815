import io
import json
import re

import openpyxl
import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from scorer.formats.link import read_link
from scorer.formats.record import read_record
from scorer.reports import COLOURS
from tests import samples, simulated_seasons, tour
from tests.formats.test_link import LONGEST
from tests.reports.test_exports import AWKWARD, AWKWARD_GAME, csv_rows, exported


def figures(page, rows):
    cells = page.locator(rows).evaluate_all(
        "rows => rows.map(row => [...row.querySelectorAll('.figure')].map(c => c.textContent))"
    )
    return [[int(text.replace("−", "-").replace("×", "0")) for text in row] for row in cells]


@pytest.mark.parametrize("name", samples.GAMES)
def test_the_printed_page_holds_the_expected_result(phone, name):
    expected, page = samples.expected(name), phone.page
    page.set_content(
        exported(samples.record(samples.sitting(name), note="Chata"), ".html", "cs").decode()
    )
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
    phone.painted()
    stored = open_game(AWKWARD_GAME)
    phone.sees("Points by sub-game", "Chart of the running totals")
    phone.tap("Export", "More, …")
    assert csv_rows(phone.download("CSV table…")[1])[0][7] == AWKWARD[3]
    book = openpyxl.load_workbook(io.BytesIO(phone.download("Excel workbook…")[1]))
    assert next(book["Sheet"].values)[4:] == AWKWARD
    assert AWKWARD[3] in phone.download("Page to print…")[1].decode()
    assert AWKWARD[2] in phone.download("Text file…")[1].decode()
    assert read_record(phone.download("Game record…")[1]).game.sitting == stored()
    phone.tap("Picture…")
    phone.sees("Chart of the running totals")
    name, data = phone.download("Save the picture")
    picture = Image.open(io.BytesIO(data)).convert("RGB")
    colours = {"#{:02X}{:02X}{:02X}".format(*rgb) for _, rgb in picture.getcolors(10**6)}
    assert (name[-4:], abs(picture.width - 1080) <= 1) == (".png", True)
    assert len(colours & set(COLOURS)) == 6


def test_text_goes_to_the_share_sheet_where_there_is_one(phone, open_game):
    phone.page.add_init_script(
        "navigator.canShare = () => true; navigator.share = async data => { window.shared = data; }"
    )
    open_game(samples.sitting(), "export")
    phone.tap("Share")
    phone.page.wait_for_function("window.shared?.text.includes('1.\u00a0Anežka: −3 points')")


def test_without_share_and_clipboard_the_text_can_be_selected(phone, open_game):
    phone.page.add_init_script(
        "delete Navigator.prototype.clipboard; delete Navigator.prototype.share"
    )
    open_game(samples.sitting())
    phone.tap("Show as text")
    phone.sees("1.\u00a0Anežka: −3 points", "select and copy it")


def test_backup_and_import_move_games_to_a_new_phone(phone, server, folder, tmp_path):
    samples.store(folder, samples.sitting("three-players"))
    phone.open(server.address).tap("Settings", "Backup and import")
    backup = json.loads(phone.download("Save a backup")[1])
    bad = json.loads((samples.DATA / "bad-records/five-pairs.json").read_bytes())
    backup["games"] += [bad, samples.document("half-played")]
    (tmp_path / "backup.json").write_text(json.dumps(backup, ensure_ascii=False), "utf-16")
    (tmp_path / "sheet.xlsx").write_bytes(exported(samples.sitting(), ".xlsx"))
    phone.upload("Pick a file", tmp_path / "backup.json", tmp_path / "sheet.xlsx")
    phone.sees("Added: 1", "Here already: 1", "backup.json: Game 2 (Anežka", "use a backup instead")
    phone.tap("Go back", "Go back", "Continue")
    phone.sees_totals(samples.sitting().players, samples.expected("half-played")["totals"])


def test_the_printed_page_is_readable_on_a_small_phone(phone):
    phone.resize(320, 568)
    phone.page.set_content(
        exported(samples.sitting("six-players", players=samples.LONG_NAMES), ".html").decode()
    )
    assert phone.page.evaluate("document.documentElement.scrollWidth") <= 320
    unbroken = (
        "cells => cells.every(cell => cell.getClientRects().length === 1 && cell.offsetWidth < 25)"
    )
    assert phone.page.locator("th.figure span").evaluate_all(unbroken)
    whole = "cells => cells.every(cell => cell.scrollWidth <= cell.clientWidth)"
    assert phone.page.locator("td.figure").evaluate_all(whole)


def test_a_season_of_eight_fits_a_phone_and_can_be_posted(phone, server, folder, tmp_path):
    (tmp_path / "b.json").write_text(
        json.dumps(simulated_seasons.backup(simulated_seasons.fridays(30)))
    )
    phone.open(server.address).tap("Settings", "Backup and import")
    phone.upload("Pick a file", tmp_path / "b.json")
    phone.sees("Added: 30")
    phone.tap("Go back", "Go back", "Statistics")
    rows = phone.page.get_by_role("button", name=re.compile("average place"))
    expect(rows).to_have_count(8)
    expect(rows.last).to_be_in_viewport(ratio=1)
    phone.tap("Export", "More, …")
    assert len(csv_rows(phone.download("CSV table…")[1])) > 90
    phone.painted().tap("Picture…")
    picture = phone.picture("Save the picture")
    colours = {"#{:02X}{:02X}{:02X}".format(*rgb) for _, rgb in picture.getcolors(10**6)}
    assert (abs(picture.width - 1080) <= 1, len(colours & set(COLOURS))) == (True, 8)


def test_the_code_of_a_finished_six_player_game_is_read_from_a_screenshot(phone, open_game):
    open_game(LONGEST, "settings")
    phone.type("Address", tour.SITE)
    phone.painted().tap("Go back", "Menu", "Hand over")
    link = phone.scan()
    assert link.startswith(f"{tour.SITE}#/add/")
    assert read_link(link).game == LONGEST.game


def test_in_an_iphones_home_screen_app_files_go_to_the_share_sheet(new_phone, server, folder):
    samples.store(folder, samples.sitting())
    phone = new_phone(user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Chrome/1")
    phone.page.add_init_script(
        """navigator.standalone = true;
        navigator.canShare = () => true;
        navigator.share = async ({files}) => {
          // The first time, as if the tap were too long ago.
          if (!window.tried) throw window.tried = new DOMException("", "NotAllowedError");
          window.shared = await files[0].text();
        };"""
    )
    phone.open(f"{server.address}/#/backup").tap("Save a backup")
    phone.page.locator("#ready").get_by_role("button", name="Share").click()
    phone.sees("Games in the backup: 1", "Shared: barnabasky-backup")
    assert len(json.loads(phone.page.evaluate("shared"))["games"]) == 1


def test_a_wake_lock_that_was_refused_is_asked_for_at_the_next_tap(phone, open_game):
    phone.page.add_init_script(
        """window.asked = 0;
        navigator.wakeLock.request = async () => {
          if (++asked === 1) throw new DOMException("", "NotAllowedError");
          return Object.assign(new EventTarget(), {release() { window.released = true; }});
        };"""
    )
    open_game(samples.sitting(deals=4))
    phone.page.wait_for_function("asked === 1")
    phone.tap("1", "2", "Home")
    phone.page.wait_for_function("window.released")
    assert phone.page.evaluate("asked") == 2
