"""Who gets into the served app, and where its key can be found."""

import stat
import sys
import time

import pytest

from scorer.library.documents.access import ONE_TIME_KEY_SECONDS, Access, Role
from storage.folder import Folder
from storage.shelf import Store
from tests import samples
from tests.browser.hosts import Server
from tests.headless import App, in_a_loop


@pytest.fixture
def access(folder):
    return Access(Store(Folder(folder)), "", shared=False)


@in_a_loop
async def test_with_no_shared_table_a_visitor_still_needs_the_key(folder, access):
    sitting = samples.store(folder, samples.sitting(deals=3))
    app = App(folder, access)
    stranger = await app.open(f"/game/{sitting}/play")
    assert "terminal" in stranger.text()
    assert "Anežka" not in stranger.text()
    keeper = await app.open(f"/game/{sitting}/play?key={access.keeper_key}")
    await keeper.tap("Menu")
    assert "Hand over" in keeper.text()
    assert "Invite the table" not in keeper.text()


@in_a_loop
async def test_a_remembered_key_serves_only_until_it_is_renewed(folder, access):
    sitting = samples.store(folder, samples.sitting(deals=3))
    phone = await App(folder, access).open(f"/?key={access.keeper_key}")
    await phone.go("/history")
    assert phone.window.visitor.role is Role.KEEPER
    await access.renew()
    await phone.go(f"/game/{sitting}/play?key={access.watch_key(sitting)}")
    assert phone.window.visitor.role is Role.WATCHER
    await phone.go("/history")
    assert phone.window.visitor.role is Role.STRANGER
    assert phone.window.visitor.remembered_key != access.keeper_key


def test_a_key_that_is_not_valid_text_is_only_wrong(access):
    assert access.role("\ud800", "1") is Role.STRANGER


def test_a_folder_that_cannot_be_written_gives_a_key_for_this_run(folder, access):
    # Unlike a read-only folder, this stops root too.
    (folder / "settings/.writing").mkdir(parents=True)
    samples.run(access.load())
    assert access.role(access.keeper_key, None) is Role.KEEPER
    assert access.role("", None) is Role.STRANGER


def test_a_one_time_key_serves_once_and_not_for_long(access, monkeypatch):
    assert access.redeem("") == ""
    used = access.issue_one_time_key()
    assert access.redeem("another") == "another"
    assert access.redeem(used) == access.keeper_key
    assert access.redeem(used) == used
    assert access.redeem("") == ""
    unused = access.issue_one_time_key()
    later = time.monotonic() + ONE_TIME_KEY_SECONDS
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert access.role(access.redeem(unused), None) is Role.STRANGER


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_its_owner_can_read_the_key_even_in_a_copied_folder(folder):
    for _ in ("a new folder", "one that has lost its modes"):
        with Server(folder) as server:
            files = [path for path in folder.rglob("*") if path.is_file()]
            holders = [path for path in files if server.key.encode() in path.read_bytes()]
            assert [stat.S_IMODE(path.stat().st_mode) for path in holders] == [0o600]
        holders[0].chmod(0o644)
