"""Backup and import."""

import flet as ft

from scorer.app.transfer.transfer import BackupForm
from scorer.app.window import Window
from scorer.ui import theme
from scorer.ui.widgets.buttons import button
from scorer.ui.widgets.frame import card, progress, screen
from scorer.ui.widgets.text import apart, heading, muted

_LINES_SHOWN = 50


def backup(window: Window) -> ft.Control:
    t, form = window.t, window.form(BackupForm)
    body = [
        heading(t("Backup")),
        muted(t("All your games in one file, to keep safe or to move to a new phone.")),
        button(t("Save a backup"), window.on(form.back_up), ft.Icons.SAVE_ALT, primary=True),
        heading(t("Import")),
        muted(t("Pick a backup or a game record (.json). No game of yours is overwritten.")),
        _pick_button(window, form),
        None if form.progress is None else progress(t("Working"), form.progress),
        _lines(window, form.successes, theme.CHOSEN),
        _lines(window, form.refusals, theme.ALERT),
    ]
    return screen(window, t("Backup and import"), body)


def _lines(window: Window, lines: list[str], colour: ft.Colors) -> ft.Control | None:
    shown = lines[:_LINES_SHOWN]
    if len(lines) > _LINES_SHOWN:
        shown.append(window.t("And more: {count}", count=len(lines) - _LINES_SHOWN))
    texts = [apart(ft.Text(text)) for text in shown]
    return card(texts, bgcolor=colour) if texts else None


@ft.component
def _pick_button(window: Window, form: BackupForm) -> ft.Control:
    async def picked(event: ft.FilePickerResultEvent) -> None:
        # An event nests its files as plain bytes or as lists of numbers, by platform.
        files = [(file.name, bytes(file.bytes or b"")) for file in event.files]
        await window.act(lambda: form.import_files(files))

    picker = ft.use_memo(lambda: ft.FilePicker(on_result=picked), [form])
    # A client action, as iOS Safari opens a picker only inside the tap itself.
    pick = ft.PickFiles(
        picker, allow_multiple=True, with_data=True, cancel_upload_on_window_blur=False
    )
    return button(
        window.t("Pick a file"),
        window.on(window.say, None),
        ft.Icons.FILE_OPEN_OUTLINED,
        action=pick,
    )
