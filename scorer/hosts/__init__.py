"""The ways to run the app: a desktop window, a server, a browser on its own."""

from pathlib import Path

from scorer.widgets import art, typeface

STATIC = Path(__file__).parent / "page"
"""The page, shared by the served app and the offline one."""
ASSETS = {"assets/type": typeface.FOLDER, art.BITMAPS_ADDRESS: art.BITMAPS}
"""The folders that the page finds at these addresses."""
