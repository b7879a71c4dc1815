import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.browser.phone", "tests.storage.drills")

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
