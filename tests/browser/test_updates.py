"""A new build of the installable site takes the place of the one on the phone."""

import json
import shutil

from scorer.hosts import build
from tests import samples
from tests.browser.phone import FETCH_UPDATE, Phone
from tests.browser.test_offline import FILL_THE_DATABASE

PLAYERS = samples.document("three-players")["players"]
NEW_VERSION = "import js; js.console.log('the new version')\n" + build._MAIN
# The page gives up waiting and begins the old version, whose Python is then slow to start.
TAKE_OVER_IN_MID_START = """if (!sessionStorage.held) {
  sessionStorage.held = true;
  window.Worker = class {};
  const post = ServiceWorker.prototype.postMessage;
  ServiceWorker.prototype.postMessage = function (message) {
    addEventListener("flutter-first-frame", () => post.call(this, message));
  };
}"""
INSTALL = """async () => {
  await navigator.serviceWorker.register("service-worker.js");
  await navigator.serviceWorker.ready;
  while (!navigator.serviceWorker.controller) await new Promise(on => setTimeout(on, 50));
  await (await fetch("whole-app")).text();
}"""
# Gives what happened in order. Browsers ask for a page's icon just after it has loaded.
TAKE_OVER = """async () => {
  const pause = ms => new Promise(on => setTimeout(on, ms));
  const { waiting } = await navigator.serviceWorker.ready, happened = [];
  navigator.serviceWorker.oncontrollerchange = () => happened.push("taken over");
  waiting.postMessage("take over");
  await pause(100);
  happened.push("icon");
  await (await fetch("favicon.png")).blob();
  for (let tries = 400; tries && waiting.state !== "activated"; tries--) await pause(50);
  return [...happened, waiting.state];
}"""
NEVER_FINISH_INSTALLING = """
oninstall = event => event.waitUntil(
  keepAll().finished.then(() => caches.open("downloaded")).then(() => new Promise(() => {})));
"""
FETCH_WITHOUT_FINISHING = """async () => {
  await (await navigator.serviceWorker.ready).update();
  while (!await caches.has("downloaded")) await new Promise(on => setTimeout(on, 50));
}"""
WAIT_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  while (!registration.waiting) await new Promise(on => setTimeout(on, 100));
}"""
KEPT_BUILDS = """async () => {
  const cache = await caches.open(`barnabasky ${new URL(".", location)}`);
  return (await cache.keys()).filter(request => request.url.includes("app.pack")).length;
}"""


def page_with_an_update_waiting(browser, host, site):
    """A page that the service worker serves, but which does not start the app."""
    page = browser.new_page()
    page.goto(f"{host.app}manifest.json")
    page.evaluate(INSTALL)
    build.build_site(site, NEW_VERSION)
    page.evaluate(FETCH_UPDATE)
    return page


def test_an_update_waits_for_the_next_start_and_keeps_the_data(host, site, launch):
    with launch() as browser:
        phone, logged = Phone(browser.new_page()), []
        phone.page.on("console", lambda message: logged.append(message.text))
        phone.open(host.app).set_up(PLAYERS)
        phone.tap("Cyril…")
        build.build_site(site, NEW_VERSION)
        phone.page.evaluate(FETCH_UPDATE)
        phone.tap("Save")
        phone.sees("Saved: Poslední 1")
        assert "the new version" not in logged
        host.stop()
        phone.start_the_update().sees_totals(PLAYERS, (0, 0, 10))
        assert "the new version" in logged


def test_an_update_that_takes_over_in_mid_start_begins_the_start_again(host, site, launch):
    with launch() as browser:
        phone, logged = Phone(page_with_an_update_waiting(browser, host, site)), []
        phone.page.on("console", lambda message: logged.append(message.text))
        phone.page.add_init_script(TAKE_OVER_IN_MID_START)
        with phone.page.expect_worker():
            phone.page.goto(host.app)
        phone.started()
        assert "the new version" in logged


def test_an_update_lets_the_icons_load_then_takes_over_and_drops_the_old_files(host, site, launch):
    with launch() as browser:
        page = page_with_an_update_waiting(browser, host, site)
        assert page.evaluate(KEPT_BUILDS) == 2
        assert page.evaluate(TAKE_OVER) == ["icon", "taken over", "activated"]
        assert page.evaluate(KEPT_BUILDS) == 1


def test_an_update_spares_the_files_of_a_still_newer_one(host, site, launch):
    with launch() as browser:
        page = page_with_an_update_waiting(browser, host, site)
        build.build_site(site, f"# Still newer.\n{NEW_VERSION}")
        with (site / "service-worker.js").open("a") as worker:
            worker.write(NEVER_FINISH_INSTALLING)
        page.evaluate(FETCH_WITHOUT_FINISHING)
        assert page.evaluate(TAKE_OVER)[-1] == "activated"
        assert page.evaluate(KEPT_BUILDS) == 3


def put_up_the_second_release(site):
    """Its page, scripts and service worker. It lacks Python and the client, so it never draws."""
    shutil.rmtree(site)
    shutil.copytree(samples.DATA / "sites/version-2", site)
    worker = site / "service-worker.js"
    files = {path.name: path.read_bytes() for path in site.iterdir() if path != worker}
    listed = {name: [build._digest(data), len(data)] for name, data in files.items()}
    worker.write_bytes(build._with_constant("FILES", listed, worker.read_bytes()))


def test_the_second_release_updates_in_mid_game_and_goes_on_with_no_signal(host, site, launch):
    put_up_the_second_release(site)
    files = json.loads((samples.DATA / "browser-databases/version-2.json").read_bytes())
    with launch() as browser:
        page = browser.new_page()
        page.goto(host.app)
        page.wait_for_function("navigator.serviceWorker.controller")
        page.evaluate(FILL_THE_DATABASE, files)
        build.build_site(site)
        # The old page looks for the update by itself.
        page.reload()
        page.evaluate(WAIT_FOR_UPDATE)
        page.evaluate("localStorage[`barnabasky snapshot ${new URL('.', location)}`] = 'sound'")
        host.stop()
        phone = Phone(page).start_the_update()
        phone.tap("Continue")
        phone.sees("Deals recorded: 5/36", "Cyrda, total 0", "Anežka, total 13")
        phone.tap("8", "Save")
        phone.sees("Deals recorded: 6/36")
    with launch() as browser:
        phone = Phone(browser.new_page()).open(host.app)
        phone.tap("Continue")
        phone.sees("Deals recorded: 6/36")
