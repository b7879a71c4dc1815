"""The small forms of an open game: adjustments, paper totals, the note, its house rules."""

from dataclasses import replace

from scorer.app.corrections import editing
from scorer.app.shell.inputs import PointsInput, TextInput
from scorer.app.shell.routes import Screen
from scorer.app.shell.rules_form import RulesForm
from scorer.app.window import Window
from scorer.formats.record import clean_note
from scorer.library.errors import ChangedElsewhere
from scorer.library.session import Change, Kind
from scorer.rules import corrections
from scorer.rules.game import Adjustment, Game


class GameForm:
    def __init__(self, window: Window) -> None:
        assert window.table
        self.window, self.table = window, window.table
        self.submitted = False
        self._players, self._saved = window.table.game.players, False

    async def _commit(self, kind: Kind, after: Game, then: Screen = Screen.PLAY) -> None:
        if self._saved:
            return  # A double tap.
        if self.table.game.players != self._players:
            self.window.go(self.window.route.screen)
            raise ChangedElsewhere
        await editing.commit(self.table, Change(kind), after, then)
        self._saved = True


class AdjustmentForm(GameForm):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.player: int | None = None
        self.points, self.note = PointsInput("-"), TextInput()

    async def add(self) -> None:
        self.submitted = True
        if self.player is not None and not self.points.problem:
            note = clean_note(self.note.text).strip()
            adjustment = Adjustment(self.player, self.points.value, note)
            await self._commit(Kind.ADJUST, corrections.adjust(self.table.game, adjustment))

    async def remove(self, adjustment: Adjustment) -> None:
        after = corrections.remove_adjustment(self.table.game, adjustment)
        await self._commit(Kind.REMOVE_ADJUSTMENT, after, Screen.ADJUSTMENTS)


class PaperForm(GameForm):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.totals = [
            PointsInput(str(total or "")) for total in self.table.session.standings.totals
        ]
        self.slots = corrections.paper_slots(self.table.game)
        self.resume_at = self.slots[0] if self.slots else None

    def choose_stage(self, stage: str) -> None:
        self.resume_at = next(slot for slot in self.slots if slot.stage == stage)

    async def take_over(self) -> None:
        self.submitted = True
        if self.resume_at and not any(total.problem for total in self.totals):
            totals = [total.value for total in self.totals]
            after = corrections.take_over(self.table.game, totals, self.resume_at)
            await self._commit(Kind.PAPER, after)


class NoteForm(GameForm):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.note = TextInput(self.table.game.note)

    async def save(self) -> None:
        note = clean_note(self.note.text).strip()
        await self._commit(Kind.NOTE, replace(self.table.game, note=note))


class HouseRulesForm(GameForm):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.house = RulesForm(self.table.game.rules)

    async def save(self) -> None:
        after = corrections.with_rules(self.table.game, self.house.rules())
        await self._commit(Kind.HOUSE_RULES, after)
