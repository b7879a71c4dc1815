"""One window. It wires the shell's parts together, and knows features only by their screens."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from scorer.library.documents.access import Access, Role
from scorer.library.library import Library
from scorer.shell import routes
from scorer.shell.countdown import CompleteEntry, Countdown, SavesItself
from scorer.shell.desk import Desk
from scorer.shell.device import Clock, Device
from scorer.shell.draft_keeper import DraftKeeper
from scorer.shell.gate import Gate
from scorer.shell.jobs import Jobs
from scorer.shell.messages import Messages
from scorer.shell.navigator import Navigator
from scorer.shell.outgoing import Outgoing
from scorer.shell.peers import Peers
from scorer.shell.routes import Route, RouteMap, Scope
from scorer.shell.scanner import Scanner
from scorer.shell.screens import KeyPress, Reads, Screen, TakesKeys
from scorer.shell.season_news import SeasonNews
from scorer.shell.shell import Shell
from scorer.shell.visitor import Visitor

State = TypeVar("State")


class Window:
    def __init__(
        self,
        library: Library,
        access: Access | None,
        peers: Peers,
        device: Device,
        clock: Clock,
        *,
        tab: str,
        screen_named: Callable[[str], Screen[Any]],
    ) -> None:
        self.library = library
        self.peers = peers
        self.device = device
        self.clock = clock
        self.tab = tab
        # Screens get `access` only at a shared table, but a private server has keys too.
        self.access = access if access and access.is_shared else None
        self._screen_named = screen_named
        self._lasting: dict[type, Any] = {}
        self.open_desk: Desk | None = None

        self.messages = Messages()
        self.visitor = Visitor(access, library.settings, device)
        self.gate = Gate(self.visitor, self.messages, device, clock, self)
        self.countdown = Countdown(self.gate, self.messages, clock, self._entry_that_saves_itself)
        self.jobs = Jobs(self.gate)
        self.scanner = Scanner(library, self.jobs, device)
        self.navigator = Navigator(
            RouteMap(screen_named),
            self.visitor,
            self.messages,
            may_leave=self.countdown.save_now,
            prepare=self._prepare,
            arrived=self._make_state,
        )
        self.outgoing = Outgoing(library.settings, self.jobs, self.messages, self.visitor, device)
        self.shell = Shell(
            self.gate, self.navigator, self.messages, self.outgoing, self.visitor, device
        )

    @property
    def desk(self) -> Desk:
        assert self.open_desk
        return self.open_desk

    @property
    def screen(self) -> Screen[Any]:
        is_watcher = self.visitor.role is Role.WATCHER
        return self._screen_named(routes.WATCHING if is_watcher else self.navigator.route.screen)

    @property
    def state(self) -> Any:
        """That of the screen which is shown."""
        screen = self.screen
        if screen.state_is_live:
            return screen.state(self)
        return self.navigator.kept(screen, partial(screen.state, self))

    def lasting(
        self,
        kind: type[State],
        make: Callable[[], State],
        still_good: Callable[[State], bool] = lambda _: True,
    ) -> State:
        if kind not in self._lasting or not still_good(self._lasting[kind]):
            self._lasting[kind] = make()
        state: State = self._lasting[kind]
        return state

    @property
    def arrangement(self) -> object:
        record_id = id(self.open_desk.record) if self.open_desk else None
        keys = self.navigator.state_here(TakesKeys)
        key_arrangement = keys.arrangement if keys else None
        return self.navigator.route, self.messages.panel, record_id, key_arrangement

    @property
    def games_saved(self) -> int:
        return self.library.files.saves

    @property
    def shows_the_next_deal(self) -> bool:
        if self.open_desk is None or self.messages.panel:
            return False
        return self.navigator.route.screen == routes.PLAY and not self.open_desk.game.finished

    async def after_an_action(self) -> None:
        await self.countdown.after_an_action()

    def note_missed_key(self) -> None:
        if keys := self.navigator.state_here(TakesKeys):
            keys.note_missed_key()

    @property
    def shows_a_list(self) -> bool:
        if self.visitor.role is not Role.KEEPER:
            return False
        return self.screen.reads is not Reads.NO_LIST and self.screen.scope is Scope.OUTSIDE_A_GAME

    async def catch_up(self) -> None:
        await self._watch_the_latest_game()
        if self.open_desk:
            await self.open_desk.open_game.catch_up()
        elif self.shows_a_list:
            await self.scanner.start()

    async def follow_the_table(self) -> None:
        """Moves a watcher on, or back, if the stored games have changed which one is the latest."""
        address_game = self.navigator.route.game_key
        if address_game is None or self.visitor.role is not Role.WATCHER:
            return
        latest = await self.peers.rematches.latest_since(address_game)
        shown = self.open_desk.open_game.key if self.open_desk else None
        if latest != shown:
            await self.gate.run(self._watch_the_latest_game, keepers_only=False)

    async def leave_rematch(self, rematch: str, game_before: str) -> None:
        """A keeper who is in a rematch that has been called off goes back to the game before."""
        if self.navigator.route.game_key == rematch and self.visitor.role is Role.KEEPER:
            await self.gate.run(partial(self.navigator.go_instead, routes.PLAY, game_before))

    async def press(self, press: KeyPress) -> None:
        """A key of a real keyboard. Only a keeper's screens have any use for one."""
        if self.visitor.role is not Role.KEEPER:
            return
        if press.key == "Escape":
            interrupted = self.messages.interruption is not None
            leave = self.gate.acknowledgement if interrupted else self.gate.tap(self.navigator.back)
            await self.gate.admit(leave, press.key)
            return
        if self.messages.panel:
            return
        keys = self.navigator.state_here(TakesKeys)
        handler = keys.handler_for(press, self.gate) if keys else None
        if handler:
            await self.gate.admit(handler, press.key)

    def close(self) -> None:
        self.countdown.stop()
        self._leave_desk()
        self.jobs.cancel()

    def _entry_that_saves_itself(self) -> CompleteEntry | None:
        if not self.library.settings.current.save_at_last_tap:
            return None
        if self.open_desk is None or self.open_desk.open_game.deleted:
            return None
        if self.visitor.role is not Role.KEEPER or self.messages.interruption:
            return None
        if self.navigator.route.screen != routes.PLAY:
            return None
        state = self.state
        return state.complete_entry if isinstance(state, SavesItself) else None

    async def _watch_the_latest_game(self) -> None:
        if self.visitor.role is Role.WATCHER:
            await self._prepare(self.navigator.route)
            self._make_state()

    async def _prepare(self, route: Route) -> None:
        role = self.visitor.role_at(route.game_key)
        if role is Role.STRANGER or route.game_key is None:
            self._leave_desk()
        elif role is Role.WATCHER:
            await self._sit_at_the_latest_since(route.game_key)
        else:
            await self._sit_at(route.game_key)
            if route.screen != routes.CORRECTION:
                self.desk.drafts.put_correction(None)
        reads = self._screen_named(route.screen).reads
        if role is not Role.KEEPER or reads is Reads.NO_LIST:
            self.scanner.stop()
        else:
            await self.scanner.start(in_a_hurry=reads is Reads.ALL)

    def _make_state(self) -> object:
        """On arrival, because making a state may read a file, which drawing must not."""
        return None if self.visitor.role is Role.STRANGER else self.state

    async def _sit_at_the_latest_since(self, game: str) -> None:
        """A watcher's address and key stay those of the game that they were invited to."""
        if latest := await self.peers.rematches.latest_since(game):
            await self._sit_at(latest)
        else:
            self._leave_desk()

    async def _sit_at(self, key: str) -> None:
        open_game = await self.library.open(key)
        if self.open_desk and self.open_desk.open_game is open_game:
            return
        self._leave_desk()
        self.library.game_index.load()
        drafts = DraftKeeper(self.library.recent, self.jobs, key, self.tab)
        if self.visitor.role_at(key) is Role.KEEPER:
            drafts.load(open_game.record, self.peers.tabs_in_use())
            self.peers.announce_reload(self.tab, key)
        self.open_desk = Desk(
            open_game,
            drafts,
            SeasonNews(self.library, self.jobs, key),
            self.library.people,
            self.countdown,
            self.shell,
            self.clock,
        )

    def _leave_desk(self) -> None:
        if self.open_desk:
            self.open_desk.drafts.put_correction(None)
            self.open_desk.leave()
        self.navigator.forget_game_states()
        self.open_desk = None
