"""What the app says of backups, and of an import's questions, is true for as long as it says it."""

import errno

import flet as ft
import pytest

from scorer.cli.arguments import main
from scorer.rules.outcomes import Takers
from scorer.shell.device import Saved
from tests import samples
from tests.features.play.test_play import assert_sees
from tests.headless import App, in_a_loop
from tests.memory import Memory
from tests.merging.copies import BASE, DEALS, after, put
from tests.transfers import backup_with

FINISHED = samples.record(samples.sitting(), id="1-a", started="2026-10-01T20:00:00+02:00")
SAVES = {"save_file": "saved"}
DAY = 24 * 3600


async def bring_in(phone, *records):
    files = [("b.json", backup_with(*records))]
    await phone.window.gate.run(lambda: phone.window.state.import_files(files))
    await phone.finish_jobs()
    await phone.settle()


async def lose_a_deal(library):
    """Gives the game as a backup held it before."""
    await library.receive(BASE)
    open_game = await library.open("1-a")
    before = open_game.record
    await open_game.undo(before)
    return before


@in_a_loop
async def test_one_game_is_enough_for_a_reminder_once_it_is_a_month_old(app):
    await app.library.receive(FINISHED.with_header(started="2026-12-20"))
    assert "no backup" not in (await app.open("/")).text()
    app.clock.passed += 30 * DAY
    phone = await app.open("/")
    await phone.tap("Dismiss: 1 game has no backup yet.")
    assert "no backup" not in phone.text()
    await app.library.receive(FINISHED.with_header(id="1-b"))
    assert_sees(await app.open("/"), "2 games have no backup yet.")


@in_a_loop
async def test_restored_games_have_a_backup_until_they_are_played_on(app, folder):
    await bring_in(await app.open("/backup"), *(BASE.with_header(id=f"1-{n}") for n in range(12)))
    later = App(folder)
    assert "no backup" not in (await later.open("/")).text()
    assert later.library.games_without_backup == 0
    await later.library.receive(after(BASE.with_header(id="1-3"), put(DEALS[6])))
    await later.library.read_all()
    assert later.library.games_without_backup == 1


@pytest.mark.parametrize(("answer", "lacking"), [("Yes, it is there", 0), ("No, it is not", 1)])
@in_a_loop
async def test_a_download_counts_only_once_the_user_has_seen_it(app, monkeypatch, answer, lacking):
    async def download(self, name, data):
        return Saved(name, is_certain=False)

    monkeypatch.setattr("scorer.display.services.NativeServices.save_file", download)
    await app.library.receive(FINISHED)
    phone = await app.open("/")
    await phone.tap("1 game has no backup yet.", "Save a backup")
    await phone.wait_for("Is the backup in your downloads?")
    assert "Exported" not in phone.text()
    assert app.library.games_without_backup == 1
    await phone.tap(answer)
    assert app.library.games_without_backup == lacking
    assert ("Games in the backup: 1" in phone.text()) == (not lacking)


@pytest.mark.parametrize(("answer", "lacking"), [("Yes, it is there", 0), ("No, it is not", 1)])
@in_a_loop
async def test_on_windows_a_shared_backup_counts_only_once_it_has_arrived(app, answer, lacking):
    await app.library.receive(FINISHED)
    never_tells = {"share_files": {"status": "unavailable", "raw": ""}}
    laptop = await app.open("/", never_tells, ft.PagePlatform.WINDOWS)
    await laptop.tap("1 game has no backup yet.", "Share a backup")
    await laptop.finish_jobs()
    assert "Shared" not in laptop.text()
    assert app.library.games_without_backup == 1
    assert_sees(laptop, "Is the backup where you sent it?")
    await laptop.tap(answer)
    assert "downloads" not in laptop.text()
    assert app.library.games_without_backup == lacking


@in_a_loop
async def test_a_backup_from_a_full_storage_raises_no_alarm():
    def refuse(*_, **__):
        raise OSError(errno.ENOSPC, "full")

    medium = Memory()
    app = App(None, medium=medium)
    await app.library.receive(FINISHED)
    phone = await app.open("/backup", SAVES)
    medium.write = refuse
    await phone.tap("Save a backup")
    await phone.finish_jobs()
    await phone.wait_for("Games in the backup: 1")
    assert not phone.window.messages.notice.is_error
    await phone.go("/")
    assert "no backup" not in phone.text()


@in_a_loop
async def test_a_backup_repairs_a_game_that_has_lost_a_deal(app, folder):
    good = await lose_a_deal(app.library)
    phone = await app.open("/backup")
    await bring_in(phone, good)
    assert_sees(phone, "is an earlier copy, but has more deals")
    await phone.tap("Compare the copies…", "Take the other copy")
    assert samples.stored_record(folder, "1-a").game == good.game
    await phone.go("/backup")
    assert "earlier copy" not in phone.text()
    assert "Compare" not in phone.text()


def test_the_command_names_a_copy_with_more_deals(folder, tmp_path, capsys):
    good = samples.run(lose_a_deal(samples.library_in(folder)))
    (tmp_path / "b.json").write_bytes(backup_with(good))
    assert main(["import", str(tmp_path / "b.json")]) == 0
    printed = capsys.readouterr().out
    assert "has more deals" in printed
    assert "import the same file in the app" in printed


@in_a_loop
async def test_a_settled_question_is_gone_from_backup_and_from_home(app):
    await app.library.receive(after(BASE, put(DEALS[0], outcome=Takers((2,)))))
    phone = await app.open("/")
    await phone.tap("Settings", "Backup and import")
    await bring_in(phone, after(BASE, put(DEALS[0], outcome=Takers((3,)))))
    assert_sees(phone, "contradicts the copy")
    await phone.tap("Compare the copies…", "Keep this copy", "Go back")
    assert_sees(phone, "Save a backup")
    assert "cop" not in phone.text()
    await phone.tap("Go back", "Go back")
    assert_sees(phone, "New game")
    assert "contradict" not in phone.text()
