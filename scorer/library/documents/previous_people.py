"""The list of people as it was before its last change, for when its file is damaged."""

from contextlib import suppress

from scorer.library.documents.people_file import PeopleFile, people_in
from scorer.library.errors import is_damaged
from scorer.people.people import People
from scorer.rules.errors import Refusal
from storage.errors import StoreError
from storage.shelf import Shelf, Store


class PreviousPeople:
    def __init__(self, store: Store, people: PeopleFile) -> None:
        self._shelf = Shelf(store, "settings")
        self._people = people
        self.on_offer: People | None = None
        """As of the last `look`."""

    def look(self) -> None:
        self.on_offer = None
        problem = self._people.problem
        if problem and is_damaged(problem):
            with suppress(StoreError, Refusal, OSError):
                previous = people_in(self._shelf.read_previous("people"))
                self.on_offer = previous if previous.listed else None

    async def restore(self) -> None:
        """It looks again first, since another window may have made a sound list meanwhile."""
        self._people.refresh()
        self.look()
        if previous := self.on_offer:
            await self._people.change(lambda _: previous)
            self.on_offer = None
