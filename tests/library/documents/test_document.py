"""The mechanism behind every small file."""

import errno
from concurrent.futures import ThreadPoolExecutor

import pytest

from scorer.formats.errors import InFile
from scorer.library.documents.contents import SideFile, Worth
from scorer.library.documents.document import set_of_texts
from storage.folder import Folder
from storage.shelf import Store
from tests.samples import run

every_worth = pytest.mark.parametrize("worth", Worth)


def document_in(folder, worth):
    return set_of_texts(Store(Folder(folder)), SideFile("notes", "a", worth), "texts")


def add(document, text):
    run(document.update(lambda texts: texts | {text}))


def fill_the_disk(monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(Folder, "write", full)


@every_worth
def test_writers_that_race_lose_no_change(folder, worth):
    def write(writer):
        document = document_in(folder, worth)
        for number in range(10):
            add(document, f"{writer}{number}")

    with ThreadPoolExecutor(3) as threads:
        list(threads.map(write, "abc"))
    assert len(document_in(folder, worth).read()) == 30


@every_worth
def test_damage_is_logged_once_and_only_what_is_precious_outlasts_it(folder, worth, caplog):
    document = document_in(folder, worth)
    add(document, "one")
    add(document, "two")
    (folder / "notes/a.json").write_bytes(b"half a fi")
    left = {"one", "two"} if worth is Worth.PRECIOUS else set()
    assert document.read() == document.read() == left
    assert caplog.text.count("notes/a.json was not read") == 1
    add(document, "three")
    assert document_in(folder, worth).read() == left | {"three"}
    aside = [path.read_bytes() for path in folder.glob("damaged/*")]
    assert aside == ([] if worth is Worth.SAFE_TO_LOSE else [b"half a fi"])


def test_a_file_that_is_safe_to_lose_is_not_believed_once_it_is_altered(folder):
    add(document_in(folder, Worth.SAFE_TO_LOSE), "one")
    file = folder / "notes/a.json"
    file.write_bytes(file.read_bytes().replace(b"one", b"two"))
    assert document_in(folder, Worth.SAFE_TO_LOSE).read() == set()


def test_the_spare_copy_stands_in_for_a_missing_file(folder, caplog):
    add(document_in(folder, Worth.PRECIOUS), "one")
    (folder / "notes/a.json").unlink()
    assert document_in(folder, Worth.PRECIOUS).read() == {"one"}
    assert "spare copy" in caplog.text


def test_a_later_releases_file_is_never_written_over(folder):
    newer = b'{"_default": {"1": {"layout": 2}}}'
    (folder / "notes").mkdir(parents=True)
    (folder / "notes/a.json").write_bytes(newer)
    with pytest.raises(InFile):
        add(document_in(folder, Worth.PRECIOUS), "one")
    assert (folder / "notes/a.json").read_bytes() == newer


def test_a_full_disk_is_raised_unless_the_change_is_safe_to_lose(folder, monkeypatch, caplog):
    fill_the_disk(monkeypatch)
    with pytest.raises(OSError):
        add(document_in(folder, Worth.DURABLE), "one")
    document = document_in(folder, Worth.SAFE_TO_LOSE)
    add(document, "one")
    assert document.read() == {"one"}
    assert "notes/a.json was not written" in caplog.text
    with pytest.raises(OSError):
        run(document.update_or_fail(lambda texts: texts | {"two"}))
