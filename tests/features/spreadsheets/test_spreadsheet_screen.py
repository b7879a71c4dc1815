"""From a file or a paste, through the preview, to the report and back."""

import errno
import subprocess
import sys

from scorer.library.games.changes import SetNote
from scorer.rules.corrections import totals_only
from tests import samples, simulated_sheets
from tests.cli.test_spreadsheets import SHEETS
from tests.features.play.test_play import assert_sees
from tests.headless import App, in_a_loop
from tests.memory import Memory

CELLS = "Datum\tAlena\tBořek\tCyril\n5. 6. 2026\t-11\t-52\t-34\n12. 6. 2026\t-9\t-5\t-7\n"


async def tap(phone, *steps):
    for step in steps:
        await phone.tap(step)
        await phone.finish_jobs()
        await phone.settle()


async def paste(phone, cells):
    await tap(phone, ("Paste a link, a code or cells", cells), "Open what is pasted")


async def pick(phone, *files):
    await phone.window.gate.run(lambda: phone.window.state.import_files(files))
    await phone.finish_jobs()
    await phone.settle()


def shared(name):
    return name, (SHEETS / name).read_bytes()


def stored(app):
    return app.library.game_index.summaries()


@in_a_loop
async def test_from_home_it_takes_a_paste_one_preview_and_one_tap(app):
    phone = await app.open("/")
    await phone.tap("Bring games in…")
    await paste(phone, CELLS)
    assert_sees(phone, "2 games, 5 Jun 2026 – 12 Jun 2026", "Alena · 1 win", "Cyril · 0 wins")
    assert app.library.files.statuses() == {}
    await tap(phone, "Add 2 games")
    assert_sees(phone, "Added: 2")
    assert [game.totals for game in stored(app)] == [[-9, -5, -7], [-11, -52, -34]]


@in_a_loop
async def test_columns_that_are_no_people_begin_switched_off_and_can_be_switched_on(app):
    phone = await app.open("/backup")
    await pick(phone, shared("number-column.csv"))
    assert_sees(phone, "Kolo · no player", "Stůl · no player", "Minut · no player", "Cyril · 1 win")
    await tap(phone, "Minut…")
    assert_sees(phone, "Minut · 3 wins", "Cyril · 0 wins")
    await tap(phone, "Minut…", "Cyril…")
    assert_sees(phone, "No new game", "3 games are left out")
    assert not [name for name, _ in phone.buttons() if name.startswith("Add")]


@in_a_loop
async def test_an_unknown_column_that_is_never_negative_begins_switched_off(app):
    phone = await app.open("/backup")
    await paste(phone, "Datum;Piva;Eva;Ota;Jan\n" + "6.3.26;9;-1;-2;-3\n" * 3)
    assert_sees(phone, "Piva · no player", "Eva · 3 wins")


@in_a_loop
async def test_dates_that_cannot_be_told_are_asked_about_first(app):
    phone = await app.open("/backup")
    await paste(phone, "Datum,Eva,Ota,Jan\n6/3/2026,1,2,3")
    await tap(phone, "The month comes first: 3 Jun 2026", "Add 1 game")
    assert [game.started for game in stored(app)] == ["2026-06-03"]


@in_a_loop
async def test_the_group_of_its_people_is_proposed_and_says_who_wins(app, folder):
    sitting = totals_only(["Alena", "Bořek", "Cyril"], [1, 2, 3], lowest_wins=True)
    samples.store(folder, sitting, started="2026-01-01", group="Chata")
    samples.store(folder, samples.sitting(), started="2026-12-01", group="Hospoda")
    phone = await app.open("/backup")
    await paste(phone, CELLS)
    assert_sees(phone, "Group, Chata", "Alena · 1 win", "Bořek · 1 win", "Cyril · 0 wins")
    await tap(phone, "Add 2 games", "Show the season")
    assert [(game.group, game.lowest_wins) for game in stored(app)][1:] == [("Chata", True)] * 3
    assert_sees(phone, "Bořek")


@in_a_loop
async def test_a_new_group_needs_its_name_and_nothing_is_lost_meanwhile(app):
    phone = await app.open("/backup")
    await paste(phone, CELLS)
    await tap(phone, "Group…", "New group", "Add 2 games")
    assert_sees(phone, "Give the new group a name.")
    await tap(phone, ("Name of the group", "Chata"), "Add 2 games")
    assert [game.group for game in stored(app)] == ["Chata"] * 2


@in_a_loop
async def test_an_import_is_taken_back_without_a_trace_and_comes_in_again(app, folder):
    own = samples.store(
        folder, totals_only(["Alena", "Bořek", "Cyril"], [-9, -5, -7]), started="2026-06-12"
    )
    phone = await app.open("/backup")
    await paste(phone, CELLS)
    await tap(phone, "Add 1 game")
    await phone.go("/")
    await phone.go("/backup")
    await tap(phone, "The last spreadsheet…", "Take the import back", "Take back")
    assert list(app.library.files.statuses()) == [own]
    assert app.library.deleted_ids.current() == set()
    await tap(phone, "Add 1 game")
    assert len(stored(app)) == 2


@in_a_loop
async def test_a_game_that_was_changed_since_is_not_taken_back(app):
    phone = await app.open("/backup")
    await paste(phone, CELLS)
    await tap(phone, "Add 2 games")
    open_game = await app.library.open(stored(app)[0].key)
    await open_game.apply(SetNote(open_game.record, "U Tygra"))
    await tap(phone, "Take the import back", "Take back")
    assert_sees(phone, "except games that were changed since: 1")
    assert [game.note for game in stored(app)] == ["U Tygra"]


@in_a_loop
async def test_a_sheet_with_a_respelt_name_says_that_its_games_are_here_already(app):
    phone = await app.open("/backup")
    await paste(phone, CELLS)
    assert "under other names" not in phone.text()
    await tap(phone, "Add 2 games", "Go back")
    await paste(phone, CELLS.replace("Bořek", "Borek"))
    assert_sees(phone, "here already under other names: 2.")
    await app.library.people.change(lambda people: people.joined("Bořek", "Borek", []))
    await tap(phone, "Go back", "The last spreadsheet…")
    assert_sees(phone, "No new game", "Here already: 2")


@in_a_loop
async def test_two_windows_that_preview_one_sheet_store_it_once(app):
    phones = [await app.open("/backup"), await app.open("/backup")]
    for phone in phones:
        await paste(phone, CELLS)
    for phone in phones:
        await tap(phone, "Add 2 games")
    assert_sees(phones[1], "Added: 0", "Here already: 2")
    assert len(stored(app)) == 2


@in_a_loop
async def test_an_import_that_fills_the_storage_says_so_and_can_go_on(monkeypatch):
    medium = Memory()
    app = App(None, medium=medium)
    phone = await app.open("/backup")
    made = simulated_sheets.results(1, 50)
    await pick(phone, ("a.csv", simulated_sheets.saved(made, simulated_sheets.PROGRAMS["A paste"])))
    write = medium.write

    def write_until_full(name, data, durable=True):
        if len(medium.statuses("games")) >= 20:
            raise OSError(errno.ENOSPC, "full")
        write(name, data, durable)

    with monkeypatch.context() as patched:
        patched.setattr(medium, "write", write_until_full)
        patched.setattr(
            medium,
            "add_all",
            lambda files: [*map(write_until_full, *zip(*files.items(), strict=True))],
        )
        await tap(phone, "Add 50 games")
    assert_sees(phone, "The storage is full.", "Added: 20")
    await tap(phone, "Bring in the rest", "Add 30 games")
    assert len(stored(app)) == 50


@in_a_loop
async def test_what_is_refused_stays_in_its_field_and_names_the_cause(app):
    phone = await app.open("/backup")
    await paste(phone, "Eva\tOta\tJan\n-1\t-2\t-3")
    assert_sees(phone, "It has no dates.")
    assert phone.field("Paste a link, a code or cells").value.startswith("Eva")
    await pick(phone, shared("foreign-long.csv"), shared("number-column.csv"))
    assert_sees(phone, "a row for each player", "pick it alone")


@in_a_loop
async def test_after_a_reload_the_screen_asks_for_the_sheet_again(app):
    assert_sees(await app.open("/spreadsheet"), "Pick the file or paste the cells again.")


def test_the_app_starts_without_the_reader_of_spreadsheets():
    start = (
        "import sys, scorer.cli, scorer.display.visits;"
        "from scorer.hosts.warm_up import warm_up; list(warm_up());"
        "assert 'scorer.features.sharing.screens' in sys.modules;"
        "print(*(name for name in sys.modules if 'spreadsheet' in name))"
    )
    run = subprocess.run([sys.executable, "-c", start], capture_output=True, check=True, text=True)
    assert run.stdout.split() == []
