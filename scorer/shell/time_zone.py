"""A browser's time zone, as the offsets that it reports. This needs no database of zones."""

from datetime import datetime, timedelta, timezone
from typing import NamedTuple

_MINUTES_IN_A_DAY = 24 * 60
_MOST_OFFSETS = 20


class Offset(NamedTuple):
    since: int
    """In seconds from the Unix epoch."""
    minutes: int
    """East of UTC."""


class TimeZone(NamedTuple):
    offsets: tuple[Offset, ...]
    """In the order of time. The first also holds for every earlier moment."""

    @classmethod
    def reported(cls, told: object) -> "TimeZone | None":
        """From a list of `[since, minutes]`. None if the page sent anything else."""
        if not isinstance(told, list) or not told:
            return None
        offsets = []
        for pair in told[:_MOST_OFFSETS]:
            match pair:
                case [int(since), int(minutes)] if abs(minutes) < _MINUTES_IN_A_DAY:
                    offsets.append(Offset(since, minutes))
                case _:
                    return None
        return cls(tuple(offsets))

    def local(self, moment: datetime) -> datetime:
        in_force = self.offsets[0]
        for offset in self.offsets:
            if offset.since <= moment.timestamp():
                in_force = offset
        return moment.astimezone(timezone(timedelta(minutes=in_force.minutes)))
