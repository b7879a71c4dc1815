import asyncio
import errno
import json
import os
import sys
from unittest.mock import Mock

import pytest
from tinydb import TinyDB

from storage import errors
from storage.browser import BrowserDatabase
from storage.folder import Folder, data_folder
from storage.scratch import Scratch
from storage.shelf import NEW, Shelf, Store


@pytest.fixture
def shelf(folder):
    shelf = Shelf(Store(Folder(folder)), "things")
    first = asyncio.run(shelf.write("a", {"name": "první"}, NEW))
    asyncio.run(shelf.write("a", {"name": "druhý"}, first))
    return shelf


def test_the_file_is_one_that_stock_tinydb_reads(shelf, folder):
    with TinyDB(folder / "things/a.json", encoding="utf-8") as database:
        assert database.all() == [{"layout": 1, "revision": 2, "body": {"name": "druhý"}}]


def test_the_previous_state_is_kept(shelf):
    assert shelf.read_previous("a")[:2] == ({"name": "první"}, 1)


def test_a_write_waits_for_the_disk_only_for_its_own_file_and_folder(shelf, folder, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_ino))
    asyncio.run(shelf.write("a", {"name": "třetí"}, shelf.read("a").mark))
    needed = [folder / "things/a.json"]
    if sys.platform != "win32":
        needed.append(folder / "things")
    assert synced == [path.stat().st_ino for path in needed]


@pytest.mark.parametrize("refusal", [None, OSError(errno.ENOTSUP, "A network drive")])
def test_a_mac_is_asked_to_empty_the_drives_cache_too(shelf, monkeypatch, refusal):
    fcntl = Mock(fcntl=Mock(side_effect=refusal))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr("storage.folder.sys", Mock(platform="darwin"))
    monkeypatch.setattr(os, "fsync", Mock())
    asyncio.run(shelf.write("a", {"name": "třetí"}, shelf.read("a").mark))
    expected = [(*call.args, fcntl.F_FULLFSYNC) for call in os.fsync.call_args_list]
    assert [call.args for call in fcntl.fcntl.call_args_list] == expected != []
    assert shelf.read("a").body == {"name": "třetí"}


def test_a_stale_write_is_refused(shelf):
    for seen in (NEW, shelf.read_previous("a").mark):
        with pytest.raises(errors.Stale):
            asyncio.run(shelf.write("a", {}, seen))


def test_another_file_of_the_same_revision_is_not_taken_for_the_one_seen(shelf, folder):
    seen, file = shelf.read("a").mark, folder / "things/a.json"
    file.write_bytes(file.read_bytes().replace(b"druh", b"jin"))
    with pytest.raises(errors.Stale):
        asyncio.run(shelf.write("a", {}, seen))


def test_a_restored_file_never_reuses_the_lost_revision(shelf, folder):
    lost = shelf.read("a")
    (folder / "things/a.json").write_bytes(b"")
    asyncio.run(shelf.set_aside("a", shelf.read_previous("a")))
    assert shelf.read("a").revision > lost.revision


@pytest.mark.parametrize(
    ("content", "error"),
    [
        *((data, errors.Damaged) for data in (b"", b"{}", b"[]", b"null", b'{"_def', b"\xff\0")),
        (b'{"_default": {"1": 7}}', errors.Damaged),
        (b'{"_default": {"1": {"layout": 2}}}', errors.NewerLayout),
    ],
)
def test_an_unusable_file_is_never_overwritten(shelf, folder, content, error):
    marks = NEW, shelf.read("a").mark
    (folder / "things/a.json").write_bytes(content)
    for seen in marks:
        with pytest.raises(error):
            asyncio.run(shelf.write("a", {}, seen))
    assert (folder / "things/a.json").read_bytes() == content


@pytest.mark.parametrize("key", ["../a", "..", "a/b", "a\\b", "c:a", ""])
def test_a_key_is_never_a_path(shelf, key):
    with pytest.raises(errors.Missing):
        asyncio.run(shelf.write(key, {}, NEW))


def test_only_phones_use_the_folder_that_flet_offers(monkeypatch, tmp_path):
    monkeypatch.delenv("BARNABASKY_DATA")
    monkeypatch.setenv("FLET_APP_STORAGE_DATA", str(tmp_path))
    assert data_folder().name == "barnabasky"
    monkeypatch.setenv("FLET_PLATFORM", "android")
    assert data_folder() == tmp_path


class Bridge:
    def __init__(self):
        self.files, self.failure = {}, ""

    def read(self, name):
        return self.files.get(name)

    async def commit(self, changes, durable):
        if not self.failure:
            self.files.update(json.loads(changes))
        return self.failure


def test_a_failed_flush_in_the_browser_undoes_the_write():
    bridge = Bridge()
    shelf = Shelf(Store(BrowserDatabase(bridge)), "things")
    mark = asyncio.run(shelf.write("a", {"n": 1}, NEW))
    bridge.failure = "QuotaExceededError"
    with pytest.raises(OSError) as failure:
        asyncio.run(shelf.write("a", {"n": 2}, mark))
    assert failure.value.errno == errno.ENOSPC
    assert shelf.read("a") == ({"n": 1}, 1, mark)


def test_a_scratch_document_cannot_be_put_once_the_lock_is_released(folder):
    store = Store(Folder(folder))
    scratch = Scratch(store, "notes")

    async def put_and_leave():
        async with store.writing() as lock:
            scratch.put(lock, "note", "in time")
        return lock

    released = asyncio.run(put_and_leave())
    with pytest.raises(RuntimeError):
        scratch.put(released, "note", "too late")
    assert scratch.read("note") == "in time"
