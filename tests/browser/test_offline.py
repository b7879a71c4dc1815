"""The installable site, on a browser profile that lasts from one launch to the next."""

import io
import json

import openpyxl
import pytest
from playwright.sync_api import expect

from tests import samples
from tests.browser.installed import APP
from tests.browser.phone import Phone
from tests.reports.test_exports import csv_rows

RECORD = samples.document("three-players")
PLAYERS = RECORD["players"]
FILL_THE_DATABASE = """files => new Promise(done => {
  const request = indexedDB.open("barnabasky", 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("files", {keyPath: "name"});
    for (const file of files) store.put(file);
  };
  request.onsuccess = () => done(request.result.close());
})"""

OFFER_TO_INSTALL = """() => {
  window.prompts = [];
  const prompt = async () => prompts.push(navigator.userActivation.isActive && "within a tap");
  dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
}"""

NOTE_FRAMES = """window.framesDrawn = 0;
window.firstFrame = new Promise(on => addEventListener("flutter-first-frame", on));
const requestFrame = requestAnimationFrame;
window.requestAnimationFrame = draw => requestFrame(time => { framesDrawn++; draw(time); });"""
DRAWING_STOPS = """async () => {
  await firstFrame;
  for (let tries = 30; tries; tries--) {
    const before = framesDrawn;
    await new Promise(on => setTimeout(on, 1000));
    if (framesDrawn === before) return true;
  }
  return false;
}"""


def loading_screen(phone):
    return expect(phone.page.locator("#loading-text"))


def test_a_game_is_finished_and_exported_with_the_host_gone(host, launch, tmp_path):
    with launch(whole=True) as browser:
        phone = Phone(browser.new_page()).open(host.app)
        devtools = browser.new_cdp_session(phone.page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert '"name": "Barnabášky"' in devtools.send("Page.getAppManifest")["data"]
        phone.set_up(PLAYERS, RECORD["first_dealer"])
        phone.play(PLAYERS, RECORD["deals"][:5])
    host.stop()
    with launch(whole=True) as browser:
        phone, failed = Phone(browser.new_page()), []
        phone.page.on("requestfailed", lambda request: failed.append(request.url))
        phone.open(host.app).tap("Continue")
        phone.play(PLAYERS, RECORD["deals"][5:], already=5)
        expected = samples.expected("three-players")
        phone.sees_places(PLAYERS, expected)
        rows = csv_rows(phone.download("Save as CSV")[1])
        assert ["Total", "", "", "", *map(str, expected["totals"])] in rows
        phone.tap("Export", "More, …")
        book = openpyxl.load_workbook(io.BytesIO(phone.download("Excel workbook…")[1]))
        assert list(list(book["Sheet"].values)[-1][4:]) == expected["totals"]
        phone.painted().tap("Picture…")
        assert phone.download("Save the picture")[1].startswith(b"\x89PNG")
        phone.tap("Go back", "Go back", "Home", "Settings", "Backup and import")
        phone.upload("Pick a file", samples.path_of("six-players"))
        phone.sees("Added: 1")
        phone.tap("Go back", "Čeština", "Jít zpět", "Statistiky", "Celá doba")
        phone.sees("Anežka: 1 výhra · 2 partie")
        assert [url for url in failed if url.startswith(host.address) and "worker" not in url] == []
        assert phone.outside_requests == []


def test_one_tab_writes_and_a_deal_survives_closing_it_at_once(launch_installed):
    with launch_installed() as browser:
        first = Phone(browser.new_page()).open(APP)
        first.set_up(PLAYERS)
        second = Phone(browser.new_page())
        second.page.goto(APP)
        loading_screen(second).to_contain_text("open in another tab")
        first.page.bring_to_front()
        first.tap("Cyril…", "Save")
        first.sees("Saved: Poslední 1")
        first.page.close()
        second.started().tap("Continue")
        second.sees_totals(PLAYERS, (0, 0, 10))


def test_full_storage_is_reported_and_the_entry_kept(launch_installed):
    with launch_installed() as browser:
        phone = Phone(browser.new_page()).open(APP)
        phone.set_up(PLAYERS)
        phone.sees("Dealer: Anežka")
        python = phone.page.workers[0]
        python.evaluate(
            """() => {
                self.put = IDBObjectStore.prototype.put;
                const full = new DOMException("", "QuotaExceededError");
                IDBObjectStore.prototype.put = () => { throw full; };
            }"""
        )
        phone.tap("Cyril…", "Save")
        phone.sees("That was not saved. The storage is full.", "Deals recorded: 0/")
        python.evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
        phone.tap("Save")
        phone.sees("Saved: Poslední 1")


def test_blocked_storage_is_reported(host, phone):
    refuse = "Promise.reject(new DOMException('', 'SecurityError'))"
    phone.page.add_init_script(f"navigator.serviceWorker.getRegistration = () => {refuse}")
    phone.page.goto(host.app)
    loading_screen(phone).to_contain_text("does not let the app store games")


@pytest.mark.parametrize("lacking", ["WebAssembly", "DecompressionStream"])
def test_a_browser_that_cannot_run_it_is_told_so_before_the_download(host, new_phone, lacking):
    phone, asked = new_phone(locale="cs"), []
    phone.page.context.on("request", lambda request: asked.append(request.url))
    phone.page.add_init_script(f"delete window.{lacking}")
    phone.page.goto(host.app)
    loading_screen(phone).to_contain_text("V tomto prohlížeči aplikace nepoběží.")
    assert [url for url in asked if "worker" in url or "pyodide" in url] == []


def test_a_renderer_that_fails_is_reported_though_python_starts(host, phone):
    phone.page.add_init_script("WebAssembly.compileStreaming = () => Promise.reject(new Error())")
    with phone.page.expect_worker():
        phone.page.goto(host.app)
    phone.page.evaluate("jsConnect(0, 0, () => {})")
    loading_screen(phone).to_contain_text("The app could not start.")


def test_nothing_is_drawn_beneath_the_loading_screen_while_python_starts(launch_installed):
    with launch_installed() as browser:
        page = Phone(browser.new_page()).page
        page.add_init_script(NOTE_FRAMES)
        page.add_init_script("window.Worker = class {}")  # Python then never finishes starting.
        page.goto(APP)
        assert page.evaluate(DRAWING_STOPS)


def test_home_warns_of_storage_that_is_not_promised_and_sends_the_app_on(launch_installed):
    with launch_installed() as browser:
        phone = Phone(browser.new_page())
        phone.page.add_init_script(
            "navigator.storage.persist = async () => Boolean(localStorage.promised)"
        )
        phone.open(APP).does_not_see("may erase")
        phone.set_up(PLAYERS)
        phone.tap("Home", "This browser may erase…")
        phone.sees("Install the app")
        phone.page.evaluate(OFFER_TO_INSTALL)
        phone.tap("Install")
        phone.sees("In the browser’s menu")
        assert phone.page.evaluate("prompts") == ["within a tap"]
        phone.painted().tap("Go back", "Settings", "Send the app to a friend")
        assert phone.scan() == APP
        phone.tap("Go back", "Go back")
        phone.page.evaluate("localStorage.promised = 1")
        phone.reload().sees("Continue")
        phone.does_not_see("may erase")
        phone.tap("Settings", "Install the app")
        phone.page.evaluate("dispatchEvent(new Event('appinstalled'))")
        phone.sees("The app is installed. It works with no signal.")


def test_the_database_of_the_first_release_opens_whole(launch_installed):
    stored = samples.DATA / "folders/version-1"
    files = [
        {"name": path.relative_to(stored).as_posix(), "text": path.read_text("utf-8"), "stamp": at}
        for at, path in enumerate(sorted(stored.glob("*/*.json")), 1)
    ]
    with launch_installed() as browser:
        phone = Phone(browser.new_page())
        phone.page.goto(f"{APP}manifest.json")
        phone.page.evaluate(FILL_THE_DATABASE, files)
        phone.open(APP).tap("Pokračovat")
        phone.sees("Rozdává: Žofie", "Zapsaná kola: 18/36")
        phone.visit("/history")
        phone.sees("3 partie", "Chata „U Řeky“")


def test_the_database_of_the_second_release_opens_whole(launch_installed):
    files = json.loads((samples.DATA / "browser-databases/version-2.json").read_bytes())
    with launch_installed() as browser:
        phone = Phone(browser.new_page())
        phone.page.goto(f"{APP}manifest.json")
        phone.page.evaluate(FILL_THE_DATABASE, files)
        phone.open(APP).tap("Continue")
        phone.sees("Deals recorded: 5/36", "Cyrda, total 0", "Anežka, total 13")
        phone.tap("8", "Save")
        phone.sees("Deals recorded: 6/36")
        phone.visit("/history")
        phone.sees("9 games", "two copies to compare")
        phone.tap("Deleted games")
        phone.sees("1 game")


def test_the_database_of_the_third_release_opens_whole(launch_installed):
    files = json.loads((samples.DATA / "browser-databases/version-3.json").read_bytes())
    with launch_installed() as browser:
        phone = Phone(browser.new_page())
        phone.page.goto(f"{APP}manifest.json")
        phone.page.evaluate(FILL_THE_DATABASE, files)
        phone.open(APP).tap("Continue")
        phone.sees("Deals recorded: 5/36", "5 tricks left")
        phone.tap("5", "Save")
        phone.sees("Deals recorded: 6/36", "Anežka, total 19")
        phone.visit("/history")
        phone.sees("15 games")
        phone.visit("/people")
        phone.sees("Alča, 3 games")
