"""The question above the keys."""

import flet as ft

from scorer.i18n.question import PadQuestion
from scorer.widgets import theme, typeface
from scorer.widgets.pad.measures import Measures
from scorer.widgets.text import CENTRED, column, fixed_text, memo, one_line, spoken

# The sizes of the two lines, as shares of the height that they have together.
_FIRST_LINE = 0.44
_SECOND_LINE = 0.3
_BETWEEN_DETAILS = " · "


@memo
def question_lines(question: PadQuestion, size: Measures) -> ft.Control:
    """A warning takes the first line, and the question moves down to the second.

    The second line loses its later details first. It goes altogether if the first needs both.
    """
    first = question.asked
    second = question.detail
    colour = theme.INK
    if question.warning:
        first = question.warning
        second = question._replace(warning="").spoken
        colour = theme.LOSS
    room = size.inner
    large = size.question * _FIRST_LINE
    small = size.question * _SECOND_LINE
    if typeface.fits(first, room, small, bold=True):
        heading = one_line(first, room, large, bold=True, color=colour, text_align=CENTRED)
    else:
        first = typeface.shortened(first, room, small, bold=True, lines=2)
        heading = fixed_text(first, small, bold=True, color=colour, text_align=CENTRED)
        second = ""
    while _BETWEEN_DETAILS in second and not typeface.fits(second, room, typeface.SMALLEST):
        second, _ = second.rsplit(_BETWEEN_DETAILS, 1)
    detail = one_line(
        second, room, small, color=theme.MUTED, text_align=CENTRED, visible=bool(second)
    )
    drawn = column([heading, detail], alignment=ft.MainAxisAlignment.CENTER, height=size.question)
    return spoken(question.spoken, drawn, live_region=True, container=True)
