"""The standings in figures as large as the room allows, to be read from across the table."""

from typing import NamedTuple

import flet as ft

from scorer.features.play.state.panels import LargeScoreboard
from scorer.features.play.state.play import Play
from scorer.features.play.state.readout import last_played, standing_of
from scorer.features.play.views.sheet_grid import grid
from scorer.i18n import number, signed, terms
from scorer.reports.scoresheet import Place, Scoresheet
from scorer.shell.device import Abilities
from scorer.shell.shell import Shell
from scorer.widgets import theme, typeface
from scorer.widgets.boxes import box
from scorer.widgets.buttons import RADIUS, chip, icon_button, touchable
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.motion import gliding
from scorer.widgets.standings import place_said
from scorer.widgets.text import (
    RIGHT,
    column,
    fitted,
    fixed_text,
    memo,
    names_in,
    read_separately,
    row,
    spoken,
)

_GAP = 6
_EDGE = 14
_PANEL_EDGE = 6
_CHIP_LINE = 20
_LOWEST_LINE = 44
_TALLEST_LINE = 200
_BAR_WIDTH = 8
_LINE_PADDING = 10
_BESIDE_THE_TEXTS = _BAR_WIDTH + 2 * _LINE_PADDING + 2 * _GAP + 2
_SMALLEST_NAME = 20
_SMALLEST_NOTE = 12
_HINT_PIXELS = 15
# The total takes at most this share of the width, and the rest are shares of a line's height.
_TOTAL_WIDTH_SHARE = 0.44
_TOTAL_SHARE = 0.76
_NAME_SHARE = 0.42
_NOTE_SHARE = 0.17


class _Sizes(NamedTuple):
    height: float
    total: float
    total_width: float
    name: float
    name_width: float

    @classmethod
    def of(cls, sheet: Scoresheet, width: float, height: float) -> "_Sizes":
        line = (height + _GAP) / len(sheet.places) - _GAP
        line = max(min(line, _TALLEST_LINE), _LOWEST_LINE)
        # Room is kept for three characters, so that the first deals do not resize everything.
        widest = max((number(total) for total in (*sheet.totals, -10)), key=len)
        room = width * _TOTAL_WIDTH_SHARE
        total = typeface.size_to_fit(widest, room, line * _TOTAL_SHARE, bold=True)
        total_width = typeface.width_of(widest, total, bold=True) + 2
        name_width = width - total_width - _BESIDE_THE_TEXTS
        largest = line * _NAME_SHARE
        whole = min(
            typeface.size_to_fit(name, name_width - 1, largest, bold=True) for name in sheet.players
        )
        return cls(line, total, total_width, max(whole, min(_SMALLEST_NAME, largest)), name_width)


def beside_the_entry(shell: Shell, play: Play, width: float) -> ft.Control:
    t = shell.t
    layout = Layout.current()
    shows_deals = play.sheet_view.beside_the_entry
    options = [
        chip(label, shell.gate.look(shows_deals.choose, value), selected=value == shows_deals.value)
        for value, label in ((False, t("Standings")), (True, t("Deals")))
    ]
    if shows_deals.value:
        body = grid(shell, play, width, editable=True)
    else:
        height = layout.height - TOUCH - _CHIP_LINE * layout.scale - 2 * _EDGE
        board = scoreboard(play.desk.sheet, width - 2 * _EDGE, height, shell.abilities)
        body = ft.Container(board, padding=ft.Padding.symmetric(horizontal=_EDGE))
    return ft.SafeArea(column([ft.Container(row(options, _GAP), padding=_EDGE), body]), expand=True)


def large_scoreboard(shell: Shell, play: Play, _: LargeScoreboard) -> ft.Control:
    """It fills the screen, and a tap anywhere goes back."""
    t = shell.t
    layout = Layout.current()
    close = shell.gate.tap(shell.messages.show, None)
    width = layout.width - 4 * _PANEL_EDGE
    height = layout.height - 3 * _PANEL_EDGE - TOUCH
    hint = fixed_text(t("Tap anywhere to go back"), _HINT_PIXELS, color=theme.MUTED)
    top = [
        read_separately(hint, live_region=True, expand=True),
        icon_button(t("Close"), ft.Icons.CLOSE, close, theme.MUTED),
    ]
    board = ft.Container(
        column(
            [
                row(top, margin=ft.Margin(left=_LINE_PADDING)),
                scoreboard(play.desk.sheet, width, height, shell.abilities),
            ],
            scroll=ft.ScrollMode.AUTO,
        ),
        bgcolor=theme.PAGE,
        border_radius=RADIUS + _PANEL_EDGE,
        padding=ft.Padding.symmetric(horizontal=_PANEL_EDGE),
        margin=_PANEL_EDGE,
    )
    return touchable(ft.Container(ft.SafeArea(board), bgcolor=theme.SCRIM), close)


@memo
def scoreboard(sheet: Scoresheet, width: float, height: float, abilities: Abilities) -> ft.Control:
    sizes = _Sizes.of(sheet, width, height)
    names = names_in(sheet.players, sizes.name_width, sizes.name, bold=True)
    step = sizes.height + _GAP
    lines = {}
    for position, place in enumerate(sheet.places):
        lines[place.player] = ft.Container(
            _line(sheet, place, names[place.player], sizes),
            left=0,
            right=0,
            top=position * step,
            animate_position=gliding(abilities),
        )
    # Each player keeps one control, which glides to their new place.
    by_player: list[ft.Control] = [lines[player] for player in sorted(lines)]
    return ft.Stack(by_player, height=len(lines) * step - _GAP)


def _line(sheet: Scoresheet, place: Place, name: str, sizes: _Sizes) -> ft.Control:
    notes = _notes(sheet, place)
    note_pixels = max(sizes.height * _NOTE_SHARE, _SMALLEST_NOTE)
    note = " · ".join(notes)
    if typeface.width_of(note, _SMALLEST_NOTE) > sizes.name_width:
        note = notes[0]
    texts = [
        fixed_text(name, sizes.name, bold=True, no_wrap=True),
        fitted(note, sizes.name_width, note_pixels, color=theme.MUTED, visible=bool(note)),
    ]
    bar = box(
        width=_BAR_WIDTH,
        height=sizes.height - 2 * _BAR_WIDTH,
        border_radius=_BAR_WIDTH / 2,
        bgcolor=sheet.colours[place.player],
    )
    total = fixed_text(
        number(place.total),
        sizes.total,
        bold=True,
        width=sizes.total_width,
        text_align=RIGHT,
        no_wrap=True,
    )
    cells = [bar, column(texts, alignment=ft.MainAxisAlignment.CENTER, expand=True), total]
    said = " ".join([place_said(sheet, place), *notes])
    is_first = place.rank == 1 and not sheet.game.all_are_level
    return ft.Container(
        spoken(said, row(cells, _GAP), container=True),
        height=sizes.height,
        bgcolor=theme.FIRST if is_first else theme.CARD,
        border_radius=RADIUS,
        padding=ft.Padding.symmetric(horizontal=_LINE_PADDING),
    )


def _notes(sheet: Scoresheet, place: Place) -> list[str]:
    """The most important comes first."""
    t = sheet.t
    game = sheet.game
    standing = standing_of(game, place.player)
    last = last_played(game)
    notes = []
    if not place.rank:
        notes.append(place.exams)
    elif standing and game.finished and standing.is_first:
        notes.append(terms.place(t, standing.place))
    elif standing:
        notes.append(standing.words(t))
    if game.finished and place.balance is not None:
        notes.append(sheet.amount(place.balance, sign=True))
    if last and place.rank and not game.finished:
        gave = game.for_everyone(last.table, game.scores[last].points)
        notes.append(t("last deal {points}", points=signed(gave[place.player])))
    return [note for note in notes if note]
