"""Preferences."""

from collections.abc import Mapping
from typing import Any

import flet as ft

from scorer.features.setup.state.preferences import Preferences
from scorer.i18n import LANGUAGES, translator
from scorer.library.settings import AUTOMATIC, TEXT_SIZES
from scorer.shell.shell import Shell
from scorer.widgets.buttons import chip, chips, switch
from scorer.widgets.fields import field
from scorer.widgets.frame import menu_card, screen
from scorer.widgets.text import column, heading, muted


def settings(shell: Shell, form: Preferences) -> ft.Control:
    t = shell.t
    now = form.current
    abilities = shell.abilities

    def one_of(title: str, setting: str, options: Mapping[Any, str]) -> ft.Control:
        drawn = [
            chip(
                label,
                shell.gate.tap(form.change, **{setting: value}),
                value == getattr(now, setting),
            )
            for value, label in options.items()
        ]
        return column([heading(title), chips(drawn)], 8)

    def on_or_off(title: str, setting: str, detail: str) -> ft.Control:
        on = getattr(now, setting)
        return switch(title, on, shell.gate.tap(form.change, **{setting: not on}), detail)

    switches = [
        on_or_off(
            t("Save at the last tap"),
            "save_at_last_tap",
            t("The tap that completes a deal saves it. Undo reopens it."),
        ),
        on_or_off(
            t("Fill in the rest"),
            "fill_in",
            t("When off, you enter every player and the sum checks you"),
        ),
        on_or_off(t("Keep the screen on"), "keep_awake", t("Only while a game is being played")),
    ]
    languages = {
        AUTOMATIC: t("Device language"),
        **{code: translator(code).name for code in LANGUAGES},
    }
    site = [
        heading(t("Links")),
        muted(
            t(
                "The address of your offline app. With it, a handed-over game is a link that "
                "opens there."
            )
        ),
        field(
            shell,
            t("Address"),
            form.site,
            form.site.problem,
            form.keep_site,
            autocorrect=False,
            keyboard_type=ft.KeyboardType.URL,
        ),
    ]
    body = [
        heading(t("During play")),
        menu_card(switches),
        one_of(t("Language"), "language", languages),
        one_of(
            t("Appearance"),
            "theme",
            {AUTOMATIC: t("Automatic"), "light": t("Light"), "dark": t("Dark")},
        ),
        # A native app follows the system's text size.
        one_of(t("Text size"), "text_size", {size: f"{size}%" for size in TEXT_SIZES})
        if abilities.in_browser
        else None,
        *(() if abilities.site else site),
    ]
    return screen(shell, t("Settings"), body)
