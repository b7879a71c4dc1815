"""Several changes that are stored together or not at all, and are one step for Undo."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorer.library.games.changes import Change, ChangeKind, Label
from scorer.rules.record import Record


@dataclass(frozen=True)
class Edits(Change):
    parts: Sequence[Change]

    @property
    def label(self) -> Label:
        if len(self.parts) == 1:
            return self.parts[0].label
        return Label(ChangeKind.EDITS)

    def is_stale(self, record: Record) -> bool:
        return any(part.is_stale(record) for part in self.parts)

    def apply(self, record: Record) -> Record:
        for part in self.parts:
            record = part.apply(record)
        return record
