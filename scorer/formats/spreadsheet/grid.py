"""A text cut into cells, which can be turned on its side."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from string import ascii_uppercase
from typing import NamedTuple

from scorer.formats.spreadsheet import errors
from scorer.formats.spreadsheet.cells import is_score
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked
from scorer.rules.pack import TABLE_SIZES

_SEPARATORS = (csv.excel_tab.delimiter, ";", ",", "|")
_CHARACTERS_SAMPLED = 100_000
# These leave room for titles, sums and notes. They only stop a huge table from being held whole:
# the games and the people are counted exactly once they have been found.
_MOST_LINES = 2 * errors.MOST_GAMES
_MOST_CELLS = errors.MOST_GAMES * (errors.MOST_PEOPLE + 50)


class Line(NamedTuple):
    """A row, or a column once the grid has been turned."""

    number: int
    """As in the spreadsheet, but from 0."""
    cells: Sequence[str]


@dataclass(frozen=True)
class Grid:
    lines: Sequence[Line]
    """They are all of one length."""
    numbers_across: Sequence[int]
    """For each position in a line, the number of the column or row that it lies in."""
    is_turned: bool = False

    def turned(self) -> "Grid":
        crosswise = zip(*(line.cells for line in self.lines), strict=True)
        lines = list(map(Line, self.numbers_across, crosswise))
        return Grid(lines, [line.number for line in self.lines], not self.is_turned)

    def corner(self, size: int) -> "Grid":
        lines = [Line(line.number, line.cells[:size]) for line in self.lines[:size]]
        return Grid(lines, self.numbers_across[:size], self.is_turned)

    def address(self, line: Line, position: int) -> str:
        """Such as "C7"."""
        across = self.numbers_across[position]
        column, row = (line.number, across) if self.is_turned else (across, line.number)
        return f"{_letters(column)}{row + 1}"


def grid_of(text: str) -> Grid:
    sample = text.lstrip()[:_CHARACTERS_SAMPLED]
    scores_found_with = partial(_scores_found, sample)
    separator = max(_SEPARATORS, key=scores_found_with)
    if not scores_found_with(separator):
        raise errors.NotATable
    lines = []
    width = 0
    for line in _filled_lines(text, separator):
        lines.append(line)
        width = max(width, len(line.cells))
        if max(len(lines), width) > _MOST_LINES or len(lines) * width > _MOST_CELLS:
            raise errors.past_the_limits()
    padded = [Line(number, (*cells, *[""] * (width - len(cells)))) for number, cells in lines]
    return Grid(padded, range(width))


def _scores_found(sample: str, separator: str) -> int:
    """The right separator sets most scores apart. `csv.Sniffer` is misled by titles and notes."""
    rows = (row.split(separator) for row in sample.splitlines() if separator in row)
    return sum(is_score(cell.strip(' "')) for row in rows for cell in row)


def _filled_lines(text: str, separator: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    number = -1
    try:
        for number, row in enumerate(reader):
            if not any(row):
                continue
            if _has_swallowed_a_game(row, separator):
                raise _unclosed_quote(number)
            cells = list(map(str.strip, row))
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Line(number, cells)
    except csv.Error:
        raise _unclosed_quote(number + 1) from None


def _has_swallowed_a_game(row: list[str], separator: str) -> bool:
    """A quotation mark that is never closed makes one cell of the rows that follow it."""
    if len("".join(row).splitlines()) == 1:
        return False
    later_lines = (part for cell in row for part in cell.splitlines()[1:])
    return any(_scores_found(part, separator) >= TABLE_SIZES[0] for part in later_lines)


def _unclosed_quote(number: int) -> Refusal:
    return Refusal(
        marked("A cell in row {row} opens a quotation mark and never closes it."),
        code="unclosed_quote",
        row=number + 1,
    )


def _letters(column: int) -> str:
    before, last = divmod(column, len(ascii_uppercase))
    return (_letters(before - 1) if before else "") + ascii_uppercase[last]
