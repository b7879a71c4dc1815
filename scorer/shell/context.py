"""What a screen's state is made from. No view sees it."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from scorer.library.documents.access import Access
from scorer.library.library import Library
from scorer.shell.countdown import Countdown
from scorer.shell.desk import Desk
from scorer.shell.device import Clock, Device
from scorer.shell.jobs import Jobs
from scorer.shell.messages import Messages
from scorer.shell.navigator import Navigator
from scorer.shell.outgoing import Outgoing
from scorer.shell.peers import Peers
from scorer.shell.scanner import Scanner
from scorer.shell.shell import Shell
from scorer.shell.visitor import Visitor

State = TypeVar("State")


class Context(Protocol):
    library: Library
    shell: Shell
    device: Device
    clock: Clock
    peers: Peers
    visitor: Visitor
    messages: Messages
    navigator: Navigator
    countdown: Countdown
    jobs: Jobs
    scanner: Scanner
    outgoing: Outgoing
    access: Access | None
    """Only at a shared table, where there are others to invite."""
    open_desk: Desk | None

    @property
    def desk(self) -> Desk:
        """For the screens of a game."""

    def lasting(
        self,
        kind: type[State],
        make: Callable[[], State],
        still_good: Callable[[State], bool] = ...,
    ) -> State:
        """A state that outlasts its screen. It is made again once it is no longer good."""
