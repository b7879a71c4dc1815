"""Seasons made from the index of games, and kept until it or the list of people changes."""

from functools import lru_cache

from scorer.library.documents.people_file import PeopleFile
from scorer.library.lists.game_index import GameIndex
from scorer.seasons.experience import has_a_learner
from scorer.seasons.groups import Group, groups_of
from scorer.seasons.season import Season, Selection, Span

_SEASONS_KEPT = 4
"""Enough for Home, the results and Statistics to look at different ones."""


class Seasons:
    """Nothing here reads a file, so a view may ask."""

    def __init__(self, game_index: GameIndex, people: PeopleFile) -> None:
        self._game_index = game_index
        self._people = people
        self._made_from: object = None
        self._kept = lru_cache(_SEASONS_KEPT)(self._make)
        self._groups: list[Group] | None = None
        self._learning: dict[tuple[str, ...], bool] = {}

    def of_year(self, year: int, group: str | None = None) -> Season | None:
        """As of the last scan. None until a scan has reached every game."""
        if not self._game_index.is_read_in_full:
            return None
        return self.of(Selection(Span.of_year(year), group=group))

    def of(self, selection: Selection) -> Season:
        """Of the games scanned so far."""
        self._forget_what_is_out_of_date()
        return self._kept(selection)

    @property
    def groups(self) -> list[Group]:
        """Of the games scanned so far, with that of the newest game first."""
        self._forget_what_is_out_of_date()
        if self._groups is None:
            self._groups = groups_of(self._game_index.summaries(), self._people.current)
        return self._groups

    def has_a_learner(self, players: tuple[str, ...]) -> bool:
        self._forget_what_is_out_of_date()
        if players not in self._learning:
            games = self._game_index.summaries()
            self._learning[players] = has_a_learner(players, games, self._people.current)
        return self._learning[players]

    def _forget_what_is_out_of_date(self) -> None:
        source = (self._game_index.edition, self._people.current)
        if source != self._made_from:
            self._kept.cache_clear()
            self._learning.clear()
            self._groups = None
            self._made_from = source

    def _make(self, selection: Selection) -> Season:
        game_index = self._game_index
        return Season(
            game_index.summaries(), self._people.current, selection, game_index.unreadable()
        )
