"""The app's server and a static host, each on 127.0.0.1."""

import http.client
import os
import re
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import psutil

from tests.browser import forking
from tests.samples import ROOT


def environment(folder, **more):
    unwanted = ("DISPLAY", "PYTHONDONTWRITEBYTECODE")
    inherited = {key: value for key, value in os.environ.items() if key not in unwanted}
    # `true` stands in for the browser that the app opens by itself.
    ours = {"BARNABASKY_DATA": str(folder), "LANGUAGE": "en", "BROWSER": "true"}
    # A shared table then only pretends to ask the system to stay awake.
    ours["WAKEPY_FAKE_SUCCESS"] = "1"
    return {**inherited, **ours, "PYTHONUNBUFFERED": "1", **more}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for_port(port):
    for _ in range(6000):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.005)
    raise TimeoutError(port)


class Answer(NamedTuple):
    media_type: str
    body: bytes


class Server:
    def __init__(self, folder, *options, port=0, command=None, cwd=ROOT, fork=False, **variables):
        self.folder = folder
        if "--lan" in options:
            # Given this address, the app looks for no route and listens on no other.
            options = (*options, "--address", "127.0.0.1")
        arguments = ["serve", "--port", str(port), *options]
        if fork and forking.IS_POSSIBLE:
            self.process = forking.Forked(arguments, environment(folder, **variables))
        else:
            self.process = subprocess.Popen(
                command or [sys.executable, "main.py", *arguments],
                cwd=cwd,
                env=environment(folder, **variables),
                stdout=subprocess.PIPE,
                encoding="utf-8",
            )
        self.printed = ""
        while not (found := re.search(r"http://[\d.]+:(\d+)\S*?(?:key=(\w+))?\s", self.printed)):
            line = self.process.stdout.readline()
            assert line, f"the server stopped after printing: {self.printed}"
            self.printed += line
        self.port, self.key = int(found[1]), found[2]
        self.address = f"http://127.0.0.1:{self.port}"
        self.link = f"{self.address}/#/?key={self.key}" if self.key else f"{self.address}/"
        """What a first visit needs. The benchmarks' yardsticks have no key."""

    def introduce(self, context):
        """Makes a browser one that has opened `link` before, so that any address works in it."""
        context.add_init_script(
            f'if (origin === "{self.address}") localStorage.barnabaskyKey ??= "{self.key}";'
        )

    def fetch(self, path):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            return Answer(response.headers.get_content_type(), response.read())

    def next_key(self):
        """The next that the terminal prints."""
        return next(
            found[1] for line in self.process.stdout if (found := re.search(r"key=(\w+)", line))
        )

    def stop(self):
        if self.process.poll() is None:
            # `flet run` and Windows's launchers keep the app in a child of theirs.
            parent = psutil.Process(self.process.pid)
            parent.suspend()  # Or it might start another child in the meantime.
            for child in parent.children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.kill()
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_head(self):
        # Two builds within a second would look unmodified.
        del self.headers["If-Modified-Since"]
        return super().send_head()


class StaticHost:
    def __init__(self, folder, port=0):
        self._serve(ThreadingHTTPServer(("127.0.0.1", port), partial(_Files, directory=folder)))

    def _serve(self, server):
        self._server = server
        self.port = self._server.server_port
        self.address = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
