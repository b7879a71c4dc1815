"""Everyone's record over a span of finished games. A game counts as it stands, with no scaling."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import StrEnum, auto
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from scorer.rules.house import STANDARD
from scorer.rules.names import name_key
from scorer.seasons.errors import BadRange
from scorer.seasons.people import People, czech_order, without_accents
from scorer.seasons.summary import Summary, Unreadable, rules_digest


@dataclass(frozen=True)
class Span:
    """Both ends are included. With neither, it also takes the games that have no date."""

    first: date | None = None
    last: date | None = None

    def __post_init__(self) -> None:
        if self.first and self.last and self.first > self.last:
            raise BadRange(self.first, self.last)

    @classmethod
    def of_year(cls, year: int) -> "Span":
        return cls(date(year, 1, 1), date(year, 12, 31))

    @property
    def year(self) -> int | None:
        return self.first.year if self.first and self == Span.of_year(self.first.year) else None

    def of(self, games: Iterable[Summary]) -> list[Summary]:
        first = "" if self == Span() else (self.first or date.min).isoformat()
        last = (self.last or date.max).isoformat()
        return [game for game in games if first <= game.day <= last]


class Selection(NamedTuple):
    span: Span = Span()
    table_size: int | None = None
    regular_only: bool = False

    def of(self, games: Iterable[Summary]) -> list[Summary]:
        return [
            game
            for game in self.span.of(games)
            if game.counts
            and self.table_size in (None, game.table_size)
            and (game.regular or not self.regular_only)
        ]


class Column(StrEnum):
    NAME = auto()
    GAMES = auto()
    WINS = auto()
    PLACE = auto()
    POINTS = auto()
    MONEY = auto()


class Result(NamedTuple):
    """One person's part in one game."""

    game: Summary
    player: int
    total: int
    rank: int


@dataclass
class Standing:
    key: str
    name: str
    results: list[Result] = field(default_factory=list)
    """Oldest first. Someone with no place in a game has no result in it."""
    hundredths: dict[str, int] = field(default_factory=dict)
    """By currency: different ones are never added."""

    @property
    def games(self) -> int:
        return len(self.results)

    @cached_property
    def wins(self) -> int:
        return sum([result.rank == 1 for result in self.results])

    @cached_property
    def points(self) -> int:
        return sum([result.total for result in self.results])

    @cached_property
    def average_place(self) -> Fraction | None:
        places = sum([result.rank for result in self.results])
        return Fraction(places, self.games) if self.games else None

    @property
    def money(self) -> dict[str, Decimal]:
        return {currency: Decimal(own) / 100 for currency, own in self.hundredths.items()}

    @property
    def merit(self) -> tuple[int, Fraction | int]:
        """Lower is better: most wins first, then the best average place."""
        return -self.wins, self.average_place or 99


class Feat(StrEnum):
    BEST = auto()
    WORST = auto()
    WIDEST_WIN = auto()
    COMEBACK = auto()
    RUN = auto()


class Best(NamedTuple):
    """Who holds one of the group's records, by how much, and in which game."""

    names: tuple[str, ...]
    figure: int
    game: Summary


class Season:
    def __init__(
        self,
        summaries: Sequence[Summary],
        people: People,
        selection: Selection,
        unreadable: Sequence[Unreadable],
    ) -> None:
        """Pass the newest game first: a person goes by their latest spelling."""
        self.selection = selection
        self.games = selection.of(summaries)[::-1]
        self.unsettled = [game for game in selection.span.of(summaries) if game.rivals]
        """Counted or not, since the other copy may be the one that counts."""
        self.unreadable = unreadable
        """Their dates are unknown, so any season may be missing them."""
        self._currency_spellings = _usual_spellings(self.games)
        found: dict[str, Standing] = {}
        self._at_table: dict[tuple[str, ...], list[Standing]] = {}
        for players in dict.fromkeys(tuple(game.players) for game in self.games[::-1]):
            self._at_table[players] = [
                found.setdefault(each.key, each) for each in _new_standings(people, players)
            ]
        for game in self.games:
            self._add(game)
        listed = (each for each in found.values() if each.results or each.hundredths)
        self.standings = sorted(listed, key=lambda each: (each.merit, czech_order(each.name)))

    def _add(self, game: Summary) -> None:
        currency = self.currency_of(game)
        for player, standing in enumerate(self.standings_in(game)):
            if currency is not None:
                owed = standing.hundredths.get(currency, 0) + game.hundredths[player]
                standing.hundredths[currency] = owed
            place = game.places[player]
            if place is not None:
                standing.results.append(Result(game, player, game.totals[player], place))

    def standings_in(self, game: Summary) -> list[Standing]:
        """One for each player in one of this season's games."""
        return self._at_table[tuple(game.players)]

    def currency_of(self, game: Summary) -> str | None:
        """Of one of this season's games, as the season spells it."""
        return None if game.currency is None else self._currency_spellings[game.currency]

    @cached_property
    def places(self) -> dict[str, int]:
        """By person. Those level on wins and average place share one."""
        first: dict[object, int] = {}
        ranked = enumerate(self.standings, 1)
        return {each.key: first.setdefault(each.merit, at) for at, each in ranked if each.games}

    @cached_property
    def currencies(self) -> list[str]:
        """The one used most comes first."""
        return _most_used_first(map(self.currency_of, self.games))

    def sorted_by(self, column: Column, currency: str | None = None) -> list[Standing]:
        """The best first."""
        keys: dict[Column, Callable[[Standing], object]] = {
            Column.NAME: lambda each: czech_order(each.name),
            Column.GAMES: lambda each: -each.games,
            Column.WINS: lambda each: each.merit,
            Column.PLACE: lambda each: each.average_place or 99,
            Column.POINTS: lambda each: (not each.games, -each.points),
            Column.MONEY: lambda each: -each.hundredths.get(currency or "", 0),
        }
        return sorted(self.standings, key=keys[column])  # type: ignore[arg-type]

    def race(self, standing: Standing) -> list[int]:
        """Their wins so far, before the first game and after each."""
        won = {result.game.key for result in standing.results if result.rank == 1}
        wins = [0]
        for game in self.games:
            wins.append(wins[-1] + (game.key in won))
        return wins

    @cached_property
    def _usual_rules(self) -> str:
        """Those of the most games. A tie goes to the standard rules, or else to the earliest."""
        used = Counter(game.rules for game in self.games if not game.totals_only)
        standard = rules_digest(STANDARD)
        return max(used, key=lambda rules: (used[rules], rules == standard), default=standard)

    def can_hold_a_record(self, game: Summary) -> bool:
        """Points can be compared only between whole games by the same rules."""
        return game.totals_only or (game.whole and game.rules == self._usual_rules)

    def best_total(self, standing: Standing) -> int | None:
        totals = (each.total for each in standing.results if self.can_hold_a_record(each.game))
        return max(totals, default=None)

    @cached_property
    def records(self) -> dict[Feat, Best]:
        """Of two equal feats, the earlier holds the record; in one game, they share it."""
        results = [
            (each.name, result)
            for each in self.standings
            for result in each.results
            if self.can_hold_a_record(result.game)
        ]

        def best(found: Iterable[tuple[str, int, Summary]], sign: int = 1) -> Best | None:
            if not (feats := list(found)):
                return None
            _, figure, game = min(feats, key=lambda f: (-sign * f[1], f[2].order, f[2].key))
            names = {name for name, own, where in feats if own == figure and where is game}
            return Best(tuple(sorted(names, key=czech_order)), figure, game)

        totals = [(name, result.total, result.game) for name, result in results]
        margins = ((name, _margin(r), r.game) for name, r in results if r.rank == 1)
        comebacks = (
            (self.standings_in(game)[game.comeback[0]].name, game.comeback[1], game)
            for game in self.games
            if self.can_hold_a_record(game)
        )
        found = {
            Feat.BEST: best(totals),
            Feat.WORST: best(totals, -1),
            Feat.WIDEST_WIN: best(each for each in margins if each[1] > 0),
            Feat.COMEBACK: best(each for each in comebacks if each[1] > 0),
            Feat.RUN: best(each for own in self.standings for each in _runs(own) if each[1] > 1),
        }
        return {feat: holder for feat, holder in found.items() if holder}


def _new_standings(people: People, players: Sequence[str]) -> Iterator[Standing]:
    """Where a game seats two names of one person, the second has a standing of its own."""
    apart = people.seated_twice(players)
    for name, present in zip(players, people.present_names(players), strict=True):
        # No name holds a line break, so this key is no person's.
        key = f"apart\n{name_key(name)}" if name in apart else people.key_of(name)
        yield Standing(key, present)


def _most_used_first(currencies: Iterable[str | None]) -> list[str]:
    used = Counter(currency for currency in currencies if currency is not None)
    return sorted(used, key=lambda currency: (-used[currency], currency))


def _usual_spellings(games: Iterable[Summary]) -> dict[str, str]:
    """Kč, kč and Kc are one currency, which goes by the spelling that is used most."""
    usual: dict[str, str] = {}
    spellings = _most_used_first(game.currency for game in games)
    return {each: usual.setdefault(without_accents(each), each) for each in spellings}


def _margin(win: Result) -> int:
    game = win.game
    others = (t for at, t in enumerate(game.totals) if at != win.player and game.places[at])
    return win.total - max(others)


def _runs(standing: Standing) -> Iterator[tuple[str, int, Summary]]:
    """A game that they did not play breaks no run."""
    run = 0
    for result in standing.results:
        run = run + 1 if result.rank == 1 else 0
        yield standing.name, run, result.game
