"""Backup and import."""

import flet as ft

from scorer.features.sharing.state.backup_form import BackupForm
from scorer.i18n import notices
from scorer.shell import routes
from scorer.shell.messages import Tone
from scorer.shell.shell import Shell
from scorer.widgets.buttons import button
from scorer.widgets.double_card import likely_double
from scorer.widgets.fields import field
from scorer.widgets.frame import banner, card, progress, screen, sign_of
from scorer.widgets.text import column, heading, muted, read_separately, row, text

_CHOICES_SHOWN = 10


def backup(shell: Shell, form: BackupForm) -> ft.Control:
    t = shell.t
    tap = shell.gate.tap
    outcome = _outcome(shell, form)
    body = [
        ft.Container(column(outcome, 12), visible=any(outcome)),
        heading(t("Backup")),
        muted(t("All your games in one file, to keep safe or to move to a new phone.")),
        button(t("Save a backup"), tap(form.back_up, share=False), ft.Icons.SAVE_ALT, primary=True),
        button(t("Share a backup"), tap(form.back_up, share=True), ft.Icons.IOS_SHARE)
        if shell.abilities.share_files
        else None,
        heading(t("Import")),
        muted(
            t(
                "Pick a backup or a game record (.json). A game that you have already is merged "
                "with it."
            )
        ),
        _pick_button(shell, form),
        field(shell, t("Paste a link or a code"), form.link, autocorrect=False),
        button(t("Open the link"), tap(form.open_link), ft.Icons.LINK),
    ]
    return screen(shell, t("Backup and import"), body)


def _outcome(shell: Shell, form: BackupForm) -> list[ft.Control | None]:
    """What the last backup or import came to, and the questions that it raised."""
    t = shell.t
    comparisons = []
    for key, record in list(form.to_compare.items())[:_CHOICES_SHOWN]:
        game = notices.game_name(t, record.game.players, record.header.started)
        words = t("Compare the copies of {game}", game=game)
        comparisons.append(banner(shell, words, shell.gate.tap(form.compare, key)))
    updated = []
    for update in form.updates[:_CHOICES_SHOWN]:
        words = t("Open {game}", game=notices.game_name(t, update.players, update.started))
        updated.append(banner(shell, words, shell.link(routes.PLAY, update.key)))
    partly_done = form.successes or form.unconfirmed
    return [
        None if form.progress is None else progress(t("Working"), form.progress),
        _arrival_question(shell, form) if form.unconfirmed else None,
        _lines(form.successes, Tone.SUCCESS),
        _lines(form.refusals, Tone.WARNING if partly_done else Tone.FAILURE),
        *comparisons,
        *updated,
        likely_double(shell, form.doubles),
    ]


def _arrival_question(shell: Shell, form: BackupForm) -> ft.Control:
    t = shell.t
    tap = shell.gate.tap
    controls = [
        read_separately(text(t("Is the backup in your downloads?"), bold=True), live_region=True),
        button(t("Yes, it is there"), tap(form.confirm_arrival), primary=True),
        button(t("No, it is not"), tap(form.deny_arrival)),
    ]
    return card(controls)


def _lines(lines: list[str], tone: Tone) -> ft.Control | None:
    """They have a sign and no box, because one import can have outcomes of several tones."""
    if not lines:
        return None
    said = [read_separately(text(line), live_region=True) for line in lines]
    words = column(said, 8, expand=True)
    return row([sign_of(tone), words], 0, vertical_alignment=ft.CrossAxisAlignment.START)


@ft.component
def _pick_button(shell: Shell, form: BackupForm) -> ft.Control:
    async def picked(event: ft.FilePickerResultEvent) -> None:
        # An event nests its files as plain bytes or as lists of numbers, by platform.
        files = [(file.name, bytes(file.bytes or b"")) for file in event.files]
        await shell.gate.run(lambda: form.import_files(files))

    picker = ft.use_memo(lambda: ft.FilePicker(on_result=picked), [form])
    # A client action, as iOS Safari opens a picker only inside the tap itself.
    pick = ft.PickFiles(
        picker, allow_multiple=True, with_data=True, cancel_upload_on_window_blur=False
    )
    return button(
        shell.t("Pick a file"),
        shell.gate.tap(shell.messages.hush),
        ft.Icons.FILE_OPEN_OUTLINED,
        action=pick,
    )
