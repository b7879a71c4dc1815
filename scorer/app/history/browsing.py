"""Searching the history and narrowing the statistics."""

import unicodedata

from scorer.app.shell.inputs import TextInput
from scorer.app.window import Window
from scorer.library.statistics import PlayerRecord, player_records
from scorer.library.summary import Summary
from scorer.rules.table import person_key

PAGE = 20


def _searchable(text: str) -> str:
    """Without accents, so that "rehor" finds Řehoř."""
    decomposed = unicodedata.normalize("NFD", person_key(text))
    return "".join(each for each in decomposed if not unicodedata.combining(each))


class Paged:
    def __init__(self, window: Window) -> None:
        self.library = window.library
        self.limit = PAGE

    def show_more(self) -> None:
        self.limit += PAGE


class HistoryForm(Paged):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.search = TextInput()
        self.deleted = False

    @property
    def games(self) -> list[Summary]:
        games, wanted = self.library.summaries(self.deleted), _searchable(self.search.text)
        if not wanted:
            return games
        everyone = {name for game in games for name in game.players}
        found = {name for name in everyone if wanted in _searchable(name)}
        return [game for game in games if not found.isdisjoint(game.players)]


class StatisticsForm(Paged):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.table_size: int | None = None
        self.regular_only = False
        self.opened: str | None = None

    @property
    def records(self) -> list[PlayerRecord]:
        return player_records(
            game
            for game in self.library.summaries()
            if self.table_size in (None, len(game.players))
            and (game.regular or not self.regular_only)
        )
