"""What decides the steps for installing the app."""

from typing import NamedTuple


class Installing(NamedTuple):
    has_games: bool
    """If so, an iPhone needs a backup to carry them over."""
