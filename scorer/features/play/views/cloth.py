"""The coloured top of the play screen: what is played and how, who deals, and the last deal."""

import flet as ft

from scorer.features.play.state.briefing import Briefing
from scorer.features.play.state.panels import Help
from scorer.features.play.views.cloth_plan import (
    GAP,
    INDENT,
    ROLE_GAP,
    SLIP_PADDING,
    SLIP_SIDE,
    Plan,
)
from scorer.i18n import Translator
from scorer.shell.shell import Shell
from scorer.widgets import theme, typeface
from scorer.widgets.boxes import box
from scorer.widgets.buttons import icon_button
from scorer.widgets.layout import TOUCH
from scorer.widgets.pad.measures import SIDE
from scorer.widgets.text import (
    bitmap,
    column,
    fixed_text,
    memo,
    regular_span,
    row,
    spoken,
    unchanged,
)

_NUMBER_TO_TITLE = 0.58
_SLIP_COLOUR = "#33000000"
_SLIP_RADIUS = 10
_SMALLEST_PICTURE = 44
_LARGEST_PICTURE = 200
_PICTURE_STEP = 8
_MARGIN = ft.Margin(left=INDENT, right=SIDE)


@memo
def heading(shell: Shell, t: Translator, plan: Plan, whole: Briefing, help: Help) -> ft.Control:
    """Screen readers get `whole`, in which no name is shortened."""
    title = spoken(whole.announcement, _title(plan), live_region=True, container=True)
    goal = unchanged(_in_gold, plan.briefing.heading.goal, whole.heading.goal, plan.goal_pixels)
    texts = column([title, goal], expand=True)
    top = row([texts, _help(shell, t, help)], 0, margin=ft.Margin(left=INDENT))
    is_landscape = plan.size.beside > 0
    return column([top, None if is_landscape else rule(plan, whole), _roles(plan, whole)])


def _in_gold(shown: str, said: str, pixels: float, margin: ft.Margin | None = None) -> ft.Control:
    words = fixed_text(shown, pixels, bold=True, color=theme.GOLD, margin=margin)
    return spoken(said, words, container=True, visible=bool(shown))


def _title(plan: Plan) -> ft.Control:
    heading = plan.briefing.heading
    stage = heading.stage
    number = f"  {heading.number}"
    if heading.maturant:
        stage = f"{heading.stage}: {heading.maturant}"
        number = ""
    small = plan.title_pixels * _NUMBER_TO_TITLE
    room = plan.size.width - INDENT - TOUCH - typeface.width_of(number, small)
    large = typeface.size_to_fit(stage, room, plan.title_pixels, bold=True)
    title = fixed_text(stage, large, bold=True, color=theme.ON_FELT, no_wrap=True)
    title.spans = [regular_span(number, small, theme.ON_FELT)]
    return title


@memo
def _help(shell: Shell, t: Translator, help: Help) -> ft.Control:
    return icon_button(t("Rules"), ft.Icons.HELP_OUTLINE, shell.gate.tap(shell.messages.show, help))


def rule(plan: Plan, whole: Briefing) -> ft.Control:
    return _rule(plan.briefing.rule, whole.rule, plan.pixels)


@memo
def _rule(shown: str, said: str, pixels: float) -> ft.Control:
    # It is hidden rather than left out, so that the lines after it need not be made again.
    words = fixed_text(shown, pixels, color=theme.ON_FELT, margin=_MARGIN)
    return spoken(said, words, container=True, visible=bool(shown))


def _roles(plan: Plan, whole: Briefing) -> ft.Control:
    def role(words: str, said: str) -> ft.Control:
        shown = fixed_text(words, plan.role_pixels, bold=True, color=theme.ON_FELT, no_wrap=True)
        return spoken(said, shown, container=True)

    heading = plan.briefing.heading
    roles = [role(heading.dealer, whole.heading.dealer), role(heading.leader, whole.heading.leader)]
    margin = ft.Margin(left=INDENT, top=GAP, right=SIDE, bottom=GAP)
    if plan.roles_share_a_line:
        return row(roles, ROLE_GAP, margin=margin)
    return column(roles[: plan.lines_of_roles], margin=margin)


def picture(emblem: str, plan: Plan, room: float) -> ft.Control:
    """It takes the room that the words leave, and gives way to a stage's rule."""
    height = min((room - 2 * GAP) // _PICTURE_STEP * _PICTURE_STEP, _LARGEST_PICTURE)
    is_shown = height >= _SMALLEST_PICTURE and not plan.briefing.rule
    drawn = _bitmap(emblem, height) if is_shown else None
    return ft.Container(drawn, alignment=ft.Alignment.CENTER, expand=True)


@memo
def _bitmap(name: str, height: float) -> ft.Control:
    return bitmap(name, height=height)


@memo
def news(plan: Plan, whole: Briefing) -> ft.Control:
    """What is at stake in an exam, and a slip with the last deal."""
    stake = unchanged(_in_gold, plan.briefing.at_stake, whole.at_stake, plan.pixels, _MARGIN)
    return column([stake, _slip(plan, whole)])


def _slip(plan: Plan, whole: Briefing) -> ft.Control | None:
    if not (plan.briefing.news and whole.news):
        return None
    lines = [
        fixed_text(plan.briefing.news.heading, plan.pixels, bold=True, color=theme.ON_FELT),
        fixed_text(plan.points, plan.pixels, color=theme.ON_FELT, visible=bool(plan.points)),
    ]
    said = ". ".join(filter(None, (whole.news.heading, whole.news.in_full)))
    return box(
        spoken(said, column(lines), container=True),
        bgcolor=_SLIP_COLOUR,
        border_radius=_SLIP_RADIUS,
        padding=ft.Padding.symmetric(horizontal=SLIP_SIDE, vertical=SLIP_PADDING),
        margin=ft.Margin(left=SIDE, top=GAP, right=SIDE),
    )
