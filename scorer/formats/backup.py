"""The backup file. A large one is parsed a game at a time, so no file can use up the memory."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from scorer.formats import errors, jsonfile
from scorer.formats.fields import Json, field, typed
from scorer.formats.jsonfile import MEGABYTE
from scorer.formats.record import BACKUP_FORMAT, ID_LIMIT, is_backup, version_of
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked

VERSION = 1
GAME_LIMIT = 100_000
DELETED_LIMIT = 100_000
GAME_MEGABYTES = 12
"""Room for the largest game together with the copies that contradict it."""
_HEAD = f'{{"format": "{BACKUP_FORMAT}", "version": {VERSION}, "games": [\n'.encode()
_BETWEEN_GAMES = b",\n"
_MOST_KEYS = 1000
_PIECE_SIZES = (MEGABYTE // 64, MEGABYTE // 4, 2 * MEGABYTE, GAME_MEGABYTES * MEGABYTE)
"""A value is parsed from ever longer pieces of the text, until one holds all of it."""
_NEAR_THE_END = 20
_LENIENT = json.JSONDecoder()
_SPACE = re.compile(r"[ \t\n\r]*")


@dataclass
class Contents:
    """What a file holds: the games of a backup, or one record."""

    games: Sequence[Callable[[], object]]
    """Each gives a parsed game, or refuses it."""
    is_backup: bool
    people: object = None
    deleted: Callable[[], list[str]] = list
    """Gives the ids of the deleted games, or refuses them."""


def read_file(data: bytes, remarks: list[errors.Remark], name: str = "") -> Contents:
    jsonfile.check_size(len(data), jsonfile.BACKUP_MEGABYTES)
    text = jsonfile.text_of(data, remarks, name)
    small = len(data) <= jsonfile.RECORD_MEGABYTES * MEGABYTE
    document = jsonfile.parse(text) if small else _Walk(text).document()
    if not (isinstance(document, dict) and is_backup(document)):
        jsonfile.check_size(len(data), jsonfile.RECORD_MEGABYTES)
        return Contents([lambda: document], is_backup=False)
    version_of(document, VERSION)
    listed = field(document, "games", list)

    deleted = document.get("deleted")
    if isinstance(deleted, list) and len(deleted) > DELETED_LIMIT:
        raise errors.too_many("deleted", DELETED_LIMIT)

    def parsed(item: Any) -> object:
        return item if small else jsonfile.parse(text[item])

    def deleted_ids() -> list[str]:
        items = field(document, "deleted", list, [])
        return [_deleted_id(parsed(item)) for item in items]

    games = [partial(parsed, item) for item in listed]
    return Contents(games, is_backup=True, people=document.get("people"), deleted=deleted_ids)


def write_backup(
    records: Sequence[bytes], people: Sequence[Json], deleted: Sequence[str]
) -> Iterator[bytes]:
    """One file, or as many as it takes for each to be within what we can read back."""
    tail = _tail(people, deleted[:DELETED_LIMIT])
    room = jsonfile.BACKUP_MEGABYTES * MEGABYTE - len(_HEAD) - len(tail)
    first = 0
    used = 0
    for at, record in enumerate(records):
        used += len(record) + len(_BETWEEN_GAMES)
        if used > room or at - first == GAME_LIMIT:
            yield _HEAD + _BETWEEN_GAMES.join(records[first:at]) + tail
            first = at
            used = len(record) + len(_BETWEEN_GAMES)
    yield _HEAD + _BETWEEN_GAMES.join(records[first:]) + tail
    for at in range(DELETED_LIMIT, len(deleted), DELETED_LIMIT):
        yield _HEAD + _tail([], deleted[at : at + DELETED_LIMIT])


def is_written_backup(data: bytes) -> bool:
    """Tells what `write_backup` gave from any other file that the app writes."""
    return data.startswith(_HEAD)


def _tail(people: Sequence[Json], deleted: Sequence[str]) -> bytes:
    tail = b"\n]"
    if people:
        tail += b',\n"people": ' + jsonfile.to_bytes(people)
    if deleted:
        tail += b',\n"deleted": ' + jsonfile.to_bytes(deleted)
    return tail + b"}\n"


def _deleted_id(value: object) -> str:
    game_id = typed(value, "deleted[]", str)
    if len(game_id) > ID_LIMIT:
        raise errors.too_long("deleted[]", ID_LIMIT)
    if not (game_id and game_id.isprintable()):
        raise errors.bad_value("deleted[]")
    return game_id


class _Walk:
    """Checks a large JSON object, giving its games and its deleted ids as slices of the text."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._other_bytes = 0

    def document(self) -> Json:
        if not self._skip("{"):
            raise errors.TooLarge(jsonfile.RECORD_MEGABYTES)
        found: Json = {}
        with jsonfile.refusing_bad_json():
            for count in self._items("}"):
                began = self._at
                key = self._value()
                if not (isinstance(key, str) and self._skip(":")):
                    raise self._broken()
                value: object
                if key == "games" and self._skip("["):
                    value = self._games()
                elif key == "deleted" and self._skip("["):
                    value = self._deleted()
                else:
                    value = self._value()
                    self._other_bytes += self._at - began
                if key in found:
                    raise errors.key_twice(key)
                found[key] = value
                if count > _MOST_KEYS or self._other_bytes > GAME_MEGABYTES * MEGABYTE:
                    raise errors.TooLarge(jsonfile.RECORD_MEGABYTES)
            self._skip_space()
            if self._at < len(self._text):
                raise self._broken()
        return found

    def _games(self) -> list[slice]:
        spans = []
        for count in self._items("]"):
            if count > GAME_LIMIT:
                raise Refusal(
                    marked("A backup can hold {limit} games at most."),
                    code="too_many_games",
                    limit=GAME_LIMIT,
                )
            began = self._at
            try:
                self._value()
            except errors.TooLarge as cause:
                raise errors.BadGame(count, (), cause) from None
            spans.append(slice(began, self._at))
        return spans

    def _deleted(self) -> list[slice]:
        spans = []
        for count in self._items("]"):
            if count > DELETED_LIMIT:
                raise errors.too_many("deleted", DELETED_LIMIT)
            began = self._at
            self._value()
            spans.append(slice(began, self._at))
        return spans

    def _items(self, closing: str) -> Iterator[int]:
        count = 0
        while not self._skip(closing):
            if count and not self._skip(","):
                raise self._broken()
            count += 1
            yield count

    def _skip(self, mark: str) -> bool:
        """Passes over `mark` if it comes next, and says whether it did."""
        self._skip_space()
        found = self._text.startswith(mark, self._at)
        if found:
            self._at += len(mark)
        return found

    def _skip_space(self) -> None:
        space = _SPACE.match(self._text, self._at)
        assert space
        self._at = space.end()

    def _value(self) -> object:
        self._skip_space()
        for size in _PIECE_SIZES:
            piece = self._text[self._at : self._at + size]
            try:
                # A game's own faults, such as a key given twice, are named when its turn comes.
                value, length = _LENIENT.raw_decode(piece)
            except json.JSONDecodeError as error:
                cut_short = error.pos > size - _NEAR_THE_END or error.msg.startswith("Unterminated")
                if len(piece) < size or not cut_short:
                    self._at += error.pos
                    raise self._broken() from None
            else:
                self._at += length
                return value
        raise errors.TooLarge(GAME_MEGABYTES)

    def _broken(self) -> Refusal:
        return errors.not_json(self._text.count("\n", 0, self._at) + 1)
