"""Games that were probably added twice, such as from one paper on two phones."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from scorer.library.documents import contents
from scorer.library.documents.document import set_of_texts
from scorer.library.documents.people_file import PeopleFile
from scorer.library.games.changes import Change, SetNote, SetStake
from scorer.library.lists.game_index import GameIndex
from scorer.rules.game import Game
from scorer.rules.record import Record
from scorer.seasons.summary import Summary
from storage.shelf import Store

_BETWEEN_NOTES = " · "


class Double(NamedTuple):
    original: Summary
    copy: Summary
    """The one to delete. Every phone picks the same one, so the other survives everywhere."""


class Doubles:
    """Looks among the games that have been scanned, and remembers which were said to be two."""

    def __init__(self, store: Store, game_index: GameIndex, people: PeopleFile) -> None:
        self._distinct = set_of_texts(store, contents.NOT_DOUBLES, "ids")
        self._game_index = game_index
        self._people = people

    def like(self, record: Record) -> Summary | None:
        """A stored game that this one from paper probably repeats."""
        likeness = self._likeness(record.game)
        same_day = (game for game in self._counted() if game.day == record.header.started)
        alike = (game for game in same_day if self._likeness(game) == likeness)
        return min(alike, key=_precedence, default=None)

    def in_doubt(self) -> list[Double]:
        """The newest first, with each copy named once. Only a game from paper can be a copy."""
        by_totals: dict[Hashable, list[Summary]] = defaultdict(list)
        for game in self._counted():
            by_totals[game.day, *sorted(game.totals)].append(game)
        alike = [games for games in by_totals.values() if len(games) > 1]
        distinct = self._distinct.read() if alike else frozenset()
        return [double for games in alike for double in self._among(games, distinct)]

    async def keep_both(self, one_id: str, other_id: str) -> None:
        await self._distinct.update(lambda ids: ids | {one_id, other_id})

    def _among(self, games: list[Summary], distinct: frozenset[str]) -> Iterable[Double]:
        originals: dict[Hashable, Summary] = {}
        for game in sorted(games, key=_precedence):
            original = originals.setdefault(self._likeness(game), game)
            is_answered = {game.id, original.id} <= distinct
            if game is not original and game.totals_only and not is_answered:
                yield Double(original, game)

    def _counted(self) -> list[Summary]:
        return [game for game in self._game_index.summaries() if game.counts and game.day]

    def _likeness(self, game: Summary | Game) -> Hashable:
        """Equal for games in which the same people have the same totals, in any seats."""
        keys = map(self._people.current.key_of, game.players)
        return frozenset(zip(keys, game.totals, strict=True))


def carried_over(original: Record, copy: Record) -> list[Change]:
    """The changes that give the original its copy's note, and its stake if it has none itself."""
    changes: list[Change] = []
    note = _both_notes(original.header.note, copy.header.note)
    if note != original.header.note:
        changes.append(SetNote(original, note))
    if copy.header.stake and not original.header.stake:
        changes.append(SetStake(original, copy.header.stake))
    return changes


def _both_notes(first: str, second: str) -> str:
    """What both of them say is said once, so that answering again adds nothing."""
    parts = first.split(_BETWEEN_NOTES) if first else []
    added = [part for part in second.split(_BETWEEN_NOTES) if part and part not in parts]
    return _BETWEEN_NOTES.join([*parts, *added])


def _precedence(game: Summary) -> tuple[bool, str]:
    """A game that was scored deal by deal is worth more than its totals from paper."""
    return game.totals_only, game.id
