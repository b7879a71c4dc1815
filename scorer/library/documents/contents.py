"""What the data folder holds. A browser's database holds the same, under the same names."""

from enum import Enum, auto
from typing import NamedTuple

GAMES = "games"
PREVIOUS_GAMES = "previous-games"
MERGED = "merged"
"""Second files of a game, once they have been merged into it."""
DAMAGED = "damaged"
"""Unreadable files that were put aside."""


class Worth(Enum):
    SAFE_TO_LOSE = auto()
    """It is written without waiting for the disk, and a failure is only logged."""
    DURABLE = auto()
    """A failure to write it is raised. If it is lost, it starts again from its default."""
    PRECIOUS = auto()
    """It is durable, and a copy in `previous-settings/` stands in if it is lost or damaged."""


class SideFile(NamedTuple):
    shelf: str
    key: str
    worth: Worth = Worth.SAFE_TO_LOSE


PEOPLE = SideFile("settings", "people", Worth.PRECIOUS)
DELETED_IDS = SideFile("settings", "deleted", Worth.PRECIOUS)
ERASED_NAMES = SideFile("settings", "erased-names", Worth.PRECIOUS)
NOT_DOUBLES = SideFile("settings", "not-doubles", Worth.PRECIOUS)
PREFERENCES = SideFile("settings", "preferences", Worth.DURABLE)
COLOURS = SideFile("settings", "colours", Worth.DURABLE)
# A copy that an earlier release left holds revoked keys, which must never stand in.
TABLE_KEYS = SideFile("settings", "table-keys", Worth.DURABLE)
SUMMARIES = SideFile("cache", "summaries")
ORDER_OF_PLAY = SideFile("cache", "played")
BACKED_UP = SideFile("cache", "backed-up")
REMATCHES = SideFile("cache", "rematches")


def undo_steps(game: str) -> SideFile:
    return SideFile("undo", game)


def drafts(game: str) -> SideFile:
    return SideFile("drafts", game)


def unsent_form(name: str) -> SideFile:
    return SideFile("forms", name)
