"""Two copies that contradict each other: just the differences, and the choice."""

import flet as ft

from scorer.app.corrections.choice_form import ChoiceForm, Difference
from scorer.app.window import Window
from scorer.i18n import reports
from scorer.i18n.refusals import explain
from scorer.rules.errors import Refusal
from scorer.ui import theme
from scorer.ui.widgets.buttons import button, entry_row
from scorer.ui.widgets.frame import card, problem_line, screen
from scorer.ui.widgets.text import apart, even_row, heading, muted, text


def differences(window: Window) -> ft.Control:
    t, gate, form = window.t, window.gate, window.choice_form
    if not form.seen.rivals:
        return screen(window, t("Two copies"), [text(t("There is nothing to choose between."))])
    found, after = form.differences(t), form.preview()
    everything = [
        button(t("All from here"), gate.tap(form.pick_all, False)),
        button(t("All from the other"), gate.tap(form.pick_all, True)),
    ]
    if isinstance(after, Refusal):
        outcome = [problem_line(explain(t, after))]
    else:
        lines = reports.moved_totals(t, form.seen, after) or [t("The totals stay the same.")]
        outcome = [apart(text(line)) for line in lines]
    body = [
        muted(t("Two copies of this game differ. Choose what is right; all the rest is joined.")),
        even_row(everything) if found[1:] else None,
        *(_difference(window, form, each) for each in found),
        heading(t("With this choice")),
        card(outcome, spacing=2),
    ]
    return screen(
        window, t("Two copies"), body, [button(t("Apply"), gate.tap(form.save), primary=True)]
    )


def _difference(window: Window, form: ChoiceForm, difference: Difference) -> ft.Control:
    t, sides = window.t, []
    for theirs, title, value in (
        (False, t("Here"), difference.ours),
        (True, t("The other copy"), f"{difference.theirs}\n{difference.effect}"),
    ):
        chosen = form.picks[difference.fact] == theirs
        icon = ft.Icons.RADIO_BUTTON_CHECKED if chosen else ft.Icons.RADIO_BUTTON_UNCHECKED
        pick = window.gate.tap(form.pick, difference.fact, theirs)
        sides.append(
            entry_row(
                title, pick, icon, value, selected=chosen, bgcolor=theme.CHOSEN if chosen else None
            )
        )
    name = ft.Container(heading(difference.title), padding=ft.Padding(10, 6, 10, 2))
    return card([name, *sides], padding=4, spacing=2)
