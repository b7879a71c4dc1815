"""What a user sees of the small files, when they are shared, damaged or cannot be written."""

import errno
from decimal import Decimal

import pytest

from scorer.cli.arguments import main
from scorer.library.erasing import erase
from scorer.library.games.changes import PutDeal, SetDate, SetNote, SetStake
from scorer.rules.money import Stake
from storage.folder import Folder
from tests import samples
from tests.headless import App, in_a_loop
from tests.samples import run
from tests.transfers import backup_with, listed_ids

GAME = samples.record(samples.sitting(deals=3), id="1-a", note="Tajnost")


def import_file(folder, data):
    file = folder.parent / "incoming.json"
    file.write_bytes(data)
    return main(["import", str(file)])


@in_a_loop
async def test_a_setting_outlasts_another_processs_change_of_theme(app, folder):
    phone = await app.open("/settings")
    await samples.library_in(folder).settings.change(fill_in=False)
    await phone.tap("Dark")
    for library in (app.library, samples.library_in(folder)):
        assert (library.settings.current.fill_in, library.settings.current.theme) == (False, "dark")


@in_a_loop
async def test_a_game_on_show_follows_another_process_and_is_otherwise_not_redrawn(app, folder):
    await app.library.receive(GAME)
    phone = await app.open("/game/1-a/play")
    elsewhere = await samples.library_in(folder).open("1-a")
    for deal in samples.sitting().deals[3:5]:
        await elsewhere.apply(PutDeal(elsewhere.record, 0, deal))
    before = phone.text()
    assert phone.window.desk.record != elsewhere.record
    await phone.wait(5)
    assert phone.window.desk.record == elsewhere.record
    assert phone.text() != before
    drawings = []
    phone.window.device.draw = lambda: drawings.append(True)
    await phone.wait(30)
    assert drawings == []


@pytest.mark.parametrize(
    "change",
    [
        lambda record: SetStake(record, Stake(Decimal(1), "Kč")),
        lambda record: SetDate(record, "2020-01-02"),
        lambda record: SetNote(record, "Chata"),
    ],
    ids=["stake", "date", "note"],
)
def test_a_game_that_changed_since_the_backup_needs_another(folder, tmp_path, change):
    library = samples.library_in(folder)
    run(library.receive(GAME))
    assert main(["backup", "-o", str(tmp_path / "b.json")]) == 0
    run(library.read_all())
    assert library.games_without_backup == 0
    open_game = run(library.open("1-a"))
    run(open_game.apply(change(open_game.record)))
    run(library.read_all())
    assert library.games_without_backup == 1


def test_a_game_with_a_corrected_name_needs_another_backup(folder):
    import_file(folder, backup_with(GAME))
    library = samples.library_in(folder)
    run(library.read_all())
    [game] = library.game_index.summaries()
    renamed = game._replace(players=["Xaver", *game.players[1:]])
    assert library.backup_marks.lacking([game, renamed]) == [renamed]


@pytest.mark.parametrize("lose", [lambda file: file.write_bytes(b"{"), lambda file: file.unlink()])
def test_our_people_and_erased_games_outlast_their_files_and_a_friends_backup(folder, lose):
    library = samples.library_in(folder)
    run(library.receive(GAME))
    run(library.set_deleted("1-a", deleted=True))
    run(erase(library, "1-a"))
    run(library.people.change(lambda people: people.joined("Jan", "Honza", [])))
    lose(folder / "settings/people.json")
    lose(folder / "settings/deleted.json")
    import_file(folder, backup_with(GAME, people=[{"name": "Josef", "also": ["Pepa"]}]))
    library = samples.library_in(folder)
    people = library.people.current
    assert people.key_of("Honza") == people.key_of("Jan")
    assert people.key_of("Pepa") == people.key_of("Josef")
    assert listed_ids(library) == []


@in_a_loop
async def test_erase_says_that_it_failed_on_a_full_disk_and_can_be_done_again(folder, monkeypatch):
    app = App(folder)
    await app.library.receive(GAME)
    await app.library.receive(GAME.with_header(id="1-b", note=""))
    await app.library.set_deleted("1-a", deleted=True)
    await app.library.read_all()
    phone = await app.open("/history")
    write = Folder.write

    def full_at_the_summaries(medium, name, *arguments, **options):
        if name == "cache/summaries.json":
            raise OSError(errno.ENOSPC, "full")
        write(medium, name, *arguments, **options)

    with monkeypatch.context() as patched:
        patched.setattr(Folder, "write", full_at_the_summaries)
        await phone.tap("Deleted games", "Erase: …", "Erase for good")
        await phone.wait_for("That was not saved.")
    await phone.tap("Erase: …", "Erase for good")
    await phone.wait_for("The game is erased.")
    assert b"Tajnost" not in (folder / "cache/summaries.json").read_bytes()
