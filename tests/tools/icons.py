"""Renders the icons and the play screen's bitmaps: `uv run python -m tests.tools.icons`."""

import io
import re

from PIL import Image
from playwright.sync_api import sync_playwright

from scorer.hosts import STATIC
from scorer.widgets.art import BITMAPS, app_icon, on_the_play_screen
from scorer.widgets.theme import FELT
from tests.browser.chromium import launch_options
from tests.samples import ROOT

ICONS = {
    STATIC / "favicon.png": (64, app_icon(FELT, corner=30)),
    STATIC / "icons/icon-192.png": (192, app_icon(FELT, corner=30)),
    STATIC / "icons/icon-512.png": (512, app_icon(FELT, corner=30)),
    STATIC / "icons/icon-maskable-512.png": (512, app_icon(FELT, margin=22)),
    STATIC / "icons/apple-touch-icon-192.png": (192, app_icon(FELT, margin=4)),
    ROOT / "assets/icon.png": (1024, app_icon(FELT, margin=4)),
    ROOT / "assets/icon_android.png": (1024, app_icon("none", margin=40)),
    ROOT / "assets/splash.png": (768, app_icon("none", margin=40)),
}

if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**launch_options(playwright)).new_page()

        def render(svg, width, height):
            page.set_viewport_size({"width": width, "height": height})
            page.set_content(f"<style>*{{margin:0}}svg{{display:block}}</style>{svg}")
            return Image.open(io.BytesIO(page.screenshot(omit_background=True)))

        for path, (size, svg) in ICONS.items():
            render(svg, size, size).save(path, optimize=True)
        for name, svg in on_the_play_screen().items():
            width, height = map(int, re.search(r'viewBox="\S+ \S+ (\d+) (\d+)"', svg).groups())
            drawn = render(svg, 3 * width, 3 * height)
            drawn.quantize(128).save(BITMAPS / f"{name}.png", optimize=True)
