"""A game as rows of words and numbers. Every export, the sheet screen and the chart read this."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from scorer.i18n import Translator, rulebook, terms
from scorer.rules.corrections import counts_twice
from scorer.rules.deal import Slot
from scorer.rules.game import Game
from scorer.rules.house import MATURITA, RETAKE
from scorer.rules.outcomes import Conceded, Skipped
from scorer.rules.scoring import DealScore, add_up, adjusted, stage_totals, standings_of

TITLE = "Barnabášky"
PLAYER_COLOURS = ("#D1495B", "#2F86C9", "#B9800A", "#2B9463", "#9668D6", "#7A8790")
"""One a seat, the same in every theme and export."""


class RowKind(Enum):
    PLAYED = auto()
    SKIPPED = auto()
    OPEN = auto()
    ADJUSTMENT = auto()


@dataclass(frozen=True)
class Row:
    kind: RowKind
    stage: str
    slot: Slot | None = None
    number: int | None = None
    dealer: str = ""
    detail: str = ""
    points: tuple[int, ...] = ()
    """Empty where nothing was played."""
    exempt: frozenset[int] = frozenset()
    passed: bool | None = None
    running: tuple[int, ...] = ()
    from_paper: bool = False

    @property
    def title(self) -> str:
        return f"{self.stage} {self.number}" if self.number else self.stage


class Place(NamedTuple):
    rank: int
    seat: int
    name: str
    total: int
    exams: str


class Sheet:
    def __init__(self, game: Game, t: Translator) -> None:
        self.game, self.t = game, t
        self.players = game.players
        self.standings = standings_of(game)
        self.date = t.date(game.started)
        self.status = terms.status(t, game.finished, game.ended_early)
        self.note = terms.one_line(game.note)
        self.house_rules = "; ".join(rulebook.differences(t, game.rules))

    @property
    def facts(self) -> list[tuple[str, str]]:
        """What every export says about the game, as label and value."""
        t = self.t
        facts = [
            (t("Date"), self.date),
            (t("State"), self.status),
            (t("House rules"), self.house_rules),
            (t("Note"), self.note),
        ]
        return [(label, value) for label, value in facts if value]

    @property
    def headline(self) -> str:
        return terms.lead(self.t, self.players, self.standings.ranks, self.game.finished)

    @property
    def column_titles(self) -> list[str]:
        t = self.t
        return [t("Stage"), t("Deal"), t("Dealer"), t("Details"), *self.players]

    @cached_property
    def places(self) -> list[Place]:
        ranks, totals = self.standings.ranks, self.standings.totals
        return [
            Place(ranks[seat], seat, self.players[seat], totals[seat], self._exams_of(seat))
            for seat in self.standings.order
        ]

    @cached_property
    def by_stage(self) -> list[tuple[str, tuple[int, ...]]]:
        rows = [
            (terms.stage_name(self.t, total.stage), total.points)
            for total in stage_totals(self.standings)
        ]
        if self.game.adjustments:
            rows.append((self.t("Adjustments"), adjusted(self.game)))
        return rows

    @cached_property
    def rows(self) -> list[Row]:
        rows, running = [], (0,) * self.game.size
        for row in self._rows_in_order():
            if row.points:
                running = add_up((running, row.points), self.game.size)
                row = replace(row, running=running)
            rows.append(row)
        return rows

    @property
    def recorded_rows(self) -> list[Row]:
        return [row for row in self.rows if row.kind is not RowKind.OPEN]

    @property
    def scored_rows(self) -> list[Row]:
        return [row for row in self.rows if row.points]

    def _rows_in_order(self) -> Iterator[Row]:
        game = self.game
        scores = {score.deal.slot: score for score in self.standings.deals}
        deals = [self._deal_row(slot, scores.get(slot)) for slot in game.schedule]
        # Totals from paper stand where the paper ended, so the running totals after them are true.
        on_paper = [at for at, slot in enumerate(game.schedule, 1) if counts_twice(game, slot)]
        paper_ends = max(on_paper, default=0)
        yield from deals[:paper_ends]
        if carried := tuple(each for each in game.adjustments if each.from_paper):
            points = adjusted(replace(game, deals=(), adjustments=carried))
            yield Row(RowKind.ADJUSTMENT, self.t("From paper"), points=points, from_paper=True)
        yield from deals[paper_ends:]
        for each in game.adjustments:
            if not each.from_paper:
                points = tuple(each.points * (seat == each.player) for seat in range(game.size))
                note = terms.one_line(each.note)
                yield Row(RowKind.ADJUSTMENT, self.t("Adjustment"), detail=note, points=points)

    def _deal_row(self, slot: Slot, score: DealScore | None) -> Row:
        game, t = self.game, self.t
        place = terms.stage_name(t, slot.stage), slot, game.number_of(slot)
        dealer, maturant = game.players[slot.dealer], game.players[slot.leader(game.size)]
        if score is None:
            detail = t("Maturant: {name}", name=maturant) if slot.is_exam else ""
            return Row(RowKind.OPEN, *place, dealer, detail)
        deal, detail = score.deal, ""
        if isinstance(deal.outcome, Skipped):
            detail = t("on paper") if deal.outcome.on_paper else t("skipped")
            return Row(RowKind.SKIPPED, *place, dealer, detail)
        if score.passed is not None:
            conceded = isinstance(deal.outcome, Conceded)
            result = t("conceded") if conceded else terms.verdict(t, score.passed)
            detail = f"{maturant}: {deal.sub_game.name}, {result}"
        return Row(RowKind.PLAYED, *place, dealer, detail, score.points, score.exempt, score.passed)

    def _exams_of(self, seat: int) -> str:
        results = []
        for exam in (MATURITA, RETAKE):
            if deal := self.game.recorded.get(Slot.led_by(exam, seat, self.game.size)):
                verdict = terms.exam_verdict(self.t, exam, bool(deal.passed(self.game.size)))
                conceded = f", {self.t('conceded')}" if isinstance(deal.outcome, Conceded) else ""
                results.append(f"{verdict} ({deal.sub_game.name}{conceded})")
        return " · ".join(results)
