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
    """The labels that a stage could have, best first. The numbered ones never run out.

    "Bez spodků" gives "BS", then "Be", "Bz" and so on, and then "B2", "B3" and so on.
    """
    words = stage.split()
    initial, *later_letters = graphemes("".join(words))
    if len(words) > 1:
        last_initial = graphemes(words[-1])[0]
        yield initial + last_initial.upper()
    if not later_letters:
        yield initial
    for letter in later_letters:
        yield initial + letter
    for number in count(2):
        yield f"{initial}{number}"
