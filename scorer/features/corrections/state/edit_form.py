"""Edit the game: its names, date, note, stake, totals from paper, and whether it counts."""

from scorer.features.corrections.state import edit_parts
from scorer.library.documents.people_file import PeopleFile
from scorer.library.errors import ChangedElsewhere
from scorer.library.games.changes import Edits
from scorer.rules import corrections
from scorer.rules.record import Record
from scorer.shell import routes
from scorer.shell.desk import Desk
from scorer.shell.device import Clock


class EditForm:
    """It outlasts its screen, so that what was typed and not applied waits for the next visit."""

    def __init__(self, desk: Desk, people: PeopleFile, clock: Clock, decimal_mark: str) -> None:
        self._desk = desk
        self.seating = edit_parts.SeatingPart(people)
        self.date = edit_parts.DatePart(clock)
        self.note = edit_parts.NotePart()
        self.stake = edit_parts.StakePart(decimal_mark)
        self.paper = edit_parts.PaperTotalsPart()
        self.counting = edit_parts.CountingPart()
        # Totals from paper go by seat, so they are applied before the seats change.
        self._parts = (self.paper, self.seating, self.date, self.note, self.stake, self.counting)
        self.submitted = False
        self._sent_against: Record | None = None
        self.discard()

    @property
    def is_edited(self) -> bool:
        return any(part.is_edited for part in self._parts)

    @property
    def is_waiting(self) -> bool:
        """Whether it holds something that has not been stored."""
        # The desk may ask a question before it stores, so only the game can tell if it has.
        was_stored = self._sent_against is not None and self._sent_against is not self._desk.record
        return self.is_edited and not was_stored

    @property
    def can_take_over(self) -> bool:
        game = self._desk.game
        return not game.finished and bool(corrections.paper_slots(game.sitting))

    def resume_at(self, desk: Desk) -> None:
        self._desk = desk
        self._sent_against = None
        for part in self._parts:
            if not part.is_edited:
                part.fill(desk.record)

    def discard(self) -> None:
        self.submitted = False
        for part in self._parts:
            part.fill(self._desk.record)

    async def save(self) -> None:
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
        self._sent_against = record


class EditForms:
    """One window's forms, by the key of their game."""

    def __init__(self, people: PeopleFile, clock: Clock) -> None:
        self._people = people
        self._clock = clock
        self._forms: dict[str, EditForm] = {}

    def open(self, desk: Desk, decimal_mark: str) -> EditForm:
        self._forms = {key: form for key, form in self._forms.items() if form.is_waiting}
        key = desk.open_game.key
        if key in self._forms:
            self._forms[key].resume_at(desk)
        else:
            self._forms[key] = EditForm(desk, self._people, self._clock, decimal_mark)
        return self._forms[key]
