"""Backing up every game, and importing files and links.

The reader of spreadsheets is imported where it is used, so that the app starts without it.
"""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from scorer.formats.errors import InFile
from scorer.formats.jsonfile import without_fence
from scorer.formats.link import links_in
from scorer.i18n import marked, notices, terms
from scorer.library.errors import NoSuchGame
from scorer.library.games.open_game import OpenGame
from scorer.library.receiving.arrivals import Received, Update
from scorer.library.transfer.backup import Backup
from scorer.library.transfer.importing import Import, ImportReport
from scorer.rules.errors import Refusal
from scorer.rules.record import Record
from scorer.shell.context import Context
from scorer.shell.double_check import DoubleCheck
from scorer.shell.forms.inputs import TextInput
from scorer.shell.forms.picked_sheet import PickedSheet
from scorer.shell.jobs import LongWork, as_async
from scorer.shell.messages import Offer, Question
from scorer.shell.outgoing import Delivery

if TYPE_CHECKING:
    from scorer.formats.spreadsheet.sheet import Sheet

_QUESTIONS = (Received.CONTRADICTS, Received.HAS_MORE_DEALS)
_SUCCESSES_IN_A_NOTICE = 3
_REFUSALS_IN_A_NOTICE = 2


class BackupForm:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._library = context.library
        self.pasted = TextInput()
        self.doubles = DoubleCheck(
            context.library, context.scanner, context.messages, context.visitor
        )
        self.work = LongWork(context.jobs, context.device.draw)
        self.picked = context.lasting(PickedSheet, PickedSheet)
        self._clear_outcome()

    def _clear_outcome(self) -> None:
        self.refusals: list[str] = []
        self.was_shared = False
        self.unconfirmed: Backup | None = None
        """One that went to a browser's downloads. It counts once the user has seen it there."""
        self._backed_up: int | None = None
        self._imported: ImportReport | None = None
        self._in_question: dict[str, OpenGame] = {}
        self._not_yet_compared: dict[str, Record] = {}

    @property
    def successes(self) -> list[str]:
        """An import's questions drop out as they are settled."""
        t = self._context.visitor.t
        if self._backed_up is not None:
            return [t("Games in the backup: {count}", count=self._backed_up)]
        if self._imported is None:
            return []
        notable = [
            (outcome, key, copy)
            for outcome, key, copy in self._imported.notable
            if not self._is_settled(outcome, key)
        ]
        return notices.import_successes(t, replace(self._imported, notable=notable))

    @property
    def to_compare(self) -> dict[str, Record]:
        """By key, the imported copies that still raise a question."""
        return {
            key: copy
            for outcome, key, copy in (self._imported.notable if self._imported else [])
            if outcome in _QUESTIONS and not self._is_settled(outcome, key)
        }

    @property
    def updates(self) -> list[Update]:
        return self._imported.updates if self._imported else []

    async def compare(self, key: str) -> None:
        if key in self._not_yet_compared:
            await self._library.reception.compare(self._not_yet_compared[key])
            del self._not_yet_compared[key]
        await self._context.navigator.go("differences", key)

    async def confirm_arrival(self) -> None:
        if backup := self.unconfirmed:
            self._context.messages.hush()
            await self._count(backup)

    def deny_arrival(self) -> None:
        self.unconfirmed = None
        t = self._context.visitor.t
        if self.was_shared:
            words = t("No backup was made. Share it again, or save it instead.")
        else:
            words = t("No backup was made. Allow downloads for this site, then save it again.")
        self._context.messages.warn(words)

    def back_up(self, *, share: bool) -> None:
        self._start(partial(self._back_up, share))

    def import_files(self, files: Sequence[tuple[str, bytes]]) -> None:
        if files:
            self._start(partial(self._import, files))
        else:
            self._context.messages.point_out(self._context.visitor.t("No file was picked."))

    async def open_pasted(self) -> None:
        """Cells, or one link, are shown first. Several links, or a record, go in like a file."""
        from scorer.library.transfer.spreadsheets.recognising import sheet_in_paste

        text = self.pasted.text
        name = self._context.visitor.t("Pasted text")
        if sheet := sheet_in_paste(text):
            work = partial(self._preview, name, sheet)
        elif code := _only_link_in(text):
            await self._context.navigator.go("add", subject=code)
            self.pasted.type("")
            return
        else:
            work = partial(self._import, [(name, text.encode(errors="replace"))])
        # While other work is under way, the text stays in its field.
        if self.work.progress is None:
            self._start(work)
            self.pasted.type("")

    def _is_settled(self, outcome: Received, key: str) -> bool:
        if outcome not in _QUESTIONS:
            return False
        open_game = self._in_question.get(key)
        if open_game is None or open_game.deleted:
            return True
        return not (open_game.record.rivals or key in self._not_yet_compared)

    def _start(self, work: Callable[[], Awaitable[None]]) -> None:
        if self.work.start(work):
            self._clear_outcome()
            self._context.messages.hush()

    async def _back_up(self, share: bool) -> None:
        t = self._context.visitor.t
        backup = Backup(self._library)
        await self.work.follow(as_async(backup.gather()))
        self.refusals = notices.left_out_lines(t, backup)
        deliveries = set()
        for name, data in backup.files(
            f"barnabasky-backup-{self._context.clock.now().date()}.json"
        ):
            deliveries.add(await self._context.outgoing.deliver(name, data, share))
            if Delivery.NOT_DONE in deliveries:
                return
        if Delivery.UNCERTAIN in deliveries:
            self.was_shared = share and not self._context.shell.abilities.share_is_certain
            self.unconfirmed = backup
        else:
            await self._count(backup)

    async def _count(self, backup: Backup) -> None:
        self.unconfirmed = None
        self._backed_up = len(backup.records)
        await backup.note_as_safe()

    async def _import(self, files: Sequence[tuple[str, bytes]]) -> None:
        from scorer.library.transfer.spreadsheets.recognising import sheet_in_file

        incoming = Import(self._library, bring_back=False)
        for name, data in files:
            try:
                sheet = sheet_in_file(name, data)
            except Refusal as cause:
                incoming.report.refused.add(InFile(name, cause))
                continue
            if sheet is None:
                await self.work.follow(incoming.of_file(name, data))
            elif len(files) == 1:
                await self._preview(name, sheet)
                return
            else:
                incoming.report.refused.add(InFile(name, _not_picked_alone()))
        await self._report(incoming)

    async def _preview(self, name: str, sheet: "Sheet") -> None:
        """The preview compares the rows with every stored game, so those are read first."""
        await self.work.follow(as_async(self._library.game_index.scan()))
        self.picked.name = name
        self.picked.sheet = sheet
        if self._context.navigator.route.screen == "backup":
            await self._context.navigator.go("spreadsheet")

    async def _bring_back(self, incoming: Import) -> None:
        await incoming.bring_back_deleted()
        await self._report(incoming)

    async def _report(self, incoming: Import) -> None:
        context = self._context
        report = incoming.report
        t = context.visitor.t
        for outcome, key, _ in report.notable:
            if outcome in _QUESTIONS:
                with suppress(NoSuchGame):
                    self._in_question[key] = await self._library.open(key)
        self._not_yet_compared = dict(report.those(Received.HAS_MORE_DEALS))
        self._imported = report
        self.refusals = [
            *notices.message_lines(t, report.refused),
            *notices.message_lines(t, report.remarks),
        ]
        await self.work.follow(as_async(self._library.game_index.scan()))
        await context.scanner.start()
        if context.navigator.route.screen != "backup":
            self._say_how_it_ended()
        self._offer_deleted_games(incoming)

    def _say_how_it_ended(self) -> None:
        """For a user who has left this screen while the import ran."""
        lines = self.successes[:_SUCCESSES_IN_A_NOTICE] + self.refusals[:_REFUSALS_IN_A_NOTICE]
        if self.refusals:
            self._context.messages.warn(" · ".join(lines))
        else:
            self._context.messages.say(" · ".join(lines))

    def _offer_deleted_games(self, incoming: Import) -> None:
        t = self._context.visitor.t
        names = [
            notices.game_name(t, record.game.players, record.header.started)
            for _, record in incoming.report.those(Received.STILL_DELETED)
        ]
        if not names:
            return
        title = t.plural(
            "Bring back {n} deleted game?", "Bring back {n} deleted games?", len(names)
        )
        agreed = Offer(t("Bring back"), partial(self._bring_back, incoming))
        self._context.messages.show(Question(title, [terms.some_of(t, names, "; ")], agreed))


def _only_link_in(text: str) -> str | None:
    """Its code. It refuses a text that is no record and holds no link."""
    if without_fence(text).lstrip().startswith("{"):
        return None
    links = links_in(text)
    return links.codes[0] if len(links.codes) == 1 and not links.broken else None


def _not_picked_alone() -> Refusal:
    return Refusal(
        marked("A spreadsheet has a preview of its own, so pick it alone."),
        code="sheet_not_picked_alone",
    )
