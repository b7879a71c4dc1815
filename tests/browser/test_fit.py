"""Every screen at every size, with six 24-character names and three-digit negative totals.

The app is drawn on a canvas, so these checks read the boxes of its accessibility tree.
"""

from itertools import combinations

import pytest

from tests import samples
from tests.browser import tour

SIZES = [(320, 568), (360, 640), (640, 360), (768, 1024), (1280, 800)]
ENTRY_SCENES = ("posledni", "durch", "saved", "filky", "lorum", "maturita", "retake-entry")
_BOXES = """() => [...document.querySelectorAll("flt-semantics")].flatMap(node => {
  // A field's error message lies within the field's own box.
  if (node.parentElement.querySelector(":scope > input")) return [];
  const field = node.querySelector(":scope > input, :scope > textarea");
  const control = Boolean(field) || node.hasAttribute("flt-tappable");
  const own = node.querySelector("flt-semantics") ? "" : node.textContent;
  const name = (field ?? node).getAttribute("aria-label") || own;
  let scroller = node.parentElement;
  while (scroller && !["scroll", "hidden"].includes(scroller.style.overflowY)) {
    scroller = scroller.parentElement;
  }
  const view = scroller?.tagName === "FLT-SEMANTICS" ? scroller.getBoundingClientRect() : null;
  const {left, top, right, bottom} = node.getBoundingClientRect();
  // What a list has scrolled to its edge is cut by design.
  const cut = Boolean(view) && (top <= view.top + 0.5 || bottom >= view.bottom - 0.5);
  const leaf = !node.querySelector("flt-semantics");
  return control || (name && leaf) ? [{name, control, cut, left, top, right, bottom}] : [];
})"""


def settled_boxes(page):
    boxes = None
    while True:
        page.wait_for_timeout(200)
        boxes, before = page.evaluate(_BOXES), boxes
        if boxes == before:
            return boxes


def faults(boxes, width, height):
    whole = [box for box in boxes if not box["cut"]]
    for box in boxes:
        if box["control"] and not box["name"].strip():
            yield "a control has no name"
        if box["left"] < -0.5 or box["right"] > width + 0.5:
            yield f"{box['name']} runs off the side"
    for box in whole:
        size = box["right"] - box["left"], box["bottom"] - box["top"]
        if box["control"] and min(size) < 47.5:
            yield f"{box['name']} is only {size}"
        if box["top"] < -0.5 or box["bottom"] > height + 0.5:
            yield f"{box['name']} runs off the top or bottom"
    for one, other in combinations(whole, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        if across > 1 and down > 1:
            yield f"{one['name']} overlaps {other['name']}"


def test_the_checks_can_fail():
    box = {
        "name": "",
        "control": True,
        "cut": False,
        "left": 0,
        "top": 0,
        "right": 40,
        "bottom": 40,
    }
    assert len(set(faults([box, box], 30, 30))) == 5


@pytest.mark.parametrize(("language", "text_size"), [("cs", 130), ("en", 100)])
def test_every_screen_fits(new_phone, serve, folder, language, text_size):
    players, keys = tour.prepare(folder, "six-players", samples.LONG_NAMES, adjustment=-123)
    server, phone, found = serve("--lan"), new_phone(locale=language), []
    address = f"{server.address}/#/?key={server.key}"
    phone.open(address).page.evaluate(f"document.documentElement.style.fontSize = '{text_size}%'")
    for scene in tour.scenes(phone, address, players, keys, language):
        for size in sorted(SIZES, key=(360, 640).__eq__):
            phone.resize(*size)
            boxes = settled_boxes(phone.page)
            assert len(boxes) >= 2, scene
            found += [f"{scene} at {size}: {fault}" for fault in faults(boxes, *size)]
        if scene in ENTRY_SCENES and text_size == 100:
            cut = [
                box["name"] for box in boxes if box["control"] and box["bottom"] - box["top"] < 47.5
            ]
            found += [f"{scene} needs scrolling to reach {name}" for name in cut]
    assert not found, "\n".join(found)
