"""What a spreadsheet would bring in, and the choices that decide it."""

from scorer.formats.spreadsheet.columns import Column
from scorer.formats.spreadsheet.rows import Reading
from scorer.formats.spreadsheet.sheet import Sheet
from scorer.library.library import Library
from scorer.library.transfer.spreadsheets.plan import Plan, known_people, plan_for, possible_people
from scorer.seasons.groups import group_named, lowest_wins_in, proposed_group
from scorer.shell.forms.group_input import GroupInput
from scorer.shell.forms.inputs import Choice


class Preview:
    """The stored games must have been read."""

    def __init__(self, library: Library, sheet: Sheet) -> None:
        self.sheet = sheet
        self._library = library
        self.columns = possible_people(library, sheet)
        self._people = {*known_people(library, sheet), *self._likely_people()}
        self.day_first = sheet.day_comes_first
        """None until the user has said, where the sheet cannot."""
        self._lowest_wins: bool | None = None
        names = [column.name for column in self.people]
        label = proposed_group("", names, library.seasons.groups, library.people.current)
        self.group = GroupInput(lambda: library.seasons.groups, label)
        self.group_shown = Choice(False)
        self.plan = Plan()
        self.plan_again()

    def _likely_people(self) -> list[Column]:
        below_zero = any(column.has_a_negative_score for column in self.columns)
        return [
            column
            for column in self.columns
            if column.looks_like_a_person(others_go_below_zero=below_zero)
        ]

    @property
    def people(self) -> list[Column]:
        return [column for column in self.columns if column in self._people]

    def switch_over(self, column: Column) -> None:
        self._people ^= {column}
        self.plan_again()

    def say_what_comes_first(self, *, day: bool) -> None:
        self.day_first = day
        self.plan_again()

    @property
    def lowest_wins(self) -> bool:
        """As the group plays, until the user says otherwise."""
        if self._lowest_wins is not None:
            return self._lowest_wins
        return lowest_wins_in(group_named(self.group.text, self._library.seasons.groups))

    def say_who_wins(self, *, lowest: bool) -> None:
        self._lowest_wins = lowest

    def plan_again(self) -> None:
        if self.day_first is not None:
            reading = Reading(self.sheet, self.people, day_first=self.day_first)
            self.plan = plan_for(self._library, reading)
