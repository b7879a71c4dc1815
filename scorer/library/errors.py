"""Why the stored games refuse something."""

from dataclasses import dataclass

from scorer.formats.errors import InFile, NewerVersion
from scorer.rules.errors import Refusal
from scorer.rules.record import Record
from storage.errors import NewerLayout


class NoSuchGame(Refusal):
    pass


class NeitherFileNorGame(Refusal):
    pass


@dataclass(eq=False)
class ChangedElsewhere(Refusal):
    seen: Record
    now: Record


class NothingToUndo(Refusal):
    pass


class NothingToRedo(Refusal):
    pass


class NotAllowed(Refusal):
    pass


@dataclass(eq=False)
class TooManyBadGames(Refusal):
    limit: int


def is_damaged(problem: InFile) -> bool:
    """Not so a file from a newer release, or one that merely cannot be read just now."""
    return not isinstance(problem.cause, NewerLayout | NewerVersion | OSError)
