"""A deleted game stays deleted, whichever way a copy of it comes."""

import json

import pytest

from scorer.formats import backup, jsonfile
from scorer.library.library import Library
from scorer.library.receiving.arrivals import Received
from storage.shelf import Store
from tests import samples
from tests.memory import Memory
from tests.samples import run
from tests.transfers import backup_files, backup_with, imported, listed_ids, refusals

GAME = samples.record(samples.sitting(deals=10), id="1-a")
OTHER = samples.record(samples.sitting(deals=3), id="1-b")
both_readers = pytest.mark.parametrize("pad", ["", " " * jsonfile.MEGABYTE], ids=["small", "large"])


@pytest.fixture
def library(folder):
    return samples.library_in(folder)


def conflict_copy(record, folder):
    elsewhere = folder.parent / "elsewhere"
    run(samples.library_in(elsewhere).receive(record))
    (folder / "games").mkdir(exist_ok=True)
    (elsewhere / "games/1-a.json").rename(folder / "games/1-a (conflicted copy).json")


def test_a_backup_lists_deleted_files_and_remembered_ids_but_no_game_that_it_holds(library):
    imported(library, backup_with(GAME, OTHER, deleted=["elsewhere"]))
    run(library.set_deleted("1-a", deleted=True))
    run(library.deleted_ids.add(["1-b"]))
    written = json.loads(*backup_files(library))
    assert [game["id"] for game in written["games"]] == ["1-b"]
    assert written["deleted"] == ["1-a", "elsewhere"]


@both_readers
def test_on_a_new_phone_an_older_backup_does_not_bring_a_game_back(library, folder, pad):
    imported(library, backup_with(OTHER, deleted=["1-a"], pad=pad))
    library = samples.library_in(folder)
    assert imported(library, backup_with(GAME)).counts == {Received.STILL_DELETED: 1}
    assert listed_ids(library) == ["1-b"]
    assert imported(library, backup_with(GAME), bring_back=True).counts == {Received.RESTORED: 1}
    assert listed_ids(library) == ["1-a", "1-b"]
    assert samples.library_in(folder).deleted_ids.current() == set()


def test_an_import_never_deletes_a_game_even_one_in_a_file_of_another_name(library, folder):
    run(library.receive(OTHER))
    conflict_copy(GAME, folder)
    imported(library, backup_with(deleted=["1-a", "1-b"]))
    assert (listed_ids(library), library.deleted_ids.current()) == (["1-a", "1-b"], set())


@both_readers
@pytest.mark.parametrize("deleted", ["1-a", [7], [["1-a"]], [""], ["a\n"], ["a" * 201]])
def test_a_bad_list_of_deleted_ids_is_named_and_the_games_come_in(library, deleted, pad):
    [refusal] = refusals(imported(library, backup_with(GAME, deleted=deleted, pad=pad)))
    assert refusal.startswith("file.json: “deleted")
    assert (listed_ids(library), library.deleted_ids.current()) == (["1-a"], set())


@both_readers
def test_too_many_deleted_ids_are_refused_and_never_written(library, monkeypatch, pad):
    monkeypatch.setattr(backup, "DELETED_LIMIT", 2)
    report = imported(library, backup_with(deleted=list("abc"), pad=pad))
    assert refusals(report) == ["file.json: “deleted” can have 2 items at most."]
    run(library.deleted_ids.add("abcde"))
    parts = [json.loads(data)["deleted"] for data in backup_files(library)]
    assert parts == [["a", "b"], ["c", "d"], ["e"]]


def test_a_conflict_copy_waits_until_its_deleted_game_is_brought_back(library, folder):
    run(library.receive(GAME))
    run(library.set_deleted("1-a", deleted=True))
    conflict_copy(samples.record(samples.sitting(deals=12), id="1-a"), folder)
    assert (listed_ids(library), listed_ids(library, deleted=True)) == ([], ["1-a"])
    written = json.loads(*backup_files(library))
    assert (written["games"], written["deleted"]) == ([], ["1-a"])
    run(library.set_deleted("1-a", deleted=False))
    assert listed_ids(library) == ["1-a"]
    assert len(samples.stored(folder, "1-a").deals) == 12


def test_a_conflict_copy_of_a_remembered_id_goes_among_the_deleted_games(library, folder):
    run(library.deleted_ids.add(["1-a"]))
    conflict_copy(GAME, folder)
    assert (listed_ids(library), listed_ids(library, deleted=True)) == ([], ["1-a"])


@pytest.mark.parametrize("damage", [(b"{", b""), (b'"ids"', b'"its"'), (b'"1-a"', b"[7]")])
def test_a_damaged_list_of_ids_loses_none_and_is_kept_aside(library, folder, damage):
    run(library.deleted_ids.add(["1-a"]))
    file = folder / "settings/deleted.json"
    damaged = file.read_bytes().replace(*damage)
    file.write_bytes(damaged)
    library = samples.library_in(folder)
    assert imported(library, backup_with(GAME, deleted=["x"])).counts == {Received.STILL_DELETED: 1}
    assert samples.library_in(folder).deleted_ids.current() == {"1-a", "x"}
    assert (folder / "damaged/deleted.1.json").read_bytes() == damaged


def test_two_processes_keep_each_others_ids(library, folder):
    assert library.deleted_ids.current() == set()
    run(samples.library_in(folder).deleted_ids.add(["1-a"]))
    assert run(library.receive(GAME, bring_back=False)).outcome is Received.STILL_DELETED
    run(library.deleted_ids.add(["1-b"]))
    assert library.deleted_ids.current() == {"1-a", "1-b"}


def test_bringing_back_many_games_reads_the_list_no_more_often_than_for_one():
    def reads_for(count):
        medium = Memory()
        library = Library(Store(medium))
        games = [OTHER.with_header(id=f"1-{number}") for number in range(count)]
        run(library.deleted_ids.add(game.header.id for game in games))
        imported(library, backup_with(*games), bring_back=True)
        return [name for name in medium.reads if not name.startswith("games/")]

    assert reads_for(20) == reads_for(1)
