"""One window. It only wires the shell's parts together, and gives each feature those it uses."""

from functools import cached_property, partial

from scorer.features.corrections.state import forms
from scorer.features.corrections.state.choice_form import ChoiceForm
from scorer.features.corrections.state.table_form import TableForm
from scorer.features.history.state.history import HistoryForm, Upkeep
from scorer.features.play.state.actions import Corrections, Leaving
from scorer.features.play.state.keyboard import Keyboard
from scorer.features.play.state.pad import Pad
from scorer.features.play.state.sheet_view import SheetView
from scorer.features.play.state.undo import Undo
from scorer.features.setup.state import new_game
from scorer.features.setup.state.preferences import Preferences
from scorer.features.sharing.state import backup_form
from scorer.features.sharing.state.incoming import Incoming
from scorer.features.sharing.state.invitations import Renewal
from scorer.features.statistics.state.people_form import PeopleForm
from scorer.features.statistics.state.season_form import SeasonForm
from scorer.i18n import Translator
from scorer.library.access import Access, Role
from scorer.library.library import Library
from scorer.shell.desk import Desk
from scorer.shell.device import Clock, Device
from scorer.shell.draft_keeper import DraftKeeper
from scorer.shell.gate import Gate, Handler
from scorer.shell.jobs import Jobs
from scorer.shell.messages import Messages
from scorer.shell.navigator import Navigator
from scorer.shell.outgoing import Outgoing
from scorer.shell.peers import Peers
from scorer.shell.routes import LISTING_SCREENS, Route, Screen
from scorer.shell.scanner import Scanner
from scorer.shell.visitor import Visitor

_ENTRY_SCREENS = (Screen.PLAY, Screen.CORRECTION)
_CONTENT_WITH_THE_LATEST = (Screen.HOME, Screen.NEW_GAME, Screen.OLD_GAME, Screen.TABLE)


class Window:
    def __init__(
        self,
        library: Library,
        access: Access | None,
        peers: Peers,
        device: Device,
        clock: Clock,
        tab: str,
    ) -> None:
        self.library, self.device, self.clock = library, device, clock
        self.access = access if access and access.is_shared else None
        """Only at a shared table, where there are others to invite."""
        self._keys = access
        self._peers, self.tab = peers, tab
        self.messages = Messages()
        self.visitor = Visitor(access, library.settings, device)
        self.gate = Gate(self.visitor, self.messages, device, clock, self)
        self.jobs = Jobs(self.gate)
        self.scanner = Scanner(library, self.jobs, device)
        self.navigator = Navigator(self.visitor, self.messages, self._prepare)
        self.open_desk: Desk | None = None
        self._setup: new_game.SetupForm | None = None
        self._incoming: Incoming | None = None

    @property
    def t(self) -> Translator:
        return self.visitor.t

    @property
    def desk(self) -> Desk:
        """For the screens of a game."""
        assert self.open_desk
        return self.open_desk

    @property
    def arrangement(self) -> object:
        route, desk = self.navigator.route, self.open_desk
        entry = self.pad.entry if self._shows_the_pad else None
        return route, self.messages.panel, desk and id(desk.record), entry and entry.choice

    @property
    def games_saved(self) -> int:
        return self.library.files.saves

    def note_missed_key(self) -> None:
        if self._shows_the_pad:
            self.pad.note_missed_key()

    @property
    def shows_a_list(self) -> bool:
        return self.visitor.role is Role.KEEPER and self.navigator.route.screen in LISTING_SCREENS

    @property
    def _shows_the_pad(self) -> bool:
        return self.open_desk is not None and self.navigator.route.screen in _ENTRY_SCREENS

    def link(self, screen: Screen, game: str | None = None, subject: str = "") -> Handler:
        return self.gate.tap(self.navigator.go, screen, game, subject)

    async def catch_up(self) -> None:
        if self.open_desk:
            await self.open_desk.open_game.catch_up()
        elif self.shows_a_list:
            await self.scanner.start()

    async def move_on(self, left: str, entered: str) -> None:
        """If this window shows the game that the table has left, it follows them to the next."""
        role = self.visitor.role
        if self.navigator.route.game_key != left or role is Role.STRANGER:
            return
        if self._keys and role is Role.WATCHER:
            self.visitor.exchange_key(self._keys.watch_key(entered))
        go = partial(self.navigator.go_instead, Screen.PLAY, entered)
        await self.gate.run(go, keepers_only=False)

    async def press(self, key: str, control: bool, shift: bool) -> None:
        """A key of a real keyboard."""
        screen, desk = self.navigator.route.screen, self.open_desk
        if key == "Escape":
            interrupted = self.messages.interruption is not None
            leave = self.gate.acknowledgement if interrupted else self.gate.tap(self.navigator.back)
            await self.gate.admit(leave, key)
        elif desk is None or self.messages.panel or self.visitor.role is not Role.KEEPER:
            return
        elif control:
            step = {"Z": desk.redo if shift else self.undo.press, "Y": desk.redo}.get(key)
            if step and screen in (*_ENTRY_SCREENS, Screen.SHEET):
                await self.gate.admit(self.gate.tap(step), key)
        elif self._shows_the_pad and (action := self._keyboard.action_for(key)):
            await self.gate.admit(self.gate.key(action), key.removeprefix("Numpad "))

    def close(self) -> None:
        self._leave_desk()
        self.jobs.cancel()

    @property
    def pad(self) -> Pad:
        correcting = self.navigator.route.screen is Screen.CORRECTION
        shell = self.navigator, self.messages, self.clock
        make = partial(Pad, self.desk, self.library.settings, *shell, correcting=correcting)
        return self.navigator.form(Pad, make)

    @property
    def _keyboard(self) -> Keyboard:
        return self.navigator.form(Keyboard, partial(Keyboard, self.pad))

    @property
    def undo(self) -> Undo:
        return Undo(self.desk, self.navigator, self.messages, self.visitor, self._peers)

    @property
    def corrections(self) -> Corrections:
        return Corrections(self.desk, self.messages, self.visitor)

    @property
    def leaving(self) -> Leaving:
        shell = self.navigator, self.messages, self.visitor, self.scanner, self.clock, self._peers
        return Leaving(self.desk, self.library, *shell)

    @property
    def sheet_view(self) -> SheetView:
        return self.navigator.form(SheetView, SheetView)

    def game_form(self, kind: type[forms.Form]) -> forms.Form:
        """One that needs nothing but the desk."""
        return self.navigator.form(kind, partial(kind, self.desk))

    @property
    def date_form(self) -> forms.DateForm:
        return self.navigator.form(forms.DateForm, partial(forms.DateForm, self.desk, self.clock))

    @property
    def seating_form(self) -> forms.SeatingForm:
        make = partial(forms.SeatingForm, self.desk, self.library.people)
        return self.navigator.form(forms.SeatingForm, make)

    @property
    def stake_form(self) -> forms.StakeForm:
        make = partial(forms.StakeForm, self.desk, self.t)
        return self.navigator.form(forms.StakeForm, make)

    @property
    def table_form(self) -> TableForm:
        return self.navigator.form(TableForm, partial(TableForm, self.desk, self.library))

    @property
    def choice_form(self) -> ChoiceForm:
        return self.game_form(ChoiceForm)

    @property
    def setup_form(self) -> new_game.SetupForm:
        """It outlasts its screen, so that going back loses no name."""
        if not (self._setup and self._setup.is_current):
            self._setup = new_game.SetupForm(self._setup_parts)
        return self._setup

    @property
    def old_game_form(self) -> new_game.OldGameForm:
        make = partial(new_game.OldGameForm, self._setup_parts)
        return self.navigator.form(new_game.OldGameForm, make)

    @property
    def preferences(self) -> Preferences:
        return self.navigator.form(
            Preferences, partial(Preferences, self.library.settings, self._peers)
        )

    @property
    def history_form(self) -> HistoryForm:
        return self.navigator.form(HistoryForm, partial(HistoryForm, self.library))

    @cached_property
    def upkeep(self) -> Upkeep:
        return Upkeep(
            self.library, self.scanner, self.navigator, self.messages, self.visitor, self.device
        )

    @cached_property
    def season_form(self) -> SeasonForm:
        return SeasonForm(self.library)

    @cached_property
    def people_form(self) -> PeopleForm:
        return PeopleForm(self.library, self.navigator, self.messages, self.visitor)

    @cached_property
    def outgoing(self) -> Outgoing:
        return Outgoing(self.library.settings, self.jobs, self.messages, self.visitor, self.device)

    @property
    def incoming(self) -> Incoming:
        assert self._incoming
        return self._incoming

    @property
    def backup_form(self) -> backup_form.BackupForm:
        shell = self.navigator, self.messages, self.visitor, self.jobs, self.scanner
        parts = backup_form.BackupParts(
            self.library, self.outgoing, *shell, self.device, self.clock
        )
        return self.navigator.form(backup_form.BackupForm, partial(backup_form.BackupForm, parts))

    @property
    def renewal(self) -> Renewal:
        assert self.access
        return Renewal(self.access, self.visitor, self.messages, self._peers)

    @property
    def _setup_parts(self) -> new_game.SetupParts:
        return new_game.SetupParts(
            self.library, self.navigator, self.messages, self.visitor, self.clock
        )

    async def _prepare(self, route: Route) -> None:
        role = self.visitor.role_at(route.game_key)
        if role is Role.STRANGER or route.game_key is None:
            self._leave_desk()
        else:
            await self._sit_at(route.game_key)
            if route.screen is not Screen.CORRECTION:
                self.desk.drafts.put_correction(None)
        if role is Role.KEEPER and route.screen is Screen.INCOMING:
            shell = self.navigator, self.messages, self.visitor
            self._incoming = Incoming(route.subject, self.library, *shell)
        if role is Role.KEEPER and route.screen in (*LISTING_SCREENS, Screen.TABLE):
            await self.scanner.start(in_a_hurry=route.screen not in _CONTENT_WITH_THE_LATEST)
        else:
            self.scanner.stop()

    async def _sit_at(self, key: str) -> None:
        open_game = await self.library.open(key)
        if self.open_desk is None or self.open_desk.open_game is not open_game:
            self._leave_desk()
            self.library.catalogue.load()
            drafts = DraftKeeper(self.library.recent, self.jobs, key, self.tab)
            if self.visitor.role_at(key) is Role.KEEPER:
                drafts.load(open_game.record, self._peers.tabs_in_use())
            shell = self.visitor, self.navigator, self.messages, self.gate, self.device, self.clock
            self.open_desk = Desk(
                open_game, drafts, self.library.people, self.library.settings, *shell
            )

    def _leave_desk(self) -> None:
        if self.open_desk:
            self.open_desk.drafts.put_correction(None)
            self.open_desk.leave()
            self.navigator.forget_game_forms()
        self.open_desk = None
