"""The entry controls under the thumb.

Keys are containers, which cost a third as much to draw as buttons. A key that cannot be used only
looks disabled. If it really were, a quick tap that arrives before the next drawing enables it would
be lost. So every tap goes to the entry, which refuses those that it cannot take.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

import flet as ft

from scorer.entry import kinds
from scorer.entry.entry import Entry, Tap, Target
from scorer.features.play.state.pad import Pad
from scorer.i18n import Translator, rulebook, signed, terms
from scorer.i18n.wording import wording_of
from scorer.rules.prices import Price
from scorer.rules.sitting import Sitting
from scorer.rules.subgames import SubGame
from scorer.shell.gate import Gate, Handler
from scorer.widgets import art, theme, typeface
from scorer.widgets.buttons import CENTRE, RADIUS, tappable
from scorer.widgets.pad.measures import Measures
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
_KEY_RADIUS = 12
_KEY_PADDING = 6
_CHOICE_RADIUS = 10
_DIGIT_PIXELS = 26
_CAPTIONED_DIGIT_PIXELS = 24
_CAPTION_PIXELS = 12
_VALUE_PIXELS = 16
_NAME_PIXELS = 14
_SMALLEST_NAME = 11.5
_HIGHEST_KEYBOARD_DIGIT = 9
# These are shares of a key's height.
_TALLEST_DIGIT = 0.62
_CHOICE_NAME = 0.37
_CHOICE_CONDITION = 0.29
_CHOICE_POINTS = 0.28

_HINT_PADDING = 14
_HINT_INDENT = 8
_SMALLEST_HINT = 12
_LARGEST_HINT = 22
_TALLEST_CARD = 84
_CARD_MARGIN = 12
_CARD_GAP = 4
_CARD_WIDTH_TO_HEIGHT = 0.66


class Keys(NamedTuple):
    """What every key is made with."""

    gate: Gate
    pad: Pad
    t: Translator
    size: Measures
    has_keyboard: bool

    def tap(self, target: Target, value: int = 0) -> Handler:
        return self.gate.key(self.pad.tap, Tap(target, value))

    def width(self, across: float) -> float:
        """Of each key in a row of so many."""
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


class Taker(NamedTuple):
    name: str
    short_name: str


def controls_for(keys: Keys, entry: Entry, sitting: Sitting, labels: tuple[str, ...]) -> ft.Control:
    if entry.conceded:
        return _conceded(keys)
    match entry:
        case kinds.LeftEntry():
            return _keypad(keys, entry.keys, entry.accepted_keys, under_zero=keys.t("out"))
        case kinds.KeypadEntry():
            return _keypad(keys, entry.keys, entry.accepted_keys, under_zero="")
        case kinds.ThingsEntry():
            return _things(keys, entry, sitting.players, labels)
        case kinds.TallyEntry():
            return _tally(keys, entry.sub_game, nobody=entry.nobody_took_any)
        case kinds.OneThingEntry():
            return _one_thing(keys, entry.sub_game, is_taken=not entry.problem)
    return _choices(keys, sitting.size, entry.rules.sub_games)


def _in_the_first_of_two_rows(count: int) -> int:
    return (count + 1) // 2


def _two_rows(keys: Keys, controls: Sequence[ft.Control]) -> ft.Control:
    gap = keys.size.gap
    across = _in_the_first_of_two_rows(len(controls))
    halves = (controls[:across], controls[across:])
    rows = [row(half, gap, expand=True, vertical_alignment=_STRETCH) for half in halves]
    return column(rows, gap)


@memo
def _keypad(keys: Keys, numbers: range, accepted: range, *, under_zero: str) -> ft.Control:
    drawn = []
    for number in numbers:
        caption = "" if number else under_zero
        drawn.append(_number(keys, number, caption, accepted=number in accepted))
    return _two_rows(keys, drawn)


@memo
def _number(keys: Keys, number: int, caption: str, *, accepted: bool) -> ft.Control:
    pixels = keys.size.pixels(_DIGIT_PIXELS, keys.size.key * _TALLEST_DIGIT)
    if caption:
        pixels = min(pixels, _CAPTIONED_DIGIT_PIXELS)
    colour = theme.INK if accepted else theme.MUTED
    face: ft.Control = fixed_text(
        str(number), pixels, bold=accepted, color=colour, text_align=CENTRED
    )
    if caption:
        room = keys.width(across=6) - 2
        beneath = fitted(caption, room, _CAPTION_PIXELS, color=colour, text_align=CENTRED)
        face = column([face, beneath], alignment=_MIDDLE)
    return tappable(
        str(number),
        face,
        keys.tap(Target.NUMBER, number),
        expand=1,
        alignment=CENTRE,
        bgcolor=theme.KEY if accepted else theme.PAGE,
        border_radius=_KEY_RADIUS,
    )


@memo
def _choices(keys: Keys, players: int, sub_games: tuple[SubGame, ...]) -> ft.Control:
    room = keys.width(_in_the_first_of_two_rows(len(sub_games))) - _KEY_PADDING
    drawn = [_choice(keys, at, sub_game, players, room) for at, sub_game in enumerate(sub_games)]
    return _two_rows(keys, drawn)


def _choice(keys: Keys, at: int, sub_game: SubGame, players: int, room: float) -> ft.Control:
    t = keys.t

    def line(words: str, share_of_key: float, **style: Any) -> ft.Control:
        pixels = keys.size.key / typeface.LINE * share_of_key
        return fitted(words, room, pixels, text_align=CENTRED, **style)

    points = sub_game.pass_points(players)
    title = sub_game.name
    if keys.has_keyboard and at < _HIGHEST_KEYBOARD_DIGIT:
        title = f"{at + 1} · {title}"
    face = [
        line(title, _CHOICE_NAME, bold=True),
        line(wording_of(t, sub_game).pass_in_brief, _CHOICE_CONDITION, color=theme.MUTED),
    ]
    if points:
        face.append(line(signed(points), _CHOICE_POINTS, bold=True, color=theme.colour_of(points)))
    name = t(
        "{sub_game}. {condition}. A pass scores {points}.",
        sub_game=sub_game.name,
        condition=rulebook.pass_condition(t, sub_game),
        points=signed(points),
    )
    return tappable(
        name,
        column(face, alignment=_MIDDLE),
        keys.tap(Target.CHOICE, at),
        expand=1,
        bgcolor=theme.KEY,
        border_radius=_CHOICE_RADIUS,
    )


def _things(
    keys: Keys, entry: kinds.ThingsEntry, players: tuple[str, ...], labels: tuple[str, ...]
) -> ft.Control:
    things = entry.sub_game.things
    room = keys.width(len(things)) - 2 * _KEY_PADDING
    fits = all(typeface.width_of(label, _SMALLEST_NAME, bold=True) < room for label in labels)
    short_names = labels if fits else names_in(players, room, _SMALLEST_NAME, bold=True)
    drawn = []
    for at, seat in enumerate(entry.values):
        taker = None if seat is None else Taker(players[seat], short_names[seat])
        drawn.append(_thing(keys, at, things[at], taker, room, in_focus=at == entry.focus))
    return row(drawn, keys.size.gap, vertical_alignment=_STRETCH)


@memo
def _thing(
    keys: Keys, at: int, thing: Price, taker: Taker | None, room: float, *, in_focus: bool
) -> ft.Control:
    name = terms.capitalised(terms.unit(keys.t, thing, 1))
    value = signed(thing.points)
    said = f"{name}, {value}"
    beneath = "?" if in_focus else "\u00a0"
    if taker:
        said += f", {taker.name}"
        beneath = taker.short_name
    colour = theme.colour_of(thing.points)
    name_height = typeface.line_height(_NAME_PIXELS)
    face = [
        _picture_or_name(thing, name, room),
        fixed_text(value, _VALUE_PIXELS, bold=True, text_align=CENTRED, color=colour),
        fitted(beneath, room, _NAME_PIXELS, bold=True, text_align=CENTRED, height=name_height),
    ]
    return tappable(
        said,
        column(face),
        keys.tap(Target.THING, at),
        selected=in_focus,
        expand=1,
        bgcolor=theme.ASKED if in_focus else theme.CARD,
        border=ft.Border.all(2, theme.ASKED_RING if in_focus else theme.LINE),
        border_radius=_KEY_RADIUS,
        padding=ft.Padding(left=3, top=7, right=3, bottom=2),
    )


def _picture_or_name(thing: Price, name: str, room: float) -> ft.Control:
    if thing.key in art.THING_PICTURES:
        return bitmap(art.THING_PICTURES[thing.key], expand=True)
    words = fitted(name, room, _VALUE_PIXELS, text_align=CENTRED)
    return ft.Container(words, alignment=CENTRE, expand=True)


def _what_to_tap(keys: Keys, sub_game: SubGame, hint: str, room: float) -> ft.Control:
    """For an entry that is made on the tiles, with pictures of the cards that it is about."""
    height = min(keys.size.pad - 2 * _CARD_MARGIN, _TALLEST_CARD)
    width = height * _CARD_WIDTH_TO_HEIGHT
    pictures = [bitmap(card, height=height, width=width) for card in art.question_cards(sub_game)]
    room -= len(pictures) * (width + _CARD_GAP) + 2 * _HINT_INDENT
    pixels = _size_of_hint(hint, room, keys.size)
    words = fixed_text(hint, pixels, color=theme.MUTED, margin=ft.Margin(left=_HINT_INDENT))
    return row([*pictures, read_separately(words, expand=True)], _CARD_GAP, expand=True)


def _size_of_hint(hint: str, room: float, size: Measures) -> float:
    def fits(pixels: float) -> bool:
        if typeface.height_of(hint, room, pixels) > size.pad:
            return False
        return typeface.width_of(typeface.widest_word(hint), pixels) <= room

    pixels = size.pixels(size.text + 1, most=_LARGEST_HINT)
    while pixels > _SMALLEST_HINT and not fits(pixels):
        pixels -= 1
    return pixels


@memo
def _one_thing(keys: Keys, sub_game: SubGame, *, is_taken: bool) -> ft.Control:
    t = keys.t
    hint = t("Tap another player to change it") if is_taken else t("Tap the player who took it")
    asked = _what_to_tap(keys, sub_game, hint, keys.size.inner - 2 * _HINT_PADDING)
    padding = ft.Padding.symmetric(horizontal=_HINT_PADDING)
    return ft.Container(row([asked]), padding=padding, bgcolor=theme.CARD, border_radius=RADIUS)


@memo
def _conceded(keys: Keys) -> ft.Control:
    hint = keys.t("It is conceded. Tap Back to enter it")
    pixels = _size_of_hint(hint, keys.size.inner - 2 * _HINT_PADDING, keys.size)
    words = read_separately(fixed_text(hint, pixels, color=theme.MUTED, text_align=CENTRED))
    return ft.Container(
        words, alignment=CENTRE, padding=_HINT_PADDING, bgcolor=theme.CARD, border_radius=RADIUS
    )


@memo
def _tally(keys: Keys, sub_game: SubGame, *, nobody: bool) -> ft.Control:
    width = keys.width(across=3)
    hint = wording_of(keys.t, sub_game).how_to_tally
    asked = _what_to_tap(keys, sub_game, hint, keys.size.inner - width - _HINT_INDENT)
    key = _key(keys, keys.t("Nobody"), keys.tap(Target.NOBODY), chosen=nobody, width=width)
    return row([asked, key], keys.size.gap, vertical_alignment=_STRETCH)


@memo
def save_row(keys: Keys, *, ready: bool, concession: Concession) -> ft.Control:
    t = keys.t
    gate = keys.gate
    pad = keys.pad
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


def _key(
    keys: Keys, label: str, handler: Handler, *, chosen: bool = False, **more: Any
) -> ft.Control:
    outline = ft.BoxDecoration(border=ft.Border.all(2, theme.ACCENT), border_radius=RADIUS)
    return tappable(
        label,
        fitted(label, keys.width(across=3) - 12, keys.size.pixels(18, most=26), bold=True),
        handler,
        alignment=CENTRE,
        bgcolor=theme.CHOSEN if chosen else theme.KEY,
        foreground_decoration=outline if chosen else None,
        border_radius=RADIUS,
        # Only a control with ink can take the focus, and ink is slower to draw.
        ink=keys.has_keyboard,
        **more,
    )
