"""Every stored game in one file."""

import json
from collections.abc import Iterator
from contextlib import suppress

from scorer.formats.errors import InFile
from scorer.formats.record import BACKUP_FORMAT, VERSION, to_record
from scorer.library.errors import NoSuchGame
from scorer.library.files import GameFiles


class Backup:
    def __init__(self, files: GameFiles) -> None:
        self._files = files
        self.records: list[str] = []
        self.left_out: list[InFile] = []

    def gather(self) -> Iterator[float]:
        """Gives the share done after each game."""
        keys = sorted(self._files.stamps())
        for done, key in enumerate(keys, 1):
            try:
                with suppress(NoSuchGame):
                    record = to_record(self._files.load(key)[0])
                    self.records.append(json.dumps(record, ensure_ascii=False))
            except InFile as problem:
                self.left_out.append(problem)
            yield done / len(keys)

    def to_bytes(self) -> bytes:
        # The records were encoded one by one, so that no single step holds up the screen.
        games = ",\n".join(self.records)
        head = f'"format": "{BACKUP_FORMAT}", "version": {VERSION}'
        return f'{{{head}, "games": [\n{games}\n]}}\n'.encode()
