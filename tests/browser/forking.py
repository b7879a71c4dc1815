"""Runs the app's command in a copy of a process that has already imported the app.

Importing is nearly all of a server's start, and the browser tests start over a hundred. The tests
in `tests/hosts` and `tests/engines` run the command as a user does.
"""

import multiprocessing
import os
import sys

from scorer.cli import main

IS_POSSIBLE = sys.platform == "linux"


def _run(arguments, environment, output):
    os.environ.clear()
    os.environ.update(environment)
    sys.stdout = os.fdopen(output.fileno(), "w", buffering=1, encoding="utf-8")
    main(arguments)


class Forked:
    """Has as much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, environment):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__, "tests.browser.preloaded"])
        # The pipe only carries the server's output, which `Server` reads as lines of text.
        reading, writing = context.Pipe(duplex=False)
        with reading, writing:
            self._process = context.Process(target=_run, args=(arguments, environment, writing))
            self._process.start()
            self.stdout = os.fdopen(os.dup(reading.fileno()), encoding="utf-8")
        self.pid = self._process.pid
        self.kill = self._process.kill
        self.wait = self._process.join

    def poll(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)
