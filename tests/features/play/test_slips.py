"""Bounces, double taps and a second window, judged by the game that is stored."""

import pytest

from scorer.entry.entry import Tap, Target
from scorer.features.play.state.panels import LargeScoreboard
from scorer.i18n import number
from scorer.library.documents.access import Access
from scorer.rules.outcomes import Conceded, Counts, Takers
from scorer.shell.countdown import WAIT_SECONDS
from scorer.shell.screens import KeyPress
from storage.folder import Folder
from storage.shelf import Store
from tests import samples
from tests.features.play.test_play import assert_sees
from tests.headless import App, in_a_loop
from tests.shell.test_gate import playing, touch
from tests.taps import taps_for

BOUNCE = 0.1
LOOKING = 2


async def keys(phone, *steps):
    """Each step is a key of the pad, and the seconds since the one before."""
    for digit, after in steps:
        await touch(phone, digit, x=60 * int(digit), after=after)


async def typed(phone, *pressed, apart=0.2):
    for key in pressed:
        phone.clock.passed += apart
        await phone.window.press(KeyPress(key))


@pytest.mark.parametrize("at_last_tap", [False, True])
@pytest.mark.parametrize("bounce", [0.08, 0.11])
@in_a_loop
async def test_a_bounce_counts_once(app, folder, at_last_tap, bounce):
    await app.library.settings.change(save_at_last_tap=at_last_tap)
    phone, stored = await playing(app, folder, samples.sitting(deals=4))
    await keys(phone, ("3", LOOKING), ("3", bounce), ("1", 0.4), ("2", 0.4), ("2", bounce))
    await phone.tap("Save")
    assert [deal.outcome for deal in stored().deals[4:]] == [Counts((3, 1, 2, 2))]
    assert_sees(phone, "| 8 tricks left")


@in_a_loop
async def test_a_native_app_knows_a_bounce_by_the_key_and_the_time(app, folder):
    phone, stored = await playing(app, folder, samples.sitting(deals=4))
    for digit, after in (("3", LOOKING), ("3", BOUNCE), ("1", 0.05), ("1", 0.2)):
        phone.clock.passed += after
        await phone.click(phone.button(digit))
    await phone.tap("Save")
    assert stored().deals[4].outcome == Counts((3, 1, 1, 3))


@in_a_loop
async def test_taps_that_the_network_delivers_together_are_no_bounce(app, folder):
    phone, _ = await playing(app, folder, samples.sitting(deals=4))
    for by_its_clock in (1, 1.2, 1.4):
        await touch(phone, "2", x=0, after=0, by_its_clock=by_its_clock)
    assert_sees(phone, "Žofie: 2\u00a0tricks?")


@pytest.mark.parametrize(
    ("after", "y", "status"),
    [
        (0.35, 0, "| 4 tricks left"),
        (0.2, 50, "| 4 tricks left"),
        (0.2, 0, "A tap was too quick to count. · Řehoř: how many tricks? · 7 tricks left"),
    ],
)
@in_a_loop
async def test_a_count_beneath_a_choice_is_taken_or_else_the_pad_says_so(
    app, folder, after, y, status
):
    phone, _ = await playing(app, folder, samples.sitting(deals=32))
    await touch(phone, "Durch.…", x=0, after=LOOKING)
    await touch(phone, "3", x=0, y=y, after=after)
    await keys(phone, ("1", 0.2))
    assert_sees(phone, status)


@pytest.mark.parametrize("first", ["Go to Maturita now", "Skip this deal"])
@in_a_loop
async def test_a_slow_second_tap_after_a_change_stores_nothing_whatever_it_lands_on(
    app, folder, first
):
    await app.library.settings.change(save_at_last_tap=True)
    phone, stored = await playing(app, folder, samples.sitting(deals=1))
    await phone.tap("Menu", "Shorten…")
    await touch(phone, first, x=0, after=LOOKING)
    changed = stored()
    phone.clock.passed += 0.7
    for name, _ in phone.buttons():
        await touch(phone, name, x=0, after=0)
    assert (stored(), phone.window.messages.panel) == (changed, None)
    assert len(changed.deals) > 1


@in_a_loop
async def test_a_typed_digit_is_never_a_double_tap(app, folder):
    phone, stored = await playing(app, folder, samples.sitting(deals=32))
    await typed(phone, "3", "3", "2", "2", "1", "Enter")
    assert (stored().deals[-1].choice, stored().deals[-1].outcome) == ("betl", Counts((3, 2, 2, 1)))


@pytest.mark.parametrize(
    ("pressed", "deals", "words"),
    [(("Tab", "8"), 5, "Saved: Durch 1"), (("8", "Tab"), 4, "Reopened: Poslední 4")],
)
@in_a_loop
async def test_enter_saves_or_presses_the_focused_button_but_never_both(
    app, folder, pressed, deals, words
):
    phone, stored = await playing(app, folder, samples.sitting(deals=4))
    await typed(phone, *pressed, "Enter", apart=1)
    await phone.click(phone.button("Undo"))  # Flutter gives Enter to the focused button as well.
    assert len(stored().deals) == deals
    assert_sees(phone, words)


@pytest.mark.parametrize("taps_before_the_other_saves", [0, 1, 2])
@pytest.mark.parametrize("by", ["touch", "keyboard"])
@in_a_loop
async def test_a_window_that_was_overtaken_takes_nothing_until_it_is_acknowledged(
    app, folder, taps_before_the_other_saves, by
):
    await app.library.settings.change(save_at_last_tap=True)
    first, stored = await playing(app, folder, samples.sitting(deals=4))
    second = await app.open(first.address)
    controls = {name: second.button(name).on_click for name in "053"}

    async def go_on(digits):
        for digit in digits:
            app.clock.passed += 1
            await (controls[digit]() if by == "touch" else typed(second, digit))

    await go_on("053"[:taps_before_the_other_saves])
    await first.tap("0", "5", "3")
    await first.wait(WAIT_SECONDS)
    await go_on("053"[taps_before_the_other_saves:])
    app.clock.passed += 60
    await go_on("53053")
    await typed(second, "Enter")
    assert [deal.outcome for deal in stored().deals[4:]] == [Counts((0, 5, 3, 0))]
    assert [name for name, _ in second.buttons()] == ["Got it"]
    assert_sees(second, "Durch 1 has just been saved in another window.")
    await (second.tap("Got it") if by == "touch" else typed(second, "Escape"))
    await second.tap("8")
    await second.wait(WAIT_SECONDS)
    assert stored().deals[5].outcome == Counts((8, 0, 0, 0))


@in_a_loop
async def test_a_tap_that_was_on_its_way_when_another_keeper_saved_interrupts_too(app, folder):
    first, stored = await playing(app, folder, samples.sitting(deals=0))
    second = await app.open(first.address)
    await first.tap("Cyril…", "Save")
    await touch(second, "Anežka…", x=0, after=1, edition=0)
    assert_sees(second, "Got it")
    assert len(stored().deals) == 1


@in_a_loop
async def test_two_keepers_can_take_turns_with_no_extra_tap(app, folder):
    first, stored = await playing(app, folder, samples.sitting(deals=0))
    second = await app.open(first.address)
    await first.tap("Cyril…", "Save")
    app.clock.passed += 60
    await second.tap("Žofie…", "Save")
    assert [deal.outcome for deal in stored().deals] == [Takers((2,)), Takers((3,))]


@pytest.mark.parametrize("deals", [0, len(samples.sitting().deals) - 1])
@in_a_loop
async def test_a_second_keepers_large_scoreboard_stays_open_and_follows(app, folder, deals):
    first, stored = await playing(app, folder, samples.sitting(deals=deals))
    second = await app.open(first.address)
    await second.window.gate.tap(second.window.messages.show, LargeScoreboard()).fire()
    record = samples.document("four-players")
    await first.tap(*taps_for(record["players"], record["deals"][deals]), "Save")
    assert len(stored().deals) == deals + 1
    assert second.window.messages.panel == LargeScoreboard()
    board = " | ".join(getattr(each, "label", None) or "" for each in second.controls_on_top())
    for name, total in zip(record["players"], first.window.desk.sheet.totals, strict=True):
        assert f"{name}, {number(total)} point" in board


@in_a_loop
async def test_a_watcher_cannot_use_a_key_of_the_pad(folder):
    access, key = Access(Store(Folder(folder)), ""), samples.store(folder, samples.sitting(deals=0))
    app = App(folder, access)
    await app.library.settings.change(save_at_last_tap=True)
    watcher = await app.open(f"/game/{key}/play?key={access.watch_key(key)}")
    await watcher.window.gate.key(watcher.window.state.pad.tap, Tap(Target.SEAT, 1)).fire()
    assert samples.stored(folder, key).deals == ()
    assert_sees(watcher, "Only the score keeper can change the game.")


@in_a_loop
async def test_concede_says_when_it_is_for_and_goes_once_a_count_is_entered(app, folder):
    phone, stored = await playing(app, folder, samples.sitting(deals=32))
    await phone.tap("Betl.…")
    assert_sees(phone, "Cyril may concede before the first card")
    on_its_way = phone.button("Concede").on_click
    await phone.tap("2", "2", "2")
    assert "Concede" not in phone.text()
    app.clock.passed += LOOKING
    await on_its_way()
    assert_sees(phone, "A maturant can concede only before the first card")
    await phone.tap("Save")
    assert stored().deals[-1].outcome == Counts((2, 2, 2, 2))


@pytest.mark.parametrize("at_last_tap", [False, True])
@in_a_loop
async def test_two_slow_taps_on_concede_concede_once(app, folder, at_last_tap):
    await app.library.settings.change(save_at_last_tap=at_last_tap)
    phone, stored = await playing(app, folder, samples.sitting(deals=37))
    await phone.tap("Betl.…")
    await touch(phone, "Concede", x=0, after=LOOKING)
    await touch(phone, "Concede", x=0, after=0.65)
    await (phone.wait(WAIT_SECONDS) if at_last_tap else phone.tap("Save"))
    assert stored().deals[-1].outcome == Conceded()
    assert len(app.library.files.statuses()) == 1


@in_a_loop
async def test_in_lorum_a_nought_straight_after_a_nought_is_refused(app, folder):
    phone, stored = await playing(app, folder, samples.sitting(deals=28))
    await phone.tap("0", "0")
    assert_sees(phone, "Only one player goes out.")
    await phone.tap("2", "3", "4", "Save")
    assert stored().deals[-1].outcome == Counts((0, 2, 3, 4))
    await phone.tap("0", "Řehoř…", "0", "1", "2", "3", "Save")
    assert stored().deals[-1].outcome == Counts((3, 0, 1, 2))


@pytest.mark.parametrize("at_last_tap", [False, True])
@in_a_loop
async def test_back_with_nothing_entered_says_what_to_tap_instead(app, folder, at_last_tap):
    await app.library.settings.change(save_at_last_tap=at_last_tap)
    phone, _ = await playing(app, folder, samples.sitting(deals=4))
    await phone.tap("Back")
    assert_sees(phone, "Undo reopens the last deal")
