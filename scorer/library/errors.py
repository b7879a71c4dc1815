"""Why the stored games refuse something."""

from dataclasses import dataclass

from scorer.rules.errors import Refusal
from scorer.rules.record import Record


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
