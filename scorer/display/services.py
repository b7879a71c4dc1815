"""The platform's services, in a native app and in a browser. One that is lacking is no error."""

from __future__ import annotations

import base64
import mimetypes
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import flet as ft

from scorer.display import flet_adapter
from scorer.display.page_link import PageLink
from scorer.shell.device import Abilities, Saved
from scorer.shell.gate import log
from scorer.shell.time_zone import TimeZone
from scorer.widgets.unsure_calls import optional

_MOST_LANGUAGES = 20
_WIDEST_INSET = 100


class NativeServices:
    def __init__(self, page: ft.Page) -> None:
        self._page = page
        shares = page.platform is not ft.PagePlatform.LINUX
        is_desktop = page.platform is not None and page.platform.is_desktop()
        system = "windows" if page.platform is ft.PagePlatform.WINDOWS else ""
        self.abilities = Abilities(
            share=shares, share_files=shares, copy=True, system=system, keyboard=is_desktop
        )

    async def learn_preferences(self) -> None:
        if info := await optional(self._page.get_device_info()):
            languages = tuple(locale.language_code or "" for locale in info.locales)
            self.abilities = replace(self.abilities, languages=languages)
        if features := await optional(ft.SemanticsService().get_accessibility_features()):
            is_reduced = features.reduce_motion or features.disable_animations
            self.abilities = replace(self.abilities, reduced_motion=is_reduced)

    async def vibrate(self) -> None:
        await optional(self._haptics.light_impact())

    async def keep_awake(self, awake: bool) -> None:
        await optional(self._wakelock.enable() if awake else self._wakelock.disable())

    async def share_text(self, text: str) -> None:
        sharing = self._share.share_text(text, share_position_origin=self._middle)
        await optional(sharing, timeout=None)

    async def share_file(self, name: str, data: bytes) -> bool | None:
        file = ft.ShareFile.from_bytes(data, name=name, mime_type=mimetypes.guess_type(name)[0])
        sharing = self._share.share_files([file], share_position_origin=self._middle)
        result = await optional(sharing, timeout=None)
        if result is None:
            return None
        return result.status is not ft.ShareResultStatus.DISMISSED

    async def save_file(self, name: str, data: bytes) -> Saved | None:
        if self._page.platform and self._page.platform.is_mobile():
            chosen = await self._picker.save_file(file_name=name, src_bytes=data)
            return Saved(name) if chosen else None
        return await self._save_on_a_desktop(name, data)

    async def _save_on_a_desktop(self, name: str, data: bytes) -> Saved | None:
        # A browser cannot import `storage.folder`, and it loads this module too.
        from scorer.library.transfer.overwriting import save_keeping_games
        from storage.folder import place_for_download

        try:
            chosen = await self._picker.save_file(file_name=name)
        except RuntimeError as error:
            # A Linux desktop with no file portal has no dialog to ask with.
            log.debug("There is no file dialog: %r", error)
            path = place_for_download(name)
            shown = str(path)
        else:
            if not chosen:
                return None
            path = Path(chosen)
            shown = path.name
        kept = save_keeping_games(path, data)
        return Saved(shown, kept.name if kept else "")

    @property
    def _middle(self) -> ft.Offset:
        """An iPad must be told where its share sheet points."""
        return ft.Offset((self._page.width or 2) / 2, (self._page.height or 2) / 2)

    # Each is made on first use, which keeps it out of the start.
    @cached_property
    def _haptics(self) -> ft.HapticFeedback:
        return ft.HapticFeedback()

    @cached_property
    def _wakelock(self) -> ft.Wakelock:
        return ft.Wakelock()

    @cached_property
    def _share(self) -> ft.Share:
        return flet_adapter.with_a_sized_origin(ft.Share())

    @cached_property
    def _picker(self) -> ft.FilePicker:
        return ft.FilePicker()


class BrowserServices:
    """`device.js` does the work: it can act within a tap, which Python cannot."""

    def __init__(self, link: PageLink, greeting: dict[str, Any]) -> None:
        self._link = link
        self.learn(greeting)

    def learn(self, told: dict[str, Any]) -> None:
        languages = told.get("languages")
        if not isinstance(languages, list):
            languages = []
        self.abilities = Abilities(
            languages=tuple(map(str, languages[:_MOST_LANGUAGES])),
            share=bool(told.get("share")),
            share_files=bool(told.get("shareFiles")),
            copy=bool(told.get("copy")),
            in_browser=True,
            site=str(told.get("site") or ""),
            storage_at_risk=bool(told.get("atRisk")),
            system=str(told.get("system") or ""),
            in_mac_safari=bool(told.get("macSafari")),
            in_chat=bool(told.get("inChat")),
            installed=bool(told.get("installed")),
            install=self._install if told.get("offersInstall") else None,
            time_zone=TimeZone.reported(told.get("timeZone")),
            keyboard=bool(told.get("keyboard")),
            reduced_motion=bool(told.get("reducedMotion")),
            insets=_insets(told.get("insets")),
        )

    def _install(self) -> None:
        self._link.send("install")

    async def vibrate(self) -> None:
        self._link.send("buzz")

    async def keep_awake(self, awake: bool) -> None:
        self._link.send("awake", awake)

    async def share_text(self, text: str) -> None:
        await self._link.ask("share", {"text": text})

    async def share_file(self, name: str, data: bytes) -> bool | None:
        answer = await self._link.ask("share", _file(name, data))
        return answer if isinstance(answer, bool) else None

    async def save_file(self, name: str, data: bytes) -> Saved | None:
        started = await self._link.ask("download", _file(name, data))
        return Saved(name, is_certain=False) if started else None


def _file(name: str, data: bytes) -> dict[str, str]:
    return {"name": name, "data": base64.b64encode(data).decode()}


def _insets(told: object) -> tuple[int, ...]:
    match told:
        case [int(), int(), int(), int()]:
            return tuple(min(max(inset, 0), _WIDEST_INSET) for inset in told)
    return Abilities().insets
