"""The first release's own code, without its screens, run in a process of its own."""

import os
import subprocess
import sys

from tests import samples

ARCHIVE = samples.DATA / "first-release.zip"
"""From commit 538076a: `main.py`, `storage/`, and `scorer/` without `ui`, `web` and `window`."""


def run(folder, *arguments):
    return subprocess.run(
        [sys.executable, ARCHIVE, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "BARNABASKY_DATA": str(folder), "LANGUAGE": "en"},
    )
