"""Where a correction ends."""

from scorer.shell import routes
from scorer.shell.navigator import Navigator


def way_back(navigator: Navigator, screen: str = routes.SHEET) -> str:
    """`screen` if the keeper came from it, or else play, where a wide screen lists the deals."""
    return screen if navigator.previous.screen == screen else routes.PLAY
