"""The app when the browser takes its graphics context away."""

import psutil
import pytest
from playwright.sync_api import expect

from scorer.rules.outcomes import Counts
from tests import samples
from tests.browser.chromium import options_for_tests
from tests.browser.installed import APP
from tests.browser.phone import SIZE, Phone
from tests.browser.test_offline import FILL_THE_DATABASE

NOTE_CONTEXTS = """window.contexts = [];
for (const Canvas of [HTMLCanvasElement, OffscreenCanvas]) {
  const getContext = Canvas.prototype.getContext;
  Canvas.prototype.getContext = function (kind, ...more) {
    const context = getContext.call(this, kind, ...more);
    if (context && kind.startsWith("webgl")) contexts.push(context);
    return context;
  };
}"""
# The first context is only Flutter's test of what the browser can do.
LOSE_THE_CONTEXTS = """() => {
  for (const each of contexts.slice(1)) each.getExtension("WEBGL_lose_context")?.loseContext();
}"""
# Flutter then draws on canvases in the page, and not on one off the screen.
POSE_AS_SAFARI = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })"
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
READ_THE_DATABASE = """name => new Promise(done => {
  indexedDB.open("barnabasky").onsuccess = ({ target: { result: database } }) => {
    const request = database.transaction("files").objectStore("files").get(name);
    request.onsuccess = () => done(request.result.text);
  };
})"""
LONGER_THAN_THE_PAUSE_MS = 2500


@pytest.fixture
def phone(phone):
    return phone.painted()


def is_covered(phone):
    expect(phone.page.locator("#loading")).to_contain_text("will start again in a moment")


def is_drawn(phone):
    """A page with no graphics is of one colour, though its accessibility tree is whole."""
    phone.answered()
    colours = phone.screenshot().getcolors(maxcolors=100)
    assert colours is None


def comes_back_with_the_entry_and_takes_nothing_meanwhile(phone, stored):
    """The page is in the background, so the test decides how long it stays without graphics."""
    page = phone.page
    phone.tap("3", "5")
    phone.sees("The others: 0")
    save = phone.centre_of("Save")
    page.evaluate(SET_HIDDEN, True)
    page.evaluate(LOSE_THE_CONTEXTS)
    is_covered(phone)
    page.mouse.click(*save)
    for key in ("Enter", "Backspace", "Control+z"):
        phone.pause()
        page.keyboard.press(key)
    page.wait_for_timeout(LONGER_THAN_THE_PAUSE_MS)
    is_covered(phone)
    assert len(stored().deals) == 4

    with page.expect_event("load"):
        page.evaluate(SET_HIDDEN, False)
    phone.started().sees("The others: 0", "Deals recorded: 4/")
    is_drawn(phone)
    phone.tap("Save")
    phone.sees("Deals recorded: 5/")
    assert stored().deals[-1].outcome == Counts((3, 5, 0, 0))


@pytest.mark.parametrize("canvas", ["OffscreenCanvas", "HTMLCanvasElement"])
def test_the_served_app_comes_back(phone, open_game, canvas):
    if canvas == "HTMLCanvasElement":
        phone.page.add_init_script(POSE_AS_SAFARI)
    phone.page.add_init_script(NOTE_CONTEXTS)
    stored = open_game(samples.sitting(deals=4))
    assert phone.page.evaluate("contexts.at(-1).canvas.constructor.name") == canvas
    comes_back_with_the_entry_and_takes_nothing_meanwhile(phone, stored)


def test_the_offline_app_comes_back_with_its_host_gone(host, launch_installed, folder):
    key = samples.store(folder, samples.sitting(deals=4))
    name = f"games/{key}.json"
    game = {"name": name, "text": (folder / name).read_text("utf-8"), "stamp": 1}
    with launch_installed() as browser:
        phone = Phone(browser.new_page()).painted()

        def stored():
            (folder / name).write_text(phone.page.evaluate(READ_THE_DATABASE, name), "utf-8")
            return samples.stored(folder, key)

        phone.page.add_init_script(NOTE_CONTEXTS)
        phone.page.goto(f"{APP}manifest.json")
        phone.page.evaluate(FILL_THE_DATABASE, [game])
        phone.open(f"{APP}#/game/{key}/play")
        host.stop()
        comes_back_with_the_entry_and_takes_nothing_meanwhile(phone, stored)


def test_the_app_comes_back_after_the_browsers_graphics_process_has_ended(
    playwright, server, folder
):
    key = samples.store(folder, samples.sitting(deals=4))
    # The other tests share a browser, which this one must not harm.
    with playwright.chromium.launch(**options_for_tests(playwright, whole=True)) as browser:
        phone = Phone(browser.new_page(viewport=SIZE, locale="en-GB")).painted()
        phone.open(f"{server.address}/#/game/{key}/play?key={server.key}").tap("3")
        phone.sees("5 tricks left")
        told = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        [graphics] = [each["id"] for each in told["processInfo"] if each["type"] == "GPU"]
        with phone.page.expect_event("load"):
            psutil.Process(graphics).kill()
        phone.started().sees("5 tricks left")
        is_drawn(phone)


def test_the_served_page_waits_for_its_server_before_it_reloads(phone, open_game, server, serve):
    phone.page.add_init_script(NOTE_CONTEXTS)
    open_game(samples.sitting(deals=4))
    phone.tap("3")
    phone.sees("5 tricks left")
    phone.pause()
    server.stop()
    phone.page.evaluate(LOSE_THE_CONTEXTS)
    phone.page.wait_for_timeout(LONGER_THAN_THE_PAUSE_MS)
    is_covered(phone)
    with phone.page.expect_event("load"):
        serve(port=server.port)
    phone.started().sees("5 tricks left")


def test_a_loss_straight_after_a_reload_waits_and_a_new_connection_lets_no_key_in(phone, open_game):
    page = phone.page
    page.add_init_script(NOTE_CONTEXTS)
    stored = open_game(samples.sitting(deals=4))
    phone.reload().tap("8")
    # However slow the machine, the page believes that it has only just loaded.
    page.evaluate("() => { performance.now = () => 0; }")
    page.evaluate(LOSE_THE_CONTEXTS)
    is_covered(phone)
    page.wait_for_timeout(LONGER_THAN_THE_PAUSE_MS)
    is_covered(phone)
    with page.expect_event("load"):
        phone.drop_connection()
        page.keyboard.press("Enter")
    phone.started().sees("The others: 0")
    assert len(stored().deals) == 4
