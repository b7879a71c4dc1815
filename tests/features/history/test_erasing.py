"""Erase leaves nothing of a game but its id."""

import shutil

import pytest

from scorer.library.erasing import erase
from scorer.library.errors import NoSuchGame
from scorer.library.reception import Received
from scorer.library.unsent_forms import FormName, Typed
from tests import samples
from tests.headless import in_a_loop
from tests.samples import run
from tests.transfers import backup_with, imported, listed_ids

NAMES = ("Xaver", "Yveta", "Quido", "Anežka")
GAME = samples.record(samples.sitting(deals=2, players=NAMES), id="1-a", note="Tajnost")
OTHER = samples.record(samples.sitting(deals=3), id="1-b")


def files_with(folder, *words):
    texts = {path: path.read_text("utf-8").lower() for path in folder.rglob("*") if path.is_file()}
    found = (path for path, text in texts.items() if any(word.lower() in text for word in words))
    return sorted(path.relative_to(folder).as_posix() for path in found)


@in_a_loop
async def test_no_file_in_the_data_folder_holds_a_name_of_an_erased_game(app, folder):
    library = app.library
    await library.receive(GAME)
    await library.receive(OTHER)
    file = folder / "games/1-a.json"
    shutil.copy(file, folder / "games/1-a (merged).json")
    phone = await app.open("/")
    await library.people.change(lambda people: people.joined("Xaver", "Xavík", []))
    await library.people.change(lambda people: people.joined("Cyril", "Quido", []))
    await phone.go("/game/1-a/play")
    await phone.tap("Xaver…", "Save", "Yveta…")
    await phone.finish_jobs()
    library.unsent_forms.put(FormName.NEW_GAME, Typed(NAMES))
    await library.unsent_forms.store(FormName.NEW_GAME)
    await library.backed_up.note({"1-a": GAME.game.totals})
    shutil.copy(file, folder / "games/1-a (waiting).json")
    (folder / "damaged").mkdir()
    for leftover in ("damaged/1-a.1.json", "games/copy.json", "merged/.writing"):
        (folder / leftover).write_bytes(file.read_bytes()[:-20])
    await library.set_deleted("1-a", deleted=True)
    await phone.go("/history")
    await phone.tap("Deleted games", "Erase: …", "Keep as it is")
    assert len(files_with(folder, "Xaver")) >= 10

    await phone.tap("Erase: …", "Erase for good")
    await phone.wait_for("The game is erased.")
    await phone.finish_jobs()
    assert files_with(folder, "Xav", "Yveta", "Quido", "Tajnost") == []
    assert files_with(folder, '"1-a"') == [
        "previous-settings/deleted.json",
        "settings/deleted.json",
    ]
    assert list(folder.rglob("1-a*")) == []
    assert library.files.load("1-b") == OTHER
    assert "Xaver" not in phone.text()


def test_an_erased_game_returns_only_when_asked_for_and_only_as_the_copy_has_it(folder):
    library = samples.library_in(folder)
    run(library.receive(GAME))
    run(library.open("1-a"))
    run(library.set_deleted("1-a", deleted=True))
    run(erase(library, "1-a"))
    copy = GAME.with_header(note="")
    assert imported(library, backup_with(copy)).counts == {Received.STILL_DELETED: 1}
    assert files_with(folder, "Xaver") == []
    imported(library, backup_with(copy), bring_back=True)
    assert run(library.open("1-a")).record == copy


def test_a_game_that_is_not_deleted_is_not_erased(folder):
    library = samples.library_in(folder)
    run(library.receive(GAME))
    with pytest.raises(NoSuchGame):
        run(erase(library, "1-a"))
    assert listed_ids(library) == ["1-a"]
