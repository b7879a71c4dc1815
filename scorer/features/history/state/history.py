"""Searching the history."""

from itertools import groupby

from scorer.features.history.state.stored_games import StoredGames
from scorer.library.library import Library
from scorer.seasons.people import without_accents
from scorer.seasons.summary import Summary
from scorer.shell.inputs import Choice, TextInput

_PAGE = 20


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
        people = self._library.people.current
        for word in without_accents(self.search.text).split():
            names = {name for game in games for name in game.players}
            found = {
                name
                for name, person in ((name, people.person(name)) for name in names)
                if any(word in without_accents(each) for each in (person.name, *person.also))
            }
            games = [
                game
                for game in games
                if not found.isdisjoint(game.players)
                or (len(word) >= 4 and game.day.startswith(word))
                or (game.note and word in without_accents(game.note))
            ]
        return games


def by_month(games: list[Summary]) -> list[tuple[str, list[Summary]]]:
    """Each month goes by a day in it."""
    months = (list(own) for _, own in groupby(games, key=lambda game: game.day[:7]))
    return [(own[0].day, own) for own in months]
