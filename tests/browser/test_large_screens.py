"""The zoom, the keyboard and the mouse on a laptop or a tablet."""

import flet as ft
import pytest
from PIL import ImageChops
from playwright.sync_api import expect

from scorer.widgets import theme
from tests import samples
from tests.browser import fit

LAPTOP = (1920, 1080)


@pytest.fixture
def laptop(phone):
    phone.page.add_init_script(path=fit.WATCH_TEXT)
    phone.resize(*LAPTOP)
    return phone


def photograph(phone):
    phone.page.wait_for_timeout(500)
    return phone.screenshot().convert("RGB")


def drawn_lines(phone):
    return [(line["text"], round(line["box"][1])) for line in fit.look(phone.page)["lines"]]


def after_pressing(phone, key):
    phone.page.keyboard.press(key)
    phone.settle()
    return drawn_lines(phone)


def test_fields_the_code_and_the_picture_work_under_the_zoom(laptop, open_game):
    laptop.painted()
    open_game(samples.sitting())
    laptop.visit(f"/game/{laptop.key}/edit")
    laptop.type("Note", "Chalupa")
    laptop.page.keyboard.press("Home")
    laptop.page.keyboard.type("U nás ", delay=40)
    expect(laptop.field("Note")).to_have_value("U nás Chalupa")
    laptop.settle()
    assert "U nás Chalupa" in dict(drawn_lines(laptop))
    laptop.tap("Apply")
    laptop.sees("Final standings")
    laptop.visit(f"/game/{laptop.key}/hand-over")
    code = laptop.scan()
    laptop.visit(f"/game/{laptop.key}/picture")
    picture = laptop.picture("Save the picture")

    laptop.resize(480, 900)
    unzoomed = laptop.picture("Save the picture")
    assert unzoomed.size == picture.size
    # The smoothing of the chart's lines differs by a shade with the picture's place in the window.
    _, largest_difference = ImageChops.difference(unzoomed, picture).convert("L").getextrema()
    assert largest_difference < 16
    laptop.visit(f"/game/{laptop.key}/hand-over")
    assert laptop.scan() == code


@pytest.mark.parametrize("place", ["page", "panel"])
def test_the_keys_scroll(laptop, open_game, place):
    open_game(samples.sitting(deals=32))
    if place == "page":
        laptop.visit("/rules")
    else:
        laptop.tap("Lórum.…", "Rules")
        laptop.settle()
    top = drawn_lines(laptop)
    seen = [top]
    for down, up in (("ArrowDown", "ArrowUp"), ("PageDown", "PageUp"), ("End", "Home")):
        seen.append(after_pressing(laptop, down))
        assert seen[-1] != top, down
        assert after_pressing(laptop, up) == top, up
    assert seen[1] != seen[2]
    assert after_pressing(laptop, "Space") == seen[2]


def test_a_tap_in_the_windows_far_corner_closes_a_panel(laptop, open_game):
    open_game(samples.sitting(deals=5))
    laptop.tap("Menu")
    laptop.sees("This game")
    laptop.pause()
    laptop.page.mouse.click(LAPTOP[0] - 2, LAPTOP[1] - 2)
    laptop.does_not_see("This game")


def test_the_keys_leave_the_pad_alone_and_space_presses_the_focused_button(laptop, open_game):
    open_game(samples.sitting(deals=5))
    laptop.settle()
    before = drawn_lines(laptop)
    for key in ("ArrowDown", "End", "Space"):
        assert after_pressing(laptop, key) == before
    laptop.visit("/rules")
    after_pressing(laptop, "Tab")
    expect(laptop.control("Go back")).to_be_focused()
    after_pressing(laptop, "Space")
    assert "/rules" not in laptop.page.url


def test_an_icon_shows_its_name_to_a_mouse_and_keeps_it_for_a_screen_reader(laptop, open_game):
    open_game(samples.sitting(deals=5), "sheet")
    assert "Redo" not in dict(drawn_lines(laptop))
    laptop.page.mouse.move(*laptop.centre_of("Redo"))
    laptop.page.wait_for_function("drawnText().some(line => line.text === 'Redo')")
    expect(laptop.control("Redo")).to_have_count(1)


@pytest.mark.parametrize(
    ("screen", "scheme"), [("play", "light"), ("sheet", "dark"), ("statistics", "light")]
)
def test_tab_goes_down_the_screen_and_the_focus_shows(phone, open_game, scheme, screen):
    phone.painted().page.emulate_media(color_scheme=scheme)
    # So tall that nothing scrolls, since a row that Tab scrolls into view has moved up.
    phone.resize(520, 2000)
    open_game(samples.sitting(), "sheet" if screen == "sheet" else "play")
    if screen == "statistics":
        phone.visit("/statistics")
    unfocused = photograph(phone)
    tops = []
    for _ in range(7):
        phone.page.keyboard.press("Tab")
        change = ImageChops.difference(photograph(phone), unfocused)
        focused = phone.page.locator("flt-semantics:focus")
        box = focused.bounding_box()
        inside = (box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"])
        blue_changes = change.crop(inside).getchannel("B").histogram()
        red_changes = change.crop(inside).getchannel("R").histogram()
        plainly_changed = max(sum(blue_changes[60:]), sum(red_changes[60:]))
        assert plainly_changed > box["width"] * box["height"] / 2, focused.text_content()
        tops.append(round(box["y"] / 24))
    assert tops == sorted(tops)


def test_only_what_scrolls_shows_a_bar(phone, open_game):
    def shows_a_bar():
        edge = photograph(phone).crop((357, 60, 358, 640))
        thumb = tuple(bytes.fromhex(theme.LIGHT[ft.Colors.OUTLINE][1:]))
        return thumb in {colour for _, colour in edge.getcolors(1000)}

    phone.painted()
    open_game(samples.sitting(deals=5))
    key = phone.key
    phone.tap("Running order…")
    assert shows_a_bar()
    for screen, scrolls in (("sheet", True), ("adjustments", False)):
        phone.visit(f"/game/{key}/{screen}")
        assert shows_a_bar() == scrolls, screen
    phone.visit("/rules")
    assert shows_a_bar()


def test_a_tablet_has_a_keyboard_once_a_key_is_pressed_outside_a_field(new_phone, server):
    assert new_phone().open(server.address).page.evaluate("link.greeting.keyboard")
    tablet = new_phone(is_mobile=True, has_touch=True).open(f"{server.address}/#/new")
    tablet.type("Player 1", "Eva")
    tablet.page.keyboard.press("a")
    assert not tablet.page.evaluate("link.greeting.keyboard")
    tablet.tap("Go back")
    tablet.settle()
    tablet.page.keyboard.press("3")
    assert tablet.page.evaluate("link.greeting.keyboard")
