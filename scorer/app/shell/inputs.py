"""What is typed into one field."""

import re
from dataclasses import dataclass

from scorer.app.shell.errors import NotAWholeNumber
from scorer.rules.errors import Refusal
from scorer.rules.points import check_points


@dataclass(eq=False)
class TextInput:
    text: str = ""

    def type(self, text: str) -> None:
        self.text = text


class PointsInput(TextInput):
    """Signed points. A button flips the sign, since many phone keypads have no minus."""

    def flip_sign(self) -> None:
        text = self._plain.lstrip("+")
        self.text = text[1:] if text.startswith("-") else f"-{text}"

    @property
    def value(self) -> int:
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", self._plain):
            raise NotAWholeNumber
        check_points(int(self._plain))
        return int(self._plain)

    @property
    def problem(self) -> Refusal | None:
        try:
            _ = self.value
        except Refusal as refusal:
            return refusal
        return None

    @property
    def _plain(self) -> str:
        return re.sub("[−–]", "-", "".join(self.text.split()))
