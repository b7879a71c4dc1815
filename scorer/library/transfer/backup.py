"""Every stored game in one file."""

from collections.abc import Iterator
from pathlib import Path

from scorer.formats import errors, jsonfile
from scorer.formats.backup import write_backup
from scorer.formats.people import people_to
from scorer.formats.record import id_of
from scorer.library.errors import NoSuchGame
from scorer.library.games.files import StoredGame, key_for
from scorer.library.library import Library
from scorer.seasons.summary import Summary, summary_of


class Backup:
    def __init__(self, library: Library) -> None:
        self._library = library
        self.records: list[bytes] = []
        self._held: list[Summary] = []
        self.left_out: list[errors.InFile] = []
        self.people_problem: errors.InFile | None = None
        self._deleted: set[str] = set()

    def gather(self) -> Iterator[float]:
        """Gives the share done after each game."""
        self._library.people.refresh()
        self.people_problem = self._library.people.problem
        self._library.deleted_ids.refresh()
        self._deleted = set(self._library.deleted_ids.current())
        statuses = self._library.files.statuses()
        keys = sorted(statuses)
        strays: list[StoredGame] = []
        for done, key in enumerate(keys, 1):
            stored = self._read(key)
            if stored and key == key_for(id_of(stored.record)):
                self._take(stored, self._library.game_index.summary_at(key, statuses[key]))
            elif stored:
                strays.append(stored)
            yield done / len(keys)
        # A sync tool's second file has no say in whether its game is deleted.
        for stored in strays:
            if not stored.deleted and id_of(stored.record) not in self._deleted:
                self._take(stored)

    def files(self, name: str) -> list[tuple[str, bytes]]:
        """One, unless there is more than a backup can hold."""
        people = people_to(self._library.people.listed)
        parts = write_backup(self.records, people, sorted(self._deleted))
        path = Path(name)
        files = [(name, next(parts))]
        for number, data in enumerate(parts, 2):
            files.append((f"{path.stem}-part-{number}{path.suffix}", data))
        return files

    async def note_as_safe(self) -> None:
        """Once the files are known to have arrived."""
        await self._library.backup_marks.note(self._held)

    def _read(self, key: str) -> StoredGame | None:
        try:
            return self._library.files.read(key)
        except NoSuchGame:
            return None
        except errors.InFile as problem:
            self.left_out.append(problem)
            return None

    def _take(self, stored: StoredGame, summary: Summary | None = None) -> None:
        """With its summary at hand, the game need not be scored again."""
        game_id = id_of(stored.record)
        if stored.deleted:
            self._deleted.add(game_id)
            return
        self._deleted.discard(game_id)
        self._held.append(summary or summary_of(key_for(game_id), stored.record))
        # Encoded one by one, so that no single step holds up the screen.
        self.records.append(jsonfile.to_bytes(stored.document))
