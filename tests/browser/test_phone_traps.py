"""What phones do to a web app, staged in Chromium."""

import shutil

import pytest
from playwright.sync_api import expect

from tests import samples
from tests.browser.installed import APP
from tests.browser.phone import Phone
from tests.browser.test_offline import FILL_THE_DATABASE

PLAYERS = samples.document("three-players")["players"]
ESCAPED_LINK = (samples.DATA / "escaped-hash.txt").read_text("utf-8").strip()
ESCAPED_ROUTE = ESCAPED_LINK.removeprefix("https://karty.example/b/")
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
ANDROID_CHAT = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile Safari/537.36"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)"
LOSE_THE_DATABASE = """() => {
  const lost = () => { throw new DOMException("Connection lost", "UnknownError"); };
  IDBDatabase.prototype.transaction = IDBFactory.prototype.open = lost;
}"""
# A tab that sleeps does not hear that its lock was taken.
NEVER_HEAR_OF_THE_LOCK = """const request = navigator.locks.request.bind(navigator.locks);
navigator.locks.request = (...given) => request(...given).catch(() => new Promise(
  (_, fail) => { window.wake = fail; }));"""
COUNT_NEW_ENTRIES = """window.added = 0;
const add = History.prototype.pushState;
History.prototype.pushState = function (...given) { added++; add.apply(this, given); };"""

GAPS_ON_THE_LOADING_SCREEN = """() => {
  const parts = [...document.querySelectorAll("#loading > *")].filter(part => part.offsetHeight);
  const ends = [0, ...parts.map(part => part.offsetTop + part.scrollHeight)];
  return parts.map((part, index) => part.offsetTop - ends[index]);
}"""


def python_of(phone):
    return next(worker for worker in phone.page.workers if worker.evaluate("name") != "snapshot")


def test_use_it_here_takes_over_and_the_tab_that_slept_cannot_write(launch_installed, folder):
    key = samples.store(folder, samples.sitting("three-players", deals=0))
    name = f"games/{key}.json"
    game = {"name": name, "text": (folder / name).read_text("utf-8"), "stamp": 1}
    play = f"{APP}#/game/{key}/play"
    with launch_installed() as browser:
        first = Phone(browser.new_page())
        first.page.add_init_script(NEVER_HEAR_OF_THE_LOCK)
        first.page.goto(f"{APP}manifest.json")
        first.page.evaluate(FILL_THE_DATABASE, [game])
        first.open(play).sees("Deals recorded: 0/")
        second = Phone(browser.new_page())
        second.page.goto(play)
        second.page.get_by_role("button", name="Use it here").click()
        second.started().tap("Anežka…", "Save")
        second.sees("Saved: Poslední 1")

        first.page.bring_to_front()
        first.tap("Cyril…", "Save")
        first.sees("That was not saved.", "Deals recorded: 0/")
        first.page.evaluate("wake()")
        first.page.get_by_role("button", name="Use it here").click()
        first.started().sees_totals(PLAYERS, (10, 0, 0))
        second.page.bring_to_front()
        expect(second.page.locator("#loading-text")).to_contain_text("open in another tab")


def test_a_lost_database_reloads_the_app_once_and_the_entry_is_kept(launch_installed):
    with launch_installed() as browser:
        phone = Phone(browser.new_page()).open(APP)
        phone.set_up(PLAYERS)
        phone.sees("Dealer: Anežka")
        phone.pause()
        python_of(phone).evaluate(LOSE_THE_DATABASE)
        with phone.page.expect_event("load"):
            phone.page.mouse.click(*phone.centre_of("Cyril…"))
        phone.started().sees("The app had to restart", "The next deal to save is Poslední 1.")
        phone.tap("Save")
        phone.sees_totals(PLAYERS, (0, 0, 10))

        phone.page.evaluate("window.notReloaded = true")
        python_of(phone).evaluate(LOSE_THE_DATABASE)
        phone.tap("Cyril…", "Save")
        phone.sees("That was not saved.", "Deals recorded: 1/")
        assert phone.page.evaluate("window.notReloaded")


@pytest.mark.parametrize(
    ("agent", "way_out"),
    [
        (IPHONE, "x-safari-http://{}"),
        (ANDROID_CHAT, "intent://{}#Intent;scheme=http;end"),
    ],
)
def test_a_chat_apps_browser_is_offered_ways_out_before_any_download(
    host, new_phone, agent, way_out
):
    page = new_phone(locale="cs", user_agent=agent, permissions=["clipboard-read"]).page
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    link = f"{host.app}#/add/B1abc"
    page.goto(link)
    expect(page.get_by_role("link", name="Otevřít v prohlížeči")).to_have_attribute(
        "href", way_out.format(link.removeprefix("http://"))
    )
    for width, height in ((553, 320), (375, 553)):
        page.set_viewport_size({"width": width, "height": height})
        assert min(page.evaluate(GAPS_ON_THE_LOADING_SCREEN)) > 0
    expect(page.get_by_role("button", name="Přesto pokračovat tady")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Zkopírovat odkaz").click()
    assert page.evaluate("navigator.clipboard.readText()") == link
    heavy = ("worker", "pyodide", "canvaskit", "main.dart", "app.pack")
    assert [url for url in asked if any(word in url for word in heavy)] == []
    with page.context.expect_event("serviceworker"):
        page.get_by_role("button", name="Přesto pokračovat tady").click()
    assert page.evaluate("link.greeting.inChat")


@pytest.mark.parametrize(
    ("agent", "system", "is_mac_safari"),
    [
        (f"{MAC} Version/26.0 Safari/605.1.15", "", True),
        (f"{MAC} Chrome/150.0.0.0 Safari/537.36", "", False),
        ("Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/150.0 Safari/537.36", "windows", False),
    ],
)
def test_the_page_tells_computers_apart(host, new_phone, agent, system, is_mac_safari):
    page = new_phone(user_agent=agent, service_workers="block").page
    page.goto(host.app)
    greeting = page.evaluate("link.greeting")
    assert (greeting["system"], greeting["macSafari"]) == (system, is_mac_safari)


def test_a_link_with_an_escaped_hash_leads_to_its_game(host, site, phone):
    escaped = host.app + ESCAPED_ROUTE
    # For the first visit, this file stands in for the host's answer to an unknown address.
    stand_in = site / ESCAPED_ROUTE.replace("%23", "#") / "index.html"
    stand_in.parent.mkdir(parents=True)
    shutil.copy(site / "404.html", stand_in)
    phone.page.goto(f"{escaped}/", wait_until="commit")
    phone.page.wait_for_url(f"{host.app}#/add/**")
    phone.started().sees("Add this game")

    shutil.rmtree(site / "#")
    phone.open(escaped).sees("Add this game")
    phone.visit("/settings")
    with phone.page.context.expect_page() as opened:
        phone.tap("Licences")
    expect(opened.value.locator("body")).to_contain_text("Barnabášky")
    assert opened.value.url == f"{host.app}licences.txt"


def test_back_from_a_panel_adds_no_entry_to_the_history(phone, server, folder):
    samples.store(folder, samples.sitting(deals=0))
    phone.page.add_init_script(COUNT_NEW_ENTRIES)
    phone.open(server.address).tap("Continue", "Menu")
    phone.sees("Hand over")
    added = phone.page.evaluate("added")
    assert added > 0
    phone.page.evaluate("history.back()")
    phone.does_not_see("Hand over")
    phone.page.wait_for_url("**/play*")
    phone.settle()
    phone.page.evaluate("history.back()")
    phone.sees("New game")
    assert phone.page.evaluate("added") == added


def test_save_stays_above_an_iphones_home_bar(new_phone, server, folder):
    key = samples.store(folder, samples.sitting(deals=0))
    phone = new_phone(user_agent=IPHONE).open(f"{server.address}/#/game/{key}/play")
    viewport = phone.page.locator("meta[name=viewport]")
    assert "viewport-fit=cover" in viewport.get_attribute("content")
    _, before = phone.centre_of("Save")
    devtools = phone.page.context.new_cdp_session(phone.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"bottom": 34}})
    phone.page.wait_for_function("link.greeting.insets[3] === 34")
    phone.settle()
    assert phone.centre_of("Save")[1] == pytest.approx(before - 34, abs=1)


def test_a_workbook_that_chrome_will_not_share_is_downloaded_at_once(phone, open_game):
    phone.page.add_init_script(
        """navigator.canShare = () => true;
        navigator.share = async () => { throw new DOMException("", "NotAllowedError"); };"""
    )
    open_game(samples.sitting(), "export")
    phone.tap("More, …")
    name, _ = phone.download("Share: Excel workbook")
    assert name.endswith(".xlsx")
