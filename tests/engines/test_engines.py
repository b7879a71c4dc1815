"""The served and the offline app in Firefox and WebKitGTK. `.ci/engines` runs these."""

import threading
from http.server import SimpleHTTPRequestHandler

import pytest

from scorer.formats.link import link_to
from scorer.hosts import build
from tests import samples
from tests.browser.hosts import Server
from tests.browser.phone import FETCH_UPDATE
from tests.engines.browsers import running
from tests.engines.tab import Tab
from tests.reports.test_exports import csv_rows

RECORD = samples.document("four-players")
PLAYERS, DEALS = ["Eva", "Petr", "Jana", "Ota"], RECORD["deals"]
FROM_A_FRIEND = samples.record(samples.sitting(), id="1")


@pytest.fixture(params=["firefox", "webkit"])
def tab(request, tmp_path):
    with running(request.param, tmp_path / "home") as driver:
        yield Tab(driver)


@pytest.fixture
def last_file_may_come(monkeypatch):
    """Until this is set, the host holds back one of the last files of a first visit."""
    allowed = threading.Event()
    send = SimpleHTTPRequestHandler.do_GET

    def send_when_allowed(handler):
        if "icon-maskable-512.png" in handler.path:
            allowed.wait()
        send(handler)

    monkeypatch.setattr(SimpleHTTPRequestHandler, "do_GET", send_when_allowed)
    yield allowed
    allowed.set()


def play_five_deals_with_a_reload(tab):
    tab.set_up(PLAYERS, RECORD["first_dealer"])
    tab.play(PLAYERS, DEALS[:4])
    tab.tap("6")
    tab.sees("2 tricks left")
    tab.reload().sees("2 tricks left")
    tab.tap("1", "1", "Save")
    tab.sees("Deals recorded: 5/")


def shows_the_card_picture(tab):
    """Its cards are all that is pale between the roles and the last deal."""
    top, bottom = (tab.box_of(words) for words in ("Leads first: ", "Saved: "))
    picture = tab.screenshot()
    cloth = picture.crop((0, top["bottom"], picture.width, bottom["top"])).convert("L")
    return sum(cloth.histogram()[230:]) > 1000


def export_and_add_a_link(tab, address):
    tab.tap("Menu", "Export", "More, …")
    rows = csv_rows(tab.download("CSV…")[1])
    assert ["Total", "", "", "", "16", "31", "1", "0"] in rows
    tab.open(link_to(FROM_A_FRIEND, address)).tap("Add this game")
    tab.sees("Final standings")
    tab.tap("Menu", "Export", "Picture…")
    assert tab.download("Save the picture")[1].startswith(b"\x89PNG")


def test_the_served_app(tab, folder):
    with Server(folder) as server:
        play_five_deals_with_a_reload(tab.open(server.link))
        assert shows_the_card_picture(tab)
    tab.wait("return !document.getElementById('lost').hidden")
    with Server(folder, port=server.port):
        tab.wait("return document.getElementById('lost').hidden")
        # The link has no key, so this also shows that the browser remembers it.
        export_and_add_a_link(tab, f"{server.address}/")
    assert len(samples.library_in(folder).files.statuses()) == 2
    assert not (folder / "errors.log").exists()


def test_the_offline_app(tab, host, site, last_file_may_come):
    tab.driver.get(host.app)
    tab.wait("return document.querySelector('#loading progress').value > 0.5", seconds=60)
    assert "Downloading the app" in tab.words()
    last_file_may_come.set()
    play_five_deals_with_a_reload(tab.started())
    assert shows_the_card_picture(tab)
    marked = "import js, pyodide.code\npyodide.code.run_js('caches.open(\"the new version\")')\n"
    build.build_site(site, marked + build._MAIN)
    tab.driver.execute_async_script(f"({FETCH_UPDATE})().then(arguments[0])")
    host.stop()
    tab.reload().sees("Deals recorded: 5/")
    assert "the new version" in tab.driver.execute_async_script("caches.keys().then(arguments[0])")
    tab.wait("return Object.values(localStorage).includes('sound')")
    tab.open(host.app)
    # After a start that could not use the snapshot, this is blank for seconds.
    assert tab.driver.execute_script("return Object.values(localStorage)") == ["sound"]
    tab.tap("Continue")
    export_and_add_a_link(tab, host.app)


def test_a_renderer_that_cannot_start_says_so(host, tmp_path):
    with running("webkit", tmp_path / "home", locale="C.UTF-8") as driver:
        driver.get(host.app)
        tab = Tab(driver)
        tab.wait("return document.body.innerText.includes('The app could not start')")
        assert tab.driver.execute_script("return navigator.language") in ("C", "c")
