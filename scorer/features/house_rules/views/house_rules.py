"""The screen: the stages, the switches, and whole sets of rules to start from."""

import flet as ft

from scorer.features.house_rules.state.editor import Editor
from scorer.features.house_rules.state.next_game import NextGameEditor
from scorer.features.house_rules.state.open_game import OpenGameEditor
from scorer.features.house_rules.views.stages import add_a_sub_game, stage
from scorer.i18n import Translator, rulebook, terms
from scorer.library.lists.customs import RulesInUse
from scorer.rules.house import STANDARD
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import button, entry_row, fold, switch, toggle
from scorer.widgets.frame import hint, menu_card, problem_line, screen
from scorer.widgets.length_choice import length_choices, length_name
from scorer.widgets.text import Controls, column, heading, muted


def house_rules(shell: Shell, editor: Editor) -> ft.Control:
    t = shell.t
    stages = [stage(shell, editor, key) for key in editor.form.stages]
    body = [
        _for_this_game(shell, editor) if isinstance(editor, OpenGameEditor) else None,
        _sets(shell, editor),
        heading(t("Stages and their order")),
        column([*stages, add_a_sub_game(shell, editor)], 6),
        heading(t("The whole game")),
        *_switches(shell, editor),
    ]
    return screen(shell, t("House rules"), body, _footer(shell, editor))


def _for_this_game(shell: Shell, editor: OpenGameEditor) -> ft.Control:
    t = shell.t
    on_paper = muted(t("Totals from paper stay as they are, whatever the house rules."))
    chosen = editor.form.deals_per_stage
    shown = editor.length_shown
    length = fold(shell.gate, t("Length"), ft.Icons.SCHEDULE, length_name(t, chosen.value), shown)
    parts = [
        muted(t("A change here rescores this whole game, and no other.")),
        on_paper if editor.seen.game.has_paper_totals else None,
        menu_card([length, *(length_choices(shell, chosen) if shown.value else ())]),
    ]
    return column(parts, 12)


def _sets(shell: Shell, editor: Editor) -> ft.Control:
    t = shell.t
    gate = shell.gate
    sets = editor.sets_on_offer
    icon = ft.Icons.EXPAND_MORE if sets is None else ft.Icons.EXPAND_LESS
    arrow = ft.Icon(icon, color=theme.MUTED)
    toggle_sets = gate.tap(editor.toggle_sets)
    rows = [entry_row(t("Standard or earlier rules"), toggle_sets, ft.Icons.TUNE, trailing=arrow)]
    if sets is not None:
        standard = gate.tap(editor.take_set, STANDARD)
        rows.append(entry_row(t("Use the standard rules"), standard, ft.Icons.RESTART_ALT))
        for used in sets:
            take = gate.tap(editor.take_set, used.rules)
            rows.append(entry_row(_set_name(t, used), take, ft.Icons.HISTORY, _in_brief(t, used)))
    return menu_card(rows)


def _set_name(t: Translator, used: RulesInUse) -> str:
    if used.game is None:
        return t("Remembered rules")
    who = used.game.group or terms.some_of(t, used.game.players)
    return ", ".join(filter(None, (who, t.date(used.game.started))))


def _in_brief(t: Translator, used: RulesInUse) -> str:
    return terms.some_of(t, rulebook.differences(t, used.rules), "; ")


def _switches(shell: Shell, editor: Editor) -> Controls:
    t = shell.t
    gate = shell.gate
    form = editor.form
    of_the_exams = [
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
    if editor.has_begun:
        return [menu_card(of_the_exams), _fixed_switches(t, editor)]
    lowest_wins = switch(
        t("The lowest total wins"),
        form.lowest_wins.value,
        gate.tap(form.turn_round),
        t("For counting penalty points. It turns the sign of every value."),
    )
    dealer_sits_out = toggle(
        gate,
        t("The dealer sits out"),
        form.dealer_sits_out,
        t("For four to six players. The dealer gets no cards and scores 0."),
    )
    too_few = problem_line(t("The dealer can sit out only at a table of four to six."))
    return [
        menu_card([*of_the_exams, lowest_wins, dealer_sits_out]),
        too_few if editor.too_few_to_sit_out else None,
    ]


def _fixed_switches(t: Translator, editor: Editor) -> ft.Control:
    form = editor.form
    winner = t("The lowest total wins") if form.lowest_wins.value else t("The highest total wins")
    dealer = t("The dealer sits out") if form.dealer_sits_out.value else t("The dealer plays too")
    reason = t("Both can be changed only before the first deal.")
    return hint(ft.Icons.LOCK_OUTLINE, f"{winner}. {dealer}. {reason}")


def _footer(shell: Shell, editor: Editor) -> Controls:
    t = shell.t
    if isinstance(editor, NextGameEditor):
        return [button(t("Done"), shell.gate.tap(editor.finish), primary=True)]
    return [button(t("Apply"), shell.gate.tap(editor.apply), primary=True)]
