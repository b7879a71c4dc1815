"""Where everything lies on the play screen, and how large its words are.

The boxes depend on the window alone. So nothing moves from one deal to the next, and enlarged text
takes no room from any other text.
"""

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
_ENTRY_SHARE_WHEN_WIDE = 0.62

# A row of tiles takes this share of the height that the bar and the keys leave.
_TILE_SHARE = 0.245
_HEADING_IN_LANDSCAPE = 110
"""There the tiles share their half of the screen only with the heading, and get all the rest."""
_LOWEST_TILE = 64


class Density(NamedTuple):
    """The sizes that go with one kind of screen, in pixels."""

    title: float
    words: float
    """The goal, and who deals and leads."""
    band: float
    """The rule, the last deal or a notice."""
    most_enlargement: float
    """By how much a larger Text size can enlarge the words and the band."""
    name: float
    """On a tile."""
    key: float
    question: float
    """The heights of a key, and of the question above the keys."""


_LOW = Density(title=22, words=13, band=12, most_enlargement=1.08, name=15, key=TOUCH, question=44)
_USUAL = Density(title=26, words=15, band=13, most_enlargement=1.1, name=16, key=50, question=44)
_TALL = Density(title=30, words=17, band=16, most_enlargement=1.2, name=19, key=58, question=52)
_ROOMY = Density(title=32, words=19, band=16, most_enlargement=1.15, name=18, key=50, question=52)
"""A tablet or a laptop, which is read from further away."""


class Measures(NamedTuple):
    width: float
    """Of the entry, or of each half of it in landscape."""
    scale: float
    gap: int
    density: Density
    tile: float = 0
    cloth: float = 0
    """The height that is left between the bar and the tiles."""
    beside: float = 0
    """In landscape, the height of the cloth above the keys. It is 0 otherwise."""

    @classmethod
    def of(cls, layout: Layout) -> "Measures":
        width = _width(layout)
        measures = cls(
            width=width,
            # The usual sizes are the smallest, even on a device that is set to small text.
            scale=max(layout.scale, 1),
            gap=_NARROW_GAP if width < _NARROW_SCREEN else _GAP,
            density=_density(layout),
        )
        room = layout.height - TOUCH - TILE_GAP - SIDE
        if layout.landscape:
            measures = measures._replace(beside=layout.height - measures.keys)
            tile = (room - _HEADING_IN_LANDSCAPE) / 2
        else:
            room -= measures.keys
            tile = room * _TILE_SHARE
        tile = max(int(tile), _LOWEST_TILE)
        return measures._replace(tile=tile, cloth=room - 2 * tile)

    @property
    def key(self) -> float:
        return self.density.key

    @property
    def question(self) -> float:
        return self.density.question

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
    def words(self) -> float:
        return self.enlarged(self.density.words)

    @property
    def band(self) -> float:
        return self.enlarged(self.density.band)

    def enlarged(self, size: float) -> float:
        return self.pixels(size, most=size * self.density.most_enlargement)

    def pixels(self, size: float, most: float) -> float:
        """Text follows the device's size as far as its box allows."""
        return min(size * self.scale, most)


def _width(layout: Layout) -> float:
    if layout.wide:
        return int(layout.width * _ENTRY_SHARE_WHEN_WIDE)
    return layout.width / 2 if layout.landscape else layout.width


def _density(layout: Layout) -> Density:
    if layout.height < _LOW_SCREEN:
        return _LOW
    if layout.tall:
        return _TALL
    return _ROOMY if _width(layout) >= _ROOMY_ENTRY else _USUAL
