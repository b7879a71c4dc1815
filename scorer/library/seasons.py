"""Seasons made from the catalogue, and kept until it or the list of people changes."""

from functools import lru_cache

from scorer.library.catalogue import Catalogue
from scorer.library.people_file import PeopleFile
from scorer.seasons.season import Season, Selection, Span

_SEASONS_KEPT = 4
"""Enough for Home, the results and Statistics to look at different ones."""


class Seasons:
    """Nothing here reads a file, so a view may ask."""

    def __init__(self, catalogue: Catalogue, people: PeopleFile) -> None:
        self._catalogue = catalogue
        self._people = people
        self._made_from: object = None
        self._kept = lru_cache(_SEASONS_KEPT)(self._make)

    def of_year(self, year: int) -> Season | None:
        """As of the last scan. None until a scan has reached every game."""
        if not self._catalogue.is_read_in_full:
            return None
        return self.of(Selection(Span.of_year(year)))

    def of(self, selection: Selection) -> Season:
        """Of the games scanned so far."""
        source = (self._catalogue.edition, self._people.current)
        if source != self._made_from:
            self._kept.cache_clear()
            self._made_from = source
        return self._kept(selection)

    def _make(self, selection: Selection) -> Season:
        catalogue = self._catalogue
        return Season(
            catalogue.summaries(), self._people.current, selection, catalogue.unreadable()
        )
