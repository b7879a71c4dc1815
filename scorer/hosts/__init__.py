"""The ways to run the app: a desktop window, a server, a browser on its own."""

from pathlib import Path

STATIC = Path(__file__).parent / "page"
"""The page, shared by the served app and the offline one."""
FONTS = "assets/type"
"""Where the page finds the files of `ui/fonts`."""
