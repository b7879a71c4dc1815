"""The few things that move. The client draws each by itself, so none can hold up a tap."""

import asyncio
from typing import cast

import flet as ft

from scorer.shell.device import Abilities

_MILLISECONDS = 260
_SWELLING_SECONDS = 0.16
_SWOLLEN_SCALE = 1.2
SWELLING = ft.Animation(round(1000 * _SWELLING_SECONDS), ft.AnimationCurve.EASE_OUT)


def gliding(abilities: Abilities) -> ft.Animation | None:
    """For a colour or a position that changes. None where the system asks for less motion."""
    if abilities.reduced_motion:
        return None
    return ft.Animation(_MILLISECONDS, ft.AnimationCurve.EASE_OUT)


def use_swelling(occasion: object | None) -> float:
    """A scale for `SWELLING` to follow: large for a moment at each new occasion, and otherwise 1.

    It adds no control, so that the first frame is a quick one. Like `unchanged`, it must be called
    at every drawing of its component.
    """
    # The same deal can be undone and saved again, and that is a new swelling.
    swelling = ft.use_memo(object, [occasion])
    ended, set_ended = ft.use_state(cast(object, None))

    async def end_soon() -> None:
        if occasion is not None:
            await asyncio.sleep(_SWELLING_SECONDS)
            set_ended(swelling)

    ft.use_effect(end_soon, [swelling])
    return 1 if occasion is None or ended is swelling else _SWOLLEN_SCALE
