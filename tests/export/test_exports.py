import csv
import io
import re
import zipfile
from dataclasses import replace

import openpyxl
import pytest

from scorer.export import export, file_name
from scorer.formats.record import read_record
from scorer.i18n import translator
from scorer.rules import corrections
from scorer.rules.deal import Slot
from scorer.rules.game import Adjustment
from scorer.scoresheet.sheet import Sheet
from tests import samples

AWKWARD = ("=1+2", "<b>x</b>", 'Jan "Bob"; ml.', "😀 李雷, {x}", "007", "<r>&</r>")
AWKWARD_GAME = samples.game(
    "six-players",
    players=AWKWARD,
    note="@SUM(A1)\n</td><script>",
    adjustments=(Adjustment(0, -5, "-2+3"),),
    started="2026-12-25T20:00:00+01:00",
)


def exported(game, extension, language="en"):
    return export(Sheet(game, translator(language)), extension)


def csv_rows(data, language="en"):
    assert data.startswith(b"\xef\xbb\xbf")
    text = io.StringIO(data.decode("utf-8-sig"), newline="")
    return list(csv.reader(text, delimiter={"cs": ";", "en": ","}[language]))


def workbook(game):
    return openpyxl.load_workbook(io.BytesIO(exported(game, ".xlsx")))


@pytest.mark.parametrize("language", ["cs", "en"])
@pytest.mark.parametrize("name", samples.GAMES)
def test_csv_holds_the_expected_result(name, language):
    rows, expected = (
        csv_rows(exported(samples.game(name), ".csv", language), language),
        samples.expected(name),
    )
    assert rows[0][4:] == samples.record(name)["players"]
    numbers = [[int(cell) for cell in row[4:]] for row in rows[1:] if row[4]]
    deals = [deal["points"] for deal in expected["deals"]]
    assert numbers == [*deals, expected["totals"], expected["ranks"]]
    assert len({len(row) for row in rows}) == 1


@pytest.mark.parametrize("name", samples.GAMES)
def test_the_workbook_holds_the_expected_result(name):
    book, expected = workbook(samples.game(name)), samples.expected(name)
    numbers = [list(row[4:]) for row in book["Sheet"].iter_rows(min_row=2, values_only=True)]
    assert numbers == [*(deal["points"] for deal in expected["deals"]), expected["totals"]]
    assert list(list(book["Running totals"].values)[-1][1:]) == expected["totals"]
    places = sorted(
        zip(expected["ranks"], samples.record(name)["players"], expected["totals"], strict=True)
    )
    assert [row[:3] for row in list(book["Standings"].values)[1 : len(places) + 1]] == places
    assert book["Sheet"].freeze_panes == "C2"
    assert len(book["Standings"]._charts[0].series) == len(places)


@pytest.mark.parametrize("name", samples.GAMES)
def test_text_and_json_hold_the_expected_result(name):
    game, expected = samples.game(name), samples.expected(name)
    places = re.findall(r"^(\d)\. (\w+): (\S+) point", exported(game, ".txt").decode(), re.M)
    read = {who: (int(rank), int(total.replace("−", "-"))) for rank, who, total in places}
    assert [read[who] for who in game.players] == list(
        zip(expected["ranks"], expected["totals"], strict=True)
    )
    assert read_record(exported(game, ".json")) == game


def test_csv_keeps_text_as_text():
    rows = csv_rows(exported(AWKWARD_GAME, ".csv"))
    assert rows[0][4:] == ["'=1+2", *AWKWARD[1:4], "'007", AWKWARD[5]]
    texts = [cell for row in rows for cell in row if not re.fullmatch(r"-?\d+", cell)]
    assert not [text for text in texts if text.startswith(("=", "+", "-", "@"))]


def test_the_workbook_keeps_text_as_text():
    book = workbook(AWKWARD_GAME)
    assert next(book["Sheet"].values)[4:] == AWKWARD
    assert {cell.data_type for page in book for row in page.rows for cell in row} == {"s", "n"}


@pytest.mark.parametrize("extension", [".txt", ".csv", ".html", ".xlsx"])
def test_date_house_rules_and_state_are_stated(extension):
    data = exported(samples.game("house-rules", deals=9, started="2026-12-25"), extension, "cs")
    if extension == ".xlsx":
        data = zipfile.ZipFile(io.BytesIO(data)).read("xl/sharedStrings.xml")
    for words in ("25. 12. 2026", "Výhra v Lóru +20", "Rozehráno"):
        assert words in data.decode()


@pytest.mark.parametrize("extension", [".txt", ".csv", ".html", ".xlsx", ".json"])
def test_a_game_with_no_deal_yet_can_be_exported(extension):
    data = exported(samples.game(deals=0), extension)
    if extension == ".xlsx":
        data = zipfile.ZipFile(io.BytesIO(data)).read("xl/sharedStrings.xml")
    assert "Řehoř" in data.decode()


def test_totals_from_paper_stand_where_the_paper_ended():
    game = corrections.take_over(samples.game(deals=0), (1, 2, 3, -4), Slot("durch", 1))
    sheet = Sheet(game.record(samples.game().deals[4]), translator("en"))
    assert [row.title for row in sheet.scored_rows] == ["From paper", "Durch 1"]
    assert sheet.scored_rows[-1].running == sheet.standings.totals


def test_file_names_are_safe_everywhere():
    game = replace(AWKWARD_GAME, players=("../Řehoř", "CON:", "a\\b?*", *samples.LONG_NAMES[:3]))
    name = file_name(game, ".csv")
    assert name.startswith("barnabasky-2026-12-25-rehor-con-a-b-")
    assert re.fullmatch(r"[a-z0-9-]{1,80}\.csv", name)
