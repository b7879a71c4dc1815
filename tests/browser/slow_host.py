"""A static host on 127.0.0.1 that gzips its files and sends them down one slow line."""

import gzip
import mimetypes
import threading
import time
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from tests.browser.hosts import StaticHost

BYTES_PER_SECOND = 10_000_000 / 8
_CHUNK_BYTES = 16_384
_CATCH_UP_SECONDS = 0.02
"""A thread that wakes this late does not slow the line."""


class _Files(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, host, *arguments):
        self._host = host
        super().__init__(*arguments)

    def log_message(self, *_):
        pass

    def do_GET(self):
        name = urlsplit(self.path).path.removeprefix("/") or "index.html"
        if name not in self._host.files:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self._host.sent.append(name)
        body = self._host.files[name]
        self.send_response(HTTPStatus.OK)
        self.send_header(
            "Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream"
        )
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")  # As on GitHub Pages.
        self.end_headers()
        for start in range(0, len(body), _CHUNK_BYTES):
            chunk = body[start : start + _CHUNK_BYTES]
            self._host.wait_for_the_line(len(chunk))
            self.wfile.write(chunk)


class SlowHost(StaticHost):
    """All connections share 10 Mbit/s. `sent` lists the files that were asked for."""

    def __init__(self, folder):
        paths = [path for path in folder.rglob("*") if path.is_file()]
        self.files = {
            path.relative_to(folder).as_posix(): gzip.compress(path.read_bytes(), 6)
            for path in paths
        }
        self.sent = []
        self._lock = threading.Lock()
        self._line_free_at = 0
        self._serve(ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, self)))

    def wait_for_the_line(self, size):
        with self._lock:
            begins_at = max(self._line_free_at, time.monotonic() - _CATCH_UP_SECONDS)
            ends_at = self._line_free_at = begins_at + size / BYTES_PER_SECOND
        time.sleep(max(ends_at - time.monotonic(), 0))
