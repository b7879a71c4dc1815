"""Preferences."""

import flet as ft

from scorer.app.window import Window
from scorer.i18n import LANGUAGES, translator
from scorer.library.settings import AUTOMATIC
from scorer.ui.widgets.buttons import chip, chips, switch
from scorer.ui.widgets.frame import menu_card, screen
from scorer.ui.widgets.text import heading


def settings(window: Window) -> ft.Control:
    t, now = window.t, window.shared.settings.current
    languages = {
        AUTOMATIC: t("Device language"),
        **{code: translator(code).name for code in LANGUAGES},
    }
    themes = {AUTOMATIC: t("Automatic"), "light": t("Light"), "dark": t("Dark")}
    change = window.change_settings
    switches = [
        switch(
            t("Fill in the rest"),
            now.fill_in,
            window.on(change, fill_in=not now.fill_in),
            t("When off, you enter every player and the sum checks you"),
        ),
        switch(
            t("Keep the screen on"),
            now.keep_awake,
            window.on(change, keep_awake=not now.keep_awake),
            t("Only while a game is being played"),
        ),
    ]
    body = [
        heading(t("Language")),
        chips(
            [
                chip(name, window.on(change, language=code), code == now.language)
                for code, name in languages.items()
            ]
        ),
        heading(t("Appearance")),
        chips(
            [
                chip(name, window.on(change, theme=code), code == now.theme)
                for code, name in themes.items()
            ]
        ),
        heading(t("During play")),
        menu_card(switches),
    ]
    return screen(window, t("Settings"), body)
