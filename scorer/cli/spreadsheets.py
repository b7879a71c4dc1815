"""A spreadsheet in `barnabasky import`. Flags answer what the app's preview would ask."""

import sys
from collections.abc import AsyncIterator
from dataclasses import dataclass

from scorer.formats.spreadsheet.columns import Column
from scorer.formats.spreadsheet.rows import Reading
from scorer.formats.spreadsheet.sheet import Sheet
from scorer.i18n import Translator, marked, terms
from scorer.i18n.refusals import explain
from scorer.i18n.spreadsheets import deleted_line, left_out_lines, other_names_line
from scorer.library.library import Library
from scorer.library.receiving.arrivals import Received
from scorer.library.transfer.importing import Import
from scorer.library.transfer.spreadsheets.plan import Plan, known_people, plan_for, possible_people
from scorer.library.transfer.spreadsheets.storing import SheetGames
from scorer.rules.errors import Listing, Refusal
from scorer.seasons.groups import group_named, lowest_wins_in
from scorer.shell.forms.group_input import GroupInput


@dataclass
class SheetImport:
    t: Translator
    library: Library
    incoming: Import
    bring_back: bool
    people: str | None
    group: str
    lowest_wins: bool | None
    day_first: bool | None

    def __post_init__(self) -> None:
        self.has_left_out_a_game = False
        self.has_left_a_game_deleted = False

    async def store(self, name: str, sheet: Sheet) -> AsyncIterator[float]:
        """A refusal comes before any game is stored."""
        await self.library.read_all()
        group = GroupInput(lambda: self.library.seasons.groups, self.group).value
        people = self._people_in(sheet)
        plan = plan_for(self.library, Reading(sheet, people, day_first=self._day_is_first(sheet)))
        for line in self._warnings(sheet, people, plan):
            print(f"{terms.one_line(name)}: {line}", file=sys.stderr)
        self.has_left_out_a_game |= bool(plan.left_out)
        if plan.known:
            self.incoming.report.counts[Received.KNOWN] += len(plan.known)
        if plan.deleted and not self.bring_back:
            print(deleted_line(self.t, len(plan.deleted)))
            self.has_left_a_game_deleted = True
        rows = plan.new + plan.deleted if self.bring_back else plan.new
        games = SheetGames(rows, group, self._lowest_wins_in(group))
        async for done in games.store(self.incoming, name):
            yield done

    def _lowest_wins_in(self, label: str) -> bool:
        if self.lowest_wins is not None:
            return self.lowest_wins
        return lowest_wins_in(group_named(label, self.library.seasons.groups))

    def _warnings(self, sheet: Sheet, people: list[Column], plan: Plan) -> list[str]:
        t = self.t
        lines = left_out_lines(t, plan.left_out) + [explain(t, each) for each in sheet.remarks]
        others = [each.name for each in possible_people(self.library, sheet) if each not in people]
        if others:
            lines.append(t("These columns are taken for no player: {names}", names=Listing(others)))
        if plan.under_other_names:
            lines.append(other_names_line(t, len(plan.under_other_names)))
        return lines

    def _people_in(self, sheet: Sheet) -> list[Column]:
        possible = possible_people(self.library, sheet)
        if self.people is not None:
            return self._listed_people(sheet, self.people.split(","))
        if possible != known_people(self.library, sheet):
            raise Refusal(
                marked(
                    "Nothing is stored until you say who the people are, as in --people A,B,C. "
                    "These columns hold numbers: {columns}."
                ),
                code="people_unconfirmed",
                columns=Listing(column.name for column in possible),
            )
        return possible

    def _listed_people(self, sheet: Sheet, names: list[str]) -> list[Column]:
        key_of = self.library.people.current.key_of
        headings = set(map(key_of, sheet.headings))
        listed = [name.strip() for name in names if name.strip()]
        # No column has an empty heading, so an empty list is refused like an unknown name.
        for name in listed or [""]:
            if key_of(name) not in headings:
                raise Refusal(
                    marked("No column is headed “{name}”. These columns hold numbers: {columns}."),
                    code="no_such_column",
                    name=name,
                    columns=Listing(each.name for each in possible_people(self.library, sheet)),
                )
        keys = set(map(key_of, listed))
        return [column for column in sheet.columns if key_of(column.name) in keys]

    def _day_is_first(self, sheet: Sheet) -> bool:
        if sheet.day_comes_first is not None:
            return sheet.day_comes_first
        if self.day_first is None:
            raise Refusal(
                marked(
                    "Its dates, such as {date}, do not show whether the day or the month comes "
                    "first. Say so with --day-first or --month-first."
                ),
                code="order_of_dates_unknown",
                date=sheet.doubtful_date,
            )
        return self.day_first
