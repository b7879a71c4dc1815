"""Fields that are typed into."""

import inspect
from collections.abc import Callable
from typing import Any

import flet as ft

from scorer.i18n import terms
from scorer.i18n.refusals import explain
from scorer.rules.errors import Refusal
from scorer.shell.forms.inputs import DateInput, PointsInput, StakeInput, TextInput
from scorer.shell.forms.names_form import NamesForm
from scorer.shell.gate import Handler
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import CENTRE, RADIUS, chip, chips, tappable
from scorer.widgets.frame import problem_line
from scorer.widgets.layout import INSET, TOUCH, Layout
from scorer.widgets.text import column, fitted, fixed_text, heading, muted, read_separately, row
from scorer.widgets.unsure_calls import optional

_EXAMPLE_DAY = "2026-03-31"
_MOST_ERROR_LINES = 12
_FIELD_RADIUS = 12
_ROOM_FOR_THE_LABEL = 3
_LONGEST_SEAT_LABEL = 24
_SIGN_BUTTON_WIDTH = 52
_SIGN_BUTTON_HEIGHT = 50
_SIGN_TEXT_SIZE = 18
_FOOTNOTE_SIZE = 14
_LARGEST_FOOTNOTE = 17
_FOOTNOTE_BUTTON_WIDTH = 72
_FOOTNOTE_PADDING = 10


def field(
    shell: Shell,
    label: str,
    typed: TextInput,
    problem: Refusal | None = None,
    then: Callable[[], object] | None = None,
    **more: Any,
) -> ft.TextField:
    """`then` follows each change of the text."""

    async def take(value: str) -> None:
        typed.type(value)
        shell.messages.hush()
        result = then() if then else None
        if inspect.isawaitable(result):
            await result

    async def changed(event: ft.Event[ft.TextField]) -> None:
        # The control's value, not the event's: during fast typing it is already newer.
        await shell.gate.run(lambda: take(event.control.value))

    return ft.TextField(
        typed.text,
        label=label,
        on_change=changed,
        error=explain(shell.t, problem) if problem else None,
        error_max_lines=_MOST_ERROR_LINES,
        border=ft.OutlineInputBorder(border_radius=_FIELD_RADIUS),
        margin=ft.Margin(top=_ROOM_FOR_THE_LABEL),
        filled=True,
        fill_color=theme.CARD,
        content_padding=ft.Padding.all(INSET),
        **more,
    )


def name_field(
    shell: Shell, label: str, typed: TextInput, problem: Refusal | None = None, **more: Any
) -> ft.TextField:
    # No capitalization: Flet would rewrite "Petr ml." as it is typed.
    return field(shell, label, typed, problem, autocorrect=False, **more)


def seat_fields(
    shell: Shell, form: NamesForm, problems: list[Refusal | None]
) -> list[ft.TextField]:
    """Enter moves on to the next."""
    fields: list[ft.TextField] = []

    def focus_on(seat: int) -> Callable[[], Any]:
        async def move_on() -> None:
            if seat < len(fields):
                await optional(fields[seat].focus())

        return move_on

    for seat, typed in enumerate(form.seats):
        label = shell.t("Player {number}", number=seat + 1)
        on_submit = focus_on(seat + 1)
        fields.append(
            name_field(shell, label, typed, problems[seat], on_submit=on_submit, expand=True)
        )
    return fields


def seat_label(shell: Shell, form: NamesForm, seat: int) -> str:
    return terms.one_line(form.names[seat], _LONGEST_SEAT_LABEL) or shell.t(
        "Seat no. {number}", number=seat + 1
    )


def first_dealer_chips(shell: Shell, form: NamesForm) -> list[ft.Control]:
    return [heading(shell.t("Who deals first")), chips(dealer_options(shell, form))]


def dealer_options(shell: Shell, form: NamesForm) -> list[ft.Control]:
    options = []
    for seat, typed in enumerate(form.seats):
        label = seat_label(shell, form, seat)
        choose = shell.gate.tap(form.dealer.choose, typed)
        name = shell.t("Deals first: {name}", name=label)
        options.append(chip(label, choose, selected=typed is form.dealer.value, name=name))
    return options


def points_field(
    shell: Shell,
    label: str,
    typed: PointsInput,
    check: bool = True,
    problem: Refusal | None = None,
    **more: Any,
) -> ft.Control:
    """`problem` is shown in place of the field's own."""
    if check and problem is None:
        problem = typed.problem
    number = field(shell, label, typed, problem, keyboard_type=ft.KeyboardType.NUMBER, expand=True)
    flip = tappable(
        shell.t("Change the sign: {field}", field=label),
        fixed_text("+/−", _SIGN_TEXT_SIZE, bold=True),
        shell.gate.tap(typed.flip_sign),
        width=_SIGN_BUTTON_WIDTH,
        height=_SIGN_BUTTON_HEIGHT,
        margin=ft.Margin(top=_ROOM_FOR_THE_LABEL),
        alignment=CENTRE,
        bgcolor=theme.KEY,
        border_radius=RADIUS,
        ink=True,
    )
    return row([number, flip], spacing=6, vertical_alignment=ft.CrossAxisAlignment.START, **more)


def date_field(
    shell: Shell,
    label: str,
    typed: DateInput,
    check: bool,
    then: Callable[[], object] | None = None,
    **more: Any,
) -> ft.Control:
    def changed() -> object:
        typed.keep_spelling()
        return then() if then else None

    problem = typed.problem if check else None
    control = field(
        shell, label, typed, problem, changed, hint_text=shell.t.date(_EXAMPLE_DAY), **more
    )
    control.value = typed.shown(shell.t)
    return control


def stake_fields(shell: Shell, typed: StakeInput) -> ft.Control:
    t = shell.t
    # Flet's number keyboard has no decimal mark. In a browser, `page/keyboards.js` adds one.
    in_browser = shell.abilities.in_browser
    with_a_decimal_mark = ft.KeyboardType.NUMBER if in_browser else ft.KeyboardType.TEXT
    fields = [
        field(shell, t("For a point"), typed, keyboard_type=with_a_decimal_mark, expand=3),
        field(shell, t("Currency"), typed.currency, autocorrect=False, expand=2),
    ]
    said = muted(
        t(
            "Everyone pays or gets their distance from the table’s mean. Leave it empty to play "
            "for nothing."
        )
    )
    return column(
        [row(fields), problem_line(explain(t, typed.problem)) if typed.problem else None, said],
        spacing=6,
    )


def footnote_pixels() -> float:
    """The foot of a screen does not scroll, so its text may not grow without end."""
    return min(_FOOTNOTE_SIZE * Layout.current().scale, _LARGEST_FOOTNOTE)


def footnote_room() -> float:
    return Layout.current().column - _FOOTNOTE_BUTTON_WIDTH - _FOOTNOTE_PADDING


def footnote(words: str, label: str, name: str, handler: Handler) -> ft.Control:
    """A line above a form's main button, with a small button of its own.

    It is no box, because a notice may stand right above it.
    """
    said = ft.Container(
        read_separately(fixed_text(words, footnote_pixels())),
        padding=ft.Padding(_FOOTNOTE_PADDING, 6, 0, 6),
        expand=True,
    )
    room = _FOOTNOTE_BUTTON_WIDTH - _FOOTNOTE_PADDING
    action = tappable(
        name,
        fitted(label, room, _LARGEST_FOOTNOTE, bold=True, color=theme.ACCENT),
        handler,
        width=_FOOTNOTE_BUTTON_WIDTH,
        height=TOUCH,
        alignment=CENTRE,
        border_radius=RADIUS,
        ink=True,
    )
    return row([said, action], 0)
