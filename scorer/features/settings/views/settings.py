"""Preferences."""

from collections.abc import Mapping
from typing import Any

import flet as ft

from scorer.features.settings.state.preferences import Preferences
from scorer.i18n import LANGUAGES, translator
from scorer.library.documents.settings import AUTOMATIC, TEXT_SIZES
from scorer.shell.shell import Shell
from scorer.widgets.buttons import chip, chips, entry_row, switch
from scorer.widgets.fields import field
from scorer.widgets.frame import menu_card, screen
from scorer.widgets.text import column, heading, muted


def settings(shell: Shell, form: Preferences) -> ft.Control:
    t = shell.t
    languages = {AUTOMATIC: t("Device language")}
    languages |= {code: translator(code).name for code in LANGUAGES}
    themes = {AUTOMATIC: t("Automatic"), "light": t("Light"), "dark": t("Dark")}
    body = [
        menu_card(_other_screens(shell)),
        heading(t("During play")),
        menu_card(_switches(shell, form)),
        _one_of(shell, form, t("Language"), "language", languages),
        _one_of(shell, form, t("Appearance"), "theme", themes),
    ]
    # A native app follows the system's text size.
    if shell.abilities.in_browser:
        sizes = {size: t("{n}%", n=size) for size in TEXT_SIZES}
        body.append(_one_of(shell, form, t("Text size"), "text_size", sizes))
    # The offline app knows its own address.
    if not shell.abilities.site:
        body += _site(shell, form)
    else:
        body.append(_licences(shell))
    return screen(shell, t("Settings"), body)


def _other_screens(shell: Shell) -> list[ft.Control]:
    t = shell.t
    rows = [entry_row(t("Backup and import"), shell.link("backup"), ft.Icons.SAVE_ALT)]
    if shell.abilities.site:
        install = shell.link("install")
        rows.append(entry_row(t("Install the app"), install, ft.Icons.INSTALL_MOBILE))
    if shell.outgoing.site:
        friend = shell.link("friend")
        rows.append(entry_row(t("Send the app to a friend"), friend, ft.Icons.QR_CODE))
    return rows


def _licences(shell: Shell) -> ft.Control:
    """Only the offline app is a copy of other people's software."""
    page = ft.OpenUrl(f"{shell.abilities.site}licences.txt", target=ft.UrlTarget.BLANK)
    handler = shell.gate.tap(shell.messages.hush)
    return menu_card([entry_row(shell.t("Licences"), handler, ft.Icons.INFO_OUTLINE, action=page)])


def _switches(shell: Shell, form: Preferences) -> list[ft.Control]:
    t = shell.t

    def on_or_off(title: str, setting: str, detail: str) -> ft.Control:
        is_on = getattr(form.current, setting)
        return switch(title, is_on, shell.gate.tap(form.change, **{setting: not is_on}), detail)

    return [
        on_or_off(
            t("Save at the last tap"),
            "save_at_last_tap",
            t("A complete deal saves itself after a moment. Until then you can change it."),
        ),
        on_or_off(
            t("Fill in the rest"),
            "fill_in",
            t("When off, you enter every player and the sum checks you"),
        ),
        on_or_off(t("Keep the screen on"), "keep_awake", t("Only while a game is being played")),
    ]


def _one_of(
    shell: Shell, form: Preferences, title: str, setting: str, options: Mapping[Any, str]
) -> ft.Control:
    chosen = getattr(form.current, setting)
    drawn = []
    for value, label in options.items():
        choose = shell.gate.tap(form.change, **{setting: value})
        drawn.append(chip(label, choose, selected=value == chosen))
    return column([heading(title), chips(drawn)], 8)


def _site(shell: Shell, form: Preferences) -> list[ft.Control]:
    t = shell.t
    why = t(
        "The address of your offline app. With it, a handed-over game is a link that opens there."
    )
    address = field(
        shell,
        t("Address"),
        form.site,
        form.site.problem,
        then=form.keep_site,
        autocorrect=False,
        keyboard_type=ft.KeyboardType.URL,
    )
    return [heading(t("Links")), muted(why), address]
