"""The entry controls under the thumb.

Keys are containers, which cost a third of a button, and are never really disabled: a disabled
control drops the taps that arrive before the next drawing. The entry refuses them instead.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

import flet as ft

from scorer.entry import kinds
from scorer.entry.entry import Entry, Tap, Target
from scorer.features.play.state.pad import Pad
from scorer.features.play.views.measures import Measures
from scorer.i18n import Translator, rulebook, signed, terms
from scorer.rules.house import HouseRules
from scorer.rules.pack import SUITS
from scorer.rules.sitting import Sitting
from scorer.rules.subgames import QUEEN_RULES, SUB_GAMES
from scorer.shell.gate import Gate, Handler
from scorer.widgets import theme, typeface
from scorer.widgets.buttons import CENTRE, RADIUS, tappable
from scorer.widgets.text import (
    CENTRED,
    bitmap,
    column,
    fitted,
    fixed_text,
    memo,
    names_in,
    read_separately,
    row,
)

_STRETCH = ft.CrossAxisAlignment.STRETCH
_MIDDLE = ft.MainAxisAlignment.CENTER


class Keys(NamedTuple):
    """What every key is made with."""

    gate: Gate
    pad: Pad
    t: Translator
    size: Measures

    def tap(self, target: Target, value: int = 0) -> Handler:
        return self.gate.key(self.pad.tap, Tap(target, value))

    def width(self, across: float) -> float:
        return (self.size.inner + self.size.gap) / across - self.size.gap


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


def controls_for(keys: Keys, entry: Entry, sitting: Sitting) -> ft.Control:
    match entry:
        case kinds.KeypadEntry():
            out = entry.sub_game.key == "lorum"
            return _keypad(keys, entry.keys, entry.accepted_keys, keys.t("out") if out else "")
        case kinds.QueensEntry():
            names = names_in(sitting.players, keys.width(4) - 12, 14, bold=True)
            takers = [
                None if seat is None else (sitting.players[seat], names[seat])
                for seat in entry.values
            ]
            queens = [
                _queen(keys, at, sitting.rules.points[rule], takers[at], at == entry.focus)
                for at, rule in enumerate(QUEEN_RULES)
            ]
            return row(queens, keys.size.gap, vertical_alignment=_STRETCH)
        case kinds.PairsEntry():
            return _pairs(keys, set(entry.values) == {0})
        case kinds.TakerEntry():
            return _question(keys, entry.sub_game.key)
    return _choices(keys, sitting.size, sitting.rules)


def _two_rows(keys: Keys, controls: Sequence[ft.Control]) -> ft.Control:
    across = (len(controls) + 1) // 2
    rows = (controls[:across], controls[across:])
    return column(
        [row(each, keys.size.gap, expand=True, vertical_alignment=_STRETCH) for each in rows],
        keys.size.gap,
    )


@memo
def _keypad(keys: Keys, numbers: range, accepted: range, caption: str) -> ft.Control:
    return _two_rows(keys, [_number(keys, n, n in accepted, "" if n else caption) for n in numbers])


@memo
def _number(keys: Keys, number: int, accepted: bool, caption: str) -> ft.Control:
    pixels = keys.size.pixels(26, keys.size.key * 0.62)
    colour = theme.INK if accepted else theme.MUTED
    face: ft.Control = fixed_text(
        str(number),
        min(pixels, 24) if caption else pixels,
        accepted,
        color=colour,
        text_align=CENTRED,
    )
    if caption:
        face = column(
            [face, fitted(caption, keys.width(6) - 2, 12, color=colour, text_align=CENTRED)],
            alignment=_MIDDLE,
        )
    return tappable(
        str(number),
        face,
        keys.tap(Target.NUMBER, number),
        expand=1,
        alignment=CENTRE,
        bgcolor=theme.KEY if accepted else theme.PAGE,
        border_radius=12,
    )


@memo
def _choices(keys: Keys, players: int, rules: HouseRules) -> ft.Control:
    t = keys.t
    room = keys.width(4) - 4
    line = keys.size.key / typeface.LINE
    drawn = []
    for at, (key, sub_game) in enumerate(SUB_GAMES.items()):
        brings = sub_game.pass_points(players, rules.points)
        face = [
            fitted(sub_game.name, room, line * 0.37, bold=True, text_align=CENTRED),
            fitted(
                rulebook.pass_in_brief(t, key),
                room,
                line * 0.29,
                color=theme.MUTED,
                text_align=CENTRED,
            ),
            fitted(
                signed(brings),
                room,
                line * 0.28,
                bold=True,
                color=theme.colour_of(brings),
                text_align=CENTRED,
            )
            if brings
            else None,
        ]
        name = t(
            "{sub_game}. {condition}. A pass scores {points}.",
            sub_game=sub_game.name,
            condition=rulebook.pass_condition(t, key),
            points=signed(brings),
        )
        style: dict[str, Any] = {"expand": 1, "bgcolor": theme.KEY, "border_radius": 10}
        drawn.append(
            tappable(name, column(face, alignment=_MIDDLE), keys.tap(Target.CHOICE, at), **style)
        )
    return _two_rows(keys, drawn)


@memo
def _queen(
    keys: Keys, queen: int, value: int, taker: tuple[str, str] | None, in_focus: bool
) -> ft.Control:
    face = [
        bitmap(SUITS[queen], expand=True),
        fixed_text(signed(value), 16, bold=True, text_align=CENTRED, color=theme.colour_of(value)),
        fixed_text(
            taker[1] if taker else "?" if in_focus else "\u00a0",
            14,
            bold=True,
            text_align=CENTRED,
            no_wrap=True,
        ),
    ]
    name = [
        terms.capitalised(terms.unit(keys.t, QUEEN_RULES[queen], 1)),
        signed(value),
        taker and taker[0],
    ]
    return tappable(
        ", ".join(filter(None, name)),
        column(face),
        keys.tap(Target.QUEEN, queen),
        selected=in_focus,
        expand=1,
        bgcolor=theme.CHOSEN if in_focus else theme.CARD,
        border=ft.Border.all(2, theme.ACCENT if in_focus else theme.LINE),
        border_radius=12,
        padding=ft.Padding(3, 7, 3, 2),
    )


def _asking(keys: Keys, words: str, cards: Sequence[str], room: float) -> ft.Control:
    height = min(keys.size.pad - 24, 84)
    pictures = [bitmap(card, height=height, width=height * 0.66) for card in cards]
    room -= len(cards) * (height * 0.66 + 4) + 16
    pixels = keys.size.pixels(20 if room > 150 else 15, 24)
    while pixels > 12 and (
        typeface.height_of(words, room, pixels) > keys.size.pad
        or typeface.width_of(typeface.widest_word(words), pixels) > room
    ):
        pixels -= 1
    return row(
        [
            *pictures,
            read_separately(fixed_text(words, pixels, margin=ft.Margin(left=8)), expand=True),
        ],
        4,
        expand=True,
    )


@memo
def _question(keys: Keys, sub_game: str) -> ft.Control:
    card = "hearts-king" if sub_game == "barnabas" else "back"
    asked = _asking(keys, rulebook.question(keys.t, sub_game), [card], keys.size.inner - 28)
    return ft.Container(
        row([asked]), padding=ft.Padding(14, 0, 14, 0), bgcolor=theme.CARD, border_radius=RADIUS
    )


@memo
def _pairs(keys: Keys, nobody: bool) -> ft.Control:
    t = keys.t
    width = keys.width(3)
    asked = _asking(
        keys,
        t("Who took a pair?"),
        ["bells-queen", "bells-king"],
        keys.size.inner - width - 8,
    )
    key = _key(keys, t("Nobody"), keys.tap(Target.NOBODY), nobody, width=width)
    return row([asked, key], keys.size.gap, vertical_alignment=_STRETCH)


@memo
def status_line(words: str, refused: bool, size: Measures) -> ft.Control:
    pixels = typeface.size_to_fit(words, size.inner, size.pixels(16, size.status * 0.66), refused)
    two_lines = (size.status - 1) / 2 / typeface.LINE
    said = fixed_text(
        words,
        max(pixels, two_lines),
        refused,
        color=theme.LOSS if refused else theme.MUTED,
        text_align=CENTRED,
    )
    return ft.Container(
        read_separately(said, live_region=True), height=size.status, alignment=CENTRE
    )


@memo
def save_row(keys: Keys, *, ready: bool, concession: Concession) -> ft.Control:
    t = keys.t
    gate = keys.gate
    pad = keys.pad
    colour = theme.ON_ACCENT if ready else theme.MUTED
    save = tappable(
        t("Save"),
        fitted(t("Save"), keys.width(3) - 8, keys.size.pixels(21, 28), bold=True, color=colour),
        gate.tap(pad.save),
        expand=2 if concession is Concession.NO_EXAM else 1,
        alignment=CENTRE,
        bgcolor=theme.ACCENT if ready else theme.PAGE,
        border=ft.Border.all(1, theme.ACCENT if ready else theme.LINE),
        border_radius=RADIUS,
        key="save",
    )
    controls = [
        _key(keys, t("Back"), gate.key(pad.back), expand=1),
        _concede(keys, concession),
        save,
    ]
    return row(controls, keys.size.gap, height=keys.size.key, vertical_alignment=_STRETCH)


def _concede(keys: Keys, concession: Concession) -> ft.Control | None:
    if concession is Concession.NO_EXAM:
        return None
    if concession is Concession.TOO_LATE:
        # Its place stays empty, so that Save does not slide under a finger that was aimed here.
        return ft.Container(expand=1)
    concede = keys.gate.tap(keys.pad.tap, Tap(Target.CONCEDE))
    return _key(keys, keys.t("Concede"), concede, chosen=concession is Concession.MADE, expand=1)


def _key(keys: Keys, label: str, handler: Handler, chosen: bool = False, **more: Any) -> ft.Control:
    return tappable(
        label,
        fitted(label, keys.width(3) - 12, keys.size.pixels(18, 26), bold=True),
        handler,
        alignment=CENTRE,
        bgcolor=theme.CHOSEN if chosen else theme.KEY,
        border=ft.Border.all(2, theme.ACCENT) if chosen else None,
        border_radius=RADIUS,
        **more,
    )
