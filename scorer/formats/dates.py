"""Dates as people type them."""

import re
from contextlib import suppress
from datetime import date, datetime

from scorer.formats.errors import BadDate
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked

# Slashes are left out: 1/2/2026 is one day here and another in America.
_FORMS = (
    r"(?P<year>\d{4})-(?P<month>\d\d?)-(?P<day>\d\d?)",
    r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})",
)


def parse_date(text: str) -> date:
    if not text.strip():
        raise Refusal(marked("Enter the date, like 2026-03-31 or 31. 3. 2026."), code="no_date")
    for form in _FORMS:
        if found := re.fullmatch(form, "".join(text.split()), re.ASCII):
            with suppress(ValueError):
                return date(**{part: int(value) for part, value in found.groupdict().items()})
    raise BadDate(text)


def has_time(started: str) -> bool:
    """Whether a game's start names more than a day."""
    return len(started) > len("2000-01-01")


def on_day(started: str | None, day: date) -> str:
    """A game's start, moved to another day at the same time."""
    if started is None or not has_time(started):
        return day.isoformat()
    moment = datetime.fromisoformat(started)
    return started if moment.date() == day else datetime.combine(day, moment.timetz()).isoformat()
