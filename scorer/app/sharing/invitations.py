"""Links to a shared table, and their renewal."""

from functools import partial

from scorer.app.shell.messages import Offer, Question
from scorer.app.shell.routes import Route, Screen
from scorer.app.window import Window
from scorer.library.access import TableKeys


def keeper_link(keys: TableKeys, game: str | None = None) -> str:
    return keys.link(str(Route(key=keys.keeper_key).to(Screen.PLAY, game)))


def watch_link(keys: TableKeys, game: str) -> str:
    return keys.link(str(Route(Screen.PLAY, game, keys.watch_key(game))))


def ask_to_renew(window: Window) -> None:
    t = window.t
    lines = [t("The old codes stop working at once. Every other phone must scan again.")]
    window.show(Question(t("Renew the codes"), lines, Offer(t("Renew"), partial(_renew, window))))


async def _renew(window: Window) -> None:
    if keys := window.shared.keys:
        await keys.renew()
        window.route = window.route._replace(key=keys.keeper_key)
        window.shared.draw_all()
