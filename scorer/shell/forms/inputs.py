"""What is typed into one field."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import date, datetime
from decimal import Decimal
from typing import Generic, TypeVar

from scorer.formats.dates import parse_date
from scorer.i18n import Translator, marked
from scorer.rules.errors import Refusal
from scorer.rules.money import Stake
from scorer.rules.points import check_points

Value = TypeVar("Value")
_EARLIEST_YEAR = 1900
_SIGN_BEFORE_A_SIGN = re.compile(r"^\s*[-+−–]\s*(?=[-+−–])")
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")
_AMOUNT = re.compile(r"-?([0-9]{1,9}\.?[0-9]{0,9}|\.[0-9]{1,9})")


class TextInput:
    def __init__(self, text: str = "") -> None:
        self.text = text

    def type(self, text: str) -> None:
        self.text = text


class ParsedInput(TextInput, ABC, Generic[Value]):
    @property
    @abstractmethod
    def value(self) -> Value: ...

    @property
    def problem(self) -> Refusal | None:
        try:
            _ = self.value
        except Refusal as refusal:
            return refusal
        return None


class WholeNumberInput(ParsedInput[int]):
    @property
    def value(self) -> int:
        if not _WHOLE_NUMBER.fullmatch(self._plain):
            raise Refusal(marked("Enter a whole number."), code="not_a_whole_number")
        return int(self._plain)

    @property
    def _plain(self) -> str:
        return re.sub("[−–]", "-", "".join(self.text.split()))


class PointsInput(WholeNumberInput):
    """Signed points. A button flips the sign, since many phone keypads have no minus."""

    def type(self, text: str) -> None:
        """A sign that is typed replaces the one that was there."""
        self.text = _SIGN_BEFORE_A_SIGN.sub("", text)

    def flip_sign(self) -> None:
        text = self._plain.lstrip("+")
        self.text = text[1:] if text.startswith("-") else f"-{text}"

    def turn_round(self) -> None:
        """Like `flip_sign`, but for a finished value: 0 and an empty field get no minus."""
        if self._plain not in ("", "0"):
            self.flip_sign()

    @property
    def value(self) -> int:
        points = super().value
        check_points(points)
        return points


class DateInput(ParsedInput[date]):
    def __init__(self, text: str = "") -> None:
        super().__init__(text)
        self._typed_by_hand: str | None = None

    @property
    def value(self) -> date:
        return _day_in(self.text)

    def keep_spelling(self) -> None:
        """The user has typed the present text, so it must not change under their fingers."""
        self._typed_by_hand = self.text

    def shown(self, t: Translator) -> str:
        """A date that the app has filled in is shown as the language writes it."""
        if self.text == self._typed_by_hand:
            return self.text
        try:
            return t.date(_day_in(self.text).isoformat())
        except Refusal:
            return self.text


def _day_in(text: str) -> date:
    """English writes a month by its name, and what a field shows can be edited."""
    try:
        return datetime.strptime(text.strip(), "%d %b %Y").date()
    except ValueError:
        return parse_date(text)


class GameDateInput(DateInput):
    """A slip in the year would put the game at the head of every list, and open on its season."""

    def __init__(self, now: Callable[[], datetime], text: str = "") -> None:
        super().__init__(text)
        self._now = now

    @property
    def value(self) -> date:
        day = super().value
        if day > self._now().date():
            raise Refusal(
                marked("That day is still to come. Check the year and the month."),
                code="day_to_come",
            )
        if day.year < _EARLIEST_YEAR:
            raise Refusal(
                marked("That day is too long ago. Check the year."), code="day_too_long_ago"
            )
        return day


class StakeInput(ParsedInput[Stake | None]):
    """The amount for a point; blank for no stake."""

    def __init__(self, stake: Stake | None, decimal_mark: str) -> None:
        amount = f"{stake.per_point.normalize():f}" if stake else ""
        super().__init__(amount.replace(".", decimal_mark))
        self.currency = TextInput(stake.currency if stake else "Kč")

    @property
    def value(self) -> Stake | None:
        text = "".join(self.text.split()).replace(",", ".")
        if not text:
            return None
        if not _AMOUNT.fullmatch(text):
            raise Refusal(marked("Enter an amount, such as 2 or 0.50."), code="not_an_amount")
        return Stake(Decimal(text), self.currency.text.strip())


class Choice(Generic[Value]):
    """One value that a tap sets."""

    def __init__(self, value: Value) -> None:
        self.value = value

    def choose(self, value: Value) -> None:
        self.value = value
