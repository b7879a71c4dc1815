"""Where everything lies on the play screen. It never depends on the deal, so nothing moves."""

from typing import NamedTuple

from scorer.widgets.layout import TOUCH, Layout

SIDE = 8
TILE_GAP = 8
BENEATH_SAVE = 6
ABOVE_SAVE = 6
_NARROW_SCREEN = 350
_LOW_SCREEN = 620
_ROOMY_ENTRY = 480
_NARROW_GAP = 4
_GAP = 6
_KEY_HEIGHT = 50
_TALL_KEY_HEIGHT = 58
_QUESTION_HEIGHT = 44
_TALL_QUESTION_HEIGHT = 52
_ENTRY_SHARE_WHEN_WIDE = 0.62

# A row of tiles takes this share of the height that the bar and the keys leave.
_TILE_SHARE = 0.245
_TILE_SHARE_IN_LANDSCAPE = 0.3
# Under enlarged text the totals come first, and the cloth keeps only what its words need.
_ENLARGED_FROM = 1.15
_ENLARGED_TILE_SHARE = 0.31
_ENLARGED_TILE_SHARE_IN_LANDSCAPE = 0.34
_LOWEST_CLOTH = 160

_TEXT = 15
_TEXT_ON_A_TALL_SCREEN = 17
_TEXT_ON_A_ROOMY_SCREEN = 21


class Measures(NamedTuple):
    width: float
    """Of the entry, or of each half of it in landscape."""
    scale: float
    gap: int
    key: float
    question: float
    text: float
    """The size of the words on the cloth, where there is room for it."""
    tile: float = 0
    cloth: float = 0
    """The height that is left between the bar and the tiles."""
    beside: float = 0
    """In landscape, the height of the cloth above the keys. It is 0 otherwise."""

    @classmethod
    def of(cls, layout: Layout) -> "Measures":
        width = _width(layout)
        is_roomy = width >= _ROOMY_ENTRY and not layout.landscape
        measures = cls(
            width=width,
            scale=layout.scale,
            gap=_NARROW_GAP if width < _NARROW_SCREEN else _GAP,
            key=_key_height(layout),
            question=_TALL_QUESTION_HEIGHT if layout.tall or is_roomy else _QUESTION_HEIGHT,
            text=_text_size(layout, is_roomy=is_roomy),
        )
        room = layout.height - TOUCH - TILE_GAP - SIDE
        if layout.landscape:
            measures = measures._replace(beside=layout.height - measures.keys)
        else:
            room -= measures.keys
        tile = int(_tile_height(layout, room))
        return measures._replace(tile=tile, cloth=room - 2 * tile)

    @property
    def pad(self) -> float:
        return 2 * self.key + self.gap

    @property
    def keys(self) -> float:
        """The question, the keypad and Save."""
        return self.question + self.pad + ABOVE_SAVE + self.key + BENEATH_SAVE

    @property
    def inner(self) -> float:
        return self.width - 2 * SIDE

    @property
    def is_roomy(self) -> bool:
        """A tablet or a laptop, which is read from further away."""
        return self.text == _TEXT_ON_A_ROOMY_SCREEN

    @property
    def is_enlarged(self) -> bool:
        return self.scale >= _ENLARGED_FROM

    def pixels(self, size: float, most: float) -> float:
        """Text follows the device's size as far as its box allows."""
        return min(size * self.scale, most)


def _width(layout: Layout) -> float:
    if layout.wide:
        return int(layout.width * _ENTRY_SHARE_WHEN_WIDE)
    return layout.width / 2 if layout.landscape else layout.width


def _key_height(layout: Layout) -> float:
    if layout.tall:
        return _TALL_KEY_HEIGHT
    return TOUCH if layout.height < _LOW_SCREEN else _KEY_HEIGHT


def _text_size(layout: Layout, *, is_roomy: bool) -> float:
    if is_roomy:
        return _TEXT_ON_A_ROOMY_SCREEN
    return _TEXT_ON_A_TALL_SCREEN if layout.tall else _TEXT


def _tile_height(layout: Layout, room: float) -> float:
    is_enlarged = layout.scale >= _ENLARGED_FROM
    if layout.landscape:
        share = _ENLARGED_TILE_SHARE_IN_LANDSCAPE if is_enlarged else _TILE_SHARE_IN_LANDSCAPE
        return room * share
    usual = room * _TILE_SHARE
    if not is_enlarged:
        return usual
    tallest = min(room * _ENLARGED_TILE_SHARE, (room - _LOWEST_CLOTH) / 2)
    return max(usual, tallest)
