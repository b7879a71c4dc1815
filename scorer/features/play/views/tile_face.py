"""The measures of one player's tile, which its key and its words share."""

from collections.abc import Sequence
from typing import NamedTuple

from scorer.features.play.state.readout import Tile
from scorer.features.play.views.seats import NAME_INDENT, Corner, Seats
from scorer.i18n import number
from scorer.widgets import typeface
from scorer.widgets.pad.keys import Keys
from scorer.widgets.pad.measures import SIDE, TILE_GAP

BORDER = 3
INSET = 4
BAR_WIDTH = 5
DIGIT_BOX = 16
# Digits fill only two thirds of their line, so a figure can be taller than the room for it.
_ENLARGED_FIGURE = 1.25


class Face(NamedTuple):
    """The room inside one tile's ring, and the sizes that all the tiles of a table share."""

    left: float
    top: float
    bottom: float
    """From the bottom of the whole table."""
    width: float
    height: float
    name_pixels: float
    figure_pixels: float

    @classmethod
    def at(cls, corner: Corner, seats: Seats, figure_pixels: float) -> "Face":
        return cls(
            left=corner.left + BORDER,
            top=corner.top + BORDER,
            bottom=height_of_table(seats) - corner.top - seats.height + BORDER,
            width=seats.width - 2 * BORDER,
            height=seats.height - 2 * BORDER,
            name_pixels=seats.label_pixels,
            figure_pixels=figure_pixels,
        )

    @property
    def words_left(self) -> float:
        return self.left + NAME_INDENT

    @property
    def words_width(self) -> float:
        return self.width - NAME_INDENT - INSET


def height_of_table(seats: Seats) -> float:
    return 2 * seats.height + TILE_GAP + SIDE


def pixels_of_figures(keys: Keys, seats: Seats, tiles: Sequence[Tile]) -> float:
    largest = seats.height - 2 * typeface.line_height(seats.label_pixels)
    if keys.size.is_enlarged:
        largest *= _ENLARGED_FIGURE
    room = seats.width - 2 * (BORDER + INSET + BAR_WIDTH)
    if keys.has_keyboard:
        room -= 2 * DIGIT_BOX - BAR_WIDTH
    totals = [number(tile.total) for tile in tiles]
    return min(typeface.size_to_fit(total, room, largest, bold=True) for total in totals)
