"""Our fonts, and how wide text is in them. Flutter clips in silence, so we measure beforehand."""

import json
import re
from functools import cache, lru_cache
from pathlib import Path

from scorer.reports.graphemes import graphemes

FOLDER = Path(__file__).parent / "fonts"
WIDTHS = FOLDER / "widths.json"
# A native app can give a family only one file, so each weight is a family.
REGULAR = "Source Sans 3"
BOLD = "Source Sans 3 Bold"
EMOJI = "Twemoji Mozilla"
FILES = {
    REGULAR: FOLDER / "SourceSans3-Regular.ttf",
    BOLD: FOLDER / "SourceSans3-Bold.ttf",
    EMOJI: FOLDER / "TwemojiMozilla.ttf",
}
LINE = 1.25
"""The height of a line, with room for the caron of a capital."""
SMALLEST = 11
"""Words are shortened or left out before they get smaller than this."""
_UNITS_PER_EM = 1000
_UNKNOWN_WIDTH = 1100
"""For a character that our fonts lack. It errs on the wide side."""
_KERNING = 1.015
"""Kerning can make a text this much wider than its characters are together."""


@cache
def _widths(bold: bool) -> dict[str, int]:
    by_width = json.loads(WIDTHS.read_bytes())[BOLD if bold else REGULAR]
    widths: dict[str, int] = {}
    for width, characters in by_width.items():
        widths.update(dict.fromkeys(characters, int(width)))
    return widths


@lru_cache(4096)
def _ems(text: str, bold: bool) -> float:
    widths = _widths(bold)
    units = sum([widths.get(character, _UNKNOWN_WIDTH) for character in text])
    return units * _KERNING / _UNITS_PER_EM


def width_of(text: str, size: float, bold: bool = False) -> float:
    return _ems(text, bold) * size


def size_to_fit(text: str, width: float, largest: float, bold: bool = False) -> float:
    return min(largest, max(width - 1, 1) / (_ems(text, bold) or 1))


def fits(text: str, width: float, size: float, bold: bool = False, lines: int = 1) -> bool:
    """Whether so many lines hold the text, with no word broken."""
    if lines <= 1:
        return width_of(text, size, bold) <= width - 1
    whole_words = all(fits(word, width, size, bold) for word in text.split(" "))
    return whole_words and lines_of(text, width, size, bold) <= lines


@lru_cache(512)
def shortened(text: str, width: float, size: float, bold: bool = False, lines: int = 1) -> str:
    """The text as it is if it fits, or else as much of its beginning as does, and an ellipsis."""
    letters = graphemes(text)
    while letters and not fits(text, width, size, bold, lines):
        letters = letters[:-1]
        text = "".join(letters).rstrip() + "…"
    return text


def widest_word(text: str) -> str:
    return max(re.split("[ \n]", text), key=lambda word: _ems(word, bold=False))


def lines_of(text: str, width: float, size: float, bold: bool = False) -> int:
    """Never fewer than Flutter will need."""
    lines = 1
    used = 0.0
    space = width_of(" ", size, bold)
    for word in re.split(" +", text):
        needed = width_of(word, size, bold)
        if used and used + needed > width:
            lines += 1
            used = 0
        # A word that is wider than a line is broken.
        lines += int(needed // width)
        used += needed % width + space
    return lines


def height_of(text: str, width: float, size: float, bold: bool = False) -> int:
    return lines_of(text, width, size, bold) * line_height(size) if text else 0


def line_height(size: float) -> int:
    return int(size * LINE + 0.99)
