"""The question about a game that was probably added twice."""

import flet as ft

from scorer.shell.double_check import DoubleCheck
from scorer.shell.shell import Shell
from scorer.widgets.buttons import button
from scorer.widgets.frame import card
from scorer.widgets.text import even_row, text


def likely_double(shell: Shell, check: DoubleCheck) -> ft.Control | None:
    """Asks about one at a time."""
    t = shell.t
    double = check.first_in_doubt
    if double is None:
        return None
    two = button(t("Two games"), shell.gate.tap(check.keep_both, double))
    one = button(t("One game"), shell.gate.tap(check.keep_one, double), primary=True)
    return card([text(check.question(double)), even_row([two, one])])
