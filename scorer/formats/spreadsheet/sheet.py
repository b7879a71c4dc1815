"""Finds the dates, the names and the notes among a spreadsheet's cells."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from scorer.formats.errors import Remark
from scorer.formats.spreadsheet import errors, other_shapes
from scorer.formats.spreadsheet.cells import (
    WrittenDate,
    date_in,
    is_absent,
    is_meant_as_a_score,
    is_score,
    plain,
)
from scorer.formats.spreadsheet.columns import Column, speaks_of_a_sum
from scorer.formats.spreadsheet.grid import Grid, Line, grid_of
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked
from scorer.rules.names import person_key
from scorer.rules.pack import TABLE_SIZES

_CORNER = errors.MOST_PEOPLE + 50
"""The shape is told from this many rows and columns."""
_HEADINGS_OF_DATES = ("datum", "date", "den", "day", "kdy", "when")
_FEWEST_PEOPLE = TABLE_SIZES[0]


@dataclass(frozen=True, eq=False)
class Sheet:
    """It is always held with a row for each game, whichever way it was written."""

    grid: Grid
    lines: Sequence[Line]
    """Those below the names."""
    date_position: int
    columns: Sequence[Column]
    """All but the empty ones, and those of dates and sums."""
    headings: Sequence[str]
    """Also those of empty columns."""
    remarks: Sequence[Remark]

    @cached_property
    def dates(self) -> dict[str, WrittenDate]:
        """By the text of their cells."""
        cells = dict.fromkeys(line.cells[self.date_position] for line in self.lines)
        return {cell: found for cell in cells if (found := date_in(cell))}

    @cached_property
    def day_comes_first(self) -> bool | None:
        """In dates with slashes. None if the whole column cannot tell."""
        dates = self.dates.values()
        fits_day_first = all(found.day_first for found in dates)
        fits_month_first = all(found.month_first for found in dates)
        if fits_day_first != fits_month_first:
            return fits_day_first
        return None if self.doubtful_date else True

    @cached_property
    def doubtful_date(self) -> str | None:
        """One that shows what the order of day and month decides."""
        differing = [cell for cell, (one, other) in self.dates.items() if one != other]
        return max(differing, key=lambda cell: all(self.dates[cell]), default=None)


def read_sheet(text: str, remarks: Sequence[Remark] = ()) -> Sheet:
    """`remarks` are those on its encoding."""
    grid, date_positions = _with_a_row_for_each_game(grid_of(text))
    names, lines = _split_at_the_names(grid, date_positions)
    date_position = _the_dates_of_the_games(grid, names, date_positions)
    dated = [line.cells for line in lines if date_in(line.cells[date_position])]
    if len(dated) > errors.MOST_GAMES:
        raise errors.past_the_limits()
    _refuse_other_shapes(names, dated, date_position)
    columns = [
        Column(position, names.cells[position], cells)
        for position, cells in enumerate(zip(*dated, strict=True))
        if position not in date_positions and not speaks_of_a_sum(names.cells[position])
    ]
    numbers = [column for column in columns if column.holds_numbers]
    _check_people([column for column in numbers if column.name], columns)
    _check_that_the_names_hold(grid, names, lines, numbers, date_position)
    unnamed = [_no_name(grid.address(names, each.position)) for each in numbers if not each.name]
    filled = [column for column in columns if column.filled]
    headings = [column.name for column in columns if column.name]
    return Sheet(grid, lines, date_position, filled, headings, [*remarks, *unnamed])


def _with_a_row_for_each_game(grid: Grid) -> tuple[Grid, list[int]]:
    """The grid, turned if need be, and the positions of its columns of dates."""
    corner = grid.corner(_CORNER)
    other_shapes.refuse_our_exports(corner)
    upright = _dates_by_position(corner)
    sideways = _dates_by_position(corner.turned())
    if not (upright or sideways):
        raise _no_dates(corner)
    is_sideways = max(sideways.values(), default=0) > max(upright.values(), default=0)
    dates = sideways if is_sideways else upright
    most = max(dates.values())
    positions = [position for position, count in dates.items() if count > most / 2]
    return (grid.turned() if is_sideways else grid), positions


def _dates_by_position(grid: Grid) -> Counter[int]:
    """Only dates that stand beside scores count, so that one in a title does not."""
    with_scores = (line.cells for line in grid.lines if any(map(is_score, line.cells)))
    return Counter(
        position for cells in with_scores for position, cell in enumerate(cells) if date_in(cell)
    )


def _no_dates(corner: Grid) -> Refusal:
    """A table of deals has none either, and that is the more useful thing to say."""
    lines = (*corner.lines, *corner.turned().lines)
    other_shapes.refuse_a_row_for_each_deal(corner.lines[0].cells, [line.cells for line in lines])
    return Refusal(
        marked(
            "It has no dates. Give it a column with each game's date and year, such as "
            "6. 3. 2026 or 2026-03-06."
        ),
        code="no_dates",
    )


def _split_at_the_names(grid: Grid, date_positions: list[int]) -> tuple[Line, Sequence[Line]]:
    """The names are in the line that has most different words above the first game's scores."""
    first_game = next(
        index
        for index, line in enumerate(grid.lines)
        if any(date_in(line.cells[position]) for position in date_positions)
        and any(map(is_score, line.cells))
    )
    scores = [at for at, cell in enumerate(grid.lines[first_game].cells) if is_score(cell)]
    words = [len(_words_in(line, scores)) for line in grid.lines[:first_game]]
    if max(words, default=0) < min(len(scores), _FEWEST_PEOPLE - 1):
        raise Refusal(
            marked("It has no names. Include the row that says whose totals are in each column."),
            code="no_names",
        )
    nearest_first = reversed(range(first_game))
    index = max(nearest_first, key=words.__getitem__)
    return grid.lines[index], grid.lines[index + 1 :]


def _words_in(line: Line, positions: Sequence[int]) -> set[str]:
    cells = (line.cells[position] for position in positions)
    return {cell for cell in cells if not (is_absent(cell) or is_meant_as_a_score(cell))}


def _the_dates_of_the_games(grid: Grid, names: Line, positions: list[int]) -> int:
    headed = [each for each in positions if plain(names.cells[each]) in _HEADINGS_OF_DATES]
    first, *others = headed or positions
    if others:
        raise Refusal(
            marked(
                "There are dates under both {one} and {other}. Keep one table, with one column "
                "that is headed Date."
            ),
            code="several_dates",
            one=grid.address(names, first),
            other=grid.address(names, others[0]),
        )
    return first


def _refuse_other_shapes(names: Line, dated: list[Sequence[str]], date_position: int) -> None:
    headings = [cell for position, cell in enumerate(names.cells) if position != date_position]
    first_date = dated[0][date_position]
    first_day = [cells for cells in dated[:_CORNER] if cells[date_position] == first_date]
    other_shapes.refuse_a_row_for_each_deal(headings, list(zip(*first_day, strict=True)))
    other_shapes.refuse_a_row_for_each_player(headings)


def _check_people(named: list[Column], columns: list[Column]) -> None:
    if len(named) > errors.MOST_PEOPLE:
        raise errors.past_the_limits()
    if len(named) == 1 and any(column.filled for column in columns if column not in named):
        raise other_shapes.row_for_each_player()
    seen = set()
    for column in named:
        if person_key(column.name) in seen:
            raise Refusal(
                marked("Two columns are headed “{name}”. Give each person one column."),
                code="column_twice",
                name=column.name,
            )
        seen.add(person_key(column.name))


def _check_that_the_names_hold(
    grid: Grid, names: Line, lines: Sequence[Line], numbers: list[Column], date_position: int
) -> None:
    """A sheet may give its names again for each year. With others, totals would change hands."""
    positions = [column.position for column in numbers]
    other_name = None
    for line in lines:
        if date_in(line.cells[date_position]):
            if other_name:
                raise Refusal(
                    marked(
                        "The names change at {cell}. Bring in the games above it and those below "
                        "it one after the other."
                    ),
                    code="names_change",
                    cell=other_name,
                )
        elif len(_words_in(line, positions)) >= _FEWEST_PEOPLE:
            changed = (at for at in positions if _is_another_name(line.cells[at], names.cells[at]))
            other_name = next((grid.address(line, at) for at in changed), None)


def _is_another_name(cell: str, heading: str) -> bool:
    return bool(cell) and person_key(cell) != person_key(heading)


def _no_name(cell: str) -> Remark:
    return Remark(
        marked("{cell} has no name, so its numbers are nobody's totals."),
        code="column_without_a_name",
        cell=cell,
    )
