"""Whatever a copy changes is named, and can be taken back."""

import shutil

import pytest

from scorer.cli import main
from scorer.formats.link import code_of
from scorer.i18n import notices, translator
from scorer.library.games import changes
from scorer.merging.merge import Side
from scorer.rules.outcomes import Takers
from tests import samples
from tests.features.play.test_play import assert_sees
from tests.headless import App, in_a_loop
from tests.merging.copies import BASE, DEALS, after, put
from tests.samples import run
from tests.transfers import backup_files, backup_with, imported, listed_ids, refusals

REWRITTEN = after(BASE, put(DEALS[0], outcome=Takers((3,))), (changes.SetNote, "Chata"))
NAMED = "Changed: the sheet, the note. Řehoř\u00a0−10, Žofie\u00a0+10."


def stored(folder):
    return samples.stored_record(folder, "1-a")


def said(report):
    return " ".join(notices.import_successes(translator("en"), report))


def enter(library, *deals):
    open_game = run(library.open("1-a"))
    for deal in deals:
        run(open_game.apply(changes.PutDeal(open_game.record, 0, deal)))


@in_a_loop
async def test_a_link_shows_what_will_change_and_undo_takes_it_back_for_good(app, folder):
    await app.library.receive(BASE)
    phone = await app.open(f"/add/{code_of(REWRITTEN)}")
    assert_sees(phone, "Žofie: total 15 instead of 5", "Poslední 1: Žofie (now: Řehoř)")
    assert_sees(phone, "Note: Chata (now: none)")
    assert stored(folder).game == BASE.game
    await phone.tap("Update your copy")
    assert_sees(phone, NAMED)

    phone = await App(folder).open("/game/1-a/play")
    await phone.tap("Undo")
    assert_sees(phone, "Take back: update from another copy?", "Žofie: total 5 instead of 15")
    await phone.tap("Take back")
    await phone.go(f"/add/{code_of(REWRITTEN)}")
    await phone.tap("Open your copy")
    assert (stored(folder).game, stored(folder).header) == (BASE.game, BASE.header)


def test_an_import_names_the_game_and_its_moved_totals(folder):
    library = samples.library_in(folder)
    imported(library, backup_with(BASE))
    lines = said(imported(library, backup_with(REWRITTEN)))
    assert f"Cyril, Žofie (1 Mar 2026) was updated from another copy. {NAMED}" in lines


def test_an_import_says_whom_it_joined_parted_or_renamed(folder, tmp_path):
    ours, theirs = samples.library_in(folder), samples.library_in(tmp_path / "other")
    imported(theirs, backup_with(BASE))
    steps = {
        "Joined with another name: Jan": lambda people: people.joined("Jan", "Cyril", []),
        "Now a person of their own: Cyril": lambda people: people.parted("Cyril"),
        "Renamed: Žofka": lambda people: people.renamed("Žofie", "Žofka", []),
    }
    for words, change in steps.items():
        run(theirs.people.change(change))
        assert words in said(imported(ours, backup_files(theirs)[0]))


def test_copies_cannot_pile_up_more_unknown_keys_than_a_backup_takes(folder):
    library = samples.library_in(folder)
    first, second = (BASE.with_header(unknown={key: "x" * 900_000}) for key in "ab")
    imported(library, backup_with(first))
    [refusal] = refusals(imported(library, backup_with(second)))
    assert "1 MB" in refusal
    assert stored(folder).header == first.header


def synced(folder, tmp_path):
    run(samples.library_in(folder).receive(BASE))
    run(samples.library_in(tmp_path / "other").receive(REWRITTEN))
    shutil.copy(tmp_path / "other/games/1-a.json", folder / "games/1-a (conflict).json")


@in_a_loop
async def test_home_names_what_a_sync_tools_file_changed(folder, tmp_path):
    synced(folder, tmp_path)
    phone = await App(folder).open("/")
    await phone.finish_jobs()
    assert_sees(phone, NAMED)
    await phone.tap("Anežka, Řehoř, Cyril, Žofie (1 Mar 2026) was updated…", "Undo", "Take back")
    assert stored(folder).game == BASE.game
    await phone.tap("Home", "Dismiss: Anežka…")
    assert NAMED not in phone.text()


def test_a_command_names_what_a_sync_tools_file_changed(folder, tmp_path, capsys):
    synced(folder, tmp_path)
    assert main(["games"]) == 0
    assert NAMED in capsys.readouterr().err


def test_an_updated_game_keeps_its_steps_but_does_not_displace_the_game_in_hand(folder):
    library = samples.library_in(folder)
    imported(library, backup_with(BASE))
    in_hand = samples.store(folder, samples.sitting(deals=2))
    imported(library, backup_with(REWRITTEN))
    assert samples.library_in(folder).recent.played == [in_hand, "1-a"]


def test_a_question_that_comes_in_costs_no_undo_step_and_outlasts_one(folder):
    library = samples.library_in(folder)
    imported(library, backup_with(BASE))
    enter(library, DEALS[6])
    imported(library, backup_with(after(BASE, (changes.SetNote, "a"))))
    imported(library, backup_with(REWRITTEN))
    open_game = run(samples.library_in(folder).open("1-a"))
    kinds = [run(open_game.undo(open_game.record)).kind for _ in range(2)]
    assert kinds == [changes.ChangeKind.UPDATE, changes.ChangeKind.ENTER]
    assert [rival.game for rival in stored(folder).rivals] == [REWRITTEN.game]


def test_a_choice_that_is_taken_back_is_not_made_again_by_the_phone_that_received_it(folder):
    library = samples.library_in(folder)
    imported(library, backup_with(after(BASE, put(DEALS[1], outcome=Takers((3,)))), REWRITTEN))
    open_game = run(library.open("1-a"))
    ours = open_game.record
    run(open_game.apply(changes.Choose(ours, Side.THEIRS)))
    sent = open_game.record
    run(open_game.undo(sent))
    imported(library, backup_with(sent))
    assert stored(folder).game == ours.game
    assert [rival.game for rival in stored(folder).rivals] == [REWRITTEN.game]


@pytest.mark.parametrize(("deleted", "deals"), [(False, 7), (True, 8)])
def test_an_import_over_a_damaged_game_says_what_was_restored(folder, deleted, deals):
    library = samples.library_in(folder)
    imported(library, backup_with(BASE))
    enter(library, *DEALS[6:8])
    if deleted:
        run(library.set_deleted("1-a", deleted=True))
    (folder / "games/1-a.json").write_bytes(b"damaged")
    library = samples.library_in(folder)
    lines = said(imported(library, backup_with(BASE)))
    assert "was damaged" in lines
    assert f"Deals played: {deals}" in lines
    assert listed_ids(library, deleted=deleted) == ["1-a"]


@in_a_loop
async def test_a_game_that_somebody_else_deleted_is_not_said_to_be_deleted_by_you(app):
    imported(app.library, backup_with(deleted=["1-a"]))
    phone = await app.open(f"/add/{code_of(BASE)}")
    await phone.tap("Add this game")
    assert_sees(phone, "This game was deleted")
