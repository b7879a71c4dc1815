"""Takes the manual's screenshots: `uv run python -m tests.tools.screenshots`."""

import argparse
import tempfile
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import sync_playwright

from tests import samples, tour
from tests.browser.chromium import launch_options
from tests.browser.hosts import Server
from tests.browser.phone import Phone
from tests.browser.tour import walk

GAP = 24
TABLES = {
    "three": ("three-players",),
    "four": ("four-players",),
    "six": ("six-players",),
    "long": ("six-players", samples.LONG_NAMES, -123),
}


class Look(NamedTuple):
    table: str = "four"
    language: str = "en"
    theme: str = "light"
    size: str = "360x640"
    text: str = "100"


ENGLISH, CZECH, DARK = Look(), Look("six", "cs"), Look(theme="dark")
STRIPS = {
    "overview": [(ENGLISH, "at-rest"), (CZECH, "maturita"), (DARK, "results"), (ENGLISH, "season")],
    "playing": [(ENGLISH, "durch"), (ENGLISH, "filky"), (DARK, "sheet"), (ENGLISH, "first-lorum")],
    "navod": [(CZECH, "new-game"), (CZECH, "at-rest"), (CZECH, "durch"), (CZECH, "hand-over")],
}
TROUBLED_GAMES = ("1-damaged", "2-rival")
"""They put warnings above the season, and the manual shows an ordinary one."""


def photograph(browser, look, wanted=None, density=1.5, without=()):
    """The tour's scenes, by name. `without` names games to leave out of its data folder."""
    width, height = map(int, look.size.split("x"))
    options = {
        "viewport": {"width": width, "height": height},
        "device_scale_factor": density,
        "has_touch": min(width, height) < 700 or height > width,
        "locale": look.language,
        "color_scheme": look.theme,
    }
    with tempfile.TemporaryDirectory() as folder, browser.new_context(**options) as context:
        records, pictures = tour.prepare(Path(folder), *TABLES[look.table]), {}
        for key in without:
            (Path(folder) / "games" / f"{key}.json").unlink()
        with Server(Path(folder), "--lan") as server:
            phone = Phone(context.new_page()).painted().open(server.link)
            phone.set_text_size(look.text)
            for scene in walk(phone, server, records, look.language, wanted):
                phone.page.wait_for_timeout(600)
                pictures[scene] = phone.screenshot()
            return pictures


def side_by_side(pictures):
    width, height = pictures[0].size
    strip = Image.new("RGBA", (len(pictures) * (width + GAP) - GAP, height))
    for place, picture in enumerate(pictures):
        strip.paste(picture, (place * (width + GAP), 0))
    return strip


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="DIR", help="every scene, not the manual's")
    parser.add_argument(
        "--look", nargs="+", default=["long,cs,light,360x640,100"], help=", ".join(Look._fields)
    )
    parser.add_argument("--scene", nargs="+", help="only these")
    options = parser.parse_args()
    target = options.all or samples.ROOT / "docs/screenshots"
    target.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        if options.all:
            for look in (Look(*each.split(",")) for each in options.look):
                for scene, picture in photograph(browser, look, options.scene, 1).items():
                    picture.save(target / f"{'-'.join(look)}-{scene}.png")
        else:
            shots = [shot for strip in STRIPS.values() for shot in strip]
            taken = {}
            for look in (ENGLISH, CZECH, DARK):
                wanted = {scene for own, scene in shots if own == look}
                taken[look] = photograph(browser, look, wanted, without=TROUBLED_GAMES)
            for name, scenes in STRIPS.items():
                strip = side_by_side([taken[look][scene] for look, scene in scenes])
                strip.save(target / f"{name}.png", optimize=True)
