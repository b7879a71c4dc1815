"""Games that were probably added twice, such as from one paper on two phones."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence, Set
from itertools import chain
from typing import NamedTuple

from scorer.formats.record import is_a_repeat
from scorer.library.documents import contents
from scorer.library.documents.document import set_of_texts
from scorer.library.documents.people_file import PeopleFile
from scorer.library.games.changes import Change, SetNote, SetStake
from scorer.library.lists.game_index import GameIndex
from scorer.people.people import People
from scorer.rules.record import BETWEEN_NOTES, Record
from scorer.seasons.summary import Summary
from storage.shelf import Store


class Double(NamedTuple):
    original: Summary
    copy: Summary
    """The one to delete. Every phone picks the same one, so the other survives everywhere."""


def likeness(day: str, players: Sequence[str], totals: Sequence[int], people: People) -> Hashable:
    """Equal for games of one day in which the same people have the same totals, in any seats."""
    return day, frozenset(zip(map(people.key_of, players), totals, strict=True))


def original_of(record: Record, games: Iterable[Summary], people: People) -> Summary | None:
    """The game that this one, from paper or a spreadsheet, probably repeats."""
    day = record.header.started or ""
    wanted = likeness(day, record.game.players, record.game.totals, people)
    same_day = (game for game in _counted(games) if game.day == day)
    alike = (game for game in same_day if _likeness_of(game, people) == wanted)
    return min(alike, key=_precedence, default=None)


def doubles_among(games: Iterable[Summary], people: People, distinct: Set[str]) -> list[Double]:
    """Each copy is named once, and only a game from paper can be one.

    `distinct` has the ids of games that the user has said are no doubles. A spreadsheet says so by
    repeating a row.
    """
    # Totals are far quicker to compare than people, and rule out nearly every game.
    by_totals: dict[Hashable, list[Summary]] = defaultdict(list)
    for game in _counted(games):
        if not is_a_repeat(game.id):
            by_totals[game.day, *sorted(game.totals)].append(game)
    groups = [sorted(group, key=_precedence) for group in by_totals.values() if len(group) > 1]
    originals: dict[Hashable, Summary] = {}
    doubles = []
    for game in chain.from_iterable(groups):
        original = originals.setdefault(_likeness_of(game, people), game)
        is_answered = {game.id, original.id} <= distinct
        if game is not original and game.totals_only and not is_answered:
            doubles.append(Double(original, game))
    return doubles


class Doubles:
    """Looks among the games that have been scanned, and remembers which were said to be two."""

    def __init__(self, store: Store, game_index: GameIndex, people: PeopleFile) -> None:
        self._distinct = set_of_texts(store, contents.NOT_DOUBLES, "ids")
        self._game_index = game_index
        self._people = people
        self.refresh()

    def refresh(self) -> None:
        self._distinct.read()

    def like(self, record: Record) -> Summary | None:
        return original_of(record, self._game_index.summaries(), self._people.current)

    def in_doubt(self) -> list[Double]:
        """The newest first, as of the last scan."""
        games = self._game_index.summaries()
        return doubles_among(games, self._people.current, self._distinct.current)

    async def keep_both(self, one_id: str, other_id: str) -> None:
        await self._distinct.update(lambda ids: ids | {one_id, other_id})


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
    parts = first.split(BETWEEN_NOTES) if first else []
    added = [part for part in second.split(BETWEEN_NOTES) if part and part not in parts]
    return BETWEEN_NOTES.join([*parts, *added])


def _counted(games: Iterable[Summary]) -> Iterable[Summary]:
    return (game for game in games if game.counts and game.day)


def _likeness_of(game: Summary, people: People) -> Hashable:
    return likeness(game.day, game.players, game.totals, people)


def _precedence(game: Summary) -> tuple[bool, str]:
    """A game that was scored deal by deal is worth more than its totals from paper."""
    return game.totals_only, game.id
