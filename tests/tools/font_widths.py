"""Writes the fonts' character widths for the app: `uv run python -m tests.tools.font_widths`."""

import json

from fontTools.ttLib import TTFont

from scorer.widgets import typeface


def widths():
    """For each weight, the characters of each width, in thousandths of the font's size."""
    found = {}
    for family in (typeface.REGULAR, typeface.BOLD):
        font, by_width = TTFont(typeface.FILES[family]), {}
        for code, glyph in sorted(font.getBestCmap().items()):
            width = str(font["hmtx"][glyph][0] * 1000 // font["head"].unitsPerEm)
            by_width[width] = by_width.get(width, "") + chr(code)
        found[family] = by_width
    return found


if __name__ == "__main__":
    typeface.WIDTHS.write_text(json.dumps(widths(), sort_keys=True) + "\n")
