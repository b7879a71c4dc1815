"""Entries that say who took each thing."""

from dataclasses import replace
from typing import Self

from scorer.entry import errors
from scorer.entry.entry import Entry, Share, SubGameEntry, Tap, Target
from scorer.rules import errors as rule_errors
from scorer.rules.errors import Refusal
from scorer.rules.outcomes import Outcome, Takers
from scorer.rules.subgames import ThingsGame


class _TakersEntry(SubGameEntry[ThingsGame]):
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
            raise errors.meaningless_tap()
        return replace(self, values=(tap.value,))

    def _outcome(self) -> Takers | None:
        return None if None in self.values else Takers(self.values)

    def _missing(self) -> Refusal | None:
        return errors.incomplete() if None in self.values else None


class ThingsEntry(_TakersEntry):
    """The focus is on a thing, and a tap on a player gives it to them."""

    def emptied(self) -> Self:
        return replace(self, values=(None,) * len(self.sub_game.things), focus=0)

    def _after(self, tap: Tap) -> Entry:
        if tap.target is Target.THING and tap.value in range(len(self.values)):
            return replace(self, focus=tap.value)
        if tap.target is not Target.SEAT:
            raise errors.meaningless_tap()
        if self.focus is None:
            raise errors.AllTaken(self.sub_game)
        return self._entered(self.values, self.focus, tap.value)

    def _outcome(self) -> Takers:
        return Takers(self.values)

    def _missing(self) -> Refusal | None:
        if None not in self.values:
            return None
        return rule_errors.ThingMissing(self.sub_game.things[self.focus or 0])
