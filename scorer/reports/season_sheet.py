"""A season as rows of words and numbers, for its screen, its picture and its exports."""

from collections.abc import Iterator, Sequence
from datetime import date
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import count
from typing import NamedTuple

from scorer.i18n import Translator, marked, number, terms
from scorer.reports.listing import unreadable_warning
from scorer.seasons.groups import Group, group_named
from scorer.seasons.ranking import Column, Order, Ranking
from scorer.seasons.season import Best, Feat, Result, Season, Span, Standing
from scorer.seasons.summary import Summary

_FEATS = {
    Feat.BEST: marked("Best game"),
    Feat.WORST: marked("Worst game"),
    Feat.WIDEST_WIN: marked("Widest win"),
    Feat.COMEBACK: marked("Greatest comeback"),
    Feat.RUN: marked("Longest run of wins"),
}
_COLUMNS = {
    Column.NAME: marked("Name"),
    Column.GAMES: marked("Games"),
    Column.WINS: marked("Wins"),
    Column.PLACE: marked("Avg. place"),
    Column.POINTS: marked("Points"),
    Column.PER_GAME: marked("Per game"),
    Column.MONEY: marked("Balance"),
}
_BY_WINS = Order()


class GameRow(NamedTuple):
    """One player of one game."""

    day: str
    game: str
    person: str
    played_as: str
    place: int | None
    points: int
    balance: Decimal | None
    currency: str
    against_mean: Decimal | None
    group: str
    note: str


class RecordRow(NamedTuple):
    title: str
    name: str
    figure: str
    game: Summary


def span_name(t: Translator, span: Span) -> str:
    first = t.date(span.first.isoformat()) if span.first else ""
    last = t.date(span.last.isoformat()) if span.last else ""
    if span.year:
        return t("Season {year}", year=span.year)
    if span.is_a_month:
        return terms.month(t, str(span.first))
    if first and last:
        return f"{first} – {last}"
    if first:
        return t("From {date}", date=first)
    if last:
        return t("Until {date}", date=last)
    return t("All time")


def _group_title(label: str | None, groups: Sequence[Group]) -> str:
    """Empty for all groups together, and for an only group that has no name."""
    group = None if label is None else group_named(label, groups)
    if group is None:
        return ""
    return terms.group_name(group) if len(groups) > 1 else group.name


class SeasonSheet:
    def __init__(
        self,
        season: Season,
        t: Translator,
        order: Order = _BY_WINS,
        today: date | None = None,
        groups: Sequence[Group] = (),
    ) -> None:
        """A season that ended before `today` has a winner, and any other has a leader."""
        self.season = season
        self.t = t
        self.ranking = Ranking(season, order)
        span = season.selection.span
        self.dates = span_name(t, span)
        group = _group_title(season.selection.group, groups)
        self.title = f"{self.dates} · {group}" if group else self.dates
        self.has_labels = any(game.group for game in season.games)
        self._is_over = bool(today and span.last and span.last < today)

    @property
    def filters(self) -> list[str]:
        t = self.t
        selection = self.season.selection
        parts = []
        if size := selection.table_size:
            parts.append(t.plural("{n} player", "{n} players", size))
        if selection.regular_only:
            parts.append(t("Regular games only"))
        return parts

    @property
    def scope(self) -> str:
        """Which games are in it, and the order if that is not by wins."""
        t = self.t
        parts = [t.plural("{n} game", "{n} games", len(self.season.games)), *self.filters]
        column = self.ranking.order.column
        if column is not Column.WINS:
            parts.append(t("Order: {column}", column=self.column_title(column)))
        return " · ".join(parts)

    def column_title(self, column: Column) -> str:
        if column is Column.MONEY and self.ranking.currency:
            return self.ranking.currency
        return self.t(_COLUMNS[column])

    @property
    def notes(self) -> list[str]:
        """What the table's places do not explain themselves."""
        t = self.t
        column = self.ranking.order.column
        if column is Column.POINTS and self.turned_signs_note:
            return [self.turned_signs_note]
        if not self.ranking.passes_over_a_player:
            return []
        if column.is_an_average:
            return [t("A place by an average takes a quarter of the games of whoever played most.")]
        return [t("A place by money takes a game with a stake in this currency.")]

    @cached_property
    def _counts_both_ways(self) -> bool:
        return len({game.lowest_wins for game in self.season.games}) > 1

    @property
    def turned_signs_note(self) -> str:
        if not self._counts_both_ways:
            return ""
        return self.t("A game that the lowest total wins counts with its sign turned.")

    @property
    def unsettled_warning(self) -> str:
        t = self.t
        dates = [t.date(game.started) for game in self.season.unsettled]
        if not dates:
            return ""
        return t.plural(
            "{n} game is unsettled, as its copies differ: {dates}.",
            "{n} games are unsettled, as their copies differ: {dates}.",
            len(dates),
            dates=terms.some_of(t, dates),
        )

    @property
    def unreadable_warning(self) -> str:
        return unreadable_warning(self.t, len(self.season.unreadable))

    @property
    def warnings(self) -> list[str]:
        """Why the figures may yet change. Whatever shows them must show these."""
        return [text for text in (self.unsettled_warning, self.unreadable_warning) if text]

    @property
    def headline(self) -> str:
        """Empty where the order makes nobody a winner."""
        if not self.season.games:
            return self.t("No finished game to count yet.")
        if not self.ranking.order.column.is_of_merit:
            return ""
        names = [standing.name for standing in self.season.standings]
        places = [self.ranking.places.get(standing.key) for standing in self.season.standings]
        return terms.lead(self.t, names, places, finished=self._is_over)

    def place(self, standing: Standing) -> str:
        places = self.ranking.places
        if standing.key in places:
            return f"{places[standing.key]}."
        return "–" if places else ""

    def per_game(self, standing: Standing) -> str:
        if standing.per_game is None:
            return "–"
        decimals = self._deciding_decimals if self.ranking.order.column is Column.PER_GAME else 1
        return _written(self.t, _rounded(standing.per_game, decimals), plus="+")

    def average_place(self, standing: Standing) -> str:
        if standing.average_place is None:
            return "–"
        decides = self.ranking.order.column in (Column.WINS, Column.PLACE)
        decimals = self._deciding_decimals if decides else 1
        return _written(self.t, _rounded(standing.average_place, decimals))

    @cached_property
    def _deciding_decimals(self) -> int:
        """The fewest with which no two different places show the same figures."""
        column = self.ranking.order.column
        figures = set()
        for standing in self.season.standings:
            average = standing.per_game if column is Column.PER_GAME else standing.average_place
            if average is not None and standing.key in self.ranking.places:
                figures.add((standing.wins if column is Column.WINS else 0, average))

        def tells_apart(decimals: int) -> bool:
            shown = {(wins, _rounded(average, decimals)) for wins, average in figures}
            return len(shown) == len(figures)

        return next(filter(tells_apart, count(1)))

    def points(self, standing: Standing) -> int:
        """The sum that is ranked. A plain sum of games that count opposite ways says nothing."""
        return standing.points_in_favour if self._counts_both_ways else standing.points

    def money(self, standing: Standing) -> str:
        amounts = [
            self.t.money(standing.money[currency], currency, sign=True)
            for currency in self.season.currencies
            if currency in standing.money
        ]
        return ", ".join(amounts)

    def line(self, standing: Standing) -> str:
        t = self.t
        parts = (
            t.plural("{n} win", "{n} wins", standing.wins),
            t.plural("{n} game", "{n} games", standing.games),
            t("average place {place}", place=self.average_place(standing)),
            t("{points} per game", points=self.per_game(standing)) if standing.games else "",
            terms.points(t, self.points(standing)),
            self.money(standing),
        )
        return f"{self.place(standing)} {standing.name}: {' · '.join(filter(None, parts))}".lstrip()

    @property
    def settling_title(self) -> str:
        """Nothing records that a debt was paid, so it does not say that anyone owes."""
        return self.t("To settle these games")

    @property
    def settling_lines(self) -> list[str]:
        """Empty if no game had a stake."""
        t = self.t
        if self.season.currencies and not self.season.payments:
            return [t("Nobody pays anything.")]
        return [
            f"{payer} → {payee}: {t.money(amount, currency)}"
            for payer, payee, amount, currency in self.season.payments
        ]

    @property
    def records(self) -> list[RecordRow]:
        return [
            RecordRow(
                self.t(_FEATS[feat]), ", ".join(best.names), self._figure(feat, best), best.game
            )
            for feat, best in self.season.records.items()
        ]

    @property
    def game_titles(self) -> list[str]:
        t = self.t
        money = [t("Balance"), t("Currency")] if self.season.currencies else []
        group = [t("Group")] if self.has_labels else []
        return [
            t("Date"),
            t("Game"),
            t("Player"),
            t("Played as"),
            t("Place"),
            t("Points"),
            *money,
            t("Against the mean"),
            *group,
            t("Note"),
        ]

    def game_rows(self) -> Iterator[GameRow]:
        for game in self.season.games:
            for player, name in enumerate(game.players):
                balance = Decimal(game.hundredths[player]) / 100 if game.hundredths else None
                yield GameRow(
                    day=game.day,
                    game=game.id,
                    person=self.season.standings_in(game)[player].name,
                    played_as=name,
                    place=game.places[player],
                    points=game.totals[player],
                    balance=balance,
                    currency=self.season.currency_of(game) or "",
                    against_mean=_against_mean(game, player),
                    group=game.group,
                    note=terms.one_line(game.note),
                )

    def _figure(self, feat: Feat, best: Best) -> str:
        t = self.t
        match feat:
            case Feat.WIDEST_WIN:
                return t("by {points}", points=number(best.figure))
            case Feat.COMEBACK:
                return t("from {points} behind", points=number(best.figure))
            case Feat.RUN:
                return t.plural("{n} win", "{n} wins", best.figure)
        return terms.points(t, best.figure)


def _rounded(value: Fraction, decimals: int) -> Decimal:
    """Halves go away from zero."""
    steps = int(abs(value) * 10**decimals + Fraction(1, 2))
    return Decimal(-steps if value < 0 else steps).scaleb(-decimals)


def _written(t: Translator, figure: Decimal, plus: str = "") -> str:
    digits = f"{abs(figure):f}".replace(".", t.decimal_mark)
    if figure < 0:
        return f"−{digits}"
    return f"{plus}{digits}" if figure else digits


def _against_mean(game: Summary, player: int) -> Decimal | None:
    """To two places. A person's mean of these is their figure per game."""
    place = game.places[player]
    if place is None:
        return None
    exact = Result(game, player, game.totals[player], place).against_mean
    return round(Decimal(exact.numerator) / exact.denominator, 2)
