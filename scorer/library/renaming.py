"""Gives a group another name, by relabelling its games one at a time."""

from collections.abc import AsyncIterator
from contextlib import suppress

from scorer.library.errors import NoSuchGame
from scorer.library.library import Library
from scorer.seasons.groups import games_in


async def rename_group(library: Library, old: str, new: str) -> AsyncIterator[float]:
    """Gives the share done after each game. If it is cut short, doing it again finishes it.

    Deleted games go first and the newest game last. So for as long as any game is left, the old
    name is still listed, in the same place.
    """
    game_index = library.game_index
    for _ in game_index.scan():
        yield 0
    newest_first = [*game_index.summaries(), *game_index.summaries(deleted=True)]
    left = [game for game in games_in(old, newest_first) if game.group != new]
    for done, game in enumerate(reversed(left), 1):
        # Another window may have erased it meanwhile.
        with suppress(NoSuchGame):
            await library.relabel(game.key, new)
        yield done / len(left)
