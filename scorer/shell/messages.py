"""What a window can say or put over its screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, eq=False)
class Offer:
    label: str
    action: Callable[[], object]


@dataclass(frozen=True)
class Notice:
    text: str
    is_error: bool = False
    offer: Offer | None = None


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

    def warn(self, text: str) -> None:
        self.notice = Notice(text, is_error=True)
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
