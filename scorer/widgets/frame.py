"""The frame that most screens share: a bar, a scrolling body, a notice and a footer."""

import asyncio
from collections.abc import Callable
from typing import Any

import flet as ft

from scorer.shell.gate import Handler
from scorer.shell.messages import Tone
from scorer.shell.navigator import ScrollPlace
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import RADIUS, icon_button, tappable, text_button
from scorer.widgets.layout import INSET, TOUCH, Layout
from scorer.widgets.text import (
    COMPACT,
    TITLE_SIZE,
    Controls,
    column,
    fitted,
    fixed_text,
    read_separately,
    row,
    text,
    wrapping,
)
from scorer.widgets.unsure_calls import optional

MOMENT_SECONDS = 0.15

# How much of the width is not there for the words.
_BESIDE_HINT_WORDS = 60
_BESIDE_BANNER_WORDS = 90
_BESIDE_BAR_WORDS = 14

_TITLE_INDENT = 10
_LARGEST_TITLE = 30
_LARGEST_NOTICE = 19
"""A notice takes its room from the screen, so its text may not grow without end."""
_OFFER_WIDTH = 132
_BODY_GAP = 12
_MILLISECONDS_BETWEEN_SCROLL_REPORTS = 100
_BANNER_STRIPE = ft.BorderSide(4, theme.GOLD_RING)
_SIGNS = {
    Tone.SUCCESS: (ft.Icons.CHECK, theme.GAIN),
    Tone.WARNING: (ft.Icons.INFO_OUTLINE, theme.INK),
    Tone.FAILURE: (ft.Icons.ERROR_OUTLINE, theme.LOSS),
}


def card(controls: Controls, padding: float = INSET, spacing: float = 8, **more: Any) -> ft.Control:
    return ft.Container(
        column(controls, spacing),
        border=ft.Border.all(1, theme.LINE),
        border_radius=RADIUS,
        padding=padding,
        **{"bgcolor": theme.CARD, **more},
    )


def menu_card(controls: Controls) -> ft.Control:
    return card(controls, padding=0, spacing=0)


def hint(icon: ft.IconData, words: str, **more: Any) -> ft.Control:
    said = read_separately(
        wrapping(words, Layout.current().column - _BESIDE_HINT_WORDS), expand=True, **more
    )
    return card([row([ft.Icon(icon, color=theme.ACCENT), said], spacing=10)], padding=12)


def problem_line(words: str) -> ft.Control:
    return read_separately(text(words, COMPACT, color=theme.LOSS), live_region=True)


def banner(shell: Shell, words: str, lead: Handler, dismiss: Handler | None = None) -> ft.Control:
    """A line that leads somewhere and blocks nothing. It is no box, as several may show."""
    arrow = None if dismiss else ft.Icon(ft.Icons.CHEVRON_RIGHT, color=theme.MUTED)
    said = wrapping(words, Layout.current().column - _BESIDE_BANNER_WORDS, COMPACT, expand=True)
    body = tappable(
        words,
        row([said, arrow]),
        lead,
        padding=ft.Padding(left=INSET - _BANNER_STRIPE.width, top=INSET, right=4, bottom=15),
        border_radius=RADIUS,
        ink=True,
        expand=True,
    )
    name = shell.t("Dismiss: {message}", message=words)
    close = icon_button(name, ft.Icons.CLOSE, dismiss, theme.MUTED) if dismiss else None
    return ft.Container(row([body, close], spacing=0), border=ft.Border(left=_BANNER_STRIPE))


def progress(label: str, done: float) -> ft.Control:
    bar = ft.ProgressBar(value=done, bar_height=6, border_radius=3, semantics_label=label)
    return column([text(f"{label} {done:.0%}"), bar], spacing=6)


def reading(shell: Shell, share_read: float) -> ft.Control:
    return progress(shell.t("Reading the games"), share_read)


def on_felt(content: ft.Control, felt: str = theme.FELT, **more: Any) -> ft.Control:
    """The cloth runs under the status bar; what lies on it does not."""
    return ft.Container(ft.SafeArea(content, avoid_intrusions_bottom=False), bgcolor=felt, **more)


def on_changing_felt(
    content: ft.Control, felt: str, change: ft.Animation | None, **more: Any
) -> ft.Control:
    """Like `on_felt`, but it fills its room, and a new colour leaves the content as it is."""
    cloth = ft.Container(bgcolor=felt, animate=change)
    on_top = ft.SafeArea(content, avoid_intrusions_bottom=False)
    return ft.Stack([cloth, on_top], fit=ft.StackFit.EXPAND, **more)


def above_system_bar(content: ft.Control, **more: Any) -> ft.Control:
    return ft.SafeArea(content, avoid_intrusions_top=False, **more)


def back_button(shell: Shell) -> ft.Control:
    return icon_button(
        shell.t("Go back"), ft.Icons.ARROW_BACK, shell.gate.tap(shell.navigator.back)
    )


def bar(shell: Shell, title: str, actions: Controls = (), leave: bool = True) -> ft.Control:
    layout = Layout.current()
    shown = [action for action in actions if action]
    before_title = TOUCH if leave else _TITLE_INDENT
    room = layout.width - _BESIDE_BAR_WORDS - before_title - TOUCH * len(shown)
    largest = min(TITLE_SIZE * layout.scale, _LARGEST_TITLE)
    words = fitted(title, room, largest, bold=True, color=theme.ON_FELT)
    first = back_button(shell) if leave else ft.Container(width=_TITLE_INDENT, height=TOUCH)
    return on_felt(
        row([first, read_separately(words, header=True, expand=True), *shown], spacing=0), padding=4
    )


def sign_of(tone: Tone) -> ft.Control:
    """It tells the tones apart for those who cannot go by colour."""
    icon, colour = _SIGNS[tone]
    return ft.Icon(icon, color=colour, margin=ft.Margin(right=8))


def signed_lines(lines: list[str], tone: Tone) -> ft.Control | None:
    """They have a sign and no box, because one import can have outcomes of several tones."""
    if not lines:
        return None
    said = [read_separately(text(line), live_region=True) for line in lines]
    words = column(said, 8, expand=True)
    return row([sign_of(tone), words], 0, vertical_alignment=ft.CrossAxisAlignment.START)


def notice_box(shell: Shell) -> ft.Control | None:
    notice = shell.messages.notice
    gate = shell.gate
    messages = shell.messages
    if notice is None:
        return None
    # A success often comes with an offer, and then has no room for a sign.
    controls = [] if notice.tone is Tone.SUCCESS else [sign_of(notice.tone)]
    pixels = min(COMPACT * Layout.current().scale, _LARGEST_NOTICE)
    words = read_separately(fixed_text(notice.text, pixels), live_region=True)
    controls.append(ft.Container(words, padding=ft.Padding.symmetric(vertical=8), expand=True))
    if notice.offer:
        accept = text_button(notice.offer.label, gate.tap(messages.take, notice.offer))
        controls.append(ft.Container(accept, width=_OFFER_WIDTH))
    dismiss = gate.look(messages.hush)
    controls.append(icon_button(shell.t("Dismiss"), ft.Icons.CLOSE, dismiss, theme.MUTED))
    return ft.Container(
        row(controls, spacing=0),
        bgcolor=theme.BEHIND_A_NOTICE[notice.tone],
        border_radius=RADIUS,
        padding=ft.Padding(left=12),
    )


def scrolling_column(controls: Controls, **more: Any) -> ft.Column:
    """It shows a bar whenever it holds more than fits."""
    platform = ft.context.page.platform
    # On a touch screen, a bar that could be dragged would take the taps along the edge.
    is_draggable = platform is not None and platform.is_desktop()
    scrollbar = ft.Scrollbar(thumb_visibility=True, interactive=is_draggable)
    return column(controls, scroll=scrollbar, **more)


def scrolling(body: Controls) -> ft.Control:
    margin = Layout.current().margin
    padded = ft.Container(
        column(body, _BODY_GAP), padding=ft.Padding(margin, _BODY_GAP, margin, INSET)
    )
    return scrolling_column([padded], expand=True)


def _keep_the_place(scroller: ft.Column, place: ScrollPlace) -> None:
    """Coming back from another screen then finds this one where it was left."""

    def scrolled(event: ft.OnScrollEvent) -> None:
        place.now = event.pixels

    async def laid_out(event: ft.LayoutSizeChangeEvent[Any]) -> None:
        offset = place.to_return_to
        place.to_return_to = 0
        if offset:
            await optional(event.control.scroll_to(offset=offset))

    scroller.on_scroll = scrolled
    scroller.scroll_interval = _MILLISECONDS_BETWEEN_SCROLL_REPORTS
    scroller.on_size_change = laid_out


def frame(
    shell: Shell, top: ft.Control | None, body: ft.Control, footer: Controls = ()
) -> ft.Control:
    if isinstance(body, ft.Column) and body.scroll:
        _keep_the_place(body, shell.navigator.place)
    margin = Layout.current().margin
    below = [notice_box(shell), *footer]
    foot = ft.Container(column(below, spacing=6), padding=ft.Padding(margin, 6, margin, 8))
    rest = column([body, foot if any(below) else None])
    return column([top, above_system_bar(rest, expand=True)])


def screen(shell: Shell, title: str, body: Controls, footer: Controls = ()) -> ft.Control:
    return frame(shell, bar(shell, title), scrolling(body), footer)


def keyed(control: ft.Control, key: str) -> ft.Control:
    """For one of two views at one address. No control of the other is then reused for it."""
    control.key = key
    return control


@ft.component
def a_moment_later(draw: Callable[[], ft.Control], height: float) -> ft.Control:
    """For what is slow to draw and begins out of sight, so that the rest need not wait for it."""
    due, set_due = ft.use_state(False)

    async def wait() -> None:
        await asyncio.sleep(MOMENT_SECONDS)
        set_due(True)

    ft.use_effect(wait, [])
    return draw() if due else ft.Container(height=height)
