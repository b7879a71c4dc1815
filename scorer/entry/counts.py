"""Entries that give each player a count."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, TypeVar

from scorer.entry import errors
from scorer.entry.entry import Entry, Share, SubGameEntry, Tap, Target, Values
from scorer.entry.errors import TapRefused
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked
from scorer.rules.outcomes import Counts, Outcome
from scorer.rules.subgames import CountGame, LeftGame

Counted = TypeVar("Counted", bound=CountGame | LeftGame)
_HIGHEST_WITH_A_KEY = 11
"""Twelve keys fit under a thumb. Higher counts are typed digit by digit."""


class _CountsEntry(SubGameEntry[Counted]):
    """The values are a number for each seat."""

    @property
    def shown(self) -> Values:
        """The values, with whatever follows from them filled in."""
        return self.values

    @property
    def highest(self) -> int:
        return self.sub_game.highest(len(self.seats_in_play))

    @property
    def left(self) -> int:
        return max(self.highest - sum(value or 0 for value in self.values), 0)

    def emptied(self) -> Self:
        return replace(self, values=(None,) * self.players, focus=self.seats_in_play[0])

    @property
    def _places(self) -> tuple[int, ...]:
        return self.seats_in_play

    def holding(self, outcome: Outcome) -> Self:
        assert isinstance(outcome, Counts)
        return replace(self, values=outcome.per_seat)

    def _outcome(self) -> Counts | None:
        return Counts(tuple(count or 0 for count in self.shown))

    def _share(self, seat: int) -> Share | None:
        count = self.shown[seat]
        if count is None:
            return None
        return Share(count, self.sub_game, filled_in=self.values[seat] is None)


class TallyEntry(_CountsEntry[CountGame]):
    """For counts that need not reach the total. Each tap on a player adds one."""

    @property
    def nobody_took_any(self) -> bool:
        return set(self.values) == {0}

    @property
    def is_final(self) -> bool:
        return self.conceded or self.nobody_took_any

    def _after(self, tap: Tap) -> Entry:
        if tap.target is Target.NOBODY:
            return replace(self, values=(0,) * self.players)
        if tap.target is not Target.SEAT:
            raise errors.meaningless_tap()
        if not self.left:
            raise errors.AllTaken(self.sub_game)
        counts = [count or 0 for count in self.values]
        counts[tap.value] += 1
        return replace(self, values=tuple(counts))

    def _outcome(self) -> Counts | None:
        return None if None in self.values else super()._outcome()

    def _missing(self) -> Refusal | None:
        return errors.incomplete() if None in self.values else None


class KeypadEntry(_CountsEntry[Counted]):
    @property
    def keys(self) -> range:
        return range(self.highest + 1)

    @property
    def accepted_keys(self) -> range:
        return range(0) if self.seat_in_focus is None else self.keys

    @property
    def seat_in_focus(self) -> int | None:
        return None if self.conceded else self.focus

    def tap_for_digit(self, digit: int) -> Tap:
        return Tap(Target.NUMBER, digit)

    def _after(self, tap: Tap) -> Entry:
        if tap.target is Target.SEAT:
            return replace(self, focus=tap.value)
        if tap.target is not Target.NUMBER:
            raise errors.meaningless_tap()
        if self.focus is None:
            raise errors.no_player_in_focus()
        if tap.value not in self.accepted_keys:
            raise errors.number_too_high(tap.value)
        return self._entered(self._making_way_for(tap.value), self.focus, tap.value)

    def _making_way_for(self, number: int) -> Values:
        return self.values

    def _missing(self) -> Refusal | None:
        lacks_a_count = any(self.shown[seat] is None for seat in self.seats_in_play)
        return errors.incomplete() if lacks_a_count else None


@dataclass(frozen=True)
class OutOfTotalEntry(KeypadEntry[CountGame]):
    """For counts that may not add up to more than a total."""

    awaits_a_digit: bool = False
    """The number in focus has one digit so far, and a second could follow."""

    @property
    def is_typed_in_digits(self) -> bool:
        return self.highest > _HIGHEST_WITH_A_KEY

    @property
    def accepted_keys(self) -> range:
        # Only a fresh seat is limited; otherwise a count could never be corrected upwards.
        fresh = self.seat_in_focus is not None and self.shown[self.seat_in_focus] is None
        return range(self.left + 1) if fresh else super().accepted_keys

    @property
    def is_final(self) -> bool:
        return super().is_final and not self.awaits_a_digit

    def _after(self, tap: Tap) -> Entry:
        if self.awaits_a_digit:
            return self._after_a_first_digit(tap)
        entry = super()._after(tap)
        if not self._could_go_on(tap):
            return entry
        # The digit counts as it is for now, but the focus stays for a second one.
        return replace(self, values=entry.values, awaits_a_digit=True)

    def _could_go_on(self, tap: Tap) -> bool:
        """Whether the tap is a digit that could begin an acceptable number of two digits."""
        if not self.is_typed_in_digits or tap.target is not Target.NUMBER:
            return False
        return tap.value > 0 and tap.value * 10 in self.accepted_keys

    def _after_a_first_digit(self, tap: Tap) -> Entry:
        assert self.focus is not None
        first_digit = self.values[self.focus] or 0
        settled = replace(self, awaits_a_digit=False)
        if tap.target is Target.NEXT:
            return settled._entered(self.values, self.focus, first_digit)
        if tap.target is Target.NUMBER:
            tap = Tap(Target.NUMBER, first_digit * 10 + tap.value)
        return KeypadEntry._after(settled, tap)

    def _with_the_empty_as(self, count: int) -> Values:
        return tuple(
            count if value is None and seat != self.sits_out else value
            for seat, value in enumerate(self.values)
        )


class SharedOutEntry(OutOfTotalEntry):
    """For counts that add up to the total, so that the last of them can be filled in."""

    @cached_property
    def shown(self) -> Values:
        empty = [seat for seat in self.seats_in_play if self.values[seat] is None]
        if not self.fill_in or (self.left and len(empty) > 1):
            return self.values
        return self._with_the_empty_as(self.left)

    def _missing(self) -> Refusal | None:
        # While the sum is wrong, that says more than who is next.
        adds_up = sum(count or 0 for count in self.shown) == self.highest
        return super()._missing() if adds_up else None


class AtMostEntry(OutOfTotalEntry):
    """For counts that need not reach the total, where that is too high to tally tap by tap."""

    @cached_property
    def shown(self) -> Values:
        return self._with_the_empty_as(0) if self.fill_in and not self.left else self.values


@dataclass(frozen=True)
class LeftEntry(KeypadEntry[LeftGame]):
    """The counts are cards left, and the player who went out gets the only 0."""

    last_tap_was_zero: bool = False

    def _after(self, tap: Tap) -> Entry:
        is_zero = tap == Tap(Target.NUMBER, 0)
        if is_zero and self.last_tap_was_zero:
            # A 0 straight after a 0 is a slip of the finger more often than a change of mind.
            raise TapRefused(
                marked("Only one player goes out. To move the 0, first tap the player"),
                code="second_player_out",
            )
        entry = super()._after(tap)
        assert isinstance(entry, LeftEntry)
        return replace(entry, last_tap_was_zero=is_zero)

    def _making_way_for(self, number: int) -> Values:
        """A later 0 moves the win."""
        return self.values if number else tuple(value or None for value in self.values)
