import csv
import io
import re
import zipfile
from decimal import Decimal

import openpyxl
import pytest

from scorer.formats.record import read_record
from scorer.i18n import translator
from scorer.reports.export import export_game, game_file_name
from scorer.reports.scoresheet import Scoresheet
from scorer.rules import corrections
from scorer.rules.deal import Deal, Slot
from scorer.rules.money import Stake
from scorer.rules.outcomes import Skipped
from scorer.rules.sitting import Adjustment
from tests import samples, tour

AWKWARD = ("=1+2", "<b>x</b>", 'Jan "Bob"; ml.', "😀 李雷, {x}", "007", "<r>&</r>")
AWKWARD_GAME = samples.record(
    samples.sitting("six-players", players=AWKWARD, adjustments=(Adjustment(1, -5, "-2+3"),)),
    note="@SUM(A1)\n</td><script>",
    started="2026-12-25T20:00:00+01:00",
)
FOUND = tour.games("four-players")


def exported(game, extension, language="en"):
    return export_game(Scoresheet(samples.record(game), translator(language)), extension)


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
        csv_rows(exported(samples.sitting(name), ".csv", language), language),
        samples.expected(name),
    )
    assert rows[0][4:] == samples.document(name)["players"]
    numbers = [[int(cell) for cell in row[4:]] for row in rows[1:] if row[4]]
    deals = [deal["points"] for deal in expected["deals"]]
    assert numbers == [*deals, expected["totals"], expected["ranks"]]
    assert len({len(row) for row in rows}) == 1


@pytest.mark.parametrize("name", samples.GAMES)
def test_the_workbook_holds_the_expected_result(name):
    book, expected = workbook(samples.sitting(name)), samples.expected(name)
    numbers = [list(row[4:]) for row in book["Sheet"].iter_rows(min_row=2, values_only=True)]
    assert numbers == [*(deal["points"] for deal in expected["deals"]), expected["totals"]]
    assert list(list(book["Running totals"].values)[-1][1:]) == expected["totals"]
    places = sorted(
        zip(expected["ranks"], samples.document(name)["players"], expected["totals"], strict=True)
    )
    assert [row[:3] for row in list(book["Standings"].values)[1 : len(places) + 1]] == places
    assert book["Sheet"].freeze_panes == "C2"
    assert len(book["Standings"]._charts[0].series) == len(places)


@pytest.mark.parametrize("name", samples.GAMES)
def test_text_and_json_hold_the_expected_result(name):
    sitting, expected = samples.sitting(name), samples.expected(name)
    places = re.findall(r"^(\d)\. (\w+): (\S+) point", exported(sitting, ".txt").decode(), re.M)
    read = {who: (int(rank), int(total.replace("−", "-"))) for rank, who, total in places}
    assert [read[who] for who in sitting.players] == list(
        zip(expected["ranks"], expected["totals"], strict=True)
    )
    assert read_record(exported(sitting, ".json")) == samples.record(sitting)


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
    data = exported(
        samples.record(samples.sitting("house-rules", deals=9), started="2026-12-25"),
        extension,
        "cs",
    )
    if extension == ".xlsx":
        data = zipfile.ZipFile(io.BytesIO(data)).read("xl/sharedStrings.xml")
    for words in ("25. 12. 2026", "Výhra v\u00a0Lóru +20", "Rozehráno"):
        assert words in data.decode()


@pytest.mark.parametrize("extension", [".txt", ".csv", ".html", ".xlsx", ".json"])
def test_a_game_with_no_deal_yet_can_be_exported(extension):
    data = exported(samples.sitting(deals=0), extension)
    if extension == ".xlsx":
        data = zipfile.ZipFile(io.BytesIO(data)).read("xl/sharedStrings.xml")
    assert "Řehoř" in data.decode()


def test_totals_from_paper_stand_where_the_paper_ended():
    sitting = corrections.take_over(samples.sitting(deals=0), (1, 2, 3, -4), Slot("durch", 1))
    sheet = Scoresheet(samples.record(sitting.record(samples.sitting().deals[4])), translator("en"))
    assert [row.title for row in sheet.scored_rows] == ["From paper", "Durch 1"]
    assert sheet.scored_rows[-1].running == sheet.totals


def test_file_names_are_safe_everywhere():
    sitting = samples.sitting(
        "six-players", players=("../Řehoř", "CON:", "a\\b?*", *samples.LONG_NAMES[:3])
    )
    name = game_file_name(samples.record(sitting, started="2026-12-25T20:00"), ".csv")
    assert name.startswith("barnabasky-2026-12-25-2000-rehor-con-a-b-")
    assert re.fullmatch(r"[a-z0-9-]{1,80}\.csv", name)


@pytest.mark.parametrize(
    ("name", "guarded"),
    [
        *((name, True) for name in samples.found_input("names-like-numbers").game.players),
        *((name, True) for name in ("Jan 2", "3 PM", "(5)", "5 Kč", "50%", "1. května", "TRUE")),
        *((name, False) for name in ("Jan", "Eva 2", "R2-D2", "Mája")),
    ],
)
def test_csv_guards_just_what_a_spreadsheet_would_convert(name, guarded):
    rows = csv_rows(exported(samples.sitting(players=(name, "B", "C", "D")), ".csv"))
    assert rows[0][4] == "'" * guarded + name


def test_each_row_names_its_dealer_and_an_adjustment_stands_under_its_player():
    sitting = samples.sitting(deals=2, adjustments=(Adjustment(2, -5, "renonc"),))
    sitting = corrections.put(sitting, Deal(Slot("posledni", 3), Skipped()))
    assert csv_rows(exported(sitting, ".csv"))[1:5] == [
        ["Poslední", "1", "Řehoř", "", "0", "10", "0", "0"],
        ["Poslední", "2", "Cyril", "", "0", "10", "0", "0"],
        ["Poslední", "3", "Žofie", "skipped", "", "", "", ""],
        ["Adjustment", "", "", "renonc · time unknown", "0", "0", "-5", "0"],
    ]


def test_the_page_escapes_every_text_of_the_user():
    page = exported(samples.record(AWKWARD_GAME, stake=Stake(Decimal(1), "<i>")), ".html").decode()
    assert not re.search("<script>|<b>x|<r>|<i>", page)
    assert "&lt;b&gt;x&lt;/b&gt;" in page


def words_in(record, extension):
    data = exported(record, extension)
    if extension == ".xlsx":
        book = openpyxl.load_workbook(io.BytesIO(data))
        return " ".join(str(cell) for page in book for row in page.values for cell in row)
    return data.decode()


@pytest.mark.parametrize("extension", [".txt", ".csv", ".html", ".xlsx"])
def test_money_appears_with_a_stake_and_only_then(extension):
    staked = words_in(samples.record(stake=Stake(Decimal(2), "Kč")), extension)
    for words in ("121", "79", "91", "Řehoř → Anežka", "2 Kč a point"):
        assert words in staked
    assert not re.search("Kč|→|Stake|Balance|Settling", words_in(samples.record(), extension))


def test_a_changed_table_is_one_sheet_with_the_leaver_last_and_unplaced():
    rows = csv_rows(exported(FOUND["changed"], ".csv"))
    assert rows[0][4:] == ["Anežka", "Řehoř", "Cyril", "Žofie", "Ota"]
    assert rows[1][-1] == ""
    assert ["New table", "", "", "Žofie leaves · Ota joins on 16", "", "", "", "", "16"] in rows
    assert ["Place", "", "", "", "2", "1", "4", "", "3"] in rows
    assert "4. Cyril: 5 points, −5.50 Kč\n– Žofie: 5 points" in words_in(FOUND["changed"], ".txt")


def test_someone_who_was_not_there_has_no_figure_rather_than_a_zero():
    sheet = Scoresheet(FOUND["changed"], translator("en"))
    for rows in (dict(sheet.by_stage), dict(sheet.after_each_stage)):
        assert [cell is None for cell in rows["Durch"]] == [False, False, False, False, True]
    assert dict(sheet.by_stage)["New table"] == [None, None, None, None, 16]
    assert dict(sheet.after_each_stage)["New table"][2:] == [5, None, 16]


def test_a_skipped_deal_is_said_but_going_to_maturita_is_not_called_that():
    assert "Skipped: Barnabáš 3" in words_in(FOUND["skipped"], ".txt")
    assert "Skipped" not in words_in(corrections.go_to_maturita(samples.sitting(deals=5)), ".txt")
