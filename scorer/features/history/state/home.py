"""Home: the latest game, the season's leaders, and the reminders that are due."""

from dataclasses import dataclass

from scorer.features.history.state.stored_games import StoredGames
from scorer.features.history.state.top_three import TopThree
from scorer.library.library import Library
from scorer.library.lists.game_index import GameIndex
from scorer.library.receiving.arrivals import Update
from scorer.rules.errors import Refusal
from scorer.shell.device import Clock, Device


@dataclass(frozen=True)
class Home:
    stored: StoredGames
    top_three: TopThree
    is_shared: bool
    """Whether others can be invited to the table."""
    _library: Library
    _device: Device
    _clock: Clock

    @property
    def game_index(self) -> GameIndex:
        return self._library.game_index

    @property
    def synced(self) -> list[Update]:
        return self._library.synced

    def dismiss_update(self, update: Update) -> None:
        self._library.synced = [other for other in self.synced if other is not update]

    @property
    def settings_problem(self) -> Refusal | None:
        return self._library.settings.problem

    @property
    def storage_is_at_risk(self) -> bool:
        wanted = self._library.settings.current.storage_warning
        return wanted and self._device.abilities.storage_at_risk and self.game_index.size > 0

    @property
    def backup_is_due(self) -> bool:
        games = self.game_index.summaries()
        return self._library.backup_marks.reminder_is_due(games, self._clock.now())

    @property
    def games_without_backup(self) -> int:
        return self._library.games_without_backup

    async def dismiss_storage_warning(self) -> None:
        await self._library.settings.change(storage_warning=False)

    async def dismiss_backup_reminder(self) -> None:
        await self._library.backup_marks.dismiss_reminder(self.game_index.summaries())

    async def accept_settings(self) -> None:
        await self._library.settings.change()
