"""The state of the screens on which a game is played and looked at."""

from dataclasses import dataclass

from scorer.entry.kinds import ChoiceEntry
from scorer.features.play.state.actions import Corrections, GameExits
from scorer.features.play.state.expected_end import expected_end
from scorer.features.play.state.keyboard import Keyboard
from scorer.features.play.state.pad import Pad
from scorer.features.play.state.sheet_view import SheetView
from scorer.features.play.state.undo import Undo
from scorer.library.lists.game_index import GameIndex
from scorer.library.lists.seasons import Seasons
from scorer.shell.countdown import CompleteEntry, SavesItself
from scorer.shell.desk import Desk
from scorer.shell.device import Clock
from scorer.shell.gate import Gate, Handler
from scorer.shell.screens import KeyPress, TakesKeys


@dataclass(frozen=True, eq=False)
class Play(TakesKeys, SavesItself):
    desk: Desk
    pad: Pad
    keyboard: Keyboard | None
    """None on a screen that does not show the pad."""
    undo: Undo
    corrections: Corrections
    exits: GameExits
    sheet_view: SheetView
    is_shared: bool
    """Whether others can be invited to the table."""
    game_index: GameIndex
    seasons: Seasons
    clock: Clock

    @property
    def expected_end(self) -> str:
        return expected_end(self.desk.game, self.game_index.usual_pace(), self.clock)

    @property
    def complete_entry(self) -> CompleteEntry | None:
        return self.pad.complete_entry

    def handler_for(self, press: KeyPress, gate: Gate) -> Handler | None:
        if not press.control:
            action = self.keyboard and self.keyboard.action_for(press.key)
            return gate.key(action) if action else None
        if press.key == "Y" or (press.key == "Z" and press.shift):
            return gate.tap(self.desk.redo)
        return gate.tap(self.undo.press) if press.key == "Z" else None

    @property
    def arrangement(self) -> object:
        entry = self.pad.entry if self.keyboard else None
        if isinstance(entry, ChoiceEntry):
            return entry.choices_in_view
        return entry and entry.choice

    def note_missed_key(self) -> None:
        if self.keyboard:
            self.pad.note_missed_key()
