"""Entering a deal from a real keyboard."""

from collections.abc import Callable
from functools import partial

from scorer.app.corrections import editing
from scorer.app.play.table import Pad, Table
from scorer.app.shell.routes import Screen
from scorer.app.window import Window
from scorer.entry.entry import Entry
from scorer.library.access import Role
from scorer.rules.subgames import SUB_GAMES

# The top row of a Czech keyboard gives these letters where others give digits.
_DIGITS = {
    **{key: digit for row in ("0123456789", "É+ĚŠČŘŽÝÁÍ") for digit, key in enumerate(row)},
    "X": 10,
}
_STEPS = {"Arrow Left": -1, "Arrow Right": 1}


def action_for(window: Window, key: str, control: bool, shift: bool) -> Callable[[], object] | None:
    """None for a key that means nothing here, such as one typed into a field."""
    table, screen, key = window.table, window.route.screen, key.removeprefix("Numpad ")
    if key == "Escape":
        return window.back
    if table is None or window.panel or window.role is not Role.KEEPER:
        return None
    if control:
        undo_keys = {"Z": table.redo if shift else table.undo, "Y": table.redo}
        return undo_keys.get(key) if screen in (Screen.PLAY, Screen.SHEET) else None
    pad = {Screen.PLAY: table.pad, Screen.CORRECTION: table.correction}.get(screen)
    return partial(_enter, table, pad, key) if pad else None


async def _enter(table: Table, pad: Pad, key: str) -> None:
    entry = pad.entry
    if key == "Enter":
        await editing.save(table, pad)
    elif key == "Backspace":
        table.tap(pad, Entry.back)
    elif key in _STEPS and entry.keys:
        table.tap(pad, Entry.tap_seat, ((entry.focus or 0) + _STEPS[key]) % entry.players)
    elif (digit := _DIGITS.get(key.upper())) is None:
        return
    elif entry.sub_game is None:
        if choice := dict(enumerate(SUB_GAMES, 1)).get(digit):
            table.tap(pad, Entry.choose, choice)
    elif entry.keys:
        table.press(pad, digit)
    elif digit:
        table.tap(pad, Entry.tap_seat, digit - 1)
    else:
        table.tap(pad, Entry.nobody)
