"""A game's undo and redo steps, as patches to its record. They are stored apart from it."""

import zlib
from dataclasses import dataclass
from typing import Any, NamedTuple

from scorer.formats import jsonfile
from scorer.formats.fields import Json
from scorer.formats.record import from_json, to_json
from scorer.library.games.changes import ChangeKind, ClearDeal, Label, SetEnded
from scorer.rules import corrections
from scorer.rules.deal import Slot
from scorer.rules.game import Spot
from scorer.rules.record import Record

_STEPS_KEPT = 100


class State(NamedTuple):
    """A stored record. Its ancestry is apart, since taking a step back adds to that as well."""

    document: Json
    ancestry: Json

    @classmethod
    def of(cls, document: Json) -> "State":
        rest = {key: value for key, value in document.items() if key != "ancestry"}
        ancestry = document.get("ancestry")
        return cls(rest, ancestry if isinstance(ancestry, dict) else {})

    @property
    def without_rivals(self) -> Json:
        return {key: value for key, value in self.document.items() if key != "rivals"}

    @property
    def check(self) -> int:
        # UndoSteps that were stored with a version 2 record were checked with its renamings too.
        renamings = self.ancestry.get("names", {})
        # Renaming a group must cost no game its steps.
        unlabelled = {key: value for key, value in self.document.items() if key != "group"}
        return zlib.crc32(jsonfile.to_bytes([unlabelled, renamings]))


class UndoStep(NamedTuple):
    label: Label
    patch: Json

    @classmethod
    def leading(cls, label: Label, source: State, target: State) -> "UndoStep":
        """The step that leads from `source` to `target`."""
        old = source.document
        new = target.document
        kept = 0
        for one, other in zip(old["deals"], new["deals"], strict=False):
            if one != other:
                break
            kept += 1
        changed = [key for key in new if key not in old or old[key] != new[key]]
        patch: Json = {
            "set": {key: new[key] for key in changed if key != "deals"},
            "drop": [key for key in old if key not in new],
            "deals": [kept, new["deals"][kept:]],
        }
        if label.kind is ChangeKind.CHOICE:
            patch["ancestry"] = target.ancestry or None
        return cls(label, patch)

    @property
    def restores_the_ancestry(self) -> bool:
        """A choice descends from both copies. Taken back, it must not, so that they ask again."""
        return "ancestry" in self.patch

    def taken_from(self, state: State) -> Record:
        kept, rest = self.patch["deals"]
        dropped = self.patch["drop"]
        document = {key: value for key, value in state.document.items() if key not in dropped}
        document |= self.patch["set"]
        document["deals"] = state.document["deals"][:kept] + rest
        if self.restores_the_ancestry:
            document["ancestry"] = self.patch["ancestry"]
        return from_json(document)


@dataclass(frozen=True)
class UndoSteps:
    done: tuple[UndoStep, ...] = ()
    undone: tuple[UndoStep, ...] = ()

    def after_change(self, back: UndoStep) -> "UndoSteps":
        return UndoSteps((*self.done, back)[-_STEPS_KEPT:])

    def after_undo(self, forth: UndoStep) -> "UndoSteps":
        return UndoSteps(self.done[:-1], (*self.undone, forth))

    def after_redo(self, back: UndoStep) -> "UndoSteps":
        return UndoSteps((*self.done, back), self.undone[:-1])

    def to_json(self, state: State) -> Json:
        return {"of": state.check, "done": self.done, "undone": self.undone}

    @classmethod
    def from_json(cls, document: Any, state: State) -> "UndoSteps":
        """None of them if they belong to another state of the game."""
        try:
            if document["of"] == state.check:
                done = tuple(map(_step, document["done"]))
                undone = tuple(map(_step, document["undone"]))
                return cls(done, undone)
        except (TypeError, ValueError, LookupError):
            pass
        return cls()


def _step(stored: Any) -> UndoStep:
    (kind, stored_spot), patch = stored
    spot = None
    if stored_spot:
        table, slot = stored_spot
        spot = Spot(table, Slot(*slot))
    return UndoStep(Label(ChangeKind(kind), spot), patch)


def step_from_record(record: Record) -> UndoStep | None:
    """With no step stored, as in an imported game, the record itself tells what was done last."""
    game = record.game
    sitting = game.sitting
    deal = corrections.last_clearable(game.sitting)
    if corrections.was_cut_short(sitting):
        label = Label(ChangeKind.END)
        before = SetEnded(record, game.table, ended=False).apply(record)
    elif deal and not corrections.is_on_paper(sitting, deal.slot):
        kind = ChangeKind.ENTER if deal.was_played else ChangeKind.SKIP
        label = Label(kind, Spot(game.table, deal.slot))
        before = ClearDeal(record, game.table, deal.slot).apply(record)
    else:
        return None
    return UndoStep.leading(label, State.of(to_json(record)), State.of(to_json(before)))
