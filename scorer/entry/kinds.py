"""One class for each kind of entry."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, Self, TypeVar, cast

from scorer.entry import errors
from scorer.entry.entry import Entry, Share, Tap, Target, Values
from scorer.rules import errors as rule_errors
from scorer.rules.deal import Deal, Slot
from scorer.rules.errors import Refusal
from scorer.rules.outcomes import Conceded, Counts, Outcome, Queens, Taker
from scorer.rules.pack import SUITS
from scorer.rules.subgames import (
    SUB_GAMES,
    CountedGame,
    PairsGame,
    QueensGame,
    SharedOutGame,
    SheddingGame,
    TakerGame,
)

Rules = TypeVar("Rules")
Counted = TypeVar("Counted", bound=CountedGame)


class ChoiceEntry(Entry):
    """An exam whose sub-game has yet to be named."""

    def tap_for_digit(self, digit: int) -> Tap:
        return Tap(Target.CHOICE, digit - 1)

    def emptied(self) -> Self:
        return self

    def holding(self, outcome: Outcome) -> Self:
        return self

    def _after(self, tap: Tap) -> Entry:
        if tap.target is not Target.CHOICE or tap.value not in range(len(SUB_GAMES)):
            raise errors.ChooseFirst
        return blank(self.slot, self.players, self.fill_in, list(SUB_GAMES)[tap.value])

    def _outcome(self) -> None:
        return None

    def _missing(self) -> Refusal:
        return rule_errors.ChoiceMissing()

    def _share(self, seat: int) -> None:
        return None


class _SubGameEntry(Entry, Generic[Rules]):
    @property
    def sub_game(self) -> Rules:
        return cast(Rules, SUB_GAMES[self.choice or self.slot.stage])


class TakerEntry(_SubGameEntry[TakerGame]):
    def emptied(self) -> Self:
        return replace(self, values=(None,))

    def holding(self, outcome: Outcome) -> Self:
        assert isinstance(outcome, Taker)
        return replace(self, values=(outcome.seat,))

    def _after(self, tap: Tap) -> Entry:
        if tap.target is not Target.SEAT:
            raise errors.TapRefused
        return replace(self, values=(tap.value,))

    def _outcome(self) -> Taker | None:
        return None if self.values[0] is None else Taker(self.values[0])

    def _missing(self) -> Refusal | None:
        return errors.TakerMissing() if self.values[0] is None else None

    def _share(self, seat: int) -> Share | None:
        return Share(1, self.sub_game.rule) if seat in self.values else None


class QueensEntry(_SubGameEntry[QueensGame]):
    """The values are the queens' takers, and the focus is on a queen."""

    def emptied(self) -> Self:
        return replace(self, values=(None,) * len(SUITS), focus=0)

    def holding(self, outcome: Outcome) -> Self:
        assert isinstance(outcome, Queens)
        return replace(self, values=outcome.takers)

    def _after(self, tap: Tap) -> Entry:
        if tap.target is Target.QUEEN and tap.value in range(len(SUITS)):
            return replace(self, focus=tap.value)
        if tap.target is not Target.SEAT:
            raise errors.TapRefused
        if self.focus is None:
            raise errors.AllQueensTaken
        return self._entered(self.values, self.focus, tap.value)

    def _outcome(self) -> Queens:
        return Queens(self.values)

    def _missing(self) -> Refusal | None:
        return rule_errors.QueenMissing(SUITS[self.focus or 0]) if None in self.values else None

    def _share(self, seat: int) -> Share | None:
        return Share(queens, "queen") if (queens := self.values.count(seat)) else None


class _CountsEntry(_SubGameEntry[Counted]):
    """The values are a number for each seat."""

    @property
    def shown(self) -> Values:
        """The values, with whatever follows from them filled in."""
        return self.values

    @property
    def highest(self) -> int:
        return self.sub_game.highest(self.players)

    @property
    def left(self) -> int:
        return max(self.highest - sum(value or 0 for value in self.values), 0)

    def emptied(self) -> Self:
        return replace(self, values=(None,) * self.players, focus=0)

    def holding(self, outcome: Outcome) -> Self:
        assert isinstance(outcome, Counts)
        return replace(self, values=outcome.per_seat)

    def _outcome(self) -> Counts | None:
        return Counts(tuple(count or 0 for count in self.shown))

    def _share(self, seat: int) -> Share | None:
        count = self.shown[seat]
        return (
            None if count is None else Share(count, self.sub_game.rule, self.values[seat] is None)
        )


class PairsEntry(_CountsEntry[PairsGame]):
    @property
    def is_final(self) -> bool:
        return self.conceded or set(self.values) == {0}

    def _after(self, tap: Tap) -> Entry:
        if tap.target is Target.NOBODY:
            return replace(self, values=(0,) * self.players)
        if tap.target is not Target.SEAT:
            raise errors.TapRefused
        if not self.left:
            raise errors.AllPairsTaken
        pairs = ((count or 0) + (seat == tap.value) for seat, count in enumerate(self.values))
        return replace(self, values=tuple(pairs))

    def _outcome(self) -> Counts | None:
        return None if None in self.values else super()._outcome()

    def _missing(self) -> Refusal | None:
        return errors.PairsMissing() if None in self.values else None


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
            raise errors.TapRefused
        if self.focus is None:
            raise errors.NoPlayerInFocus
        if tap.value not in self.accepted_keys:
            raise errors.NumberTooHigh(tap.value)
        return self._entered(self._making_way_for(tap.value), self.focus, tap.value)

    def _making_way_for(self, number: int) -> Values:
        return self.values

    def _missing(self) -> Refusal | None:
        empty = [seat for seat, count in enumerate(self.shown) if count is None]
        return (
            errors.CountMissing(self.focus if self.focus in empty else empty[0]) if empty else None
        )


class SharedOutEntry(KeypadEntry[SharedOutGame]):
    @cached_property
    def shown(self) -> Values:
        if not self.fill_in or (self.left and self.values.count(None) > 1):
            return self.values
        return tuple(self.left if value is None else value for value in self.values)

    @property
    def accepted_keys(self) -> range:
        # Only a fresh seat is limited; otherwise a count could never be corrected upwards.
        fresh = self.seat_in_focus is not None and self.shown[self.seat_in_focus] is None
        return range(self.left + 1) if fresh else super().accepted_keys

    def _missing(self) -> Refusal | None:
        # While the sum is wrong, that says more than who is next.
        adds_up = sum(count or 0 for count in self.shown) == self.highest
        return super()._missing() if adds_up else None


@dataclass(frozen=True)
class SheddingEntry(KeypadEntry[SheddingGame]):
    last_tap_was_zero: bool = False

    def _after(self, tap: Tap) -> Entry:
        is_zero = tap == Tap(Target.NUMBER, 0)
        if is_zero and self.last_tap_was_zero:
            raise errors.SecondPlayerOut
        entry = super()._after(tap)
        assert isinstance(entry, SheddingEntry)
        return replace(entry, last_tap_was_zero=is_zero)

    def _making_way_for(self, number: int) -> Values:
        """A later 0 moves the win."""
        return self.values if number else tuple(value or None for value in self.values)

    def _share(self, seat: int) -> Share | None:
        return Share(0, self.sub_game.win_rule) if self.values[seat] == 0 else super()._share(seat)


_KINDS: dict[type, type[Entry]] = {
    TakerGame: TakerEntry,
    QueensGame: QueensEntry,
    PairsGame: PairsEntry,
    SharedOutGame: SharedOutEntry,
    SheddingGame: SheddingEntry,
}


def blank(slot: Slot, players: int, fill_in: bool = True, choice: str | None = None) -> Entry:
    sub_game = SUB_GAMES.get(choice or slot.stage)
    kind = _KINDS[type(sub_game)] if sub_game else ChoiceEntry
    return kind(slot, players, fill_in, choice).emptied()


def reopened(deal: Deal, players: int, fill_in: bool = True) -> Entry:
    entry = blank(deal.slot, players, fill_in, deal.choice)
    if isinstance(deal.outcome, Conceded):
        return replace(entry, conceded=True)
    return entry.holding(deal.outcome) if deal.was_played else entry
