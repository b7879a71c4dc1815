"""Removes every trace of a deleted game but its id, which keeps it from coming back."""

from contextlib import suppress

from scorer.formats.record import from_json, id_of
from scorer.library.errors import NoSuchGame
from scorer.library.library import Library
from scorer.library.rematches import forget_rematches_of
from scorer.rules.errors import Refusal
from scorer.rules.record import Record
from scorer.seasons.summary import Summary
from storage.errors import StoreError
from storage.shelf import Shelf, encoded

_SHELVES_WITH_COPIES = ("games", "previous-games", "merged", "damaged")


async def erase(library: Library, key: str) -> None:
    """The game's own file goes last, so an erasure that is cut short can be done again."""
    await library.read_all()
    stored = library.files.read(key)
    if not stored.deleted:
        raise NoSuchGame  # Another window has brought it back.
    await library.deleted_ids.add([id_of(stored.record)])
    await _erase_names(library, key, stored.record)
    await _erase_copies(library, key, stored.record)
    await forget_rematches_of(library.store, key)
    await library.backed_up.forget(key)
    await library.recent.forget(key)
    await Shelf(library.store, "games").erase(key)
    await library.close(key)
    await library.read_all()


async def _erase_names(library: Library, key: str, record: Record) -> None:
    """Those that another game has too are that game's, and stay."""
    still_playing = {
        name for game in _every_game(library) if game.key != key for name in game.players
    }
    names = {name for copy in (record, *record.rivals) for name in copy.game.players}
    await library.people.forget(names, still_playing)
    await library.unsent_forms.drop_those_naming(names - still_playing)


async def _erase_copies(library: Library, key: str, record: Record) -> None:
    # A game's own file and its previous state hold no other game, so they need not be read.
    own_files = {key, *(game.key for game in _every_game(library))}
    for shelf_name in _SHELVES_WITH_COPIES:
        shelf = Shelf(library.store, shelf_name)
        for other in shelf.stamps().keys() - own_files:
            if _is_a_copy(library, shelf, other, key, record):
                await shelf.erase(other)
                await library.recent.forget(other)


def _is_a_copy(library: Library, shelf: Shelf, other: str, key: str, record: Record) -> bool:
    with suppress(StoreError, Refusal):
        copy = from_json(shelf.read(other).body.get("game"))
        ours = library.reception.ours(copy)
        return id_of(ours.record if ours else copy) == id_of(record)
    # A file that cannot be parsed is known by its name, or by the id in it.
    data = library.store.medium.read(shelf.file_name(other)) or b""
    return other.partition(".")[0] == key or encoded(id_of(record)) in data


def _every_game(library: Library) -> list[Summary]:
    return [*library.catalogue.summaries(), *library.catalogue.summaries(deleted=True)]
