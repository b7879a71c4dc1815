"""The ways to run the app: a desktop window, a server, a browser on its own."""

from collections.abc import Iterator
from pathlib import Path

from scorer.widgets import art, typeface

STATIC = Path(__file__).parent / "page"
"""The page, shared by the served app and the offline one."""
ASSETS = {"assets/type": typeface.FOLDER, art.BITMAPS_ADDRESS: art.BITMAPS}
"""The folders that the page finds at these addresses."""


def files_in(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each with its name in the folder. Hidden ones, such as a Mac's `.DS_Store`, are not ours."""
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        is_hidden = any(part.startswith(".") for part in name.parts)
        if path.is_file() and not is_hidden:
            yield name.as_posix(), path
