"""What each thing is worth, and the reasons that a score is made of."""

from collections.abc import Mapping
from typing import NamedTuple


class Price(NamedTuple):
    """Something that scores, such as a trick or the queen of hearts, and what one is worth."""

    key: str
    """No two prices of a game have the same key."""
    points: int
    name: str = ""
    """What the table calls it. The standard prices are named by `scorer.i18n` instead."""

    def award(self, times: int = 1) -> tuple["Reason", ...]:
        return (Reason(self, times),) if times else ()

    def with_points(self, points: Mapping[str, int]) -> "Price":
        """The same price, with the value that `points` gives for its key, if it gives one."""
        return self._replace(points=points.get(self.key, self.points))


class Reason(NamedTuple):
    """One part of a seat's score: it took something so many times."""

    price: Price
    times: int

    @property
    def points(self) -> int:
        return self.times * self.price.points
