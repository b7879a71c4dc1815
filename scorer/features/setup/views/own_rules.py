"""The screens for a table's own rules, as they are reached from New game."""

import flet as ft

from scorer.features.setup.state.new_game import SetupForm
from scorer.features.setup.views.reminders import table_warning
from scorer.shell.shell import Shell
from scorer.widgets.buttons import button
from scorer.widgets.own_rules import copy_screen, own_rules_screen
from scorer.widgets.own_sub_game import sub_game_screen


def own_rules(shell: Shell, form: SetupForm) -> ft.Control:
    form.keep()
    leave = shell.gate.tap(shell.navigator.go_instead, form.editor.screens.house_rules)
    done = button(shell.t("Done"), leave, primary=True)
    return own_rules_screen(shell, form.editor, [table_warning(shell, form), done])


def copy(shell: Shell, form: SetupForm) -> ft.Control:
    return copy_screen(shell, form.editor)


def sub_game(shell: Shell, form: SetupForm) -> ft.Control:
    form.keep()
    return sub_game_screen(shell, form.editor, form.players_in_a_deal)
