"""The coloured top of the play screen: what is played, who deals, and what lies on the table."""

from collections.abc import Iterator

import flet as ft

from scorer.features.play.state.briefing import Heading, Paragraph, Strip
from scorer.features.play.state.panels import Help
from scorer.features.play.views.measures import SIDE, Measures
from scorer.i18n import Translator, terms
from scorer.shell.gate import Handler
from scorer.shell.messages import Notice
from scorer.shell.shell import Shell
from scorer.widgets import theme, typeface
from scorer.widgets.buttons import CENTRE, icon_button, tappable
from scorer.widgets.layout import TOUCH
from scorer.widgets.text import (
    CENTRED,
    RIGHT,
    bitmap,
    column,
    fitted,
    fixed_text,
    memo,
    names_in,
    read_separately,
    row,
    spoken,
)

_LEFT = 12
STRIP_HEIGHT = 26
SMALLEST_PICTURE = 44
_OFFER_WIDTH = 84
_SMALLEST_NOTICE = 12


def _sizes_down_to(smallest: float, largest: float) -> Iterator[float]:
    while largest > smallest:
        yield largest
        largest -= 1
    yield smallest


def heading_size(heading: Heading, size: Measures, room: float) -> tuple[float, float]:
    """The largest text that fits, up to the size asked for, and the height that it takes."""
    wanted = (17 if size.cloth > 220 else 15) * size.scale
    for pixels in _sizes_down_to(12, wanted):
        goal = typeface.height_of(heading.goal, size.width - _LEFT - TOUCH, pixels)
        top = max(typeface.line_height(_title_pixels(pixels)) + goal, TOUCH)
        if (height := top + typeface.line_height(pixels + 1) + 4) <= room:
            break
    return pixels, height


def _title_pixels(pixels: float) -> float:
    return min(pixels * 1.85, 36)


@memo
def heading_block(
    shell: Shell,
    t: Translator,
    heading: Heading,
    players: tuple[str, ...],
    help: Help,
    size: Measures,
    pixels: float,
) -> ft.Control:
    room = size.width - _LEFT - TOUCH
    number = f"  {heading.number}"
    small = min(pixels, 17)
    large = typeface.size_to_fit(
        heading.stage, room - typeface.width_of(number, small), _title_pixels(pixels), bold=True
    )
    title = fixed_text(heading.stage, large, bold=True, color=theme.ON_FELT, no_wrap=True)
    style = ft.TextStyle(
        size=small / size.scale,
        weight=ft.FontWeight.NORMAL,
        font_family=typeface.REGULAR,
        color=theme.GOLD,
    )
    title.spans = [ft.TextSpan(number, style)]
    texts = [
        spoken(heading.announcement(t), title, live_region=True, container=True),
        _goal(heading.goal, pixels),
    ]
    top = row([column(texts, expand=True), _help(shell, t, help)], 0)
    return column(
        [top, _roles(t, heading, players, size, pixels + 1)], margin=ft.Margin(left=_LEFT)
    )


@memo
def _goal(goal: str, pixels: float) -> ft.Control:
    return read_separately(fixed_text(goal, pixels, color=theme.ON_FELT))


@memo
def _help(shell: Shell, t: Translator, help: Help) -> ft.Control:
    return icon_button(t("Rules"), ft.Icons.HELP_OUTLINE, shell.gate.tap(shell.messages.show, help))


def _roles(
    t: Translator, heading: Heading, players: tuple[str, ...], size: Measures, largest: float
) -> ft.Control:
    room = size.width - _LEFT - SIDE - 2 * 19 - 14
    whole = heading.roles(t, heading.dealer, heading.leader)
    pixels = max(
        typeface.size_to_fit("".join(whole), room, largest, bold=True),
        min(largest, 14 * size.scale, 17),
    )
    shown = whole
    seats = (players.index(heading.dealer), players.index(heading.leader))
    if typeface.width_of("".join(whole), pixels, bold=True) > room:
        each = (room - typeface.width_of("".join(heading.roles(t, "", "")), pixels, bold=True)) / 2
        shown = heading.roles(
            t, *(names_in(players, each, pixels, bold=True)[seat] for seat in seats)
        )
    dealer, leader = (
        spoken(
            said,
            fixed_text(words, pixels, bold=True, color=theme.ON_FELT, no_wrap=True),
            container=True,
        )
        for said, words in zip(whole, shown, strict=True)
    )
    return row(
        [_mark(ft.Icons.STYLE, 0), dealer, _mark(ft.Icons.PLAY_CIRCLE, 10), leader],
        3,
        height=typeface.line_height(largest) + 4,
    )


@memo
def _mark(icon: ft.IconData, indent: int) -> ft.Control:
    return ft.Icon(icon, size=16, color=theme.GOLD, margin=ft.Margin(left=indent))


@memo
def strip(t: Translator, stages: Strip, size: Measures, felt: str) -> ft.Control:
    room = size.width - _LEFT - SIDE
    pixels = typeface.size_to_fit(stages.upcoming, room * 0.4, size.pixels(14, 16))
    step = min((room - typeface.width_of(stages.upcoming, pixels) - 6) / len(stages.stages), 40)
    pills = [
        ft.Container(
            fitted(
                terms.initials(stage),
                step - 3,
                12,
                at == stages.at,
                color=felt if at == stages.at else theme.GOLD if at < stages.at else theme.ON_FELT,
            ),
            width=step - 2,
            height=18,
            alignment=CENTRE,
            border_radius=5,
            bgcolor=theme.GOLD
            if at == stages.at
            else "#40000000"
            if at < stages.at
            else "#26FFFFFF",
        )
        for at, stage in enumerate(stages.stages)
    ]
    upcoming = fixed_text(
        stages.upcoming, pixels, color=theme.ON_FELT, no_wrap=True, text_align=RIGHT, expand=True
    )
    said = t(
        "Stage {number}/{stages}. {next}",
        number=stages.at + 1,
        stages=len(stages.stages),
        next=stages.upcoming,
    )
    drawn = row(
        [*pills, upcoming], 2, height=STRIP_HEIGHT, margin=ft.Margin(left=_LEFT, right=SIDE)
    )
    return spoken(said, drawn, container=True)


def slip(
    paragraph: Paragraph, whole: Paragraph, size: Measures, room: float
) -> tuple[ft.Control | None, float]:
    """A slip of paper, and its height. Its text is left off, rather than cut, if it does not fit.

    Screen readers get `whole`, in which no name is shortened.
    """
    (heading, words) = paragraph
    width = size.inner - 20
    for shown in (words, ""):
        for pixels in _sizes_down_to(12.5, size.pixels(15 if size.cloth > 220 else 14, 20)):
            height = (
                typeface.height_of(heading, width, pixels, bold=True)
                + typeface.height_of(shown, width, pixels)
                + 8
            )
            if height <= room:
                return _slip(heading, shown, whole, pixels), height
    return None, 0


@memo
def _slip(heading: str, words: str, whole: Paragraph, pixels: float) -> ft.Control:
    lines = [
        fixed_text(heading, pixels, bold=True, color=theme.ON_FELT),
        fixed_text(words, pixels, color=theme.ON_FELT) if words else None,
    ]
    said = spoken(". ".join(filter(None, whole)), column(lines), container=True)
    return _laid(said, "#33000000", ft.Padding(10, 4, 10, 4))


def _width_for(said: Notice, size: Measures) -> float:
    return size.inner - 20 - _OFFER_WIDTH * bool(said.offer)


def fits_whole(said: Notice, size: Measures, room: float) -> bool:
    height = typeface.height_of(said.text, _width_for(said, size), _SMALLEST_NOTICE)
    return height + 8 <= room


def notice(
    said: Notice, take: Handler | None, size: Measures, room: float, *, offer_first: bool = False
) -> tuple[ft.Control, float]:
    """One that is too long for its room scrolls, by whole lines."""
    offer = said.offer
    width = _width_for(said, size)
    for pixels in _sizes_down_to(_SMALLEST_NOTICE, size.pixels(15, 20)):
        if (height := typeface.height_of(said.text, width, pixels)) + 8 <= room:
            break
    line = typeface.line_height(pixels)
    height = min(height, int(room - 8) // line * line)
    words = column(
        [read_separately(fixed_text(said.text, pixels), live_region=True)],
        scroll=ft.ScrollMode.AUTO,
    )
    controls = [ft.Container(words, height=height, expand=True, margin=ft.Margin(10, 4, 10, 4))]
    if offer and take:
        controls.insert(0 if offer_first else 1, _offer(offer.label, take))
    colour = theme.ALERT if said.is_error else theme.CHOSEN
    return _laid(row(controls, 0), colour), max(height + 8, TOUCH * bool(offer))


def _offer(label: str, handler: Handler) -> ft.Container:
    words = fixed_text(label, 15, bold=True, color=theme.ACCENT, text_align=CENTRED)
    return ft.Container(
        tappable(label, words, handler, alignment=CENTRE, ink=True),
        width=_OFFER_WIDTH,
        height=TOUCH,
    )


def _laid(
    content: ft.Control, colour: ft.ColorValue, padding: ft.Padding | None = None
) -> ft.Control:
    return ft.Container(
        content,
        bgcolor=colour,
        border_radius=10,
        padding=padding,
        margin=ft.Margin(SIDE, 0, SIDE, 0),
    )


@memo
def picture(name: str, height: float) -> ft.Control:
    return bitmap(name, height=height)
