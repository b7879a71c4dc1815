"""The heading on the cloth: what is played, its goal, and who deals and leads."""

from functools import lru_cache
from typing import NamedTuple

import flet as ft

from scorer.features.play.state.briefing import Heading
from scorer.features.play.state.panels import Help
from scorer.i18n import Translator
from scorer.shell.shell import Shell
from scorer.widgets import theme, typeface
from scorer.widgets.buttons import icon_button
from scorer.widgets.layout import TOUCH
from scorer.widgets.pad.measures import SIDE, Measures
from scorer.widgets.text import (
    bitmap,
    column,
    fixed_text,
    memo,
    one_line,
    regular_span,
    row,
    spoken,
    unchanged,
)

GAP = 3
_INDENT = 12
_ROLE_GAP = 14
_LINES_OF_A_GOAL = 2
_NUMBER_TO_TITLE = 0.58
_SMALLEST_SHARED_ROLES = 12.5
_SMALLEST_PICTURE = 80
_LARGEST_PICTURE = 200
_PICTURE_STEP = 8


class FittedHeading(NamedTuple):
    """A heading as it is shown on one screen."""

    words: Heading
    size: Measures
    roles_share_a_line: bool
    height: float


@lru_cache(16)
def fit_heading(words: Heading, size: Measures) -> FittedHeading:
    """A goal loses its end after two lines. Roles that need a line each get one.

    A maturant is named in the title, so that they lead is not worth a second line.
    """
    room = _beside_help(size)
    goal = typeface.shortened(words.goal, room, size.words, bold=True, lines=_LINES_OF_A_GOAL)
    roles = words.dealer + words.leader
    share_a_line = typeface.fits(roles, _width(size) - _ROLE_GAP, _SMALLEST_SHARED_ROLES, bold=True)
    title_height = typeface.line_height(size.density.title)
    goal_height = typeface.height_of(goal, room, size.words, bold=True)
    lines_of_roles = 1 if share_a_line or words.maturant else 2
    roles_height = typeface.line_height(size.words) * lines_of_roles
    height = max(title_height + goal_height, TOUCH) + GAP + roles_height + GAP
    return FittedHeading(words._replace(goal=goal), size, share_a_line, height)


def _width(size: Measures) -> float:
    return size.width - _INDENT - SIDE


def _beside_help(size: Measures) -> float:
    return size.width - _INDENT - TOUCH


@memo
def heading(
    shell: Shell, t: Translator, shown: FittedHeading, whole: Heading, help: Help
) -> ft.Control:
    """Screen readers get `whole`, in which nothing is shortened."""
    title = spoken(whole.announcement, _title(shown), live_region=True, container=True)
    goal = unchanged(_goal, shown.words.goal, whole.goal, shown.size.words)
    texts = column([title, goal], expand=True)
    top = row([texts, _help(shell, t, help)], 0, margin=ft.Margin(left=_INDENT))
    return column([top, _roles(shown, whole)])


def _title(shown: FittedHeading) -> ft.Control:
    """The deal's number goes before the name would get smaller than it."""
    words = shown.words
    large = shown.size.density.title
    small = large * _NUMBER_TO_TITLE
    room = _beside_help(shown.size)
    stage = f"{words.stage}: {words.maturant}" if words.maturant else words.stage
    number = f"  {words.number}"
    beside_the_number = room - typeface.width_of(number, small)
    if words.maturant or not typeface.fits(stage, beside_the_number, small, bold=True):
        return one_line(stage, room, large, bold=True, color=theme.ON_FELT)
    title = one_line(stage, beside_the_number, large, bold=True, color=theme.ON_FELT)
    title.spans = [regular_span(number, small, theme.ON_FELT)]
    return title


def _goal(shown: str, said: str, pixels: float) -> ft.Control:
    return spoken(said, fixed_text(shown, pixels, bold=True, color=theme.GOLD), container=True)


@memo
def _help(shell: Shell, t: Translator, help: Help) -> ft.Control:
    return icon_button(t("Rules"), ft.Icons.HELP_OUTLINE, shell.gate.tap(shell.messages.show, help))


def _roles(shown: FittedHeading, whole: Heading) -> ft.Control:
    words = shown.words
    room = _width(shown.size)
    pixels = shown.size.words
    if shown.roles_share_a_line:
        both = words.dealer + words.leader
        pixels = typeface.size_to_fit(both, room - _ROLE_GAP, pixels, bold=True)

    def role(label: str, said: str) -> ft.Control:
        line = one_line(label, room, pixels, bold=True, color=theme.ON_FELT)
        return spoken(said, line, container=True)

    roles = [role(words.dealer, whole.dealer), role(words.leader, whole.leader)]
    margin = ft.Margin(left=_INDENT, top=GAP, right=SIDE, bottom=GAP)
    if shown.roles_share_a_line:
        return row(roles, _ROLE_GAP, margin=margin)
    return column(roles[:1] if words.maturant else roles, margin=margin)


def picture(emblem: str, room: float) -> ft.Control:
    """It takes the room that the words leave."""
    height = min((room - 2 * GAP) // _PICTURE_STEP * _PICTURE_STEP, _LARGEST_PICTURE)
    drawn = _bitmap(emblem, height) if height >= _SMALLEST_PICTURE else None
    return ft.Container(drawn, alignment=ft.Alignment.CENTER, expand=True)


@memo
def _bitmap(name: str, height: float) -> ft.Control:
    return bitmap(name, height=height)
