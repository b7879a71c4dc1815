"""Names cut down to the room there is, so that they still differ within a table."""

from collections.abc import Callable, Sequence

Fits = Callable[[str], bool]
_FIRST_LETTERS_KEPT = 3
_ZERO_WIDTH_JOINER = "\u200d"


def short_names(names: Sequence[str], fits: Fits) -> tuple[str, ...]:
    shortened = []
    for name in names:
        others = [other for other in names if other != name]
        shortened.append(_shortened(name, others, fits))
    # Names that have still come out the same get the numbers of their seats.
    distinct = list(shortened)
    for seat, short in enumerate(shortened):
        if shortened.count(short) > 1:
            distinct[seat] = _cut(short.rstrip("…"), f"…{seat + 1}", fits)
    return tuple(distinct)


def _shortened(name: str, others: Sequence[str], fits: Fits) -> str:
    if fits(name):
        return name
    plain = _cut(name, "…", fits)
    shared = max((_shared_length(name, other) for other in others), default=0)
    if shared < len(plain) - 1 or shared == len(name):
        return plain
    # What fits is the beginning of another name too, so show the part where the two differ.
    head = name[:_FIRST_LETTERS_KEPT].rstrip()
    tail = name[shared:].strip()
    while len(tail) > 1 and not fits(f"{head}…{tail}"):
        tail = tail[:-1].rstrip()
    return _cut(name[:shared], f"…{tail}", fits)


def _shared_length(one: str, other: str) -> int:
    shortest = min(len(one), len(other))
    length = 0
    while length < shortest and one[length] == other[length]:
        length += 1
    return length


def _cut(text: str, ending: str, fits: Fits) -> str:
    while len(text) > 1 and not fits(text + ending):
        text = text[:-1]
    return text.rstrip(f" {_ZERO_WIDTH_JOINER}") + ending
