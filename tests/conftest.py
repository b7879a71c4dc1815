import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.browser.phone", "tests.storage.drills", "tests.ui.headless")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The data folder. No test ever sees the real one."""
    monkeypatch.setenv("BARNABASKY_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("LANGUAGE", "en")
    return tmp_path / "data"


@pytest.fixture
def app(folder):
    """One run of the app on that folder, for clients that stand in for a browser."""
    from tests.ui.headless import App

    return App(folder)


@pytest.fixture
def site(tmp_path):
    """The offline app, built in a sub-folder of its host."""
    from scorer.hosts.build import build_site

    build_site(tmp_path / "host/sub/folder")
    return tmp_path / "host/sub/folder"


@pytest.fixture
def host(site, tmp_path):
    from tests.browser.hosts import StaticHost

    with StaticHost(tmp_path / "host") as running:
        running.app = f"{running.address}/sub/folder/"
        yield running
