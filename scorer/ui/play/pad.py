"""The entry controls under the thumb.

Keys are containers, which cost a third of a button, and are never really disabled: a disabled
control drops the taps that arrive before the next drawing. The entry refuses them instead.
"""

from collections.abc import Sequence

import flet as ft

from scorer.app.corrections import editing
from scorer.app.play.table import Pad, Table
from scorer.app.window import Handler
from scorer.entry.entry import Entry
from scorer.i18n import Translator, signed, terms
from scorer.rules.game import Game
from scorer.rules.subgames import QUEEN_RULES, PairsGame, QueensGame, SheddingGame
from scorer.rules.table import SUITS
from scorer.ui import art, theme
from scorer.ui.layout import Layout
from scorer.ui.widgets.buttons import RADIUS, tappable
from scorer.ui.widgets.text import BOLD, apart, drawing, line, memo, muted, row, stack

_KEYS_A_ROW = 6
CENTRE = ft.Alignment.CENTER


def controls_for(table: Table, pad: Pad, game: Game, layout: Layout) -> ft.Control | None:
    t, entry = table.window.t, pad.entry
    if entry.keys:
        captioned = isinstance(entry.sub_game, SheddingGame)
        return _keypad(table, pad, t, entry.keys, entry.accepted_keys, captioned, layout)
    if isinstance(entry.sub_game, QueensGame):
        takers = [None if seat is None else game.players[seat] for seat in entry.values]
        queens = [
            _queen(
                table, pad, t, queen, game.rules.points[rule], takers[queen], queen == entry.focus
            )
            for queen, rule in enumerate(QUEEN_RULES)
        ]
        return row(queens, layout.gap, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
    if isinstance(entry.sub_game, PairsGame):
        nobody = table.window.on(table.tap, pad, Entry.nobody)
        chosen = set(entry.values) == {0}
        return stack(
            [row([_key(t("Nobody"), nobody, layout.key_height + 12, chosen)])],
            alignment=ft.MainAxisAlignment.CENTER,
        )
    return None


@memo
def _keypad(
    table: Table,
    pad: Pad,
    t: Translator,
    keys: range,
    accepted: range,
    captioned: bool,
    layout: Layout,
) -> ft.Control:
    drawn = [
        _number_key(table, pad, key, key in accepted, t("out") if captioned and not key else "")
        for key in keys
    ]
    rows: list[Sequence[ft.Control]] = [drawn]
    if len(drawn) > _KEYS_A_ROW or not layout.short:
        across = (len(drawn) + 1) // 2
        rows = [drawn[:across], drawn[across:] + [ft.Container(expand=1)] * (len(drawn) % 2)]
    stretch = ft.CrossAxisAlignment.STRETCH
    return stack(
        [row(keys, layout.gap, expand=True, vertical_alignment=stretch) for keys in rows],
        layout.gap,
    )


@memo
def _number_key(table: Table, pad: Pad, key: int, accepted: bool, caption: str) -> ft.Control:
    small = ft.TextStyle(size=11, weight=ft.FontWeight.NORMAL)
    text = ft.Text(
        str(key),
        size=22,
        text_align=ft.TextAlign.CENTER,
        weight=BOLD if accepted else None,
        color=theme.INK if accepted else theme.MUTED,
        spans=[ft.TextSpan(f" {caption}", small)] if caption else None,
    )
    return tappable(
        str(key),
        text,
        table.window.on(table.press, pad, key),
        expand=1,
        alignment=CENTRE,
        bgcolor=theme.KEY if accepted else theme.PAGE,
        border_radius=12,
    )


@memo
def _queen(
    table: Table, pad: Pad, t: Translator, queen: int, value: int, taker: str | None, in_focus: bool
) -> ft.Control:
    centred = ft.TextAlign.CENTER
    face = [
        drawing(art.suit(SUITS[queen]), expand=True),
        ft.Text(signed(value), size=15, weight=BOLD, text_align=centred),
        line(taker or ("?" if in_focus else "\u00a0"), 12, text_align=centred),
    ]
    name = [terms.capitalised(terms.unit(t, QUEEN_RULES[queen], 1)), signed(value), taker]
    return tappable(
        ", ".join(filter(None, name)),
        stack(face, 1),
        table.window.on(table.tap, pad, Entry.tap_queen, queen),
        selected=in_focus,
        expand=1,
        bgcolor=theme.CHOSEN if in_focus else theme.CARD,
        border=ft.Border.all(2, theme.ACCENT if in_focus else theme.LINE),
        border_radius=12,
        padding=ft.Padding(4, 8, 4, 3),
    )


@memo
def status_line(text: str, layout: Layout) -> ft.Control:
    said = apart(
        muted(text, 13 if layout.narrow else 14, text_align=ft.TextAlign.CENTER, max_lines=2),
        live_region=True,
    )
    return ft.Container(said, padding=ft.Padding.symmetric(vertical=4 if layout.short else 8))


@memo
def save_row(
    table: Table, pad: Pad, t: Translator, ready: bool, conceded: bool | None, layout: Layout
) -> ft.Control:
    """`conceded` is None where there is nothing to concede."""
    window, height = table.window, layout.key_height + (0 if layout.short else 4)
    save = tappable(
        t("Save"),
        ft.Text(t("Save"), size=18, weight=BOLD, color=theme.ON_ACCENT if ready else theme.MUTED),
        window.on_purpose(editing.save, table, pad),
        expand=2 if conceded is None else 1,
        height=height,
        alignment=CENTRE,
        bgcolor=theme.ACCENT if ready else theme.PAGE,
        border=ft.Border.all(1, theme.ACCENT if ready else theme.LINE),
        border_radius=RADIUS,
        key="save",
    )
    back = _key(t("Back"), window.on(table.tap, pad, Entry.back), height)
    concede = _key(t("Concede"), window.on(table.tap, pad, Entry.concede), height, bool(conceded))
    return row([back, None if conceded is None else concede, save], layout.gap)


def _key(label: str, on_click: Handler, height: int, chosen: bool = False) -> ft.Control:
    return tappable(
        label,
        ft.Text(label, size=15, weight=BOLD, no_wrap=True),
        on_click,
        expand=1,
        height=height,
        alignment=CENTRE,
        bgcolor=theme.CHOSEN if chosen else theme.KEY,
        border=ft.Border.all(2, theme.ACCENT) if chosen else None,
        border_radius=RADIUS,
    )
