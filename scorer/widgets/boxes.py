"""Boxes with rounded corners."""

from typing import Any

import flet as ft


def box(content: ft.Control | None = None, **style: Any) -> ft.Container:
    """A container whose content keeps clear of its corners, and so need not be cut to them.

    Flet would cut it all the same, and Flutter would pay for each cut in every frame.
    """
    return ft.Container(content, clip_behavior=ft.ClipBehavior.NONE, **style)
