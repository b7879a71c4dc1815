"""The site has only a part of Python's standard library, and the app must miss none of it."""

import json
from pathlib import Path

from scorer.hosts.build import build_site
from tests import samples
from tests.browser import late_imports
from tests.browser.hosts import StaticHost

RUN_PYTHON = """() => new Promise(done => {
  const worker = new Worker("python.js", { type: "module", name: "afresh" });
  worker.onmessage = ({ data }) => { if (!data.step) done(data); };
})"""
REPORT = """
import js, json, traceback
try:
    import_every_module()
    from scorer.hosts.offline import prepare_snapshot
    prepare_snapshot()
    js.postMessage(json.dumps(outcomes({game!r}, {files!r})))
except Exception:
    js.postMessage(json.dumps(traceback.format_exc()))
"""


def files_to_import():
    paths = [*samples.DATA.glob("inputs/*.json"), *samples.DATA.glob("bad-records/*.json")]
    files = {path.name: path.read_bytes() for path in paths}
    files["backup"] = (samples.DATA / "sent-by-version-2/backup.json").read_bytes()
    files["junk"] = bytes(range(256))
    text = json.dumps(samples.document("four-players"), ensure_ascii=False)
    return files | {encoding: text.encode(encoding) for encoding in late_imports.ENCODINGS}


def test_exports_imports_and_errors_come_out_as_with_the_whole_library(phone, tmp_path):
    dated = samples.document("four-players") | {"id": "x", "started": "2026-03-01T19:00:00+01:00"}
    game = json.dumps(dated).encode()
    files = files_to_import()
    script = Path(late_imports.__file__).read_text("utf-8")
    build_site(tmp_path / "site", script + REPORT.format(game=game, files=files))
    with StaticHost(tmp_path / "site") as host:
        phone.page.goto(f"{host.address}/manifest.json")
        on_the_phone = json.loads(phone.page.evaluate(RUN_PYTHON))
    assert isinstance(on_the_phone, dict), on_the_phone
    assert on_the_phone == late_imports.outcomes(game, files)
