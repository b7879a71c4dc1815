"""Choosing how many deals each sub-game has."""

from collections.abc import Callable

import flet as ft

from scorer.i18n import Translator
from scorer.shell.forms.inputs import Choice
from scorer.shell.shell import Shell
from scorer.widgets.buttons import entry_row


def length_name(t: Translator, deals_per_stage: int | None) -> str:
    names = {None: t("Full game"), 2: t("Short game"), 1: t("Quick game")}
    return names.get(deals_per_stage, t("Custom length"))


def length_choices(
    shell: Shell, chosen: Choice[int | None], estimate: Callable[[int | None], str] | None = None
) -> list[ft.Control]:
    """`estimate` says how long a game is with so many deals of each sub-game."""
    t = shell.t
    rows = []
    for deals in dict.fromkeys((None, 2, 1, chosen.value)):
        detail = _length_explained(t, deals)
        if estimate:
            detail = f"{detail}: {estimate(deals)}"
        is_chosen = deals == chosen.value
        icon = ft.Icons.RADIO_BUTTON_CHECKED if is_chosen else ft.Icons.RADIO_BUTTON_UNCHECKED
        choose = shell.gate.tap(chosen.choose, deals)
        rows.append(entry_row(length_name(t, deals), choose, icon, detail, selected=is_chosen))
    return rows


def _length_explained(t: Translator, deals_per_stage: int | None) -> str:
    if deals_per_stage is None:
        return t("Everyone deals each sub-game")
    return t.plural("{n} deal of each sub-game", "{n} deals of each sub-game", deals_per_stage)
