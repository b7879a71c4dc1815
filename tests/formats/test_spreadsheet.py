"""What a sheet's cells are read as, and which sheets are refused."""

from datetime import date
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorer.formats.spreadsheet.cells import date_in, score_in
from scorer.formats.spreadsheet.rows import Reading
from scorer.formats.spreadsheet.sheet import read_sheet
from scorer.i18n import LANGUAGES, translator
from scorer.library.transfer.spreadsheets.recognising import sheet_in_file, sheet_in_paste
from scorer.reports.export import export_game, export_season
from scorer.reports.scoresheet import Scoresheet
from scorer.reports.season_sheet import SeasonSheet
from scorer.rules.errors import Refusal
from scorer.seasons.season import Selection, Span
from tests import examples, samples, simulated_sheets
from tests.refusals import refused_as
from tests.simulated_sheets import PROGRAMS

NAMES = "Datum;Eva;Petr;Jana"
GAME = "6. 3. 2026;-1;-2;-3"


def reading_of(sheet):
    people = [column for column in sheet.columns if column.name and column.holds_numbers]
    return Reading(sheet, people, day_first=sheet.day_comes_first)


def read(*lines):
    return reading_of(read_sheet("\n".join(lines)))


def left_out(reading):
    return [(cell.address, cause.code) for cell, cause in reading.left_out]


def games_in(reading):
    return [
        (row.day, dict(zip(row.players, row.totals, strict=True)), row.note) for row in reading.rows
    ]


@pytest.mark.many_examples
@settings(max_examples=examples.up_to(1500))
@given(st.integers(0, 2**32), st.integers(1, 40), st.sampled_from(sorted(PROGRAMS)))
def test_the_same_results_give_the_same_games_however_they_were_saved(seed, games, program):
    made = simulated_sheets.results(seed, games)
    data = simulated_sheets.saved(made, PROGRAMS[program], Random(seed))
    sheet = sheet_in_paste(data.decode()) if program == "A paste" else sheet_in_file("a.csv", data)
    reading = reading_of(sheet)
    expected = [(str(day), totals, " ".join(note.split())) for day, totals, note in made]
    assert (games_in(reading), reading.left_out) == (expected, [])
    clean = sheet_in_file("a.csv", simulated_sheets.saved(made, PROGRAMS["Czech Excel"]))
    ids = [row.id for row in reading.rows]
    assert ids == [row.id for row in reading_of(clean).rows]
    assert len(set(ids)) == len(ids)


@pytest.mark.many_examples
@settings(max_examples=examples.up_to(3000))
@given(
    st.lists(
        st.lists(
            st.sampled_from(
                ["", "Eva", "Ota", "Jan", "x", "-3", "7", "6.3.26", "1/2/26", "Celkem", '"', "7.5"]
            ),
            max_size=6,
        ),
        max_size=6,
    )
)
def test_any_cells_are_refused_or_give_games_that_the_rules_accept(table):
    try:
        sheet = read_sheet("\n".join(map(";".join, table)))
    except Refusal:
        return
    for row in reading_of(sheet).rows:
        assert row.as_record("", lowest_wins=False).game.totals == row.totals


def test_a_row_keeps_its_id_for_good():
    """Another id would bring a deleted game back, and double a game between two phones."""
    assert [row.id for row in read(NAMES, GAME, GAME).rows] == [
        "0b7811e217dde4c171e76c47",
        "0b7811e217dde4c171e76c47-again-1",
    ]


@pytest.mark.parametrize(
    "cell",
    [
        *("2026-03-06", "2026/3/6", "2026-03-06T19:30:00+01:00", "6. 3. 2026", "6.3.26"),
        *("06.03.2026 19:30", "6. března 2026", "6. BREZNA 2026", "pátek 6. března 2026"),
        *("pá 6.\u00a03.\u00a02026", "6 Mar 2026", "6-Mar-26", "March 6, 2026"),
    ],
)
def test_a_date_is_read_however_it_is_spelt(cell):
    assert set(date_in(cell)) == {date(2026, 3, 6)}


@pytest.mark.parametrize("cell", ["31. 2. 2026", "6. 3.", "45000", "6. marné 2026", "13/13/2026"])
def test_what_is_no_whole_date_is_not_taken_for_one(cell):
    assert date_in(cell) is None


def test_june_and_july_are_told_apart_in_czech():
    months = [date_in(f"1. {name} 2026").day_first.month for name in ("června", "července")]
    assert months == [6, 7]


@pytest.mark.parametrize(
    ("cell", "score"),
    [("0", 0), ("−7", -7), ("+7", 7), ("7.0", 7), ("-7,00", -7), ("1.000", None), ("7.5", None)],
)
def test_a_score_is_a_whole_number(cell, score):
    assert score_in(cell) == score


@pytest.mark.parametrize(
    ("dates", "day_first"),
    [
        (["1/2/2026", "13/2/2026"], True),
        (["1/2/2026", "2/13/2026"], False),
        (["1/2/2026", "3/2/2026"], None),
        (["1/2/2026", "13/2/2026", "2/13/2026"], None),
        (["1/2/2026", "13. 2. 2026"], None),
        (["2/2/2026", "1. 2. 2026"], True),
    ],
)
def test_slashes_follow_the_whole_column_or_are_asked_about(dates, day_first):
    sheet = read_sheet("\n".join([NAMES, *(f"{day};1;2;3" for day in dates)]))
    assert sheet.day_comes_first is day_first


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("7. 3. 2026;-1;asi 40;-3", ("C3", "not_a_total")),
        ("7. 3. 2026;-1;nehrál;-3", ("C3", "not_a_total")),
        ("7. 3. 2026;-1;-2;1001", ("D3", "points_out_of_range")),
        ("7. 3. 2026;-1;;-3", ("A3", "wrong_number_of_totals")),
        ("31. 2. 2026;-1;-2;-3", ("A3", "row_without_a_date")),
        (";-1;-2;-3", ("A3", "row_without_a_date")),
        (";-4;-2;-3;celkem nuda", ("A3", "row_without_a_date")),
        ("7. 3. 2026;-1;-2;-3;" + "a" * 501, ("A3", "note_too_long")),
    ],
)
def test_a_row_that_cannot_be_read_is_named_and_the_rest_come_in(line, problem):
    reading = read(NAMES, GAME, line, GAME)
    assert (left_out(reading), len(reading.rows)) == ([problem], 2)


def test_a_cell_is_named_where_it_lies_when_the_sheet_is_on_its_side():
    reading = read("", "Jméno;6.3.26;7.3.26", "Eva;-1;-1", "Petr;-2;asi 4", "Jana;-3;-3")
    assert left_out(reading) == [("C4", "not_a_total")]


def test_a_guest_whose_only_total_cannot_be_read_does_not_turn_into_a_note():
    reading = read(f"{NAMES};Host", GAME, f"{GAME};asi 40")
    assert (left_out(reading), len(reading.rows)) == ([("E3", "not_a_total")], 1)


@pytest.mark.parametrize(
    "line",
    [
        *("Sezóna 2026", ";2026", NAMES, ";body;body;body", "Celkem;9;9;9", ";-2;-4;-6"),
        *(
            "Průměr;-1,5;-2,5;-3,5",
            "13. 3. 2026",
            "13. 3. 2026;x;x;x",
            "6. 3. 2026;-2;-4;-6;Celkem",
        ),
    ],
)
def test_titles_sums_and_evenings_with_no_game_are_passed_over(line):
    reading = read(NAMES, GAME, GAME, line, GAME)
    assert (left_out(reading), len(reading.rows)) == ([], 3)


def test_numbers_under_no_name_are_pointed_out():
    sheet = read_sheet(f"{NAMES}\n{GAME};-4")
    assert [(remark.code, remark.cell) for remark in sheet.remarks] == [
        ("column_without_a_name", "E1")
    ]


def test_the_column_headed_date_is_taken_before_a_forms_timestamp():
    reading = read(f"Časová značka;{NAMES}", f"7.3.2026 0:15:00;{GAME}")
    assert games_in(reading) == [("2026-03-06", {"Eva": -1, "Petr": -2, "Jana": -3}, "")]


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("no_dates", ["Eva;Petr;Jana", "-1;-2;-3"]),
        ("no_names", [GAME, GAME]),
        ("not_a_table", ["Ahoj, jak je?"]),
        ("names_change", [NAMES, GAME, "Datum;Petr;Eva;Jana", GAME]),
        ("column_twice", [f"{NAMES};EVA", f"{GAME};-4"]),
        ("several_dates", [f"{NAMES};;{NAMES}", f"{GAME};;{GAME}"]),
        ("unclosed_quote", [NAMES, f'{GAME};"U Tygra', GAME, GAME]),
        ("row_for_each_player", ["Datum;Kdo;Kolik", "6.3.26;Eva;-1", "6.3.26;Petr;-2"]),
        ("row_for_each_player", ["Datum;Hráč 1;Body 1;Hráč 2;Body 2", "6.3.26;Eva;-1;Petr;-2"]),
        ("row_for_each_deal", [f"{NAMES};Hra", f"{GAME};Durch 1", f"{GAME};Betl 1"]),
        ("row_for_each_deal", ["Hra;Eva;Petr;Jana", "Poslední;10;0;0", "Durch;2;4;4"]),
    ],
)
def test_what_would_be_misread_is_refused_with_its_cause(code, lines):
    with refused_as(code):
        read(*lines)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", ["{}", "\n```\n{}\n```"])
def test_a_sheet_and_a_record_are_told_apart_by_what_they_hold(form, encoding):
    record = samples.path_of("four-players").read_text("utf-8")
    assert sheet_in_file("a.txt", form.format(record).encode(encoding)) is None
    sheet = sheet_in_file("a.txt", form.format(f"{NAMES}\n{GAME}").encode(encoding))
    assert [row.totals for row in reading_of(sheet).rows] == [(-1, -2, -3)]


def table_of(games, people):
    names = ";".join(f"Hráč č. {number} B" for number in range(people))
    everyone = "1. 1. 2026" + ";-1" * people
    return "\n".join([f"Datum;{names}", everyone, *[GAME] * (games - 1)]).encode()


def test_a_sheet_at_the_limits_is_read():
    assert len(sheet_in_file("a.csv", table_of(20_000, 200)).lines) == 20_000


@pytest.mark.parametrize(
    ("code", "make"),
    [
        ("sheet_past_the_limits", lambda: table_of(20_001, 3)),
        ("sheet_past_the_limits", lambda: table_of(1, 201)),
        ("sheet_past_the_limits", lambda: b"1;" * 2_000_000),
        ("sheet_past_the_limits", lambda: b"1;" * 30_000 + b"\n1;1" * 30_000),
        ("too_large", lambda: table_of(1, 3).ljust(5 * 2**20 + 1)),
        ("workbook", lambda: b"PK\x03\x04 saved under another ending"),
    ],
)
def test_a_file_past_the_limits_is_refused(code, make):
    with refused_as(code):
        sheet_in_file("A.CSV", make())


@pytest.mark.parametrize("language", LANGUAGES)
def test_our_own_exports_are_refused_in_every_language(folder, language):
    t = translator(language)
    samples.store(folder, samples.sitting(), started="2026-03-06")
    library = samples.library_in(folder)
    samples.run(library.read_all())
    game = Scoresheet(samples.record(samples.sitting(), started="2026-03-06"), t)
    season = SeasonSheet(library.seasons.of(Selection(Span())), t)
    for ending, code in (
        (".csv", "sheet_instead_of_record"),
        (".txt", "sheet_instead_of_record"),
        (".xlsx", "workbook"),
    ):
        for data in (export_game(game, ending), export_season(season, ending)):
            with refused_as(code):
                sheet_in_file(f"a{ending}", data)
