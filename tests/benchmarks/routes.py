"""Our app, the bare one and the app of any commit, started the same way: served, or offline."""

import json
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cache, partial
from itertools import cycle
from pathlib import Path

from scorer.formats.record import from_json
from scorer.hosts import STATIC
from scorer.hosts.build import build_site
from tests import samples, simulated_seasons
from tests.benchmarks import stopwatch
from tests.browser.chromium import launch_options
from tests.browser.hosts import Server, StaticHost, environment, free_port, wait_for_port
from tests.browser.phone import SIZE, Phone
from tests.browser.slow_host import SlowHost

BARE = Path(__file__).parent / "bare.py"
NEW_GAME = "2-benchmark"
"""The key of the one game that the app of a commit has stored."""
GROUPS = ("Hospoda", "Chata", "Kancelář")
"""They take turns, and the first has the newest game."""
_TODAY = datetime.now().astimezone().replace(microsecond=0)
"""Read once. A game that began a second later would be another game, and not a known one."""
_PHONE = {"viewport": SIZE, "locale": "en-GB", "has_touch": True}
_FILL_DATABASE = """async files => {
  const {openDatabase} = await import("./database.js");
  return (await openDatabase()).commit(JSON.stringify(files));
}"""
_NO_ROOM_FOR_A_SNAPSHOT = "navigator.storage.estimate = async () => ({quota: 0, usage: 0});"


@cache
def simulated(games):
    """So many finished games of eight people. A thousand fill the last two years."""
    return [
        from_json(record | {"started": (_TODAY - timedelta(hours=17 * number + 1)).isoformat()})
        for number, (record, *_) in enumerate(simulated_seasons.fridays(games))
    ]


def stock(folder, records):
    async def fill():
        library = samples.library_in(folder)
        for record in reversed(records):
            await library.receive(record)
        await library.read_all()
        games = library.game_index.summaries()
        await library.backup_marks.note(games)

    samples.run(fill())
    return folder


@cache
def _stocked(scratch, games, labels):
    records = [
        record.with_header(group=label) for record, label in zip(simulated(games), cycle(labels))
    ]
    return stock(scratch / f"stock-{games}-{len(labels)}", records)


class Route:
    """Each app is given as a function that starts it, and gives a phone and the time it took."""

    def __init__(self, playwright, scratch):
        self.playwright = playwright
        self.scratch = scratch

    def new_path(self):
        return self.scratch / str(time.monotonic_ns())

    def folder(self, games, extra, labels):
        folder = self.new_path()
        shutil.copytree(_stocked(self.scratch, games, labels), folder)
        return folder, [samples.store(folder, game) for game in extra]

    def source_of(self, commit):
        """With no commit, the working tree."""
        if commit is None:
            return samples.ROOT
        source = self.new_path()
        archive = ["git", "archive", "-o", f"{source}.zip", commit]
        subprocess.run(archive, cwd=samples.ROOT, check=True)
        shutil.unpack_archive(f"{source}.zip", source)
        return source

    def folder_made_by(self, source):
        """It holds one game with no deal, in the format of that source's own release."""
        folder = self.new_path()
        record = self.new_path().with_suffix(".json")
        record.write_text(
            json.dumps(samples.document("four-players") | {"id": NEW_GAME, "deals": []})
        )
        _run_command(source, folder, "import", record)
        return folder

    def site_of(self, source):
        site = self.new_path()
        _run_command(source, self.scratch, "build-web", "-o", site)
        return site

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
        for rest in (20, 3, 3):
            with start():
                time.sleep(rest)
        return start


def _run_command(source, folder, *arguments):
    command = [sys.executable, "main.py", *arguments]
    subprocess.run(
        command, cwd=source, env=environment(folder), check=True, stdout=subprocess.DEVNULL
    )


def _files_in(folder):
    oldest_first = sorted(folder.rglob("*.json"), key=lambda path: path.stat().st_mtime)
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in oldest_first}


def _phone_at(page, address, expected, press):
    took = stopwatch.time_load(page, address, expected, press)
    phone = Phone(page).at_real_speed().painted()
    phone.address = address.partition("#")[0]
    return phone, took


class Served(Route):
    """A start counts from launching the server's process."""

    @contextmanager
    def ours(self, games, *extra, labels=("",)):
        folder, keys = self.folder(games, extra, labels)
        yield self.settled(partial(self._start, self.new_path(), folder, None)), keys

    @contextmanager
    def bare(self):
        command = [sys.executable, BARE, str(free_port()), STATIC]
        yield self.settled(partial(self._start, self.new_path(), self.scratch, command, "Taps: 0"))

    @contextmanager
    def of_commit(self, commit):
        source = self.source_of(commit)
        command = [sys.executable, source / "main.py", "serve", "--port", "0"]
        folder = self.folder_made_by(source)
        yield self.settled(partial(self._start, self.new_path(), folder, command))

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
    def ours(self, games, *extra, labels=("",)):
        folder, keys = self.folder(games, extra, labels)
        with self._installed(self.site_of(samples.ROOT), _files_in(folder)) as start:
            yield self.settled(start), keys

    @contextmanager
    def bare(self):
        site = self.new_path()
        build_site(site, main=BARE.read_text("utf-8"))
        with self._installed(site) as start:
            yield self.settled(partial(start, "Taps: 0", script=_NO_ROOM_FOR_A_SNAPSHOT))

    @contextmanager
    def of_commit(self, commit):
        source = self.source_of(commit)
        files = _files_in(self.folder_made_by(source))
        with self._installed(self.site_of(source), files) as start:
            yield self.settled(start)

    def slow_host_of(self, commit):
        return SlowHost(self.site_of(self.source_of(commit)))

    @contextmanager
    def first_visit(self, host):
        """It counts from opening the link in a new browser until a name can be typed."""
        with self.browser(self.new_path()) as page:
            yield _phone_at(page, f"{host.address}/", "<input", press="New game")

    @contextmanager
    def _installed(self, site, files=None):
        profile = self.new_path()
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
