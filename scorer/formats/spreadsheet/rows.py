"""The games in a sheet, once it is known which columns are people."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from scorer.formats.record import derived_id, id_of_repeat
from scorer.formats.spreadsheet.cells import is_absent, is_meant_as_a_score, score_in
from scorer.formats.spreadsheet.columns import Column, is_the_label_of_a_sum, speaks_of_a_sum
from scorer.formats.spreadsheet.grid import Line
from scorer.formats.spreadsheet.sheet import Sheet
from scorer.rules import corrections
from scorer.rules.errors import Refusal
from scorer.rules.game import Game
from scorer.rules.messages import marked
from scorer.rules.names import check_players, name_problem, person_key
from scorer.rules.pack import TABLE_SIZES
from scorer.rules.points import check_points
from scorer.rules.record import BETWEEN_NOTES, Header, Record
from scorer.rules.sitting import check_note

_FEWEST_GAMES_IN_A_SUM = 2


class Cell(NamedTuple):
    address: str
    text: str


class LeftOut(NamedTuple):
    """A row that does not come in."""

    cell: Cell
    cause: Refusal


class Row(NamedTuple):
    id: str
    """The same on every phone that reads this row. What it is made from must never change."""
    day: str
    players: tuple[str, ...]
    totals: tuple[int, ...]
    note: str
    cell: Cell
    """That of its date."""

    def as_record(self, group: str, *, lowest_wins: bool) -> Record:
        sitting = corrections.totals_only(self.players, self.totals, lowest_wins=lowest_wins)
        return Record(Game.of(sitting), Header(self.id, self.day, self.note, group=group))


class _Unreadable(Exception):
    def __init__(self, position: int, cause: Refusal) -> None:
        self.position = position
        self.cause = cause


@contextmanager
def _blaming(position: int) -> Iterator[None]:
    """Lays a refusal on the cell at this position."""
    try:
        yield
    except Refusal as cause:
        raise _Unreadable(position, cause.with_traceback(None)) from None


@dataclass
class _Sum:
    """Of the rows so far, to know a row of sums that has no label."""

    games: int = 0
    by_position: Counter[int] = field(default_factory=Counter)

    def add(self, scores: dict[int, int]) -> None:
        self.games += 1
        self.by_position.update(scores)

    def equals(self, scores: dict[int, int]) -> bool:
        is_equal = all(self.by_position[position] == score for position, score in scores.items())
        return is_equal and self.games >= _FEWEST_GAMES_IN_A_SUM


class Reading:
    """Every line of the sheet is a row, is left out with its cause, or holds no game."""

    def __init__(self, sheet: Sheet, people: Sequence[Column], *, day_first: bool) -> None:
        self.rows: list[Row] = []
        self.left_out: list[LeftOut] = []
        self._sheet = sheet
        self._day_first = day_first
        self._names = {person.position: person.name for person in people}
        self._bad_names = {at: name_problem(name, others=()) for at, name in self._names.items()}
        everyone = {person_key(column.name) for column in sheet.columns if column.name}
        self._notes = [
            column.position
            for column in sheet.columns
            if not (column in people or column.holds_numbers or column.only_repeats(everyone))
        ]
        self._repeats: Counter[str] = Counter()
        self._whole_sum = _Sum()
        self._latest_sum = _Sum()
        for line in sheet.lines:
            try:
                self._read(line)
            except _Unreadable as problem:
                self.left_out.append(LeftOut(self._cell(line, problem.position), problem.cause))

    def _read(self, line: Line) -> None:
        cells = line.cells
        present = [at for at in self._names if cells[at] and not is_absent(cells[at])]
        scores = {at: score for at in present if (score := score_in(cells[at])) is not None}
        day = self._day_of(line)
        if day is None:
            if not self._is_a_title_or_a_sum(line, present, scores):
                raise _Unreadable(self._sheet.date_position, _no_date())
            self._latest_sum = _Sum()
        elif present and not any(is_the_label_of_a_sum(cells[at]) for at in self._notes):
            self._whole_sum.add(scores)
            self._latest_sum.add(scores)
            self._check(line, present)
            self._add(line, day, scores)

    def _day_of(self, line: Line) -> date | None:
        found = self._sheet.dates.get(line.cells[self._sheet.date_position])
        if found is None:
            return None
        return found.day_first if self._day_first else found.month_first

    def _is_a_title_or_a_sum(self, line: Line, present: list[int], scores: dict[int, int]) -> bool:
        filled = [cell for cell in line.cells if cell]
        if len(filled) == 1 or not any(is_meant_as_a_score(line.cells[at]) for at in present):
            return True
        if scores and (self._whole_sum.equals(scores) or self._latest_sum.equals(scores)):
            return True
        # A note may speak of a sum too, so the label must stand no later than the first total.
        labels = (*line.cells[: present[0] + 1], line.cells[self._sheet.date_position])
        return any(map(speaks_of_a_sum, labels))

    def _check(self, line: Line, present: list[int]) -> None:
        for position in present:
            with _blaming(position):
                _check_total(line.cells[position])
                if problem := self._bad_names[position]:
                    raise problem
        # What is wrong with the row as a whole is named at its date.
        with _blaming(self._sheet.date_position):
            _check_table([self._names[at] for at in present])
            check_note(self._note_of(line))

    def _add(self, line: Line, day: date, scores: dict[int, int]) -> None:
        players = tuple(self._names[position] for position in scores)
        totals = tuple(scores.values())
        results = sorted(zip(map(person_key, players), totals, strict=True))
        first_id = derived_id(["spreadsheet", day.isoformat(), results])
        game_id = id_of_repeat(first_id, self._repeats[first_id])
        self._repeats[first_id] += 1
        cell = self._cell(line, self._sheet.date_position)
        self.rows.append(Row(game_id, day.isoformat(), players, totals, self._note_of(line), cell))

    def _note_of(self, line: Line) -> str:
        parts = (" ".join(line.cells[position].split()) for position in self._notes)
        return BETWEEN_NOTES.join(part for part in parts if not is_absent(part))

    def _cell(self, line: Line, position: int) -> Cell:
        return Cell(self._sheet.grid.address(line, position), line.cells[position])


def _check_total(cell: str) -> None:
    score = score_in(cell)
    if score is None:
        raise Refusal(marked("A total must be a whole number."), code="not_a_total")
    check_points(score)


def _check_table(players: list[str]) -> None:
    """It does not say how many there were, so that all such rows share one line."""
    if len(players) not in TABLE_SIZES:
        raise Refusal(
            marked("A game needs the totals of {fewest} to {most} people."),
            code="wrong_number_of_totals",
            fewest=TABLE_SIZES[0],
            most=TABLE_SIZES[-1],
        )
    check_players(players)


def _no_date() -> Refusal:
    return Refusal(
        marked("Each game needs a date of its own, with the year."), code="row_without_a_date"
    )
