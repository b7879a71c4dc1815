"""One stage of the list, and the list's foot, where another is added."""

import flet as ft

from scorer.features.house_rules.state.editor import Editor
from scorer.features.house_rules.state.rules_form import standard_prices
from scorer.features.house_rules.views.own_sub_game import own_sub_game
from scorer.i18n import Translator, ready_made, rulebook
from scorer.i18n.wording import wording_of
from scorer.rules import own
from scorer.rules.house import MATURITA, STANDARD
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import chip, chips, entry_row, fold, icon_button, switch
from scorer.widgets.fields import points_field
from scorer.widgets.frame import hint, keyed, menu_card
from scorer.widgets.layout import INSET, TOUCH, Layout
from scorer.widgets.text import Controls, column, muted, row


def stage(shell: Shell, editor: Editor, key: str) -> ft.Control:
    t = shell.t
    form = editor.form
    shown = editor.opened[key]
    is_played = key in form.played
    name = editor.title_of(key)
    icon = ft.Icons.CHECK if is_played else ft.Icons.CLOSE
    line = fold(shell.gate, name, icon, _in_brief(t, editor, key), shown)
    if not shown.value:
        return keyed(column([menu_card([line])]), key)
    toggle = shell.gate.tap(form.toggle_stage, key)
    played = switch(t("Play it: {name}", name=name), is_played, toggle)
    head = menu_card([line, played, _moves(shell, editor, key)])
    if key in form.own:
        fields = own_sub_game(shell, editor, form.own[key])
    else:
        fields = _standard_values(shell, editor, key)
    beneath = ft.Container(column(fields, 12), padding=ft.Padding(top=INSET, bottom=INSET))
    return keyed(column([head, beneath]), key)


def _in_brief(t: Translator, editor: Editor, key: str) -> str:
    form = editor.form
    if not form.is_sound(key):
        return t("Not finished yet")
    if key not in form.played:
        return t("Left out of the stages")
    if key == MATURITA:
        penalties = {price.key: form.points[price.key].value for price in standard_prices(key)}
        return rulebook.penalty(t, MATURITA, STANDARD.with_points(penalties))
    return wording_of(t, form.sub_game(key)).goal


def _moves(shell: Shell, editor: Editor, key: str) -> ft.Control | None:
    t = shell.t
    form = editor.form
    if key == MATURITA:
        return None
    name = editor.title_of(key)

    def arrow(label: str, icon: ft.IconData, places: int) -> ft.Control:
        if not 0 <= form.order.index(key) + places < len(form.order):
            return ft.Container(width=TOUCH)
        return icon_button(label, icon, shell.gate.tap(form.move, key, places), theme.ACCENT)

    remove = None
    if key in form.own and key not in editor.recorded:
        label = t("Remove the sub-game: {name}", name=name)
        handler = shell.gate.tap(editor.remove, key)
        remove = icon_button(label, ft.Icons.DELETE_OUTLINE, handler, theme.LOSS)
    buttons = [
        arrow(t("Play earlier: {name}", name=name), ft.Icons.ARROW_UPWARD, -1),
        arrow(t("Play later: {name}", name=name), ft.Icons.ARROW_DOWNWARD, 1),
        ft.Container(expand=True),
        remove,
    ]
    return row(buttons, 0)


def _standard_values(shell: Shell, editor: Editor, key: str) -> Controls:
    fields = []
    for price in standard_prices(key):
        label = rulebook.point_label(shell.t, price, STANDARD)
        # A field's own label has one line, which large text would cut short.
        whole = muted(label) if Layout.current().large_text else None
        fields.append(column([whole, points_field(shell, label, editor.form.points[price.key])], 6))
    return fields


def add_a_sub_game(shell: Shell, editor: Editor) -> ft.Control:
    t = shell.t
    gate = shell.gate
    if editor.is_full:
        words = t(
            "A game can have {limit} sub-games of your own. Remove one to add another.",
            limit=own.SUB_GAME_LIMIT,
        )
        return hint(ft.Icons.INFO_OUTLINE, words)
    line = fold(gate, t("Add a sub-game"), ft.Icons.ADD, "", editor.adding)
    return menu_card([line, *(_on_offer(shell, editor) if editor.adding.value else ())])


def _on_offer(shell: Shell, editor: Editor) -> Controls:
    t = shell.t
    gate = shell.gate
    order = editor.form.order
    rows = []
    for ready in ready_made.ready_sub_games(t):
        if ready.name not in map(editor.title_of, order):
            goal = wording_of(t, editor.suggested(ready).sub_game()).goal
            add = gate.tap(editor.add_ready, ready)
            rows.append(entry_row(ready.name, add, ft.Icons.ADD_CIRCLE_OUTLINE, goal))
    make = gate.tap(editor.add_plain)
    rows.append(entry_row(t("Make up a new one"), make, ft.Icons.EDIT_OUTLINED))
    rows.append(fold(gate, t("Copy a sub-game"), ft.Icons.CONTENT_COPY, "", editor.copying))
    if editor.copying.value:
        originals = []
        for key in order:
            name = editor.title_of(key)
            copy = gate.tap(editor.add_copy, key)
            originals.append(chip(name, copy, name=t("Copy: {name}", name=name)))
        rows.append(ft.Container(chips(originals), padding=INSET))
    return rows
