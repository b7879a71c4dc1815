import shutil
from contextlib import ExitStack

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from tests import samples
from tests.browser.chromium import options_for_tests
from tests.browser.hosts import Server
from tests.browser.installed import install_in
from tests.browser.phone import INSTALLED_AT, SIZE, Phone


@pytest.fixture(scope="package")
def playwright():
    """Stops after the tests of this folder: while it runs, no other test can start a loop."""
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(playwright):
    with playwright.chromium.launch(**options_for_tests(playwright)) as launched:
        yield launched


class Owner:
    """Someone whose browsers all remember the keys of all their servers, whichever came first."""

    def __init__(self):
        self._browsers = []
        self._servers = []

    def add_browser(self, context):
        self._browsers.append(context)
        for server in self._servers:
            server.introduce(context)

    def add_server(self, server):
        self._servers.append(server)
        for context in self._browsers:
            server.introduce(context)


@pytest.fixture
def owner():
    return Owner()


@pytest.fixture
def new_phone(browser, owner):
    phones = []

    def make(knows_the_key=True, **options):
        context = browser.new_context(**{"viewport": SIZE, "locale": "en-GB", **options})
        if knows_the_key:
            owner.add_browser(context)
        phones.append(Phone(context.new_page()))
        return phones[-1]

    yield make
    for phone in phones:
        phone.page.context.close()
    assert [url for phone in phones for url in phone.outside_requests] == []


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def serve(folder, owner):
    """At a shared table no phone knows a key beforehand: each must be given its link."""
    with ExitStack() as stack:

        def start(*options, fork=True, **more):
            server = stack.enter_context(Server(folder, *options, fork=fork, **more))
            if "--lan" not in options:
                owner.add_server(server)
            return server

        yield start
    log = folder / "errors.log"
    assert not log.exists(), log.read_text("utf-8")


@pytest.fixture
def serve_with(serve, tmp_path):
    """Starts a server in which one constant of the app, such as a pause, has another value."""

    def start(module, constant, value, *options):
        assert hasattr(module, constant)
        change = f"import {module.__name__} as module\nmodule.{constant} = {value!r}\n"
        # Python runs this file when it starts, which a forked server never does.
        (tmp_path / "sitecustomize.py").write_text(change)
        return serve(*options, fork=False, PYTHONPATH=str(tmp_path))

    return start


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def open_game(phone, server, folder):
    """Opens a game on `phone`; gives a function that reads it back from its file."""

    def open_(game, screen="play", **header):
        phone.key = key = samples.store(folder, game, **header)
        phone.open(f"{server.address}/#/game/{key}/{screen}")
        return lambda: samples.stored(folder, key)

    return open_


@pytest.fixture
def launch(playwright, tmp_path):
    """Starts a browser on a profile that lasts from one launch to the next."""

    def persistent(profile="profile", *, whole=False, ports=None, **more):
        options = options_for_tests(playwright, whole=whole, ports=ports)
        options |= {"viewport": SIZE, "locale": "en-GB", **more}
        return playwright.chromium.launch_persistent_context(tmp_path / profile, **options)

    return persistent


@pytest.fixture
def launch_installed(launch, host, tmp_path, tmp_path_factory, worker_id):
    """As `launch`, but a new profile already has the offline app, at `installed.APP`."""
    ports = {INSTALLED_AT: host.port}
    # Under xdist each process has a folder inside the run's. The first to come installs for all.
    of_this_process = tmp_path_factory.getbasetemp()
    of_this_run = of_this_process if worker_id == "master" else of_this_process.parent
    original = of_this_run / "installed"
    with FileLock(of_this_run / "installed.lock"):
        if not original.exists():
            with launch("installing", ports=ports) as browser:
                install_in(browser)
            # It gets its name last, so that no test copies a profile whose install failed.
            (tmp_path / "installing").rename(original)

    def on_a_copy(profile="profile"):
        if not (tmp_path / profile).exists():
            shutil.copytree(original, tmp_path / profile, symlinks=True)
        return launch(profile, ports=ports)

    return on_a_copy
