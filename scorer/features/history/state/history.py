"""Home and the history: searching, and mending what the lists bring to light."""

from datetime import datetime
from functools import partial
from itertools import groupby

from scorer.i18n import notices
from scorer.library.erasing import erase
from scorer.library.library import Library
from scorer.library.people import without_accents
from scorer.library.summary import Summary
from scorer.shell.device import Device
from scorer.shell.inputs import Choice, TextInput
from scorer.shell.messages import Messages, Offer, Question
from scorer.shell.navigator import Navigator
from scorer.shell.scanner import Scanner
from scorer.shell.visitor import Visitor

_PAGE = 20


class HistoryForm:
    def __init__(self, library: Library) -> None:
        self._library = library
        self.search, self.deleted, self.limit = TextInput(), Choice(False), _PAGE

    def show_more(self) -> None:
        self.limit += _PAGE

    @property
    def games(self) -> list[Summary]:
        """Those in which every word is found: in any of a player's names, the note or the year."""
        games = self._library.catalogue.summaries(self.deleted.value)
        people = self._library.people.current
        for word in without_accents(self.search.text).split():
            names = {name for game in games for name in game.players}
            found = {
                name
                for name, person in ((name, people.person(name)) for name in names)
                if any(word in without_accents(each) for each in (person.name, *person.also))
            }
            games = [
                game
                for game in games
                if not found.isdisjoint(game.players)
                or (len(word) >= 4 and game.day.startswith(word))
                or (game.note and word in without_accents(game.note))
            ]
        return games


def by_month(games: list[Summary]) -> list[tuple[str, list[Summary]]]:
    """Each month goes by a day in it."""
    months = (list(own) for _, own in groupby(games, key=lambda game: game.day[:7]))
    return [(own[0].day, own) for own in months]


class Upkeep:
    def __init__(
        self,
        library: Library,
        scanner: Scanner,
        navigator: Navigator,
        messages: Messages,
        visitor: Visitor,
        device: Device,
    ) -> None:
        self._library, self._scanner, self._navigator = library, scanner, navigator
        self._messages, self._visitor, self._device = messages, visitor, device

    @property
    def storage_is_at_risk(self) -> bool:
        wanted = self._library.settings.current.storage_warning
        return (
            wanted and self._device.abilities.storage_at_risk and self._library.catalogue.size > 0
        )

    def backup_is_due(self, now: datetime) -> bool:
        return self._library.backed_up.reminder_is_due(self._library.catalogue.summaries(), now)

    async def dismiss_storage_warning(self) -> None:
        await self._library.settings.change(storage_warning=False)

    async def dismiss_backup_reminder(self) -> None:
        await self._library.backed_up.dismiss_reminder(self._library.catalogue.summaries())

    async def accept_settings(self) -> None:
        await self._library.settings.change()

    async def restore_people(self) -> None:
        await self._library.previous_people.restore()
        self._messages.say(self._visitor.t("The list of people is restored."))

    async def bring_back(self, key: str) -> None:
        await self._library.set_deleted(key, False)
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

    async def _erase(self, key: str) -> None:
        self._scanner.stop()
        await erase(self._library, key)
        await self._scanner.start()
        self._messages.say(self._visitor.t("The game is erased."))

    async def restore(self, key: str) -> None:
        t, kept_as = self._visitor.t, await self._library.files.restore(key)
        await self._scanner.start()
        shown = kept_as.encode(errors="replace").decode()
        self._messages.say(t("Done. The damaged file is kept as {name}.", name=shown))
