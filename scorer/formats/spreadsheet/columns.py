"""What a column holds: totals, notes, or something to pass over."""

import re
from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from scorer.formats.spreadsheet.cells import is_absent, is_meant_as_a_score, plain, score_in
from scorer.rules.names import person_key, without_stray_marks

_SUM = re.compile(
    r"\b(celkem|celkove|dohromady|(mezi)?soucet|suma?|prumer|(grand |sub)?totals?|average|mean)\b"
)
_NO_NAME = re.compile(
    r"(c|cislo|no|id|kolo|hra|partie|stul|rok|minuty?|cas|hracu|sazka"
    r"|number|round|game|table|year|minutes|time|players|stake|#)\W*"
)
_BETWEEN_NAMES = re.compile(r"[,/+&]| a | and ")
_ENOUGH_TOTALS_TO_JUDGE = 3


def speaks_of_a_sum(cell: str) -> bool:
    return cell in ("Σ", "∑") or bool(_SUM.search(plain(cell)))


def is_the_label_of_a_sum(cell: str) -> bool:
    """Stricter than `speaks_of_a_sum`, for a cell that could also be a note."""
    return bool(_SUM.fullmatch(plain(cell).rstrip(":")))


@dataclass(frozen=True, eq=False)
class Column:
    position: int
    heading: str
    cells: Sequence[str]
    """Those in the rows that have a date."""

    @cached_property
    def name(self) -> str:
        return " ".join(without_stray_marks(self.heading).split())

    @cached_property
    def filled(self) -> dict[str, int]:
        """Each thing that it says, and how often."""
        return {cell: times for cell, times in Counter(self.cells).items() if not is_absent(cell)}

    @cached_property
    def has_a_negative_score(self) -> bool:
        return any((score_in(cell) or 0) < 0 for cell in self.filled)

    @cached_property
    def holds_numbers(self) -> bool:
        """A word that is repeated counts once, so that "ill" in most rows hides no player."""
        if self.has_a_negative_score:
            return True
        numbers = [times for cell, times in self.filled.items() if is_meant_as_a_score(cell)]
        words = len(self.filled) - len(numbers)
        return bool(numbers) and sum(numbers) >= words

    def only_repeats(self, people: Set[str]) -> bool:
        """Whether it holds nothing but players' names, as a column of winners does."""
        others = (cell for cell in self.filled if person_key(cell) not in people)
        names = (name for cell in others for name in _BETWEEN_NAMES.split(cell))
        return all(person_key(name) in people for name in names)

    def looks_like_a_person(self, *, others_go_below_zero: bool) -> bool:
        """Only a guess, for the user to confirm."""
        if self.has_a_negative_score:
            return True
        if _NO_NAME.fullmatch(plain(self.name)):
            return False
        has_many_totals = sum(self.filled.values()) >= _ENOUGH_TOTALS_TO_JUDGE
        return not (others_go_below_zero and has_many_totals)
