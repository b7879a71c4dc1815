"""Files leaving and entering the app: exports, backups and imports."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from datetime import date
from functools import partial

from scorer import export
from scorer.app.play.table import Table
from scorer.app.shell.messages import Notice
from scorer.app.shell.pacing import as_async, run_in_slices
from scorer.app.shell.routes import Screen
from scorer.app.window import Window
from scorer.i18n import reports
from scorer.i18n.refusals import explain
from scorer.library.backup import Backup
from scorer.library.importing import ImportReport, import_file


def export_game(table: Table, extension: str) -> None:
    data = export.export(table.sheet, extension)
    table.window.start_job(partial(hand_over, table.window, _name(table, extension), data))


def export_picture(
    table: Table,
    capture: Callable[[], Awaitable[bytes]],
    share: bool,
) -> None:
    async def job() -> None:
        name, data = _name(table, ".png"), await capture()
        if not (share and await table.window.device.share_picture(name, data)):
            await hand_over(table.window, name, data)

    table.window.start_job(job)


async def hand_over(window: Window, name: str, data: bytes) -> None:
    t = window.t
    try:
        saved = await window.device.save_file(name, data)
    except OSError as error:
        text = t("The file was not saved. {cause}", cause=explain(t, error))
        window.notice = Notice(text, is_error=True)
    else:
        window.say(
            t("Exported: {name}", name=name) if saved else t("Cancelled; nothing was saved.")
        )


def _name(table: Table, extension: str) -> str:
    return export.file_name(table.game, extension)


class BackupForm:
    def __init__(self, window: Window) -> None:
        self._window = window
        self.progress: float | None = None
        self.successes: list[str] = []
        self.refusals: list[str] = []

    def back_up(self) -> None:
        self._start(self._back_up)

    def import_files(self, files: Sequence[tuple[str, bytes]]) -> None:
        if files:
            self._start(partial(self._import, files))
        else:
            self._window.say(self._window.t("No file was picked."))

    def _start(self, work: Callable[[], Awaitable[None]]) -> None:
        async def job() -> None:
            try:
                await work()
            finally:
                self.progress = None

        if self.progress is None:
            self.progress, self.successes, self.refusals = 0.0, [], []
            self._window.notice = None
            self._window.start_job(job)

    async def _run(self, steps: AsyncIterator[float]) -> None:
        def report(done: float) -> None:
            self.progress = done
            self._window.device.draw()

        await run_in_slices(steps, report)

    async def _back_up(self) -> None:
        t, backup = self._window.t, Backup(self._window.library.files)
        await self._run(as_async(backup.gather()))
        self.successes = [t("Games in the backup: {count}", count=len(backup.records))]
        self.refusals = [t("Left out: {problem}", problem=explain(t, p)) for p in backup.left_out]
        await hand_over(self._window, f"barnabasky-backup-{date.today()}.json", backup.to_bytes())

    async def _import(self, files: Sequence[tuple[str, bytes]]) -> None:
        t, report = self._window.t, ImportReport()
        for name, data in files:
            await self._run(import_file(self._window.library, name, data, report))
        self.successes = reports.import_successes(t, report)
        self.refusals = reports.import_refusals(t, report)
        if self._window.route.screen is not Screen.BACKUP:
            # The user has moved on, and must still hear how it ended.
            self._window.rescan()
            text = " · ".join(self.successes[:3] + self.refusals[:2])
            self._window.notice = Notice(text, is_error=bool(self.refusals))
