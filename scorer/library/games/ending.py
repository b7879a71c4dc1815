"""Ending a game that would be too short to count, and counting it all the same."""

from dataclasses import dataclass

from scorer.library.games.changes import Change, ChangeKind, SetEnded
from scorer.rules.record import Record


@dataclass(frozen=True)
class EndAndCount(Change):
    """It is one change, so that one Undo takes back both the end and the choice."""

    kind = ChangeKind.END

    def apply(self, record: Record) -> Record:
        ended = SetEnded(record, record.game.table, ended=True).apply(record)
        return ended.with_header(in_statistics=True)
