"""The steps of the workflows that can be run without GitHub."""

import base64
import os
import re
import subprocess
import sys
from textwrap import dedent

import pytest

from tests import samples

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the steps are bash scripts")


def take_the_signing_key(secret, runner):
    """Runs that step as GitHub does, with `runner` for its temporary folder."""
    workflow = (samples.ROOT / ".github/workflows/android.yml").read_text("utf-8")
    [script] = re.findall(r"run: \|\n((?: {10}.*\n|\n)+)", workflow)
    variables = {
        "PATH": os.environ["PATH"],
        "KEY_STORE": secret,
        "RUNNER_TEMP": str(runner),
        "GITHUB_ENV": str(runner / "variables"),
    }
    command = ["bash", "-e", "-c", dedent(script)]
    return subprocess.run(command, env=variables, capture_output=True, text=True)


def test_with_no_signing_key_the_build_fails_and_gives_the_manuals_commands(tmp_path):
    step = take_the_signing_key("", tmp_path)
    assert step.returncode == 1
    assert step.stdout.startswith("::error::No signing key")
    manual = (samples.ROOT / "docs/phone.md").read_text("utf-8")
    [commands] = re.findall(r"```sh\n(keytool .*?)```", manual, re.S)
    for command in commands.splitlines():
        assert f"  {command}\n" in step.stdout
    assert list(tmp_path.iterdir()) == []


def test_a_signing_key_is_handed_to_the_build_and_never_printed(tmp_path):
    key_store = bytes(range(256))
    step = take_the_signing_key(base64.encodebytes(key_store).decode(), tmp_path)
    assert (step.returncode, step.stdout, step.stderr) == (0, "", "")
    assert (tmp_path / "key.jks").read_bytes() == key_store
    handed_on = (tmp_path / "variables").read_text()
    assert handed_on == f"FLET_ANDROID_SIGNING_KEY_STORE={tmp_path}/key.jks\n"


def test_publishing_ends_by_showing_the_address(tmp_path):
    workflow = (samples.ROOT / ".github/workflows/pages.yml").read_text("utf-8")
    script = re.search(r"run: \|\n((?: {10}.*\n|\n)+)\Z", workflow)[1]
    address = "https://eva.example/barnabasky/"
    summary = tmp_path / "summary"
    variables = {"PATH": os.environ["PATH"], "ADDRESS": address, "GITHUB_STEP_SUMMARY": summary}
    step = subprocess.run(["bash", "-e", "-c", dedent(script)], env=variables, capture_output=True)
    assert (step.returncode, step.stdout.decode().rstrip().endswith(address)) == (0, True)
    assert summary.read_text("utf-8").startswith(f"## {address}\n")
