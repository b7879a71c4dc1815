"""What a message needs before it has a language: its mark, and values that are safe to print."""

import unicodedata

_LONGEST_SHOWN = 60
# Direction overrides would reorder the text that follows a name.
_DIRECTION_CONTROLS = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))


def marked(message: str) -> str:
    """Puts a message into the catalogue, to be translated where it is used."""
    return message


def number(value: int) -> str:
    return str(value).replace("-", "−")


def shown(value: object) -> str:
    """As it was given, stray spaces included, but safe to print."""
    text = number(value) if isinstance(value, int) else str(value)
    return "".join("?" if is_control(letter) else letter for letter in text[:_LONGEST_SHOWN])


def is_control(character: str) -> bool:
    category = unicodedata.category(character)
    return category in ("Cc", "Cs", "Zl", "Zp") or character in _DIRECTION_CONTROLS
