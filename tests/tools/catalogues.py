"""Brings the catalogues in line with the source: `uv run python -m tests.tools.catalogues`.

New messages are added untranslated, and those no longer used are dropped.
"""

import ast

import polib

from scorer.i18n import CATALOGUES
from tests.samples import ROOT, syntax_tree


def source_messages():
    """{message: its plural or ""}, in the order of the source."""
    found = {}
    for path in sorted((ROOT / "scorer").rglob("*.py")):
        # Babel's extractor misses calls inside f-strings on Python 3.11; the syntax tree does not.
        calls = [n for n in ast.walk(syntax_tree(path.read_bytes())) if isinstance(n, ast.Call)]
        for call in sorted(calls, key=lambda call: call.lineno):
            called = ast.unparse(call.func)
            texts = [each.value for each in call.args if isinstance(each, ast.Constant)]
            translates = called.split(".")[-1] in ("t", "_t", "marked") or called == "self"
            if called.endswith(".plural"):
                found[texts[0]] = texts[1]
            elif translates and texts:
                found.setdefault(texts[0], "")
    return found


def update(path):
    old, new = polib.pofile(str(path)), polib.POFile(wrapwidth=100)
    new.metadata = old.metadata
    for message, plural in source_messages().items():
        blank = polib.POEntry(msgid=message, msgid_plural=plural)
        blank.msgstr_plural = {0: ""} if plural else {}
        new.append(old.find(message) or blank)
    new.save(str(path))


if __name__ == "__main__":
    for catalogue in CATALOGUES.glob("*.po"):
        update(catalogue)
