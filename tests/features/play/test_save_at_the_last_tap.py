"""The setting only presses Save, after a wait. Each test is judged by the game that is stored."""

import errno
from dataclasses import replace
from unittest.mock import patch

import flet as ft
import pytest

from scorer.rules.outcomes import Counts, Takers
from scorer.shell.countdown import WAIT_SECONDS
from scorer.shell.debounce import SLOW_DOUBLE_TAP_SECONDS, Touch
from scorer.shell.screens import KeyPress
from tests import samples
from tests.features.play.test_play import assert_sees
from tests.headless import App, in_a_loop
from tests.shell.test_gate import playing
from tests.taps import taps_for

RECORD = samples.document("four-players")
DURCH, BETL, PAIRS, BARNABAS, LORUM, MATURITA = 4, 8, 16, 24, 28, 32
LAST = len(RECORD["deals"]) - 1
ALMOST = WAIT_SECONDS - 0.1
A_WHILE = 60


async def at_deal(app, folder, deals, **more):
    """The phone, and a function that gives the outcomes that have been stored since."""
    await app.library.settings.change(save_at_last_tap=True)
    phone, stored = await playing(app, folder, samples.sitting(deals=deals), **more)
    return phone, lambda: [deal.outcome for deal in stored().deals[deals:]]


async def touch(phone, *names, apart):
    """Each lands in the same place, which is the worst that a spare tap can do."""
    gate = phone.window.gate
    for name in names:
        await phone.wait(apart)
        gate.note_touch(Touch(0, 0, phone.clock.passed, gate.edition))
        await phone.click(phone.button(name))


def is_untouched(phone):
    pad = phone.window.state.pad
    return pad.draft.untouched and not pad.refusal and not pad.missed_a_key


def veils(phone):
    return [each for each in phone.controls() if getattr(each, "animate_offset", None)]


@pytest.mark.parametrize(
    ("deals", "taps", "apart", "outcome"),
    [
        (BETL, ["8", "0", "0", "0"], 0.35, Counts((8, 0, 0, 0))),
        (BARNABAS, ["Žofie…"] * 2, 0.38, Takers((3,))),
        (PAIRS, ["Nobody"] * 2, 0.38, Counts((0, 0, 0, 0))),
        (DURCH, ["2", "1", "3", "2"], 0.5, Counts((2, 1, 3, 2))),
        (MATURITA, ["Durch.…", "2", "1", "3", "2"], 0.5, Counts((2, 1, 3, 2))),
        (LORUM, ["0", "2", "3", "4", "4"], 0.2, Counts((0, 2, 3, 4))),
        (BARNABAS, ["Žofie…"] * 2, 0.2, Takers((3,))),
    ],
)
@in_a_loop
async def test_spare_taps_stay_in_their_deal(app, folder, deals, taps, apart, outcome):
    phone, saved = await at_deal(app, folder, deals)
    await touch(phone, *taps, apart=apart)
    await phone.wait(ALMOST)
    assert saved() == []
    await phone.wait(A_WHILE)
    assert saved() == [outcome]
    assert is_untouched(phone)


@pytest.mark.parametrize(
    "reopening", [("Undo", "Keep it"), ("Sheet", "Poslední: …", "Poslední 4…")]
)
@in_a_loop
async def test_a_half_made_entry_stays_while_the_deal_before_is_reopened(app, folder, reopening):
    phone, saved = await at_deal(app, folder, DURCH)
    await phone.tap("3", "1", *reopening)
    await phone.go(phone.address)
    await phone.tap("2")
    await phone.wait(WAIT_SECONDS)
    assert saved() == [Counts((3, 1, 2, 2))]


@pytest.mark.parametrize("button", ["Back", "Undo"])
@pytest.mark.parametrize("deals", [DURCH, LAST])
@in_a_loop
async def test_back_or_undo_during_the_wait_takes_the_last_tap_back(app, folder, deals, button):
    phone, saved = await at_deal(app, folder, deals)
    *first, last = taps_for(RECORD["players"], RECORD["deals"][deals])
    await phone.tap(*first)
    before = phone.window.state.pad.draft
    await phone.tap(last)
    await touch(phone, button, apart=0.7)
    await phone.wait(A_WHILE)
    assert (saved(), phone.window.state.pad.draft) == ([], before)
    assert len(app.library.files.statuses()) == 1


@in_a_loop
async def test_a_tap_on_save_saves_at_once_and_only_once(app, folder):
    phone, saved = await at_deal(app, folder, DURCH)
    await phone.tap("8", "Save")
    assert saved() == [Counts((8, 0, 0, 0))]
    await touch(phone, "3", apart=SLOW_DOUBLE_TAP_SECONDS + 0.01)
    await phone.wait(A_WHILE)
    assert len(saved()) == 1
    assert_sees(phone, "5 tricks left")


@in_a_loop
async def test_pairs_still_need_save(app, folder):
    phone, saved = await at_deal(app, folder, PAIRS)
    await phone.tap("Cyril…")
    await phone.wait(A_WHILE)
    await phone.tap("Menu")
    assert saved() == []


@pytest.mark.parametrize("deals", [DURCH, LAST])
@in_a_loop
async def test_every_way_off_the_pad_saves_at_once_and_still_leads_there(app, folder, deals):
    taps = taps_for(RECORD["players"], RECORD["deals"][deals])
    phone, _ = await at_deal(app, folder, deals)
    await phone.tap(*taps)
    ways_off = 0
    for position in range(len(phone.buttons())):
        phone, saved = await at_deal(app, folder, deals)
        await phone.tap(*taps)
        name = phone.buttons()[position][0]
        if name == "Save" or name.isdigit():
            continue
        await phone.tap(name)
        window = phone.window
        has_left = bool(window.messages.panel) or window.navigator.route.screen != "play"
        assert len(saved()) == has_left, name
        assert "could not be shown" not in phone.text(), name
        ways_off += has_left
        window.close()
    assert ways_off >= 4


@in_a_loop
async def test_the_browsers_back_button_saves_at_once(app, folder):
    phone, saved = await at_deal(app, folder, DURCH)
    await phone.tap("8")
    await phone.go("/")
    assert (len(saved()), phone.window.open_desk) == (1, None)


@pytest.mark.parametrize("deals", [0, DURCH, MATURITA + 1, LAST])
@in_a_loop
async def test_for_a_moment_after_it_has_saved_itself_no_tap_counts(app, folder, deals):
    phone, saved = await at_deal(app, folder, deals)
    await phone.tap(*taps_for(RECORD["players"], RECORD["deals"][deals]))
    await phone.wait(WAIT_SECONDS + SLOW_DOUBLE_TAP_SECONDS - 0.05)
    shown = phone.text()
    for _, control in phone.buttons():
        if deals == LAST or control.on_click.__self__.pad_key:
            await phone.click(control)
    await phone.window.press(KeyPress("1"))
    await phone.wait(0)
    assert (len(saved()), len(app.library.files.statuses())) == (1, 1)
    assert deals == LAST or is_untouched(phone)
    assert phone.window.navigator.route.screen == "play" and not phone.window.messages.panel
    await touch(phone, "Rematch" if deals == LAST else "Back", apart=0.1)
    assert phone.text() != shown


@in_a_loop
async def test_undo_just_after_it_has_saved_itself_reopens_the_deal(app, folder):
    phone, _ = await at_deal(app, folder, DURCH)
    await phone.tap("8")
    await touch(phone, "Undo", apart=WAIT_SECONDS + 0.1)
    assert_sees(phone, "Reopened: Durch 1")


@in_a_loop
async def test_a_tap_that_the_network_held_up_is_no_part_of_the_next_deal(app, folder):
    phone, saved = await at_deal(app, folder, DURCH)
    await phone.tap("8")
    made = Touch(0, 0, phone.clock.passed + 1, phone.window.gate.edition)
    await phone.wait(A_WHILE)
    phone.window.gate.note_touch(made)
    await phone.click(phone.button("0"))
    assert len(saved()) == 1
    assert is_untouched(phone)


@in_a_loop
async def test_typed_digits_start_the_wait_again(app, folder):
    phone, saved = await at_deal(app, folder, BETL)
    for digit in "8000":
        await phone.window.press(KeyPress(digit))
        await phone.wait(ALMOST)
    assert saved() == []
    await phone.wait(A_WHILE)
    assert saved() == [Counts((8, 0, 0, 0))]


@in_a_loop
async def test_a_lost_connection_does_not_stop_the_wait(app, folder):
    phone, saved = await at_deal(app, folder, DURCH)
    await phone.tap("8")
    phone.window.device.binding.disconnect()
    await phone.wait(WAIT_SECONDS)
    assert saved() == [Counts((8, 0, 0, 0))]


@pytest.mark.parametrize("old_window", ["lingers", "is closed", "is gone with its process"])
@in_a_loop
async def test_after_a_reload_the_wait_starts_again(app, folder, old_window):
    phone, saved = await at_deal(app, folder, DURCH, tab="a")
    await phone.tap("8")
    await phone.finish_jobs()
    await phone.wait(ALMOST)
    if old_window == "is closed":
        app.windows.close(phone.window)
        await phone.wait(A_WHILE)
    elif old_window != "lingers":
        app = App(folder)
    reloaded = await app.open(phone.address, tab="a")
    await reloaded.wait(ALMOST)
    assert saved() == []
    await reloaded.wait(A_WHILE)
    assert (saved(), reloaded.window.messages.interruption) == ([Counts((8, 0, 0, 0))], None)


@pytest.mark.parametrize("later_by", [0, 1])
@in_a_loop
async def test_of_two_windows_with_a_complete_entry_one_saves_and_one_is_told(
    app, folder, later_by
):
    first, saved = await at_deal(app, folder, 0, tab="a")
    second = await app.open(first.address, tab="b")
    await first.tap("Cyril…")
    await touch(second, "Žofie…", apart=later_by)
    await first.wait(A_WHILE)
    assert_sees(second, "Poslední 1 has just been saved in another window.")
    await second.tap("Got it")
    await first.wait(A_WHILE)
    assert saved() == [Takers((2,))]
    assert is_untouched(first) and is_untouched(second)


@pytest.mark.parametrize("cut_short_by", [(), ("Menu",), ("Sheet",), ("Home",)])
@in_a_loop
async def test_a_deal_that_raises_a_question_asks_it_once(app, folder, cut_short_by):
    phone, saved = await at_deal(app, folder, LORUM)
    await phone.tap("0", "1", "8", "2", *cut_short_by)
    await phone.wait(A_WHILE)
    assert_sees(phone, "Cyril led the first card")
    await phone.tap("Keep as it is")
    await phone.wait(A_WHILE)
    assert (saved(), phone.window.messages.panel) == ([], None)
    await phone.tap("Save", "Apply")
    assert saved() == [Counts((0, 1, 8, 2))]


@in_a_loop
async def test_a_save_that_fails_is_not_tried_again_and_the_entry_stays(app, folder):
    phone, saved = await at_deal(app, folder, DURCH)
    full = OSError(errno.ENOSPC, "No space left on device")
    with patch.object(app.library.files, "save", side_effect=full) as save:
        await phone.tap("8")
        await phone.wait(A_WHILE)
    assert (save.call_count, saved(), veils(phone)) == (1, [], [])
    assert_sees(phone, "That was not saved.")
    await phone.tap("Save")
    assert saved() == [Counts((8, 0, 0, 0))]


@pytest.mark.parametrize(("reduced_motion", "filled"), [(False, 0), (True, 0.5)])
@in_a_loop
async def test_save_shows_each_wait_from_its_beginning(app, folder, reduced_motion, filled):
    phone, _ = await at_deal(app, folder, BETL)
    services = phone.window.device.binding.services
    services.abilities = replace(services.abilities, reduced_motion=reduced_motion)
    await phone.tap("8")
    [first] = veils(phone)
    await phone.tap("0")
    [second] = veils(phone)
    assert second._i != first._i
    assert second.offset == ft.Offset(filled, 0)
    await phone.tap("1")
    assert veils(phone) == []
