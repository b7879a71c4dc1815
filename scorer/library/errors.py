"""Those refusals of the stored games that more than one place needs."""

from dataclasses import dataclass

from scorer.formats.errors import InFile, NewerVersion
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked
from scorer.rules.record import Record
from storage.errors import NewerLayout


class NoSuchGame(Refusal):
    def __init__(self) -> None:
        super().__init__(
            marked("There is no such game here; it may have been deleted."), code="no_such_game"
        )


@dataclass(eq=False)
class ChangedElsewhere(Refusal):
    seen: Record
    now: Record
    message = marked("The game was changed in another window, so this was not saved.")
    code = "changed_elsewhere"


def is_damaged(problem: InFile) -> bool:
    """Not so a file from a newer release, or one that merely cannot be read just now."""
    return not isinstance(problem.cause, NewerLayout | NewerVersion | OSError)


def nothing_to_undo() -> Refusal:
    return Refusal(marked("There is nothing to undo."), code="nothing_to_undo")
