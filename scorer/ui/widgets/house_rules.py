"""The editor of house rules."""

import flet as ft

from scorer.app.shell.rules_form import RulesForm
from scorer.app.window import Window
from scorer.i18n import rulebook, terms
from scorer.rules.house import MATURITA
from scorer.ui import theme
from scorer.ui.layout import TOUCH
from scorer.ui.widgets.buttons import button, icon_button, switch
from scorer.ui.widgets.fields import points_field
from scorer.ui.widgets.frame import menu_card
from scorer.ui.widgets.text import heading, row


def house_rules_editor(window: Window, form: RulesForm) -> list[ft.Control]:
    t = window.t
    switches = [
        switch(
            t("Defenders score in Maturita"),
            form.defenders_score,
            window.on(setattr, form, "defenders_score", not form.defenders_score),
            t("When off, only the maturant scores"),
        ),
        switch(
            t("A passed retake exempts"),
            form.retake_pass_exempts,
            window.on(setattr, form, "retake_pass_exempts", not form.retake_pass_exempts),
            t("That player scores nothing in later retakes"),
        ),
    ]
    return [
        button(t("Reset to the standard rules"), window.on(form.reset), ft.Icons.RESTART_ALT),
        menu_card(switches),
        heading(t("Stages and their order")),
        menu_card([_stage(window, form, stage) for stage in (*form.order, MATURITA)]),
        heading(t("Points")),
        *(
            points_field(window, rulebook.point_label(t, rule), typed)
            for rule, typed in form.points.items()
        ),
    ]


def _stage(window: Window, form: RulesForm, stage: str) -> ft.Control:
    name = terms.stage_name(window.t, stage)
    earlier: ft.Control = ft.Container(width=TOUCH)
    if stage in form.order[1:]:
        label = window.t("Play earlier: {name}", name=name)
        earlier = icon_button(
            label, ft.Icons.ARROW_UPWARD, window.on(form.move_up, stage), theme.MUTED
        )
    played = switch(name, stage in form.played, window.on(form.toggle_stage, stage), expand=True)
    return row([earlier, played], 0)
