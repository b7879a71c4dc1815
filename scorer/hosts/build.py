"""Assembles the offline app from installed packages, with no network and without running Flet."""

import base64
import gzip
import hashlib
import html
import json
from importlib.util import find_spec
from pathlib import Path

from scorer.display import flet_adapter
from scorer.hosts import ASSETS, STATIC, files_in, standard_library
from scorer.hosts.licences import licences
from scorer.hosts.page_words import FILES_WITH_WORDS, with_words
from scorer.i18n import marked
from scorer.rules.errors import Refusal

_OFFLINE = Path(__file__).parent / "site"
ICON_FONT = _OFFLINE / flet_adapter.CLIENT_ICON_FONT
"""Only the icons in use. `tests/tools/icon_font.py` writes it."""
_SERVICE_WORKER = "service-worker.js"
_OFFLINE_SCRIPTS = (
    *(b"choices.js", b"chat-browser.js", b"only-tab.js", b"lost-storage.js"),
    *(b"progress.js", b"offline.js"),
)
_MAIN = "import database\nfrom scorer.hosts.offline import start\nstart(database)\n"

_PACKAGES = (
    *("scorer", "storage"),
    *("charset_normalizer", "flet", "flet_charts", "polib", "segno", "tinydb", "xlsxwriter"),
    # What Flet itself needs in a browser.
    *("msgpack", "repath", "six"),
)
_PACKAGE_SUFFIXES = (".py", ".po", ".json")
_NEVER_LOADED = (
    *("scorer/cli/", "scorer/hosts/page/", "scorer/hosts/build", "scorer/hosts/desktop"),
    *("scorer/hosts/origin_check", "scorer/hosts/network", "scorer/hosts/server"),
    *("scorer/hosts/data_folder", "scorer/hosts/licences", "scorer/hosts/page_words"),
    *("scorer/hosts/standard_library", "charset_normalizer/cli/", "charset_normalizer/__main__"),
    *("flet/cli", "flet/fastapi/", "flet/pytest_plugin", "flet/testing/", "segno/cli"),
    "scorer/hosts/invitation",
    "flet/controls/cupertino/cupertino_icons.json",
)
"""How the names begin of those packages' files that a phone has no use for."""
_PARTS_OF_A_SNAPSHOT = ("app.", "py", "snapshot")
"""How the names begin of the files that decide what a snapshot of Python's memory holds."""
_COMPRESSION_LEVEL = 6
_PREVIEW_PICTURE = "icons/icon-maskable-512.png"


def build_site(output: Path, main: str = _MAIN, *, address: str | None = None) -> None:
    """`main` is the Python that the site runs, and `address` is where it will be published.

    Building over an earlier build is fine.
    """
    if _holds_other_files(output):
        raise Refusal(
            marked("The folder holds other files. Choose a new or empty one."),
            code="folder_not_empty",
        )
    files = _site_files(main)
    if address:
        files["index.html"] = _with_preview_picture(files["index.html"], address)
    worker = files.pop(_SERVICE_WORKER)
    listed = {name: [_digest(data), len(data)] for name, data in files.items()}
    # Hosts answer for this page in ways of their own, which must not fail an install.
    del listed["404.html"]
    # It is written last, so that a site in mid-update never lists files that are not there yet.
    files[_SERVICE_WORKER] = _with_constant("FILES", listed, worker)
    for name, data in files.items():
        path = output / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def _holds_other_files(folder: Path) -> bool:
    is_an_earlier_build = (folder / "database.js").exists()
    if is_an_earlier_build or not folder.exists():
        return False
    return any(not path.name.startswith(".") for path in folder.iterdir())


def _site_files(main: str) -> dict[str, bytes]:
    files = {}
    for name, path in (*files_in(_OFFLINE), *files_in(STATIC)):
        files[name] = path.read_bytes()
    for name in FILES_WITH_WORDS:
        files[name] = with_words(files[name])
    client = _location(flet_adapter.CLIENT_PACKAGE) / flet_adapter.CLIENT_FOLDER
    for name in flet_adapter.CLIENT_FILES:
        files[name] = (client / name).read_bytes()
    for address, folder in ASSETS.items():
        for name, path in files_in(folder):
            files[f"{address}/{name}"] = path.read_bytes()
    del files["assets/type/widths.json"]  # Python reads it from the pack.
    sources = _sources(main)
    files["app.pack"] = _pack(sources)
    library = flet_adapter.CLIENT_STANDARD_LIBRARY
    files[library] = standard_library.trimmed(files[library], sources.values())
    files["licences.txt"] = licences(_PACKAGES, client / flet_adapter.CLIENT_NOTICES)

    offline = b"<script>fletAdapter.runOnPyodide();</script>"
    offline += b"".join(b'<script src="%s"></script>' % name for name in _OFFLINE_SCRIPTS)
    files["index.html"] = files["index.html"].replace(flet_adapter.SETTINGS_MARK, offline)
    fonts = json.loads(files["assets/FontManifest.json"])
    files["assets/FontManifest.json"] = json.dumps([*fonts, flet_adapter.CLIENT_FONT]).encode()
    files["snapshot.js"] = _with_constant("BUILD", _snapshot_hash(files), files["snapshot.js"])
    return files


def _with_preview_picture(page: bytes, address: str) -> bytes:
    """Chats show a link's picture only if the page gives its whole address."""
    picture = html.escape(f"{address.rstrip('/')}/{_PREVIEW_PICTURE}")
    tag = f'<meta property="og:image" content="{picture}">'
    return page.replace(b"</title>", f"</title>\n  {tag}".encode())


def _snapshot_hash(files: dict[str, bytes]) -> str:
    parts = [data for name, data in files.items() if name.startswith(_PARTS_OF_A_SNAPSHOT)]
    return hashlib.sha256(b"".join(parts)).hexdigest()


def _with_constant(name: str, value: object, script: bytes) -> bytes:
    return f"const {name} = {json.dumps(value, indent=0)};\n\n".encode() + script


def _sources(main: str) -> dict[str, bytes]:
    sources = {"main.py": main.encode()}
    for package in _PACKAGES:
        location = _location(package)
        if location.is_file():
            sources[location.name] = location.read_bytes()
        for name, path in files_in(location):
            packed_name = f"{package}/{name}"
            if path.suffix in _PACKAGE_SUFFIXES and not packed_name.startswith(_NEVER_LOADED):
                sources[packed_name] = path.read_bytes()
    return sources


def _pack(sources: dict[str, bytes]) -> bytes:
    """The Python files, as `python.js` unpacks them."""
    contents = json.dumps([[name, len(data)] for name, data in sources.items()]) + "\n"
    packed = b"".join([contents.encode(), *sources.values()])
    # With no date in it, the same sources give the same bytes, and phones download nothing.
    return gzip.compress(packed, _COMPRESSION_LEVEL, mtime=0)


def _location(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.origin, package
    origin = Path(spec.origin)
    return origin.parent if spec.submodule_search_locations else origin


def _digest(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()
