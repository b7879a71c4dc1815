"""Why a season's range is refused."""

from dataclasses import dataclass
from datetime import date

from scorer.rules.errors import Refusal


@dataclass(eq=False)
class BadRange(Refusal):
    first: date
    last: date
