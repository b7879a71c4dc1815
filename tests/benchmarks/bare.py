"""The yardstick: a Flet app with one text and one button, on the same page as ours."""

import sys

import flet as ft


def main(page):
    text = ft.Text("Taps: 0", data=0)

    def count():
        text.data += 1
        text.value = f"Taps: {text.data}"

    def tell_page(message):
        page.session.connection.send_data_channel_frame(int.from_bytes(b"Barn", "little"), message)

    def answer(event):
        ft.context.disable_auto_update()
        if "ping" in event.data:
            tell_page(b'["pong"]')

    # Our page covers an app that does not say that it is there.
    page.on_connect = answer
    page.add(text, ft.Button("Tap", on_click=count))
    tell_page(b'["ready"]')


if sys.platform == "emscripten":
    ft.run(main)
else:
    port, static = int(sys.argv[1]), sys.argv[2]
    print(f"http://127.0.0.1:{port}", flush=True)
    ft.run(main, host="127.0.0.1", port=port, view=None, no_cdn=True, assets_dir=static)
