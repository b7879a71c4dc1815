"""Why a copy cannot be merged."""

from dataclasses import dataclass

from scorer.rules.errors import Refusal


@dataclass(eq=False)
class TooManyRivals(Refusal):
    limit: int
