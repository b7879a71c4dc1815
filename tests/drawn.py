"""Lays out drawn controls roughly as Flutter does, to find text that is tiny or does not fit.

It knows the controls that the play screen is made of. It takes only the fonts' widths from the app.
"""

from functools import cached_property
from typing import NamedTuple

import flet as ft

from scorer.widgets import typeface
from scorer.widgets.layout import zoom_for

SMALLEST = 11
ROUNDING = 0.05
_SLACK = 1
_ICON = 24


class Words(NamedTuple):
    value: str
    pixels: float
    path: tuple
    corner: tuple | None
    """Where they lie in their stack, if they are placed by their corner."""


class Size(NamedTuple):
    width: float = 0
    height: float = 0


class Drawn:
    """All that a client of `tests.headless` shows on top."""

    def __init__(self, phone):
        self._phone, page = phone, phone.page
        zoom = zoom_for(page.width, page.height)
        self.scale, self.words, self.faults = page.data or 1, [], []
        needed = self._lay_out(phone.controls_on_top()[0], page.width / zoom, ())
        if needed.height > page.height / zoom + _SLACK:
            self.faults.append(f"the screen needs a height of {needed.height:.0f}")

    @cached_property
    def _buttons(self):
        return self._phone.buttons()

    def on(self, name):
        """The words that lie beneath the tile whose name begins so."""
        tile = next(control for label, control in self._buttons if label.startswith(name))
        placed = (words for words in self.words if words.corner)
        return [
            words
            for words in placed
            if 0 < words.corner[0] - tile.left < tile.width
            and -_SLACK <= words.corner[1] - tile.top < tile.height
        ]

    def _lay_out(self, control, room, path):
        """Gives the size that the control needs when it may be `room` wide."""
        if control is None or not getattr(control, "visible", True):
            return Size()
        if hasattr(control, "_b"):
            return self._lay_out(control._b, room, path)
        margin = _edges(getattr(control, "margin", None))
        width, height = getattr(control, "width", None), getattr(control, "height", None)
        if width and width + margin.width > room + _SLACK:
            self.faults.append(f"a box of {width:.0f} is wider than its {room:.0f}")
        before = len(self.words)
        inner = self._inside(control, width or room - margin.width, path)
        if height and inner.height > height + _SLACK:
            held = [words.value for words in self.words[before:]]
            self.faults.append(f"{held} are taller than their box")
        return Size((width or inner.width) + margin.width, (height or inner.height) + margin.height)

    def _inside(self, control, room, path):
        if isinstance(control, ft.Text):
            return self._text(control, room, path)
        if isinstance(control, ft.Icon):
            return Size(control.size or _ICON, control.size or _ICON)
        if isinstance(control, ft.Row):
            return self._row(control, room, path)
        if isinstance(control, ft.Column | ft.Stack):
            return self._column_or_stack(control, room, path)
        padding = _edges(getattr(control, "padding", None))
        border = getattr(control, "border", None)
        line = 2 * border.left.width if border else 0
        content = getattr(control, "content", None)
        inner = self._lay_out(content, room - padding.width - line, path)
        return Size(inner.width + padding.width + line, inner.height + padding.height + line)

    def _column_or_stack(self, control, room, path):
        sizes = []
        for at, child in enumerate(control.controls):
            sides = [getattr(_body(child), side, None) for side in ("left", "right")]
            size = self._lay_out(child, room - sum(filter(None, sides)), (*path, at))
            # What is placed by its sides gives a stack no size.
            sizes += [size] if sides == [None, None] else []
        width = max((size.width for size in sizes), default=0)
        heights = [size.height for size in sizes if size.height]
        if isinstance(control, ft.Stack):
            return Size(width, max(heights, default=0))
        gaps = control.spacing * max(len(heights) - 1, 0)
        return Size(width, 0 if control.scroll else sum(heights) + gaps)

    def _row(self, control, room, path):
        children = dict(enumerate(control.controls))
        shares = {
            at: int(getattr(_body(child), "expand", 0) or 0) for at, child in children.items()
        }
        left = room - control.spacing * (len(children) - 1)
        sizes = []
        for at in sorted(children, key=shares.get):
            own = left * shares[at] / sum(shares.values()) if shares[at] else left
            sizes.append(self._lay_out(children[at], own, (*path, at)))
            left -= 0 if shares[at] else sizes[-1].width
        height = max((size.height for size in sizes), default=0)
        return Size(room if any(shares.values()) else room - left, height)

    def _text(self, control, room, path):
        if not control.value.strip():
            return Size()
        pixels, bold = control.size * self.scale, control.weight is ft.FontWeight.BOLD
        corner = None if control.left is None else (control.left, control.top)
        pieces = [(control.value, pixels, bold)]
        pieces += [(span.text, span.style.size * self.scale, False) for span in control.spans or ()]
        for at, (value, size, _) in enumerate(pieces):
            if value.strip():
                self.words.append(Words(value.strip(), size, (*path, at), corner))
                if size < SMALLEST - ROUNDING:
                    self.faults.append(f"“{value}” is only {size:.1f} px")
        width = sum(typeface.width_of(*piece) for piece in pieces)
        unbroken, lines = width, 1
        if not control.no_wrap:
            unbroken = max(
                typeface.width_of(word, pixels, bold) for word in control.value.split(" ")
            )
            lines = typeface.lines_of(control.value, room, pixels, bold)
        if unbroken > room + ROUNDING:
            self.faults.append(f"“{control.value}” needs {unbroken:.0f} px, and has {room:.0f}")
        return Size(min(width, room), lines * pixels * typeface.LINE)


def _body(control):
    return _body(control._b) if hasattr(control, "_b") else control


def _edges(given):
    if given is None:
        return Size()
    if isinstance(given, int | float):
        return Size(2 * given, 2 * given)
    return Size(given.left + given.right, given.top + given.bottom)
