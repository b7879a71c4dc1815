"""Flutter's script is kept compiled, and the app still starts with no signal and updates."""

from scorer.hosts import build
from tests import samples
from tests.browser.installed import APP, SCRIPTS_KEPT, WAIT_UNTIL_MOVED
from tests.browser.phone import START_TIMEOUT, Phone

PLAYERS = samples.sitting().players
ROOM_TAKEN_BY_THE_COMPILED_CACHE = """async () => {
  const used = async () => (await navigator.storage.estimate()).usageDetails.caches;
  const cache = await caches.open((await caches.keys()).find(name => name.includes("compiled")));
  const before = await used();
  for (const request of await cache.keys()) await cache.delete(request);
  return before - await used();
}"""


def test_the_script_is_compiled_after_a_first_visit_and_starts_with_no_signal(host, site, launch):
    with launch() as browser:
        phone = Phone(browser.new_page()).open(host.app)
        phone.set_up(PLAYERS)
        phone.page.evaluate(WAIT_UNTIL_MOVED, START_TIMEOUT)
        host.stop()
        phone.reload().tap("Cyril…", "Save")
        phone.sees("Saved: Poslední 1")
        # Nothing says that compiled code is there, except the room that it takes.
        script_size = (site / "main.dart.js").stat().st_size
        assert phone.page.evaluate(ROOM_TAKEN_BY_THE_COMPILED_CACHE) > 1.5 * script_size


def test_an_update_keeps_the_compiled_script_until_it_brings_another(site, launch_installed):
    with launch_installed() as browser:
        phone = Phone(browser.new_page()).open(APP)
        build.build_site(site, f"{build._MAIN}# Another build.\n")
        assert phone.update().page.evaluate(SCRIPTS_KEPT) == ["compiled"]

        script = site / "main.dart.js"
        worker = site / "service-worker.js"
        old_hash = build._digest(script.read_bytes())
        script.write_bytes(script.read_bytes() + b"\n// Another client.")
        new_hash = build._digest(script.read_bytes())
        worker.write_text(worker.read_text("utf-8").replace(old_hash, new_hash), "utf-8")
        phone.update().sees("New game")
        phone.page.evaluate(WAIT_UNTIL_MOVED, START_TIMEOUT)
