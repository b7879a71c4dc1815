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
        self._made: tuple[object, Season] | None = None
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
        days = {game.day[:4] for game in self._library.catalogue.summaries() if game.counts}
        return sorted(map(int, filter(None, days)), reverse=True)

    @property
    def span(self) -> Span:
        """To begin with, the latest year that has a game."""
        if self._span is None:
            years = self.years
            undated = any(g.counts and not g.day for g in self._library.catalogue.summaries()[-1:])
            return Span.of_year(years[0]) if years and not undated else Span()
        return self._span

    @property
    def season(self) -> Season:
        catalogue = self._library.catalogue
        people = self._library.people.current
        selection = Selection(self.span, self.table_size.value, self.regular_only.value)
        made_of = catalogue.edition, people, selection
        if self._made is None or self._made[0] != made_of:
            season = Season(catalogue.summaries(), people, selection, catalogue.unreadable())
            self._made = made_of, season
        return self._made[1]

    @property
    def shown_currency(self) -> str | None:
        currencies = self.season.currencies
        return (
            self.currency.value
            if self.currency.value in currencies
            else next(iter(currencies), None)
        )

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
        self.column, self.reversed = column, column is self.column and not self.reversed

    def _typed_range(self) -> Span:
        days: list[date | None] = [
            t.value if t.text.strip() else None for t in (self.first, self.last)
        ]
        return Span(*days)
