"""How a feature declares a screen, in its own `screens.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from scorer.shell.context import Context
from scorer.shell.gate import Gate, Handler
from scorer.shell.messages import Panel
from scorer.shell.routes import Placement
from scorer.shell.shell import Shell

State = TypeVar("State")


class Reads(Enum):
    """How much of the stored games a screen shows."""

    NO_LIST = auto()
    THE_LATEST = auto()
    """It is drawn from the latest games, and the rest are read in the background."""
    ALL = auto()


@dataclass(frozen=True, eq=False)
class Screen(Placement, Generic[State]):
    """It also takes the keywords of `Placement`."""

    name: str
    """Its word in the address."""
    state: Callable[[Context], State]
    """Called on arrival, and so may read files. A view never does."""
    view: Callable[[Shell, State], Any]
    panels: Mapping[type[Panel], Callable[[Shell, State, Any], Any]] = field(default_factory=dict)
    """The views of what can rise over this screen."""
    reads: Reads = Reads.NO_LIST
    state_is_live: bool = False
    """`state` is asked at every drawing, for one that follows what changes under the screen."""


def no_state(context: Context) -> None:
    """For a screen that needs nothing but the shell."""


class KeyPress(NamedTuple):
    key: str
    control: bool = False
    shift: bool = False


class TakesKeys:
    """The state of a screen that has keys: on a real keyboard, or on a pad of its own."""

    def handler_for(self, press: KeyPress, gate: Gate) -> Handler | None:
        """None for a key that means nothing here."""
        return None

    @property
    def arrangement(self) -> object:
        """A value that changes whenever one key of the pad gives way to another."""
        return None

    def note_missed_key(self) -> None:
        """A key of the pad was dropped, and the user may believe that it counted."""
