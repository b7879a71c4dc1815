"""Finds a browser for the tests, installing one if there is none."""

import os
import shutil
import subprocess
import sys
from getpass import getuser
from pathlib import Path
from tempfile import gettempdir

from filelock import FileLock

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--enable-unsafe-swiftshader",
]
# A test's page lives for seconds, too briefly for V8's optimising and tidying to pay off. The
# benchmarks leave V8 alone, as a player's browser does.
_FOR_SHORT_VISITS = (
    # Optimise only the hottest code, and learn about the rest from its first call.
    "--no-turbofan",
    "--wasm-tiering-budget=500000000",
    "--invocation-count-for-maglev=10000",
    "--baseline-batch-compilation-threshold=40000",
    "--no-lazy-feedback-allocation",
    # Collect garbage seldom, and all at once. The sizes are in MB.
    "--min-semi-space-size=32",
    "--initial-old-space-size=400",
    "--no-incremental-marking",
    "--single-threaded-gc",
)


def executable(playwright):
    # On a new machine every test process comes here at once, and only one may install.
    with FileLock(Path(gettempdir(), f"barnabasky-chromium-{getuser()}.lock")):
        return _found_or_installed(playwright)


def _found_or_installed(playwright):
    if found := _on_path():
        return found
    own = Path(playwright.chromium.executable_path)
    if not own.exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"])
    if own.exists():
        return str(own)
    if shutil.which("apt-get"):
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        subprocess.run([*apt, "update"])
        subprocess.run([*apt, "install", "-y", "chromium"])
    if found := _on_path():
        return found
    raise RuntimeError("The browser tests need Chrome or Chromium, and none could be installed.")


def launch_options(playwright, ports=None):
    """No name resolves, so nothing can leave the machine. `ports` has names for local ports."""
    rules = [f"MAP {name} 127.0.0.1:{port}" for name, port in (ports or {}).items()]
    rules += ["MAP * ~NOTFOUND", "EXCLUDE 127.0.0.1"]
    arguments = [*_ARGUMENTS, f"--host-resolver-rules={', '.join(rules)}"]
    return {"executable_path": executable(playwright), "args": arguments}


def options_for_tests(playwright, *, whole=False, ports=None):
    """The headless shell has no toolbars to build, but only the `whole` browser installs apps."""
    options = launch_options(playwright, ports)
    options["args"].append(f"--js-flags={' '.join(_FOR_SHORT_VISITS)}")
    shell = shutil.which("chromium-headless-shell")
    if shell and not whole:
        options["executable_path"] = shell
    return options


def _on_path():
    return next(filter(None, map(shutil.which, _NAMES)), None)
