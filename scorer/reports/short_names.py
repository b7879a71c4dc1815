"""Names cut down to the room there is, so that they still differ within a table."""

from collections.abc import Callable, Sequence

Fits = Callable[[str], bool]


def short_names(names: Sequence[str], fits: Fits) -> tuple[str, ...]:
    shortened = [_shortened(name, [n for n in names if n != name], fits) for name in names]
    return tuple(
        _cut(short.rstrip("…"), f"…{seat}", fits) if shortened.count(short) > 1 else short
        for seat, short in enumerate(shortened, 1)
    )


def _shortened(name: str, others: Sequence[str], fits: Fits) -> str:
    if fits(name):
        return name
    plain = _cut(name, "…", fits)
    shared = max((_shared_length(name, other) for other in others), default=0)
    if shared < len(plain) - 1 or shared == len(name):
        return plain
    # The end of the beginning would not tell them apart, so show where they part.
    tail = name[shared:].strip()
    while len(tail) > 1 and not fits(f"{name[:3].rstrip()}…{tail}"):
        tail = tail[:-1].rstrip()
    return _cut(name[:shared], f"…{tail}", fits)


def _shared_length(one: str, other: str) -> int:
    differing = (at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    return next(differing, min(len(one), len(other)))


def _cut(text: str, ending: str, fits: Fits) -> str:
    while len(text) > 1 and not fits(text + ending):
        text = text[:-1]
    return text.rstrip(" \u200d") + ending
