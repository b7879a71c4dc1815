"""A summary of every stored game. They are kept in a cache, so a list reads only what changed."""

import time
from collections.abc import Iterator, Sequence
from typing import Any

from scorer.formats.errors import InFile
from scorer.library.errors import NoSuchGame
from scorer.library.files import GameFiles, is_damaged, key_for
from scorer.library.recent import Recent
from scorer.rules.pace import Pace
from scorer.seasons import summary
from scorer.seasons.summary import Summary, Unreadable, summary_of
from storage.scratch import Scratch
from storage.shelf import Store

_CACHE = "summaries"
_GAMES_FOR_PACE = 20
FileStamp = tuple[int, ...]


class Catalogue:
    """Only `load` and `scan` read files."""

    def __init__(self, store: Store, files: GameFiles, recent: Recent) -> None:
        self._cache = Scratch(store, "cache")
        self._files = files
        self._recent = recent
        self._known: dict[str, tuple[FileStamp, Summary | Unreadable]] = {}
        self._loaded = False
        self._unkept = False
        self._sorted: list[Summary] | None = None
        self._pace: Pace | None = None
        self.edition = 0
        """Changes whenever a summary does."""

    def load(self) -> None:
        """Takes up the summaries as they were last kept."""
        if not self._loaded:
            self._known = _known_in(self._cache.read(_CACHE))
            self._loaded = True
            self._note_change(unkept=False)

    def scan(self) -> Iterator[float]:
        """Reads the files that changed, the latest first, giving the share done after each."""
        self.load()
        self._recent.refresh()
        stamps = self._files.stamps()
        known = self._known
        for gone in known.keys() - stamps.keys():
            del known[gone]
            self._note_change()
        changed = [
            key for key, stamp in stamps.items() if key not in known or known[key][0] != stamp
        ]
        changed.sort(key=lambda key: (key in self._recent.played[:3], stamps[key]), reverse=True)
        for done, key in enumerate(changed, 1):
            self._read(key, stamps[key])
            yield done / len(changed)

    async def keep(self) -> None:
        if self._unkept:
            self._unkept = False
            rows = [(stamp, *each) for stamp, each in self._known.values() if type(each) is Summary]
            await self._cache.write(_CACHE, {"format": summary.FORMAT, "rows": rows})

    @property
    def size(self) -> int:
        """Every file, of deleted games too."""
        return len(self._known)

    def tables(self) -> list[Sequence[str]]:
        """Who played each game, the newest first."""
        return [each.players for each in self.summaries()]

    def summaries(self, deleted: bool = False) -> list[Summary]:
        """The games scanned so far, newest first."""
        if self._sorted is None:
            self._sorted = self._one_for_each_id()
        return [each for each in self._sorted if each.deleted == deleted]

    def strays(self) -> list[str]:
        """Files that do not bear their game's name, such as a sync tool's conflicting copies."""
        found = (each for _, each in self._known.values() if isinstance(each, Summary))
        return [each.key for each in found if _is_stray(each)]

    def unreadable(self) -> list[Unreadable]:
        return [each for _, each in self._known.values() if type(each) is Unreadable]

    def to_continue(self) -> Summary | None:
        """The unfinished game that was played last."""
        played = self._recent.played[::-1]
        now = time.time_ns()

        def lateness(game: Summary) -> tuple[int, bool, FileStamp]:
            stamp = self._known[game.key][0]
            return played.index(game.key) if game.key in played else -1, stamp[0] <= now, stamp

        return max(
            (each for each in self.summaries() if not each.finished), key=lateness, default=None
        )

    def usual_pace(self) -> Pace:
        if self._pace is None:
            timed = [each.pace for each in self.summaries() if Pace(*each.pace).per_deal(0)]
            self._pace = Pace(*map(sum, zip(*timed[:_GAMES_FOR_PACE], strict=True)))
        return self._pace

    def _one_for_each_id(self) -> list[Summary]:
        found = [(each, stamp) for stamp, each in self._known.values() if type(each) is Summary]
        found.sort(key=lambda pair: (pair[0].order, pair[1]), reverse=True)
        chosen: dict[str, Summary] = {}
        for each, _ in found:
            if each.id not in chosen or _is_stray(chosen[each.id]):
                chosen[each.id] = each
        return list(chosen.values())

    def _read(self, key: str, stamp: FileStamp) -> None:
        try:
            stored = self._files.read(key)
            self._known[key] = stamp, summary_of(key, stored.record, deleted=stored.deleted)
        except NoSuchGame:
            self._known.pop(key, None)
        except InFile as problem:
            sound = self._files.previous(key) if is_damaged(problem) else None
            previous = (sound.game.players, len(sound.game.scores)) if sound else None
            # A file that could not be read is tried again, changed or not.
            stamp = () if isinstance(problem.cause, OSError) else stamp
            self._known[key] = stamp, Unreadable(key, problem, previous)
        self._note_change()

    def _note_change(self, unkept: bool = True) -> None:
        self._sorted = self._pace = None
        self._unkept, self.edition = unkept, self.edition + 1


def _is_stray(game: Summary) -> bool:
    return game.key != game.id and game.key != key_for(game.id)


def _known_in(cache: Any) -> dict[str, tuple[FileStamp, Summary | Unreadable]]:
    try:
        if cache["format"] == summary.FORMAT:
            return {row[1]: (tuple(row[0]), Summary._make(row[1:])) for row in cache["rows"]}
    except (TypeError, LookupError):
        pass
    return {}
