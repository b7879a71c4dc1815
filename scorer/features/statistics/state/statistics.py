"""What the screens of seasons and people share. It lasts, so a chosen year holds on all of them."""

from dataclasses import dataclass, field

from scorer.features.statistics.state.group_renaming import GroupRenaming
from scorer.features.statistics.state.people_form import PeopleForm
from scorer.features.statistics.state.season_choices import choices_in, options_of
from scorer.features.statistics.state.season_form import SeasonForm
from scorer.library.documents.people_file import PeopleFile
from scorer.shell.double_check import DoubleCheck
from scorer.shell.forms.inputs import Choice
from scorer.shell.navigator import HasOptions
from scorer.shell.routes import Options
from scorer.shell.scanner import Scanner


@dataclass(frozen=True, eq=False)
class Statistics(HasOptions):
    season_form: SeasonForm
    renaming: GroupRenaming
    people_form: PeopleForm
    people: PeopleFile
    doubles: DoubleCheck
    _scanner: Scanner
    files_shown: Choice[bool] = field(default_factory=lambda: Choice(value=False))

    @property
    def share_read(self) -> float:
        return self._scanner.done

    @property
    def options(self) -> Options:
        return {**self.season_form.group.options, **options_of(self.season_form.choices)}

    def take_options(self, options: Options) -> None:
        self.season_form.group.take_options(options)
        self.season_form.restore(choices_in(options))
