"""The yardstick: a Flet app with one text and one button, on the same page as ours."""

import sys

import flet as ft


def main(page):
    text = ft.Text("Taps: 0", data=0)

    def count():
        text.data += 1
        text.value = f"Taps: {text.data}"

    page.add(text, ft.Button("Tap", on_click=count))


if sys.platform == "emscripten":
    ft.run(main)
else:
    port, static = int(sys.argv[1]), sys.argv[2]
    print(f"http://127.0.0.1:{port}", flush=True)
    ft.run(main, host="127.0.0.1", port=port, view=None, no_cdn=True, assets_dir=static)
