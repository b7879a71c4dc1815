"""Drives the app as a player does: by the names that its controls give to screen readers."""

import io
import math
import re
import time
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from scorer.i18n import number
from scorer.shell.debounce import BOUNCE_SECONDS, SLOW_DOUBLE_TAP_SECONDS
from tests.taps import taps_for

SIZE = {"width": 360, "height": 640}
PAUSE_SECONDS = SLOW_DOUBLE_TAP_SECONDS + 0.05
"""After this long, the app takes no tap for the second half of a double tap."""
_SAME_KEY_SECONDS = BOUNCE_SECONDS + 0.05
"""After this long, the same key once more is no bounce."""
_TOOLTIP_FADES_SECONDS = 0.4
START_TIMEOUT = 120_000
INSTALLED_AT = "app.localhost"
"""The browser is told that this name means a port of 127.0.0.1."""
HURRIED = Path(__file__).with_name("hurried.js").read_text("utf-8")
_UNPAINTED = Path(__file__).with_name("unpainted.js").read_text("utf-8")
_IS_BLANK = "The picture would be blank: call `painted` before the screen is drawn."
expect.set_options(timeout=20_000)


def _beginning(name):
    """A pattern for it. Playwright reads a no-break space in a name as a plain one."""
    return "^" + re.escape(name.replace("\u00a0", " ")).replace("/", r"\/")


class Phone:
    _mouse_rests_on_a_button = False
    _is_painted = False

    def __init__(self, page):
        self.page, self.taps, self.outside_requests = page, 0, []
        # Any step may have to wait for a page to load, which is slow on a busy machine.
        page.set_default_timeout(START_TIMEOUT)
        self._sockets, self._last_tap = 1, (None, (-99, -99))
        for script in (HURRIED, _UNPAINTED, _NOTE_SOCKETS, _NOTE_FIELDS, _NOTE_THE_START):
            page.add_init_script(script)
        page.on("requestfinished", self._note_request)
        page.on("requestfailed", self._note_request)

    def _note_request(self, request):
        ours = ("http://127.0.0.1:", f"http://{INSTALLED_AT}/", "blob:", "data:")
        if not request.url.startswith(ours) and request.failure != "csp":
            self.outside_requests.append(request.url)

    def at_real_speed(self):
        """Lets animations take their time, for a test in which that matters."""
        self._run_now_and_in_later_pages("window.motionSpeed = 1")
        return self

    def painted(self):
        """Has every frame from now on turned into pixels, for a test that will look at them."""
        self._run_now_and_in_later_pages("window.isPainted = true")
        self._is_painted = True
        return self

    def _run_now_and_in_later_pages(self, script):
        self.page.add_init_script(script)
        self.page.evaluate(script)

    def open(self, address):
        self.page.goto(address)
        return self.started()

    def reload(self):
        self.page.reload()
        return self.started()

    def forget_the_key(self):
        """Reloads as a browser that has never been given it, with the text as large as it was."""
        text_size = self.page.evaluate("parseInt(document.documentElement.style.fontSize) || 100")
        self.page.evaluate("localStorage.clear()")
        self.reload().set_text_size(text_size)

    def update(self):
        """Fetches the offline app's new build, and starts it."""
        self.page.evaluate(FETCH_UPDATE)
        return self.start_the_update()

    def start_the_update(self):
        """Reloads, and waits out the second reload that the take-over brings."""
        self.page.reload()
        self.page.wait_for_selector("flt-semantics-placeholder", state="attached")
        return self.started()

    def started(self):
        """Turns the tree on, but leaves the focus where it is for a player with the tree off."""
        self.turn_the_tree_on()
        self.page.evaluate(_TAKE_THE_FOCUS_OFF_THE_TREE)
        return self

    def turn_the_tree_on(self):
        self.page.locator("#loading").wait_for(state="detached")
        # Otherwise a busy machine would decide whether the tree or the first screen comes first.
        self.answered()
        placeholder = self.page.locator("flt-semantics-placeholder")
        placeholder.dispatch_event("click")
        self.page.locator("flt-semantics[role=button], flt-semantics h2").first.wait_for(
            state="attached"
        )
        return self

    def drop_connection(self):
        self.page.evaluate("sockets.at(-1).close()")
        self.page.wait_for_function("count => sockets.length > count", arg=self._sockets)
        self.is_connected()

    def is_connected(self):
        expect(self.page.locator("#lost")).to_be_hidden(timeout=60_000)
        self._sockets = self.page.evaluate("sockets.length")

    def resize(self, width, height):
        size = {"width": width, "height": height}
        if size != self.page.viewport_size:
            self.page.set_viewport_size(size)
            if self.page.url.startswith("http"):
                # Flet's client waits a moment before it reports a new size.
                self.page.wait_for_timeout(130)
                self.settle()

    def control(self, name):
        """By its whole name, or by how the name begins if that ends in "…"."""
        pattern = _beginning(name.rstrip("…"))
        pattern = re.compile(pattern if name.endswith("…") else pattern + "$")
        button, switch = (
            self.page.get_by_role(role, name=pattern) for role in ("button", "switch")
        )
        return button.or_(switch)

    def tap(self, *names):
        """As a player who has looked first: never a bounce or half of a double tap."""
        for name in names:
            place = self._bring_into_view(self.control(name).first)
            last_name, last_place = self._last_tap
            if name == last_name and name.isdigit():
                self.page.wait_for_timeout(_SAME_KEY_SECONDS * 1000)
            elif math.dist(place, last_place) < 48:
                self.pause()
                place = self.centre_of(name)
            self.page.mouse.click(*place)
            self._last_tap, self.taps = (name, place), self.taps + 1
            self._mouse_rests_on_a_button = True
            if not name.isdigit():
                self.answered()

    def pause(self):
        self.page.wait_for_timeout(PAUSE_SECONDS * 1000)

    def double_tap(self, name, apart=0.2):
        """Each click carries the time at which it was meant, however busy the machine is."""
        self.at_real_speed()
        self._bring_into_view(self.control(name).first)
        self.pause()
        x, y = self.centre_of(name)
        self.page.mouse.move(x, y)
        devtools = self.page.context.new_cdp_session(self.page)
        first = time.time()
        for moment in (first, first + apart):
            time.sleep(max(moment - time.time(), 0))
            click = {"x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": moment}
            for kind in ("mousePressed", "mouseReleased"):
                devtools.send("Input.dispatchMouseEvent", {"type": kind, **click})
        self.pause()
        self.answered()

    def answered(self):
        """Waits until the app has dealt with all that was sent to it, and has been drawn.

        No answer can come over a lost connection, so the page's saying so ends the wait too.
        """
        self.page.evaluate(_ANSWERED, START_TIMEOUT)

    def settle(self):
        before = None
        while before != (now := self.page.locator("flt-semantics-host").inner_html()):
            before = now
            self.answered()
            self.page.wait_for_timeout(60)

    def visit(self, address):
        # The app may still be setting the address for the last tap, which would replace this one.
        self.answered()
        self.page.evaluate("address => { location.hash = address; }", address)
        self.settle()

    def set_text_size(self, percent):
        self.page.evaluate(
            "size => { document.documentElement.style.fontSize = size; }", f"{percent}%"
        )
        self.settle()

    def centre_of(self, name):
        return tuple(self._place_of(self.control(name).first)["centre"])

    def _place_of(self, control):
        # Flutter may replace the node between its being found and its being measured.
        for _ in range(10):
            if place := control.evaluate(_PLACE):
                return place
            self.settle()
        raise AssertionError(f"It takes up no room on the screen: {control}")

    def _bring_into_view(self, control):
        """Scrolls until the control can be tapped, and gives its centre."""
        for _ in range(40):
            place = self._place_of(control)
            if not place["scroll"]:
                break
            self.page.mouse.move(*place["scroll"]["at"])
            self.page.mouse.wheel(0, place["scroll"]["by"])
            # The tree follows some frames later. A look before then would scroll a second time.
            self.settle()
        return tuple(place["centre"])

    def field(self, label):
        return self.page.get_by_role("textbox", name=re.compile(_beginning(label))).first

    def focus(self, label):
        """Clicks into a field, and waits until it takes what is typed."""
        field = self.field(label)
        self._bring_into_view(field)
        if self._mouse_rests_on_a_button:
            # An icon's tooltip fades when the mouse leaves. Flutter then moves every node of the
            # tree, and a field that has the focus by then loses it.
            field.hover()
            self.answered()
            self.page.wait_for_timeout(_TOOLTIP_FADES_SECONDS * 1000)
            self.settle()
            self._mouse_rests_on_a_button = False
        field.click()
        self.answered()
        # Flutter takes over the element some frames after it gains the focus, and wipes whatever
        # was typed before then.
        expect(field).to_be_focused()
        self.page.wait_for_function("document.activeElement.isHeardByFlutter")
        self.answered()

    def type(self, label, text):
        self.focus(label)
        self.page.keyboard.press("Control+A")
        if text:
            self.page.keyboard.insert_text(text)
        else:
            self.page.keyboard.press("Delete")
        self.answered()
        expect(self.field(label)).to_have_value(text)

    def text(self, text):
        inside = self.page.locator("flt-semantics-host")
        return inside.get_by_text(text).or_(inside.get_by_label(text))

    def sees(self, *texts):
        for text in texts:
            expect(self.text(text).first).to_be_attached()

    def does_not_see(self, text):
        expect(self.text(text)).to_have_count(0)

    def sees_totals(self, players, totals):
        for name, total in zip(players, totals, strict=True):
            expect(self.control(f"{name}, total {number(total)}…")).to_be_visible()

    def sees_places(self, players, result):
        for name, total, rank in zip(players, result["totals"], result["ranks"], strict=True):
            self.sees(f"{rank}. {name}, {number(total)} point")

    def download(self, name):
        # A screen's lower part comes a moment after it, and so does the notice of a saved file.
        self.settle()
        with self.page.expect_download() as download:
            self.tap(name)
        self.settle()
        file_name = download.value.suggested_filename
        assert self._is_painted or not file_name.endswith(".png"), _IS_BLANK
        return file_name, Path(download.value.path()).read_bytes()

    def picture(self, name):
        return Image.open(io.BytesIO(self.download(name)[1])).convert("RGB")

    def screenshot(self):
        assert self._is_painted, _IS_BLANK
        return Image.open(io.BytesIO(self.page.screenshot()))

    def scan(self):
        """What a camera reads from the QR code on the screen."""
        self.sees("QR code")
        self.page.wait_for_timeout(500)
        [found] = zxingcpp.read_barcodes(self.screenshot())
        return found.text

    def upload(self, name, *paths):
        with self.page.expect_file_chooser() as chooser:
            self.tap(name)
        chooser.value.set_files(paths)

    def set_up(self, players, first_dealer=0):
        self.tap("New game")
        self.tap(*["Add player"] * (len(players) - 4), *["Remove player"] * (4 - len(players)))
        for seat, name in enumerate(players, 1):
            self.type(f"Player {seat}", name)
        if first_dealer:
            self.tap("Who deals first…", f"Deals first: {players[first_dealer]}")
        self.tap("Start")

    def play(self, players, deals, already=0):
        """Enters deals of a record, and waits after each until it shows as saved."""
        for count, deal in enumerate(deals, already + 1):
            self.sees(f"Dealer: {players[deal['dealer']]}")
            self.tap(*taps_for(players, deal), "Save")
            if self.control("Apply").count():
                self.tap("Apply")  # A simulated leader may have kept a full hand in Lórum.
            self.sees(f"Deals recorded: {count}/")


# Gives a control's centre, and how to scroll if that is out of view. Flutter scrolls by the wheel;
# scrolling its accessibility tree moves nothing on screen.
_PLACE = """element => {
  if (!element.getClientRects().length) return null;
  const centreOf = ({ left, top, width, height }) => [left + width / 2, top + height / 2];
  const box = element.getBoundingClientRect(), centre = centreOf(box);
  let scroller = element.parentElement;
  const scrolls = node => ["scroll", "hidden"].includes(node.style.overflowY);
  while (scroller && !scrolls(scroller)) scroller = scroller.parentElement;
  if (!scroller || scroller.tagName !== "FLT-SEMANTICS") return { centre, scroll: null };
  const view = scroller.getBoundingClientRect(), viewCentre = centreOf(view);
  const [, y] = centre, [, viewY] = viewCentre;
  const isInView = box.height >= 40 && y > view.top + 10 && y < view.bottom - 10;
  if (isInView) return { centre, scroll: null };
  return { centre, scroll: { at: viewCentre, by: y - viewY } };
}"""
# Flutter gives the focus to the first node of a new tree, for a screen reader to begin at.
_TAKE_THE_FOCUS_OFF_THE_TREE = """() => {
  const { activeElement } = document;
  if (activeElement.matches("flt-semantics, h2")) activeElement.closest("flutter-view").focus();
}"""
FETCH_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  while (!registration.waiting) await new Promise(on => setTimeout(on, 100));
}"""
_NOTE_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(...given) { super(...given); sockets.push(this); }
};"""
# Flutter listens for a field's input from when it takes the element over until it lets go of it.
_NOTE_FIELDS = """for (const { prototype } of [HTMLInputElement, HTMLTextAreaElement]) {
  for (const [method, isHeard] of [["addEventListener", true], ["removeEventListener", false]]) {
    prototype[method] = function (kind, ...more) {
      if (kind === "input") this.isHeardByFlutter = isHeard;
      EventTarget.prototype[method].call(this, kind, ...more);
    };
  }
}"""
# The served page draws its first frame before it has a connection, and a ping would be dropped.
_NOTE_THE_START = """window.appIsReady = new Promise(ready => {
  addEventListener("DOMContentLoaded", () => window.link?.on("ready", ready));
});"""
_ANSWERED = """async timeout => {
  const frame = () => new Promise(requestAnimationFrame);
  const lost = document.getElementById("lost");
  await frame();
  if (!window.heard) {
    window.heard = () => {};
    link.on("pong", () => heard());
    new MutationObserver(() => lost.hidden || heard()).observe(lost, { attributes: true });
  }
  await new Promise((done, fail) => {
    window.heard = done;
    if (!lost.hidden) done();
    Promise.resolve(window.appIsReady).then(() => link.send("ping"));
    setTimeout(() => fail(new Error("The app did not answer.")), timeout);
  });
  await frame();
  await frame();
}"""
