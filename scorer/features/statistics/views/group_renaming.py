"""The way to name or rename the group on show, and its panel."""

import flet as ft

from scorer.features.statistics.state.group_renaming import RenameGroup
from scorer.features.statistics.state.statistics import Statistics
from scorer.shell.shell import Shell
from scorer.widgets.buttons import button, text_button
from scorer.widgets.fields import name_field
from scorer.widgets.panel import padded, panel
from scorer.widgets.text import muted


def way_to_rename(shell: Shell, stats: Statistics) -> ft.Control | None:
    group = stats.season_form.group.shown
    if group is None:
        return None
    return text_button(_title(shell, group.name), shell.gate.tap(stats.renaming.begin, group))


def rename_group_panel(shell: Shell, stats: Statistics, asked: RenameGroup) -> ft.Control:
    t = shell.t
    body = [
        name_field(shell, t("Name of the group"), asked.typed, asked.problem, autofocus=True),
        muted(t("All its games take this name, the deleted ones too.")),
        button(t("Apply"), shell.gate.tap(stats.renaming.apply, asked), primary=True),
    ]
    return panel(shell, _title(shell, asked.group.name), [padded(body)])


def _title(shell: Shell, name: str) -> str:
    return shell.t("Rename the group") if name else shell.t("Name the group")
