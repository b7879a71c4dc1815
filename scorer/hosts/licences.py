"""The licence texts of all that the offline site ships, as one file."""

from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from scorer.widgets import typeface

_TEXTS = Path(__file__).parent / "licence_texts"
_OUR_PACKAGES = ("scorer", "storage")
_WITHOUT_A_TEXT_OF_THEIR_OWN = {
    "Pyodide (its source is at https://github.com/pyodide/pyodide)": "MPL-2.0.txt",
    "Python": "Python.txt",
    "Flet, and the fonts Roboto and Material Icons": "Apache-2.0.txt",
}
_RULE = "=" * 79


def licences(packages: Iterable[str], flutter_notices: Path) -> bytes:
    """`packages` are the Python packages that are shipped, each named as its distribution is."""
    texts = {"Barnabášky": _text_in("barnabasky")}
    for title, name in _WITHOUT_A_TEXT_OF_THEIR_OWN.items():
        texts[title] = (_TEXTS / name).read_text("utf-8")
    for package in packages:
        if package not in (*_OUR_PACKAGES, "flet"):
            texts[package] = _text_in(package)
    texts["The fonts Source Sans 3 and Twemoji"] = (typeface.FOLDER / "LICENCES.txt").read_text(
        "utf-8"
    )
    texts["Flutter, and all else in Flet's client"] = flutter_notices.read_text("utf-8")
    sections = [f"{_RULE}\n{title}\n{_RULE}\n\n{text}\n" for title, text in texts.items()]
    # Few hosts name a text file's encoding, so it begins with the mark that does.
    return "\n".join(sections).encode("utf-8-sig")


def _text_in(package: str) -> str:
    files = distribution(package).files or []
    found = [file for file in files if file.name.startswith(("LICENSE", "COPYING"))]
    assert found, f"{package} comes with no licence text"
    return "\n".join(file.read_text("utf-8") for file in found)
