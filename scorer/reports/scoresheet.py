"""A game as rows of words and numbers. Every export, the sheet screen and the chart read this."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum, auto
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from scorer.i18n import Translator, number, rulebook, terms
from scorer.i18n.story import Narrator
from scorer.people.people import People
from scorer.reports import COLOURS
from scorer.rules import money, pace
from scorer.rules.course import Event, NewTable, PaperTotals, events_at, points_of
from scorer.rules.deal import Slot
from scorer.rules.game import Spot
from scorer.rules.house import MATURITA, RETAKE
from scorer.rules.outcomes import Conceded, Skipped
from scorer.rules.record import Record
from scorer.rules.scoring import add_up
from scorer.rules.sitting import Adjustment
from scorer.seasons.story.facts import SeasonFact
from scorer.seasons.story.telling import story_of

Cells = list[int | None]
"""A figure for each player; None, not 0, for one who was not there."""
SITS_OUT = "–"
"""Stands in place of the points of a dealer who sits out."""
_COLOURS_IN_ORDER = range(len(COLOURS))


class RowKind(Enum):
    PLAYED = auto()
    SKIPPED = auto()
    OPEN = auto()
    ADJUSTMENT = auto()
    PAPER = auto()
    NEW_TABLE = auto()


@dataclass(frozen=True)
class Row:
    kind: RowKind
    stage: str
    table: int
    spot: Spot | None = None
    number: int | None = None
    dealer: str = ""
    detail: str = ""
    points: tuple[int, ...] = ()
    """One for each who played in that game; empty where nothing was played."""
    exempt: frozenset[int] = frozenset()
    """The players whose points did not count in this deal."""
    sat_out: int | None = None
    absent: frozenset[int] = frozenset()
    passed: bool | None = None
    """None unless it is an exam that has been played."""
    running: tuple[int, ...] = ()
    """The totals after this row; empty where `points` is."""
    section: str = ""
    """The title of the section that it stands in, where that is not `stage`."""

    @property
    def title(self) -> str:
        return f"{self.stage} {self.number}" if self.number else self.stage

    @property
    def cells(self) -> list[int | str | None]:
        figures = enumerate(_cells(self.points, [self]))
        return [SITS_OUT if player == self.sat_out else figure for player, figure in figures]


def _cells(values: Sequence[int], rows: Sequence[Row]) -> Cells:
    """`values`, with None for each player who was absent from all the scored ones of `rows`."""
    scored = [row for row in rows if row.points]

    def was_there(player: int) -> bool:
        return any(player not in row.absent for row in scored)

    return [value if was_there(player) else None for player, value in enumerate(values)]


def _only_sat_out(rows: Sequence[Row]) -> set[int]:
    scored = [row for row in rows if row.points]

    def took_part(player: int, row: Row) -> bool:
        if player in row.absent:
            return False
        return player != row.sat_out if row.spot else row.points[player] != 0

    dealers = {row.sat_out for row in scored if row.sat_out is not None}
    return {player for player in dealers if not any(took_part(player, row) for row in scored)}


def _stage_around(events: Sequence[Event], index: int) -> str | None:
    """The stage that has deals both before and after this event, with no paper totals between."""
    before = [event for event in events[:index] if not isinstance(event, Adjustment)]
    after = [event for event in events[index:] if not isinstance(event, Adjustment)]
    match before[-1:] + after[:1]:
        case [Spot(slot=last), Spot(slot=following)] if last.stage == following.stage:
            return last.stage
    return None


class Section(NamedTuple):
    """A stage at one table with the adjustments made during it, or rows between stages."""

    title: str
    table: int
    rows: tuple[Row, ...]
    points: tuple[int, ...]
    """Its subtotal; empty if nothing was scored in it."""

    @property
    def is_stage(self) -> bool:
        return self.rows[0].spot is not None

    @property
    def running(self) -> tuple[int, ...]:
        return next((row.running for row in reversed(self.rows) if row.running), ())

    def cells(self, running: bool) -> Cells:
        return _cells(self.running if running else self.points, self.rows)

    @property
    def only_sat_out(self) -> set[int]:
        """The players who dealt all of its deals and so have no points in it, not even 0."""
        return _only_sat_out(self.rows)


class Place(NamedTuple):
    rank: int | None
    """None for someone who has left, or who played no deal of a finished game."""
    player: int
    name: str
    total: int
    exams: str
    balance: Decimal | None

    @property
    def label(self) -> str:
        return f"{self.rank}." if self.rank else "–"


class Scoresheet:
    def __init__(
        self,
        record: Record,
        t: Translator,
        colours: Sequence[int] = _COLOURS_IN_ORDER,
        people: People | None = None,
        season_facts: Sequence[SeasonFact] = (),
    ) -> None:
        """With `people`, the players go by their present names. The record keeps its own."""
        self.record = record
        self.game = record.game
        self.t = t
        self.people = people
        self.season_facts = season_facts
        played_as = self.game.players
        self.players = people.present_names(played_as) if people else played_as
        self.totals = self.game.totals
        self.colours = tuple(COLOURS[index] for index in colours[: len(self.players)])
        self.stake = record.header.stake
        self.date = t.date(record.header.started)
        self.house_rules = "; ".join(rulebook.differences(t, self.game.rules, in_full=True))

    @property
    def status(self) -> str:
        game = self.game
        ended_early = game.sitting.ended_early and not game.has_totals_only
        return terms.status(
            self.t, finished=game.finished, ended_early=ended_early, shortened=game.was_shortened
        )

    @cached_property
    def duration(self) -> str:
        minutes = pace.duration(self.game, self.record.header.started)
        return self.t.duration(minutes) if minutes and self.game.finished else ""

    @property
    def remarks(self) -> list[tuple[str, str]]:
        """What sets this game apart, as label and value."""
        t = self.t
        skipped = [self.deal_name(spot) for spot in self.game.forgotten]
        remarks = [
            (t("Skipped"), terms.some_of(t, skipped)),
            (t("House rules"), self.house_rules),
            (t("Statistics"), terms.exclusion(t, self.record.exclusion)),
            (t("Note"), terms.one_line(self.record.header.note)),
        ]
        return [(label, value) for label, value in remarks if value]

    @property
    def facts(self) -> list[tuple[str, str]]:
        """What every export says about the game."""
        t = self.t
        facts = [(t("Date"), self.date), (t("State"), self.status), (t("Duration"), self.duration)]
        facts.append((t("Stake"), terms.stake(t, self.stake) if self.stake else ""))
        facts.append((t("Settling up"), self.money_note))
        return [(label, value) for label, value in facts if value] + self.doubts + self.remarks

    @property
    def doubts(self) -> list[tuple[str, str]]:
        """Why the result may not stand, as label and value."""
        t = self.t
        if not self.record.rivals:
            return []
        return [(t("Unsettled"), t("Another copy of this game contradicts this one."))]

    @property
    def headline(self) -> str:
        if self.record.was_given_up:
            return self.t("The game was given up")
        game = self.game
        return terms.lead(self.t, self.players, game.places, game.finished)

    @property
    def margin(self) -> str:
        """By how much the winner won. Empty for a shared win, and while there is no winner."""
        if self.record.was_given_up or not (self.game.finished and self.game.lead):
            return ""
        return self.t.plural("by {n} point", "by {n} points", self.game.lead)

    @cached_property
    def story(self) -> list[str]:
        """Up to three sentences on how a finished game went."""
        if self.record.was_given_up:
            return []
        narrator = Narrator(self.t, self.game, self.players)
        return [narrator.sentence(fact) for fact in story_of(self.game, self.season_facts)]

    @property
    def column_titles(self) -> list[str]:
        t = self.t
        return [t("Stage"), t("Deal"), t("Dealer"), t("Details"), *self.players]

    @property
    def ranks(self) -> list[int | None]:
        return list(self.game.places)

    @cached_property
    def balances(self) -> tuple[Decimal, ...]:
        return money.balances(self.game, self.stake) if self.stake else ()

    @property
    def payments(self) -> list[tuple[str, str, Decimal]]:
        """Payer, payee and amount."""
        made = money.payments(self.balances)
        return [(self.players[payer], self.players[payee], amount) for payer, payee, amount in made]

    @property
    def payment_lines(self) -> list[str]:
        return [f"{payer} → {payee}: {self.amount(owed)}" for payer, payee, owed in self.payments]

    @property
    def money_note(self) -> str:
        """After a change of table the money need not follow the totals, and this says why."""
        if not self.stake or len(self.game.sittings) == 1:
            return ""
        return self.t("The table changed, so each table settles its own points.")

    def amount(self, value: Decimal, sign: bool = False) -> str:
        assert self.stake
        return self.t.money(value, self.stake.currency, sign, cents=self.stake.unit < 1)

    def deal_name(self, spot: Spot) -> str:
        return terms.deal_name(self.t, self.game.sittings[spot.table], spot.slot)

    @cached_property
    def places(self) -> list[Place]:
        ranks = self.ranks
        balances = dict(enumerate(self.balances))
        return [
            Place(
                rank=ranks[player],
                player=player,
                name=self.players[player],
                total=self.totals[player],
                exams=self._exams(player),
                balance=balances.get(player),
            )
            for player in self.game.order
        ]

    @cached_property
    def rows(self) -> list[Row]:
        rows = []
        running = (0,) * len(self.players)
        for table, seated in enumerate(self.game.seated):
            absent = frozenset(range(len(self.players))).difference(seated)
            for row in self._rows_at(table):
                if row.points:
                    running = add_up((running, row.points), len(self.players))
                    row = replace(row, running=running, absent=row.absent | absent)
                rows.append(row)
        return rows

    @cached_property
    def sections(self) -> list[Section]:
        sections = []
        groups = groupby(self.rows, key=lambda row: (row.section or row.stage, row.table))
        for (title, table), group in groups:
            rows = tuple(group)
            scored = [row.points for row in rows if row.points]
            points = add_up(scored, len(self.players)) if scored else ()
            sections.append(Section(title, table, rows, points))
        return sections

    @property
    def by_stage(self) -> list[tuple[str, list[int | str | None]]]:
        """Over all tables. A dealer who only sat out has a dash."""
        rows_by_stage: dict[str, list[Row]] = {}
        for row in self.scored_rows:
            rows_by_stage.setdefault(row.stage, []).append(row)
        stages = []
        for title, rows in rows_by_stage.items():
            subtotals = add_up([row.points for row in rows], len(self.players))
            cells: list[int | str | None] = [*_cells(subtotals, rows)]
            for player in _only_sat_out(rows):
                cells[player] = SITS_OUT
            stages.append((title, cells))
        return stages

    @property
    def after_each_stage(self) -> list[tuple[str, Cells]]:
        return [
            (section.title, self.seated_only(section.running, section.table))
            for section in self.sections
            if section.points
        ]

    def seated_only(self, values: Sequence[int], table: int) -> Cells:
        seated = self.game.seated[table]
        return [value if player in seated else None for player, value in enumerate(values)]

    @property
    def recorded_rows(self) -> list[Row]:
        return [row for row in self.rows if row.kind is not RowKind.OPEN]

    @property
    def scored_rows(self) -> list[Row]:
        return [row for row in self.rows if row.points]

    def _rows_at(self, table: int) -> Iterator[Row]:
        events = list(events_at(self.game, table))
        for index, event in enumerate(events):
            match event:
                case Spot():
                    yield self._deal_row(event)
                case NewTable():
                    yield self._new_table(table)
                case PaperTotals():
                    points = points_of(self.game, table, event)
                    yield Row(RowKind.PAPER, self.t("From paper"), table, points=points)
                case Adjustment():
                    yield self._adjustment_row(table, event, _stage_around(events, index))

    def _adjustment_row(self, table: int, adjustment: Adjustment, during: str | None) -> Row:
        t = self.t
        note = terms.one_line(adjustment.note)
        points = points_of(self.game, table, adjustment)
        row = Row(RowKind.ADJUSTMENT, t("Adjustment"), table, detail=note, points=points)
        if adjustment.after_deals is None:
            detail = " · ".join(filter(None, (note, t("time unknown"))))
            return replace(row, detail=detail, section=t("Adjustment, time unknown"))
        if during:
            return replace(row, section=terms.stage_name(t, during, self.game.rules))
        return row

    def _new_table(self, table: int) -> Row:
        """Says who leaves and who comes. Its points are the totals that newcomers start on."""
        t = self.t
        seated = self.game.seated
        starts = self.game.starting_totals
        before = seated[table - 1]
        now = seated[table]
        newcomers = set(now).difference(*seated[:table])

        leavers = [player for player in before if player not in now]
        news = [t("{name} leaves", name=self.players[player]) for player in leavers]
        for player in now:
            name = self.players[player]
            if player in newcomers:
                news.append(t("{name} joins on {points}", name=name, points=number(starts[player])))
            elif player not in before:
                news.append(t("{name} is back", name=name))
        row = Row(RowKind.NEW_TABLE, t("New table"), table, detail=" · ".join(news))
        if not newcomers:
            return row
        points = points_of(self.game, table, NewTable())
        others = frozenset(range(len(starts))) - newcomers
        return replace(row, points=points, absent=others)

    def _deal_row(self, spot: Spot) -> Row:
        t = self.t
        table = spot.table
        slot = spot.slot
        game = self.game
        sitting = game.sittings[table]
        score = game.scores.get(spot)
        seated = game.seated[table]
        dealer = self.players[seated[slot.dealer]]
        maturant = self.players[seated[slot.leader(sitting.size)]]
        row = Row(
            RowKind.OPEN,
            terms.stage_name(t, slot.stage, game.rules),
            table,
            spot=spot,
            number=sitting.number_of(slot),
            dealer=dealer,
        )
        if score is None:
            detail = t("Maturant: {name}", name=maturant) if slot.is_exam else ""
            return replace(row, detail=detail)
        outcome = score.deal.outcome
        if isinstance(outcome, Skipped):
            return replace(row, kind=RowKind.SKIPPED, detail=self._why_skipped(outcome))
        detail = ""
        if score.passed is not None:
            result = t("conceded") if outcome == Conceded() else terms.verdict(t, score.passed)
            detail = f"{maturant}: {score.deal.sub_game(sitting.rules).name}, {result}"
        return replace(
            row,
            kind=RowKind.PLAYED,
            detail=detail,
            points=game.for_everyone(table, score.points),
            exempt=frozenset(seated[seat] for seat in score.exempt),
            sat_out=None if score.sat_out is None else seated[score.sat_out],
            passed=score.passed,
        )

    def _why_skipped(self, outcome: Skipped) -> str:
        t = self.t
        if outcome.on_paper:
            return t("on paper")
        return t("left out") if outcome.meant else t("skipped")

    def exam_marks(self, player: int) -> str:
        """A tick or a cross for each exam that the player has sat."""
        seated = self.game.seated[-1]
        if player not in seated:
            return ""
        seat = seated.index(player)
        verdicts = (self.game.sitting.verdict(exam, seat) for exam in (MATURITA, RETAKE))
        return "".join("✓" if passed else "✗" for passed in verdicts if passed is not None)

    def _exams(self, player: int) -> str:
        """How the player's exams went, or else why the player has no rank."""
        t = self.t
        sitting = self.game.sitting
        seated = self.game.seated[-1]
        results = []
        if player not in seated:
            return t("left the table")
        if player in self.game.did_not_play:
            return t("played no deal")
        for exam in (MATURITA, RETAKE):
            slot = Slot.led_by(exam, seated.index(player), sitting.size)
            deal = sitting.recorded.get(slot)
            if deal:
                passed = bool(deal.passed(sitting.rules, sitting.size))
                verdict = terms.exam_verdict(t, exam, passed)
                conceded = f", {t('conceded')}" if deal.outcome == Conceded() else ""
                results.append(f"{verdict} ({deal.sub_game(sitting.rules).name}{conceded})")
        return " · ".join(results)
