"""The few things that move. The client draws each by itself, so none can hold up a tap."""

import asyncio

import flet as ft

from scorer.shell.device import Abilities

_MILLISECONDS = 260
_BEFORE_GROWING_SECONDS = 0.08
_FIRST_SCALE = 0.72


def gliding(abilities: Abilities) -> ft.Animation | None:
    """For a colour or a position that changes. None where the system asks for less motion."""
    if abilities.reduced_motion:
        return None
    return ft.Animation(_MILLISECONDS, ft.AnimationCurve.EASE_OUT)


@ft.component
def growing_in(content: ft.Control) -> ft.Control:
    """It is drawn small first and grows a moment later, so that the first frame is a quick one."""
    has_grown, set_grown = ft.use_state(False)

    async def grow() -> None:
        await asyncio.sleep(_BEFORE_GROWING_SECONDS)
        set_grown(True)

    ft.use_effect(grow, [])
    return ft.Container(
        content,
        scale=1 if has_grown else _FIRST_SCALE,
        animate_scale=ft.Animation(_MILLISECONDS, ft.AnimationCurve.EASE_OUT_BACK),
    )
