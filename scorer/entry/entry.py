"""A deal being entered. Every tap gives a new entry; a tap that makes no sense gives the same."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from scorer.rules import errors
from scorer.rules.deal import Deal, Slot
from scorer.rules.outcomes import Conceded, Counts, Outcome, Queens, Skipped, Taker
from scorer.rules.subgames import (
    SUB_GAMES,
    CountedGame,
    PairsGame,
    QueensGame,
    SharedOutGame,
    SheddingGame,
    SubGame,
    TakerGame,
)
from scorer.rules.table import SUITS


@dataclass(eq=False)
class Incomplete(errors.Refusal):
    """Something has not been entered yet; for `seat`, if it is one player's number."""

    seat: int | None = None


@dataclass(frozen=True)
class Entry:
    slot: Slot
    players: int
    fill_in: bool = True
    choice: str | None = None
    conceded: bool = False
    values: tuple[int | None, ...] = ()
    """What was tapped: the taker, a seat for each queen, or a number for each seat."""
    focus: int | None = None
    previous: "Entry | None" = field(default=None, compare=False, repr=False)

    @classmethod
    def blank(cls, slot: Slot, players: int, fill_in: bool = True) -> "Entry":
        return cls(slot, players, fill_in)._emptied()

    @classmethod
    def reopened(cls, deal: Deal, players: int, fill_in: bool = True) -> "Entry":
        """One Back then starts the deal afresh, the maturant's choice included."""
        blank = cls.blank(deal.slot, players, fill_in)
        entry = replace(blank.choose(deal.choice) if deal.choice else blank, previous=blank)
        match deal.outcome:
            case Taker(seat):
                return replace(entry, values=(seat,))
            case Queens(values) | Counts(values):
                return replace(entry, values=values)
            case Conceded():
                return replace(entry, conceded=True)
            case Skipped():
                return blank

    @property
    def sub_game(self) -> SubGame | None:
        return SUB_GAMES.get(self.choice or self.slot.stage)

    @property
    def untouched(self) -> bool:
        return self.previous is None

    @cached_property
    def shown(self) -> tuple[int | None, ...]:
        """`values`, with whatever follows from them filled in."""
        if not (self.fill_in and isinstance(self.sub_game, SharedOutGame)):
            return self.values
        left = max(self._highest - self._sum, 0)
        if left and self.values.count(None) > 1:
            return self.values
        return tuple(left if value is None else value for value in self.values)

    @property
    def filled_in(self) -> list[int]:
        return [seat for seat, value in enumerate(self.shown) if value != self.values[seat]]

    @property
    def keys(self) -> range:
        """The keypad; empty where the sub-game has none."""
        has_keypad = isinstance(self.sub_game, SharedOutGame | SheddingGame)
        return range(self._highest + 1 if has_keypad else 0)

    @property
    def accepted_keys(self) -> range:
        if self.focus is None or self.conceded:
            return range(0)
        # Only a fresh seat is limited; otherwise a count could never be corrected upwards.
        if isinstance(self.sub_game, SharedOutGame) and self.shown[self.focus] is None:
            return range(max(self._highest - self._sum, 0) + 1)
        return self.keys

    @cached_property
    def deal(self) -> Deal | None:
        """The deal as entered so far, which may be an impossible one; see `problem`."""
        outcome = self._outcome()
        return Deal(self.slot, outcome, self.choice) if outcome else None

    @cached_property
    def problem(self) -> errors.Refusal | None:
        """Why this cannot be saved yet. The engine's own check has the last word."""
        if self.deal is None:
            return errors.ChoiceMissing() if self.sub_game is None else Incomplete()
        waiting = None
        if isinstance(self.deal.outcome, Counts) and None in self.shown:
            waiting = Incomplete(self.shown.index(None))
        try:
            self.deal.check(self.players)
        except errors.WrongSum as refusal:
            return refusal
        except errors.Refusal as refusal:
            return waiting or refusal
        return waiting

    def choose(self, key: str) -> "Entry":
        if self.sub_game is not None:
            return self
        return replace(self, choice=key, previous=self)._emptied()

    def concede(self) -> "Entry":
        if self.choice is None:
            return self
        return replace(self, conceded=not self.conceded, previous=self)

    def tap_seat(self, seat: int) -> "Entry":
        if self.conceded or not 0 <= seat < self.players:
            return self
        match self.sub_game:
            case TakerGame():
                return self._with((seat,), None)
            case QueensGame() if self.focus is not None:
                return self._entered(self.values, self.focus, seat)
            case PairsGame() if self._sum < self._highest:
                pairs = [value or 0 for value in self.values]
                pairs[seat] += 1
                return self._with(tuple(pairs), None)
            case SharedOutGame() | SheddingGame():
                return self._with(self.values, seat)
        return self

    def tap_queen(self, queen: int) -> "Entry":
        return self._with(self.values, queen) if isinstance(self.sub_game, QueensGame) else self

    def nobody(self) -> "Entry":
        if not isinstance(self.sub_game, PairsGame):
            return self
        return self._with((0,) * self.players, None)

    def press(self, number: int) -> "Entry":
        if self.focus is None or number not in self.accepted_keys:
            return self
        values = self.values
        if isinstance(self.sub_game, SheddingGame) and number == 0:
            values = tuple(value or None for value in values)
        return self._entered(values, self.focus, number)

    def back(self) -> "Entry":
        return replace(self.previous, fill_in=self.fill_in) if self.previous else self

    @property
    def _sum(self) -> int:
        return sum(value or 0 for value in self.values)

    @property
    def _highest(self) -> int:
        assert isinstance(self.sub_game, CountedGame)
        return self.sub_game.highest(self.players)

    def _emptied(self) -> "Entry":
        match self.sub_game:
            case None:
                return self
            case TakerGame():
                return replace(self, values=(None,))
            case QueensGame():
                return replace(self, values=(None,) * len(SUITS), focus=0)
        return replace(self, values=(None,) * self.players, focus=0 if self.keys else None)

    def _with(self, values: tuple[int | None, ...], focus: int | None) -> "Entry":
        changed = replace(self, values=values, focus=focus, previous=self)
        return self if changed == self or self.conceded else changed

    def _entered(self, values: tuple[int | None, ...], at: int, value: int) -> "Entry":
        values = (*values[:at], value, *values[at + 1 :])
        if at + 1 < len(values):
            return self._with(values, at + 1)
        return self._with(values, values.index(None) if None in values else None)

    def _outcome(self) -> Outcome | None:
        if self.conceded:
            return Conceded()
        match self.sub_game, self.shown:
            case TakerGame(), (int(seat),):
                return Taker(seat)
            case QueensGame(), takers:
                return Queens(takers)
            case PairsGame(), (None, *_):
                return None
            case CountedGame(), counts:
                return Counts(tuple(count or 0 for count in counts))
        return None
