"""Where a window is and how it came there. A screen's form lasts while it is on that trail."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from scorer.i18n.refusals import EXPECTED
from scorer.shell.messages import Messages
from scorer.shell.routes import Route, Screen, parse_address
from scorer.shell.visitor import Visitor

Form = TypeVar("Form")


@dataclass
class _Stop:
    route: Route
    forms: dict[type, Any] = field(default_factory=dict)


class Navigator:
    def __init__(
        self, visitor: Visitor, messages: Messages, prepare: Callable[[Route], Awaitable[None]]
    ) -> None:
        """`prepare` reads what a route needs, and may refuse it."""
        self._visitor, self._messages, self._prepare = visitor, messages, prepare
        self._trail = [_Stop(Route())]

    @property
    def route(self) -> Route:
        return self._trail[-1].route

    @property
    def trail(self) -> list[Route]:
        return [stop.route for stop in self._trail]

    @property
    def address(self) -> str:
        return self.route.address(self._visitor.key)

    @property
    def previous(self) -> Route:
        return self._trail[-2].route if self._trail[1:] else self.route.parent

    @property
    def opened_from(self) -> Screen:
        """The screen of this game that Back leads to."""
        previous = self.previous
        return previous.screen if previous.game_key == self.route.game_key else Screen.PLAY

    def form(self, kind: type[Form], make: Callable[[], Form]) -> Form:
        forms = self._trail[-1].forms
        if kind not in forms:
            forms[kind] = make()
        form: Form = forms[kind]
        return form

    def form_behind(self, kind: type[Form]) -> Form | None:
        """The form of the screen that Back leads to, if it has one of this kind."""
        return self._trail[-2].forms.get(kind) if self._trail[1:] else None

    def forget_forms(self) -> None:
        self._trail[-1].forms.clear()

    def forget_game_forms(self) -> None:
        for stop in self._trail:
            if stop.route.game_key:
                stop.forms.clear()

    async def go(self, screen: Screen, game: str | None = None, subject: str = "") -> None:
        await self._arrive(self.route.to(screen, game, subject), leaving=False)

    async def go_instead(self, screen: Screen, game: str | None = None, subject: str = "") -> None:
        """Back will not lead to the screen that is left."""
        await self._arrive(self.route.to(screen, game, subject), leaving=True)

    async def back(self) -> None:
        if self._messages.panel:
            self._messages.show(None)
        else:
            await self._arrive_or_go_home(self.previous, leaving=True)

    async def follow(self, address: str) -> None:
        """Goes where the browser has gone: a link, a reload or its back button."""
        route, key = parse_address(address)
        self._visitor.present(key, route.game_key)
        if self._messages.panel and route == self.previous:
            self._messages.show(None)
        else:
            await self._arrive_or_go_home(route, leaving=False)

    async def _arrive_or_go_home(self, route: Route, leaving: bool) -> None:
        try:
            await self._arrive(route, leaving)
        except EXPECTED:
            await self._arrive(Route(), leaving=True)
            raise

    async def _arrive(self, route: Route, leaving: bool) -> None:
        await self._prepare(route)
        trail = self.trail
        if route in trail:
            del self._trail[trail.index(route) + 1 :]
        else:
            kept = self._trail[: len(trail) - (leaving and len(trail) > 1)]
            if (
                route.game_key
                and route.screen is not Screen.PLAY
                and kept[-1].route.game_key != route.game_key
            ):
                kept.append(_Stop(route.to(Screen.PLAY)))  # As after a reload.
                if route.parent != kept[-1].route:
                    kept.append(_Stop(route.parent))
            self._trail = [*kept, _Stop(route)]
        self._visitor.arrive(route)
        self._messages.clear()
