"""Two copies that contradict each other: both totals, the rows that differ, and one choice."""

from collections.abc import Sequence

import flet as ft

from scorer.features.corrections.state.choice_form import ChoiceForm
from scorer.i18n import Translator, number
from scorer.i18n.differences import differences as rows_that_differ
from scorer.merging.merge import Side
from scorer.rules.record import Record
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import button
from scorer.widgets.frame import card, screen
from scorer.widgets.layout import Layout
from scorer.widgets.text import (
    column,
    even_row,
    heading,
    muted,
    read_separately,
    spoken,
    text,
    wrapping,
)

_PADDING = 12
_GAP = 8
_CARD_EDGES = 2 * (_PADDING + 1)


def differences(shell: Shell, form: ChoiceForm) -> ft.Control:
    t = shell.t
    if not form.outcomes:
        return screen(shell, t("Two copies"), [text(t("There is nothing to choose between."))])
    ours = form.outcomes[Side.OURS]
    theirs = form.outcomes[Side.THEIRS]
    rows = [
        _side_by_side(t, row.title, [row.one], [row.other])
        for row in rows_that_differ(t, ours, theirs)
    ]
    body = [
        muted(
            t("Two copies of this game differ. Keep the one that is right; Undo can take it back.")
        ),
        _side_by_side(t, t("Total"), _totals(t, ours), _totals(t, theirs), bold=True),
        heading(t("What differs")) if rows else text(t("The two now say the same. Keep either.")),
        *rows,
    ]
    answers = even_row(
        [
            button(t("Keep this copy"), shell.gate.tap(form.keep, Side.OURS)),
            button(t("Take the other copy"), shell.gate.tap(form.keep, Side.THEIRS)),
        ]
    )
    if Layout.current().large_text:
        return screen(shell, t("Two copies"), [*body, answers])
    return screen(shell, t("Two copies"), body, [answers])


def _totals(t: Translator, record: Record) -> list[str]:
    game = record.game
    lines = [f"{game.players[player]}\u00a0{number(game.totals[player])}" for player in game.order]
    return [*lines, t.plural("{n} deal played", "{n} deals played", game.played_deals)]


def _side_by_side(
    t: Translator, title: str, ours: Sequence[str], theirs: Sequence[str], bold: bool = False
) -> ft.Control:
    layout = Layout.current()
    room = layout.column - _CARD_EDGES
    if not layout.large_text:
        room = (room - _GAP) / 2

    def side(whose: str, lines: Sequence[str]) -> ft.Control:
        drawn = [wrapping(line, room, bold=bold) for line in lines]
        label = wrapping(whose, room, 13, color=theme.MUTED)
        return spoken(f"{whose}: {', '.join(lines)}", column([label, *drawn]), container=True)

    sides = even_row([side(t("This copy"), ours), side(t("The other copy"), theirs)], _GAP)
    name = wrapping(title, layout.column - _CARD_EDGES, bold=True, color=theme.ACCENT)
    return card([read_separately(name, header=True), sides], padding=_PADDING, spacing=4)
