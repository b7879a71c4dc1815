"""The errors of the layers above this one."""

from dataclasses import dataclass

from scorer.rules.errors import Refusal
from scorer.rules.messages import marked


class NotAWholeNumber(Refusal):
    def __init__(self) -> None:
        super().__init__(marked("Enter a whole number."), code="not_a_whole_number")


class NotAnAmount(Refusal):
    def __init__(self) -> None:
        super().__init__(marked("Enter an amount, such as 2 or 0.50."), code="not_an_amount")


class NoPlayerChosen(Refusal):
    def __init__(self) -> None:
        super().__init__(marked("Choose the player."), code="no_player_chosen")


class DayToCome(Refusal):
    def __init__(self) -> None:
        super().__init__(
            marked("That day is still to come. Check the year and the month."), code="day_to_come"
        )


class DayTooLongAgo(Refusal):
    def __init__(self) -> None:
        super().__init__(
            marked("That day is too long ago. Check the year."), code="day_too_long_ago"
        )


@dataclass(eq=False)
class UnknownExportFormat(Refusal):
    known: tuple[str, ...]
    message = marked("The name must end in one of: {endings}.")
    code = "unknown_export_format"

    def __post_init__(self) -> None:
        self.endings = ", ".join(self.known)


class FolderNotEmpty(Refusal):
    def __init__(self) -> None:
        super().__init__(
            marked("The folder holds other files. Choose a new or empty one."),
            code="folder_not_empty",
        )


@dataclass(eq=False)
class PortUnavailable(Refusal):
    port: int
    cause: OSError
    message = marked("Port {port} cannot be opened. {cause} Choose another with --port.")
    code = "port_unavailable"
