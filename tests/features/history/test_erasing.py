"""Erase leaves nothing of a game but its id."""

import shutil
from datetime import UTC, datetime

import pytest

from scorer.library.documents.unsent_forms import FormName, FormText
from scorer.library.erasing import erase
from scorer.library.errors import NoSuchGame
from scorer.library.receiving.arrivals import Received
from scorer.library.rematches import Rematches
from tests import samples
from tests.headless import in_a_loop
from tests.samples import run
from tests.transfers import backup_files, backup_with, imported, listed_ids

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
    library.unsent_forms.put(FormName.NEW_GAME, FormText(NAMES))
    await library.unsent_forms.store(FormName.NEW_GAME)
    await library.backup_marks.note(library.game_index.summaries())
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


def store_games_of(library, *names):
    for name in names:
        game = samples.sitting(deals=1, players=(name, "Eva", "Ota", "Petr"))
        run(library.receive(samples.record(game, id=f"1-{name.lower()}")))


def delete_and_erase(library, key):
    run(library.set_deleted(key, deleted=True))
    run(erase(library, key))


def test_a_parting_outlasts_an_erasure_and_an_older_backup(folder):
    library = samples.library_in(folder)
    store_games_of(library, "Jan", "Honza", "Jenda")
    run(library.people.change(lambda people: people.joined("Honza", "Jenda", [])))
    run(library.people.change(lambda people: people.joined("Jan", "Honza", [])))
    [backup] = backup_files(library)
    run(library.people.change(lambda people: people.parted("Honza")))
    delete_and_erase(library, "1-jenda")
    imported(library, backup)
    assert library.people.current.counts_as("Honza") is None
    assert files_with(folder, '"Jenda"') == []


@pytest.mark.parametrize("backup_has_the_game", [True, False])
def test_an_older_backup_brings_erased_names_back_only_with_their_game(folder, backup_has_the_game):
    library = samples.library_in(folder)
    run(library.receive(GAME))
    run(library.people.change(lambda people: people.renamed("Xaver", "Xavík", [])))
    [with_the_game] = backup_files(library)
    run(library.set_deleted("1-a", deleted=True))
    [without_it] = backup_files(library)
    run(erase(library, "1-a"))
    imported(library, with_the_game if backup_has_the_game else without_it)
    assert files_with(folder, "Xav") == []
    assert b"Xav" not in backup_files(library)[0]
    imported(library, with_the_game, bring_back=True)
    assert library.people.current.counts_as("Xaver") == "Xavík"


def test_names_go_from_a_called_off_rematch_and_from_damaged_lists(folder):
    library = samples.library_in(folder)
    run(library.receive(GAME))
    run(library.people.change(lambda people: people.renamed("Xaver", "Xavík", [])))
    run(library.people.meet(NAMES))
    rematches = Rematches(library, library.store)
    rematch = run(rematches.start_or_join(run(library.open("1-a")), datetime.now(UTC)))
    run(library.set_deleted(rematch, deleted=True))
    strangers = samples.sitting(deals=0, players=("Eva", "Ota", "Petr", "Dan"))
    run(library.receive(samples.record(strangers, id="1-blank")))
    run(library.set_deleted("1-blank", deleted=True))
    (folder / "damaged").mkdir()
    for name in ("people", "colours"):
        cut_short = (folder / f"settings/{name}.json").read_bytes()[:-5]
        (folder / f"damaged/{name}.1.json").write_bytes(cut_short)
    (folder / "damaged/people.2.json").write_text('{"people": [{"name": "Jan"')
    delete_and_erase(library, "1-a")
    assert files_with(folder, "Xav", "Yveta", "Quido") == []
    assert listed_ids(library, deleted=True) == ["1-blank"]
    assert files_with(folder, '"Jan"') == ["damaged/people.2.json"]
