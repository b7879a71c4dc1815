"""What the window's size means for the screens."""

from typing import NamedTuple

import flet as ft

TOUCH = 48
COLUMN_WIDTH = 600
PLAY_WIDTH = 400


class Layout(NamedTuple):
    width: float
    height: float

    @classmethod
    def current(cls) -> "Layout":
        page = ft.context.page
        return cls(page.width or 360, page.height or 640)

    @property
    def landscape(self) -> bool:
        return self.width >= 560 and self.height < 540

    @property
    def wide(self) -> bool:
        """There is room for the sheet beside the entry."""
        return self.width >= 760 and not self.landscape

    @property
    def narrow(self) -> bool:
        return self.width < 350 or self.landscape

    @property
    def short(self) -> bool:
        return self.height < 620

    @property
    def tall(self) -> bool:
        return self.height >= 740

    @property
    def margin(self) -> float:
        """Keeps a single column readable in a wide window."""
        return max(12, (self.width - COLUMN_WIDTH) / 2)

    @property
    def gap(self) -> int:
        return 3 if self.narrow else 6

    @property
    def key_height(self) -> int:
        return 58 if self.tall else TOUCH
