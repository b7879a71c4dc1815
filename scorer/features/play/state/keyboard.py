"""Entering a deal from a real keyboard."""

from collections.abc import Callable
from functools import partial

from scorer.entry.counts import KeypadEntry
from scorer.entry.drafts import Draft
from scorer.entry.entry import Tap, Target
from scorer.entry.free import FreeEntry
from scorer.features.play.state.pad import Pad

_DIGITS = {key: digit for digit, key in enumerate("0123456789")}
# The top row of a Czech keyboard gives these letters where others give digits.
_DIGITS |= {key: digit for digit, key in enumerate("É+ĚŠČŘŽÝÁÍ")}
_DIGITS["X"] = 10
_MINUS_KEYS = ("-", "Subtract")
_STEPS = {"Arrow Left": -1, "Arrow Right": 1}


class Keyboard:
    def __init__(self, pad: Pad) -> None:
        self._pad = pad
        self._draft_at_tab: Draft | None = None

    def action_for(self, key: str) -> Callable[[], object] | None:
        """None for a key that means nothing here."""
        if key == "Tab":
            self._draft_at_tab = self._pad.draft
        elif key == "Enter" and not self._enter_is_for_a_button:
            return self._pad.save
        elif key == "Backspace":
            return self._pad.back
        elif key in _MINUS_KEYS:
            return partial(self._pad.tap, Tap(Target.SIGN))
        elif key in _STEPS or key.upper() in _DIGITS:
            return partial(self._press, key)
        return None

    @property
    def _enter_is_for_a_button(self) -> bool:
        """Enter follows what was done last: it presses the button after a Tab, and else saves."""
        return self._draft_at_tab == self._pad.draft

    async def _press(self, key: str) -> None:
        self._draft_at_tab = None
        entry = self._pad.entry
        if entry is None:
            return
        if key not in _STEPS:
            await self._pad.tap(entry.tap_for_digit(_DIGITS[key.upper()]))
        elif isinstance(entry, KeypadEntry | FreeEntry):
            seat = ((entry.focus or 0) + _STEPS[key]) % entry.players
            if seat == entry.sits_out:
                seat = (seat + _STEPS[key]) % entry.players
            await self._pad.tap(Tap(Target.SEAT, seat))
