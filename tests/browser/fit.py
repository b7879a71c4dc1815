"""What it takes for a screen to fit: judged from its controls' boxes and its drawn text."""

import re
from itertools import combinations
from pathlib import Path

WATCH_TEXT = Path(__file__).with_name("drawn_text.js")
_LOOK = """() => {
  const sides = ({left, top, right, bottom}) => [left, top, right, bottom];
  const nodes = [...document.querySelectorAll("flt-semantics")];
  const scrolls = node => ["scroll", "hidden"].includes(node.style.overflowY);
  const controls = nodes.flatMap(node => {
    const field = node.querySelector(":scope > input, :scope > textarea");
    if (!field && !node.hasAttribute("flt-tappable")) return [];
    const name = (field ?? node).getAttribute("aria-label") || node.textContent;
    return [{name, field: Boolean(field), box: sides(node.getBoundingClientRect())}];
  });
  const lists = nodes.filter(scrolls).map(node => sides(node.getBoundingClientRect()));
  return {controls, lists, lines: drawnText(), size: [innerWidth, innerHeight]};
}"""


def look(page):
    return page.evaluate(_LOOK)


def _overlap(one, other):
    """Across and down."""
    return (
        min(one[2], other[2]) - max(one[0], other[0]),
        min(one[3], other[3]) - max(one[1], other[1]),
    )


def _holds(outer, inner, slack=1.0):
    return all(
        outer[at] - slack <= inner[at] and inner[at + 2] <= outer[at + 2] + slack for at in (0, 1)
    )


def _at_a_lists_edge(box, lists):
    """What a list has scrolled to its edge is cut by design."""
    return any(
        _overlap(box, view)[0] > 0 and (box[1] <= view[1] + 0.5 or box[3] >= view[3] - 0.5)
        for view in lists
    )


def faults(seen, may_scroll=True):
    screen, lists = [0, 0, *seen["size"]], seen["lists"] if may_scroll else []
    yield from _control_faults(seen["controls"], screen, lists)
    yield from _text_faults(seen["lines"], seen["controls"], screen, lists)


def _control_faults(controls, screen, lists):
    whole = [each for each in controls if not _at_a_lists_edge(each["box"], lists)]
    for each in controls:
        if not each["name"].strip():
            yield "a control has no name"
    for each in whole:
        left, top, right, bottom = each["box"]
        if min(right - left, bottom - top) < 47.5:
            yield f"{each['name']} is only {right - left:.0f} by {bottom - top:.0f}"
        if not _holds(screen, each["box"]):
            yield f"{each['name']} runs off the screen"
    for one, other in combinations(whole, 2):
        if min(_overlap(one["box"], other["box"])) > 1:
            yield f"{one['name']} overlaps {other['name']}"


def _text_faults(lines, controls, screen, lists):
    shown = []
    for line in lines:
        box, clip, text = line["box"], line["clip"], line["text"]
        middle = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2] * 2
        around = [each for each in controls if _holds(each["box"], middle, 0)]
        scrolled = any(
            _overlap(box, view)[0] > 0 and min(abs(clip[at] - view[at]) for at in (1, 3)) <= 1
            for view in lists
        )
        if scrolled and _overlap(box, clip)[1] < box[3] - box[1] - 0.5:
            continue
        if line["missing"]:
            yield f"“{text}” has a character that no font has"
        fields = [each["box"] for each in controls if each["field"]]
        is_typed = any(min(_overlap(field, box)) > 0 or _holds(field, clip) for field in fields)
        if is_typed and not line["shortened"]:
            continue  # What is typed scrolls within its field.
        shown.append(line)
        if not (_holds(clip, box) and _holds(screen, box)) or line["shortened"]:
            yield f"“{text}” is cut"
        if re.fullmatch(r"[\w−+][\w]", line["brokenAt"]) and "://" not in line["whole"]:
            yield f"“{text}” begins in the middle of a word"
        if any(
            not (each["field"] or _holds(each["box"], box) or _at_a_lists_edge(each["box"], lists))
            for each in around
        ):
            yield f"“{text}” sticks out of its control"
    for one, other in combinations(shown, 2):
        if min(_overlap(one["box"], other["box"])) > 0.5:
            yield f"“{one['text']}” overlaps “{other['text']}”"


CONTROLS_IN_READING_ORDER = """() => [...document.querySelectorAll("[flt-tappable]")]
  .map(node => ({name: node.ariaLabel || node.textContent}))"""
