import asyncio
import errno
import json

import pytest
from tinydb import TinyDB

from storage import errors
from storage.browser import BrowserDatabase
from storage.folder import Folder, data_folder
from storage.shelf import Shelf, Store


@pytest.fixture
def shelf(folder):
    shelf = Shelf(Store(Folder(folder)), "things")
    asyncio.run(shelf.write("a", {"name": "první"}, 0))
    asyncio.run(shelf.write("a", {"name": "druhý"}, 1))
    return shelf


def test_the_file_is_one_that_stock_tinydb_reads(shelf, folder):
    with TinyDB(folder / "things/a.json", encoding="utf-8") as database:
        assert database.all() == [{"layout": 1, "revision": 2, "body": {"name": "druhý"}}]


def test_the_previous_state_is_kept(shelf):
    assert shelf.read_previous("a") == ({"name": "první"}, 1)


@pytest.mark.parametrize("seen", [0, 1, 3])
def test_a_stale_write_is_refused(shelf, seen):
    with pytest.raises(errors.Stale):
        asyncio.run(shelf.write("a", {}, seen))


@pytest.mark.parametrize(
    ("content", "error"),
    [
        *((data, errors.Damaged) for data in (b"", b"{}", b"[]", b"null", b'{"_def', b"\xff\0")),
        (b'{"_default": {"1": 7}}', errors.Damaged),
        (b'{"_default": {"1": {"layout": 2}}}', errors.NewerLayout),
    ],
)
def test_an_unusable_file_is_never_overwritten(shelf, folder, content, error):
    (folder / "things/a.json").write_bytes(content)
    for seen in (0, 2):
        with pytest.raises(error):
            asyncio.run(shelf.write("a", {}, seen))
    assert (folder / "things/a.json").read_bytes() == content


@pytest.mark.parametrize("key", ["../a", "..", "a/b", "a\\b", "c:a", ""])
def test_a_key_is_never_a_path(shelf, key):
    with pytest.raises(errors.Missing):
        asyncio.run(shelf.write(key, {}, 0))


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

    async def commit(self, changes):
        if not self.failure:
            self.files.update(json.loads(changes))
        return self.failure


def test_a_failed_flush_in_the_browser_undoes_the_write():
    bridge = Bridge()
    shelf = Shelf(Store(BrowserDatabase(bridge)), "things")
    asyncio.run(shelf.write("a", {"n": 1}, 0))
    bridge.failure = "QuotaExceededError"
    with pytest.raises(OSError) as failure:
        asyncio.run(shelf.write("a", {"n": 2}, 1))
    assert failure.value.errno == errno.ENOSPC
    assert shelf.read("a") == ({"n": 1}, 1)
