"""What surrounds the app in a browser: its page, the server's guard, the offline site."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
"""The page, shared by the served app and the offline one."""
