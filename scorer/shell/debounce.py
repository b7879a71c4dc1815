"""Tells a tap that was meant from a bouncing finger and from the second half of a double tap."""

import math
from enum import Enum, auto
from typing import NamedTuple

BOUNCE_SECONDS = 0.12
"""Nobody means to tap one key twice as quickly as this."""
DOUBLE_TAP_SECONDS = 0.3
"""After controls have moved, nobody sees the new ones and taps one as quickly as this."""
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
    """A tap or a key press that has not been judged yet."""

    arrived_at: float
    touch: Touch | None
    """None in a native app, which is not told where taps land."""
    pressed: str | None
    """The key, if it was on a keyboard."""
    pad_key: object | None
    """Tells one key of the pad from another. None for any other control."""


class Effect(NamedTuple):
    """What a tap did once it had been let through."""

    ended_at: float
    moved_controls: bool
    stored_a_game: bool


class Verdict(Enum):
    MEANT = auto()
    ECHO = auto()
    """The same press once more. It is dropped, and the user is not told."""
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
        if not self._effect.moved_controls:
            return Verdict.MEANT
        is_too_soon = self._follows_within(attempt, self._pause_needed(attempt))
        return Verdict.TOO_SOON if is_too_soon else Verdict.MEANT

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
        """If either place is not known we assume so, and time alone decides."""
        touch = attempt.touch
        last_touch = self._last.touch
        if touch is None or last_touch is None:
            return True
        distance = math.dist((touch.x, touch.y), (last_touch.x, last_touch.y))
        return distance < _FINGERTIP_PIXELS

    def _is_a_bounce(self, attempt: Attempt) -> bool:
        if attempt.pad_key is None or attempt.pad_key != self._last.pad_key:
            return False
        touch = attempt.touch
        last_touch = self._last.touch
        if touch is None or last_touch is None:
            return attempt.arrived_at - self._last.arrived_at < BOUNCE_SECONDS
        # The network can deliver two deliberate taps together, so we go by the browser's clock.
        return touch.by_finger and 0 <= touch.at - last_touch.at < BOUNCE_SECONDS

    def _pause_needed(self, attempt: Attempt) -> float:
        stored_by_a_button = self._effect.stored_a_game and self._last.pad_key is None
        # A native app does not know where a key was tapped. The long pause would there drop the
        # first count of the next deal, however far from the button it was.
        is_key_at_unknown_place = attempt.touch is None and attempt.pad_key is not None
        if stored_by_a_button and not is_key_at_unknown_place:
            return SLOW_DOUBLE_TAP_SECONDS
        return DOUBLE_TAP_SECONDS

    def _follows_within(self, attempt: Attempt, seconds: float) -> bool:
        since_last_action_ended = attempt.arrived_at - self._effect.ended_at
        arrived_soon = since_last_action_ended < seconds
        touch = attempt.touch
        last_touch = self._last.touch
        if touch is None or last_touch is None:
            return arrived_soon
        # A save can be slow. Someone who taps again while waiting has not seen the next screen,
        # however long after the first tap that is.
        if self._effect.stored_a_game and arrived_soon:
            return True
        # Otherwise we go by the browser's clock, because the network can delay either tap.
        return 0 <= touch.at - last_touch.at < seconds
