"""Home: go on with a game, start one, or look back."""

import flet as ft

from scorer.app.shell.routes import Screen
from scorer.app.window import Window
from scorer.i18n import number, terms
from scorer.library.summary import Summary
from scorer.scoresheet.sheet import TITLE
from scorer.ui import art, theme
from scorer.ui.history.game_list import game_row, unreadable_files
from scorer.ui.layout import Layout
from scorer.ui.widgets.buttons import button, entry_row
from scorer.ui.widgets.frame import card, frame, menu_card, on_felt
from scorer.ui.widgets.text import BOLD, dot, drawing, heading, line, muted, row, stack

_EARLIER_GAMES = 3


def home(window: Window) -> ft.Control:
    t, layout, current = window.t, Layout.current(), window.library.to_continue()
    earlier = [game for game in window.library.summaries() if game is not current][:_EARLIER_GAMES]
    places = [
        (t("History"), ft.Icons.HISTORY, Screen.HISTORY),
        (t("Statistics"), ft.Icons.LEADERBOARD_OUTLINED, Screen.STATISTICS),
        (t("How to play"), ft.Icons.MENU_BOOK_OUTLINED, Screen.RULES),
        (t("Backup and import"), ft.Icons.SAVE_ALT, Screen.BACKUP),
        (t("Settings"), ft.Icons.SETTINGS_OUTLINED, Screen.SETTINGS),
    ]
    if window.shared.keys:
        places.insert(0, (t("Invite the table"), ft.Icons.QR_CODE, Screen.INVITE))
    body = [
        *unreadable_files(window),
        _current(window, current) if current else None,
        button(
            t("New game"), window.on(window.go, Screen.NEW_GAME), ft.Icons.ADD, primary=not current
        ),
        heading(t("Earlier games")) if earlier else None,
        menu_card([game_row(window, t, game) for game in earlier]) if earlier else None,
        menu_card([entry_row(title, window.on(window.go, to), icon) for title, icon, to in places]),
    ]
    centred = ft.TextAlign.CENTER
    banner = [
        None if layout.landscape else drawing(art.emblem(), height=80 if current else 130),
        ft.Text(TITLE, size=32, weight=BOLD, color=theme.ON_FELT, text_align=centred),
        ft.Text(t("You play the cards. It keeps the score."), color=theme.GOLD, text_align=centred),
    ]
    padded = ft.Container(stack(body, 12), padding=ft.Padding(layout.margin, 14, layout.margin, 14))
    page = [on_felt(stack(banner, 2), padding=18), padded]
    return frame(window, None, stack(page, scroll=ft.ScrollMode.AUTO, expand=True))


def _current(window: Window, game: Summary) -> ft.Control:
    t = window.t
    assert game.next_slot
    stage, dealer = terms.stage_name(t, game.next_slot.stage), game.players[game.next_slot.dealer]
    totals = [
        row([dot(seat), line(f"{terms.one_line(name, 14)} {number(total)}")], 5, tight=True)
        for seat, (name, total) in enumerate(zip(game.players, game.totals, strict=True))
    ]
    return card(
        [
            ft.Text(t("Next: {deal}", deal=stage), size=17, weight=BOLD),
            muted(f"{t.date(game.started)} · {t('dealer {name}', name=dealer)}"),
            row(totals, 14, wrap=True, run_spacing=4),
            button(
                t("Continue"),
                window.on(window.go, Screen.PLAY, game.key),
                ft.Icons.PLAY_ARROW,
                primary=True,
            ),
        ]
    )
