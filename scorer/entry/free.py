"""The entry of a free sub-game: each player's points, typed digit by digit."""

from dataclasses import dataclass, replace
from typing import Self

from scorer.entry import errors
from scorer.entry.entry import Entry, Share, SubGameEntry, Tap, Target
from scorer.rules.errors import Refusal
from scorer.rules.outcomes import Outcome, Typed
from scorer.rules.points import POINT_LIMIT
from scorer.rules.subgames import FreeGame


@dataclass(frozen=True)
class FreeEntry(SubGameEntry[FreeGame]):
    is_typing: bool = False
    """The next digit is added to the number in focus. Otherwise it replaces that number."""
    minus_first: bool = False
    """The sign was tapped before any digit."""
    moved_on_by_itself: bool = False
    """The last tap was a lone 0, which no digit can follow. An arrow after it belongs to it."""

    @property
    def seat_in_focus(self) -> int | None:
        return self.focus

    @property
    def is_final(self) -> bool:
        return self.problem is None and self.focus is None

    def tap_for_digit(self, digit: int) -> Tap:
        return Tap(Target.NUMBER, digit)

    def emptied(self) -> Self:
        return replace(self, values=(None,) * self.players, focus=self.seats_in_play[0])

    def holding(self, outcome: Outcome) -> Self:
        assert isinstance(outcome, Typed)
        return replace(self, values=outcome.per_seat)

    @property
    def _places(self) -> tuple[int, ...]:
        return self.seats_in_play

    def _after(self, tap: Tap) -> Entry:
        if self.moved_on_by_itself:
            entry = replace(self, moved_on_by_itself=False)
            return entry if tap.target is Target.NEXT else entry._after(tap)
        settled = replace(self, is_typing=False, minus_first=False)
        if tap.target is Target.SEAT:
            return replace(settled, focus=tap.value)
        if self.focus is None:
            raise errors.no_player_in_focus()
        so_far = self.values[self.focus] or 0
        match tap.target:
            case Target.NEXT:
                return settled._entered(self.values, self.focus, so_far)
            case Target.SIGN if so_far:
                turned = self._with(self.focus, -so_far)
                return replace(turned, minus_first=so_far > 0 and not self.is_typing)
            case Target.SIGN:
                return replace(self, minus_first=not self.minus_first)
            case Target.NUMBER if tap.value == 0 and not self.is_typing:
                entered = settled._entered(self.values, self.focus, 0)
                return replace(entered, moved_on_by_itself=True)
            case Target.NUMBER if tap.value in range(10):
                return self._with_digit(self.focus, so_far, tap.value)
        raise errors.meaningless_tap()

    def _with_digit(self, seat: int, so_far: int, digit: int) -> Self:
        # A sign that was tapped on an old number holds for the one that replaces it too.
        is_negative = self.minus_first or (self.is_typing and so_far < 0)
        size = abs(so_far) * 10 + digit if self.is_typing else digit
        if size > POINT_LIMIT:
            raise errors.number_too_high(size)
        typed = self._with(seat, -size if is_negative else size)
        return replace(typed, is_typing=True, minus_first=False)

    def _with(self, seat: int, points: int) -> Self:
        return replace(self, values=(*self.values[:seat], points, *self.values[seat + 1 :]))

    def _outcome(self) -> Typed:
        return Typed(tuple(points or 0 for points in self.values))

    def _missing(self) -> Refusal | None:
        lacks_points = any(self.values[seat] is None for seat in self.seats_in_play)
        return errors.incomplete() if lacks_points else None

    def _share(self, seat: int) -> Share | None:
        points = self.values[seat]
        return None if points is None else Share(points, self.sub_game)
