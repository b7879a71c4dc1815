"""The errors of the layers above this one. They stand here so that `refusals` can import them."""

from dataclasses import dataclass

from scorer.rules.errors import Refusal


class NotAWholeNumber(Refusal):
    pass


class NotAnAmount(Refusal):
    pass


class NoPlayerChosen(Refusal):
    pass


class DayToCome(Refusal):
    pass


class DayTooLongAgo(Refusal):
    pass


@dataclass(eq=False)
class UnknownExportFormat(Refusal):
    known: tuple[str, ...]


class FolderNotEmpty(Refusal):
    pass


@dataclass(eq=False)
class PortUnavailable(Refusal):
    port: int
    error: OSError
