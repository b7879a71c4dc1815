"""`serve --lan` on made-up computers. It reaches no network here, and listens on 127.0.0.1."""

import errno
import re
import socket
from functools import partial
from types import SimpleNamespace
from unittest.mock import AsyncMock, MagicMock, Mock

import ifaddr
import pytest
import wakepy
import zxingcpp
from PIL import Image
from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

from scorer.cli import main
from scorer.hosts import invitation, network, server

WIFI = "10.0.0.7"
VIRTUAL_ADAPTERS = [
    "VirtualBox Host-Only Ethernet Adapter",
    "VMware Virtual Ethernet Adapter for VMnet8",
    "Hyper-V Virtual Ethernet Adapter",
    "bridge100",
    "docker0",
]
BLACK, WHITE, GREY = (0, 0, 0), (255, 255, 255), (128, 128, 128)
INKED_HALVES = {"█": (True, True), "▀": (True, False), "▄": (False, True), " ": (False, False)}


@pytest.fixture(autouse=True)
def computer(monkeypatch):
    """Gives the computer its adapters, and the address that its default route leaves from."""

    def connect(adapters, default_route=None):
        probe = MagicMock()
        probe.__enter__.return_value = probe
        probe.getsockname.return_value = (default_route, 50000)
        if default_route is None:
            probe.connect.side_effect = OSError(errno.ENETUNREACH, "Network is unreachable")
        monkeypatch.setattr(network, "socket", Mock(socket=Mock(return_value=probe)))
        listed = [
            ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
            for name, address in {"lo": "127.0.0.1", **adapters}.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)

    connect({"Wi-Fi": WIFI}, WIFI)
    return connect


@pytest.fixture
def serve(monkeypatch, capsys):
    """Runs the command with a server that stops at once, and only pretends to prevent sleep."""
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")

    def run(*options):
        ran = SimpleNamespace()

        def listen(host, port):
            ran.listened_on = host
            return listener

        async def serve_nobody(sockets):
            ran.kept_awake = any(mode.active for mode in wakepy.global_modes())

        monkeypatch.setattr(server, "_listen", listen)
        monkeypatch.setattr(server, "_server", Mock(return_value=Mock(serve=serve_nobody)))
        monkeypatch.setattr(server, "_warm_up", AsyncMock())
        with socket.create_server(("127.0.0.1", 0)) as listener:
            assert main(["--lang", "en", "serve", *options]) == 0
        ran.printed = capsys.readouterr().out
        return ran

    return run


@pytest.mark.parametrize("adapter", [*VIRTUAL_ADAPTERS, "A driver that we have never heard of"])
def test_the_default_route_comes_before_any_other_adapter(computer, adapter):
    computer({adapter: "192.168.56.1", "Wi-Fi": WIFI}, default_route=WIFI)
    assert network.lan_addresses() == [WIFI, "192.168.56.1"]


@pytest.mark.parametrize("adapter", VIRTUAL_ADAPTERS)
def test_with_no_default_route_a_virtual_adapter_comes_last(computer, adapter):
    computer({adapter: "192.168.56.1", "Unplugged": "169.254.3.4", "Wi-Fi": WIFI})
    assert network.lan_addresses() == [WIFI, "192.168.56.1"]


@pytest.mark.parametrize("adapter", ["utun4", "wg0", "WireGuard Tunnel", "TAP-Windows Adapter V9"])
def test_a_vpn_comes_last_even_if_it_has_the_default_route(computer, adapter):
    computer({adapter: "10.8.0.2", "Wi-Fi": WIFI}, default_route="10.8.0.2")
    assert network.lan_addresses() == [WIFI, "10.8.0.2"]


def test_the_link_holds_the_likeliest_address_and_the_others_are_offered(computer, serve):
    computer({"bridge100": "192.168.64.1", "en0": WIFI}, default_route=WIFI)
    ran = serve("--lan")
    assert ran.listened_on == "0.0.0.0"
    assert f"http://{WIFI}:" in ran.printed
    assert "--address and another of its addresses: 192.168.64.1\n" in ran.printed


@pytest.mark.parametrize(
    ("options", "listened_on"),
    [
        (["--lan", "--address", "192.168.1.20"], "0.0.0.0"),
        (["--address", "192.168.1.20"], "0.0.0.0"),
        (["--lan", "--address", "127.0.0.1"], "127.0.0.1"),
    ],
)
def test_a_given_address_is_used_and_no_route_is_looked_for(serve, options, listened_on):
    ran = serve(*options)
    assert f"http://{options[-1]}:" in ran.printed
    assert ran.listened_on == listened_on
    network.socket.socket.assert_not_called()


def test_a_computer_on_no_network_says_so(computer, serve):
    computer({})
    assert "on no network" in serve("--lan").printed


def test_only_a_shared_table_keeps_the_computer_awake_and_only_while_it_runs(serve):
    shared = serve("--lan")
    assert shared.kept_awake
    assert "Leave its lid open" in shared.printed
    assert wakepy.global_modes() == []
    assert not serve().kept_awake


def test_a_computer_that_cannot_be_kept_awake_serves_and_warns(serve, monkeypatch):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    assert "Do not let this computer sleep" in serve("--lan").printed


@pytest.mark.parametrize(
    ("platform", "words"),
    [
        ("linux", "let Python through this computer's firewall"),
        ("win32", "Allow an app through firewall"),
        ("darwin", "Network > Firewall"),
    ],
)
def test_the_terminal_says_what_to_do_about_a_firewall(serve, monkeypatch, platform, words):
    monkeypatch.setattr(invitation, "sys", Mock(platform=platform))
    assert words in serve("--lan").printed


def picture_of_code(printed, theme):
    """As a terminal with this theme would draw it, with two dots to a character."""
    lines = [line for line in Text.from_ansi(printed).split() if "█" in line or "▀" in line]
    picture = Image.new("RGB", (len(lines[0]), 2 * len(lines)))
    for row, line in enumerate(lines):
        for column, character in enumerate(line.plain):
            style = line.get_style_at_offset(Console(), column)
            ink = style.color.get_truecolor(theme) if style.color else theme.foreground_color
            paper = style.bgcolor.get_truecolor(theme) if style.bgcolor else theme.background_color
            for half, is_inked in enumerate(INKED_HALVES[character]):
                picture.putpixel((column, 2 * row + half), tuple(ink if is_inked else paper))
    return picture


@pytest.mark.parametrize(("paper", "ink"), [(WHITE, BLACK), (BLACK, WHITE)], ids=["light", "dark"])
def test_the_code_is_dark_on_light_in_any_terminal(serve, monkeypatch, paper, ink):
    terminal = partial(Console, force_terminal=True, color_system="256", legacy_windows=False)
    monkeypatch.setattr(invitation, "Console", terminal)
    printed = serve("--lan").printed
    picture = picture_of_code(printed, TerminalTheme(paper, ink, [GREY] * 8))
    margin, corner_of_the_code = picture.getpixel((0, 0)), picture.getpixel((2, 2))
    assert (margin, corner_of_the_code) == (WHITE, BLACK)
    enlarged = picture.resize((picture.width * 4, picture.height * 4), Image.Resampling.NEAREST)
    assert zxingcpp.read_barcode(enlarged).text == re.search(r"http://\S+", printed)[0]


def test_output_that_is_no_terminal_gets_no_colours(serve, monkeypatch):
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    assert "\x1b" not in serve("--lan").printed
