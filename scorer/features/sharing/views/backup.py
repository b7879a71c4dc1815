"""Backup and import."""

import flet as ft

from scorer.features.sharing.state.backup_form import BackupForm
from scorer.i18n import notices, terms
from scorer.shell import routes
from scorer.shell.messages import Tone
from scorer.shell.shell import Shell
from scorer.widgets.buttons import button
from scorer.widgets.double_card import likely_double
from scorer.widgets.fields import field
from scorer.widgets.frame import banner, card, progress, screen, signed_lines
from scorer.widgets.text import column, heading, muted, read_separately, text

_CHOICES_SHOWN = 10
_LINES_PASTED = 3


def backup(shell: Shell, form: BackupForm) -> ft.Control:
    t = shell.t
    tap = shell.gate.tap
    outcome = _outcome(shell, form)
    paste = t("Paste a link, a code or cells")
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
                "Pick a backup, a game record (.json) or a spreadsheet of old results (.csv). A "
                "game that you have already is not added twice."
            )
        ),
        _pick_button(shell, form),
        # A field of one line would drop the line breaks between pasted rows.
        field(
            shell, paste, form.pasted, autocorrect=False, multiline=True, max_lines=_LINES_PASTED
        ),
        button(t("Open what is pasted"), tap(form.open_pasted), ft.Icons.LINK),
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
        None if form.work.progress is None else progress(t("Working"), form.work.progress),
        _arrival_question(shell, form) if form.unconfirmed else None,
        signed_lines(form.successes, Tone.SUCCESS),
        signed_lines(form.refusals, Tone.WARNING if partly_done else Tone.FAILURE),
        *comparisons,
        *updated,
        _last_spreadsheet(shell, form),
        likely_double(shell, form.doubles),
    ]


def _last_spreadsheet(shell: Shell, form: BackupForm) -> ft.Control | None:
    if form.picked.sheet is None:
        return None
    words = shell.t("The last spreadsheet: {name}", name=terms.one_line(form.picked.name))
    return banner(shell, words, shell.link("spreadsheet"))


def _arrival_question(shell: Shell, form: BackupForm) -> ft.Control:
    t = shell.t
    tap = shell.gate.tap
    if form.was_shared:
        question = t("Is the backup where you sent it?")
    else:
        question = t("Is the backup in your downloads?")
    controls = [
        read_separately(text(question, bold=True), live_region=True),
        button(t("Yes, it is there"), tap(form.confirm_arrival), primary=True),
        button(t("No, it is not"), tap(form.deny_arrival)),
    ]
    return card(controls)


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
