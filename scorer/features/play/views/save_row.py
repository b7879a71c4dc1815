"""Back, Concede and Save."""

from enum import Enum, auto

import flet as ft

from scorer.entry.entry import Entry, Tap, Target
from scorer.features.play.state.pad import Pad
from scorer.shell.countdown import WAIT_SECONDS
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

_FILLING = ft.Animation(round(1000 * WAIT_SECONDS), ft.AnimationCurve.LINEAR)
_UNFILLED = ft.Colors.with_opacity(0.35, theme.ON_ACCENT)
_FILLED_WITHOUT_MOTION = 0.5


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


def save_row(keys: Keys, pad: Pad, *, ready: bool, concession: Concession) -> ft.Control:
    return _save_row(keys, pad, pad.saves_itself_at, ready=ready, concession=concession)


@memo
def _save_row(
    keys: Keys, pad: Pad, saves_itself_at: float | None, *, ready: bool, concession: Concession
) -> ft.Control:
    t = keys.t
    gate = keys.gate
    colour = theme.ON_ACCENT if ready else theme.MUTED
    pixels = keys.size.pixels(21, most=28)
    face: ft.Control = fitted(t("Save"), keys.width(across=3) - 8, pixels, bold=True, color=colour)
    if saves_itself_at is not None:
        # Each wait has a key of its own, so that it begins with an empty button.
        filling = ft.Container(_filling(moves=pad.may_show_motion), key=str(saves_itself_at))
        face = ft.Stack([filling, ft.Container(face, alignment=CENTRE)], fit=ft.StackFit.EXPAND)
    save = tappable(
        t("Save"),
        face,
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


@ft.component
def _filling(*, moves: bool) -> ft.Control:
    """A veil that slides off Save. It only shows the wait, which the window keeps."""
    # The client animates only a change, so the veil sets off once it has been laid out.
    is_laid_out, set_laid_out = ft.use_state(False)
    filled = float(is_laid_out) if moves else _FILLED_WITHOUT_MOTION
    veil = ft.Container(bgcolor=_UNFILLED, offset=ft.Offset(filled, 0), animate_offset=_FILLING)
    return ft.Container(veil, border_radius=RADIUS - 1, on_size_change=lambda: set_laid_out(True))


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
