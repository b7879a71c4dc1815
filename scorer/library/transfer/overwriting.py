"""Writes a file of the user's choosing without erasing what only the older file holds."""

from itertools import count
from pathlib import Path

from scorer.formats import errors, jsonfile
from scorer.formats.backup import Contents, is_written_backup, read_file
from scorer.formats.people import people_from
from scorer.formats.record import from_json, id_of
from scorer.merging.fields import values_of
from scorer.merging.merge import merge
from scorer.rules.errors import Refusal
from scorer.rules.names import person_key
from storage.causes import real_causes
from storage.folder import save_as


def save_keeping_games(path: Path, data: bytes) -> Path | None:
    """If the file there holds something that `data` lacks, it is kept under the name given back."""
    with real_causes(path, writing=True):
        kept = _move_aside_if_needed(path, data)
        try:
            save_as(path, data, private=is_written_backup(data))
        except OSError:
            if kept:
                kept.rename(path.resolve())
            raise
    return kept


def _move_aside_if_needed(path: Path, data: bytes) -> Path | None:
    if not path.is_file():
        return None
    old = jsonfile.read_limited(path, jsonfile.BACKUP_MEGABYTES)
    if not old or old == data or not _would_lose(old, data):
        return None
    names = (path.with_name(f"{path.stem}-kept-{n}{path.suffix}") for n in count(1))
    kept = next(free for free in names if not free.exists())
    path.resolve().rename(kept)
    return kept


def _would_lose(old: bytes, new: bytes) -> bool:
    """A backup replaces only a backup. An export replaces any file that holds no other game."""
    writes_a_backup = is_written_backup(new)
    # With its zeros removed, UTF-16 can be searched like UTF-8.
    if b"barnabasky-" not in old.replace(b"\0", b""):
        return writes_a_backup
    try:
        theirs = read_file(old, [])
        if writes_a_backup and not theirs.is_backup:
            return True
        if not (theirs.games or theirs.people):
            return False
        ours = read_file(new, [])
        return not _people_in(theirs) <= _people_in(ours) or _lacks_a_game(ours, theirs)
    except errors.SheetInsteadOfRecord:
        return writes_a_backup or old.lstrip().startswith(b"{")
    except Refusal:
        return True  # What cannot be read may still hold games.


def _lacks_a_game(ours: Contents, theirs: Contents) -> bool:
    """Whether a game of theirs, or any part of one, is missing from ours."""
    documents = (parsed() for parsed in ours.games)
    by_id = {game.get("id"): game for game in documents if isinstance(game, dict)}
    for parsed in theirs.games:
        source = parsed()
        if isinstance(source, dict) and by_id.get(str(source.get("id"))) == source:
            continue
        copy = from_json(source)
        our_copy = from_json(by_id.get(id_of(copy)))
        if our_copy.game.played_deals < copy.game.played_deals:
            return True
        merged = merge(our_copy, copy)
        if (values_of(merged), merged.rivals) != (values_of(our_copy), our_copy.rivals):
            return True
    return False


def _people_in(contents: Contents) -> set[str]:
    listed = people_from(contents.people or [])
    return {person_key(name) for person in listed for name in person.names}
