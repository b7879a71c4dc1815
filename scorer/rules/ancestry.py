"""Where a record came from. `scorer.merging` gives these values their meaning."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


class Stamp(NamedTuple):
    """One change: the writer's `number`th."""

    writer: str
    number: int


class Origin(NamedTuple):
    """What the game was at first. It tells a copy with a corrected date from another game."""

    started: str | None
    players: int
    id: str | None = None
    """The id that it had before it met another game under that id."""


@dataclass(frozen=True)
class Ancestry:
    origin: Origin
    writers: Mapping[str, int] = field(default_factory=dict)
    stamps: Mapping[str, frozenset[Stamp]] = field(default_factory=dict)
    seal: str = ""
    """A digest of the fields. A record that something else has edited no longer matches it."""
