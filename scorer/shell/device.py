"""What a window needs from the thing it is shown on, and from the clock."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Protocol

from scorer.shell.time_zone import TimeZone


@dataclass(frozen=True)
class Abilities:
    languages: tuple[str, ...] = ()
    share: bool = False
    share_files: bool = False
    copy: bool = False
    in_browser: bool = False
    site: str = ""
    """The offline app's own address."""
    storage_at_risk: bool = False
    """The games are in a browser that has not promised to keep them."""
    system: str = ""
    """Where it matters: "windows", and in a browser "ios" or "android". Otherwise it is empty."""
    in_mac_safari: bool = False
    in_chat: bool = False
    """In a chat app's own browser, which can neither install the app nor download a file."""
    installed: bool = False
    install: Callable[[], None] | None = None
    """Takes up the browser's offer to install the app, while there is one."""
    time_zone: TimeZone | None = None
    """A browser's own, which may not be that of the computer which serves it."""
    keyboard: bool = False
    """There is likely a real keyboard."""
    reduced_motion: bool = False
    """The system's setting that asks apps not to animate."""
    insets: tuple[int, ...] = (0, 0, 0, 0)
    """What a notch or a home bar covers of a browser's page: left, top, right and bottom."""

    @property
    def download_is_a_trap(self) -> bool:
        """In an iPhone's home-screen app it can open a view with no way back."""
        return self.system == "ios" and self.installed and self.share_files

    @property
    def installing_leaves_games_behind(self) -> bool:
        """Apple gives an installed app a storage of its own, which starts empty."""
        return not self.installed and (self.system == "ios" or self.in_mac_safari)

    @property
    def share_is_certain(self) -> bool:
        """Windows answers as its share sheet opens, and never tells whether the user cancelled."""
        return self.system != "windows"


class Saved(NamedTuple):
    name: str
    """A whole path, where the user did not choose the place."""
    older_kept_as: str = ""
    is_certain: bool = True
    """Not so in a browser, which never tells whether a download was blocked."""


class Device(Protocol):
    @property
    def abilities(self) -> Abilities: ...

    @property
    def is_connected(self) -> bool: ...

    def draw(self) -> None:
        """Makes the screen, the address and the wake lock match the window."""

    def buzz(self) -> None: ...

    async def share_text(self, text: str) -> None: ...

    async def share_file(self, name: str, data: bytes) -> bool | None:
        """False if the user cancelled; None if the platform would not share it."""

    async def save_file(self, name: str, data: bytes) -> Saved | None:
        """None if the user cancelled."""


class Clock:
    def seconds(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def now(self) -> datetime:
        return datetime.now().astimezone()

    def local(self, moment: datetime) -> datetime:
        """What this clock will show at that moment, even if it is put forward or back by then."""
        return moment.astimezone()


class DeviceClock(Clock):
    """The host's clock in the time zone of the device, for every time that a user sees or saves."""

    def __init__(self, host: Clock, device: Device) -> None:
        self._host = host
        self._device = device

    def seconds(self) -> float:
        return self._host.seconds()

    async def sleep(self, seconds: float) -> None:
        await self._host.sleep(seconds)

    def now(self) -> datetime:
        return self.local(self._host.now())

    def local(self, moment: datetime) -> datetime:
        time_zone = self._device.abilities.time_zone
        return time_zone.local(moment) if time_zone else self._host.local(moment)
