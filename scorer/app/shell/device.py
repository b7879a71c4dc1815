"""What a window needs from the thing it is shown on."""

from typing import Protocol


class Device(Protocol):
    languages: list[str]
    can_share: bool
    can_copy: bool

    def draw(self) -> None:
        """Makes the screen, the address and the wake lock match the window."""

    def buzz(self) -> None: ...

    async def share_picture(self, name: str, data: bytes) -> bool:
        """False if the platform would not share it."""

    async def save_file(self, name: str, data: bytes) -> bool:
        """False if the user cancelled."""
