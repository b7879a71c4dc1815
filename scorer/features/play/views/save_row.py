"""Back, Concede and Save."""

from enum import Enum, auto

import flet as ft

from scorer.entry.entry import Entry, Tap, Target
from scorer.features.play.state.pad import Pad
from scorer.widgets import theme
from scorer.widgets.buttons import CENTRE, RADIUS, tappable
from scorer.widgets.pad.keys import (
    STRETCH,
    Keys,
    word_key,
)
from scorer.widgets.text import (
    fitted,
    memo,
    row,
    unchanged,
)


class Concession(Enum):
    NO_EXAM = auto()
    POSSIBLE = auto()
    MADE = auto()
    TOO_LATE = auto()

    @classmethod
    def of(cls, entry: Entry) -> "Concession":
        if entry.choice is None:
            return cls.NO_EXAM
        if entry.conceded:
            return cls.MADE
        return cls.POSSIBLE if entry.can_concede else cls.TOO_LATE


@memo
def save_row(keys: Keys, pad: Pad, *, ready: bool, concession: Concession) -> ft.Control:
    t = keys.t
    gate = keys.gate
    colour = theme.ON_ACCENT if ready else theme.MUTED
    save = tappable(
        t("Save"),
        fitted(
            t("Save"),
            keys.width(across=3) - 8,
            keys.size.pixels(21, most=28),
            bold=True,
            color=colour,
        ),
        gate.tap(pad.save),
        expand=2 if concession is Concession.NO_EXAM else 1,
        alignment=CENTRE,
        bgcolor=theme.ACCENT if ready else theme.PAGE,
        border=ft.Border.all(1, theme.ACCENT if ready else theme.LINE),
        border_radius=RADIUS,
        key="save",
    )
    controls = [
        unchanged(_back, keys, pad),
        _concede(keys, pad, concession),
        save,
    ]
    return row(controls, keys.size.gap, height=keys.size.key, vertical_alignment=STRETCH)


def _back(keys: Keys, pad: Pad) -> ft.Control:
    return word_key(keys, keys.t("Back"), keys.gate.key(pad.back), expand=1)


def _concede(keys: Keys, pad: Pad, concession: Concession) -> ft.Control | None:
    if concession is Concession.NO_EXAM:
        return None
    if concession is Concession.TOO_LATE:
        # Its place stays empty, so that Save does not slide under a finger that was aimed here.
        return ft.Container(expand=1)
    concede = keys.gate.tap(pad.tap, Tap(Target.CONCEDE))
    return word_key(
        keys, keys.t("Concede"), concede, chosen=concession is Concession.MADE, expand=1
    )
