"""The few things that move. Each is drawn by the client alone, so none can hold up a tap."""

from typing import Any

import flet as ft

from scorer.shell.device import Abilities

_MILLISECONDS = 260


def gliding(abilities: Abilities) -> ft.Animation | None:
    """For a colour or a position that changes. None where the system asks for less motion."""
    if abilities.reduced_motion:
        return None
    return ft.Animation(_MILLISECONDS, ft.AnimationCurve.EASE_OUT)


def growing_in(content: ft.Control, *, is_news: bool, **position: Any) -> ft.Control:
    """Content with another key takes the place of the last at once, and grows in if it is news."""
    return ft.AnimatedSwitcher(
        content,
        transition=ft.AnimatedSwitcherTransition.SCALE,
        switch_in_curve=ft.AnimationCurve.EASE_OUT_BACK,
        duration=_MILLISECONDS if is_news else 0,
        reverse_duration=0,
        **position,
    )
