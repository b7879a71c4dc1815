"""How each kind of sub-game is entered."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, Self, TypeVar, cast

from scorer.entry import errors
from scorer.entry.entry import Entry, Share, Tap, Target, Values
from scorer.rules import errors as rule_errors
from scorer.rules.deal import Deal, Slot
from scorer.rules.errors import Refusal
from scorer.rules.house import HouseRules
from scorer.rules.outcomes import Conceded, Counts, Outcome, Takers
from scorer.rules.subgames import CountGame, FreeGame, LeftGame, SubGame, ThingsGame

Kind = TypeVar("Kind", bound=SubGame)
Counted = TypeVar("Counted", bound=CountGame | LeftGame)


class ChoiceEntry(Entry):
    """An exam whose sub-game has yet to be named."""

    def tap_for_digit(self, digit: int) -> Tap:
        return Tap(Target.CHOICE, digit - 1)

    def emptied(self) -> Self:
        return self

    def holding(self, outcome: Outcome) -> Self:
        return self

    def _after(self, tap: Tap) -> Entry:
        offered = self.rules.sub_games
        if tap.target is not Target.CHOICE or tap.value not in range(len(offered)):
            raise errors.ChooseFirst
        choice = offered[tap.value].key
        return blank(self.slot, self.rules, self.players, fill_in=self.fill_in, choice=choice)

    def _outcome(self) -> None:
        return None

    def _missing(self) -> Refusal:
        return rule_errors.ChoiceMissing()

    def _share(self, seat: int) -> None:
        return None


class _SubGameEntry(Entry, Generic[Kind]):
    @property
    def sub_game(self) -> Kind:
        return cast(Kind, self.rules.sub_game(self.choice or self.slot.stage))


class _TakersEntry(_SubGameEntry[ThingsGame]):
    """The values are the seats that took the things."""

    def holding(self, outcome: Outcome) -> Self:
        assert isinstance(outcome, Takers)
        return replace(self, values=outcome.seats)

    def _share(self, seat: int) -> Share | None:
        taken = self.values.count(seat)
        return Share(taken, self.sub_game) if taken else None


class OneThingEntry(_TakersEntry):
    """A tap on a player says who took it, and a tap on another corrects that."""

    def emptied(self) -> Self:
        return replace(self, values=(None,))

    def _after(self, tap: Tap) -> Entry:
        if tap.target is not Target.SEAT:
            raise errors.TapRefused
        return replace(self, values=(tap.value,))

    def _outcome(self) -> Takers | None:
        return None if None in self.values else Takers(self.values)

    def _missing(self) -> Refusal | None:
        return errors.TakerMissing() if None in self.values else None


class ThingsEntry(_TakersEntry):
    """The focus is on a thing, and a tap on a player gives it to them."""

    def emptied(self) -> Self:
        return replace(self, values=(None,) * len(self.sub_game.things), focus=0)

    def _after(self, tap: Tap) -> Entry:
        if tap.target is Target.THING and tap.value in range(len(self.values)):
            return replace(self, focus=tap.value)
        if tap.target is not Target.SEAT:
            raise errors.TapRefused
        if self.focus is None:
            raise errors.AllTaken(self.sub_game)
        return self._entered(self.values, self.focus, tap.value)

    def _outcome(self) -> Takers:
        return Takers(self.values)

    def _missing(self) -> Refusal | None:
        if None not in self.values:
            return None
        return rule_errors.ThingMissing(self.sub_game.things[self.focus or 0])


class _CountsEntry(_SubGameEntry[Counted]):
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
            raise errors.TapRefused
        if not self.left:
            raise errors.AllTaken(self.sub_game)
        counts = [count or 0 for count in self.values]
        counts[tap.value] += 1
        return replace(self, values=tuple(counts))

    def _outcome(self) -> Counts | None:
        return None if None in self.values else super()._outcome()

    def _missing(self) -> Refusal | None:
        return errors.TallyMissing(self.sub_game) if None in self.values else None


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
        empty = [seat for seat in self.seats_in_play if self.shown[seat] is None]
        if not empty:
            return None
        return errors.CountMissing(self.focus if self.focus in empty else empty[0])


class SharedOutEntry(KeypadEntry[CountGame]):
    """For counts that add up to the total, so that the last of them can be filled in."""

    @cached_property
    def shown(self) -> Values:
        empty = [seat for seat in self.seats_in_play if self.values[seat] is None]
        if not self.fill_in or (self.left and len(empty) > 1):
            return self.values
        by_seat = enumerate(self.values)
        return tuple(self.left if seat in empty else value for seat, value in by_seat)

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
class LeftEntry(KeypadEntry[LeftGame]):
    """The counts are cards left, and the player who went out gets the only 0."""

    last_tap_was_zero: bool = False

    def _after(self, tap: Tap) -> Entry:
        is_zero = tap == Tap(Target.NUMBER, 0)
        if is_zero and self.last_tap_was_zero:
            raise errors.SecondPlayerOut
        entry = super()._after(tap)
        assert isinstance(entry, LeftEntry)
        return replace(entry, last_tap_was_zero=is_zero)

    def _making_way_for(self, number: int) -> Values:
        """A later 0 moves the win."""
        return self.values if number else tuple(value or None for value in self.values)


def _entry_class(sub_game: SubGame) -> type[Entry]:
    match sub_game:
        case ThingsGame():
            return OneThingEntry if sub_game.has_one_thing else ThingsEntry
        case CountGame():
            return TallyEntry if sub_game.at_most else SharedOutEntry
        case LeftGame():
            return LeftEntry
        case FreeGame():
            raise NotImplementedError


def blank(
    slot: Slot, rules: HouseRules, players: int, *, fill_in: bool, choice: str | None = None
) -> Entry:
    sub_game = rules.sub_games_by_key.get(choice or slot.stage)
    entry_class = _entry_class(sub_game) if sub_game else ChoiceEntry
    return entry_class(slot, rules, players, fill_in, choice).emptied()


def reopened(deal: Deal, rules: HouseRules, players: int, *, fill_in: bool) -> Entry:
    entry = blank(deal.slot, rules, players, fill_in=fill_in, choice=deal.choice)
    if isinstance(deal.outcome, Conceded):
        return replace(entry, conceded=True)
    return entry.holding(deal.outcome) if deal.was_played else entry
