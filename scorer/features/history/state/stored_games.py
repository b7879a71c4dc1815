"""What both lists of games show and do: bringing back, erasing, and mending damaged files."""

from dataclasses import dataclass
from functools import partial

from scorer.i18n import notices
from scorer.library.erasing import erase
from scorer.library.library import Library
from scorer.reports.listing import with_present_names
from scorer.seasons.summary import Summary, Unreadable
from scorer.shell.messages import Messages, Offer, Question
from scorer.shell.scanner import Scanner
from scorer.shell.visitor import Visitor


@dataclass(frozen=True, eq=False)
class StoredGames:
    _library: Library
    _scanner: Scanner
    _messages: Messages
    _visitor: Visitor

    @property
    def share_read(self) -> float:
        return self._scanner.done

    @property
    def unreadable(self) -> list[Unreadable]:
        return self._library.game_index.unreadable()

    @property
    def can_restore_people(self) -> bool:
        return self._library.people.can_be_restored

    def with_present_names(self, game: Summary) -> Summary:
        return with_present_names(game, self._library.people.current)

    async def restore_people(self) -> None:
        await self._library.people.restore()
        self._messages.say(self._visitor.t("The list of people is restored."))

    async def bring_back(self, key: str) -> None:
        await self._library.set_deleted(key, deleted=False)
        await self._scanner.start()
        self._messages.say(self._visitor.t("The game is back."))

    def ask_to_erase(self, game: Summary) -> None:
        t = self._visitor.t
        lines = [
            notices.game_name(t, game.players, game.started),
            t("This cannot be undone. Backups and exports that you made earlier still hold it."),
        ]
        agreed = Offer(t("Erase for good"), partial(self._erase, game.key))
        self._messages.show(Question(t("Erase this game?"), lines, agreed))

    async def restore(self, key: str) -> None:
        t = self._visitor.t
        kept_as = await self._library.files.restore(key)
        await self._scanner.start()
        shown = kept_as.encode(errors="replace").decode()
        self._messages.say(t("Done. The damaged file is kept as {name}.", name=shown))

    async def _erase(self, key: str) -> None:
        self._scanner.stop()
        await erase(self._library, key)
        await self._scanner.start()
        self._messages.say(self._visitor.t("The game is erased."))
