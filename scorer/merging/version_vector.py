"""Which changes a copy of a game has taken in. Changes are counted, never timed."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass

from scorer.rules.ancestry import Stamp


def new_writer() -> str:
    """A writer is one run of the app. Its name is random, so a copied folder cannot repeat it."""
    return secrets.token_hex(4)


@dataclass(frozen=True)
class VersionVector:
    counts: Mapping[str, int]
    """For each writer, how many of its changes are included."""

    def has_seen(self, stamp: Stamp) -> bool:
        return self.counts.get(stamp.writer, 0) >= stamp.number

    def descends_from(self, other: "VersionVector") -> bool:
        """Also true if the two are equal."""
        return all(self.has_seen(Stamp(*latest)) for latest in other.counts.items())

    def is_related_to(self, other: "VersionVector") -> bool:
        return not self.counts.keys().isdisjoint(other.counts)

    def joined(self, other: "VersionVector") -> "VersionVector":
        writers = {*self.counts, *other.counts}
        return VersionVector(
            {
                writer: max(self.counts.get(writer, 0), other.counts.get(writer, 0))
                for writer in writers
            }
        )

    def next_stamp(self, writer: str) -> Stamp:
        return Stamp(writer, self.counts.get(writer, 0) + 1)

    def including(self, stamp: Stamp) -> "VersionVector":
        return self.joined(VersionVector({stamp.writer: stamp.number}))
