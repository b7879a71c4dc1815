"""What the window's size, and the size of its text, mean for the screens."""

from typing import NamedTuple

import flet as ft

TOUCH = 48
COLUMN_WIDTH = 600
PLAY_WIDTH = 420
_CARD_EDGES = 30


class Layout(NamedTuple):
    width: float
    height: float
    scale: float
    """By how much the device enlarges all text."""

    @classmethod
    def current(cls) -> "Layout":
        page = ft.context.page
        edges = page.media.padding
        width = (page.width or 360) - edges.left - edges.right
        return cls(width, (page.height or 640) - edges.top - edges.bottom, page.data or 1)

    @property
    def landscape(self) -> bool:
        return self.width >= 560 and self.height < 540

    @property
    def wide(self) -> bool:
        """There is room for the scoreboard beside the entry."""
        return self.width >= 760 and not self.landscape

    @property
    def tall(self) -> bool:
        return self.height >= 740

    @property
    def large_text(self) -> bool:
        """What stands side by side should stand one above the other."""
        return self.column / self.scale < 235

    @property
    def margin(self) -> float:
        """Keeps a single column readable in a wide window."""
        return max(12, (self.width - COLUMN_WIDTH) / 2)

    @property
    def column(self) -> float:
        return self.width - 2 * self.margin

    @property
    def in_card(self) -> float:
        """The width that a card's border and padding leave of the column."""
        return self.column - _CARD_EDGES
