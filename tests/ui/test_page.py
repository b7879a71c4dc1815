"""The app on a stand-in client, for what a browser cannot stage: a phone, faults, exact races."""

import asyncio
import errno
from functools import wraps

import flet as ft
import pytest

from scorer.app.corrections import editing
from scorer.app.play import readout
from scorer.app.shell.routes import Screen
from scorer.app.transfer.transfer import BackupForm
from scorer.app.window import Shared
from scorer.library.access import TableKeys
from scorer.rules import corrections
from scorer.rules.deal import Slot
from storage.folder import Folder
from storage.shelf import Store
from tests import samples
from tests.ui.headless import Client


def in_a_loop(test):
    @wraps(test)
    def run(**fixtures):
        asyncio.run(test(**fixtures))

    return run


@pytest.fixture
def key(folder):
    return samples.store(folder, samples.game(deals=0))


@pytest.fixture
def shared(folder):
    return Shared(Store(Folder(folder)))


def fail(*_, **__):
    raise RuntimeError("on purpose")


@in_a_loop
async def test_save_gives_a_haptic_and_a_missing_service_is_no_error(shared, key, caplog):
    phone = await Client().start(shared, f"/game/{key}/play")
    await phone.tap("Cyril…", "Save")
    assert "light_impact" in [call.name for call in phone.calls]
    assert "Saved: Poslední 1" in phone.text()
    assert not caplog.records


@in_a_loop
async def test_the_screen_stays_awake_only_during_play_and_only_if_wanted(shared, key):
    phone = await Client().start(shared)

    def wake_lock():
        return [call.name for call in phone.calls if call.name in ("enable", "disable")]

    await phone.tap("Continue", "Home")
    assert wake_lock() == ["enable", "disable"]
    await phone.tap("Settings", "Keep the screen on…", "Go back", "Continue")
    assert wake_lock() == ["enable", "disable"]


@in_a_loop
async def test_androids_back_button_closes_a_panel_then_leaves_the_game_then_the_app(shared, key):
    phone = await Client({"confirm_pop": None}).start(shared, f"/game/{key}/play")
    await phone.tap("Menu")
    for shows in ("Dealer: Řehoř", "New game", "New game"):
        await phone.session.dispatch_event(phone.page.views[0]._i, "confirm_pop", None)
        assert shows in phone.text()
    answers = [call.arguments["should_pop"] for call in phone.calls if call.name == "confirm_pop"]
    assert answers == [False, False, True]


@in_a_loop
async def test_a_failed_drawing_shows_a_way_on_and_is_logged(shared, key, monkeypatch, caplog):
    phone = await Client().start(shared, f"/game/{key}/play")
    with monkeypatch.context() as patch:
        patch.setattr(readout.Tile, "spoken", fail)
        await phone.tap("Cyril…")
        assert "This screen could not be shown" in phone.text()
    assert "on purpose" in caplog.text
    await phone.tap("Try again", "Save")
    assert "Saved: Poslední 1" in phone.text()


@in_a_loop
async def test_a_failed_action_says_so_and_is_logged(shared, key, monkeypatch, caplog):
    phone = await Client().start(shared, f"/game/{key}/play")
    monkeypatch.setattr(shared.library.files, "save", fail)
    await phone.tap("Cyril…", "Save")
    assert "Something went wrong" in phone.text()
    assert "on purpose" in caplog.text


@pytest.mark.parametrize(("code", "words"), [(errno.ENOSPC, "is full"), (errno.EROFS, "read-only")])
@in_a_loop
async def test_a_failed_save_names_the_cause_and_keeps_the_entry(
    shared, key, folder, monkeypatch, code, words
):
    def refuse(_):
        raise OSError(code, "")

    phone = await Client().start(shared, f"/game/{key}/play")
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", refuse)
        await phone.tap("Cyril…", "Save")
    assert words in phone.text()
    assert samples.stored(folder, key).deals == ()
    await phone.tap("Save")
    assert len(samples.stored(folder, key).deals) == 1


@in_a_loop
async def test_taps_on_their_way_when_another_keeper_saves_enter_nothing(shared, key, folder):
    first, second = [await Client().start(shared, f"/game/{key}/play") for _ in range(2)]
    late_taps = [second.button("Žofie…"), second.button("Save")]
    await first.tap("Cyril…", "Save")
    for control in late_taps:
        await second.click(control)
    assert len(samples.stored(folder, key).deals) == 1
    assert "Poslední 1 has just been saved in another window." in second.text()


@in_a_loop
async def test_a_question_left_open_cannot_overwrite_a_later_change(shared, folder):
    key = samples.store(folder, samples.game(deals=37))
    first, second = [await Client().start(shared, f"/game/{key}/play") for _ in range(2)]
    await first.tap("Sheet", "Maturita 1…", "Concede", "Save")
    await second.tap("Poslední.…", "Cyril…", "Save")
    await first.tap("Apply")
    assert "changed in another window" in first.text()
    assert len(samples.stored(folder, key).deals) == 38


@pytest.mark.parametrize(
    ("taps", "beneath"),
    [
        (("Sheet", "Durch 1…", "Back", "8", "Save"), "Take it back"),
        (("Sheet", "Maturita 1…", "Concede", "Save"), "Apply"),
        (("Undo", "Sheet"), "Redo"),
        (("Betl.…", "8", "Menu", "Note", "Apply"), "Save"),
        (("Menu",), "Delete the game"),
    ],
)
@in_a_loop
async def test_a_double_tap_does_not_reach_into_the_next_screen(shared, folder, taps, beneath):
    key = samples.store(folder, samples.game(deals=37))
    phone = await Client().start(shared, f"/game/{key}/play")
    await phone.tap(*taps)
    revision = shared.library.files.read(key).revision
    await phone.click(phone.button(beneath))
    assert shared.library.files.read(key).revision == revision
    await phone.tap(beneath)
    assert shared.library.files.read(key).revision == revision + 1


@in_a_loop
async def test_an_import_shows_progress_and_reports_even_if_the_screen_is_left(shared):
    phone = await Client().start(shared, "/backup")
    window, files = (
        phone.window,
        [("a.json", samples.path_of("half-played").read_bytes()), ("b.json", b"")],
    )
    await window.act(lambda: window.form(BackupForm).import_files(files))
    assert "Working 0%" in phone.text()
    await phone.tap("Go back")
    assert "Added: 1 · b.json: The file is empty." in phone.text()
    assert "Continue" in phone.text()


@in_a_loop
async def test_clearing_a_paper_deal_warns(shared, folder):
    game = corrections.take_over(samples.game(deals=0), (1, 2, 3, 4), Slot("durch", 1))
    phone = await Client().start(shared, f"/game/{samples.store(folder, game)}/sheet")
    await phone.tap("Poslední 2…", "Clear")
    assert "would count twice" in phone.text()


@in_a_loop
async def test_the_server_refuses_every_write_of_a_watcher(shared, key, folder):
    shared.keys = TableKeys(Store(Folder(folder)), "")
    other = samples.store(folder, samples.game("six-players"))
    watcher = await Client().start(shared, f"/game/{key}/play?key={shared.keys.watch_key(key)}")
    window, before = watcher.window, samples.stored(folder, key)
    await window.on(editing.skip, window.table, before.next_slot, Screen.PLAY)()
    assert "Only the score keeper can change the game." in watcher.text()
    assert samples.stored(folder, key) == before
    for route in (f"/game/{other}/play", "/history", "/game/x/play"):
        stranger = await Client().start(shared, f"{route}?key={shared.keys.watch_key(key)}")
        assert "This table needs a code" in stranger.text()
        assert "Anežka" not in stranger.text()


@pytest.mark.parametrize(
    ("path", "words"),
    [
        (None, "Cancelled; nothing was saved"),
        ("nowhere/a.csv", "The file was not saved"),
        ("a.csv", "Exported"),
    ],
)
@in_a_loop
async def test_saving_an_export_on_a_desktop(shared, key, tmp_path, path, words):
    client = Client({"save_file": path and str(tmp_path / path)})
    desktop = await client.start(shared, f"/game/{key}/export", ft.PagePlatform.WINDOWS)
    await desktop.tap("CSV table…")
    assert words in desktop.text()
    assert (tmp_path / "a.csv").exists() == (words == "Exported")


@pytest.mark.parametrize("route", ["/nonsense", "/game//sheet", "/game/..%2F..%2Fx/play", "/sheet"])
@in_a_loop
async def test_a_broken_address_leads_home(shared, route):
    assert "New game" in (await Client().start(shared, route)).text()
