"""What one window can ask of all the windows of its process."""

from typing import Protocol

from scorer.library.rematches import Rematches


class Peers(Protocol):
    rematches: Rematches

    def tabs_in_use(self) -> set[str]: ...

    def draw_all(self) -> None: ...

    def announce_rematch_called_off(self, rematch: str, game: str) -> None: ...

    def announce_reload(self, tab: str, game: str) -> None: ...

    def announce_new_keys(self) -> None: ...
