"""What a window can say or put over its screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import ClassVar


@dataclass(frozen=True, eq=False)
class Offer:
    label: str
    action: Callable[[], object]


class Tone(Enum):
    SUCCESS = auto()
    WARNING = auto()
    """Nothing has failed, but things are not as the user may expect."""
    FAILURE = auto()


@dataclass(frozen=True)
class Notice:
    text: str
    tone: Tone = Tone.SUCCESS
    offer: Offer | None = None

    @property
    def is_error(self) -> bool:
        return self.tone is Tone.FAILURE


class Panel:
    """Something that rises over a screen. Features add their own kinds."""

    stays_when_the_game_changes: ClassVar[bool] = False
    """Most panels close when another window changes the game, as they offer to act on it."""


@dataclass(frozen=True)
class Question(Panel):
    # An answer about the old record is refused, so the question can do no harm.
    stays_when_the_game_changes = True

    title: str
    lines: Sequence[str]
    yes: Offer
    other: Offer | None = None
    """A second way to go on, beside leaving things as they are."""


class Messages:
    def __init__(self) -> None:
        self.notice: Notice | None = None
        self.panel: Panel | None = None
        self.interruption: str | None = None
        """News that stops every tap and key. Nothing but `acknowledge` takes it away."""

    def interrupt(self, news: str) -> None:
        self.interruption = news

    def acknowledge(self) -> None:
        self.interruption = None

    def say(self, text: str, offer: Offer | None = None) -> None:
        self.notice = Notice(text, offer=offer)

    def point_out(self, text: str) -> None:
        self.notice = Notice(text, Tone.WARNING)

    def warn(self, text: str) -> None:
        """For what has failed or was refused."""
        self.notice = Notice(text, Tone.FAILURE)
        self.panel = None

    def hush(self) -> None:
        self.notice = None

    def show(self, panel: Panel | None) -> None:
        self.panel = panel

    def clear(self) -> None:
        self.notice = None
        self.panel = None

    def take(self, offer: Offer) -> object:
        """Accepts what a notice or a question offers, if it still does."""
        on_offer = [self.notice.offer] if self.notice else []
        if isinstance(self.panel, Question):
            on_offer += [self.panel.yes, self.panel.other]
        if offer not in on_offer:
            return None
        self.clear()
        return offer.action()
