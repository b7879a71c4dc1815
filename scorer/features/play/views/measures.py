"""Where everything lies on the play screen. It never depends on the deal, so nothing moves."""

from typing import NamedTuple

from scorer.widgets.layout import PLAY_WIDTH, TOUCH, Layout

SIDE = 8
TILE_GAP = 12
_BENEATH_SAVE = SIDE - 2
_NARROW_SCREEN = 350
_LOW_SCREEN = 620
_NARROW_GAP = 4
_GAP = 6
_KEY_HEIGHT = 50
_TALL_KEY_HEIGHT = 58
_STATUS_HEIGHT = 32
_TALL_STATUS_HEIGHT = 38
_TALLEST_TILE = 124
# A row of tiles takes this share of the height that the bar and the keys leave.
_TILE_SHARE = 0.25
_TILE_SHARE_IN_LANDSCAPE = 0.3


class Measures(NamedTuple):
    width: float
    """Of the entry, or of each half of it in landscape."""
    scale: float
    gap: int
    key: float
    status: float
    tile: float
    cloth: float
    """The height that is left for the heading and what lies beneath it."""

    @classmethod
    def of(cls, layout: Layout) -> "Measures":
        width = _width(layout)
        measures = cls(
            width=width,
            scale=layout.scale,
            gap=_NARROW_GAP if width < _NARROW_SCREEN else _GAP,
            key=_key_height(layout),
            status=_TALL_STATUS_HEIGHT if layout.tall else _STATUS_HEIGHT,
            tile=0,
            cloth=0,
        )
        room = layout.height - TOUCH - TILE_GAP - SIDE
        if not layout.landscape:
            room -= measures.keys
        share = _TILE_SHARE_IN_LANDSCAPE if layout.landscape else _TILE_SHARE
        tile = int(min(room * share, _TALLEST_TILE))
        return measures._replace(tile=tile, cloth=room - 2 * tile)

    @property
    def pad(self) -> float:
        return 2 * self.key + self.gap

    @property
    def keys(self) -> float:
        """The keypad, the line above Save, and Save."""
        return SIDE + self.pad + self.status + self.key + _BENEATH_SAVE

    @property
    def inner(self) -> float:
        return self.width - 2 * SIDE

    def pixels(self, size: float, most: float) -> float:
        """Text follows the device's size as far as its box allows."""
        return min(size * self.scale, most)


def _width(layout: Layout) -> float:
    if layout.wide:
        return PLAY_WIDTH
    return layout.width / 2 if layout.landscape else layout.width


def _key_height(layout: Layout) -> float:
    if layout.tall:
        return _TALL_KEY_HEIGHT
    return TOUCH if layout.height < _LOW_SCREEN else _KEY_HEIGHT
