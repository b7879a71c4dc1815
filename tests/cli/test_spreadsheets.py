"""Spreadsheets in `barnabasky import`."""

import json
from random import Random

import openpyxl
import pytest

from scorer.cli.arguments import main
from scorer.library.erasing import erase
from scorer.rules.corrections import totals_only
from tests import samples, simulated_sheets
from tests.reports.test_exports import csv_rows
from tests.simulated_sheets import PROGRAMS

SHEETS = samples.ROOT / "tests/data/sheets"
THREE = ("--people", "Alena,Bořek,Cyril")
NAMES = "Datum;Alena;Bořek;Cyril"
GAME = "5. 6. 2026;-11;-52;-34"


@pytest.fixture
def run(capsys):
    def command(*arguments):
        code = main(list(map(str, arguments)))
        said = capsys.readouterr()
        return code, said.out, said.err

    return command


@pytest.fixture
def typed(tmp_path):
    def sheet(*lines):
        (tmp_path / "a.csv").write_text("\n".join(lines), "utf-8")
        return tmp_path / "a.csv"

    return sheet


def games(run):
    return json.loads(run("games", "--json")[1])


def season(run, *flags):
    players = json.loads(run("stats", "--json", *flags)[1])["players"]
    return {each["name"]: (each["games"], each["wins"], each["points"]) for each in players}


def test_a_czech_excel_file_comes_in_but_for_one_cell_and_its_twin_adds_nothing(run):
    people = ("--people", "alena, Bořek,Žaneta,Děda")
    code, out, err = run("import", SHEETS / "sheet-czech-excel.csv", *people, "--group", "Chata")
    assert (code, out) == (2, "Added: 3\n")
    assert "C7 “asi 40”: A total must be a whole number." in err
    assert sorted((each["started"], each["note"], each["group"]) for each in games(run)) == [
        ("2025-07-04", "Chata", "Chata"),
        ("2025-07-04", "Chata", "Chata"),
        ("2025-08-01", "", "Chata"),
    ]
    assert run("import", SHEETS / "sheet-column-a-game.tsv") == (0, "Here already: 3\n", "")


def test_no_column_becomes_a_person_unconfirmed(run):
    code, _, err = run("import", SHEETS / "number-column.csv")
    assert (code, games(run)) == (2, [])
    assert "Kolo, Stůl, Alena, Bořek, Cyril, Minut." in err
    assert run("import", SHEETS / "number-column.csv", "--people", "Alena,Borek,Cyril")[0] == 2
    code, _, err = run("import", SHEETS / "number-column.csv", *THREE)
    assert (code, "taken for no player: Kolo, Stůl, Minut\n" in err) == (0, True)
    wins = {name: figures[1] for name, figures in season(run).items()}
    assert wins == {"Alena": 1, "Bořek": 1, "Cyril": 1}
    assert run("import", SHEETS / "number-column.csv")[0] == 2


def test_someone_who_was_never_there_is_no_player(run):
    run("import", SHEETS / "na-for-absent.csv", "--people", "Alena,Bořek,Cyril,Dana,Emil")
    points = {name: figures[2] for name, figures in season(run).items()}
    assert points == {"Alena": -113, "Bořek": -175, "Cyril": -144, "Dana": -71}


def test_a_forgotten_game_is_added_to_its_evening(run):
    run("import", SHEETS / "forgotten-game-1.csv", *THREE)
    assert run("import", SHEETS / "forgotten-game-2.csv")[:2] == (0, "Added: 1\nHere already: 2\n")


def test_a_row_for_each_player_is_refused_even_with_the_people_listed(run):
    code, _, err = run("import", SHEETS / "foreign-long.csv", "--people", "seat,score,minutes")
    assert (code, games(run), "a row for each player" in err) == (2, [], True)


def test_a_corrected_row_is_named_and_comes_in_only_alone(run, typed):
    other = "12. 6. 2026;-1;-2;-3"
    corrected = GAME.replace("-34", "-43")
    run("import", typed(NAMES, GAME, other), *THREE)
    code, out, err = run("import", typed(NAMES, corrected, other))
    assert (code, out) == (2, "Here already: 1\n")
    assert "A2 “5. 6. 2026”: It is likely a correction" in err
    assert run("import", typed(NAMES, corrected))[:2] == (0, "Added: 1\n")


def test_a_stored_game_stands_for_one_row_whatever_its_seats_and_nicknames(run, typed, folder):
    samples.store(
        folder, totals_only(["Cyril", "Ája", "Bořek"], [-34, -11, -52]), started="2026-06-05"
    )
    library = samples.library_in(folder)
    samples.run(library.people.change(lambda people: people.joined("Alena", "Ája", [])))
    assert run("import", typed(NAMES, GAME, GAME))[1] == "Added: 1\nHere already: 1\n"
    assert run("import", typed(NAMES, GAME, GAME))[1] == "Here already: 2\n"


def test_two_equal_rows_are_two_games_and_no_likely_doubles(run, typed):
    assert run("import", typed(NAMES, GAME, GAME), *THREE) == (0, "Added: 2\n", "")


@pytest.mark.parametrize("is_erased", [False, True])
def test_a_deleted_game_stays_deleted_until_it_is_brought_back(run, typed, folder, is_erased):
    run("import", typed(NAMES, GAME, GAME), *THREE)
    library, key = samples.library_in(folder), games(run)[0]["id"]
    samples.run(library.set_deleted(key, deleted=True))
    if is_erased:
        samples.run(erase(library, key))
    assert "staying deleted: 1" in run("import", typed(NAMES, GAME, GAME))[1]
    assert len(games(run)) == 1
    run("import", typed(NAMES, GAME, GAME), "--bring-back")
    assert len(games(run)) == 2


def test_two_phones_that_read_one_sheet_hold_the_same_games(run, typed, tmp_path, monkeypatch):
    run("import", typed(NAMES, GAME, GAME), *THREE, "--group", "Chata")
    run("backup", "-o", tmp_path / "b.json")
    monkeypatch.setenv("BARNABASKY_DATA", str(tmp_path / "other"))
    run("import", typed(NAMES, GAME, GAME), *THREE)
    assert run("import", tmp_path / "b.json")[:2] == (0, "Here already: 2\n")


@pytest.mark.parametrize(
    ("flag", "started"), [("--day-first", "2026-03-06"), ("--month-first", "2026-06-03")]
)
def test_dates_that_cannot_be_told_need_a_flag(run, typed, flag, started):
    sheet = typed(NAMES, "6/3/2026;1;2;3")
    code, _, err = run("import", sheet, *THREE)
    assert (code, games(run), "--day-first or --month-first" in err) == (2, [], True)
    run("import", sheet, *THREE, flag)
    assert [each["started"] for each in games(run)] == [started]


def test_rows_with_one_cause_share_a_line(run, typed):
    err = run("import", typed(NAMES, GAME, "6.6.26;1;2", "7.6.26;1", "8.6.26;1;2;?"), *THREE)[2]
    assert [line.split(".csv: ")[1] for line in err.splitlines()] == [
        "2 games are left out, at A3 “6.6.26”, A4 “7.6.26”: A game needs the totals of 3 to 6 "
        "people.",
        "1 game is left out, at D5 “?”: A total must be a whole number.",
    ]


def test_a_bad_name_of_a_group_stores_nothing(run, typed):
    code, _, err = run("import", typed(NAMES, GAME), *THREE, "--group", "x" * 25)
    assert (code, games(run), "24 characters" in err) == (2, [], True)


@pytest.mark.parametrize(("seed", "program"), list(enumerate(PROGRAMS)))
def test_the_season_equals_figures_worked_out_independently(run, tmp_path, seed, program):
    names = [name for name in simulated_sheets.NAMES if "," not in name]
    made = simulated_sheets.results(seed, 40, names)
    sheet = tmp_path / "výsledky.TXT"
    sheet.write_bytes(simulated_sheets.saved(made, PROGRAMS[program], Random(seed), names))
    flags = ["--lowest-wins"] * (seed % 2)
    assert run("import", sheet, "--people", ",".join(names), "--group", "Chata", *flags)[0] == 0
    assert season(run, "--group", "Chata") == simulated_sheets.season_of(made, bool(flags))


@pytest.mark.parametrize(
    ("group", "flags", "winner"),
    [("chata", [], "Bořek"), ("Chata", ["--highest-wins"], "Alena"), ("Hospoda", [], "Alena")],
)
def test_a_sheet_is_won_as_its_group_plays(run, typed, folder, group, flags, winner):
    earlier = totals_only(["Eva", "Ota", "Dan"], [1, 2, 3], lowest_wins=True)
    samples.store(folder, earlier, group="Chata")
    assert run("import", typed(NAMES, GAME), *THREE, "--group", group, *flags)[0] == 0
    winners = {name for name, (_, wins, _) in season(run, "--group", group).items() if wins}
    assert winners - {"Eva"} == {winner}


def test_cells_stay_text_in_later_exports(run, typed, tmp_path):
    sheet = typed("Datum;=A1;<b>;Cyril;Kde", f"{GAME};=1+2")
    run("import", sheet, "--people", "=A1,<b>,Cyril")
    run("stats", "-o", tmp_path / "s.csv")
    cells = {cell for row in csv_rows((tmp_path / "s.csv").read_bytes()) for cell in row}
    assert {"'=A1", "'=1+2"} <= cells
    run("stats", "-o", tmp_path / "s.xlsx")
    book = openpyxl.load_workbook(tmp_path / "s.xlsx")
    kinds = {cell.value: cell.data_type for page in book for row in page for cell in row}
    assert (kinds["=A1"], kinds["=1+2"]) == ("s", "s")
    run("export", games(run)[0]["id"], "-o", tmp_path / "g.html")
    assert "&lt;b&gt;" in (tmp_path / "g.html").read_text("utf-8")
