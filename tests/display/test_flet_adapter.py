"""Each test holds Flet to something that one of our two adapters relies on."""

import asyncio
import inspect
import re
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import flet as ft
import flet_web
import msgpack
import pytest
from flet.messaging.protocol import MessageAction, configure_encode_object_for_msgpack
from flet.utils import validation
from flet_web.fastapi import app_manager
from flet_web.fastapi.flet_app import FletApp

import scorer
from scorer.display import flet_adapter
from scorer.hosts import STATIC
from scorer.widgets import theme
from tests.headless import Client, in_a_loop

SOURCE = Path(scorer.__file__).parent
PYTHON_ADAPTER = Path(flet_adapter.__file__)
SCRIPT_ADAPTER = STATIC / "flet-adapter.js"
FLET = Path(ft.__file__).parent
WEB_CLIENT = Path(flet_web.__file__).parent / flet_adapter.CLIENT_FOLDER


def script_constant(name):
    return re.search(rf'var {name} = "?(\w+)"?;', SCRIPT_ADAPTER.read_text("utf-8"))[1]


async def blank_client():
    async def main(page):
        pass

    return await Client().start_with(main, "/")


def on_the_wire(value):
    encode = configure_encode_object_for_msgpack(ft.BaseControl)
    return msgpack.unpackb(msgpack.packb(value, default=encode))


@in_a_loop
async def test_a_message_to_the_script_is_the_frame_that_it_expects():
    connection = FletApp.__new__(FletApp)
    frames = asyncio.Queue()
    connection._FletApp__send_queue = frames
    page = SimpleNamespace(session=SimpleNamespace(connection=connection))
    flet_adapter.send_to_script(page, "Žofie")
    head = bytes([int(script_constant("DATA_FRAME"))]) + script_constant("CHANNEL").encode()
    assert frames.get_nowait() == head + "Žofie".encode()


@in_a_loop
async def test_the_event_that_the_script_sends_reaches_the_listener():
    client = await blank_client()
    heard = asyncio.Queue()
    flet_adapter.listen_to_script(client.page, heard.put)
    await client.session.dispatch_event(int(script_constant("PAGE_ID")), "connect", "Žofie")
    assert heard.get_nowait() == "Žofie"
    assert int(script_constant("CONTROL_EVENT")) == MessageAction.CONTROL_EVENT.value
    assert f"ptype == {int(script_constant('PROTOCOL_FRAME')):#04x}" in inspect.getsource(FletApp)


@in_a_loop
async def test_a_page_knows_that_its_connection_has_dropped():
    client = await blank_client()
    assert flet_adapter.is_connected(client.page)
    await client.session.disconnect(1)
    assert not flet_adapter.is_connected(client.page)


@pytest.mark.parametrize("palette", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_a_theme_as_a_dictionary_is_sent_as_flets_own_class_would_be(palette):
    fields = theme.theme_of(palette)
    styles = {name: ft.TextStyle(**style) for name, style in fields["text_theme"].items()}
    typed_fields = {
        "color_scheme": ft.ColorScheme(**fields["color_scheme"]),
        "text_theme": ft.TextTheme(**styles),
        "visual_density": ft.VisualDensity(fields["visual_density"]),
    }
    defaults = on_the_wire(ft.Theme())
    assert not any(defaults.values())
    assert defaults | on_the_wire(fields) == on_the_wire(ft.Theme(**fields | typed_fields))


@in_a_loop
async def test_a_redrawing_happens_at_once_and_its_exception_reaches_us():
    words = ["second", "first"]

    @ft.component
    def Root():
        return ft.Text(words.pop())

    client = await blank_client()
    redraw = flet_adapter.render_root(client.page, Root)
    assert client.text() == "first"
    redraw()
    assert client.text() == "second"
    with pytest.raises(IndexError):
        redraw()


def test_the_server_finds_no_session_to_resume(monkeypatch):
    monkeypatch.setattr(app_manager, "get_session", app_manager.get_session)
    monkeypatch.setitem(app_manager._FletAppManager__sessions, "earlier", "its session")
    assert asyncio.run(app_manager.get_session("earlier")) == "its session"
    flet_adapter.never_resume_sessions()
    assert asyncio.run(app_manager.get_session("earlier")) is None
    assert "candidate = await app_manager.get_session(" in inspect.getsource(FletApp)


def test_a_server_is_wanted_when_flet_is_told_so_or_has_no_display(monkeypatch):
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.delenv("FLET_FORCE_WEB_SERVER", raising=False)
    assert not flet_adapter.wants_a_server()
    monkeypatch.setenv("FLET_FORCE_WEB_SERVER", "true")
    assert flet_adapter.wants_a_server()


def test_the_desktop_client_can_be_fetched_beforehand(monkeypatch):
    fetched = []
    monkeypatch.setattr("flet_desktop.ensure_client_cached", lambda: fetched.append("client"))
    flet_adapter.fetch_desktop_client()
    assert fetched == ["client"]


def test_the_web_client_has_the_files_that_the_site_takes():
    assert [name for name in flet_adapter.CLIENT_FILES if not (WEB_CLIENT / name).is_file()] == []


@in_a_loop
async def test_drawing_a_prepared_control_works_out_no_more_checks():
    class Special(ft.Text):
        pass

    client = await blank_client()
    client.page.add(ft.Text("plain"))
    flet_adapter.prepare_to_draw(Special)
    worked_out = validation._compile_class_spec.cache_info().misses
    client.page.add(Special("prepared"))
    assert validation._compile_class_spec.cache_info().misses == worked_out
    client.page.add(type("Other", (ft.Text,), {})("not prepared"))
    assert validation._compile_class_spec.cache_info().misses == worked_out + 1


NAMES_IN_FLET = {
    FLET / "app.py": ["FLET_DISPLAY_URL_PREFIX", "FLET_FORCE_WEB_SERVER", "is_linux_server()"],
    FLET / "messaging/pyodide_connection.py": [
        "flet_js.start_connection =",
        "flet_js.send =",
        "flet_js.documentUrl",
        'b"\\x01" + channel_id.to_bytes(4, "little"',
    ],
    WEB_CLIENT.parent / "patch_index.py": [flet_adapter.SETTINGS_MARK.decode()],
    WEB_CLIENT / "flutter.js": ["buildConfig", "onEntrypointLoaded", "mainJsPath"],
    WEB_CLIENT / "main.dart.js": [
        *(".jsConnect", ".jsSend", ".jsDisconnect", ".WebSocket", ".pushState("),
        *(".pyodide", ".multiView", ".routeUrlStrategy", "fontFallbackBaseUrl"),
        *('"flutter-first-frame"', '"flutter-view"', '"flt-semantics"', '"flt-tappable"'),
    ],
}


@pytest.mark.parametrize("file", NAMES_IN_FLET, ids=lambda file: file.name)
def test_flet_still_has_the_names_that_we_hook_into(file):
    """What these hooks do can be seen only in a browser; `tests/browser` goes through them all."""
    source = file.read_text("utf-8")
    assert [name for name in NAMES_IN_FLET[file] if name not in source] == []


PRIVATE_IN_PYTHON = (
    r"(from|import) flet(_charts)?\.|flet_web\.(?!fastapi(\n|\.app\())|from flet_web|flet_desktop"
    r"|\.session\b|on_connect\b|page\.(dark_)?theme\b|views\[0\]\.controls"
    r"|\b(ft|page|control)\._|FLET_DISPLAY_URL_PREFIX|fletAppConfig"
)
PRIVATE_IN_SCRIPTS = (
    r"WebSocket|pushState|js(Connect|Send|Disconnect)|flet_js|\bflet\.|_flutter|flutter-|flt-"
)


@pytest.mark.parametrize(
    ("suffixes", "private", "adapter"),
    [
        ({".py"}, PRIVATE_IN_PYTHON, PYTHON_ADAPTER),
        ({".js", ".html"}, PRIVATE_IN_SCRIPTS, SCRIPT_ADAPTER),
    ],
    ids=["python", "scripts"],
)
def test_only_the_adapter_touches_flets_private_parts(suffixes, private, adapter):
    files = [path for path in SOURCE.rglob("*") if path.suffix in suffixes]
    assert [path for path in files if re.search(private, path.read_text("utf-8"))] == [adapter]


def test_the_client_reads_a_size_for_the_share_sheets_origin():
    client = Path(find_spec("flet_web").origin).parent / "web/main.dart.js"
    source = client.read_text("utf-8")
    parser = re.search(r'\.(\w+)\(\w+\.h\(\w+,"share_position_origin"', source)[1]
    bodies = re.findall(rf"\n{parser}\(a\)\{{.{{0,400}}", source, re.DOTALL)
    assert any('"width"' in body and '"height"' in body for body in bodies)
