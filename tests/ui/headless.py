"""The real Flet side of the app, with a stand-in for the Flutter client. Needs Flet alone."""

import asyncio
import dataclasses
from types import SimpleNamespace

import flet as ft
import msgpack
from flet.controls.context import _context_page
from flet.messaging.connection import Connection
from flet.messaging.protocol import MessageAction, configure_encode_object_for_msgpack
from flet.messaging.session import Session
from flet.pubsub.pubsub_hub import PubSubHub

from scorer.ui.page import PageDevice


class Client(Connection):
    """Has no services: it answers every call with an error, except those in `answers`."""

    def __init__(self, answers=()):
        super().__init__()
        self.loop, self.pubsubhub = asyncio.get_running_loop(), PubSubHub()
        self.answers, self.calls = dict(answers), []
        self.session, self.window = Session(self), None

    def send_message(self, message):
        msgpack.packb(message.body, default=configure_encode_object_for_msgpack(ft.BaseControl))
        if message.action is MessageAction.INVOKE_METHOD:
            call = message.body
            self.calls.append(SimpleNamespace(name=call.name, arguments=call.args))
            error = None if call.name in self.answers else "not on this platform"
            answer = call.control_id, call.call_id, self.answers.get(call.name), error
            self.loop.call_soon(self.session.handle_invoke_method_results, *answer)

    async def start(self, shared, route="/", platform=ft.PagePlatform.ANDROID):
        async def main(page):
            device = PageDevice(shared, page)
            await device.start()
            self.window = device.window

        return await self.start_with(main, route, platform)

    async def start_with(self, main, route, platform=ft.PagePlatform.ANDROID):
        self.page = page = self.session.page
        page.route, page.platform, page.width, page.height = route, platform, 360, 640
        encode = configure_encode_object_for_msgpack(ft.BaseControl)
        msgpack.packb(self.session.get_page_patch(), default=encode)
        _context_page.set(page)
        await main(page)
        return self

    def controls(self):
        return list(_descendants(self.page.views[0].controls))

    def text(self):
        said = (
            getattr(each, "label", None) or getattr(each, "value", None) for each in self.controls()
        )
        return " | ".join(each for each in said if isinstance(each, str))

    def button(self, name):
        for each in self.controls():
            label = getattr(getattr(each, "content", None), "label", None) or ""
            named = label.startswith(name[:-1]) if name.endswith("…") else label == name
            if named and getattr(each, "on_click", None):
                return each
        raise AssertionError(f"no {name!r} in: {self.text()}")

    async def tap(self, *names):
        """As a player who has looked first. `click` does not wait."""
        for name in names:
            if self.window:
                self.window._settled_at = 0
            await self.click(self.button(name))

    async def type(self, label, text):
        [field] = [each for each in self.controls() if getattr(each, "label", None) == label]
        self.session.apply_patch(field._i, {"value": text})
        await self.session.dispatch_event(field._i, "change", text)

    async def click(self, control):
        await self.session.dispatch_event(control._i, "click", None)
        await self.settle()

    async def settle(self):
        for _ in range(10):
            await asyncio.sleep(0)


def _descendants(value):
    if isinstance(value, list):
        for item in value:
            yield from _descendants(item)
    elif isinstance(value, ft.BaseControl):
        yield value
        names = ("_b", "content", "controls")
        for field in dataclasses.fields(value):
            if field.name in names:
                yield from _descendants(getattr(value, field.name))
