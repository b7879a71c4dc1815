"""Links to the served app, and their renewal."""

from dataclasses import dataclass

from scorer.library.documents.access import Access
from scorer.shell import routes
from scorer.shell.forms.inputs import Choice
from scorer.shell.messages import Offer, Question
from scorer.shell.peers import Peers
from scorer.shell.routes import Route
from scorer.shell.shell import Shell


def keeper_link(access: Access, game_key: str | None = None) -> str:
    route = Route(routes.PLAY, game_key) if game_key else Route()
    return access.link(route.address(access.keeper_key))


def one_time_link(access: Access) -> str:
    return access.link(Route().address(access.issue_one_time_key()))


def watch_link(access: Access, game_key: str) -> str:
    return access.link(Route(routes.PLAY, game_key).address(access.watch_key(game_key)))


@dataclass(eq=False)
class Invitations:
    access: Access
    _shell: Shell
    _peers: Peers

    def __post_init__(self) -> None:
        # The screen is held out to the whole table, and a camera takes whichever code it sees.
        self.shows_the_keepers_code = Choice(False)

    def ask_to_renew(self) -> None:
        t = self._shell.t
        lines = [t("The old codes stop working at once. Every other phone must scan again.")]
        self._shell.messages.show(
            Question(t("Renew the codes"), lines, Offer(t("Renew"), self._renew))
        )

    async def _renew(self) -> None:
        await self.access.renew()
        self._shell.visitor.exchange_key(self.access.keeper_key)
        self._peers.announce_new_keys()
