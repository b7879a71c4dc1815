"""Text in the pieces that a reader sees as single characters, so that a cut never splits one."""

import unicodedata

_JOINER = 0x200D
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_LETTERS = range(0x1F1E6, 0x1F200)


def graphemes(text: str) -> list[str]:
    """A letter keeps its accents, and an emoji or a flag stays whole."""
    found: list[str] = []
    for character in text:
        if found and _continues(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def _continues(grapheme: str, character: str) -> bool:
    if unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf"):
        return True
    if ord(character) in _SKIN_TONES or ord(grapheme[-1]) == _JOINER:
        return True
    is_half_a_flag = len(grapheme) == 1 and ord(grapheme) in _FLAG_LETTERS
    return is_half_a_flag and ord(character) in _FLAG_LETTERS
