"""Drives the app through WebDriver, as `tests/browser/phone.py` does through Playwright."""

import base64
import io
import time

from PIL import Image
from selenium.webdriver import ActionChains

from tests.browser.phone import HURRIED, PAUSE_SECONDS
from tests.taps import taps_for

# Only a control in view will do. Until a menu has opened, the screen that it is to cover may have
# one of the same name further down.
_FIND = """const [name, begins] = arguments;
return [...document.querySelectorAll("flt-semantics[role=button], input, textarea")].find(each => {
  const said = (each.getAttribute("aria-label") || each.textContent).trim();
  const box = each.getBoundingClientRect();
  const isInView = box.top + box.height / 2 < innerHeight;
  return isInView && (begins ? said.startsWith(name) : said === name);
}) || null"""
_BOX = """return [...document.querySelectorAll("flt-semantics")]
  .findLast(each => (each.getAttribute("aria-label") || each.textContent).startsWith(arguments[0]))
  ?.getBoundingClientRect().toJSON()"""
_STARTED = """return !window.leaving && !document.getElementById("loading")
  && document.querySelector("flt-semantics-placeholder")"""
_SHOWS = 'return document.querySelector("flt-semantics-host").innerHTML.includes(arguments[0])'
# WebKitGTK's driver has no folder for downloads, so the file is taken as it leaves the page.
_NOTE_DOWNLOAD = """window.download = null;
const make = URL.createObjectURL;
URL.createObjectURL = file => {
  const reader = new FileReader();
  reader.onload = () => { window.download = [file.name, reader.result.split(",")[1]]; };
  if (file.name) reader.readAsDataURL(file);
  return make(file);
};
addEventListener("click", event => event.target.download && event.preventDefault(), true);"""


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def wait(self, script, *arguments, seconds=240):
        end = time.monotonic() + seconds
        while not (found := self.driver.execute_script(script, *arguments)):
            assert time.monotonic() < end, (script, arguments, self.words())
            time.sleep(0.1)
        return found

    def words(self):
        return self.driver.execute_script("return document.body.innerText")

    def open(self, address):
        self.driver.get("about:blank")
        self.driver.get(address)
        return self.started()

    def reload(self):
        # WebDriver's own reload is a hard one in Firefox, which goes round the service worker.
        self.driver.execute_script("leaving = true; setTimeout(() => location.reload(), 300)")
        time.sleep(1.5)
        return self.started()

    def started(self):
        self.driver.execute_script("arguments[0].click()", self.wait(_STARTED))
        self.driver.execute_script(HURRIED)
        return self

    def control(self, name):
        return self.wait(_FIND, name.rstrip("…"), name.endswith("…"), seconds=30)

    def box_of(self, words):
        return self.wait(_BOX, words, seconds=30)

    def tap(self, *names):
        for name in names:
            self.control(name)
            time.sleep(PAUSE_SECONDS)
            ActionChains(self.driver, duration=0).click(self.control(name)).perform()

    def type(self, label, text):
        self.tap(f"{label}…")
        ActionChains(self.driver).pause(0.7).send_keys(text).pause(0.3).perform()

    def sees(self, *texts):
        for text in texts:
            self.wait(_SHOWS, text, seconds=30)

    def set_up(self, players, first_dealer):
        self.tap("New game")
        for seat, name in enumerate(players, 1):
            self.type(f"Player {seat}", name)
        self.tap("Who deals first…", f"Deals first: {players[first_dealer]}", "Start")

    def play(self, players, deals, already=0):
        for count, deal in enumerate(deals, already + 1):
            self.sees(f"Dealer: {players[deal['dealer']]}")
            self.tap(*taps_for(players, deal), "Save")
            self.sees(f"Deals recorded: {count}/")

    def download(self, name):
        self.driver.execute_script(_NOTE_DOWNLOAD)
        self.tap(name)
        file_name, data = self.wait("return download")
        return file_name, base64.b64decode(data)

    def screenshot(self):
        time.sleep(1)
        return Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")
