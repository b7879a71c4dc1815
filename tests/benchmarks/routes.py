"""Our app and the bare one, started the same way: served, or as an offline site."""

import shutil
import socket
import sys
import time
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path

from scorer.hosts import STATIC
from scorer.hosts.build import build_site
from tests import samples
from tests.benchmarks import stopwatch
from tests.browser.hosts import Server, StaticHost
from tests.browser.phone import SIZE, Phone

BARE = Path(__file__).parent / "bare.py"
_FILL_DATABASE = """async files => {
  const {openDatabase} = await import("./database.js");
  return (await openDatabase()).commit(JSON.stringify(files));
}"""


@cache
def stocked_folder(scratch, games):
    """So many finished simulated games."""
    folder, models = scratch / f"stock-{games}", [samples.game(name) for name in samples.GAMES]
    models = [game for game in models if game.finished]

    async def fill():
        library = samples.library_in(folder)
        for number in range(games):
            await library.create(replace(models[number % len(models)], note=f"no. {number}"))

    samples.run(fill())
    return folder


class Route:
    def __init__(self, browser, scratch):
        self.browser, self.scratch = browser, scratch

    def context(self):
        context = self.browser.new_context(viewport=SIZE, locale="en-GB", has_touch=True)
        context.add_init_script(stopwatch.SCRIPT)
        return context

    @contextmanager
    def folder(self, games, extra):
        folder = self.scratch / f"data-{time.monotonic_ns()}"
        shutil.copytree(stocked_folder(self.scratch, games), folder)
        yield folder, [samples.store(folder, game) for game in extra]
        shutil.rmtree(folder)

    @contextmanager
    def started(self, context, address, expected, since=None):
        """Gives the running app, and the milliseconds that its start took."""
        page = context.new_page()
        before = (time.monotonic() - since) * 1000 if since else 0
        took = before + stopwatch.time_load(page, address, expected)
        phone = Phone(page)
        phone.address = address
        yield phone, took
        page.close()


class Served(Route):
    """A start counts from launching the server's process."""

    @contextmanager
    def ours(self, games, *extra):
        with self.folder(games, extra) as (folder, keys), self.context() as context:
            yield (lambda: self._start(context, "New game", folder)), keys

    @contextmanager
    def bare(self):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            command = [sys.executable, BARE, str(probe.getsockname()[1]), STATIC]
        with self.context() as context:
            yield lambda: self._start(context, "Taps: 0", self.scratch, command)

    @contextmanager
    def _start(self, context, expected, folder, command=None):
        since = time.monotonic()
        with Server(folder, command=command) as server:
            _wait_for_port(server.port)
            with self.started(context, server.address, expected, since) as (phone, took):
                phone.server = server
                yield phone, took


class Offline(Route):
    """A start counts from opening the installed site."""

    @contextmanager
    def ours(self, games, *extra):
        with self.folder(games, extra) as (folder, keys), self._site("New game") as (start, fill):
            oldest_first = sorted(folder.glob("*games/*.json"), key=lambda p: p.stat().st_mtime)
            fill(
                {
                    path.relative_to(folder).as_posix(): path.read_text("utf-8")
                    for path in oldest_first
                }
            )
            yield start, keys

    @contextmanager
    def bare(self):
        with self._site("Taps: 0", main=BARE.read_text("utf-8")) as (start, _):
            yield start

    @contextmanager
    def _site(self, expected, **options):
        site = self.scratch / f"site-{time.monotonic_ns()}"
        build_site(site, **options)
        with ExitStack() as stack:
            address = stack.enter_context(StaticHost(site)).address
            context = stack.enter_context(self.context())

            def start():
                return self.started(context, f"{address}/", expected)

            def fill(files):
                with context.new_page() as page:
                    page.goto(f"{address}/manifest.json")
                    assert page.evaluate(_FILL_DATABASE, files) == ""

            with start():
                time.sleep(2)  # The first start installs the site.
            yield start, fill


def _wait_for_port(port):
    for _ in range(6000):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.005)
    raise TimeoutError(port)
