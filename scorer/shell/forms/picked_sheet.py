"""The spreadsheet that was last picked or pasted, on its way to the screen that previews it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from scorer.formats.spreadsheet.sheet import Sheet


@dataclass
class PickedSheet:
    """Both features get it by `context.lasting(PickedSheet, PickedSheet)`."""

    name: str = ""
    sheet: "Sheet | None" = None
