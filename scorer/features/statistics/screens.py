"""Seasons and people."""

from functools import partial

from scorer.features.statistics.state.group_renaming import GroupRenaming, RenameGroup
from scorer.features.statistics.state.people_form import JoinWith, PeopleForm, Rename
from scorer.features.statistics.state.season_form import SeasonForm
from scorer.features.statistics.state.statistics import Statistics
from scorer.features.statistics.views.group_renaming import rename_group_panel
from scorer.features.statistics.views.people import join_panel, people, person, rename_panel
from scorer.features.statistics.views.season import season
from scorer.features.statistics.views.season_export import season_export, season_picture
from scorer.shell.context import Context
from scorer.shell.double_check import DoubleCheck
from scorer.shell.routes import Scope
from scorer.shell.screens import Reads, Screen


def _statistics(context: Context) -> Statistics:
    library = context.library

    def make() -> Statistics:
        form = SeasonForm(library, context.clock)
        return Statistics(
            form,
            GroupRenaming(
                library, form.group, context.shell, context.jobs, context.scanner, context.device
            ),
            PeopleForm(library, context.shell),
            library.people,
            DoubleCheck(library, context.scanner, context.messages, context.visitor),
            context.scanner,
        )

    return context.lasting(Statistics, make)


_screen = partial(Screen, state=_statistics, scope=Scope.OUTSIDE_A_GAME, reads=Reads.ALL)

SCREENS = (
    _screen("statistics", view=season, panels={RenameGroup: rename_group_panel}),
    _screen("season-export", view=season_export, parent="statistics"),
    _screen("season-picture", view=season_picture, parent="season-export"),
    _screen("people", view=people, parent="statistics"),
    _screen(
        "person",
        view=person,
        panels={Rename: rename_panel, JoinWith: join_panel},
        parent="people",
        has_subject=True,
    ),
)
