"""Which season is looked at, and in what order. Nothing here reads a file."""

from datetime import date

from scorer.features.statistics.state.season_choices import SeasonChoices
from scorer.i18n import Translator
from scorer.library.library import Library
from scorer.reports.season_sheet import SeasonSheet
from scorer.rules.errors import Refusal
from scorer.seasons.groups import games_in
from scorer.seasons.ranking import Column, Order
from scorer.seasons.season import Season, Selection, Span
from scorer.seasons.summary import Summary
from scorer.shell.device import Clock
from scorer.shell.forms.group_filter import GroupFilter
from scorer.shell.forms.inputs import Choice, DateInput

_MONTHS_OFFERED = 3


class SeasonForm:
    def __init__(self, library: Library, clock: Clock) -> None:
        self._clock = clock
        self._library = library
        self._span: Span | None = None
        self.group = GroupFilter(library.seasons)
        self.by_range = False
        self.first = DateInput()
        self.last = DateInput()
        self.table_size = Choice[int | None](None)
        self.regular_only = Choice(False)
        self.order = Order()
        self.showing_everyone = Choice(False)

    @property
    def choices(self) -> SeasonChoices:
        return SeasonChoices(self._span, self.table_size.value, self.regular_only.value, self.order)

    def restore(self, choices: SeasonChoices) -> None:
        self.table_size.choose(choices.table_size)
        self.regular_only.choose(choices.regular_only)
        self.order = choices.order
        if choices.span != self._span:
            self._span = choices.span
            self.by_range = False
            if self.span != Span() and not (self.span.year or self.span.is_a_month):
                self.choose_range()

    @property
    def has_games(self) -> bool:
        """Whether any game counts, whatever is chosen."""
        return any(game.counts for game in self._library.game_index.summaries())

    @property
    def _games(self) -> list[Summary]:
        """Those of the group on show, newest first."""
        return games_in(self.group.label, self._library.game_index.summaries())

    @property
    def months_to_settle(self) -> list[Span]:
        """The latest that had a stake, up to the end of the year on show."""
        last = self.span.last
        games = Span(last=Span.of_year(last.year).last if last else date.max).of(self._games)
        months: list[Span] = []
        for game in games:
            if game.counts and game.currency is not None:
                month = Span.of_month(date.fromisoformat(game.day))
                if month not in months:
                    months.append(month)
                if len(months) == _MONTHS_OFFERED:
                    break
        return months

    @property
    def years(self) -> list[int]:
        """Those that have a game which counts, the latest first."""
        games = self._games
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
        oldest = self._games[-1]
        if oldest.counts and not oldest.day:
            return Span()
        return Span.of_year(years[0])

    @property
    def season(self) -> Season:
        selection = Selection(
            self.span, self.table_size.value, self.regular_only.value, self.group.label
        )
        return self._library.seasons.of(selection)

    def sheet(self, t: Translator) -> SeasonSheet:
        return SeasonSheet(self.season, t, self.order, self._clock.now().date(), self.group.groups)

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
        turned_round = column is self.order.column and not self.order.reversed
        self.order = self.order._replace(column=column, reversed=turned_round)

    def choose_currency(self, currency: str) -> None:
        self.order = self.order._replace(currency=currency)

    def _typed_range(self) -> Span:
        return Span(_day_in(self.first), _day_in(self.last))


def _day_in(typed: DateInput) -> date | None:
    """An empty field leaves that end of the range open."""
    return typed.value if typed.text.strip() else None
