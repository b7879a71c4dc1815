"""A notice that lies on the cloth, with what it offers."""

import flet as ft

from scorer.shell.gate import Handler
from scorer.shell.messages import Notice
from scorer.widgets import theme, typeface
from scorer.widgets.buttons import CENTRE, tappable
from scorer.widgets.frame import scrolling_column
from scorer.widgets.layout import TOUCH
from scorer.widgets.pad.measures import SIDE, Measures
from scorer.widgets.text import CENTRED, fixed_text, read_separately, row, spoken

_OFFER_WIDTH = 86
_OFFER_PIXELS = 14
_SIDE_PADDING = 10
_PADDING = 4
_RADIUS = 10


def notice(
    said: Notice, take: Handler | None, size: Measures, room: float, *, of_a_deal: bool = False
) -> tuple[ft.Control, float]:
    """The notice and its height. One that is too long for its room scrolls, by whole lines.

    That of a stored deal loses its end instead, since the tiles open with the same counts.
    """
    pixels = size.band
    line = typeface.line_height(pixels)
    lines_in_view = max(int((room - 2 * _PADDING) // line), 1)
    width = _width_for(said, size)
    if of_a_deal:
        shown = typeface.shortened(said.text, width, pixels, lines=lines_in_view)
        words = spoken(said.text, fixed_text(shown, pixels), container=True, live_region=True)
    else:
        shown = said.text
        words = read_separately(fixed_text(shown, pixels), live_region=True)
    height = min(typeface.height_of(shown, width, pixels), lines_in_view * line)
    controls = [
        ft.Container(
            scrolling_column([words]),
            height=height,
            expand=True,
            margin=ft.Margin.symmetric(horizontal=_SIDE_PADDING, vertical=_PADDING),
        )
    ]
    if said.offer and take:
        # On the left, Take back is far from Undo, and from the Redo that will follow it.
        controls.insert(0 if of_a_deal else 1, _offer(said.offer.label, take))
    drawn = ft.Container(
        row(controls, 0),
        bgcolor=theme.BEHIND_A_NOTICE[said.tone],
        border_radius=_RADIUS,
        margin=ft.Margin.symmetric(horizontal=SIDE),
    )
    return drawn, max(height + 2 * _PADDING, TOUCH if said.offer else 0)


def _width_for(said: Notice, size: Measures) -> float:
    return size.inner - 2 * _SIDE_PADDING - (_OFFER_WIDTH if said.offer else 0)


def _offer(label: str, handler: Handler) -> ft.Container:
    words = fixed_text(
        label, _OFFER_PIXELS, bold=True, color=theme.ACCENT, text_align=CENTRED, margin=_PADDING
    )
    return ft.Container(
        tappable(label, words, handler, alignment=CENTRE, ink=True),
        width=_OFFER_WIDTH,
        height=TOUCH,
    )
