"""From a link to an app that starts with no signal."""

from collections import Counter

from playwright.sync_api import expect

from scorer.hosts import build
from tests.browser.phone import START_TIMEOUT, Phone
from tests.browser.slow_host import SlowHost

NOTE_PROGRESS = """window.bar = [];
new MutationObserver(changes => {
  for (const { target } of changes) if (target.matches("#loading progress")) bar.push(target.value);
}).observe(document, { subtree: true, attributeFilter: ["value"] });"""
EMPTY_THE_CACHES = (
    "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
)


def test_a_first_visit_explains_itself_shows_progress_and_fetches_each_file_once(site, launch):
    with SlowHost(site) as host, launch(locale="cs") as browser:
        phone = Phone(browser.new_page())
        phone.page.add_init_script(NOTE_PROGRESS)
        with phone.page.expect_worker():
            phone.page.goto(host.address)
        assert "canvaskit/canvaskit.wasm" not in host.sent
        expect(phone.page.locator("#loading")).to_contain_text("počítá body v karetní hře")
        phone.started()
        bar = phone.page.evaluate("bar")
        assert bar == sorted(bar)
        assert len(set(bar)) > 50
        assert 0.9 < bar[-1] < 1
        times_sent = Counter(host.sent)
        assert set(times_sent) == set(host.files) - {"404.html"}
        # The browser fetches these for itself, before the service worker is there or beside it.
        small = {"index.html", "service-worker.js", "manifest.json", "favicon.png"}
        assert {name for name, times in times_sent.items() if times > 1} <= small


def test_an_app_with_a_file_missing_does_not_show_and_a_reload_completes_it(host, site, launch):
    picture = site / "icons/icon-maskable-512.png"
    whole = picture.read_bytes()
    picture.write_bytes(whole[:100])
    with launch() as browser:
        phone = Phone(browser.new_page())
        phone.page.goto(host.app)
        status = expect(phone.page.locator("#loading-text"))
        status.to_contain_text("could not be stored", timeout=START_TIMEOUT)
        picture.write_bytes(whole)
        phone.reload().sees("New game")


def test_emptied_caches_are_refilled_even_from_a_newer_version(host, site, launch):
    with launch() as browser:
        phone = Phone(browser.new_page()).open(host.app)
        phone.page.goto(f"{host.address}/")
        phone.page.evaluate(EMPTY_THE_CACHES)
        build.build_site(site, f"{build._MAIN}# Another build.\n")
        phone.open(f"{host.app}#/settings").sees("Backup and import")
    host.stop()
    with launch() as browser:
        Phone(browser.new_page()).open(host.app).sees("New game")
