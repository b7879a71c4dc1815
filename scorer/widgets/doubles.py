"""The question about a game that was probably added twice."""

import flet as ft

from scorer.display.window import Window
from scorer.reports.listing import double_warning, with_present_names
from scorer.shell.doubles import keep_both, keep_one
from scorer.widgets.buttons import button
from scorer.widgets.frame import card
from scorer.widgets.text import even_row, text


def likely_double(window: Window) -> ft.Control | None:
    """Asks about one at a time."""
    t = window.t
    library = window.library
    in_doubt = library.doubles.in_doubt()
    if not in_doubt:
        return None
    double = in_doubt[0]
    two = window.gate.tap(keep_both, double, library)
    one = window.gate.tap(keep_one, double, library, window.scanner, window.messages, t)
    words = double_warning(t, with_present_names(double.original, library.people.current))
    answers = [button(t("Two games"), two), button(t("One game"), one, primary=True)]
    return card([text(words), even_row(answers)])
