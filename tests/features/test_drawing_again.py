"""Parts of a screen are kept from one drawing to the next. None may outlast what it depends on."""

from dataclasses import fields, replace
from unittest.mock import patch

import flet as ft
import pytest

from tests.features.scenes import SCENES, arrive
from tests.headless import in_a_loop

pytestmark = pytest.mark.usefixtures("nothing_comes_a_moment_later")

NEW_ABILITIES = (
    {"keyboard": True},
    {"reduced_motion": True, "storage_at_risk": True, "installed": True},
)
NEW_SIZES = ((320, 640), (320, 900), (640, 360), (1280, 720))


def is_appearance(name, value):
    is_flets_bookkeeping = name.startswith("_") or name in ("args", "kwargs")
    # Handlers and actions are made anew at each drawing, so two drawings never share them.
    is_behaviour = name == "action" or callable(value)
    # Inner controls are compared in their own turn.
    holds_controls = isinstance(value, ft.BaseControl | list)
    return not (is_flets_bookkeeping or is_behaviour or holds_controls)


def appearance(phone):
    shown = []
    for control in phone.controls():
        values = {field.name: getattr(control, field.name, None) for field in fields(control)}
        shown.append({name: value for name, value in values.items() if is_appearance(name, value)})
    return shown


def appearance_with_nothing_kept(phone):
    """Draws as if the arguments of every `memo` and every `unchanged` were new."""
    use_memo = ft.use_memo
    with (
        patch("flet.components.component.shallow_compare_args_and_kwargs", lambda *_: False),
        patch.object(ft, "use_memo", lambda make, _: use_memo(make, [object()])),
    ):
        phone.window.device.draw()
    shown = appearance(phone)
    # This gives the kept parts their real dependencies back, so that the next change tests them.
    phone.window.device.draw()
    return shown


@pytest.mark.slow
@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.name)
@in_a_loop
async def test_every_part_follows_a_change_of_the_device(scene):
    phone, _ = await arrive(scene)
    device = phone.window.device
    services = device.binding.services
    for learnt in NEW_ABILITIES:
        services.abilities = replace(services.abilities, **learnt)
        device.draw()
        assert appearance(phone) == appearance_with_nothing_kept(phone), learnt
    for size in NEW_SIZES:
        phone.resize(*size)
        assert appearance(phone) == appearance_with_nothing_kept(phone), size
