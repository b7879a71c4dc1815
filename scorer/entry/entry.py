"""A deal being entered. Every tap gives a new entry, or is refused with a reason."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Generic, NamedTuple, Self, TypeVar, cast

from scorer.entry import errors
from scorer.entry.errors import TapRefused
from scorer.rules.deal import Deal, Slot
from scorer.rules.errors import Refusal
from scorer.rules.house import HouseRules
from scorer.rules.messages import marked
from scorer.rules.outcomes import Conceded, Outcome
from scorer.rules.subgames import SubGame

Kind = TypeVar("Kind", bound=SubGame)
Values = tuple[int | None, ...]


class Target(StrEnum):
    """Stored drafts hold these values."""

    SEAT = auto()
    NUMBER = auto()
    THING = "queen"
    NOBODY = auto()
    CHOICE = auto()
    CONCEDE = auto()
    NEXT = auto()
    """Ends a number that is typed digit by digit."""
    SIGN = auto()
    MORE_CHOICES = auto()


class Tap(NamedTuple):
    target: Target
    value: int = 0


class Share(NamedTuple):
    """What is entered for one player: so many of what the sub-game counts."""

    times: int
    sub_game: SubGame
    filled_in: bool = False


@dataclass(frozen=True)
class Entry(ABC):
    slot: Slot
    rules: HouseRules
    players: int
    fill_in: bool
    choice: str | None = None
    conceded: bool = False
    values: Values = ()
    focus: int | None = None

    def after(self, tap: Tap) -> "Entry":
        if tap.target is Target.CONCEDE and self.choice:
            if not self.can_concede:
                raise TapRefused(
                    marked("A maturant can concede only before the first card"),
                    code="too_late_to_concede",
                )
            return replace(self.emptied(), conceded=True)
        if self.conceded:
            raise TapRefused(marked("It is conceded. Tap Back to enter it"), code="is_conceded")
        if tap.target is Target.SEAT and tap.value not in range(self.players):
            raise errors.meaningless_tap()
        if tap.target is Target.SEAT and tap.value == self.sits_out:
            raise TapRefused(marked("The dealer sits out this deal"), code="sits_out")
        return self._after(tap)

    @property
    def sits_out(self) -> int | None:
        """The seat that gets no cards in this deal, if there is one."""
        return self.slot.sits_out(self.rules)

    @property
    def seats_in_play(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.players) if seat != self.sits_out)

    @cached_property
    def deal(self) -> Deal | None:
        """The deal as entered so far, which may be an impossible one; see `problem`."""
        outcome = Conceded() if self.conceded else self._outcome()
        return Deal(self.slot, outcome, self.choice) if outcome else None

    @cached_property
    def problem(self) -> Refusal | None:
        """Why this cannot be saved yet. The engine's own check has the last word."""
        missing = None if self.conceded else self._missing()
        if missing:
            return missing
        assert self.deal
        try:
            self.deal.check(self.rules, self.players)
        except Refusal as refusal:
            return refusal
        return None

    @property
    def can_concede(self) -> bool:
        """A maturant concedes before the first card, so never once a result is being entered."""
        return self.choice is not None and all(value is None for value in self.values)

    def share(self, seat: int) -> Share | None:
        return None if self.conceded or seat == self.sits_out else self._share(seat)

    @property
    def is_final(self) -> bool:
        """Complete, with nothing that further taps could add."""
        return self.problem is None

    @property
    def seat_in_focus(self) -> int | None:
        return None

    def tap_for_digit(self, digit: int) -> Tap:
        """What a digit on a keyboard stands for."""
        return Tap(Target.SEAT, digit - 1) if digit else Tap(Target.NOBODY)

    @abstractmethod
    def emptied(self) -> Self: ...

    @abstractmethod
    def holding(self, outcome: Outcome) -> Self: ...

    @abstractmethod
    def _after(self, tap: Tap) -> "Entry": ...

    @abstractmethod
    def _outcome(self) -> Outcome | None: ...

    @abstractmethod
    def _missing(self) -> Refusal | None: ...

    @abstractmethod
    def _share(self, seat: int) -> Share | None: ...

    def _entered(self, values: Values, at: int, value: int) -> Self:
        """The focus moves on, and from the end back to what is still empty."""
        values = (*values[:at], value, *values[at + 1 :])
        later = [place for place in self._places if place > at]
        empty = [place for place in self._places if values[place] is None]
        return replace(self, values=values, focus=next(iter(later + empty), None))

    @property
    def _places(self) -> tuple[int, ...]:
        """The indexes of the values that are asked for."""
        return tuple(range(len(self.values)))


class SubGameEntry(Entry, Generic[Kind]):
    @property
    def sub_game(self) -> Kind:
        return cast(Kind, self.rules.sub_game(self.choice or self.slot.stage))
