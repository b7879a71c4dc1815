"""The app on a stand-in client, for what a browser cannot stage: a phone, faults, exact races."""

import errno
import json

import flet as ft
import pytest

from scorer.features.play.state import readout
from scorer.formats.link import code_of
from scorer.library.documents.access import Access
from scorer.rules import corrections
from scorer.rules.deal import Slot
from scorer.shell import routes
from storage.folder import Folder
from storage.shelf import Store
from tests import samples
from tests.headless import App, in_a_loop


@pytest.fixture
def key(folder):
    return samples.store(folder, samples.sitting(deals=0))


def fail(*_, **__):
    raise RuntimeError("on purpose")


@in_a_loop
async def test_save_gives_a_haptic_and_a_missing_service_is_no_error(app, key, caplog):
    phone = await app.open(f"/game/{key}/play")
    await phone.tap("Cyril…", "Save")
    assert "light_impact" in [call.name for call in phone.calls]
    assert "Saved: Poslední 1" in phone.text()
    assert not [each for each in caplog.records if each.name != "asyncio"]


@in_a_loop
async def test_the_screen_stays_awake_only_during_play_and_only_if_wanted(app, key):
    phone = await app.open()

    def wake_lock():
        return [call.name for call in phone.calls if call.name in ("enable", "disable")]

    await phone.tap("Continue", "Home")
    assert wake_lock() == ["enable", "disable"]
    await phone.tap("Settings", "Keep the screen on", "Go back", "Continue")
    assert wake_lock() == ["enable", "disable"]


@in_a_loop
async def test_androids_back_button_closes_a_panel_then_leaves_the_game_then_the_app(app, key):
    phone = await app.open(f"/game/{key}/play", {"confirm_pop": None})
    await phone.tap("Menu")
    for shows in ("Dealer: Řehoř", "New game", "New game"):
        await phone.session.dispatch_event(phone.page.views[0]._i, "confirm_pop", None)
        assert shows in phone.text()
    answers = [call.arguments["should_pop"] for call in phone.calls if call.name == "confirm_pop"]
    assert answers == [False, False, True]


@pytest.mark.parametrize("ctrl", [False, True], ids=["Alt", "AltGr on Windows"])
@pytest.mark.parametrize("name", ["2", "Ě", "Numpad 2", "Enter", "Backspace", "Z", "Escape"])
@in_a_loop
async def test_a_key_with_alt_does_nothing(app, folder, name, ctrl):
    key = samples.store(folder, samples.sitting(deals=1))
    desktop = await app.open(f"/game/{key}/play", platform=ft.PagePlatform.WINDOWS)
    await desktop.tap("Cyril…")
    before = desktop.text()

    async def press(**modifiers):
        event = {"key": name, "shift": False, "meta": False, **modifiers}
        await desktop.session.dispatch_event(desktop.page._i, "keyboard_event", event)
        await desktop.settle()

    await press(alt=True, ctrl=ctrl)
    assert desktop.text() == before
    await press(alt=False, ctrl=name == "Z")
    assert desktop.text() != before


@in_a_loop
async def test_a_failed_drawing_shows_a_way_on_and_is_logged(app, key, monkeypatch, caplog):
    phone = await app.open(f"/game/{key}/play")
    with monkeypatch.context() as patch:
        patch.setattr(readout.Tile, "spoken", fail)
        await phone.tap("Cyril…")
        assert "This screen could not be shown" in phone.text()
    assert "on purpose" in caplog.text
    await phone.tap("Try again", "Save")
    assert "Saved: Poslední 1" in phone.text()


@in_a_loop
async def test_a_failed_action_says_so_and_is_logged(app, key, monkeypatch, caplog):
    phone = await app.open(f"/game/{key}/play")
    monkeypatch.setattr(app.library.files, "save", fail)
    await phone.tap("Cyril…", "Save")
    assert "Something went wrong" in phone.text()
    assert "on purpose" in caplog.text


@pytest.mark.parametrize(("code", "words"), [(errno.ENOSPC, "is full"), (errno.EROFS, "read-only")])
@in_a_loop
async def test_a_failed_save_names_the_cause_and_keeps_the_entry(
    app, key, folder, monkeypatch, code, words
):
    def refuse(_):
        raise OSError(code, "")

    phone = await app.open(f"/game/{key}/play")
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", refuse)
        await phone.tap("Cyril…", "Save")
    assert words in phone.text()
    assert samples.stored(folder, key).deals == ()
    await phone.tap("Save")
    assert len(samples.stored(folder, key).deals) == 1


@in_a_loop
async def test_an_import_shows_progress_and_reports_even_if_the_screen_is_left(app):
    phone = await app.open("/backup")
    files = [("a.json", samples.path_of("half-played").read_bytes()), ("b.json", b"")]
    await phone.window.gate.run(lambda: phone.window.state.import_files(files))
    assert "Working 0%" in phone.text()
    await phone.tap("Go back")
    await phone.wait_for("Added: 1 · b.json: The file is empty.")
    assert "Continue" in phone.text()


@in_a_loop
async def test_clearing_a_paper_deal_warns(app, folder):
    sitting = corrections.take_over(samples.sitting(deals=0), (1, 2, 3, 4), Slot("durch", 1))
    phone = await app.open(f"/game/{samples.store(folder, sitting)}/sheet")
    await phone.tap("Poslední: …", "Poslední 2…", "Clear")
    assert "would count twice" in phone.text()


@in_a_loop
async def test_the_server_refuses_every_write_of_a_watcher(key, folder):
    access = Access(Store(Folder(folder)), "")
    app, other = App(folder, access), samples.store(folder, samples.sitting("six-players"))
    watcher = await app.open(f"/game/{key}/play?key={access.watch_key(key)}")
    window, before = watcher.window, samples.stored_record(folder, key)
    await window.gate.tap(
        window.state.corrections.skip, before, before.game.next_spot, routes.PLAY
    ).fire()
    assert "Only the score keeper can change the game." in watcher.text()
    assert samples.stored_record(folder, key) == before
    for route in (f"/game/{other}/play", "/history", "/game/x/play", f"/add/{code_of(before)}"):
        stranger = await app.open(f"{route}?key={access.watch_key(key)}")
        assert "This table needs a code" in stranger.text()
        assert "Anežka" not in stranger.text()


@in_a_loop
async def test_a_watcher_follows_a_rematch(folder):
    access, key = Access(Store(Folder(folder)), ""), samples.store(folder, samples.sitting())
    app = App(folder, access)
    watcher = await app.open(f"/game/{key}/play?key={access.watch_key(key)}")
    keeper = await app.open(f"/game/{key}/play?key={access.keeper_key}")
    await keeper.tap("Rematch", "Cyril…", "Save")
    assert "Poslední, deal 2 of 4" in watcher.text()
    assert "Dealer: Žofie" in watcher.text()


@in_a_loop
async def test_with_no_file_dialog_a_backup_goes_to_a_place_that_is_named(
    app, key, tmp_path, monkeypatch
):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: tmp_path)
    desktop = await app.open("/backup", platform=ft.PagePlatform.LINUX)
    await desktop.tap("Save a backup")
    await desktop.finish_jobs()
    [file] = tmp_path.glob("barnabasky-backup-*.json")
    assert len(json.loads(file.read_bytes())["games"]) == 1
    assert str(file) in desktop.text() and "Games in the backup: 1" in desktop.text()


@in_a_loop
async def test_a_backup_that_was_not_saved_is_not_called_one(app, key):
    desktop = await app.open("/backup", {"save_file": None}, ft.PagePlatform.WINDOWS)
    await desktop.tap("Save a backup")
    await desktop.finish_jobs()
    assert "Cancelled" in desktop.text() and "Games in the backup" not in desktop.text()


@in_a_loop
async def test_a_native_share_says_where_an_ipads_sheet_should_point(app, key):
    shared = {"status": "success", "raw": ""}
    phone = await app.open(f"/game/{key}/export", {"share_text": shared, "share_files": shared})
    await phone.tap("Share", "More, …", "Share: Game record")
    await phone.finish_jobs()
    calls = [call for call in phone.calls if call.name.startswith("share")]
    assert [call.arguments["share_position_origin"] for call in calls] == [
        {"x": 180, "y": 320, "width": 1, "height": 1}
    ] * 2
    assert "Shared: barnabasky-" in phone.text()


@pytest.mark.parametrize(
    ("path", "words"),
    [
        (None, "Cancelled; nothing was saved"),
        ("nowhere/a.csv", "The file was not saved"),
        ("a.csv", "Exported"),
    ],
)
@in_a_loop
async def test_saving_an_export_on_a_desktop(app, key, tmp_path, path, words):
    answers = {"save_file": path and str(tmp_path / path)}
    desktop = await app.open(f"/game/{key}/export", answers, ft.PagePlatform.WINDOWS)
    await desktop.tap("More, …", "CSV table…")
    assert words in desktop.text()
    assert (tmp_path / "a.csv").exists() == (words == "Exported")


@pytest.mark.parametrize("route", ["/nonsense", "/game//sheet", "/game/..%2F..%2Fx/play", "/sheet"])
@in_a_loop
async def test_a_broken_address_leads_home(app, route):
    assert "New game" in (await app.open(route)).text()
