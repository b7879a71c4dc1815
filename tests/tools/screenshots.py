"""Takes the manual's screenshots: `uv run python -m tests.tools.screenshots`."""

import argparse
import io
import tempfile
from itertools import product
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests import samples
from tests.browser import tour
from tests.browser.chromium import launch_options
from tests.browser.hosts import Server
from tests.browser.phone import SIZE, Phone

ENGLISH, CZECH, DARK = (
    ("four-players", "en", "light"),
    ("six-players", "cs", "light"),
    ("four-players", "en", "dark"),
)
STRIPS = {
    "overview": [(ENGLISH, "durch"), (CZECH, "maturita"), (DARK, "sheet"), (ENGLISH, "results")],
    "playing": [
        (ENGLISH, "home"),
        (ENGLISH, "filky"),
        (DARK, "retake-entry"),
        (ENGLISH, "export"),
    ],
}
GAP = 24


def photograph(browser, game, language, theme):
    """Every scene of the tour, by name."""
    options = {
        "viewport": SIZE,
        "device_scale_factor": 1.5,
        "locale": language,
        "color_scheme": theme,
    }
    with tempfile.TemporaryDirectory() as folder, browser.new_context(**options) as context:
        players, keys = tour.prepare(Path(folder), game)
        with Server(folder, "--lan") as server:
            address, pictures = f"{server.address}/#/?key={server.key}", {}
            phone = Phone(context.new_page()).open(address)
            for scene in tour.scenes(phone, address, players, keys, language):
                phone.page.mouse.move(0, 0)
                phone.page.wait_for_timeout(900)
                pictures[scene] = Image.open(io.BytesIO(phone.page.screenshot()))
            return pictures


def side_by_side(pictures):
    width, height = pictures[0].size
    strip = Image.new("RGBA", (len(pictures) * (width + GAP) - GAP, height))
    for place, picture in enumerate(pictures):
        strip.paste(picture, (place * (width + GAP), 0))
    return strip


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="DIR", help="every screen, language and theme")
    everything = parser.parse_args().all
    target = everything or samples.ROOT / "docs/screenshots"
    target.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(playwright))
        if everything:
            for look in product(("three-players", "six-players"), ("cs", "en"), ("light", "dark")):
                for scene, picture in photograph(browser, *look).items():
                    picture.save(target / f"{'-'.join(look)}-{scene}.png")
        else:
            taken = {look: photograph(browser, *look) for look in (ENGLISH, CZECH, DARK)}
            for name, scenes in STRIPS.items():
                strip = side_by_side([taken[look][scene] for look, scene in scenes])
                strip.save(target / f"{name}.png", optimize=True)
