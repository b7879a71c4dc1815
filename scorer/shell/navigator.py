"""Where a window is and how it came there. A screen's state lasts while it is on that trail."""

from collections.abc import Awaitable, Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from scorer.i18n.refusals import EXPECTED
from scorer.library.documents.access import Role
from scorer.shell import routes
from scorer.shell.messages import Messages, Offer, Question
from scorer.shell.routes import Options, Route, RouteMap, options_in
from scorer.shell.visitor import Visitor

State = TypeVar("State")


class HasOptions:
    """The state of a screen that keeps its choices in the address, so that a reload keeps them."""

    @property
    def options(self) -> Options:
        return {}

    def take_options(self, options: Options) -> None:
        """They come from an address, and so may be anything."""


class HoldsChanges:
    """The state of a form. Leaving it with changes that are not applied raises a question."""

    def would_hide_changes(self, going_to: Route) -> bool:
        raise NotImplementedError

    async def apply(self) -> None:
        raise NotImplementedError

    def discard(self) -> None:
        raise NotImplementedError


@dataclass
class ScrollPlace:
    """How far down a screen is scrolled, in pixels."""

    now: float = 0
    to_return_to: float = 0
    """Set when the screen is left, until it has been scrolled there again."""


@dataclass
class _Stop:
    """One screen on the trail, with what is kept for it."""

    route: Route
    states: dict[Hashable, Any] = field(default_factory=dict)
    place: ScrollPlace = field(default_factory=ScrollPlace)


class Navigator:
    def __init__(
        self,
        route_map: RouteMap,
        visitor: Visitor,
        messages: Messages,
        *,
        may_leave: Callable[[], Awaitable[bool]],
        prepare: Callable[[Route], Awaitable[None]],
        arrived: Callable[[], object],
    ) -> None:
        """`prepare` reads what a route needs, and may refuse it. `arrived` follows each move.

        `may_leave` finishes what the present screen has waiting, and says if that went through.
        """
        self._map = route_map
        self._visitor = visitor
        self._messages = messages
        self._may_leave = may_leave
        self._prepare = prepare
        self._arrived = arrived
        # From Home to the present screen. It is never empty, and holds no route twice.
        self._trail = [_Stop(Route())]

    @property
    def route(self) -> Route:
        return self._trail[-1].route

    @property
    def trail(self) -> list[Route]:
        return [stop.route for stop in self._trail]

    @property
    def place(self) -> ScrollPlace:
        return self._trail[-1].place

    @property
    def address(self) -> str:
        state = self.state_here(HasOptions)
        return self.route.address(self._visitor.key, state.options if state else None)

    @property
    def previous(self) -> Route:
        """Where Back leads."""
        if len(self._trail) == 1:
            return self._map.parent_of(self.route)
        return self._trail[-2].route

    def way_back(self, screen: str = routes.SHEET) -> str:
        """`screen` if the keeper came from it, or else play, where a wide screen lists deals."""
        return screen if self.previous.screen == screen else routes.PLAY

    def kept(self, key: Hashable, make: Callable[[], State]) -> State:
        """Made once, and kept for as long as the present screen is on the trail."""
        states = self._trail[-1].states
        if key not in states:
            states[key] = make()
        state: State = states[key]
        return state

    def state_here(self, kind: type[State]) -> State | None:
        return _first_of_kind(self._trail[-1].states.values(), kind)

    def forget_state(self) -> None:
        self._trail[-1].states.clear()

    def forget_game_states(self) -> None:
        for stop in self._trail:
            if stop.route.game_key:
                stop.states.clear()

    async def go(self, screen: str, game_key: str | None = None, subject: str = "") -> None:
        """With no `game_key`, it stays in the present game."""
        await self._arrive(self._route_to(screen, game_key, subject), replacing=False)

    async def go_instead(self, screen: str, game_key: str | None = None, subject: str = "") -> None:
        """Back will not lead to the screen that is left."""
        await self._arrive(self._route_to(screen, game_key, subject), replacing=True)

    async def back(self) -> None:
        if self._messages.panel:
            self._messages.show(None)
        else:
            await self._arrive_or_go_home(self.previous, replacing=True)

    async def follow(self, address: str) -> None:
        """Goes where the browser has gone: a link, a reload or its back button."""
        route, key = self._map.parse(address)
        self._visitor.present(key, route.game_key)
        if self._messages.panel and route == self.previous:
            # The browser's Back closes a panel first, as the app's own does.
            self._messages.show(None)
        else:
            await self._arrive_or_go_home(route, replacing=False)
            if state := self.state_here(HasOptions):
                state.take_options(options_in(address))

    def _route_to(self, screen: str, game_key: str | None, subject: str) -> Route:
        return self._map.route(screen, game_key or self.route.game_key, subject)

    async def _arrive_or_go_home(self, route: Route, *, replacing: bool) -> None:
        try:
            await self._arrive(route, replacing=replacing)
        except EXPECTED:
            await self._arrive(Route(), replacing=True)
            raise

    async def _arrive(self, route: Route, *, replacing: bool) -> None:
        if route != self.route and not await self._may_leave():
            return
        if form := self._form_in_the_way(route):
            self._ask_about(form, route, partial(self._arrive, route, replacing=replacing))
            return
        await self._prepare(route)
        if route != self.route:
            self.place.to_return_to = self.place.now
        if route in self.trail:
            # Going to a screen that is on the trail means going back to it.
            position = self.trail.index(route)
            del self._trail[position + 1 :]
        else:
            if replacing and len(self._trail) > 1:
                self._trail.pop()
            self._trail += [_Stop(step) for step in self._way_to(route)]
        self._visitor.arrive(route)
        self._messages.clear()
        self._arrived()

    def _form_in_the_way(self, route: Route) -> HoldsChanges | None:
        # Only a keeper is shown questions, so nobody else could get past one.
        if route == self.route or self._visitor.role is not Role.KEEPER:
            return None
        form = self.state_here(HoldsChanges)
        return form if form and form.would_hide_changes(route) else None

    def _ask_about(
        self, form: HoldsChanges, route: Route, go_on: Callable[[], Awaitable[None]]
    ) -> None:
        async def apply() -> None:
            await form.apply()
            # Applying may have raised a question of its own, which must be answered first.
            if not self._form_in_the_way(route):
                said = self._messages.notice
                await go_on()
                self._messages.notice = said

        async def discard() -> None:
            form.discard()
            await go_on()

        t = self._visitor.t
        answers = Offer(t("Apply"), apply), Offer(t("Discard"), discard)
        self._messages.show(Question(t("Apply your changes?"), [], *answers))

    def _way_to(self, route: Route) -> list[Route]:
        """The routes to add to the trail.

        A reload can open a screen deep inside a game. The screens above it are then added too,
        so that Back leads through them.
        """
        enters_a_game = route.game_key and route.game_key != self.route.game_key
        if not enters_a_game or route.screen == routes.PLAY:
            return [route]
        play = Route(routes.PLAY, route.game_key)
        parent = self._map.parent_of(route)
        return [play, route] if parent == play else [play, parent, route]


def _first_of_kind(states: Iterable[object], kind: type[State]) -> State | None:
    return next((state for state in states if isinstance(state, kind)), None)
