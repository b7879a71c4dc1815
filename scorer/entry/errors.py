"""Why an entry cannot be saved yet, and why it refuses a tap."""

from dataclasses import dataclass

from scorer.rules.errors import Refusal
from scorer.rules.messages import marked
from scorer.rules.subgames import SubGame


class TapRefused(Refusal):
    """Its message is the pad's hint."""


@dataclass(eq=False)
class AllTaken(TapRefused):
    """The pad says this in the sub-game's own words."""

    sub_game: SubGame
    message = "Everything is taken already."
    code = "all_taken"


def meaningless_tap() -> TapRefused:
    """The tap means nothing in this kind of entry, so the pad gives no hint."""
    return TapRefused("", code="meaningless_tap")


def incomplete() -> Refusal:
    """The pad does not show this, but asks for what is missing."""
    return Refusal("The deal is not complete yet.", code="incomplete")


def no_player_in_focus() -> TapRefused:
    return TapRefused(marked("Tap a player to change their number"), code="no_player_in_focus")


def number_too_high(number: int) -> TapRefused:
    return TapRefused(marked("{number} is too many"), code="number_too_high", number=number)
