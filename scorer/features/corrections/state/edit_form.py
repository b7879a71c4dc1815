"""Edit the game: its names, group, date, note, stake, totals from paper, and whether it counts."""

from scorer.features.corrections.state import edit_parts
from scorer.library.errors import ChangedElsewhere
from scorer.library.games.changes import Edits
from scorer.library.library import Library
from scorer.rules import corrections
from scorer.shell import routes
from scorer.shell.desk import Desk
from scorer.shell.device import Clock
from scorer.shell.navigator import HoldsChanges
from scorer.shell.routes import Route


class EditForm(HoldsChanges):
    def __init__(self, desk: Desk, library: Library, clock: Clock, decimal_mark: str) -> None:
        self._desk = desk
        self.seating = edit_parts.SeatingPart(library.people)
        self.group = edit_parts.GroupPart(lambda: library.seasons.groups)
        self.date = edit_parts.DatePart(clock)
        self.note = edit_parts.NotePart()
        self.stake = edit_parts.StakePart(decimal_mark)
        self.paper = edit_parts.PaperTotalsPart()
        self.counting = edit_parts.CountingPart()
        # Totals from paper go by seat, so they are applied before the seats change.
        self._parts = (
            self.paper,
            self.seating,
            self.date,
            self.note,
            self.stake,
            self.group,
            self.counting,
        )
        self.submitted = False
        self.discard()

    def would_hide_changes(self, going_to: Route) -> bool:
        is_edited = any(part.is_edited for part in self._parts)
        return is_edited and not self._desk.open_game.deleted

    @property
    def earlier_tables(self) -> list[tuple[str, ...]]:
        """Who sat at each."""
        return [sitting.players for sitting in self._desk.game.sittings[:-1]]

    @property
    def can_take_over(self) -> bool:
        game = self._desk.game
        return not game.finished and bool(corrections.paper_slots(game.sitting))

    def discard(self) -> None:
        self.submitted = False
        for part in self._parts:
            part.fill(self._desk.record)

    async def apply(self) -> None:
        self.submitted = True
        self.seating.check()
        record = self._desk.record
        wanted = [change for part in self._parts for change in part.changes()]
        # A refusal says what has changed since the game was seen, so it needs the outdated view.
        seen = next((change.seen for change in wanted if change.is_stale(record)), record)
        try:
            await self._desk.commit(Edits(seen, wanted), routes.PLAY)
        except ChangedElsewhere:
            for part in self._parts:
                part.catch_up(self._desk.record)
            raise
