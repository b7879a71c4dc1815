"""One tap on Undo stores nothing; Take back does."""

import shutil

import pytest

from scorer.library.documents.access import Access
from scorer.rules.outcomes import Counts, Takers
from storage.folder import Folder
from storage.shelf import Store
from tests import samples
from tests.features.play.test_play import DEALS, assert_sees
from tests.headless import App, in_a_loop
from tests.shell.test_gate import playing


def outcomes(game):
    return [deal.outcome for deal in game.deals]


def files_of_games(folder):
    return {path.name: path.read_bytes() for path in (folder / "games").glob("*.json")}


async def listed(app):
    await app.library.read_all()
    return app.library.game_index.summaries()


@in_a_loop
async def test_a_deal_entered_over_a_reopened_one_is_a_correction_that_can_be_taken_back(
    app, folder
):
    phone, stored = await playing(app, folder, samples.sitting(deals=0))
    await phone.tap("Anežka…", "Save", "Řehoř…", "Save", "Undo", "Cyril…")
    assert_sees(phone, "Reopened: Poslední 2", "Saved as: Řehoř", "Dealer: Cyril")
    await phone.tap("Save", "Undo")
    assert outcomes(stored()) == [Takers((0,)), Takers((2,))]
    assert_sees(phone, "Take back: correction of Poslední 2?", "Řehoř: total 10 instead of 0")
    await phone.tap("Take back")
    assert outcomes(stored()) == [Takers((0,)), Takers((1,))]


@in_a_loop
async def test_correcting_the_deal_before_the_last_leaves_the_last(app, folder):
    phone, stored = await playing(app, folder, samples.sitting(deals=4))
    await phone.tap("3", "5", "Save", "Undo")
    assert_sees(phone, "Saved as: Anežka\u00a03, Řehoř\u00a05, Cyril\u00a00, Žofie\u00a00")
    await phone.tap("Undo", "Žofie…", "Save")
    assert outcomes(stored())[3:] == [Takers((3,)), Counts((3, 5, 0, 0))]
    assert_sees(phone, "Durch, deal 2 of 4")


@pytest.mark.parametrize("deals", [2, 6])
@in_a_loop
async def test_take_back_removes_the_reopened_deal_alone_and_redo_returns_it(app, folder, deals):
    phone, stored = await playing(app, folder, samples.sitting(deals=deals))
    await phone.tap(*["Undo"] * (deals - 1), "Take back")
    assert stored().deals == (DEALS[0], *DEALS[2:deals])
    assert_sees(phone, "Poslední, deal 2 of 4", "Tap the player who took it")
    await phone.tap("Redo")
    assert stored().deals == DEALS[:deals]


@pytest.mark.parametrize("screen", ["play", "sheet"])
@pytest.mark.parametrize("leaving", ["Keep it", "Save"])
@in_a_loop
async def test_undo_on_a_finished_game_stores_nothing(app, folder, screen, leaving):
    phone, _ = await playing(app, folder, samples.sitting(), screen)
    before = files_of_games(folder)
    await phone.tap("Undo")
    assert_sees(phone, "Reopened: Retake (Řehoř)")
    await phone.tap(leaving)
    assert_sees(phone, "Anežka wins")
    assert files_of_games(folder) == before


@in_a_loop
async def test_undo_in_the_first_deal_says_that_there_is_none_before(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(deals=1))
    await phone.tap("Undo", "Undo")
    assert_sees(phone, "There is no earlier deal.", "Reopened: Poslední 1")


@in_a_loop
async def test_a_stray_undo_loses_no_tap_of_the_next_deal(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(deals=5))
    await phone.tap("3", "Undo", "Keep it")
    assert_sees(phone, "5 tricks left")


@in_a_loop
async def test_a_change_made_since_the_question_was_asked_is_not_the_one_taken_back(app, folder):
    phone, stored = await playing(app, folder, samples.sitting(deals=0))
    other = await app.open(phone.address.replace("play", "edit"))
    await phone.tap("Menu", "Shorten…", "Skip this deal", "Undo")
    await other.tap(("Note", "Chata"), "Apply")
    await phone.tap("Take back")
    assert (len(stored().deals), phone.window.desk.record.header.note) == (1, "Chata")


@in_a_loop
async def test_undo_calls_off_a_rematch_with_no_deal_also_after_a_restart(app, folder):
    phone, _ = await playing(app, folder, samples.sitting())
    await phone.tap("Rematch")
    phone = await App(folder).open(phone.window.navigator.address)
    await phone.tap("Undo")
    assert_sees(phone, "Anežka wins", "The rematch is called off.")
    await phone.tap("Home")
    assert "Continue" not in phone.text()
    assert len(await listed(app)) == 1


@in_a_loop
async def test_undo_never_removes_a_rematch_that_holds_a_deal_or_a_new_game(app, folder):
    phone, _ = await playing(app, folder, samples.sitting())
    await phone.tap("Rematch", "Cyril…", "Save", "Undo", "Undo", "Keep it")
    phone, _ = await playing(app, folder, samples.sitting(deals=0))
    await phone.tap("Undo")
    assert_sees(phone, "There is nothing to undo.")
    assert len(await listed(app)) == 3


@pytest.mark.parametrize(
    ("deals", "screen", "taps"),
    [
        (4, "/table", (("Name", "Jitka"), "Apply")),
        (0, "/adjustments", ("Cyril", ("Points", "-3"), "Add the adjustment")),
    ],
)
@in_a_loop
async def test_undo_keeps_a_scored_rematch_whose_undo_steps_are_gone(
    app, folder, deals, screen, taps
):
    phone, _ = await playing(app, folder, samples.sitting())
    await phone.tap("Rematch", *["Cyril…", "Save"] * deals)
    address = phone.window.navigator.address
    await phone.go(address.replace("/play", screen))
    await phone.tap(*taps)
    shutil.rmtree(folder / "undo")
    restarted = App(folder)
    phone = await restarted.open(address)
    await phone.tap("Undo")
    assert_sees(phone, "There is nothing to undo.")
    assert len(await listed(restarted)) == 2


@in_a_loop
async def test_undo_keeps_a_rematch_that_another_process_has_just_played_in(app, folder):
    first, _ = await playing(app, folder, samples.sitting())
    await first.tap("Rematch")
    second = await App(folder).open(first.window.navigator.address)
    await first.tap("Cyril…", "Save")
    await second.tap("Undo")
    assert_sees(second, "Poslední, deal 2 of 4")
    assert len(await listed(App(folder))) == 2


@pytest.mark.parametrize("same_process", [True, False])
@in_a_loop
async def test_a_second_rematch_joins_the_first(app, folder, same_process):
    first, _ = await playing(app, folder, samples.sitting())
    second = await (app if same_process else App(folder)).open(first.address)
    await first.tap("Rematch", "Cyril…", "Save")
    await second.tap("Rematch")
    assert_sees(second, "Poslední, deal 2 of 4")
    assert len(await listed(app)) == 2


@in_a_loop
async def test_a_rematch_on_another_game_is_a_new_game(app, folder):
    phone, _ = await playing(app, folder, samples.sitting())
    await phone.tap("Rematch", "Cyril…", "Save")
    app.clock.passed += 24 * 3600
    await phone.go(phone.address)
    await phone.tap("Rematch")
    assert_sees(phone, "Poslední, deal 1 of 4")


@in_a_loop
async def test_everyone_goes_back_to_the_results_when_a_rematch_is_called_off(folder):
    access, key = Access(Store(Folder(folder)), ""), samples.store(folder, samples.sitting())
    app = App(folder, access)
    watcher = await app.open(f"/game/{key}/play?key={access.watch_key(key)}")
    first, second = [await app.open(f"/game/{key}/play?key={access.keeper_key}") for _ in "ab"]
    await first.tap("Rematch")
    await second.tap("Rematch", "Undo")
    for phone in (first, second, watcher):
        await phone.wait_for("Anežka wins")
