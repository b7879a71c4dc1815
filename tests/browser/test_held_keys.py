"""Keys that are held down, or pressed with Alt or AltGr, judged by the game that is stored."""

import pytest
from playwright.sync_api import expect

from scorer.rules.outcomes import Counts
from tests import samples
from tests.browser.fingers import Finger

# Playwright has only an American keyboard, which has no AltGr.
PRESS = """press => {
  for (const kind of ["keydown", "keyup"]) {
    document.activeElement.dispatchEvent(new KeyboardEvent(kind, { ...press, bubbles: true }));
  }
}"""
COUNT_SCROLLS = "addEventListener('wheel', () => scrolls++, { capture: true })"


def hold(phone, key, repeats):
    """The repeats are so slow that the app takes none of them for half of a double tap."""
    for _ in range(1 + repeats):
        phone.page.keyboard.down(key)
        phone.pause()
    phone.page.keyboard.up(key)
    phone.answered()


def press_tab(phone):
    """Gives the name of the control that it reaches, if the accessibility tree is on."""
    phone.page.keyboard.press("Tab")
    phone.answered()
    return phone.page.evaluate("document.activeElement.textContent")


@pytest.fixture(params=["tree on", "tree off"])
def with_the_focus_on_undo(request, phone, server, folder):
    """Gives a function that checks what the screen says in the end, and reads the game back."""
    key = samples.store(folder, samples.sitting(deals=4))
    address = f"{server.address}/#/game/{key}/play"
    Finger(phone).open(address).phone.started()
    tabs = next(count for count in range(1, 12) if press_tab(phone) == "Undo")
    if request.param == "tree off":
        Finger(phone).open_afresh(address)
        for _ in range(tabs):
            press_tab(phone)

    def then_shows(words):
        if request.param == "tree off":
            phone.turn_the_tree_on()
        phone.sees(words)
        return samples.stored(folder, key)

    return then_shows


def test_a_held_enter_saves_and_does_not_go_on_to_press_undo(phone, with_the_focus_on_undo):
    phone.page.keyboard.press("8")
    hold(phone, "Enter", repeats=2)
    assert len(with_the_focus_on_undo("Saved: Durch 1").deals) == 5
    phone.does_not_see("Reopened")


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_held_key_presses_a_button_once(phone, with_the_focus_on_undo, key):
    hold(phone, key, repeats=2)
    assert len(with_the_focus_on_undo("Reopened: Poslední 4").deals) == 4


def test_alt_and_altgr_enter_nothing_and_the_czech_top_row_still_does(phone, open_game):
    stored = open_game(samples.sitting(deals=4))
    phone.page.keyboard.press("Alt+2")
    for character, code in (("@", "Digit2"), ("2", "Digit2"), ("#", "KeyX"), ("ě", "Digit2")):
        phone.page.evaluate(PRESS, {"key": character, "code": code, "modifierAltGraph": True})
    phone.page.evaluate(PRESS, {"key": "š", "code": "Digit3"})
    phone.page.keyboard.type("5\n", delay=100)
    phone.sees("Deals recorded: 5/")
    assert stored().deals[-1].outcome == Counts((3, 5, 0, 0))


def test_held_keys_repeat_in_a_field_but_enter_moves_on_once(phone, server):
    phone.open(server.address).tap("New game")
    phone.type("Player 1", "Ev")
    hold(phone, "a", repeats=3)
    expect(phone.field("Player 1")).to_have_value("Evaaaa")
    hold(phone, "Backspace", repeats=2)
    expect(phone.field("Player 1")).to_have_value("Eva")
    hold(phone, "Enter", repeats=2)
    expect(phone.field("Player 2")).to_be_focused()


def test_a_held_key_scrolls_on(phone, open_game):
    open_game(samples.sitting(), "sheet")
    phone.page.evaluate(COUNT_SCROLLS)
    for key in ("ArrowDown", "PageUp", "Space"):
        phone.page.evaluate("window.scrolls = 0")
        hold(phone, key, repeats=2)
        assert phone.page.evaluate("scrolls") == 3, key
