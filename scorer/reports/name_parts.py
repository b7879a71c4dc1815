"""Tells the words that name a player from the titles, suffixes and particles around them."""

import re
from collections.abc import Mapping
from typing import NamedTuple

_TITLES = "bc dis doc dr ing judr mba mgr mr mrs ms mudr pan paní phd phdr prof rndr slečna"
_GENERATIONS = "jr jun junior ml mladší nejml nejmladší nejst nejstarší senior sr st starší"
_ADDITIONS = frozenset(f"{_TITLES} {_GENERATIONS}".split())
"""These are known even without their full stop."""
_PARTICLES = "al da de del della den der di du el la le od ten ter u van von z ze zo zu"
_ABBREVIATION = r".+\."
_INITIAL = r"[^\W\d]"
_NUMBER = r"\d+|[IVX]{2,4}"
_REMARK = r"\(.+\)"
_SHAPE_OF_AN_ADDITION = re.compile(f"{_ABBREVIATION}|{_INITIAL}|{_NUMBER}|{_REMARK}")


class Addition(NamedTuple):
    """A word such as "Ing." or "ml.", which tells namesakes apart but names nobody by itself."""

    text: str
    leads: bool
    """Whether it stands before the name."""

    def added_to(self, label: str, gap: str = " ") -> str:
        return f"{self.text}{gap}{label}" if self.leads else f"{label}{gap}{self.text}"


class NameParts(NamedTuple):
    words: tuple[str, ...]
    """The first names and surnames. There is always at least one."""
    additions: tuple[Addition, ...]
    with_particles: Mapping[str, str]
    """Each of `words` as it is said, such as "van Dyk" for "Dyk"."""


def name_parts(name: str) -> NameParts:
    written = [word.rstrip(",") or word for word in name.split()] or [name]
    words: list[str] = []
    additions: list[Addition] = []
    with_particles: dict[str, str] = {}
    particles: list[str] = []
    for position, word in enumerate(written, 1):
        # "Al" and "Ela Le" show that a particle's spelling can also be a name.
        may_be_a_particle = position < len(written) and (bool(words) or word.islower())
        if may_be_a_particle and word.casefold() in _PARTICLES.split():
            particles.append(word)
            continue
        said = " ".join([*particles, word])
        particles = []
        if word.casefold() in _ADDITIONS or _SHAPE_OF_AN_ADDITION.fullmatch(word):
            additions.append(Addition(said, leads=not words))
        else:
            words.append(word)
            with_particles[word] = said
    if not words:
        # Someone who goes by "Junior" or "J. K." has no other name.
        return NameParts(tuple(written), (), {word: word for word in written})
    return NameParts(tuple(words), tuple(additions), with_particles)
