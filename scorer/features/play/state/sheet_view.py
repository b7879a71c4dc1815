"""How the sheet is being looked at."""

from scorer.reports.scoresheet import Section
from scorer.rules.game import Spot
from scorer.shell.forms.inputs import Choice


class SheetView:
    def __init__(self) -> None:
        self.running_totals = Choice(False)
        self.beside_the_entry = Choice(False)
        self._opened: dict[tuple[str, int], bool] = {}

    def is_open(self, section: Section, *in_view: Spot | None) -> bool:
        """A stage is folded unless it has a deal that should be in view."""
        wanted = any(row.spot in in_view for row in section.rows if row.spot)
        return self._opened.get((section.title, section.table), wanted)

    def set_open(self, section: Section, opened: bool) -> None:
        self._opened[section.title, section.table] = opened
