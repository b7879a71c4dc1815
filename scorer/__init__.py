"""Score keeper for Barnabášky.

The names in `__all__` are the whole Python interface; every module below is internal.
"""

from typing import Any

from scorer.formats.record import from_json
from scorer.formats.result import result_of
from scorer.rules.errors import Refusal

__all__ = ["Refusal", "score"]


def score(record: object) -> dict[str, Any]:
    """Scores a parsed game record as `barnabasky score --json` does, or raises `Refusal`."""
    return result_of(from_json(record))
