"""A game that has come in a link, before it is added."""

from functools import partial

from scorer.app.shell.messages import Messages, Offer, Question
from scorer.app.shell.navigator import Navigator
from scorer.app.shell.routes import Screen
from scorer.app.shell.visitor import Visitor
from scorer.formats.link import ROUTE, read_link
from scorer.formats.record import Record
from scorer.i18n import marked
from scorer.library.library import Library
from scorer.library.reception import Received
from scorer.rules.errors import Refusal

_OUTCOMES = {
    Received.UPDATED: marked("Your copy of the game has been brought up to date."),
    Received.KNOWN: marked("You have this game already, with all that the link holds."),
    Received.RESTORED: marked("The game is back."),
    Received.CONTRADICTS: marked("The link contradicts your copy. Choose what is right."),
}


class Incoming:
    def __init__(
        self, library: Library, navigator: Navigator, messages: Messages, visitor: Visitor
    ) -> None:
        self._library, self._navigator = library, navigator
        self._messages, self._visitor = messages, visitor
        self.found: Record | Refusal
        try:
            self.found = read_link(f"#/{ROUTE}/{navigator.route.subject}")
        except Refusal as refusal:
            self.found = refusal

    async def add(self, bring_back: bool = False) -> None:
        assert isinstance(self.found, Record)
        t, library = self._visitor.t, self._library
        outcome, key = await library.receive(self.found, bring_back)
        if outcome is Received.STILL_DELETED:
            agreed = Offer(t("Bring back"), partial(self.add, bring_back=True))
            self._messages.show(Question(t("You deleted this game"), [t("Bring it back?")], agreed))
            return
        await library.recent.note_played(key)
        await library.people.meet(self.found.evening.players)
        contradicts = outcome is Received.CONTRADICTS
        await self._navigator.go_instead(Screen.DIFFERENCES if contradicts else Screen.PLAY, key)
        self._messages.say(t(_OUTCOMES.get(outcome, marked("The game has been added."))))
