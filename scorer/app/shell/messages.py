"""What a window can say or put over its screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from scorer.rules.deal import Slot


@dataclass(frozen=True)
class Offer:
    label: str
    action: Callable[[], object]


@dataclass(frozen=True)
class Notice:
    text: str
    is_error: bool = False
    offer: Offer | None = None


@dataclass(frozen=True)
class Question:
    title: str
    lines: Sequence[str]
    yes: Offer


@dataclass(frozen=True)
class Menu:
    pass


@dataclass(frozen=True)
class Help:
    stage: str
    choice: str | None = None


@dataclass(frozen=True)
class MoveTo:
    source: Slot


Panel = Question | Menu | Help | MoveTo
