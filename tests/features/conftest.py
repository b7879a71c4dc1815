import pytest

from scorer.widgets import frame


@pytest.fixture
def nothing_comes_a_moment_later(monkeypatch):
    """What lies beneath the fold is drawn at once, so that a scene is the same at every visit."""
    monkeypatch.setattr(frame, "MOMENT_SECONDS", 0)
