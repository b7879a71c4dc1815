"""The standings in figures as large as the room allows, to be read from across the table."""

from typing import NamedTuple

import flet as ft

from scorer.features.play.state.briefing import Heading
from scorer.features.play.state.panels import LargeScoreboard
from scorer.features.play.state.play import Play
from scorer.features.play.state.readout import (
    OUT_OF_REACH,
    cannot_win,
    exam_of,
    last_played,
    standing_of,
)
from scorer.features.play.views.sheet_grid import grid
from scorer.i18n import Translator, number, signed, terms
from scorer.reports.scoresheet import Place, Scoresheet
from scorer.rules.game import Game
from scorer.shell.device import Abilities
from scorer.shell.shell import Shell
from scorer.widgets import theme, typeface
from scorer.widgets.buttons import RADIUS, chip, icon_button, touchable
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.motion import gliding
from scorer.widgets.standings import place_said
from scorer.widgets.text import (
    RIGHT,
    box,
    column,
    fixed_text,
    memo,
    names_in,
    one_line,
    row,
    spoken,
)

_GAP = 6
_EDGE = 14
_PANEL_EDGE = 6
_CHIP_LINE = 20
_LARGEST_TEXT_SCALE = 2
_LOWEST_LINE = 44
_LOWEST_IN_ONE_COLUMN = 60
_TALLEST_LINE = 200
_BAR_WIDTH = 8
_LINE_PADDING = 10
_BESIDE_THE_TEXTS = _BAR_WIDTH + 2 * _LINE_PADDING + 2 * _GAP + 2
_SMALLEST_NAME = 20
_SMALLEST_NOTE = 12
_TITLE_PIXELS = 20
_DEALER_PIXELS = 15
_NARROWEST_COLUMN = 250
# The total takes at most this share of the width, and the rest are shares of a line's height.
_TOTAL_WIDTH_SHARE = 0.44
_TOTAL_SHARE = 0.76
_NAME_SHARE = 0.42
_NOTE_SHARE = 0.17


class _Sizes(NamedTuple):
    rows: int
    width: float
    height: float
    """These two are of one player's line."""
    total: float
    total_width: float
    name: float
    name_width: float

    @classmethod
    def of(cls, sheet: Scoresheet, width: float, height: float) -> "_Sizes":
        """Where one column of lines would be too low to read from afar, there are two."""
        rows = len(sheet.places)
        if (height + _GAP) / rows - _GAP < _LOWEST_IN_ONE_COLUMN and width >= 2 * _NARROWEST_COLUMN:
            rows = (rows + 1) // 2
            width = (width - _GAP) / 2
        line = (height + _GAP) / rows - _GAP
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
        name = max(whole, min(_SMALLEST_NAME, largest))
        return cls(rows, width, line, total, total_width, name, name_width)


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
        # The chips get the room of the largest Text size, so that no size shrinks the standings.
        chips = _CHIP_LINE * max(layout.scale, _LARGEST_TEXT_SCALE)
        height = layout.height - TOUCH / 2 - chips - 3 * _EDGE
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
    top = [
        _what_is_played(t, play.desk.game, width - _LINE_PADDING - TOUCH - 8),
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


def _what_is_played(t: Translator, game: Game, room: float) -> ft.Control:
    sitting = game.sitting
    if sitting.next_slot is None:
        title = t("Final standings")
        dealer = ""
    else:
        heading = Heading.of(t, sitting, sitting.next_slot, None, sitting.players)
        title = f"{heading.stage}: {heading.maturant}" if heading.maturant else heading.title
        dealer = heading.dealer
    lines = [
        one_line(title, room, _TITLE_PIXELS, bold=True),
        one_line(dealer, room, _DEALER_PIXELS, color=theme.MUTED, visible=bool(dealer)),
    ]
    said = ". ".join(filter(None, (title, dealer, t("Tap anywhere to go back"))))
    return spoken(said, column(lines), container=True, live_region=True, expand=True)


@memo
def scoreboard(sheet: Scoresheet, width: float, height: float, abilities: Abilities) -> ft.Control:
    sizes = _Sizes.of(sheet, width, height)
    names = names_in(sheet.players, sizes.name_width, sizes.name, bold=True)
    step = sizes.height + _GAP
    lines = {}
    for position, place in enumerate(sheet.places):
        across, down = divmod(position, sizes.rows)
        lines[place.player] = ft.Container(
            _line(sheet, place, names[place.player], sizes),
            left=across * (sizes.width + _GAP),
            top=down * step,
            width=sizes.width,
            animate_position=gliding(abilities),
        )
    # Each player keeps one control, which glides to their new place.
    by_player: list[ft.Control] = [lines[player] for player in sorted(lines)]
    return ft.Stack(by_player, height=sizes.rows * step - _GAP)


def _line(sheet: Scoresheet, place: Place, name: str, sizes: _Sizes) -> ft.Control:
    marks = _marks(sheet, place)
    notes = _notes(sheet, place)
    note_pixels = max(sizes.height * _NOTE_SHARE, _SMALLEST_NOTE)
    note = _fullest_note(marks, notes, sizes.name_width)
    texts = [
        fixed_text(name, sizes.name, bold=True, no_wrap=True),
        one_line(note, sizes.name_width, note_pixels, color=theme.MUTED, visible=bool(note)),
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
    said = " ".join([place_said(sheet, place), *marks.values(), *notes])
    is_first = place.rank == 1 and not sheet.game.all_are_level
    return ft.Container(
        spoken(said, row(cells, _GAP), container=True),
        height=sizes.height,
        bgcolor=theme.FIRST if is_first else theme.CARD,
        border_radius=RADIUS,
        padding=ft.Padding.symmetric(horizontal=_LINE_PADDING),
    )


def _fullest_note(marks: dict[str, str], notes: list[str], room: float) -> str:
    """The later notes go first, and then the words of the marks."""
    in_words = [f"{mark} {words}" for mark, words in marks.items()]
    bare = [" ".join(marks)] if marks else []
    for parts in ([*in_words, *notes], [*in_words, *notes[:1]], [*bare, *notes[:1]]):
        note = " · ".join(parts)
        if typeface.fits(note, room, _SMALLEST_NOTE):
            break
    return note


def _marks(sheet: Scoresheet, place: Place) -> dict[str, str]:
    """During the exams, the marks of the player's tile, each with its words."""
    game = sheet.game
    slot = game.sitting.next_slot
    if slot is None or place.player not in game.seated[-1]:
        return {}
    exam = exam_of(game.sitting, slot, game.seated[-1].index(place.player))
    marks = {exam.mark: exam.words(sheet.t)} if exam else {}
    if cannot_win(game, place.player):
        marks[OUT_OF_REACH] = sheet.t("no chance")
    return marks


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
