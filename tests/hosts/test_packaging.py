"""The project as it is installed and built."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

import pytest
from flet_cli.utils.project_dependencies import get_poetry_dependencies
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PIL import Image

from tests import samples
from tests.browser.hosts import Server, environment

PYPROJECT = tomllib.loads((samples.ROOT / "pyproject.toml").read_text("utf-8"))
PHONE_DEPENDENCIES = get_poetry_dependencies(PYPROJECT["tool"]["poetry"]["dependencies"])
PLAY_ON_A_PHONE = """
import asyncio, importlib.util, pkgutil, runpy, flet
from tests.headless import Client
assert not any(map(importlib.util.find_spec, ["flet_web", "flet_desktop", "uvicorn", "ifaddr"]))

async def play(main):
    phone = Client({"save_file": "saved"})
    await phone.start_with(main, "/new")
    for seat, name in enumerate(["Anežka", "Řehoř", "Cyril", "Žofie"], 1):
        await phone.type(f"Player {seat}", name)
    await phone.tap("Start", "Cyril…", "Save", "Menu", "Export")
    await phone.tap("More, …", "Excel workbook…", "Picture…")
    assert "1. Cyril, 10 points" in phone.text()
    for part in ("features", "widgets", "display"):
        for module in pkgutil.walk_packages([f"scorer/{part}"], f"scorer.{part}."):
            importlib.import_module(module.name)

flet.run = lambda main, **_: asyncio.run(play(main))
runpy.run_module("main", run_name="__main__")
"""


def needed(requirements):
    """The installed distributions that these requirements pull in."""
    found, queue = {}, [Requirement(each) for each in requirements]
    while queue:
        wanted = queue.pop()
        key = canonicalize_name(wanted.name), *sorted(wanted.extras)
        if key not in found:
            found[key] = distribution(wanted.name)
            for each in map(Requirement, found[key].requires or ()):
                extras = ({"extra": extra} for extra in ("", *wanted.extras))
                if not each.marker or any(map(each.marker.evaluate, extras)):
                    queue.append(each)
    return found.values()


def environment_with(folder, requirements):
    """A new virtual environment that has only these, copied from ours so as to need no network."""
    venv.create(folder, symlinks=sys.platform != "win32")
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    for file in (file for each in needed(requirements) for file in each.files):
        if ".." not in file.parts and file.locate().exists():
            (packages / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file.locate(), packages / file)
    return Path(sysconfig.get_path("scripts", "venv", {"base": folder}))


def install_the_wheel(built_in, venv_folder):
    install = [os.environ.get("UV", "uv"), "pip", "install", "--offline", "--no-deps", "--python"]
    subprocess.run([*install, venv_folder, *built_in.glob("*.whl")], check=True)


@pytest.fixture
def project(tmp_path):
    """What a clone would hold: the files that git does not ignore."""
    listed = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listed, cwd=samples.ROOT, encoding="utf-8").split("\0"):
        if (samples.ROOT / name).is_file():
            (tmp_path / "project" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(samples.ROOT / name, tmp_path / "project" / name)
    return tmp_path / "project"


@pytest.mark.slow
def test_a_plain_install_of_the_wheel_runs_from_another_folder(project, tmp_path, folder):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path / "dist"]
    subprocess.run(build, cwd=project, check=True)
    shutil.rmtree(project)
    scripts = environment_with(tmp_path / "venv", PYPROJECT["project"]["dependencies"])
    install_the_wheel(tmp_path / "dist", tmp_path / "venv")
    command = scripts / "barnabasky"
    for arguments in ([], ["serve", "--port", "0"]):
        variables = {"LANGUAGE": "cs", "FLET_FORCE_WEB_SERVER": "true"}
        with Server(folder, command=[command, *arguments], cwd=tmp_path, **variables) as server:
            assert "Barnabášky běží" in server.printed
            assert b"Content-Security-Policy" in server.fetch("/").body
            assert server.fetch("/icons/icon-maskable-512.png").body.startswith(b"\x89PNG")
    subprocess.run([command, "build-web", "-o", "site"], cwd=tmp_path, check=True)
    assert (tmp_path / "site/service-worker.js").exists()


@pytest.mark.slow
def test_the_app_plays_with_only_what_a_phone_gets(project, tmp_path, folder):
    for excluded in PYPROJECT["tool"]["flet"]["app"]["exclude"]:
        if excluded != "tests":
            shutil.rmtree(project / excluded, ignore_errors=True)
    python = environment_with(tmp_path / "venv", PHONE_DEPENDENCIES) / "python"
    variables = environment("", FLET_PLATFORM="android", FLET_APP_STORAGE_DATA=str(folder))
    subprocess.run([python, "-c", PLAY_ON_A_PHONE], cwd=project, env=variables, check=True)
    [key] = samples.library_in(folder).files.statuses()
    assert len(samples.stored(folder, key).deals) == 1
    assert not (folder / "errors.log").exists()


@pytest.mark.slow
def test_a_clone_with_a_czech_name_is_installed_with_no_path_in_a_pth_file(project, tmp_path):
    clone = project.rename(tmp_path / "Řehoř Žák")
    scripts = environment_with(tmp_path / "venv", PYPROJECT["dependency-groups"]["clone"])
    build = f"import hatchling.build; hatchling.build.build_editable({str(tmp_path / 'dist')!r})"
    subprocess.run([sys.executable, "-c", build], cwd=clone, check=True)
    install_the_wheel(tmp_path / "dist", tmp_path / "venv")
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": tmp_path / "venv"}))
    [pth] = packages.glob("*.pth")
    assert pth.read_bytes().isascii()
    (clone / "storage/added_later.py").touch()
    subprocess.run(
        [scripts / "python", "-c", "import storage.added_later"], cwd=scripts, check=True
    )


def test_the_launcher_needs_no_pth_file(tmp_path, folder):
    """Python skips a hidden one, and iCloud hides those in a Mac's Documents."""
    without_pth_files = [sys.executable, "-S", samples.ROOT / "main.py", "games"]
    variables = environment(folder, PYTHONPATH=sysconfig.get_path("purelib"))
    printed = subprocess.check_output(without_pth_files, cwd=tmp_path, env=variables, text=True)
    assert printed == "No games yet.\n"


def test_the_phones_dependencies_are_pure_python_and_pinned_as_the_projects():
    assert set(PHONE_DEPENDENCIES) < set(PYPROJECT["project"]["dependencies"])
    for requirement in PHONE_DEPENDENCIES:
        files = {str(file) for file in distribution(requirement.split("==")[0]).files}
        # A compiled module is allowed only as a speed-up, with its Python source beside it.
        for compiled in (file for file in files if file.endswith((".so", ".pyd", ".dylib"))):
            assert compiled.partition(".")[0] + ".py" in files


def test_the_libraries_under_the_server_are_pinned():
    for name in ("fastapi", "starlette", "uvicorn", "websockets"):
        assert f"{name}=={distribution(name).version}" in PYPROJECT["project"]["dependencies"]


def read_by_flet_build(name):
    """Whether its source asks the project file for exactly this setting."""
    source = Path(find_spec("flet_cli.commands.build_base").origin).read_text("utf-8")
    asks = [rf'get_pyproject\(\s*"tool\.flet\.{name}"', rf'get_platform_setting\(\s*"{name}"']
    if name.startswith("splash."):
        asks.append(rf'color\(\s*self\.options\.splash_\w+, "{name.removeprefix("splash.")}"')
    return any(re.search(each, source) for each in asks)


def test_flet_build_reads_every_setting_that_we_give_it():
    for key, value in PYPROJECT["tool"]["flet"].items():
        for name in [f"{key}.{inner}" for inner in value] if isinstance(value, dict) else [key]:
            assert read_by_flet_build(name), name
    assert not any(map(read_by_flet_build, ("version", "app.icon", "color", "build")))
    assert Image.open(samples.ROOT / "assets/icon.png").size == (1024, 1024)


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["--web"]], ids=["no-display", "web"])
def test_flet_run_serves_our_page_on_loopback(project, folder, options):
    command = [Path(sys.executable).with_name("flet"), "run", *options]
    variables = {"FLET_FORCE_WEB_SERVER": "true", "PYTHONPATH": str(project)}
    with Server(folder, command=command, cwd=project, **variables) as server:
        assert "http://127.0.0.1:" in server.printed
        assert b"Content-Security-Policy" in server.fetch("/").body


@pytest.mark.slow
def test_with_no_desktop_client_to_be_had_the_browser_opens(folder, tmp_path):
    nowhere = (tmp_path / "no-client.tar.gz").as_uri()
    variables = {"DISPLAY": ":99", "HOME": str(tmp_path), "FLET_CLIENT_URL": nowhere}
    with Server(folder, command=[sys.executable, "main.py"], **variables) as server:
        assert b"boot.js" in server.fetch("/").body


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the stand-in client is a shell script")
def test_when_the_desktop_client_dies_at_its_start_the_browser_opens(folder, tmp_path, capfd):
    client = tmp_path / "client/flet"
    client.parent.mkdir()
    client.write_text("#!/bin/sh\nexit 127\n")
    client.chmod(0o755)
    variables = {"DISPLAY": ":99", "FLET_VIEW_PATH": str(client.parent)}
    with Server(folder, command=[sys.executable, "main.py"], **variables) as server:
        assert b"boot.js" in server.fetch("/").body
    assert "closed before it had opened" in capfd.readouterr().err


def test_the_documented_python_example_runs():
    text = (samples.ROOT / "docs/record-and-commands.md").read_text("utf-8")
    [example] = re.findall(r"```python\n(.*?)```", text, re.S)
    names = {}
    exec(example, names)
    assert names["result"]["totals"] == [0, 0, 10]
