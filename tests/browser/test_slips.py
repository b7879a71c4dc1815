"""Slips of the finger and the keyboard in a real browser, judged by the game that is stored."""

import random
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from scorer.rules.outcomes import Counts
from tests import samples
from tests.browser.fingers import Finger
from tests.reports.test_exports import csv_rows
from tests.taps import taps_for

RECORD = samples.document("four-players")
PLAYERS = RECORD["players"]
BOUNCE = 0.09


def save_at_the_last_tap(folder):
    samples.run(samples.library_in(folder).settings.change(save_at_last_tap=True))


@pytest.fixture
def ready_for_touch(new_phone, serve, folder):
    """Serves a game for a finger to open. A twin with the tree on finds each step's control.

    A step that is a tuple holds taps for the twin to make first.
    """

    def places_of(steps, server, game):
        twin = new_phone().open(f"{server.address}/#/game/{samples.store(folder, game)}/play")
        places = {}
        for step in steps:
            if isinstance(step, tuple):
                twin.tap(*step)
            else:
                places[step] = twin.centre_of(step)
        twin.page.goto("about:blank")
        return places

    def prepare(game, *steps):
        server = serve()
        places = places_of(steps, server, game) if steps else {}
        key = samples.store(folder, game)
        finger = Finger(new_phone(has_touch=True).at_real_speed())
        address = f"{server.address}/#/game/{key}/play"
        return finger, address, places, lambda: samples.stored(folder, key)

    return prepare


@pytest.fixture
def by_touch(ready_for_touch):
    """Opens such a game, with the tree off."""

    def open_(game, *steps):
        finger, address, places, stored = ready_for_touch(game, *steps)
        return finger.open(address), places, stored

    return open_


@pytest.mark.quick
def test_a_whole_game_by_touch_with_bounces_and_stray_taps_on_undo(new_phone, server, folder):
    phone = new_phone(has_touch=True).at_real_speed().open(server.address)
    dice = random.Random(18)
    phone.set_up(PLAYERS, RECORD["first_dealer"])
    finger, whole, slips = Finger(phone), samples.sitting(), []
    for done, deal in enumerate(RECORD["deals"]):
        phone.sees(f"Dealer: {PLAYERS[deal['dealer']]}", f"Deals recorded: {done}/")
        question = ["Apply"] * whole.deals[done].is_doubtful(whole.rules, len(PLAYERS))
        last = None
        for name in (*taps_for(PLAYERS, deal), "Save", *question):
            if done and name != "Apply" and dice.random() < 0.06:
                slips.append("undo")
                finger.tap(phone.centre_of("Undo"), after=0)
                phone.sees("Reopened: ", "Saved as: ")
                finger.tap(phone.centre_of("Keep it"), after=0)
            # Only a tap in the place of the last one needs a moment's pause.
            place = phone.centre_of(name)
            is_near = last and abs(place[0] - last[0]) + abs(place[1] - last[1]) < 60
            finger.touch(place, after=0.35 if is_near else 0)
            if dice.random() < 0.15:
                slips.append("bounce")
                finger.touch(place, after=BOUNCE)
            if not name.isdigit():
                phone.answered()
            last = place
    expected = samples.expected("four-players")
    phone.sees_places(PLAYERS, expected)
    rows = csv_rows(phone.download("Save as CSV")[1])
    assert ["Total", "", "", "", *map(str, expected["totals"])] in rows
    [key] = samples.library_in(folder).files.statuses()
    assert samples.stored(folder, key).deals == whole.deals
    assert len(whole.retakers) == 2
    assert min(slips.count("undo"), slips.count("bounce")) >= 5


def test_a_bounce_counts_once_and_three_quick_twos_all_count(by_touch, folder):
    save_at_the_last_tap(folder)
    finger, key, stored = by_touch(samples.sitting(deals=4), "1", "2", "3")
    for name, after in (("3", 1), ("3", BOUNCE), ("1", 0.4), ("2", 0.4), ("2", 0.11)):
        finger.touch(key[name], after)
    finger.wait_until(lambda: len(stored().deals) == 5)
    finger.phone.pause()
    for after in (1, 0.2, 0.2):
        finger.touch(key["2"], after)
    finger.wait_until(lambda: len(stored().deals) == 6)
    assert [deal.outcome for deal in stored().deals[4:]] == [
        Counts((3, 1, 2, 2)),
        Counts((2, 2, 2, 2)),
    ]


def test_two_slow_taps_on_undo_or_go_to_maturita_store_nothing_more(by_touch, folder):
    save_at_the_last_tap(folder)
    steps = ("Undo", "Menu", ("Menu",), "Shorten…", ("Shorten…",), "Go to Maturita now")
    steps += (("Close", "Undo"), "Keep it")
    finger, at, stored = by_touch(samples.sitting(deals=2), *steps)
    finger.touch(at["Undo"])
    finger.tap_again(at["Undo"], after=0.65)
    assert stored() == samples.sitting(deals=2)
    finger.tap(at["Keep it"])
    finger.tap(at["Menu"], after=1)
    finger.tap(at["Shorten…"], after=1)
    finger.touch(at["Go to Maturita now"], after=1)
    finger.tap_again(at["Go to Maturita now"], after=0.65)
    assert (len(stored().deals), stored().next_slot.stage) == (32, "maturita")


def test_a_count_a_third_of_a_second_after_the_choice_above_it_is_taken(by_touch):
    steps = ("Durch.…", ("Durch.…",), "1", "7", "Save")
    finger, at, stored = by_touch(samples.sitting(deals=32), *steps)
    finger.tap(at["Durch.…"])
    finger.touch(at["1"], after=0.35)
    finger.touch(at["7"])
    finger.tap(at["Save"])
    assert stored().deals[-1].outcome == Counts((1, 7, 0, 0))


def test_an_overtaken_window_takes_no_touch_and_no_key_until_it_is_acknowledged(
    by_touch, phone, folder
):
    save_at_the_last_tap(folder)
    finger, key, stored = by_touch(samples.sitting(deals=4), "0", "3", "5")
    phone.open(finger.phone.page.url)
    finger.tap(key["0"])
    phone.tap("0", "5", "3")
    phone.sees("Deals recorded: 5/")
    for name in "5353":
        finger.tap(key[name])
    finger.phone.page.keyboard.type("53\n")
    finger.phone.answered()
    assert len(stored().deals) == 5
    finger.phone.started().tap("Got it", "8")
    finger.phone.sees("Deals recorded: 6/")


def test_quickly_typed_digits_all_count_after_a_choice(phone, open_game):
    stored = open_game(samples.sitting(deals=32))
    phone.page.keyboard.type("33221\n", delay=200)
    phone.sees("Deals recorded: 33/")
    assert stored().deals[-1].outcome == Counts((3, 2, 2, 1))


@pytest.mark.parametrize("tree", ["on", "off"])
def test_enter_does_one_thing_while_undo_has_the_focus(ready_for_touch, tree):
    finger, address, _, stored = ready_for_touch(samples.sitting(deals=4))
    phone, keyboard = finger.phone, finger.phone.page.keyboard
    # The first Tab tells a touch screen of its keyboard, and so lets the running order be reached.
    tab_order = ("Home", "Running order…", "Undo", "Sheet")
    for saved, button in enumerate(("Home", "Undo", "Sheet"), 1):
        finger.open_afresh(address)
        if tree == "on":
            phone.started()
        for passed in tab_order[: tab_order.index(button) + 1]:
            keyboard.press("Tab")
            phone.answered()
            if tree == "on":
                expect(phone.control(passed)).to_be_focused()
        keyboard.type("8\n", delay=100)
        phone.pause()
        phone.answered()
        assert len(stored().deals) == 4 + saved
        assert phone.page.url.endswith("/play"), f"Enter also pressed {button}"
        if tree == "off":
            # Only the tree tells where the focus is, and it cannot be turned off again.
            expect(phone.turn_the_tree_on().control(button)).to_be_focused()


def test_enter_presses_the_button_that_tab_has_just_reached_and_does_not_save(phone, open_game):
    stored = open_game(samples.sitting(deals=4))
    phone.page.keyboard.type("8")
    phone.sees("The others: 0")
    for _ in range(8):
        phone.page.keyboard.press("Tab")
        phone.answered()
        if phone.page.evaluate("document.activeElement.textContent") == "Undo":
            break
    phone.page.keyboard.press("Enter")
    phone.sees("Reopened: Poslední 4")
    assert len(stored().deals) == 4


def test_tab_stays_inside_an_open_panel(ready_for_touch):
    finger, address, at, _ = ready_for_touch(samples.sitting(deals=4), "Rules")
    page, reached = finger.phone.page, set()
    for tabs in range(1, 6):
        finger.open_afresh(address)
        finger.tap(at["Rules"], after=1)
        for _ in range(tabs):
            page.keyboard.press("Tab")
            finger.phone.answered()
        page.keyboard.press("Enter")
        finger.phone.pause()
        # The rules are slow to draw, and the address follows the drawing.
        finger.phone.answered()
        finger.phone.answered()
        reached.add(page.url.rpartition("/")[2])
    # The panel has Close and How to play. Beneath it lie Home, Undo and the sheet.
    assert reached == {"play", "rules"}


def test_with_large_text_each_tiles_label_lies_within_it(new_phone, server, folder):
    sitting = replace(samples.sitting("six-players", deals=0), players=samples.LONG_NAMES)
    key = samples.store(folder, sitting)
    phone = new_phone(has_touch=True).open(f"{server.address}/#/game/{key}/play")
    phone.set_text_size(200)
    for name in sitting.players:
        phone.page.touchscreen.tap(*phone.centre_of(f"{name}, …"))
        phone.answered()
        phone.tap("Save")
    assert [deal.outcome.seats[0] for deal in samples.stored(folder, key).deals] == [
        0,
        1,
        2,
        3,
        4,
        5,
    ]
