"""What the screens of seasons and people share. It lasts, so a chosen year holds on all of them."""

from dataclasses import dataclass

from scorer.features.statistics.state.people_form import PeopleForm
from scorer.features.statistics.state.season_form import SeasonForm
from scorer.library.people_file import PeopleFile
from scorer.shell.doubles import DoubleCheck
from scorer.shell.scanner import Scanner


@dataclass(frozen=True, eq=False)
class Statistics:
    season_form: SeasonForm
    people_form: PeopleForm
    people: PeopleFile
    doubles: DoubleCheck
    _scanner: Scanner

    @property
    def share_read(self) -> float:
        return self._scanner.done
