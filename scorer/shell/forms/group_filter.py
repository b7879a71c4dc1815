"""Which group a screen shows, and how its address says that."""

from scorer.library.lists.seasons import Seasons
from scorer.seasons.groups import Group, group_named
from scorer.shell.routes import Options

_ALL = "all"


class GroupFilter:
    """It begins with the group of the newest game, and returns there if the chosen one is gone."""

    def __init__(self, seasons: Seasons) -> None:
        self._seasons = seasons
        self._label: str | None = None
        self._takes_all = False

    @property
    def groups(self) -> list[Group]:
        return self._seasons.groups

    @property
    def has_a_choice(self) -> bool:
        return len(self.groups) > 1

    @property
    def shown(self) -> Group | None:
        """None for all of them, or if there is no game."""
        if not self.groups or (self._takes_all and self.has_a_choice):
            return None
        chosen = None if self._label is None else group_named(self._label, self.groups)
        return chosen or self.groups[0]

    @property
    def label(self) -> str | None:
        shown = self.shown
        return shown.name if shown else None

    def choose(self, label: str | None) -> None:
        """None chooses all the groups."""
        self._label = label
        self._takes_all = label is None

    @property
    def options(self) -> Options:
        # "All" has an option of its own, since a group can have any name.
        if self._takes_all:
            return {"groups": _ALL}
        return {} if self._label is None else {"group": self._label}

    def take_options(self, options: Options) -> None:
        self._label = options.get("group")
        self._takes_all = options.get("groups") == _ALL
