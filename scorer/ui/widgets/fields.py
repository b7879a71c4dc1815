"""Fields that are typed into."""

from typing import Any

import flet as ft

from scorer.app.shell.inputs import PointsInput, TextInput
from scorer.app.window import Window
from scorer.i18n.refusals import explain
from scorer.rules.errors import Refusal
from scorer.ui import theme
from scorer.ui.widgets.buttons import RADIUS, tappable
from scorer.ui.widgets.text import BOLD, row


def field(
    window: Window, label: str, typed: TextInput, problem: Refusal | None = None, **more: Any
) -> ft.Control:
    def take(text: str) -> None:
        typed.type(text)
        window.say(None)

    async def changed(event: ft.Event[ft.TextField]) -> None:
        # The control's value, not the event's: during fast typing it is already newer.
        await window.act(lambda: take(event.control.value))

    return ft.TextField(
        typed.text,
        label=label,
        on_change=changed,
        error=explain(window.t, problem) if problem else None,
        error_max_lines=3,
        border=ft.OutlineInputBorder(border_radius=12),
        margin=ft.Margin(top=3),
        filled=True,
        fill_color=theme.CARD,
        content_padding=ft.Padding.symmetric(horizontal=14, vertical=14),
        **more,
    )


def name_field(
    window: Window, seat: int, typed: TextInput, problem: Refusal | None, **more: Any
) -> ft.Control:
    return field(
        window,
        window.t("Player {number}", number=seat + 1),
        typed,
        problem,
        capitalization=ft.TextCapitalization.WORDS,
        autocorrect=False,
        expand=True,
        **more,
    )


def points_field(window: Window, label: str, typed: PointsInput, check: bool = True) -> ft.Control:
    number = field(
        window,
        label,
        typed,
        typed.problem if check else None,
        keyboard_type=ft.KeyboardType.NUMBER,
        expand=True,
    )
    name = window.t("Change the sign: {field}", field=label)
    flip = tappable(
        name,
        ft.Text("+/−", size=15, weight=BOLD),
        window.on(typed.flip_sign),
        width=56,
        height=52,
        margin=ft.Margin(top=3),
        alignment=ft.Alignment.CENTER,
        bgcolor=theme.KEY,
        border_radius=RADIUS,
        ink=True,
    )
    return row([number, flip], 6, vertical_alignment=ft.CrossAxisAlignment.START)
