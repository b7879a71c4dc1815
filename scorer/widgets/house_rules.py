"""The editor of house rules, and the choice of a game's length."""

from collections.abc import Callable

import flet as ft

from scorer.i18n import Translator, rulebook, terms
from scorer.rules.house import MATURITA, STANDARD
from scorer.rules.prices import Price
from scorer.shell.rules_editor import RulesEditor
from scorer.shell.rules_form import RulesForm
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import button, entry_row, icon_button, switch, toggle
from scorer.widgets.fields import points_field
from scorer.widgets.frame import menu_card
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.text import column, heading, muted, row


def length_name(t: Translator, deals_per_stage: int | None) -> str:
    names = {None: t("Full game"), 2: t("Short game"), 1: t("Quick game")}
    return names.get(deals_per_stage, t("Custom length"))


def length_choices(
    shell: Shell, form: RulesForm, estimate: Callable[[int | None], str] | None = None
) -> list[ft.Control]:
    """`estimate` says how long a game is with so many deals of each sub-game."""
    t = shell.t
    chosen = form.deals_per_stage
    rows = []
    for deals in dict.fromkeys((None, 2, 1, chosen.value)):
        detail = _length_explained(t, deals)
        if estimate:
            detail = f"{detail}: {estimate(deals)}"
        is_chosen = deals == chosen.value
        icon = ft.Icons.RADIO_BUTTON_CHECKED if is_chosen else ft.Icons.RADIO_BUTTON_UNCHECKED
        choose = shell.gate.tap(chosen.choose, deals)
        rows.append(entry_row(length_name(t, deals), choose, icon, detail, selected=is_chosen))
    return rows


def _length_explained(t: Translator, deals_per_stage: int | None) -> str:
    if deals_per_stage is None:
        return t("Everyone deals each sub-game")
    return t.plural("{n} deal of each sub-game", "{n} deals of each sub-game", deals_per_stage)


def house_rules_editor(shell: Shell, editor: RulesEditor) -> list[ft.Control]:
    form = editor.form
    t = shell.t
    gate = shell.gate
    switches = [
        toggle(
            gate,
            t("Defenders score in Maturita"),
            form.defenders_score,
            t("When off, only the maturant scores"),
        ),
        toggle(
            gate,
            t("A passed retake exempts"),
            form.retake_pass_exempts,
            t("That player scores nothing in later retakes"),
        ),
    ]
    return [
        menu_card([_own_rules_row(shell, editor)]),
        button(t("Reset to the standard rules"), gate.tap(editor.reset), ft.Icons.RESTART_ALT),
        menu_card(switches),
        heading(t("Stages and their order")),
        menu_card([_stage(shell, form, stage) for stage in (*form.order, MATURITA)]),
        heading(t("Points")),
        *(_points(shell, form, price) for price in STANDARD.prices),
    ]


def _own_rules_row(shell: Shell, editor: RulesEditor) -> ft.Control:
    t = shell.t
    form = editor.form
    in_force = [sub_game.title for sub_game in form.own.values()]
    if form.lowest_wins.value:
        in_force.append(t("The lowest total wins"))
    if form.dealer_sits_out.value:
        in_force.append(t("The dealer sits out"))
    detail = terms.some_of(t, in_force, "; ") or t("More sub-games, who wins, who sits out")
    arrow = ft.Icon(ft.Icons.CHEVRON_RIGHT, color=theme.MUTED)
    lead = shell.link(editor.screens.own_rules)
    return entry_row(t("Your own rules"), lead, ft.Icons.EDIT_NOTE, detail, arrow)


def _points(shell: Shell, form: RulesForm, price: Price) -> ft.Control:
    label = rulebook.point_label(shell.t, price, STANDARD)
    # A field's own label has one line, which large text would cut short.
    whole = muted(label) if Layout.current().large_text else None
    return column([whole, points_field(shell, label, form.points[price.key])], 6)


def _stage(shell: Shell, form: RulesForm, stage: str) -> ft.Control:
    name = shell.t("Maturita") if stage == MATURITA else form.name_of(stage)
    gate = shell.gate
    earlier: ft.Control = ft.Container(width=TOUCH)
    if stage in form.order[1:]:
        label = shell.t("Play earlier: {name}", name=name)
        earlier = icon_button(
            label, ft.Icons.ARROW_UPWARD, gate.tap(form.move_up, stage), theme.MUTED
        )
    played = switch(name, stage in form.played, gate.tap(form.toggle_stage, stage), expand=True)
    return row([earlier, played], 0)
