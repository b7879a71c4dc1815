"""Cuts Pyodide's standard library down to the modules that the app can import.

The library is for a newer Python than the one that builds the site, so we cannot parse it. We
find its import statements by their text, which errs on the side of keeping a module.
"""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator

_CODECS = (
    *("ascii", "latin_1", "cp437", "idna", "unicode_escape", "raw_unicode_escape"),
    *("utf_8", "utf_8_sig", "utf_7", "utf_16", "utf_16_be", "utf_16_le"),
    *("utf_32", "utf_32_be", "utf_32_le"),
    # What `formats/jsonfile.py` tries on a file that is not Unicode.
    "cp1250",
    # What segno tries for a QR code before UTF-8.
    "shift_jis",
)
_IMPORTED_BY_NAME = (
    *(f"encodings.{codec}" for codec in _CODECS),
    # The interpreter and its modules in C import these.
    *("_ast_unparse", "_pylong", "_strptime", "_sitebuiltins", "copyreg", "site", "zipimport"),
    *("ctypes._layout", "traceback", "warnings", "_sysconfigdata__emscripten_wasm32-emscripten"),
)
_PYODIDES_OWN = ("_pyodide", "pyodide")
"""Its C and JavaScript import from these packages, so we keep them whole."""
_NEVER_IMPORTED_LATE = (
    # For a terminal, a debugger or a module's own tests.
    *("_pyrepl", "argparse", "doctest", "optparse", "pdb", "pydoc", "rlcompleter", "unittest"),
    # For networks, other processes and other systems, none of which a browser has.
    *("ftplib", "importlib.metadata", "multiprocessing", "plistlib", "smtplib"),
    *("concurrent.futures.process", "concurrent.futures.interpreter", "urllib.request"),
    "tarfile",
    # Stand-ins for modules in C that Pyodide has.
    "_pydatetime",
)
"""An indented import of one of these is in code that the app never reaches."""

_IMPORT = re.compile(
    r"^(?P<indent>[ \t]*)(?:from (?P<origin>[\w.]+) +)?import +(?P<names>\([^)]*\)|(?:.*\\\n)*.*)",
    re.MULTILINE,
)


def trimmed(library: bytes, app_sources: Iterable[bytes]) -> bytes:
    """`library` is a zip file, and so is the result."""
    output = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(library)) as whole, zipfile.ZipFile(output, "w") as kept:
        needed = _needed_files(whole, app_sources)
        for entry in whole.infolist():
            if entry.filename in needed:
                kept.writestr(entry, whole.read(entry))
    return output.getvalue()


def _needed_files(library: zipfile.ZipFile, app_sources: Iterable[bytes]) -> set[str]:
    unvisited = {_module_name(path): path for path in library.namelist() if path.endswith(".py")}
    wanted = list(_IMPORTED_BY_NAME)
    wanted.extend(module for module in unvisited if module.startswith(_PYODIDES_OWN))
    for source in app_sources:
        wanted.extend(_imports(source, package="app"))
    needed = set()
    while wanted:
        module = wanted.pop()
        path = unvisited.pop(module, None)
        if path is None:
            continue
        needed.add(path)
        package = path.rpartition("/")[0].replace("/", ".")
        wanted.append(module.rpartition(".")[0])
        wanted.extend(_imports(library.read(path), package))
    return needed


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imports(source: bytes, package: str) -> Iterator[str]:
    """Every name that may be a module which `source`, a file in `package`, imports."""
    for statement in _IMPORT.finditer(source.decode(errors="replace")):
        modules = re.findall(r"[\w.]+", re.sub("#.*", "", statement["names"]))
        if statement["origin"]:
            origin = _absolute(statement["origin"], package)
            modules = [origin, *(f"{origin}.{name}" for name in modules)]
        for module in modules:
            if not (statement["indent"] and _is_never_imported_late(module)):
                yield module


def _absolute(origin: str, package: str) -> str:
    name = origin.lstrip(".")
    dots = len(origin) - len(name)
    if not dots:
        return name
    base = package.rsplit(".", dots - 1)[0]
    return f"{base}.{name}" if name else base


def _is_never_imported_late(module: str) -> bool:
    return any(f"{module}.".startswith(f"{name}.") for name in _NEVER_IMPORTED_LATE)
