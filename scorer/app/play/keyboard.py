"""Entering a deal from a real keyboard."""

from collections.abc import Callable
from functools import partial

from scorer.app.play.pad import Pad
from scorer.entry.entry import Tap, Target

# The top row of a Czech keyboard gives these letters where others give digits.
_DIGITS = {
    **{key: digit for row in ("0123456789", "É+ĚŠČŘŽÝÁÍ") for digit, key in enumerate(row)},
    "X": 10,
}
_STEPS = {"Arrow Left": -1, "Arrow Right": 1}


def action_for(pad: Pad, key: str) -> Callable[[], object] | None:
    """None for a key that means nothing here."""
    key = key.removeprefix("Numpad ")
    if key in ("Enter", "Backspace"):
        return pad.save if key == "Enter" else pad.back
    return partial(_press, pad, key) if key in _STEPS or key.upper() in _DIGITS else None


async def _press(pad: Pad, key: str) -> None:
    if (entry := pad.entry) is None:
        return
    if key not in _STEPS:
        await pad.tap(entry.tap_for_digit(_DIGITS[key.upper()]))
    elif entry.tap_for_digit(1).target is Target.NUMBER:
        await pad.tap(Tap(Target.SEAT, ((entry.focus or 0) + _STEPS[key]) % entry.players))
