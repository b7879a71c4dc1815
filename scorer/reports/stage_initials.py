"""Labels of two letters for the stages along a chart."""

from collections.abc import Iterator, Sequence
from itertools import count

from scorer.reports.graphemes import graphemes


def stage_initials(stages: Sequence[str]) -> list[str]:
    """Stages with different names get different labels. An earlier stage has the first choice."""
    labels: dict[str, str] = {}
    for stage in dict.fromkeys(stages):
        taken = {label.casefold() for label in labels.values()}
        labels[stage] = next(label for label in _choices(stage) if label.casefold() not in taken)
    return [labels[stage] for stage in stages]


def _choices(stage: str) -> Iterator[str]:
    """From the best to the worst: "BS" for "Bez spodků", then "Be", "Bz" and at last "B2"."""
    words = [graphemes(word) for word in stage.split()]
    initial, *later_letters = (letter for word in words for letter in word)
    if len(words) > 1:
        yield initial + words[-1][0].upper()
    if not later_letters:
        yield initial
    for letter in later_letters:
        yield initial + letter
    for number in count(2):
        yield f"{initial}{number}"
