"""Assembles the offline app from installed packages, with no network and without running Flet."""

import base64
import gzip
import hashlib
import json
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from scorer.hosts import ASSETS, STATIC
from scorer.i18n.errors import FolderNotEmpty

_OFFLINE = Path(__file__).parent / "site"
_SERVICE_WORKER = "service-worker.js"
_MAIN = "import database\nfrom scorer.hosts.offline import start\nstart(database)\n"

_PACKAGES = (
    *("scorer", "storage"),
    *("charset_normalizer", "flet", "flet_charts", "polib", "segno", "tinydb", "xlsxwriter"),
    # What Flet itself needs in a browser.
    *("msgpack", "repath", "six"),
)
_PACKAGE_SUFFIXES = (".py", ".po", ".json")
_FROM_FLET_WEB = (
    "flutter.js",
    "main.dart.js",
    "canvaskit/canvaskit.js",
    "canvaskit/canvaskit.wasm",
    "assets/AssetManifest.bin.json",
    "assets/NOTICES",
    "assets/fonts/MaterialIcons-Regular.otf",
    "assets/fonts/roboto.woff2",
    "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag",
    "pyodide/pyodide.mjs",
    "pyodide/pyodide.asm.mjs",
    "pyodide/pyodide.asm.wasm",
    "pyodide/pyodide-lock.json",
    "pyodide/python_stdlib.zip",
    "version.json",
)


def build_site(output: Path, main: str = _MAIN) -> None:
    """`main` is the Python that the site runs. Building over an earlier build is fine."""
    visible = output.exists() and any(not path.name.startswith(".") for path in output.iterdir())
    if visible and not (output / "database.js").exists():
        raise FolderNotEmpty
    files = _site_files(main)
    listed = {
        name: [_digest(data), len(data)] for name, data in files.items() if name != _SERVICE_WORKER
    }
    # Last, so that a site which is being replaced never names files that are not there yet.
    worker = f"const FILES = {json.dumps(listed, indent=0)};\n\n".encode() + files.pop(
        _SERVICE_WORKER
    )
    for name, data in {**files, _SERVICE_WORKER: worker}.items():
        (output / name).parent.mkdir(parents=True, exist_ok=True)
        (output / name).write_bytes(data)


def _site_files(main: str) -> dict[str, bytes]:
    flet_web = _location("flet_web") / "web"
    files = {
        **{name: path.read_bytes() for name, path in (*_walk(_OFFLINE), *_walk(STATIC))},
        **{name: (flet_web / name).read_bytes() for name in _FROM_FLET_WEB},
        **{f"{at}/{name}": path.read_bytes() for at in ASSETS for name, path in _walk(ASSETS[at])},
        "app.pack": _pack(main),
    }
    offline = b'<script>flet.pyodide = true;</script><script src="offline.js"></script>'
    files["index.html"] = files["index.html"].replace(b"<!-- fletAppConfig -->", offline)
    # Flutter would otherwise fetch this font from the outside; the server adds it likewise.
    roboto = {"family": "Roboto", "fonts": [{"asset": "fonts/roboto.woff2"}]}
    fonts = [*json.loads(files["assets/FontManifest.json"]), roboto]
    files["assets/FontManifest.json"] = json.dumps(fonts).encode()
    python = (data for name, data in files.items() if name.startswith(("app.", "py", "snapshot")))
    build = hashlib.sha256(b"".join(python)).hexdigest()
    files["snapshot.js"] = f'const BUILD = "{build}";\n\n'.encode() + files["snapshot.js"]
    return files


def _pack(main: str) -> bytes:
    """The Python files, as `python.js` unpacks them."""
    sources = {"main.py": main.encode()}
    for package in _PACKAGES:
        location = _location(package)
        if location.is_file():
            sources[location.name] = location.read_bytes()
        for name, path in _walk(location):
            if path.suffix in _PACKAGE_SUFFIXES and not path.is_relative_to(STATIC):
                sources[f"{package}/{name}"] = path.read_bytes()
    contents = json.dumps([[name, len(data)] for name, data in sources.items()]) + "\n"
    # With no date in it the same sources give the same bytes, hence no update.
    return gzip.compress(b"".join([contents.encode(), *sources.values()]), 6, mtime=0)


def _location(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.origin, package
    origin = Path(spec.origin)
    return origin.parent if spec.submodule_search_locations else origin


def _walk(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            yield path.relative_to(folder).as_posix(), path


def _digest(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()
