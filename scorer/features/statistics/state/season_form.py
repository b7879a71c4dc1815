"""Which season is looked at, and in what order. Nothing here reads a file."""

from datetime import date

from scorer.library.library import Library
from scorer.rules.errors import Refusal
from scorer.seasons.season import Column, Season, Selection, Span
from scorer.shell.inputs import Choice, DateInput


class SeasonForm:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._span: Span | None = None
        self.by_range = False
        self.first = DateInput()
        self.last = DateInput()
        self.table_size = Choice[int | None](None)
        self.regular_only = Choice(False)
        self.column = Column.WINS
        self.reversed = False
        self.currency = Choice[str | None](None)
        self.showing_everyone = Choice(False)

    @property
    def years(self) -> list[int]:
        """Those that have a game which counts, the latest first."""
        games = self._library.catalogue.summaries()
        years = {date.fromisoformat(game.day).year for game in games if game.counts and game.day}
        return sorted(years, reverse=True)

    @property
    def span(self) -> Span:
        """To begin with, the latest year that has a game, unless that would hide undated ones."""
        if self._span is not None:
            return self._span
        years = self.years
        if not years:
            return Span()
        # Games with no date are listed last.
        oldest = self._library.catalogue.summaries()[-1]
        if oldest.counts and not oldest.day:
            return Span()
        return Span.of_year(years[0])

    @property
    def season(self) -> Season:
        selection = Selection(self.span, self.table_size.value, self.regular_only.value)
        return self._library.seasons.of(selection)

    @property
    def shown_currency(self) -> str | None:
        currencies = self.season.currencies
        if self.currency.value in currencies:
            return self.currency.value
        return next(iter(currencies), None)

    @property
    def range_problem(self) -> Refusal | None:
        try:
            self._typed_range()
        except Refusal as refusal:
            return refusal
        return None

    def choose_span(self, span: Span) -> None:
        self._span = span
        self.by_range = False

    def choose_range(self) -> None:
        span = self.span
        self.by_range = True
        for typed, day in ((self.first, span.first), (self.last, span.last)):
            typed.type(day.isoformat() if day else "")

    def take_range(self) -> None:
        """As it is typed, once it is a range."""
        if not self.range_problem:
            self._span = self._typed_range()

    def sort_by(self, column: Column) -> None:
        """A second tap on the same column turns the order round."""
        self.reversed = column is self.column and not self.reversed
        self.column = column

    def _typed_range(self) -> Span:
        return Span(_day_in(self.first), _day_in(self.last))


def _day_in(typed: DateInput) -> date | None:
    """An empty field leaves that end of the range open."""
    return typed.value if typed.text.strip() else None
