"""What the window's size, and the size of its text, mean for the screens."""

from typing import NamedTuple

import flet as ft

TOUCH = 48
COLUMN_WIDTH = 600
INSET = 14
"""The space between the edge of a card, a row or a panel and what it holds."""
SMALLEST_MARGIN = 12

# The size that is assumed until the client has told its own.
_ASSUMED_WIDTH = 360
_ASSUMED_HEIGHT = 640
_LANDSCAPE_FROM_WIDTH = 560
_LANDSCAPE_BELOW_HEIGHT = 540
_WIDE_FROM = 760
_TALL_FROM = 740
_NARROWEST_FOR_TWO_ABREAST = 235
_CARD_EDGES = 30
_WIDE_COLUMN_WIDTH = 760
_WIDE_TABLE_SCALE = 1.3

# A window that is larger than one of these, both ways, shows the app enlarged. No phone is.
_UPRIGHT_ROOM = (500, 720)
_SIDEWAYS_ROOM = (940, 650)


def zoom_for(width: float, height: float) -> float:
    """By how much a window of this size enlarges the whole app."""
    upright = min(width / _UPRIGHT_ROOM[0], height / _UPRIGHT_ROOM[1])
    sideways = min(width / _SIDEWAYS_ROOM[0], height / _SIDEWAYS_ROOM[1])
    return max(1, upright, sideways)


def current_zoom() -> float:
    return zoom_for(*_window_size())


def _window_size() -> tuple[float, float]:
    page = ft.context.page
    return page.width or _ASSUMED_WIDTH, page.height or _ASSUMED_HEIGHT


class Layout(NamedTuple):
    """The room that a screen is drawn in. A large window then enlarges it; see `zoom_for`."""

    width: float
    height: float
    scale: float
    """By how much the device enlarges all text."""

    @classmethod
    def current(cls) -> "Layout":
        page = ft.context.page
        edges = page.media.padding
        window_width, window_height = _window_size()
        zoom = zoom_for(window_width, window_height)
        # In a browser, the page's own padding keeps clear of a notch and a home bar.
        if page.web and isinstance(page.padding, ft.Padding):
            window_width -= page.padding.left + page.padding.right
            window_height -= page.padding.top + page.padding.bottom
        width = window_width / zoom - edges.left - edges.right
        height = window_height / zoom - edges.top - edges.bottom
        return cls(width, height, scale=page.data or 1)

    @property
    def landscape(self) -> bool:
        return self.width >= _LANDSCAPE_FROM_WIDTH and self.height < _LANDSCAPE_BELOW_HEIGHT

    @property
    def wide(self) -> bool:
        """There is room for the scoreboard beside the entry."""
        return self.width >= _WIDE_FROM and not self.landscape

    @property
    def table_scale(self) -> float:
        """By how much to enlarge tables of scores, which a wide screen shows to all the players."""
        return max(self.scale, _WIDE_TABLE_SCALE) if self.wide else self.scale

    @property
    def tall(self) -> bool:
        return self.height >= _TALL_FROM

    @property
    def large_text(self) -> bool:
        """What stands side by side should stand one above the other."""
        return self.column / self.scale < _NARROWEST_FOR_TWO_ABREAST

    @property
    def margin(self) -> float:
        """Keeps a single column readable in a wide window."""
        widest = _WIDE_COLUMN_WIDTH if self.wide else COLUMN_WIDTH
        return max(SMALLEST_MARGIN, (self.width - widest) / 2)

    @property
    def column(self) -> float:
        return self.width - 2 * self.margin

    @property
    def in_card(self) -> float:
        """The width that a card's border and padding leave of the column."""
        return self.column - _CARD_EDGES
