"""Backing up every game, and importing files and links."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial

from scorer.app.shell.device import Clock, Device
from scorer.app.shell.inputs import TextInput
from scorer.app.shell.jobs import Jobs, as_async, run_in_slices
from scorer.app.shell.messages import Messages, Offer, Question
from scorer.app.shell.navigator import Navigator
from scorer.app.shell.routes import Screen
from scorer.app.shell.scanner import Scanner
from scorer.app.shell.visitor import Visitor
from scorer.app.transfer.outgoing import Outgoing
from scorer.formats.link import links_in
from scorer.formats.record import Record
from scorer.i18n import reports, terms
from scorer.library.backup import Backup
from scorer.library.importing import Import
from scorer.library.library import Library
from scorer.library.reception import Received


@dataclass(frozen=True)
class Parts:
    library: Library
    outgoing: Outgoing
    navigator: Navigator
    messages: Messages
    visitor: Visitor
    jobs: Jobs
    scanner: Scanner
    device: Device
    clock: Clock


class BackupForm:
    def __init__(self, parts: Parts) -> None:
        self._parts, self._library = parts, parts.library
        self.link = TextInput()
        self.progress: float | None = None
        self.successes: list[str] = []
        self.refusals: list[str] = []
        self.to_choose: dict[str, Record] = {}
        """By key, the games that an import contradicted."""

    def back_up(self, share: bool) -> None:
        self._start(partial(self._back_up, share))

    def import_files(self, files: Sequence[tuple[str, bytes]]) -> None:
        if files:
            self._start(partial(self._import, files))
        else:
            self._parts.messages.say(self._parts.visitor.t("No file was picked."))

    async def open_link(self) -> None:
        """One link shows its game first. Several are imported like a file."""
        links = links_in(self.link.text)
        if len(links.codes) == 1 and not links.broken:
            await self._parts.navigator.go(Screen.INCOMING, subject=links.codes[0])
        elif self.progress is None:
            self._start(partial(self._import_text, self.link.text))
        else:
            return  # The text stays in its field until the work under way is done.
        self.link.type("")

    def _start(self, work: Callable[[], Awaitable[None]]) -> None:
        async def job() -> None:
            try:
                await work()
            finally:
                self.progress = None

        if self.progress is None:
            self.progress, self.successes, self.refusals, self.to_choose = 0.0, [], [], {}
            self._parts.messages.hush()
            self._parts.jobs.start(job)

    async def _run(self, steps: AsyncIterator[float]) -> None:
        def report(done: float) -> None:
            self.progress = done
            self._parts.device.draw()

        await run_in_slices(steps, report)

    async def _back_up(self, share: bool) -> None:
        t, backup = self._parts.visitor.t, Backup(self._library)
        await self._run(as_async(backup.gather()))
        self.refusals = reports.left_out_lines(t, backup)
        for name, data in backup.files(f"barnabasky-backup-{self._parts.clock.now().date()}.json"):
            if not await self._parts.outgoing.deliver(name, data, share):
                return
        self.successes = [t("Games in the backup: {count}", count=len(backup.records))]
        await self._library.note_backup()

    async def _import(self, files: Sequence[tuple[str, bytes]]) -> None:
        incoming = Import(self._library, bring_back=False)
        for name, data in files:
            await self._run(incoming.of_file(name, data))
        await self._report(incoming)

    async def _import_text(self, text: str) -> None:
        incoming = Import(self._library, bring_back=False)
        await self._run(incoming.of_text(self._parts.visitor.t("Link"), text))
        await self._report(incoming)

    async def _bring_back(self, incoming: Import) -> None:
        await incoming.bring_back_deleted()
        await self._report(incoming)

    async def _report(self, incoming: Import) -> None:
        parts, report = self._parts, incoming.report
        t = parts.visitor.t
        self.successes = reports.import_successes(t, report)
        self.refusals = [
            *reports.message_lines(t, report.refused),
            *reports.message_lines(t, report.remarks),
        ]
        self.to_choose |= dict(report.those(Received.CONTRADICTS))
        await self._run(as_async(self._library.catalogue.scan()))
        await parts.scanner.start()
        if parts.navigator.route.screen is not Screen.BACKUP:
            # The user has moved on, and must still hear how it ended.
            said = " · ".join(self.successes[:3] + self.refusals[:2])
            (parts.messages.warn if self.refusals else parts.messages.say)(said)
        if deleted := [record for _, record in report.those(Received.STILL_DELETED)]:
            names = [reports.game_name(t, r.evening.players, r.header.started) for r in deleted]
            title = t.plural(
                "Bring back {n} deleted game?", "Bring back {n} deleted games?", len(names)
            )
            agreed = Offer(t("Bring back"), partial(self._bring_back, incoming))
            parts.messages.show(Question(title, [terms.some_of(t, names, "; ")], agreed))
