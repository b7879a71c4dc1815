"""Entering a deal: the next one, or one that is being corrected."""

import flet as ft

from scorer.app.corrections import editing
from scorer.app.play import readout
from scorer.app.play.table import Pad, Table
from scorer.app.shell.messages import Help, MoveTo
from scorer.app.shell.routes import Screen
from scorer.i18n import rulebook, terms
from scorer.rules import corrections
from scorer.rules.deal import Slot
from scorer.ui import art, theme
from scorer.ui.layout import PLAY_WIDTH, Layout
from scorer.ui.play import cloth
from scorer.ui.play.game_bar import game_bar
from scorer.ui.play.pad import controls_for, save_row, status_line
from scorer.ui.play.tiles import tile_rows
from scorer.ui.widgets.buttons import icon_button, link
from scorer.ui.widgets.frame import above_system_bar, notice_box, on_felt
from scorer.ui.widgets.text import apart, drawing, memo, row, stack

Parts = tuple[list[ft.Control | None], ft.Control | None]
"""What lies on the cloth, and what is in the keypad's place."""


def play(table: Table) -> ft.Control:
    if table.pad is None:
        from scorer.ui.play.results import results

        return results(table)
    return _with_sheet(table, _entry(table, table.pad, game_bar(table)))


def correction(table: Table) -> ft.Control:
    if table.correction is None:
        from scorer.ui.corrections.sheet import sheet

        return sheet(table)
    bar = _correction_bar(table, table.correction.entry.slot)
    return _with_sheet(table, _entry(table, table.correction, bar))


def _with_sheet(table: Table, entry: ft.Control) -> ft.Control:
    if not Layout.current().wide:
        return entry
    from scorer.ui.corrections.sheet import sheet_beside

    sides = [ft.Container(entry, width=PLAY_WIDTH), sheet_beside(table)]
    return row(sides, 0, vertical_alignment=ft.CrossAxisAlignment.STRETCH)


def _entry(table: Table, pad: Pad, bar: ft.Control) -> ft.Control:
    window, game, layout = table.window, table.game, Layout.current()
    t, entry = window.t, table.entry_on(pad)
    slot, felt, side = entry.slot, theme.felt_of(entry.slot.stage), 8
    words = cloth.Heading.of(t, game, slot, entry.choice, with_condition=layout.short)
    heading = cloth.heading_block(window, t, words, Help(slot.stage, entry.choice), layout)
    tiles = tile_rows(table, pad, readout.tiles(t, game, table.session.standings, entry), layout)
    on_cloth, controls = (_entering if entry.sub_game else _choosing)(table, pad, layout)
    middle = _middle(slot.stage, on_cloth, side)
    conceded = entry.conceded if entry.choice else None
    keys = [
        ft.Container(
            controls,
            height=2 * layout.key_height + layout.gap if controls else 0,
            margin=ft.Margin(top=layout.gap),
        ),
        status_line(readout.status(t, game, entry, pad.refused_key), layout),
        save_row(table, pad, t, not entry.problem, conceded, layout),
    ]
    if layout.landscape:
        top = stack([bar, stack([heading], scroll=ft.ScrollMode.AUTO, expand=True)])
        halves = [_half(top, [tiles], felt, side), _half(middle, keys, felt, side)]
        return row(halves, 0, key=str(id(pad)))
    whole = _half(stack([bar, heading, middle]), [tiles, *keys], felt, side)
    # Keyed by the pad: a new one gets new controls, and taps meant for the old one are dropped.
    whole.key = str(id(pad))
    return whole


def _entering(table: Table, pad: Pad, layout: Layout) -> Parts:
    t, game, entry = table.window.t, table.game, pad.entry
    assert entry.sub_game
    on_cloth = [_news(table, pad)]
    if entry.choice and not layout.short:
        on_cloth.append(cloth.exam_card(t, entry.slot.stage, entry.choice, game.rules))
    controls = controls_for(table, pad, game, layout)
    return on_cloth, controls or _hint(rulebook.question(t, entry.sub_game.key))


def _choosing(table: Table, pad: Pad, layout: Layout) -> Parts:
    t, game, slot = table.window.t, table.game, pad.entry.slot
    caption = readout.retake_briefing(t, game, slot)
    # Six players' points and standings do not both fit in the keypad's place.
    summary = None if caption else _stage_summary(table, pad)
    news, caption = _news(table, pad, with_summary=not summary), caption or ": ".join(summary or ())
    on_cloth = [
        cloth.choices(table, pad, t, game.size, game.rules, layout),
        apart(ft.Text(caption, size=13, color=theme.ON_FELT)) if caption else None,
    ]
    if layout.short:
        # The choices need the keypad's room too. A notice must not scroll out of sight.
        return [news, *on_cloth] if table.window.notice else [*on_cloth, news], None
    if news:
        return on_cloth, stack([news], scroll=ft.ScrollMode.AUTO)
    maturant = terms.one_line(game.players[slot.leader(game.size)], 16)
    return on_cloth, _hint(t("{name} looks at the cards and chooses", name=maturant))


def _half(top: ft.Control, bottom: list[ft.Control], felt: str, side: int) -> ft.Control:
    below = ft.Container(stack(bottom), padding=ft.Padding(side, 6, side, 6))
    return stack([on_felt(top, felt, expand=True), above_system_bar(below)], expand=True)


def _middle(stage: str, on_cloth: list[ft.Control | None], side: int) -> ft.Control:
    layers = [
        _emblem(stage, not any(on_cloth)),
        stack(on_cloth, 4, scroll=ft.ScrollMode.AUTO, alignment=ft.MainAxisAlignment.END),
    ]
    return ft.Container(
        ft.Stack(layers, fit=ft.StackFit.EXPAND), padding=ft.Padding(side, 2, side, 6), expand=True
    )


@memo
def _emblem(stage: str, visible: bool) -> ft.Control:
    return ft.Container(
        drawing(art.emblem_bitmap(stage), height=170, filter_quality=ft.FilterQuality.LOW),
        alignment=ft.Alignment.CENTER,
        visible=visible,
    )


@memo
def _hint(text: str) -> ft.Control:
    hint = [
        ft.Icon(ft.Icons.TOUCH_APP_OUTLINED, color=theme.MUTED, size=28),
        ft.Text(text, size=16, text_align=ft.TextAlign.CENTER),
    ]
    return stack(hint, 6, alignment=ft.MainAxisAlignment.CENTER)


def _stage_summary(table: Table, pad: Pad) -> readout.Paragraph | None:
    if pad is not table.pad or table.just_saved is None:
        return None
    return readout.stage_summary(
        table.window.t, table.game, table.session.standings, table.just_saved
    )


def _news(table: Table, pad: Pad, with_summary: bool = True) -> ft.Control | None:
    """A notice, else whatever a player wants to read before the deal's first tap."""
    t, game, entry = table.window.t, table.game, pad.entry
    if table.window.notice:
        return notice_box(table.window, closable=False)
    paragraphs = []
    if pad is table.correction and corrections.counts_twice(game, entry.slot):
        paragraphs.append((t("This deal is in the totals from paper."), ""))
    if pad is table.pad and table.just_saved in game.recorded:
        paragraphs.append(readout.saved_deal(t, game, table.just_saved))
        if with_summary and (summary := _stage_summary(table, pad)):
            paragraphs.append(summary)
    elif not game.deals and entry.untouched:
        paragraphs.append((rulebook.hands(t, game.size), ""))
    return cloth.slip(*paragraphs) if paragraphs else None


def _correction_bar(table: Table, slot: Slot) -> ft.Control:
    window, t, game = table.window, table.window.t, table.game
    actions = []
    if corrections.is_played(game, slot):
        actions.append(link(t("Move"), window.on(window.show, MoveTo(slot)), theme.ON_FELT))
    if corrections.can_clear(game, slot):
        actions.append(
            link(t("Clear"), window.on_purpose(editing.clear, table, slot), theme.ON_FELT)
        )
    if corrections.can_skip(game, slot):
        skip = window.on_purpose(editing.skip, table, slot, Screen.SHEET)
        actions.append(link(t("Skip"), skip, theme.ON_FELT))
    title = t("Correction") if slot in game.recorded else t("Out of turn")
    controls = [
        icon_button(t("Cancel"), ft.Icons.CLOSE, window.on(window.back)),
        ft.Text(
            title, color=theme.GOLD, expand=True, no_wrap=True, overflow=ft.TextOverflow.ELLIPSIS
        ),
        *actions,
    ]
    return row(controls, 0, margin=ft.Margin.symmetric(horizontal=4))
