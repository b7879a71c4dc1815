"""The scoreboard during play: beside the entry, or over the whole screen."""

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
from scorer.i18n import Translator, signed, terms
from scorer.reports.scoresheet import Place, Scoresheet
from scorer.rules.game import Game
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import RADIUS, chip, icon_button, touchable
from scorer.widgets.layout import TOUCH, Layout
from scorer.widgets.scoreboard import Caption, scoreboard
from scorer.widgets.text import (
    column,
    one_line,
    row,
    spoken,
)

_GAP = 6
_TITLE_INDENT = 10
_EDGE = 14
_PANEL_EDGE = 6
_CHIP_LINE = 20
_LARGEST_TEXT_SCALE = 2
_TITLE_PIXELS = 20
_DEALER_PIXELS = 15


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
        board = scoreboard(
            play.desk.sheet, width - 2 * _EDGE, height, shell.abilities, caption_in_play
        )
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
        _what_is_played(t, play.desk.game, width - _TITLE_INDENT - TOUCH - 8),
        icon_button(t("Close"), ft.Icons.CLOSE, close, theme.MUTED),
    ]
    board = ft.Container(
        column(
            [
                row(top, margin=ft.Margin(left=_TITLE_INDENT)),
                scoreboard(play.desk.sheet, width, height, shell.abilities, caption_in_play),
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


def caption_in_play(sheet: Scoresheet, place: Place) -> Caption:
    return Caption(_marks(sheet, place), _notes(sheet, place))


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
