"""The platform's services. One that the platform lacks is no error."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import flet as ft

from scorer.app.window import log

Result = TypeVar("Result")
_ANSWER_SECONDS = 5


async def optional(
    call: Awaitable[Result], timeout: float | None = _ANSWER_SECONDS
) -> Result | None:
    try:
        return await asyncio.wait_for(call, timeout)
    except Exception as error:
        log.debug("A service is not available: %r", error)
        return None


class Services:
    def __init__(self, page: ft.Page) -> None:
        self._page = page
        self.languages: list[str] = []
        self.can_share = self.can_copy = not page.web

    async def learn_about_device(self, greeting: dict[str, object]) -> None:
        if self._page.web:
            self.can_share, self.can_copy = bool(greeting.get("share")), bool(greeting.get("copy"))
            if isinstance(languages := greeting.get("languages"), list):
                self.languages = [str(each) for each in languages[:20]]
                return
        else:
            self.can_share = self._page.platform is not ft.PagePlatform.LINUX
        if info := await optional(self._page.get_device_info()):
            self.languages = [locale.language_code or "" for locale in info.locales]

    async def _vibrate(self) -> None:
        await optional(self._haptics.light_impact())

    async def keep_awake(self, awake: bool) -> None:
        await optional(self._wakelock.enable() if awake else self._wakelock.disable())

    async def share_picture(self, name: str, data: bytes) -> bool:
        shared = self._share.share_files(
            [ft.ShareFile.from_bytes(data, name=name, mime_type="image/png")]
        )
        return await optional(shared, timeout=None) is not None

    async def save_file(self, name: str, data: bytes) -> bool:
        page = self._page
        if page.web or (page.platform and page.platform.is_mobile()):
            path = await self._picker.save_file(file_name=name, src_bytes=data)
            # A browser downloads the file and tells nothing of it.
            return page.web or path is not None
        path = await self._picker.save_file(file_name=name)
        if path:
            from storage.folder import save_as

            save_as(Path(path), data)
        return bool(path)

    # Each is made on first use, which keeps it out of the start.
    @cached_property
    def _haptics(self) -> ft.HapticFeedback:
        return ft.HapticFeedback()

    @cached_property
    def _wakelock(self) -> ft.Wakelock:
        return ft.Wakelock()

    @cached_property
    def _share(self) -> ft.Share:
        return ft.Share()

    @cached_property
    def _picker(self) -> ft.FilePicker:
        return ft.FilePicker()
