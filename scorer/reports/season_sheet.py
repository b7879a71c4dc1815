"""A season as rows of words and numbers, for its screen, its picture and its exports."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from scorer.i18n import Translator, marked, number, terms
from scorer.reports.listing import unreadable_warning
from scorer.seasons.season import Best, Feat, Season, Span, Standing
from scorer.seasons.summary import Summary

_FEATS = {
    Feat.BEST: marked("Best game"),
    Feat.WORST: marked("Worst game"),
    Feat.WIDEST_WIN: marked("Widest win"),
    Feat.COMEBACK: marked("Greatest comeback"),
    Feat.RUN: marked("Longest run of wins"),
}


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
    if first and last:
        return f"{first} – {last}"
    if first:
        return t("From {date}", date=first)
    if last:
        return t("Until {date}", date=last)
    return t("All time")


class SeasonSheet:
    def __init__(self, season: Season, t: Translator) -> None:
        self.season = season
        self.t = t
        self.title = span_name(t, season.selection.span)

    @property
    def scope(self) -> str:
        """Which games are in it."""
        t = self.t
        _, size, regular = self.season.selection
        parts = [t.plural("{n} game", "{n} games", len(self.season.games))]
        if size:
            parts.append(t.plural("{n} player", "{n} players", size))
        if regular:
            parts.append(t("Regular games only"))
        return " · ".join(parts)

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
        ranked = [standing for standing in self.season.standings if standing.games]
        if not ranked:
            return self.t("No finished game to count yet.")
        names = [standing.name for standing in ranked]
        places = [self.season.places[standing.key] for standing in ranked]
        return terms.lead(self.t, names, places, finished=False)

    def place(self, standing: Standing) -> str:
        return f"{self.season.places[standing.key]}." if standing.games else "–"

    def average_place(self, standing: Standing) -> str:
        return "–" if standing.average_place is None else self.t.decimal(standing.average_place)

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
            terms.points(t, standing.points),
            self.money(standing),
        )
        return f"{self.place(standing)} {standing.name}: {' · '.join(filter(None, parts))}"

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
        return [
            t("Date"),
            t("Game"),
            t("Player"),
            t("Played as"),
            t("Place"),
            t("Points"),
            *money,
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
