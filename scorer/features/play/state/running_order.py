"""The stages of a game in the order of play, and how far it has come."""

from typing import NamedTuple

from scorer.i18n import Translator, terms
from scorer.i18n.wording import wording_of
from scorer.rules.game import Game
from scorer.rules.house import MATURITA, RETAKE


class Progress(NamedTuple):
    stages: int
    stage: int
    """The one that is being played, from 0."""

    @classmethod
    def of(cls, game: Game) -> "Progress":
        stages = game.rules.stages
        if game.sitting.retakers:
            stages += (RETAKE,)
        slot = game.sitting.next_slot
        return cls(len(stages), stages.index(slot.stage) if slot else len(stages))


class Stage(NamedTuple):
    key: str
    name: str
    goal: str
    is_done: bool
    now: str
    """Empty except for the stage that is being played, where it says which deal is on."""


def running_order(t: Translator, game: Game) -> list[Stage]:
    rules = game.rules
    sitting = game.sitting
    slot = sitting.next_slot
    at = Progress.of(game).stage
    keys = (*rules.stages, RETAKE) if rules.plays(RETAKE) else rules.stages
    stages = []
    for position, key in enumerate(keys):
        now = ""
        if slot and slot.stage == key:
            now = terms.deal_number(t, sitting, slot) or t("now")
        name = terms.stage_name(t, key, rules)
        stages.append(Stage(key, name, _goal(t, game, key), is_done=position < at, now=now))
    return stages


def what_follows(t: Translator, game: Game) -> str:
    later = running_order(t, game)[Progress.of(game).stage + 1 :]
    if not later:
        return t("Last stage")
    if later[0].key == RETAKE:
        return t("Next: retakes, if any")
    return t("Next: {stage}", stage=later[0].name)


def _goal(t: Translator, game: Game, stage: str) -> str:
    if stage == MATURITA:
        return t("Each in turn chooses a sub-game, and must pass it")
    if stage == RETAKE:
        return t("One more try, only for those who failed")
    return wording_of(t, game.rules.sub_game(stage)).goal
