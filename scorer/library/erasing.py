"""Removes every trace of a deleted game but its id, which keeps it from coming back."""

from contextlib import suppress

from scorer.formats.record import from_json, id_of
from scorer.library.documents import contents
from scorer.library.errors import NoSuchGame
from scorer.library.library import Library
from scorer.library.rematches import forget_rematches_of
from scorer.rules.errors import Refusal
from scorer.rules.names import person_key
from scorer.rules.record import Record
from scorer.seasons.summary import Summary
from storage.errors import StoreError
from storage.shelf import Shelf, encoded

_SHELVES_WITH_COPIES = (contents.GAMES, contents.PREVIOUS_GAMES, contents.MERGED, contents.DAMAGED)
_FILES_OF_NAMES = (contents.PEOPLE.key, contents.COLOURS.key)


async def erase(library: Library, key: str) -> None:
    """The game's own file goes last, so an erasure that is cut short can be done again."""
    await library.read_all()
    stored = library.files.read(key)
    if not stored.deleted:
        raise NoSuchGame  # Another window has brought it back.
    blank_games = _blank_deleted_games(library, but=key)
    gone = await _erase_names(library, stored.record, {key, *blank_games})
    for other, record in blank_games.items():
        if gone.intersection(map(person_key, record.game.players)):
            await _erase_game(library, other, record)
    await _erase_game(library, key, stored.record)
    await library.read_all()


def _blank_deleted_games(library: Library, but: str) -> dict[str, Record]:
    """Such as a rematch that was called off. It holds nothing but the names of the game before."""
    found = {}
    for game in library.game_index.summaries(deleted=True):
        if game.key != but and not (game.was_played or game.note or game.rivals):
            record = library.files.read(game.key).record
            if record.game.is_blank:
                found[game.key] = record
    return found


async def _erase_game(library: Library, key: str, record: Record) -> None:
    await library.deleted_ids.add([id_of(record)])
    await _erase_copies(library, key, record)
    await forget_rematches_of(library.store, key)
    await library.backup_marks.forget(key)
    await library.recent.forget(key)
    await library.game_index.forget(key)
    await Shelf(library.store, contents.GAMES).erase(key)
    await library.close(key)


async def _erase_names(library: Library, record: Record, ignored: set[str]) -> set[str]:
    """Gives the keys of the names that went. Those that another game has too stay."""
    others = (game for game in _every_game(library) if game.key not in ignored)
    still_playing = {name for game in others for name in game.players}
    names = {name for copy in (record, *record.rivals) for name in copy.game.players}
    gone = await library.people.forget(names, still_playing)
    await library.unsent_forms.drop_those_naming(gone | (names - still_playing))
    damaged = Shelf(library.store, contents.DAMAGED)
    for key in damaged.statuses():
        if key.partition(".")[0] in _FILES_OF_NAMES:
            data = library.store.medium.read(damaged.file_name(key)) or b""
            texts = data.decode(errors="replace").split('"')
            if gone.intersection(map(person_key, texts)):
                await damaged.erase(key)
    return gone


async def _erase_copies(library: Library, key: str, record: Record) -> None:
    # A game's own file and its previous state hold no other game, so they need not be read.
    own_files = {key, *(game.key for game in _every_game(library))}
    for shelf_name in _SHELVES_WITH_COPIES:
        shelf = Shelf(library.store, shelf_name)
        for other in shelf.statuses().keys() - own_files:
            if _is_a_copy(library, shelf, other, key, record):
                await shelf.erase(other)
                await library.recent.forget(other)
                await library.game_index.forget(other)


def _is_a_copy(library: Library, shelf: Shelf, other: str, key: str, record: Record) -> bool:
    with suppress(StoreError, Refusal):
        copy = from_json(shelf.read(other).body.get("game"))
        ours = library.reception.ours(copy)
        return id_of(ours.record if ours else copy) == id_of(record)
    # A file that cannot be parsed is known by its name, or by the id in it.
    data = library.store.medium.read(shelf.file_name(other)) or b""
    return other.partition(".")[0] == key or encoded(id_of(record)) in data


def _every_game(library: Library) -> list[Summary]:
    return [*library.game_index.summaries(), *library.game_index.summaries(deleted=True)]
