"""Writes the offline app's icon font: `uv run python -m tests.tools.icon_font`.

It holds only the Material icons that our source names and those that Flet's client uses itself.
"""

import re
from collections import Counter
from pathlib import Path

import flet as ft
import flet_web
from fontTools import subset
from fontTools.ttLib import TTFont

from scorer.display import flet_adapter
from scorer.hosts.build import ICON_FONT
from tests.samples import ROOT

CLIENT = Path(flet_web.__file__).parent / flet_adapter.CLIENT_FOLDER
WHOLE_FONT = CLIENT / flet_adapter.CLIENT_ICON_FONT
# The client's script makes a constant of each icon, and has one long list of them. An icon's
# number in Python gives its place in that list.
_CONSTANT = r"\bB\.[\w$]+"
_DEFINITION = rf'({_CONSTANT})=new A\.[\w$]+\((\d+),"MaterialIcons"'
_LONG_LIST = rf"\[(?:{_CONSTANT},\s*){{{len(ft.Icons) - 1}}}{_CONSTANT}\]"


def icons_in_our_source():
    names = set()
    for path in (ROOT / "scorer").rglob("*.py"):
        names.update(re.findall(r"\b[Ii]cons\.([A-Z][A-Z0-9_]*)\b", path.read_text("utf-8")))
    return names


def needed_code_points():
    script = (CLIENT / "main.dart.js").read_text("utf-8")
    code_points = {constant: int(code) for constant, code in re.findall(_DEFINITION, script)}
    [long_list] = re.findall(_LONG_LIST, script)
    listed = re.findall(_CONSTANT, long_list)
    first_number = min(ft.Icons)
    ours = [listed[getattr(ft.Icons, name) - first_number] for name in icons_in_our_source()]
    mentions = Counter(re.findall(_CONSTANT, script.replace(long_list, "")))
    # One mention is the definition.
    the_clients = [constant for constant in code_points if mentions[constant] > 1]
    return {code_points[constant] for constant in (*ours, *the_clients)}


if __name__ == "__main__":
    font = TTFont(WHOLE_FONT, recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(layout_features=[], name_IDs=["*"]))
    subsetter.populate(unicodes=needed_code_points())
    subsetter.subset(font)
    font.save(ICON_FONT)
