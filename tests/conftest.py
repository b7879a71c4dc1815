import gc
import secrets
import shutil

import pytest
from hypothesis import HealthCheck, settings

from tests import examples

pytest.register_assert_rewrite(
    "tests.browser.phone", "tests.storage.drills", "tests.headless", "tests.features.scenes"
)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("exploring", settings.get_profile("seeded"), derandomize=False)
settings.load_profile("seeded")

BROWSER_FOLDERS = ("browser", "engines")
SLOW_TEST_SECONDS = 900


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run the slow tests, not the quick ones")


@pytest.hookimpl(tryfirst=True)  # Hypothesis reads its seed in the same hook.
def pytest_configure(config):
    """The quick run always tries the same examples. The slow run draws a seed, unless given one."""
    examples.in_full = config.getoption("slow")
    if not config.getoption("slow"):
        return
    settings.load_profile("exploring")
    if hasattr(config, "workerinput"):
        config.option.hypothesis_seed = config.workerinput["seed"]
    elif config.option.hypothesis_seed is None:
        config.option.hypothesis_seed = str(secrets.randbits(32))


def pytest_configure_node(node):
    """Gives every worker process the run's seed."""
    node.workerinput["seed"] = node.config.option.hypothesis_seed


def pytest_terminal_summary(terminalreporter, config):
    if config.getoption("slow"):
        seed = config.option.hypothesis_seed
        terminalreporter.write_line(f"For the same examples again, add --hypothesis-seed={seed}")


def pytest_collection_modifyitems(config, items):
    """Keeps the quick tests, or with --slow all the others. Each test is in one run or both."""
    slow_run = config.getoption("slow")
    kept, left_out = [], []
    for item in items:
        in_a_browser = item.path.parent.name in BROWSER_FOLDERS
        marks = {mark.name for mark in item.iter_markers()}
        is_slow = "slow" in marks or (in_a_browser and "quick" not in marks)
        wanted = is_slow == slow_run or "many_examples" in marks
        (kept if wanted else left_out).append(item)
        if slow_run or in_a_browser:
            # The first test in a browser may have to install it.
            item.add_marker(pytest.mark.timeout(SLOW_TEST_SECONDS))
    config.hook.pytest_deselected(items=left_out)
    # The longest go first, so that the other processes are not left waiting for them.
    items[:] = sorted(kept, key=lambda item: item.get_closest_marker("quick") is None)


def pytest_collection_finish():
    """The modules and the tests stay to the end, so the garbage collector need not walk them."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The data folder. No test ever sees the real one."""
    monkeypatch.setenv("BARNABASKY_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("LANGUAGE", "en")
    return tmp_path / "data"


@pytest.fixture
def app(folder):
    """One run of the app on that folder, for clients that stand in for a browser."""
    from tests.headless import App

    return App(folder)


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    from scorer.hosts.build import build_site

    original = tmp_path_factory.mktemp("site")
    build_site(original)
    return original


@pytest.fixture
def site(built_once, tmp_path):
    """The offline app in a sub-folder of its host. It is a copy, which the test may change."""
    return shutil.copytree(built_once, tmp_path / "host/sub/folder")


@pytest.fixture
def host(site, tmp_path):
    from tests.browser.hosts import StaticHost

    with StaticHost(tmp_path / "host") as running:
        running.app = f"{running.address}/sub/folder/"
        yield running
