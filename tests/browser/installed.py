"""A browser profile on which the offline app is installed, with no game in it.

A first visit costs several times as much as a later start, so the tests that are about something
else begin on a copy of this profile.
"""

from tests.browser.phone import INSTALLED_AT, START_TIMEOUT, Phone

APP = f"http://{INSTALLED_AT}/sub/folder/"
"""A profile keeps an app by its address, so this one leads to whichever host a test has."""

SCRIPTS_KEPT = """async () => {
  const kept = [];
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const request of await cache.keys("main.dart.js", { ignoreSearch: true })) {
      kept.push(name.includes("compiled") ? "compiled" : "downloaded");
    }
  }
  return kept;
}"""
WAIT_UNTIL_MOVED = f"""async timeout => {{
  const end = Date.now() + timeout;
  const isMoved = async () => String(await ({SCRIPTS_KEPT})()) === "compiled";
  const isTidy = async () => (await navigator.serviceWorker.getRegistrations()).length === 1;
  while (!(await isMoved() && await isTidy())) {{
    if (Date.now() > end) throw new Error("The script was not moved.");
    await new Promise(on => setTimeout(on, 100));
  }}
}}"""
_DELETE_THE_DATABASE = """() => new Promise((done, fail) => {
  Object.assign(indexedDB.deleteDatabase("barnabasky"), { onsuccess: () => done(), onerror: fail });
})"""


def install_in(browser):
    page = Phone(browser.new_page()).open(APP).page
    # The script is moved last, after the snapshot has been made.
    page.evaluate(WAIT_UNTIL_MOVED, START_TIMEOUT)
    page.goto(f"{APP}manifest.json")
    page.evaluate(_DELETE_THE_DATABASE)
