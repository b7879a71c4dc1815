"""Searching the history."""

from itertools import groupby

from scorer.features.history.state.stored_games import StoredGames
from scorer.library.library import Library
from scorer.seasons.people import without_accents
from scorer.seasons.summary import Summary
from scorer.shell.inputs import Choice, TextInput

_PAGE = 20
_DIGITS_OF_A_YEAR = 4


class HistoryForm:
    def __init__(self, library: Library, stored: StoredGames) -> None:
        self._library = library
        self.stored = stored
        self.search = TextInput()
        self.deleted = Choice(False)
        self.limit = _PAGE

    def show_more(self) -> None:
        self.limit += _PAGE

    @property
    def games(self) -> list[Summary]:
        """Those in which every word is found: in any of a player's names, the note or the year."""
        games = self._library.catalogue.summaries(deleted=self.deleted.value)
        for word in without_accents(self.search.text).split():
            games = self._those_with(word, games)
        return games

    def _those_with(self, word: str, games: list[Summary]) -> list[Summary]:
        names = {name for game in games for name in game.players}
        matching = {name for name in names if self._person_matches(name, word)}
        may_be_a_date = len(word) >= _DIGITS_OF_A_YEAR
        return [
            game
            for game in games
            if not matching.isdisjoint(game.players)
            or (may_be_a_date and game.day.startswith(word))
            or (game.note and word in without_accents(game.note))
        ]

    def _person_matches(self, name: str, word: str) -> bool:
        person = self._library.people.current.person(name)
        return any(word in without_accents(spelling) for spelling in (person.name, *person.also))


def by_month(games: list[Summary]) -> list[list[Summary]]:
    """The games, which are in the order of their days, in a list for each month."""
    return [list(month) for _, month in groupby(games, key=_month_of)]


def _month_of(game: Summary) -> str:
    return game.day[: len("2026-03")]
