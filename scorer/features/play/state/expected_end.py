"""When the game should end."""

from datetime import timedelta

from scorer.rules import pace
from scorer.rules.game import Game
from scorer.shell.device import Clock

_ROUNDED_TO_MINUTES = 5


def expected_end(game: Game, usual: pace.Pace, clock: Clock) -> str:
    """The time of day, to the nearest few minutes."""
    half_a_step = _ROUNDED_TO_MINUTES / 2
    to_come = timedelta(minutes=pace.minutes_to_come(game, usual) + half_a_step)
    end = clock.local(clock.now() + to_come)
    minute = end.minute - end.minute % _ROUNDED_TO_MINUTES
    return f"{end.hour}:{minute:02}"
