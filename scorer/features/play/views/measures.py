"""Where everything lies on the play screen. It never depends on the deal, so nothing moves."""

from typing import NamedTuple

from scorer.widgets.layout import PLAY_WIDTH, TOUCH, Layout

SIDE = 8
TILE_GAP = 12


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
        width = (
            PLAY_WIDTH if layout.wide else layout.width / 2 if layout.landscape else layout.width
        )
        key = 58 if layout.tall else TOUCH if layout.height < 620 else 50
        measures = cls(
            width, layout.scale, 4 if width < 350 else 6, key, 38 if layout.tall else 32, 0, 0
        )
        room = layout.height - TOUCH - TILE_GAP - SIDE - (0 if layout.landscape else measures.keys)
        tile = int(min(room * (0.3 if layout.landscape else 0.25), 124))
        return measures._replace(tile=tile, cloth=room - 2 * tile)

    @property
    def pad(self) -> float:
        return 2 * self.key + self.gap

    @property
    def keys(self) -> float:
        """The keypad, the line above Save, and Save."""
        return SIDE + self.pad + self.status + self.key + SIDE - 2

    @property
    def inner(self) -> float:
        return self.width - 2 * SIDE

    def pixels(self, size: float, most: float) -> float:
        """Text follows the device's size as far as its box allows."""
        return min(size * self.scale, most)
