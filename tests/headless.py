"""The real Flet side of the app, with a stand-in for the Flutter client. Needs Flet alone."""

import asyncio
from datetime import datetime, timedelta
from functools import partial, wraps
from types import SimpleNamespace
from unittest.mock import patch

import flet as ft
import msgpack
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import MessageAction, configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from scorer.display.visits import Visits
from scorer.display.windows import Windows
from scorer.shell.debounce import SLOW_DOUBLE_TAP_SECONDS
from scorer.shell.device import Clock
from storage.folder import Folder
from storage.shelf import Store


class TestClock(Clock):
    """Moves only when told to."""

    __test__ = False

    def __init__(self):
        self.passed = 0.0
        self._alarms = {}

    async def sleep(self, seconds):
        alarm = asyncio.Event()
        self._alarms[asyncio.current_task()] = self.passed + seconds, alarm
        await alarm.wait()

    async def advance(self, seconds):
        """Unlike a change to `passed`, it wakes each sleeper on the way and lets it finish."""
        until = self.passed + seconds
        while times := [at for at, _ in self._alarms.values() if at <= until]:
            self.passed = max(self.passed, min(times))
            woken = [task for task, (at, _) in self._alarms.items() if at <= self.passed]
            for task in woken:
                self._alarms.pop(task)[1].set()
            while not all(task.done() or task in self._alarms for task in woken):
                await asyncio.sleep(0)
        self.passed = until

    def seconds(self):
        return self.passed

    def now(self):
        return datetime.fromisoformat("2026-12-25T20:00+01:00") + timedelta(seconds=self.passed)

    def local(self, moment):
        return moment.astimezone(self.now().tzinfo)


class App:
    """One run of the app on a data folder."""

    def __init__(self, folder, access=None, medium=None):
        self.clock = TestClock()
        self.windows = Windows(Store(medium or Folder(folder)), access, clock=self.clock)
        self.library, self.visits = self.windows.library, Visits(self.windows)
        # As a server does, it holds each session. One that a test let go of would be collected at
        # any moment, and its window could then no longer be drawn.
        self._clients = []

    async def open(self, route="/", answers=(), platform=ft.PagePlatform.ANDROID, tab=None):
        client = Client(answers, self.clock)
        self._clients.append(client)

        async def main(page):
            client.window = (await self.visits.show(page)).window

        if tab:
            with patch.object(self.windows, "open", partial(_open_as, self.windows, tab)):
                return await client.start_with(main, route, platform)
        return await client.start_with(main, route, platform)


def _open_as(windows, tab, device, _):
    return Windows.open(windows, device, tab)


def in_a_loop(test):
    @wraps(test)
    def run(**fixtures):
        asyncio.run(test(**fixtures))

    return run


class Client(Connection):
    """Has no services: it answers every call with an error, except those in `answers`."""

    def __init__(self, answers=(), clock=None):
        super().__init__()
        self.loop, self.pubsubhub = asyncio.get_running_loop(), PubSubHub()
        self.page_url, self.page_name = "http://127.0.0.1", ""
        self.answers, self.calls = dict(answers), []
        self.session, self.window, self.clock = Session(self), None, clock

    def send_message(self, message):
        msgpack.packb(message.body, default=configure_encode_object_for_msgpack(ft.BaseControl))
        assert message.action is not MessageAction.SESSION_CRASHED, message.body
        if message.action is MessageAction.INVOKE_METHOD:
            call = message.body
            self.calls.append(SimpleNamespace(name=call.name, arguments=call.args))
            if call.name == "push_route":
                self._echo = asyncio.create_task(self._changed_route(call.args["route"]))
            error = None if call.name in self.answers else "not on this platform"
            answer = call.control_id, call.call_id, self.answers.get(call.name), error
            self.loop.call_soon(self.session.handle_invoke_method_results, *answer)

    async def start_with(self, main, route, platform=ft.PagePlatform.ANDROID):
        self.page = page = self.session.page
        page.route, page.platform, page.width, page.height = route, platform, 360, 640
        encode = configure_encode_object_for_msgpack(ft.BaseControl)
        msgpack.packb(self.session.get_page_patch(), default=encode)
        _context_page.set(page)
        await main(page)
        await self.settle()
        return self

    def controls(self):
        return list(_descendants(self.page.views[0].controls))

    def controls_on_top(self):
        """Not those beneath a panel."""
        drawn = _descendants(self.page.views[0].controls)
        layers = next(control for control in drawn if isinstance(control, ft.Stack))
        return list(_descendants(layers.controls[-1]))

    def text(self):
        said = (
            getattr(each, "label", None) or getattr(each, "value", None) for each in self.controls()
        )
        errors = (getattr(each, "error", None) for each in self.controls())
        return " | ".join(each for each in (*said, *errors) if isinstance(each, str))

    def buttons(self):
        """(name, control), in the order of the screen."""
        found = (each for each in self.controls_on_top() if getattr(each, "on_click", None))
        return [(each.content.label, each) for each in found]

    def button(self, name):
        """By its whole name, or by how the name begins if that ends in "…"."""
        for label, control in self.buttons():
            if label == name or (name.endswith("…") and label.startswith(name[:-1])):
                return control
        raise AssertionError(f"no {name!r} in: {self.text()}")

    def field(self, label):
        fields = (each for each in self.controls_on_top() if isinstance(each, ft.TextField))
        return next(each for each in fields if each.label == label)

    async def tap(self, *steps):
        """As a player who has looked first. A pair of label and text is typed."""
        for step in steps:
            if isinstance(step, tuple):
                await self.type(*step)
                continue
            if self.clock:
                await self.clock.advance(2)
            else:
                await asyncio.sleep(SLOW_DOUBLE_TAP_SECONDS + 0.05)
            await self.click(self.button(step))

    async def wait(self, seconds):
        await self.settle()  # A task that has only just been made has yet to fall asleep.
        await self.clock.advance(seconds)
        await self.settle()

    async def type(self, label, text):
        field = self.field(label)
        self.session.apply_patch(field._i, {"value": text})
        await self.session.dispatch_event(field._i, "change", text)

    async def click(self, control):
        """At once, however soon after the last tap."""
        await self.session.dispatch_event(control._i, "click", None)
        await self.settle()

    def resize(self, width, height):
        self.page.width = width
        self.page.height = height
        self.window.device.draw()

    async def go(self, address):
        await self._changed_route(address)
        await self.settle()

    async def _changed_route(self, address):
        await self.session.dispatch_event(self.page._i, "route_change", {"route": address})

    async def settle(self):
        for _ in range(10):
            await asyncio.sleep(0)

    async def finish_jobs(self):
        while jobs := [job for job in self.window.jobs.running if not job.done()]:
            await asyncio.wait(jobs)

    async def wait_for(self, words):
        for _ in range(500):
            if words in self.text():
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"no {words!r} in: {self.text()}")


def _descendants(root):
    """The visible controls, in the order of the screen. A loop is quicker than nested yields."""
    # The last item is visited next, so each control's parts are added in reverse.
    unvisited = [root]
    while unvisited:
        value = unvisited.pop()
        if isinstance(value, list):
            unvisited += reversed(value)
        elif isinstance(value, ft.BaseControl) and getattr(value, "visible", True):
            yield value
            parts = (getattr(value, name, None) for name in ("controls", "content", "_b"))
            unvisited += [part for part in parts if part is not None]
