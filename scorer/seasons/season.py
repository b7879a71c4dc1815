"""Everyone's record over a span of finished games. A game counts as it stands, with no scaling."""

from calendar import monthrange
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from enum import StrEnum, auto
from fractions import Fraction
from functools import cached_property, partial
from typing import NamedTuple

from scorer.people.people import People, czech_order, without_accents
from scorer.rules import money
from scorer.rules.errors import Refusal
from scorer.rules.house import STANDARD
from scorer.rules.messages import marked
from scorer.rules.names import name_key
from scorer.rules.points import merit
from scorer.seasons.groups import games_in
from scorer.seasons.summary import Summary, Unreadable, rules_digest

_BEHIND_EVERY_PLACE = 99


@dataclass(frozen=True)
class Span:
    """Both ends are included. With neither, it also takes the games that have no date."""

    first: date | None = None
    last: date | None = None

    def __post_init__(self) -> None:
        if self.first and self.last and self.first > self.last:
            raise Refusal(
                marked("The range begins on {first}, after its end on {last}."),
                code="bad_range",
                first=self.first,
                last=self.last,
            )

    @classmethod
    def of_year(cls, year: int) -> "Span":
        return cls(date(year, 1, 1), date(year, 12, 31))

    @classmethod
    def of_month(cls, day: date) -> "Span":
        _, days = monthrange(day.year, day.month)
        return cls(day.replace(day=1), day.replace(day=days))

    @property
    def is_a_month(self) -> bool:
        return self.first is not None and self == Span.of_month(self.first)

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
    group: str | None = None
    """A group's label, which is "" for the games that have none. None takes every group."""

    def candidates(self, games: Iterable[Summary]) -> list[Summary]:
        """Those of its dates and its group, whether or not they count."""
        return games_in(self.group, self.span.of(games))

    def of(self, games: Iterable[Summary]) -> list[Summary]:
        return [
            game
            for game in self.candidates(games)
            if game.counts
            and self.table_size in (None, game.table_size)
            and (game.regular or not self.regular_only)
        ]


class Result(NamedTuple):
    """One person's part in one game."""

    game: Summary
    player: int
    total: int
    rank: int

    @property
    def lead_over_table(self) -> int:
        """The sum of their advantages over everyone who has a place."""
        game = self.game
        placed = [total for total, place in zip(game.totals, game.places, strict=True) if place]
        return game.advantage(self.total * len(placed), over=sum(placed))

    @property
    def against_mean(self) -> Fraction:
        """By how much their total is better than the mean of those who have a place."""
        return Fraction(self.lead_over_table, self.game.table_size)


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
    def points_in_favour(self) -> int:
        """The sum of their totals, each signed so that more is better."""
        return sum([result.game.advantage(result.total, over=0) for result in self.results])

    @cached_property
    def average_place(self) -> Fraction | None:
        places = sum([result.rank for result in self.results])
        return Fraction(places, self.games) if self.games else None

    @cached_property
    def per_game(self) -> Fraction | None:
        """The mean of their results against the table's mean. More is always better."""
        if not self.games:
            return None
        # Adding a fraction for every game would be slow, so whole numbers are added first.
        leads_by_table_size = Counter[int]()
        for result in self.results:
            leads_by_table_size[result.game.table_size] += result.lead_over_table
        leads = [Fraction(lead, size) for size, lead in leads_by_table_size.items()]
        return sum(leads, Fraction()) / self.games

    @property
    def money(self) -> dict[str, Decimal]:
        return {currency: Decimal(amount) / 100 for currency, amount in self.hundredths.items()}

    @property
    def merit(self) -> tuple[int, Fraction | int]:
        """Lower is better: most wins first, then the best average place."""
        return -self.wins, self.average_place or _BEHIND_EVERY_PLACE


class NetPayment(NamedTuple):
    payer: str
    payee: str
    amount: Decimal
    currency: str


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


class _Attempt(NamedTuple):
    """A figure that may be a record."""

    name: str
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
        self.unsettled = [game for game in selection.candidates(summaries) if game.rivals]
        """Counted or not, since the other copy may be the one that counts."""
        self.unreadable = unreadable
        """Their dates are unknown, so any season may be missing them."""
        self._currency_spellings = _usual_spellings(self.games)
        found: dict[str, Standing] = {}
        self._at_table: dict[tuple[str, ...], list[Standing]] = {}
        for players in dict.fromkeys(tuple(game.players) for game in self.games[::-1]):
            self._at_table[players] = [
                found.setdefault(standing.key, standing)
                for standing in _new_standings(people, players)
            ]
        for game in self.games:
            self._add(game)
        listed = (
            standing for standing in found.values() if standing.results or standing.hundredths
        )
        self.standings = sorted(
            listed, key=lambda standing: (standing.merit, czech_order(standing.name))
        )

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
        played = [standing for standing in self.standings if standing.games]
        return shared_places(played, lambda standing: standing.merit)

    @cached_property
    def currencies(self) -> list[str]:
        """The one used most comes first."""
        return _most_used_first(map(self.currency_of, self.games))

    @cached_property
    def payments(self) -> list[NetPayment]:
        """What settles all its games at once. Each currency is settled by itself."""
        by_name = sorted(self.standings, key=lambda standing: czech_order(standing.name))
        found = []
        for currency in self.currencies:
            balances = [standing.money.get(currency, Decimal(0)) for standing in by_name]
            for payer, payee, amount in money.payments(balances):
                found.append(NetPayment(by_name[payer].name, by_name[payee].name, amount, currency))
        return found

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

    @cached_property
    def lowest_wins(self) -> bool:
        """As in the usual rules, or else as in most of the games that have totals only."""
        usual = [game for game in self.games if game.rules == self._usual_rules]
        played = [game for game in usual if not game.totals_only] or self.games
        return 2 * sum(game.lowest_wins for game in played) > len(played)

    def can_hold_a_record(self, game: Summary) -> bool:
        """Points can be compared only between whole games by the same rules."""
        if game.totals_only:
            return game.lowest_wins == self.lowest_wins
        return game.whole and game.rules == self._usual_rules

    def _best_of(self, totals: list[int]) -> int:
        return max(totals, key=partial(merit, lowest_wins=self.lowest_wins))

    def _worst_of(self, totals: list[int]) -> int:
        return min(totals, key=partial(merit, lowest_wins=self.lowest_wins))

    def best_total(self, standing: Standing) -> int | None:
        totals = [
            result.total for result in standing.results if self.can_hold_a_record(result.game)
        ]
        return self._best_of(totals) if totals else None

    @cached_property
    def records(self) -> dict[Feat, Best]:
        """Of two equal feats, the earlier holds the record; in one game, they share it."""
        totals = []
        margins = []
        runs: list[_Attempt] = []
        for standing in self.standings:
            runs += _runs(standing)
            for result in standing.results:
                if not self.can_hold_a_record(result.game):
                    continue
                totals.append(_Attempt(standing.name, result.total, result.game))
                if result.rank == 1:
                    margins.append(_Attempt(standing.name, _margin(result), result.game))
        comebacks = [self._comeback(game) for game in self.games if self.can_hold_a_record(game)]
        found = {
            Feat.BEST: _holder(totals, self._best_of),
            Feat.WORST: _holder(totals, self._worst_of),
            Feat.WIDEST_WIN: _holder([win for win in margins if win.figure > 0], max),
            Feat.COMEBACK: _holder([win for win in comebacks if win.figure > 0], max),
            Feat.RUN: _holder([run for run in runs if run.figure > 1], max),
        }
        return {feat: holder for feat, holder in found.items() if holder}

    def _comeback(self, game: Summary) -> _Attempt:
        winner, behind = game.comeback
        return _Attempt(self.standings_in(game)[winner].name, behind, game)


def shared_places(
    best_first: Iterable[Standing], figure_of: Callable[[Standing], Hashable]
) -> dict[str, int]:
    """By person. Those with the same figure share the higher place."""
    by_figure: dict[Hashable, int] = {}
    return {
        standing.key: by_figure.setdefault(figure_of(standing), place)
        for place, standing in enumerate(best_first, 1)
    }


def _holder(attempts: Sequence[_Attempt], extreme: Callable[[list[int]], int]) -> Best | None:
    if not attempts:
        return None
    figure = extreme([attempt.figure for attempt in attempts])
    level = [attempt for attempt in attempts if attempt.figure == figure]
    earliest = min((attempt.game for attempt in level), key=lambda game: (game.order, game.key))
    names = {attempt.name for attempt in level if attempt.game is earliest}
    return Best(tuple(sorted(names, key=czech_order)), figure, earliest)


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
    return {spelt: usual.setdefault(without_accents(spelt), spelt) for spelt in spellings}


def _margin(win: Result) -> int:
    game = win.game
    placed = [player for player, place in enumerate(game.places) if place]
    others = [game.totals[player] for player in placed if player != win.player]
    return min(game.advantage(win.total, over=total) for total in others)


def _runs(standing: Standing) -> Iterator[_Attempt]:
    """A game that they did not play breaks no run."""
    run = 0
    for result in standing.results:
        run = run + 1 if result.rank == 1 else 0
        yield _Attempt(standing.name, run, result.game)
