import signal
from unittest.mock import Mock

import flet_desktop

from scorer.cli import main
from scorer.hosts import server


def test_when_the_cached_client_cannot_be_started_the_browser_opens(monkeypatch, tmp_path, capsys):
    emptied_cache = tmp_path / "cache"
    emptied_cache.mkdir()
    monkeypatch.setattr(flet_desktop, "ensure_client_cached", lambda: emptied_cache)
    monkeypatch.setattr(server, "serve_instead_of_window", Mock())
    monkeypatch.setenv("DISPLAY", ":99")
    monkeypatch.chdir(tmp_path)  # Flet would prefer a client that `flet build` has left.
    on_ctrl_c = signal.getsignal(signal.SIGINT)

    assert main(["--lang", "en"]) == 0

    server.serve_instead_of_window.assert_called_once()
    assert "The desktop window is not available" in capsys.readouterr().err
    assert signal.getsignal(signal.SIGINT) is on_ctrl_c
