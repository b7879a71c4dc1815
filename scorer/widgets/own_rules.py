"""A table's own rules: the list of its sub-games, those on offer, and the two switches."""

import flet as ft

from scorer.i18n import Translator, ready_made
from scorer.i18n.refusals import explain
from scorer.i18n.wording import wording_of
from scorer.rules import own
from scorer.rules.errors import Refusal
from scorer.shell.rules_editor import RulesEditor
from scorer.shell.shell import Shell
from scorer.shell.sub_game_form import SubGameForm
from scorer.widgets import theme
from scorer.widgets.buttons import chip, chips, entry_row, icon_button, switch, toggle
from scorer.widgets.frame import hint, menu_card, screen
from scorer.widgets.layout import INSET
from scorer.widgets.text import Controls, heading, muted, row


def own_rules_screen(shell: Shell, editor: RulesEditor, footer: Controls) -> ft.Control:
    t = shell.t
    form = editor.form
    listed = [_listed(shell, editor, form.own[key]) for key in form.order if key in form.own]
    body = [
        heading(t("Your sub-games")) if listed else None,
        menu_card(listed) if listed else None,
        heading(t("Add a sub-game")),
        _on_offer(shell, editor),
        heading(t("The whole game")),
        _fixed_switches(shell, editor) if editor.has_begun else _switches(shell, editor),
    ]
    return screen(shell, t("Your own rules"), body, footer)


def copy_screen(shell: Shell, editor: RulesEditor) -> ft.Control:
    t = shell.t
    form = editor.form
    choices = [chip(form.name_of(key), shell.gate.tap(editor.add_copy, key)) for key in form.order]
    body = [
        muted(t("Choose one to play twice, or to change.")),
        _no_more(t) if editor.is_full else chips(choices),
    ]
    return screen(shell, t("Copy a sub-game"), body)


def _goal(t: Translator, fields: SubGameForm) -> str:
    try:
        return wording_of(t, fields.sub_game()).goal
    except Refusal as refusal:
        return explain(t, refusal)


def _listed(shell: Shell, editor: RulesEditor, fields: SubGameForm) -> ft.Control:
    t = shell.t
    form = editor.form
    if fields.key in form.played:
        stages = [key for key in form.order if key in form.played]
        place = t("Played as no. {number}", number=stages.index(fields.key) + 1)
    else:
        place = t("Left out of the stages")
    detail = f"{_goal(t, fields)}\n{place}"
    change = shell.link(editor.screens.sub_game, subject=fields.key)
    line = entry_row(fields.title, change, detail=detail, expand=True)
    if fields.key in editor.recorded:
        lock = ft.Icon(ft.Icons.LOCK_OUTLINE, color=theme.MUTED, margin=ft.Margin(right=INSET))
        return row([line, lock], 0)
    name = t("Remove the sub-game: {name}", name=fields.title)
    remove = shell.gate.tap(editor.remove, fields.key)
    return row([line, icon_button(name, ft.Icons.DELETE_OUTLINE, remove, theme.LOSS)], 0)


def _on_offer(shell: Shell, editor: RulesEditor) -> ft.Control:
    t = shell.t
    if editor.is_full:
        return _no_more(t)
    added = {fields.title for fields in editor.form.own.values()}
    rows = []
    for ready in ready_made.ready_sub_games(t):
        if ready.name not in added:
            goal = _goal(t, editor.suggested(ready))
            add = shell.gate.tap(editor.add_ready, ready)
            rows.append(entry_row(ready.name, add, ft.Icons.ADD_CIRCLE_OUTLINE, goal))
    copy = shell.link(editor.screens.copy)
    make = shell.gate.tap(editor.add_plain)
    rows.append(entry_row(t("Copy a sub-game"), copy, ft.Icons.CONTENT_COPY))
    rows.append(entry_row(t("Make up a new one"), make, ft.Icons.EDIT_OUTLINED))
    return menu_card(rows)


def _no_more(t: Translator) -> ft.Control:
    words = t(
        "A game can have {limit} sub-games of your own. Remove one to add another.",
        limit=own.SUB_GAME_LIMIT,
    )
    return hint(ft.Icons.INFO_OUTLINE, words)


def _switches(shell: Shell, editor: RulesEditor) -> ft.Control:
    t = shell.t
    form = editor.form
    lowest_wins = switch(
        t("The lowest total wins"),
        form.lowest_wins.value,
        shell.gate.tap(form.turn_round),
        t("For counting penalty points. It turns the sign of every value."),
    )
    dealer_sits_out = toggle(
        shell.gate,
        t("The dealer sits out"),
        form.dealer_sits_out,
        t("For four to six players. The dealer gets no cards and scores 0."),
    )
    return menu_card([lowest_wins, dealer_sits_out])


def _fixed_switches(shell: Shell, editor: RulesEditor) -> ft.Control:
    t = shell.t
    form = editor.form
    winner = t("The lowest total wins") if form.lowest_wins.value else t("The highest total wins")
    dealer = t("The dealer sits out") if form.dealer_sits_out.value else t("The dealer plays too")
    reason = t("Both can be changed only before the first deal.")
    return hint(ft.Icons.LOCK_OUTLINE, f"{winner}. {dealer}. {reason}")
