"""Searching the history."""

from itertools import groupby

from scorer.features.history.state.search import Term, terms_of
from scorer.features.history.state.stored_games import StoredGames
from scorer.library.library import Library
from scorer.people.people import without_accents
from scorer.seasons.groups import games_in
from scorer.seasons.summary import Summary
from scorer.shell.forms.group_filter import GroupFilter
from scorer.shell.forms.inputs import Choice, TextInput
from scorer.shell.navigator import HasOptions
from scorer.shell.routes import Options
from scorer.shell.visitor import Visitor

_PAGE = 20


class HistoryForm(HasOptions):
    def __init__(self, library: Library, stored: StoredGames, visitor: Visitor) -> None:
        self._visitor = visitor
        self._library = library
        self.stored = stored
        self.search = TextInput()
        self.deleted = Choice(False)
        self.group = GroupFilter(library.seasons)
        self.limit = _PAGE

    @property
    def options(self) -> Options:
        return self.group.options

    def take_options(self, options: Options) -> None:
        self.group.take_options(options)

    @property
    def _label(self) -> str | None:
        """Deleted games are listed together, since a group goes with its last game."""
        return None if self.deleted.value else self.group.label

    @property
    def mixes_groups(self) -> bool:
        return self._label is None and self.group.has_a_choice

    def show_more(self) -> None:
        self.limit += _PAGE

    @property
    def has_deleted_games(self) -> bool:
        return bool(self._library.game_index.summaries(deleted=True))

    @property
    def is_empty(self) -> bool:
        """Whether there is nothing to search or filter."""
        if self.stored.share_read < 1 or self._library.game_index.summaries():
            return False
        return not (self.deleted.value and self.has_deleted_games)

    @property
    def games(self) -> list[Summary]:
        """Those in which every term is found: in any of a player's names, the note or the date."""
        stored = self._library.game_index.summaries(deleted=self.deleted.value)
        games = games_in(self._label, stored)
        for term in terms_of(self._visitor.t, self.search.text):
            games = self._those_with(term, games)
        return games

    def _those_with(self, term: Term, games: list[Summary]) -> list[Summary]:
        names = {name for game in games for name in game.players}
        matching = {name for name in names if self._person_matches(name, term.text)}
        return [
            game
            for game in games
            if not matching.isdisjoint(game.players)
            or (term.days and term.days.match(game.day))
            or (game.note and term.text in without_accents(game.note))
        ]

    def _person_matches(self, name: str, word: str) -> bool:
        person = self._library.people.current.person(name)
        return any(word in without_accents(spelling) for spelling in (person.name, *person.also))


def by_month(games: list[Summary]) -> list[list[Summary]]:
    """The games, which are in the order of their days, in a list for each month."""
    return [list(month) for _, month in groupby(games, key=_month_of)]


def _month_of(game: Summary) -> str:
    return game.day[: len("2026-03")]
