"""A season's table in the order of one column, with the places that this order gives."""

from collections.abc import Callable
from enum import StrEnum
from fractions import Fraction
from typing import Any, NamedTuple

from scorer.people.people import czech_order
from scorer.seasons.season import Season, Standing, shared_places

_SHARE_OF_GAMES_FOR_AN_AVERAGE = Fraction(1, 4)
"""Of the games of whoever played most. One lucky evening must not win a season."""


class Column(StrEnum):
    """The values are the words in `stats --by` and in addresses."""

    NAME = "name"
    GAMES = "games"
    WINS = "wins"
    PLACE = "place"
    POINTS = "points"
    PER_GAME = "per-game"
    MONEY = "money"

    @property
    def is_an_average(self) -> bool:
        return self in (Column.PLACE, Column.PER_GAME)

    @property
    def is_of_merit(self) -> bool:
        """Nobody wins by the alphabet, or by turning up."""
        return self not in (Column.NAME, Column.GAMES)


class Order(NamedTuple):
    column: Column = Column.WINS
    currency: str | None = None
    """If the season does not have it, the one used most is taken."""
    reversed: bool = False


class Ranking:
    def __init__(self, season: Season, order: Order) -> None:
        self.order = order
        self.currency = order.currency
        if self.currency not in season.currencies:
            self.currency = next(iter(season.currencies), None)
        most_games = max((standing.games for standing in season.standings), default=0)
        self._games_for_an_average = most_games * _SHARE_OF_GAMES_FOR_AN_AVERAGE

        sort_key = self._sort_key()
        in_order = sorted(season.standings, key=sort_key)
        ranked = [standing for standing in in_order if self._is_ranked(standing)]
        unranked = [standing for standing in in_order if not self._is_ranked(standing)]
        self.places = {} if order.column is Column.NAME else shared_places(ranked, sort_key)
        """By person. The alphabet gives no places."""
        if order.reversed:
            ranked.reverse()
        self.standings = ranked + unranked
        self.passes_over_a_player = any(standing.games for standing in unranked)
        """Whether someone who played has no place: for too few games, or none for this money."""

    def is_winning(self, standing: Standing) -> bool:
        return self.order.column.is_of_merit and self.places.get(standing.key) == 1

    def _is_ranked(self, standing: Standing) -> bool:
        match self.order.column:
            case Column.NAME:
                return True
            case Column.PLACE | Column.PER_GAME:
                return standing.games > 0 and standing.games >= self._games_for_an_average
            case Column.MONEY:
                return self.currency in standing.hundredths
        return standing.games > 0

    def _sort_key(self) -> Callable[[Standing], Any]:
        """Lower is better."""
        keys: dict[Column, Callable[[Standing], Any]] = {
            Column.NAME: lambda standing: czech_order(standing.name),
            Column.GAMES: lambda standing: -standing.games,
            Column.WINS: lambda standing: standing.merit,
            Column.PLACE: lambda standing: (not standing.games, standing.average_place or 0),
            Column.POINTS: lambda standing: -standing.points_in_favour,
            Column.PER_GAME: lambda standing: (not standing.games, -(standing.per_game or 0)),
            Column.MONEY: lambda standing: -standing.hundredths.get(self.currency or "", 0),
        }
        return keys[self.order.column]
