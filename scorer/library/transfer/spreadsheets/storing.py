"""Stores a sheet's games, and takes them back."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from functools import partial

from scorer.formats.spreadsheet.rows import Row
from scorer.library.games.files import key_for
from scorer.library.library import Library
from scorer.library.transfer.importing import GAMES_AT_ONCE, Import
from scorer.rules.record import Record


@dataclass
class SheetGames:
    """Only the rows are held. Their records are large, and quick to make again."""

    rows: Sequence[Row]
    group: str
    lowest_wins: bool

    def store(self, incoming: Import, name: str) -> AsyncIterator[float]:
        """Gives the share done after each game."""
        return incoming.of_games(name, [partial(self._record_of, row) for row in self.rows])

    async def take_back(self, library: Library) -> AsyncIterator[float]:
        """It leaves no deleted ids, so the sheet can be read again. A changed game stays."""
        for start in range(0, len(self.rows), GAMES_AT_ONCE):
            rows = self.rows[start : start + GAMES_AT_ONCE]
            records = {key_for(row.id): self._record_of(row) for row in rows}
            for key in await library.files.erase_if_unchanged(records):
                await library.close(key)
            yield (start + len(rows)) / len(self.rows)

    def count_stored(self, library: Library) -> int:
        keys = library.files.statuses()
        return sum(key_for(row.id) in keys for row in self.rows)

    def _record_of(self, row: Row) -> Record:
        return row.as_record(self.group, lowest_wins=self.lowest_wins)
