"""Files and links leaving the app."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from scorer.i18n import notices
from scorer.i18n.refusals import explain
from scorer.library.documents.settings import SettingsFile
from scorer.reports import export
from scorer.reports.scoresheet import Scoresheet
from scorer.reports.season_sheet import SeasonSheet
from scorer.shell.device import Device
from scorer.shell.jobs import Jobs
from scorer.shell.messages import Messages
from scorer.shell.visitor import Visitor


class Delivery(Enum):
    DONE = auto()
    UNCERTAIN = auto()
    NOT_DONE = auto()


@dataclass(eq=False)
class Outgoing:
    _settings: SettingsFile
    _jobs: Jobs
    _messages: Messages
    _visitor: Visitor
    _device: Device

    @property
    def site(self) -> str:
        """Where a link should lead; "" if we know of no offline app."""
        return self._device.abilities.site or self._settings.current.site

    def game(self, sheet: Scoresheet, extension: str, share: bool = False) -> None:
        name = export.game_file_name(sheet.record, extension)
        self._start(name, export.export_game(sheet, extension), share)

    def season(self, sheet: SeasonSheet, extension: str, share: bool = False) -> None:
        self._start(
            export.file_name(sheet.title, extension), export.export_season(sheet, extension), share
        )

    def text(self, words: str) -> None:
        self._jobs.start(partial(self._device.share_text, words))

    def picture(self, name: str, capture: Callable[[], Awaitable[bytes]], share: bool) -> None:
        async def job() -> None:
            await self.deliver(name, await capture(), share)

        self._jobs.start(job)

    async def deliver(self, name: str, data: bytes, share: bool) -> Delivery:
        """Shares or saves a file, and then tells the user how that ended."""
        if share or self._device.abilities.download_is_a_trap:
            shared = await self._device.share_file(name, data)
            if shared:
                return self._shared(name)
            if shared is False:
                return self._cancelled()
            # The platform would not share the file, so it is saved.
        return await self._save(name, data)

    def _shared(self, name: str) -> Delivery:
        t = self._visitor.t
        if not self._device.abilities.share_is_certain:
            self._messages.say(t("Choose where to send {name}", name=name))
            return Delivery.UNCERTAIN
        self._messages.say(t("Shared: {name}", name=name))
        return Delivery.DONE

    async def _save(self, name: str, data: bytes) -> Delivery:
        t = self._visitor.t
        try:
            saved = await self._device.save_file(name, data)
        except OSError as error:
            self._messages.warn(t("The file was not saved. {cause}", cause=explain(t, error)))
            return Delivery.NOT_DONE
        if saved is None:
            return self._cancelled()
        if not saved.is_certain:
            self._messages.say(t("Look in your downloads for {name}", name=saved.name))
            return Delivery.UNCERTAIN
        words = t("Exported: {name}", name=saved.name)
        if saved.older_kept_as:
            words += f" {notices.older_file_kept(t, saved.older_kept_as)}"
        self._messages.say(words)
        return Delivery.DONE

    def _cancelled(self) -> Delivery:
        t = self._visitor.t
        self._messages.point_out(t("Cancelled; nothing was saved."))
        return Delivery.NOT_DONE

    def _start(self, name: str, data: bytes, share: bool) -> None:
        self._jobs.start(partial(self._deliver, name, data, share))

    async def _deliver(self, name: str, data: bytes, share: bool) -> None:
        await self.deliver(name, data, share)
