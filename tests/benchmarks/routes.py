"""Our app, the bare one and the first release, started the same way: served, or offline."""

import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cache, partial
from pathlib import Path

from scorer.formats.record import from_json
from scorer.hosts import STATIC
from scorer.hosts.build import build_site
from tests import samples, simulated_seasons
from tests.benchmarks import stopwatch
from tests.browser.chromium import launch_options
from tests.browser.hosts import Server, StaticHost, free_port, wait_for_port
from tests.browser.phone import SIZE, Phone

BARE = Path(__file__).parent / "bare.py"
FIRST_RELEASE = "538076a"
_PHONE = {"viewport": SIZE, "locale": "en-GB", "has_touch": True}
_FILL_DATABASE = """async files => {
  const {openDatabase} = await import("./database.js");
  return (await openDatabase()).commit(JSON.stringify(files));
}"""
_NO_ROOM_FOR_A_SNAPSHOT = "navigator.storage.estimate = async () => ({quota: 0, usage: 0});"


@cache
def simulated(games):
    """So many finished games of eight people. A thousand fill the last two years."""
    today = datetime.now().astimezone().replace(microsecond=0)
    return [
        from_json(record | {"started": (today - timedelta(hours=17 * number + 1)).isoformat()})
        for number, (record, *_) in enumerate(simulated_seasons.fridays(games))
    ]


def stock(folder, records):
    async def fill():
        library = samples.library_in(folder)
        for record in reversed(records):
            await library.receive(record)
        await library.read_all()
        games = library.catalogue.summaries()
        await library.backed_up.note({game.key: game.totals for game in games})

    samples.run(fill())
    return folder


@cache
def _stocked(scratch, games):
    return stock(scratch / f"stock-{games}", simulated(games))


class Route:
    """Each app is given as a function that starts it, and gives a phone and the time it took."""

    def __init__(self, playwright, scratch):
        self.playwright, self.scratch = playwright, scratch

    def new_path(self):
        return self.scratch / str(time.monotonic_ns())

    def folder(self, games, extra):
        folder = self.new_path()
        shutil.copytree(_stocked(self.scratch, games), folder)
        return folder, [samples.store(folder, game) for game in extra]

    def first_source(self):
        source = self.new_path()
        archive = ["git", "archive", "-o", f"{source}.zip", FIRST_RELEASE]
        subprocess.run(archive, cwd=samples.ROOT, check=True)
        shutil.unpack_archive(f"{source}.zip", source)
        return source

    @contextmanager
    def browser(self, profile, script=""):
        """A new process each time, on a profile that lasts."""
        options = {**launch_options(self.playwright), **_PHONE}
        with self.playwright.chromium.launch_persistent_context(profile, **options) as browser:
            browser.add_init_script(stopwatch.SCRIPT + script)
            time.sleep(1)  # The browser's own start is not ours.
            yield browser.pages[0]

    def settled(self, start):
        """As after a few days of use: every cache that a start fills has been filled."""
        for rest in (12, 3, 3):
            with start():
                time.sleep(rest)
        return start


def _phone_at(page, address, expected, press):
    took = stopwatch.time_load(page, address, expected, press)
    phone = Phone(page)
    phone.address = address.partition("#")[0]
    return phone, took


class Served(Route):
    """A start counts from launching the server's process."""

    @contextmanager
    def ours(self, games, *extra):
        folder, keys = self.folder(games, extra)
        yield self.settled(partial(self._start, self.new_path(), folder, None)), keys

    @contextmanager
    def bare(self):
        command = [sys.executable, BARE, str(free_port()), STATIC]
        yield self.settled(partial(self._start, self.new_path(), self.scratch, command, "Taps: 0"))

    @contextmanager
    def first_release(self, game):
        folder, main = self.new_path(), self.first_source() / "main.py"
        command, key = [sys.executable, main, "serve", "--port", "0"], samples.store(folder, game)
        yield self.settled(partial(self._start, self.new_path(), folder, command)), key

    @contextmanager
    def _start(self, profile, folder, command, expected="New game", press=None):
        with self.browser(profile) as page:
            since = time.monotonic()
            with Server(folder, command=command) as server:
                wait_for_port(server.port)
                before = (time.monotonic() - since) * 1000
                phone, took = _phone_at(page, server.link, expected, press)
                phone.server = server
                yield phone, before + took


class Offline(Route):
    """A start counts from opening the installed site."""

    @contextmanager
    def ours(self, games, *extra):
        folder, keys = self.folder(games, extra)
        oldest_first = sorted(folder.rglob("*.json"), key=lambda path: path.stat().st_mtime)
        files = {p.relative_to(folder).as_posix(): p.read_text("utf-8") for p in oldest_first}
        with self._installed(build_site, files) as start:
            yield self.settled(start), keys

    @contextmanager
    def bare(self):
        with self._installed(partial(build_site, main=BARE.read_text("utf-8"))) as start:
            yield self.settled(partial(start, "Taps: 0", script=_NO_ROOM_FOR_A_SNAPSHOT))

    @contextmanager
    def first_release(self):
        def build(site):
            command = [sys.executable, "main.py", "build-web", "-o", site]
            subprocess.run(command, cwd=self.first_source(), check=True, stdout=subprocess.DEVNULL)

        with self._installed(build) as start:
            yield self.settled(start)

    @contextmanager
    def _installed(self, build, files=None):
        site, profile = self.new_path(), self.new_path()
        build(site)
        with StaticHost(site) as host:
            if files:
                with self.browser(profile) as page:
                    page.goto(f"{host.address}/manifest.json")
                    assert page.evaluate(_FILL_DATABASE, files) == ""

            @contextmanager
            def start(expected="New game", press=None, script=""):
                with self.browser(profile, script) as page:
                    yield _phone_at(page, f"{host.address}/", expected, press)

            yield start
