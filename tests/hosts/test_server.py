"""The served app on systems that differ from the one that it was written on."""

import socket
import struct
import sys

from tests.browser.hosts import Server

WITH_NO_DEFAULT_LOOP = """
import asyncio
def refuse():
    raise AssertionError("On Windows the default loop is the one that stops listening.")
asyncio.new_event_loop = asyncio.events.new_event_loop = refuse
"""
WITH_A_SPOILT_REGISTRY = """
import mimetypes
for suffix in (".html", ".js", ".json", ".png", ".wasm"):
    mimetypes.add_type("text/plain", suffix)
"""


def server_after(preparation, folder):
    """A server in whose process `preparation` has run first."""
    serve = "from scorer.cli import main; main(['serve', '--port', '0'])"
    return Server(folder, command=[sys.executable, "-c", f"{preparation}\n{serve}"])


def connect_and_reset(port):
    linger_for_no_time = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    with socket.create_connection(("127.0.0.1", port)) as client:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger_for_no_time)


def test_the_server_outlasts_clients_that_reset_their_connections(folder):
    with server_after(WITH_NO_DEFAULT_LOOP, folder) as server:
        for _ in range(3):
            for _ in range(10):
                connect_and_reset(server.port)
            assert b"boot.js" in server.fetch("/").body


def test_files_have_their_own_types_whatever_the_system_says(folder):
    expected = {
        "/": "text/html",
        "/boot.js": "text/javascript",
        "/canvaskit/canvaskit.js": "text/javascript",
        "/canvaskit/canvaskit.wasm": "application/wasm",
        "/assets/FontManifest.json": "application/json",
        "/icons/icon-maskable-512.png": "image/png",
    }
    with server_after(WITH_A_SPOILT_REGISTRY, folder) as server:
        assert {path: server.fetch(path).media_type for path in expected} == expected
