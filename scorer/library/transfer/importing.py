"""Brings in records, backups and links."""

from collections import Counter
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from scorer.formats import errors, jsonfile
from scorer.formats.backup import Contents, read_file
from scorer.formats.link import LONGEST_TEXT, holds_a_link, links_in, read_link
from scorer.formats.people import people_from
from scorer.formats.record import from_json, remarks_on, to_json
from scorer.library.games.files import key_for
from scorer.library.library import Library
from scorer.library.receiving.arrivals import Arrival, Received, Update
from scorer.people.differences import PeopleChanged
from scorer.people.merging import remarks_on_players
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked
from scorer.rules.record import Record
from scorer.seasons.summary import Summary, summary_of
from storage.errors import Stale, StoreError

_NOTABLE = (
    Received.CONTRADICTS,
    Received.HAS_MORE_DEALS,
    Received.BOTH_KEPT,
    Received.STILL_DELETED,
)
_MOST_BAD_GAMES = 200
_EXAMPLES_OF_BAD_GAMES = 3
_MOST_MESSAGES = 20
_MOST_NAMES_SHOWN = 6
GAMES_AT_ONCE = 20
"""Enough to make the cost of a write small, and few enough for the screen to keep answering."""
_SHARE_OF_GAMES = 0.9
"""How much of a backup's progress its games take. The rest is the scan that follows."""
_GROWN_MEGABYTES = 2
"""A game that was within a record's limit when it came can have been added to since."""


@dataclass
class ImportMessages:
    """Only the first few are kept, however many a file gives."""

    kept: list[Exception] = field(default_factory=list)
    more: int = 0

    def add(self, message: Exception) -> None:
        if len(self.kept) < _MOST_MESSAGES:
            self.kept.append(message)
        else:
            self.more += 1


@dataclass
class ImportReport:
    counts: Counter[Received] = field(default_factory=Counter)
    notable: list[tuple[Received, str, Record]] = field(default_factory=list)
    """With its key, each game that the report names, and does not merely count."""
    updates: list[Update] = field(default_factory=list)
    repaired: list[Record] = field(default_factory=list)
    """The games whose files were damaged, as they now stand."""
    people: list[PeopleChanged] = field(default_factory=list)
    remarks: ImportMessages = field(default_factory=ImportMessages)
    refused: ImportMessages = field(default_factory=ImportMessages)

    def those(self, outcome: Received) -> list[tuple[str, Record]]:
        return [(key, record) for received, key, record in self.notable if received is outcome]


class _Numbered(NamedTuple):
    position: int
    record: Record


class Import:
    def __init__(self, library: Library, bring_back: bool) -> None:
        self.report = ImportReport()
        self._library = library
        self._bring_back = bring_back
        self._held_by_backups: list[Summary] = []
        library.deleted_ids.refresh()

    async def bring_back_deleted(self) -> None:
        """Takes the games that were left deleted after all, and goes on with the same report."""
        report = self.report
        left_deleted = report.those(Received.STILL_DELETED)
        report.notable = [
            entry for entry in report.notable if entry[0] is not Received.STILL_DELETED
        ]
        del report.counts[Received.STILL_DELETED]
        self._bring_back = True
        for _, record in left_deleted:
            await self._receive(record)
        await self._library.deleted_ids.keep()

    async def of_text(self, name: str, text: str) -> AsyncIterator[float]:
        """Takes every link in it, and gives the share done after each."""
        try:
            links = links_in(text)
        except Refusal as cause:
            self.report.refused.add(errors.InFile(name, cause))
            return
        for done, code in enumerate(links.codes, 1):
            try:
                await self.take(name, read_link(code))
            except (Refusal, StoreError, OSError) as cause:
                self.report.refused.add(errors.InFile(name, cause))
            yield done / len(links.codes)
        for _ in range(links.broken):
            self.report.refused.add(errors.InFile(name, errors.broken_link()))
        await self._library.deleted_ids.keep()

    async def of_file(self, name: str, data: bytes) -> AsyncIterator[float]:
        """Gives the share done after each game."""
        if text := _text_with_links(data):
            async for done in self.of_text(name, text):
                yield done
            return
        remarks: list[errors.Remark] = []
        try:
            contents = read_file(data, remarks, name)
            if contents.is_backup:
                async for done in self._of_backup(name, contents):
                    yield done
            else:
                await self.take(name, from_json(contents.games[0]()))
            for remark in remarks:
                self.report.remarks.add(errors.InFile(name, remark))
        except (Refusal, StoreError, OSError) as cause:
            self.report.refused.add(errors.InFile(name, cause))
        await self._library.deleted_ids.keep()

    async def _of_backup(self, name: str, contents: Contents) -> AsyncIterator[float]:
        games = [partial(_read, *numbered) for numbered in enumerate(contents.games, 1)]
        async for done in self.of_games(name, games):
            yield _SHARE_OF_GAMES * done
        await self._library.backup_marks.note(self._held_by_backups)
        deleted = self._deleted_in(name, contents)
        if deleted or contents.people is not None:
            for done in self._library.game_index.scan():
                yield _SHARE_OF_GAMES + done * (1 - _SHARE_OF_GAMES)
        if deleted:
            await self._remember(deleted)
        if contents.people is not None:
            listed = people_from(contents.people)
            tables = self._library.game_index.tables()
            changed, skipped = await self._library.people.add(listed, tables)
            self.report.people.append(changed)
            for remark in skipped:
                self.report.remarks.add(errors.InFile(name, remark))

    async def of_games(
        self, name: str, games: Sequence[Callable[[], Record | errors.BadGame]]
    ) -> AsyncIterator[float]:
        """Stores new games in batches, which is about twice as quick as one by one.

        A batch is stored before a known game is merged, so the games come in their order.
        """
        junk = 0
        waiting: dict[str, _Numbered] = {}
        for position, read in enumerate(games, 1):
            record = read()
            if isinstance(record, errors.BadGame):
                self.report.refused.add(errors.InFile(name, record))
                junk += isinstance(record.cause, errors.NotARecord)
            elif key := self._library.reception.key_if_new(record, taken=waiting):
                waiting[key] = _Numbered(position, record)
            else:
                await self._add_together(name, waiting)
                waiting = {}
                await self._take_alone(name, _Numbered(position, record))
            if junk == _MOST_BAD_GAMES:
                break
            if len(waiting) == GAMES_AT_ONCE:
                await self._add_together(name, waiting)
                waiting = {}
            yield position / len(games)
        await self._add_together(name, waiting)
        if junk == _MOST_BAD_GAMES:
            self.report.refused.kept[_EXAMPLES_OF_BAD_GAMES:] = []
            self.report.refused.more = 0
            raise Refusal(
                marked("{limit} of its games are not game records, so the rest was not read."),
                code="too_many_bad_games",
                limit=_MOST_BAD_GAMES,
            )

    async def _add_together(self, name: str, games: Mapping[str, _Numbered]) -> None:
        if not games:
            return
        records = {key: game.record for key, game in games.items()}
        try:
            self._held_by_backups += await self._library.reception.add_all(records)
        except (Stale, OSError):
            # Another window was quicker, or not all of them fit. Each then gets its own outcome.
            for game in games.values():
                await self._take_alone(name, game)
            return
        for record in records.values():
            self.report.counts[Received.ADDED] += 1
            self._remark_on(name, record)

    async def _take_alone(self, name: str, game: _Numbered) -> None:
        record = game.record
        try:
            outcome, key, *_ = await self.take(name, record)
        except Refusal as cause:
            names = record.game.players[:_MOST_NAMES_SHOWN]
            refusal = errors.BadGame(game.position, names, cause.with_traceback(None))
            self.report.refused.add(errors.InFile(name, refusal))
            return
        # If we knew this copy already, it may be older than the one that our last backup holds,
        # so the note of that backup stays. A game that stays deleted gets no note at all.
        is_outdated = outcome is Received.KNOWN and self._library.backup_marks.has_any_state_of(key)
        if not (is_outdated or outcome is Received.STILL_DELETED):
            self._held_by_backups.append(summary_of(key, record))

    def _deleted_in(self, name: str, contents: Contents) -> list[str]:
        try:
            return contents.deleted()
        except Refusal as cause:
            self.report.refused.add(errors.InFile(name, cause))
            return []

    async def _remember(self, deleted: list[str]) -> None:
        """Notes the backup's deleted games. One that is here stays, as an import never deletes."""
        library = self._library
        keys = library.files.statuses()
        # A game may be here only in a file of another name.
        listed = {game.id for game in library.game_index.summaries()}
        absent = (
            game_id for game_id in deleted if key_for(game_id) not in keys and game_id not in listed
        )
        await library.deleted_ids.add(absent)

    async def take(self, name: str, record: Record) -> Arrival:
        _check_size(record)
        arrival = await self._receive(record)
        self._remark_on(name, record)
        return arrival

    def _remark_on(self, name: str, record: Record) -> None:
        doubled = remarks_on_players(self._library.people.current, record.game.players)
        for remark in (*remarks_on(record), *doubled):
            self.report.remarks.add(errors.InFile(name, remark))

    async def _receive(self, record: Record) -> Arrival:
        report = self.report
        arrival = await self._library.reception.receive(record, bring_back=self._bring_back)
        report.counts[arrival.outcome] += 1
        if arrival.outcome in _NOTABLE:
            report.notable.append((arrival.outcome, arrival.key, record))
        if arrival.update:
            report.updates.append(arrival.update)
        if arrival.repaired:
            report.repaired.append(arrival.repaired)
        return arrival


def _read(position: int, parsed: Callable[[], object]) -> Record | errors.BadGame:
    """One game of a backup, or why it is refused."""
    source = None
    try:
        source = parsed()
        record = from_json(source)
        _check_size(record)
    except Refusal as cause:
        return errors.BadGame(position, _names_in(source), cause.with_traceback(None))
    return record


def _check_size(record: Record) -> None:
    """Only keys that we do not know can make a sound record too large."""
    if record.header.unknown or any(deal.unknown for _, deal in record.game.deals()):
        alone = {**to_json(record), "rivals": None}
        jsonfile.check_size(len(jsonfile.to_bytes(alone)), _GROWN_MEGABYTES)


def _names_in(source: object) -> tuple[str, ...]:
    match source:
        case {"players": list(names)}:
            return tuple(name for name in names[:_MOST_NAMES_SHOWN] if isinstance(name, str))
    return ()


def _text_with_links(data: bytes) -> str | None:
    """None for any other file, and for a record or a backup even if a note in it has a link."""
    if len(data) > LONGEST_TEXT:
        return None
    try:
        text = jsonfile.text_of(data, [])
    except Refusal:
        return None
    return text if not text.lstrip().startswith("{") and holds_a_link(text) else None
