"""Firefox and WebKitGTK, through WebDriver, on a screen of their own."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
from selenium import webdriver

from tests.browser.hosts import free_port, wait_for_port

_FIREFOX_STAYS_HOME = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "toolkit.telemetry.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "app.update.enabled": False,
    "intl.accept_languages": "en-GB",
}
# As in Chromium's tests, the costliest compilers would take more time than they save.
_FIREFOX_IS_LAZY = {"javascript.options.wasm_optimizingjit": False}
_WEBKIT_IS_LAZY = {"JSC_useFTLJIT": "0", "JSC_useOMGJIT": "0"}


@contextmanager
def running(engine, home, locale="en_US.UTF-8"):
    """The browser keeps all its files under `home`."""
    home.mkdir(exist_ok=True)
    port = free_port()
    command, options = _firefox(home) if engine == "firefox" else _webkit(home)
    with ExitStack() as stack:
        screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1000x24"]
        display = stack.enter_context(_process(screen)).stdout.readline().strip()
        ours = {"DISPLAY": f":{display}", "HOME": str(home), "LOCPATH": str(home), "LC_ALL": locale}
        environment = {"PATH": os.environ["PATH"], "LANG": locale, **ours, **_WEBKIT_IS_LAZY}
        stack.enter_context(_process([command, "--host=127.0.0.1", f"--port={port}"], environment))
        wait_for_port(port)
        driver = stack.enter_context(webdriver.Remote(f"http://127.0.0.1:{port}", options=options))
        driver.set_window_rect(0, 0, 500, 900)
        driver.set_script_timeout(240)
        yield driver


def _firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = _needed(shutil.which("firefox-esr") or shutil.which("firefox"))
    for name, value in (_FIREFOX_STAYS_HOME | _FIREFOX_IS_LAZY).items():
        options.set_preference(name, value)
    return _needed(shutil.which("geckodriver")), options


def _webkit(home):
    options = webdriver.WebKitGTKOptions()
    browsers = Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")
    options.binary_location = str(_needed(next(browsers, None)))
    options.add_argument("--automation")
    # Under the C locale WebKit gives pages a language that Flutter refuses.
    subprocess.run(["localedef", "-i", "en_US", "-f", "UTF-8", home / "en_US.UTF-8"], check=True)
    return _needed(shutil.which("WebKitWebDriver")), options


def _needed(program):
    assert program, "Firefox, WebKitGTK or a driver is missing; .ci/engines installs them."
    return program


@contextmanager
def _process(command, environment=None):
    output = subprocess.DEVNULL if environment else subprocess.PIPE
    with subprocess.Popen(
        command, env=environment, stdout=output, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield process
        finally:
            for child in psutil.Process(process.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            process.terminate()
