"""Text, and the small marks that go with it."""

from collections.abc import Callable, Sequence
from typing import Any, ParamSpec, cast

import flet as ft

from scorer.scoresheet.sheet import PLAYER_COLOURS
from scorer.ui import theme

Props = ParamSpec("Props")
BOLD = ft.FontWeight.BOLD


def memo(draw: Callable[Props, ft.Control]) -> Callable[Props, ft.Control]:
    """A component that is drawn again only when its arguments change."""
    memoised: Any = ft.memo
    return cast(Callable[Props, ft.Control], memoised(ft.component(draw)))


def line(text: str, size: float = 14, **style: Any) -> ft.Text:
    """One line, shortened if need be. For names, never for rules or points."""
    return ft.Text(text, size=size, max_lines=1, overflow=ft.TextOverflow.ELLIPSIS, **style)


def muted(text: str, size: float = 13, **style: Any) -> ft.Text:
    return ft.Text(text, size=size, color=theme.MUTED, **style)


def heading(text: str) -> ft.Control:
    title = ft.Text(text, size=16, weight=BOLD, color=theme.ACCENT)
    return apart(title, header=True)


def apart(content: ft.Control, **more: Any) -> ft.Control:
    """Read out by itself; Flutter would join it to the texts around it."""
    return ft.Semantics(content=content, container=True, **more)


def spoken(label: str, content: ft.Control, **more: Any) -> ft.Control:
    """Screen readers get `label` in place of the content's pieces."""
    return ft.Semantics(content=content, label=label, exclude_semantics=True, **more)


def stack(controls: Sequence[ft.Control | None], spacing: float = 0, **more: Any) -> ft.Column:
    """A column of full-width controls; None stands for one that is left out."""
    return ft.Column(
        [control for control in controls if control],
        spacing=spacing,
        horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
        **more,
    )


def row(controls: Sequence[ft.Control | None], spacing: float = 8, **more: Any) -> ft.Row:
    return ft.Row([control for control in controls if control], spacing=spacing, **more)


def even_row(controls: Sequence[ft.Control | None], spacing: float = 8) -> ft.Row:
    """Its controls are all as high as the highest."""
    stretch = ft.CrossAxisAlignment.STRETCH
    return row(controls, spacing, intrinsic_height=True, vertical_alignment=stretch)


def dot(seat: int, size: int = 10) -> ft.Control:
    return ft.Container(width=size, height=size, border_radius=size, bgcolor=PLAYER_COLOURS[seat])


def drawing(image: str | bytes, **more: Any) -> ft.Control:
    return ft.Image(image, fit=ft.BoxFit.CONTAIN, exclude_from_semantics=True, **more)


def selectable(text: str, size: float = 14) -> ft.Control:
    return ft.SelectionArea(apart(ft.Text(text, size=size)))
