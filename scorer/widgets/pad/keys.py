"""What all the keys under the thumb are made of.

Keys are containers, which cost a third as much to draw as buttons. A key that cannot be used only
looks disabled. If it really were, a quick tap that arrives before the next drawing enables it would
be lost. So every tap goes to the entry, which refuses those that it cannot take.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import flet as ft

from scorer.entry.entry import Tap, Target
from scorer.i18n import Translator
from scorer.shell.gate import Gate, Handler
from scorer.widgets import theme
from scorer.widgets.buttons import CENTRE, RADIUS, tappable
from scorer.widgets.pad.measures import Measures
from scorer.widgets.text import (
    box,
    column,
    one_line,
    row,
)

STRETCH = ft.CrossAxisAlignment.STRETCH
MIDDLE = ft.MainAxisAlignment.CENTER
KEY_RADIUS = 12
KEY_PADDING = 6


class Keys(NamedTuple):
    """What every key is made with."""

    gate: Gate
    take: Callable[[Tap], object] | None
    """It is given each tap. None in a preview, whose keys do nothing."""
    t: Translator
    size: Measures
    has_keyboard: bool

    def tap(self, target: Target, value: int = 0) -> Handler | None:
        return self.gate.key(self.take, Tap(target, value)) if self.take else None

    def key(self, name: str, face: ft.Control, handler: Handler | None, **style: Any) -> ft.Control:
        if handler:
            return tappable(name, face, handler, **style)
        style.pop("selected", None)
        return box(face, **style)

    def width(self, across: float) -> float:
        """Of each key in a row of so many."""
        return (self.size.inner + self.size.gap) / across - self.size.gap


def in_the_first_of_two_rows(count: int) -> int:
    return (count + 1) // 2


def two_rows(keys: Keys, controls: Sequence[ft.Control]) -> ft.Control:
    gap = keys.size.gap
    across = in_the_first_of_two_rows(len(controls))
    halves = (controls[:across], controls[across:])
    rows = [row(half, gap, expand=True, vertical_alignment=STRETCH) for half in halves]
    return column(rows, gap)


def word_key(
    keys: Keys, label: str, handler: Handler | None, *, chosen: bool = False, **more: Any
) -> ft.Control:
    outline = ft.BoxDecoration(border=ft.Border.all(2, theme.ACCENT), border_radius=RADIUS)
    return keys.key(
        label,
        one_line(label, keys.width(across=3) - 12, keys.size.pixels(18, most=26), bold=True),
        handler,
        alignment=CENTRE,
        bgcolor=theme.CHOSEN if chosen else theme.KEY,
        foreground_decoration=outline if chosen else None,
        border_radius=RADIUS,
        # Only a control with ink can take the focus, and ink is slower to draw.
        ink=keys.has_keyboard,
        **more,
    )
