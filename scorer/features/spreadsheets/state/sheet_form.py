"""Storing a previewed spreadsheet, and taking it back."""

from collections.abc import Awaitable, Callable

from scorer.features.spreadsheets.state.preview import Preview
from scorer.formats.spreadsheet.sheet import Sheet
from scorer.i18n import notices
from scorer.library.receiving.arrivals import Received
from scorer.library.transfer.importing import Import
from scorer.library.transfer.spreadsheets.storing import SheetGames
from scorer.shell.context import Context
from scorer.shell.jobs import LongWork, as_async
from scorer.shell.messages import Offer, Question
from scorer.shell.navigator import HasOptions


class SheetForm:
    def __init__(self, context: Context, name: str, sheet: Sheet) -> None:
        self._context = context
        self._library = context.library
        self.name = name
        self.preview = Preview(context.library, sheet)
        self.work = LongWork(context.jobs, context.device.draw)
        self.stored: SheetGames | None = None
        """What the import set out to store. While there is none, the preview shows."""
        self._incoming = Import(context.library, bring_back=False)

    @property
    def is_previewing(self) -> bool:
        return self.stored is None and self.work.progress is None

    @property
    def added(self) -> int:
        return self._incoming.report.counts[Received.ADDED]

    @property
    def is_cut_short(self) -> bool:
        report = self._incoming.report
        return self.stored is not None and report.counts.total() < len(self.stored.rows)

    @property
    def remarks(self) -> list[str]:
        report = self._incoming.report
        t = self._context.visitor.t
        lines = notices.message_lines(t, report.refused) + notices.message_lines(t, report.remarks)
        return list(dict.fromkeys(lines))

    def add(self) -> None:
        preview = self.preview
        group = preview.group.named_value

        async def store() -> None:
            # Another window may have stored some of these games since the preview was made.
            await self._plan_again()
            self._incoming = Import(self._library, bring_back=False)
            self.stored = SheetGames(preview.plan.new, group, preview.lowest_wins)
            await self.work.follow(self.stored.store(self._incoming, self.name))

        self._start(store)

    def go_on(self) -> None:
        """After a failure. The games that came in stay, and the preview shows the rest."""
        self.stored = None
        self._start(self._plan_again)

    def ask_to_take_back(self) -> None:
        t = self._context.visitor.t
        words = t.plural(
            "{n} game is removed. You can bring the spreadsheet in again.",
            "{n} games are removed. You can bring the spreadsheet in again.",
            self.added,
        )
        agreed = Offer(t("Take back"), lambda: self._start(self._take_back))
        self._context.messages.show(Question(t("Take the import back?"), [words], agreed))

    async def show_the_season(self) -> None:
        navigator = self._context.navigator
        await navigator.go("statistics")
        if self.stored and (statistics := navigator.state_here(HasOptions)):
            statistics.take_options({"year": "all", "group": self.stored.group})

    async def _take_back(self) -> None:
        if self.stored is None:
            return
        t = self._context.visitor.t
        await self.work.follow(self.stored.take_back(self._library))
        kept = self.stored.count_stored(self._library)
        self.stored = None
        await self._plan_again()
        if kept:
            words = t("Taken back, except games that were changed since: {count}", count=kept)
            self._context.messages.point_out(words)
        else:
            self._context.messages.say(t("The import has been taken back."))

    async def _plan_again(self) -> None:
        await self.work.follow(as_async(self._library.game_index.scan()))
        self.preview.plan_again()

    def _start(self, work: Callable[[], Awaitable[None]]) -> None:
        async def then_read_the_lists() -> None:
            await work()
            await self.work.follow(as_async(self._library.game_index.scan()))
            await self._context.scanner.start()

        if self.work.start(then_read_the_lists):
            self._context.messages.hush()
