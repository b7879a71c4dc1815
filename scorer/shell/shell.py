"""What a view is given beside its state, and what a state navigates and speaks through."""

from dataclasses import dataclass

from scorer.i18n import Translator
from scorer.shell.device import Abilities, Device
from scorer.shell.gate import Gate, Handler
from scorer.shell.messages import Messages
from scorer.shell.navigator import Navigator
from scorer.shell.outgoing import Outgoing
from scorer.shell.visitor import Visitor


@dataclass(frozen=True, eq=False)
class Shell:
    gate: Gate
    navigator: Navigator
    messages: Messages
    outgoing: Outgoing
    visitor: Visitor
    device: Device

    @property
    def t(self) -> Translator:
        return self.visitor.t

    @property
    def abilities(self) -> Abilities:
        return self.device.abilities

    def link(self, screen: str, game_key: str | None = None, subject: str = "") -> Handler:
        return self.gate.tap(self.navigator.go, screen, game_key, subject)
