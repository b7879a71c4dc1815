"""The quick start of the offline app. Whatever is wrong with its snapshot costs only time."""

import json

from scorer.hosts import build
from tests import samples
from tests.browser.installed import APP
from tests.browser.phone import Phone

PLAYERS = samples.sitting().players
NOTE_WORKERS = """window.tasks = [];
window.Worker = class extends Worker {
  constructor(address, options) { super(address, options); tasks.push(options.name); }
};"""
WITH_THE_SNAPSHOT = """async () => {
  const cache = await caches.open((await caches.keys()).find(name => name.includes("snapshot")));
  const [key] = await cache.keys(), kept = key && await cache.match(key);
  const bytes = kept && new Uint8Array(await kept.arrayBuffer());
  %s
}"""
IS_MADE = "tasks.includes('snapshot') && Object.values(localStorage).includes('sound')"
TELL_LATE_IMPORTS = """
import js, json, sys
from pyodide.ffi import create_proxy
restored = set(sys.modules)
js.lateImports = create_proxy(lambda: json.dumps(sorted(set(sys.modules) - restored)))
"""


def phone_in(browser, script=""):
    phone = Phone(browser.new_page())
    phone.page.add_init_script(NOTE_WORKERS + script)
    return phone


def started_by(phone):
    return [task for task in phone.page.evaluate("tasks") if task != "snapshot"]


def wait_for_snapshot(phone):
    phone.page.wait_for_function(IS_MADE, polling=200)


def test_a_start_from_the_snapshot_has_todays_games_zone_and_language(host, launch):
    with launch(timezone_id="Europe/Prague") as browser:
        phone = phone_in(browser).open(host.app)
        phone.set_up(PLAYERS)
        wait_for_snapshot(phone)
        search = (
            "return ['Žofie', 'posledni'].map(w => new TextDecoder().decode(bytes).includes(w))"
        )
        assert phone.page.evaluate(WITH_THE_SNAPSHOT % search) == [False, True]
        phone.tap("Cyril…", "Save")
        phone.sees("Saved: Poslední 1")
    with launch(timezone_id="Asia/Kathmandu", locale="cs") as browser:
        phone = phone_in(browser).open(host.app)
        assert started_by(phone) == ["restore"]
        phone.tap("Nastavení", "English", "Go back", "Continue", "Žofie…")
        phone.page.wait_for_timeout(500)
        phone.reload().tap("Save")  # The half-made entry is still there.
        phone.sees_totals(PLAYERS, (0, 0, 10, 10))
        phone.visit("/backup")
        [game] = json.loads(phone.download("Save a backup")[1])["games"]
    assert game["deals"][0]["at"][-6:] in ("+01:00", "+02:00")
    assert game["deals"][1]["at"][-6:] == "+05:45"


def test_the_snapshot_holds_every_module_that_a_start_and_a_deal_need(host, site, launch):
    build.build_site(site, TELL_LATE_IMPORTS + build._MAIN)
    with launch() as browser:
        phone = phone_in(browser).open(host.app)
        phone.set_up(PLAYERS)
        wait_for_snapshot(phone)
        phone.reload().tap("Cyril…", "Save")
        phone.sees("Saved: Poslední 1")
        assert started_by(phone) == ["restore"]
        late = json.loads(phone.page.workers[0].evaluate("lateImports()"))
    # These are JavaScript's objects, or hold one, and a snapshot cannot.
    assert late == ["database", "flet.messaging.pyodide_connection", "flet_js"]


def test_a_damaged_missing_unfinished_or_stale_snapshot_is_made_again(site, launch_installed):
    flip = "bytes[bytes.length >> 1] ^= 1; await cache.put(key, new Response(bytes, kept));"
    mishaps = {
        WITH_THE_SNAPSHOT % flip: ["restore", "afresh"],
        WITH_THE_SNAPSHOT % "await cache.delete(key);": ["restore", "afresh"],
        # What a start that never finished leaves behind.
        "Object.keys(localStorage).forEach(key => { localStorage[key] = ''; })": ["afresh"],
    }
    with launch_installed() as browser:
        phone = phone_in(browser).open(APP)
        assert started_by(phone) == ["restore"]
        phone.set_up(PLAYERS)
        phone.tap("Cyril…", "Save")
        for mishap, tasks in mishaps.items():
            phone.page.evaluate(mishap)
            phone.reload().sees_totals(PLAYERS, (0, 0, 10, 0))
            assert started_by(phone) == tasks
            wait_for_snapshot(phone)
        build.build_site(site, f"{build._MAIN}# Another build.\n")
        phone.update().sees_totals(PLAYERS, (0, 0, 10, 0))
        assert started_by(phone) == ["restore", "afresh"]
        wait_for_snapshot(phone)
        assert phone.page.evaluate(WITH_THE_SNAPSHOT % "return (await cache.keys()).length") == 1
        assert started_by(phone.reload()) == ["restore"]


def test_a_snapshot_takes_no_room_that_a_game_needs(host, launch):
    no_room = "navigator.storage.estimate = async () => ({quota: 1e8, usage: 5e7});"
    with launch() as browser:
        phone = phone_in(browser, f"if (!sessionStorage.room) {no_room}").open(host.app)
        phone.set_up(PLAYERS)
        phone.page.wait_for_timeout(3500)
        assert phone.page.evaluate("sessionStorage.room = 1, tasks") == ["afresh"]
        wait_for_snapshot(phone.reload())
        phone.page.workers[0].evaluate(
            """() => {
                const put = IDBObjectStore.prototype.put, drop = Cache.prototype.delete;
                const full = new DOMException("", "QuotaExceededError");
                IDBObjectStore.prototype.put = () => { throw full; };
                Cache.prototype.delete = function (key) {
                    IDBObjectStore.prototype.put = put;
                    return drop.call(this, key);
                };
            }"""
        )
        phone.tap("Cyril…", "Save")
        phone.sees("Saved: Poslední 1")
        assert phone.page.evaluate(WITH_THE_SNAPSHOT % "return Boolean(kept)") is False
