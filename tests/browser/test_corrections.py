"""Corrections where the browser matters: scrolling, typing, and what lies under a finger."""

from playwright.sync_api import expect

from scorer.rules.outcomes import Takers
from scorer.rules.sitting import Adjustment
from tests import samples
from tests.browser.fingers import Finger

PLAYERS = samples.sitting().players


def test_an_old_deal_of_a_finished_game_can_be_changed(phone, open_game):
    stored = open_game(samples.sitting())
    phone.tap("Sheet", "Poslední: …", "Poslední 4…", "Žofie…", "Save")
    phone.sees(
        "Saved: correction of Poslední 4", "Total: Anežka −13, Řehoř −118, Cyril −24, Žofie −99"
    )
    assert stored().deals[3].outcome == Takers((3,))


def test_the_sheet_opens_at_the_next_deal_also_after_an_adjustment(phone, open_game):
    stored = open_game(samples.sitting("six-players", deals=47), "adjustments")
    phone.tap("Cyril")
    phone.focus("Points")
    phone.page.keyboard.press("End")
    phone.page.keyboard.type("+5", delay=150)
    expect(phone.field("Points")).to_have_value("+5")
    phone.tap("Add the adjustment", "Sheet")
    expect(phone.control("Lórum 6…")).to_be_in_viewport(ratio=1)
    assert stored().adjustments == (Adjustment(2, 5),)


def test_a_double_tap_is_one_action_whatever_slides_under_the_finger(phone, open_game, folder):
    penalties = tuple(Adjustment(seat, -5) for seat in range(3))
    for _ in range(2):
        samples.run(
            samples.library_in(folder).set_deleted(
                samples.store(folder, samples.sitting()), deleted=True
            )
        )
    stored = open_game(samples.sitting(deals=6, adjustments=penalties), "adjustments")
    phone.double_tap("Remove: Anežka −5")
    assert stored().adjustments == penalties[1:]
    phone.tap("Take it back")
    phone.double_tap("Take back")
    assert stored().adjustments == penalties
    phone.tap("Go back", "Undo", "Take back", "Undo", "Take back", "Sheet")
    phone.double_tap("Redo")
    assert len(stored().deals) == 5
    phone.double_tap("Poslední: …")
    phone.double_tap("Poslední 4…")
    phone.sees("Correction", "Anežka, total 11, entered: 1 trick")
    phone.visit("/history")
    phone.tap("Deleted games")
    phone.double_tap("Bring back: …")
    phone.sees("1 game")


def test_names_stay_as_typed_and_enter_moves_to_the_next(phone, server, folder):
    names = ("Petr ml.", "Eva z Brna", "van Dam")
    phone.open(server.address).tap("New game", "Remove player")
    phone.focus("Player 1")
    for seat, name in enumerate(names, 1):
        expect(phone.field(f"Player {seat}")).to_be_focused()
        phone.settle()
        phone.page.keyboard.type(name, delay=40)
        phone.page.keyboard.press("Enter")
    phone.tap("Start")
    phone.sees("Dealer: Petr ml.")
    [key] = samples.library_in(folder).files.statuses()
    assert samples.stored(folder, key).players == names


def test_long_recent_names_push_no_field_off_the_screen(phone, server, folder):
    samples.store(folder, samples.sitting("six-players", players=samples.LONG_NAMES))
    phone.open(server.address).tap("New game")
    for seat in range(1, 5):
        expect(phone.field(f"Player {seat}")).to_be_in_viewport(ratio=1)


def test_the_app_has_a_text_size_of_its_own(phone, server):
    phone.open(f"{server.address}/#/settings")
    before = phone.control("Save at the last tap").bounding_box()["height"]
    phone.tap("200%")
    phone.reload().settle()
    assert phone.control("Save at the last tap").bounding_box()["height"] > 1.5 * before


def test_the_stakes_keyboard_has_a_decimal_mark(phone, new_phone, server, folder):
    key = samples.store(folder, samples.sitting(deals=1))
    tall = {"width": 360, "height": 1000}
    phone.resize(*tall.values())
    phone.open(f"{server.address}/#/game/{key}/edit").settle()
    box = phone.field("For a point").bounding_box()
    # Flutter chooses a keyboard only on a phone, and only while the accessibility tree is off.
    agent = "Mozilla/5.0 (Linux; Android 14) Chrome/140"
    android = new_phone(user_agent=agent, has_touch=True, viewport=tall)
    finger = Finger(android).open(f"{server.address}/#/game/{key}/edit?key={server.key}")
    finger.tap((box["x"] + 40, box["y"] + box["height"] / 2))
    page = android.page
    page.wait_for_function("document.activeElement.isHeardByFlutter")
    assert page.evaluate("document.activeElement.inputMode") == "decimal"
