"""A record together with how it came to be: which change gave each field its value."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from scorer.formats.ancestry import WRITER_LIMIT
from scorer.merging.fields import DIGEST_LENGTH, Field, Values, differing, digest, values_of
from scorer.merging.version_vector import VersionVector
from scorer.rules.ancestry import Ancestry, Origin, Stamp
from scorer.rules.record import Record


@dataclass(frozen=True)
class History:
    record: Record
    values: Values
    vector: VersionVector
    stamps: Mapping[Field, frozenset[Stamp]]
    """For each field, the change that set it; several, if copies set it alike while apart."""
    origin: Origin

    @classmethod
    def of(cls, record: Record) -> "History":
        values = values_of(record)
        ancestry = record.ancestry
        if ancestry and ancestry.seal == digest(values):
            stamps = {field: ancestry.stamps.get(field, frozenset()) for field in Field}
            vector = VersionVector(ancestry.writers)
            return cls(record, values, vector, stamps, ancestry.origin)
        # It is new, or of an earlier format, or was edited by something else. Its one writer is
        # named after its content, so two phones that are given the same file have that in common.
        first = Stamp(digest(values), 1)
        stamps = dict.fromkeys(Field, frozenset({first}))
        return cls(record, values, VersionVector({}).including(first), stamps, _origin_of(record))

    def has_changed(self, field: Field, since_parting_from: "History") -> bool:
        """Whether this copy gave the field a value that the other copy does not know of.

        A field has several stamps when copies that were apart gave it the same value. One change
        that the other copy has not seen is then enough, since that change may have removed
        something which the other copy still has. A field that nobody has changed has only the
        stamps of first states, and is known to the other copy if it has seen any of them.
        """
        has_seen = since_parting_from.vector.has_seen
        stamps = self.stamps[field]
        changes = [stamp for stamp in stamps if not _is_a_beginning(stamp)]
        if changes:
            return not all(map(has_seen, changes))
        return not any(map(has_seen, stamps))

    def stamped(self, fields: Iterable[Field], writer: str) -> "History":
        """With one more change, which gave these fields their values."""
        stamp = self.vector.next_stamp(writer)
        stamps = {**self.stamps, **dict.fromkeys(fields, frozenset({stamp}))}
        return replace(self, vector=self.vector.including(stamp), stamps=stamps)

    def written(self) -> Record:
        """The record, with this history as its ancestry."""
        ancestry = Ancestry(
            self.origin,
            writers=self.vector.counts,
            stamps={field.value: stamps for field, stamps in self.stamps.items()},
            seal=digest(self.values),
        )
        if len(ancestry.writers) > WRITER_LIMIT:
            # A record with so many writers would be refused when read, so its history starts anew.
            ancestry = Ancestry(self.origin)
        return replace(self.record, ancestry=ancestry)


def descended(before: Record, after: Record, writer: str, *, forgetting: bool = False) -> Record:
    """`after`, with an ancestry which says that this writer made it from `before` in one change.

    The change is added to the ancestry of `before`. With `forgetting`, it is added to the one that
    `after` brings instead, so whatever only `before` had seen counts as never seen.
    """
    values = values_of(after)
    old = History.of(before)
    new = History.of(after) if forgetting else replace(old, record=after, values=values)
    changed = differing(old.values, values)
    return (new.stamped(changed, writer) if changed else new).written()


def _is_a_beginning(stamp: Stamp) -> bool:
    """The writer of a first state is named by a digest, which is longer than any other name."""
    return len(stamp.writer) == DIGEST_LENGTH


def _origin_of(record: Record) -> Origin:
    ancestry = record.ancestry
    if ancestry and not ancestry.seal:
        return ancestry.origin  # An earlier format's, of which only this part is kept.
    first_id = ancestry.origin.id if ancestry else None
    return Origin(record.header.started, record.game.sittings[0].size, first_id)
