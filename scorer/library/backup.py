"""Every stored game in one file, and writing files without erasing games."""

from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from scorer.formats import errors, jsonfile
from scorer.formats.backup import read_file, write_backup
from scorer.formats.people import people_to
from scorer.formats.record import from_json, id_of, to_json
from scorer.library.errors import NoSuchGame
from scorer.library.files import StoredGame, key_for
from scorer.library.library import Library
from scorer.merging.fields import values_of
from scorer.merging.merge import merge
from scorer.rules.errors import Refusal
from storage.folder import save_as


class Backup:
    def __init__(self, library: Library) -> None:
        self._library = library
        self.records: list[bytes] = []
        self.left_out: list[errors.InFile] = []
        self._deleted: set[str] = set()

    def gather(self) -> Iterator[float]:
        """Gives the share done after each game."""
        self._library.deleted_ids.refresh()
        self._deleted = set(self._library.deleted_ids.current())
        keys = sorted(self._library.files.stamps())
        strays: list[tuple[str, StoredGame]] = []
        for done, key in enumerate(keys, 1):
            stored = self._read(key)
            if stored and key == key_for(id_of(stored.record)):
                self._take(stored)
            elif stored:
                strays.append((key, stored))
            yield done / len(keys)
        # A sync tool's second file has no say in whether its game is deleted.
        for _, stored in strays:
            if not stored.deleted and id_of(stored.record) not in self._deleted:
                self._take(stored)

    def files(self, name: str) -> list[tuple[str, bytes]]:
        """One, unless there is more than a backup can hold."""
        people = people_to(self._library.people.listed)
        parts = write_backup(self.records, people, sorted(self._deleted))
        path = Path(name)
        names = (f"{path.stem}-part-{number}{path.suffix}" for number in count(2))
        return [(next(names) if at else name, data) for at, data in enumerate(parts)]

    def _read(self, key: str) -> StoredGame | None:
        try:
            return self._library.files.read(key)
        except NoSuchGame:
            return None
        except errors.InFile as problem:
            self.left_out.append(problem)
            return None

    def _take(self, stored: StoredGame) -> None:
        game_id = id_of(stored.record)
        if stored.deleted:
            self._deleted.add(game_id)
            return
        self._deleted.discard(game_id)
        # Encoded one by one, so that no single step holds up the screen.
        self.records.append(jsonfile.to_bytes(to_json(stored.record)))


def save_keeping_games(path: Path, data: bytes) -> Path | None:
    """If the file there holds a game that `data` lacks, it is kept under the name given back."""
    kept = None
    if path.is_file():
        old = jsonfile.read_limited(path, jsonfile.BACKUP_MEGABYTES)
        if old != data and _would_lose(old, data):
            names = (path.with_name(f"{path.stem}-kept-{n}{path.suffix}") for n in count(1))
            kept = next(free for free in names if not free.exists())
            path.resolve().rename(kept)
    try:
        save_as(path, data)
    except OSError:
        if kept:
            kept.rename(path.resolve())
        raise
    return kept


def _would_lose(old: bytes, new: bytes) -> bool:
    if b"barnabasky-" not in old.replace(b"\0", b""):
        return False
    try:
        if not (theirs := _games_in(old)):
            return False
        ours = {each.get("id"): each for each in _games_in(new) if isinstance(each, dict)}
        for source in theirs:
            if isinstance(source, dict) and ours.get(str(source.get("id"))) == source:
                continue
            copy = from_json(source)
            own = from_json(ours.get(id_of(copy)))
            merged = merge(own, copy)
            if (values_of(merged), merged.rivals) != (values_of(own), own.rivals):
                return True
    except errors.SheetInsteadOfRecord:
        return old.lstrip().startswith(b"{")
    except Refusal:
        return True  # What cannot be read may still hold games.
    return False


def _games_in(data: bytes) -> Sequence[object]:
    return [parsed() for parsed in read_file(data, []).games]
