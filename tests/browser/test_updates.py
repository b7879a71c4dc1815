"""A new build of the installable site takes the place of the one on the phone."""

from scorer.hosts import build
from tests import samples
from tests.browser.phone import FETCH_UPDATE, START_TIMEOUT, Phone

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
  keepAll().then(() => caches.open("downloaded")).then(() => new Promise(() => {})));
"""
FETCH_WITHOUT_FINISHING = """async () => {
  await (await navigator.serviceWorker.ready).update();
  while (!await caches.has("downloaded")) await new Promise(on => setTimeout(on, 50));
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
        with phone.page.expect_worker(timeout=START_TIMEOUT):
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
