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
    try:
        return result_of(from_json(record))
    except Refusal as refusal:
        # Imported here, so that importing any module of this package does not load the words.
        from scorer.i18n import SOURCE_LANGUAGE, refusals, translator

        # The rules cannot name a unit or a card, so this sentence says more than their own.
        refusal.sentence = refusals.explain(translator(SOURCE_LANGUAGE), refusal)
        raise
