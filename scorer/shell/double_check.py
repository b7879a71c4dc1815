"""The question whether two games that look alike are one. Statistics and Backup both ask it."""

from dataclasses import dataclass

from scorer.library.games.changes import Edits
from scorer.library.library import Library
from scorer.library.lists.doubles import Double, carried_over
from scorer.reports.listing import double_warning, with_present_names
from scorer.shell.messages import Messages
from scorer.shell.scanner import Scanner
from scorer.shell.visitor import Visitor


@dataclass(frozen=True)
class DoubleCheck:
    library: Library
    scanner: Scanner
    messages: Messages
    visitor: Visitor

    @property
    def first_in_doubt(self) -> Double | None:
        return next(iter(self.library.doubles.in_doubt()), None)

    def question(self, double: Double) -> str:
        original = with_present_names(double.original, self.library.people.current)
        return double_warning(self.visitor.t, original)

    async def keep_one(self, double: Double) -> None:
        t = self.visitor.t
        original = await self.library.open(double.original.key)
        copy = await self.library.open(double.copy.key)
        seen = copy.record
        # The copy goes last, so that it stays if its note cannot be stored with the original.
        if changes := carried_over(original.record, seen):
            await original.apply(Edits(original.record, changes))
        await copy.delete_if_unchanged(seen)
        await self.scanner.start()
        self.messages.say(t("The game counts once. The second copy is among the deleted games."))

    async def keep_both(self, double: Double) -> None:
        await self.library.doubles.keep_both(double.original.id, double.copy.id)
