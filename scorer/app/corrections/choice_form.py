"""Choosing between two copies of a game that contradict each other."""

from typing import NamedTuple

from scorer.app.corrections.forms import GameForm
from scorer.formats.record import Record
from scorer.i18n import Translator, signed
from scorer.i18n.differences import Telling
from scorer.library.changes import Choose
from scorer.library.merging import Comparison
from scorer.rules.errors import Refusal


class Difference(NamedTuple):
    fact: str
    title: str
    ours: str
    theirs: str
    effect: str
    """What taking theirs does to the totals."""


class ChoiceForm(GameForm):
    def _fill(self) -> None:
        rivals = self.seen.rivals
        self._comparison = Comparison(self.seen, rivals[0]) if rivals else None
        self.picks = dict.fromkeys(
            self._comparison.differences() if self._comparison else (), False
        )
        """For each difference, whether to take the other copy's side."""
        self._told: dict[str, list[Difference]] = {}

    def _catch_up(self, old: Record) -> None:
        self._fill()

    def differences(self, t: Translator) -> list[Difference]:
        if self._comparison and t.language not in self._told:
            ours, theirs = self._comparison.ours, self._comparison.theirs
            here, there = Telling(t, ours, theirs), Telling(t, theirs, ours)
            self._told[t.language] = [
                Difference(
                    fact,
                    here.title(fact),
                    here.value(fact),
                    there.value(fact),
                    self._effect(t, fact),
                )
                for fact in self.picks
            ]
        return self._told.get(t.language, [])

    def pick(self, fact: str, theirs: bool) -> None:
        self.picks[fact] = theirs

    def pick_all(self, theirs: bool) -> None:
        self.picks = dict.fromkeys(self.picks, theirs)

    def preview(self) -> Record | Refusal:
        return self._with(self.picks)

    async def save(self) -> None:
        await self._commit(Choose(self.seen, dict(self.picks)))

    def _with(self, picks: dict[str, bool]) -> Record | Refusal:
        assert self._comparison
        try:
            return self._comparison.chosen(picks)
        except Refusal as refusal:
            return refusal

    def _effect(self, t: Translator, fact: str) -> str:
        for others in (False, True):
            picks = dict.fromkeys(self.picks, others)
            ours, theirs = (self._with(picks | {fact: side}) for side in (False, True))
            if isinstance(ours, Record) and isinstance(theirs, Record):
                old = dict(zip(ours.identities.values(), ours.evening.totals, strict=True))
                new = zip(theirs.identities.items(), theirs.evening.totals, strict=True)
                moves = ((name, total - old.get(who, 0)) for (name, who), total in new)
                moved = ", ".join(f"{name}\u00a0{signed(by)}" for name, by in moves if by)
                return (
                    t("Totals: {moves}", moves=moved) if moved else t("The totals stay the same.")
                )
        return t("This goes together with other differences.")
