"""When the game should end."""

from datetime import datetime, timedelta

from scorer.rules import pace
from scorer.rules.game import Game

_ROUNDED_TO_MINUTES = 5


def expected_end(game: Game, usual: pace.Pace, now: datetime) -> str:
    """The time of day, to the nearest few minutes."""
    half_a_step = _ROUNDED_TO_MINUTES / 2
    end = now + timedelta(minutes=pace.minutes_to_come(game, usual) + half_a_step)
    minute = end.minute - end.minute % _ROUNDED_TO_MINUTES
    return f"{end.hour}:{minute:02}"
