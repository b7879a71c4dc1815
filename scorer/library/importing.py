"""Brings records and backups in, without ever replacing a game silently."""

import hashlib
import json
from collections import Counter
from collections.abc import AsyncIterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import count

from scorer.formats import jsonfile, record
from scorer.formats.errors import BadGame, InFile
from scorer.library.errors import NoSuchGame
from scorer.library.files import StoredGame, key_for
from scorer.library.library import Library
from scorer.rules.errors import Refusal
from scorer.rules.game import Game


class Imported(Enum):
    ADDED = auto()
    UPDATED = auto()
    KNOWN = auto()
    RESTORED = auto()
    BOTH_KEPT = auto()


@dataclass
class ImportReport:
    counts: Counter[Imported] = field(default_factory=Counter)
    kept_both: list[Game] = field(default_factory=list)
    refused: list[InFile] = field(default_factory=list)


async def import_file(
    library: Library, name: str, data: bytes, report: ImportReport
) -> AsyncIterator[float]:
    """Adds what came of one file to the report, giving the share done after each game."""
    try:
        document = jsonfile.parse(data, jsonfile.BACKUP_MEGABYTES, name)
        if not (isinstance(document, dict) and record.is_backup(document)):
            jsonfile.check_size(len(data), jsonfile.RECORD_MEGABYTES)
            await _import_game(library, record.from_record(document), report)
            return
        record.check_version(document)
        sources = record.field(document, "games", list)
        for position, source in enumerate(sources, 1):
            try:
                await _import_game(library, _game_of_backup(source), report)
            except Refusal as cause:
                bad_game = BadGame(position, _names_in(source), cause)
                report.refused.append(InFile(name, bad_game))
            yield position / len(sources)
    except (Refusal, OSError) as cause:
        report.refused.append(InFile(name, cause))


def _game_of_backup(source: object) -> Game:
    game = record.from_record(source)
    jsonfile.check_size(len(json.dumps(source, ensure_ascii=False)), jsonfile.RECORD_MEGABYTES)
    return game


def _names_in(source: object) -> tuple[str, ...]:
    match source:
        case {"players": list(names)}:
            return tuple(name for name in names[:6] if isinstance(name, str))
    return ()


async def _import_game(library: Library, game: Game, report: ImportReport) -> None:
    outcome = await _merge(library, game)
    report.counts[outcome] += 1
    if outcome is Imported.BOTH_KEPT:
        report.kept_both.append(game)


async def _merge(library: Library, game: Game) -> Imported:
    game_id = game.id or _content_id(game)
    versions, free_id = _stored_versions(library, game_id)
    alike = {
        version_id: stored
        for version_id, stored in versions.items()
        if _apart_from_deals(stored.game) == _apart_from_deals(game)
    }
    for version_id, ours in alike.items():
        if set(game.deals) <= set(ours.game.deals):
            if not ours.deleted:
                return Imported.KNOWN
            await library.save(key_for(version_id), ours.game, ours.revision)
            return Imported.RESTORED
    for version_id, ours in alike.items():
        if set(ours.game.deals) < set(game.deals):
            await library.save(key_for(version_id), replace(game, id=version_id), ours.revision)
            return Imported.UPDATED
    await library.save(key_for(free_id), replace(game, id=free_id), 0)
    return Imported.ADDED if free_id == game_id else Imported.BOTH_KEPT


def _stored_versions(library: Library, game_id: str) -> tuple[dict[str, StoredGame], str]:
    """Our game and the differing copies kept beside it, and the id for one more.

    A copy's id follows from the original's, so the next import finds it again.
    """
    versions: dict[str, StoredGame] = {}
    for number in count():
        version_id = _digest([game_id, number]) if number else game_id
        try:
            versions[version_id] = library.files.read(key_for(version_id))
        except NoSuchGame:
            break
        except InFile as unusable:
            # A damaged file keeps its id; a folder that cannot be read would never free one.
            if isinstance(unusable.cause, OSError):
                raise unusable.cause from None
    return versions, version_id


def _apart_from_deals(game: Game) -> object:
    adjustments = Counter(game.adjustments)
    return replace(game, id=None, deals=(), adjustments=()), adjustments


def _content_id(game: Game) -> str:
    in_order = replace(game, deals=tuple(sorted(game.deals, key=lambda deal: deal.slot)))
    return _digest(record.to_record(in_order))


def _digest(content: object) -> str:
    return "0" + hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:23]
