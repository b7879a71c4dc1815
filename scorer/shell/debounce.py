"""Tells a tap that was meant from a bouncing finger and from the second half of a double tap."""

import math
from enum import Enum, auto
from typing import NamedTuple

BOUNCE_SECONDS = 0.12
"""Nobody means to tap one key twice as quickly as this."""
DOUBLE_TAP_SECONDS = 0.3
SLOW_DOUBLE_TAP_SECONDS = 0.8
"""After a button has stored something, even a slow second tap must not land on what follows."""
_FINGERTIP_PIXELS = 36


class Touch(NamedTuple):
    """What a browser tells of a tap: where, when by its own clock, and on which edition."""

    x: float
    y: float
    at: float
    edition: int
    by_finger: bool = True
    """A screen reader or a keyboard can also activate a control, and neither bounces."""


class Attempt(NamedTuple):
    arrived_at: float
    touch: Touch | None
    """None in a native app, which is not told where taps land."""
    pressed: str | None
    """The key, if it was on a keyboard."""
    pad_key: object | None
    """Tells one key of the pad from another. None for any other control."""


class Effect(NamedTuple):
    ended_at: float
    moved_controls: bool
    stored_a_game: bool


class Verdict(Enum):
    MEANT = auto()
    ECHO = auto()
    """The same press once more. It is dropped without a word."""
    TOO_SOON = auto()
    """It landed on something that the user has had no time to see."""


class Debounce:
    def __init__(self) -> None:
        self._last = Attempt(-math.inf, touch=None, pressed=None, pad_key=None)
        self._effect = Effect(-math.inf, moved_controls=False, stored_a_game=False)

    def note(self, attempt: Attempt, effect: Effect) -> None:
        """Remembers the last tap that was let through."""
        self._last = attempt
        self._effect = effect

    def judge(self, attempt: Attempt) -> Verdict:
        if attempt.pressed or self._last.pressed:
            return Verdict.ECHO if self._repeats_a_press(attempt) else Verdict.MEANT
        if not self._is_in_the_same_place(attempt):
            return Verdict.MEANT
        if self._is_a_bounce(attempt):
            return Verdict.ECHO
        if self._effect.moved_controls and self._follows_within(attempt, self._pause(attempt)):
            return Verdict.TOO_SOON
        return Verdict.MEANT

    def _repeats_a_press(self, attempt: Attempt) -> bool:
        if attempt.pressed and attempt.pad_key:
            return False  # A typed digit is never a double tap.
        if not self._follows_within(attempt, DOUBLE_TAP_SECONDS):
            return False
        if attempt.pressed:
            return attempt.pressed == self._last.pressed
        # Flutter gives Enter to us and then to the focused button too, which must not act as well.
        by_finger = attempt.touch is not None and attempt.touch.by_finger
        return self._last.pressed == "Enter" and not by_finger

    def _is_in_the_same_place(self, attempt: Attempt) -> bool:
        """Where that is not known, time alone decides."""
        now = attempt.touch
        before = self._last.touch
        if now is None or before is None:
            return True
        return math.dist((now.x, now.y), (before.x, before.y)) < _FINGERTIP_PIXELS

    def _is_a_bounce(self, attempt: Attempt) -> bool:
        if attempt.pad_key is None or attempt.pad_key != self._last.pad_key:
            return False
        now = attempt.touch
        before = self._last.touch
        if now is None or before is None:
            return attempt.arrived_at - self._last.arrived_at < BOUNCE_SECONDS
        # Only the browser's clock will do, since the network can deliver two meant taps together.
        return now.by_finger and 0 <= now.at - before.at < BOUNCE_SECONDS

    def _pause(self, attempt: Attempt) -> float:
        stored_by_a_button = self._effect.stored_a_game and self._last.pad_key is None
        # With no place to go by, a long pause would swallow the first count of the next deal.
        may_be_elsewhere = attempt.touch is None and attempt.pad_key is not None
        if stored_by_a_button and not may_be_elsewhere:
            return SLOW_DOUBLE_TAP_SECONDS
        return DOUBLE_TAP_SECONDS

    def _follows_within(self, attempt: Attempt, seconds: float) -> bool:
        since_the_answer = attempt.arrived_at - self._effect.ended_at
        now = attempt.touch
        before = self._last.touch
        if now is None or before is None:
            return since_the_answer < seconds
        # The browser's clock is the true one, since the network can hold either tap back. But a
        # save can be slow, and a second tap made while waiting for it is no more meant for that.
        if self._effect.stored_a_game and since_the_answer < seconds:
            return True
        return 0 <= now.at - before.at < seconds
