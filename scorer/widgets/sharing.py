"""Handing text, files, pictures and codes to other apps and phones.

Text goes by client actions, which run inside the tap; iOS Safari allows nothing else.
"""

import io
from collections.abc import Callable
from functools import lru_cache

import flet as ft

from scorer.reports import TITLE
from scorer.shell.forms.inputs import Choice
from scorer.shell.shell import Shell
from scorer.widgets import art, theme
from scorer.widgets.buttons import CENTRE, button, entry_row, fold, icon_button
from scorer.widgets.frame import card, menu_card, screen
from scorer.widgets.layout import INSET, SMALLEST_MARGIN, Layout
from scorer.widgets.text import (
    COMPACT,
    Controls,
    column,
    drawing,
    even_row,
    fixed_text,
    muted,
    row,
    selectable,
    spoken,
)

_PICTURE_PIXELS = 1080
_QUIET_MODULES = 4
_LINK_TEXT_SIZE = 12
_WIDEST_POSTER = 420
_POSTER_TITLE_SIZE = 22
_EMBLEM_SHARE = 0.27
_EMBLEM_HEIGHT = 58
_EMBLEM_GAP = 8


def copy_button(
    shell: Shell, label: str, words: str, done: str, *, primary: bool = False
) -> ft.Control | None:
    if not shell.abilities.copy:
        return None
    copied = shell.gate.tap(shell.messages.say, done)
    return button(label, copied, primary=primary, action=ft.CopyToClipboard(words))


def share_button(shell: Shell, words: str, label: str = "") -> ft.Control | None:
    if not shell.abilities.share:
        return None
    if shell.abilities.in_browser:
        handler = shell.gate.tap(shell.messages.hush)
        action = ft.ShareText(words)
    else:
        handler = shell.gate.tap(shell.outgoing.text, words)
        action = None
    return button(
        label or shell.t("Share"), handler, ft.Icons.IOS_SHARE, primary=True, action=action
    )


def text_to_send(shell: Shell, words: str, preview: str = "") -> Controls:
    """`preview` is shown in place of the words, unless they have to be copied by hand."""
    t = shell.t
    buttons = [
        share_button(shell, words),
        copy_button(shell, t("Copy as text"), words, t("The standings are on the clipboard.")),
    ]
    if any(buttons):
        return [card([selectable(preview or words)]), even_row(buttons)]
    return [card([selectable(words)]), muted(t("Hold a finger on the text to select and copy it."))]


def link_buttons(shell: Shell, link: str) -> ft.Control:
    t = shell.t
    buttons = [
        share_button(shell, link),
        copy_button(shell, t("Copy"), link, t("It is on the clipboard.")),
    ]
    return even_row(buttons) if any(buttons) else card([selectable(link, _LINK_TEXT_SIZE)])


def files_under_more(shell: Shell, shown: Choice[bool], rows: Controls) -> ft.Control:
    t = shell.t
    more = fold(shell.gate, t("More"), ft.Icons.FOLDER_OUTLINED, t("Files to keep or print"), shown)
    return menu_card([more, *rows] if shown.value else [more])


def file_row(
    shell: Shell, title: str, icon: ft.IconData, detail: str, send: Callable[[bool], object]
) -> ft.Control:
    """`send` is told whether to share the file rather than save it."""
    save = entry_row(title, shell.gate.tap(send, False), icon, detail, expand=True)
    name = shell.t("Share: {file}", file=title)
    share = icon_button(name, ft.Icons.IOS_SHARE, shell.gate.tap(send, True), theme.ACCENT)
    return row([save, share if shell.abilities.share_files else None], spacing=0)


def qr_code(shell: Shell, content: str, room: float) -> ft.Control | None:
    """None if it is too long for one."""
    svg = _qr(content)
    if svg is None:
        return None
    code = spoken(shell.t("QR code"), drawing(svg, width=room, height=room), container=True)
    return ft.Container(code, alignment=CENTRE)


@lru_cache(4)
def _qr(content: str) -> str | None:
    import segno

    try:
        # Any mask will do for data that looks random, and trying all eight is slow.
        code = segno.make_qr(content, error="L", mask=2)
    except segno.DataOverflowError:
        return None
    svg = io.BytesIO()
    code.save(svg, kind="svg", xmldecl=False, omitsize=True, light="#fff", border=_QUIET_MODULES)
    return svg.getvalue().decode()


def poster_width() -> float:
    return min(Layout.current().width - 2 * SMALLEST_MARGIN, _WIDEST_POSTER)


def _masthead(subtitle: str, width: float) -> ft.Control:
    """The app's name and its cards, for the felt at the top of a picture."""
    emblem_width = width * _EMBLEM_SHARE
    titles = [
        fixed_text(TITLE, _POSTER_TITLE_SIZE, bold=True, color=theme.ON_FELT),
        fixed_text(subtitle, COMPACT, color=theme.GOLD),
    ]
    emblem = drawing(art.emblem(), width=emblem_width, height=_EMBLEM_HEIGHT)
    return row([column(titles, expand=True), emblem], spacing=_EMBLEM_GAP)


def poster_screen(
    shell: Shell, file_name: str, subtitle: str, body: Controls, headline: ft.Control | None = None
) -> ft.Control:
    """Its text has one size, whatever the device's. `headline` stands on the felt."""
    t = shell.t
    width = poster_width()
    top = column([_masthead(subtitle, width - 2 * INSET), headline], spacing=4)
    poster = column(
        [
            ft.Container(top, bgcolor=theme.FELT, padding=INSET),
            ft.Container(column(body, spacing=8), padding=INSET),
        ]
    )
    # Every drawing makes new controls, so the capture must ask for the latest.
    latest: ft.Ref[ft.Screenshot] = shell.navigator.kept(ft.Ref, ft.Ref)
    shot = ft.Screenshot(ft.Container(poster, width=width, bgcolor=theme.CARD))
    latest.current = shot

    async def capture() -> bytes:
        assert latest.current
        return await latest.current.capture(pixel_ratio=_PICTURE_PIXELS / width)

    save = shell.gate.tap(shell.outgoing.picture, file_name, capture, share=False)
    share = shell.gate.tap(shell.outgoing.picture, file_name, capture, share=True)
    actions = [
        button(t("Share"), share, ft.Icons.IOS_SHARE) if shell.abilities.share_files else None,
        button(t("Save the picture"), save, primary=True),
    ]
    return screen(shell, t("Picture"), [ft.Container(shot, alignment=CENTRE)], [even_row(actions)])
