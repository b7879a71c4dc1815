"""The question above the keys."""

import flet as ft

from scorer.i18n.question import Question
from scorer.widgets import theme
from scorer.widgets.pad.measures import Measures
from scorer.widgets.text import CENTRED, column, fitted, memo, spoken

# The sizes of the two lines, as shares of the height that they have together.
_FIRST_LINE = 0.44
_SECOND_LINE = 0.3


@memo
def question_lines(question: Question, size: Measures) -> ft.Control:
    """A warning takes the first line, and the question moves down to the second."""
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
    lines = [
        fitted(first, room, large, bold=True, color=colour, text_align=CENTRED),
        fitted(second, room, small, color=theme.MUTED, text_align=CENTRED, visible=bool(second)),
    ]
    drawn = column(lines, alignment=ft.MainAxisAlignment.CENTER, height=size.question)
    return spoken(question.spoken, drawn, live_region=True, container=True)
