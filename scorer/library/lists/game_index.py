"""A summary of every stored game, kept in step with the files."""

import time
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from scorer.formats.errors import InFile, bad_value
from scorer.formats.fields import Json, typed
from scorer.library.documents import contents
from scorer.library.documents.document import Document
from scorer.library.documents.steps_and_drafts import StepsAndDrafts
from scorer.library.errors import NoSuchGame, is_damaged
from scorer.library.games.files import GameFiles, key_for
from scorer.rules.pace import Pace
from scorer.rules.record import Record
from scorer.seasons import summary
from scorer.seasons.experience import usual_pace
from scorer.seasons.summary import Summary, Unreadable, summary_of
from storage.shelf import Store

FileStatus = tuple[int, ...]
"""It changes whenever its file does, and begins with the time of that change."""
_RECENT_GAMES_READ_FIRST = 3
_MATCHES_NO_FILE: FileStatus = ()


class _Scanned(NamedTuple):
    status: FileStatus
    summary: Summary


class _Foreseen(NamedTuple):
    mark: str
    summary: Summary


class GameIndex:
    """Only `load` and `scan` read files."""

    def __init__(self, store: Store, files: GameFiles, recent: StepsAndDrafts) -> None:
        self._cache = Document[list[_Scanned]](store, contents.SUMMARIES, _scanned_in, [], _rows_of)
        """Kept between runs, so that a list reads only the files that have changed."""
        self._files = files
        self._recent = recent
        self._statuses: dict[str, FileStatus] = {}
        self._found: dict[str, Summary | Unreadable] = {}
        """It has the same keys as `_statuses`."""
        self._foreseen: dict[str, _Foreseen] = {}
        self._is_loaded = False
        self._unread: set[str] | None = None
        """The changed files that the latest scan has yet to read; None before any scan."""
        self._cache_is_behind = False
        self._sorted: list[Summary] | None = None
        self._pace: Pace | None = None
        self.edition = 0
        """Changes whenever a summary does."""

    def load(self) -> None:
        """Takes up the summaries as they were last kept."""
        if self._is_loaded:
            return
        for status, game in self._cache.read():
            self._statuses[game.key] = status
            self._found[game.key] = game
        self._is_loaded = True
        self._start_new_edition()

    def scan(self) -> Iterator[float]:
        """Reads the files that changed, the latest first, giving the share done after each."""
        self.load()
        self._recent.refresh()
        statuses = self._files.statuses()
        for gone in self._statuses.keys() - statuses.keys():
            self._drop(gone)
        changed = [key for key, status in statuses.items() if self._statuses.get(key) != status]
        read_first = self._recent.played[:_RECENT_GAMES_READ_FIRST]
        changed.sort(key=lambda key: (key in read_first, statuses[key]), reverse=True)
        self._unread = set(changed)
        for done, key in enumerate(changed, 1):
            self._read(key, statuses[key])
            self._unread.discard(key)
            yield done / len(changed)

    def foresee(self, key: str, mark: str, record: Record) -> Summary:
        """Spares the next scan from checking and scoring a game that has just been stored."""
        self._foreseen[key] = _Foreseen(mark, summary_of(key, record))
        return self._foreseen[key].summary

    def summary_at(self, key: str, status: FileStatus) -> Summary | None:
        """None unless the file was scanned while it had this status."""
        found = self._found.get(key)
        return found if isinstance(found, Summary) and self._statuses[key] == status else None

    async def keep(self) -> None:
        if self._cache_is_behind:
            self._cache_is_behind = False
            games = [_Scanned(self._statuses[game.key], game) for game in self._readable()]
            await self._cache.replace(games)

    async def forget(self, key: str) -> None:
        """For a game that is being erased. It raises if the summary stays on the disk."""
        await self._cache.update_or_fail(
            lambda games: [game for game in games if game.summary.key != key]
        )
        self._drop(key)

    @property
    def is_read_in_full(self) -> bool:
        """Whether the latest scan has reached every file."""
        return self._unread is not None and not self._unread

    @property
    def size(self) -> int:
        """Every file, of deleted games too."""
        return len(self._found)

    def tables(self) -> list[Sequence[str]]:
        """Who played each game, the newest first."""
        return [game.players for game in self.summaries()]

    def summaries(self, *, deleted: bool = False) -> list[Summary]:
        """The games scanned so far, newest first."""
        if self._sorted is None:
            self._sorted = self._one_for_each_id()
        return [game for game in self._sorted if game.deleted == deleted]

    def strays(self) -> list[str]:
        """Files that do not bear their game's name, such as a sync tool's conflicting copies."""
        return [game.key for game in self._readable() if _is_stray(game)]

    def unreadable(self) -> list[Unreadable]:
        return [file for file in self._found.values() if isinstance(file, Unreadable)]

    def to_continue(self) -> Summary | None:
        """The unfinished game that was played last."""
        oldest_first = self._recent.played[::-1]
        places = {key: place for place, key in enumerate(oldest_first)}
        now = time.time_ns()

        def lateness(game: Summary) -> tuple[int, bool, FileStatus]:
            status = self._statuses[game.key]
            # A file that is dated in the future was written under a wrong clock.
            is_believable = status[0] <= now
            return places.get(game.key, -1), is_believable, status

        unfinished = [game for game in self.summaries() if not game.finished]
        return max(unfinished, key=lateness, default=None)

    def usual_pace(self) -> Pace:
        if self._pace is None:
            self._pace = usual_pace(self.summaries())
        return self._pace

    def _readable(self) -> list[Summary]:
        return [game for game in self._found.values() if isinstance(game, Summary)]

    def _one_for_each_id(self) -> list[Summary]:
        games = self._readable()
        games.sort(key=lambda game: (game.order, self._statuses[game.key]), reverse=True)
        chosen: dict[str, Summary] = {}
        for game in games:
            if game.id not in chosen or _is_stray(chosen[game.id]):
                chosen[game.id] = game
        return list(chosen.values())

    def _read(self, key: str, status: FileStatus) -> None:
        foreseen = self._foreseen.pop(key, None)
        if foreseen and self._files.has_mark(key, foreseen.mark):
            self._put(key, status, foreseen.summary)
            return
        try:
            stored = self._files.read(key)
        except NoSuchGame:
            self._drop(key)
        except InFile as problem:
            if isinstance(problem.cause, OSError):
                # The next scan tries this file again, whether it has changed or not.
                status = _MATCHES_NO_FILE
            self._put(key, status, self._as_unreadable(key, problem))
        else:
            self._put(key, status, summary_of(key, stored.record, deleted=stored.deleted))

    def _as_unreadable(self, key: str, problem: InFile) -> Unreadable:
        sound = self._files.previous(key) if is_damaged(problem) else None
        previous = (sound.game.players, len(sound.game.scores)) if sound else None
        return Unreadable(key, problem, previous)

    def _put(self, key: str, status: FileStatus, found: Summary | Unreadable) -> None:
        self._statuses[key] = status
        self._found[key] = found
        self._cache_is_behind = True
        self._start_new_edition()

    def _drop(self, key: str) -> None:
        self._statuses.pop(key, None)
        self._found.pop(key, None)
        self._cache_is_behind = True
        self._start_new_edition()

    def _start_new_edition(self) -> None:
        self._sorted = None
        self._pace = None
        self.edition += 1


def _is_stray(game: Summary) -> bool:
    return game.key != game.id and game.key != key_for(game.id)


def _scanned_in(stored: Any) -> list[_Scanned]:
    body = typed(stored, "summaries", dict)
    if body.get("format") != summary.FORMAT:
        return []
    try:
        return [_Scanned(tuple(row[0]), Summary._make(row[1:])) for row in body["rows"]]
    except (TypeError, LookupError):
        raise bad_value("rows") from None


def _rows_of(games: list[_Scanned]) -> Json:
    return {"format": summary.FORMAT, "rows": [(game.status, *game.summary) for game in games]}
