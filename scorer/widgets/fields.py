"""Fields that are typed into."""

import inspect
from collections.abc import Callable
from typing import Any

import flet as ft

from scorer.i18n import terms
from scorer.i18n.refusals import explain
from scorer.rules.errors import Refusal
from scorer.shell.inputs import DateInput, PointsInput, StakeInput, TextInput
from scorer.shell.names_form import NamesForm
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import CENTRE, RADIUS, chip, chips, tappable
from scorer.widgets.frame import problem_line
from scorer.widgets.optional import optional
from scorer.widgets.text import column, fixed_text, heading, muted, row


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
        if then and inspect.isawaitable(result := then()):
            await result

    async def changed(event: ft.Event[ft.TextField]) -> None:
        # The control's value, not the event's: during fast typing it is already newer.
        await shell.gate.run(lambda: take(event.control.value))

    return ft.TextField(
        typed.text,
        label=label,
        on_change=changed,
        error=explain(shell.t, problem) if problem else None,
        error_max_lines=12,
        border=ft.OutlineInputBorder(border_radius=12),
        margin=ft.Margin(top=3),
        filled=True,
        fill_color=theme.CARD,
        content_padding=ft.Padding.symmetric(horizontal=14, vertical=14),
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

    def then_focus(seat: int) -> Callable[[], Any]:
        async def move_on() -> None:
            if seat < len(fields):
                await optional(fields[seat].focus())

        return move_on

    for seat, (typed, problem) in enumerate(zip(form.seats, problems, strict=True), 1):
        label = shell.t("Player {number}", number=seat)
        fields.append(
            name_field(shell, label, typed, problem, on_submit=then_focus(seat), expand=True)
        )
    return fields


def seat_label(shell: Shell, form: NamesForm, seat: int) -> str:
    return terms.one_line(form.names[seat], 24) or shell.t("Seat no. {number}", number=seat + 1)


def first_dealer_chips(shell: Shell, form: NamesForm, *more: ft.Control) -> list[ft.Control]:
    t = shell.t
    options = []
    for seat, typed in enumerate(form.seats):
        label = seat_label(shell, form, seat)
        choose = shell.gate.tap(form.dealer.choose, typed)
        options.append(
            chip(label, choose, typed is form.dealer.value, t("Deals first: {name}", name=label))
        )
    return [heading(t("Who deals first")), chips([*options, *more])]


def points_field(
    shell: Shell, label: str, typed: PointsInput, check: bool = True, **more: Any
) -> ft.Control:
    problem = typed.problem if check else None
    number = field(shell, label, typed, problem, keyboard_type=ft.KeyboardType.NUMBER, expand=True)
    flip = tappable(
        shell.t("Change the sign: {field}", field=label),
        fixed_text("+/−", 18, bold=True),
        shell.gate.tap(typed.flip_sign),
        width=52,
        height=50,
        margin=ft.Margin(top=3),
        alignment=CENTRE,
        bgcolor=theme.KEY,
        border_radius=RADIUS,
        ink=True,
    )
    return row([number, flip], 6, vertical_alignment=ft.CrossAxisAlignment.START, **more)


def date_field(shell: Shell, label: str, typed: DateInput, check: bool, **more: Any) -> ft.Control:
    example = shell.t("2026-03-31")
    return field(shell, label, typed, typed.problem if check else None, hint_text=example, **more)


def stake_fields(shell: Shell, typed: StakeInput) -> ft.Control:
    t = shell.t
    fields = [
        field(shell, t("For a point"), typed, keyboard_type=ft.KeyboardType.NUMBER, expand=3),
        field(shell, t("Currency"), typed.currency, autocorrect=False, expand=2),
    ]
    said = muted(
        t(
            "Everyone pays or gets their distance from the table’s mean. Leave it empty to play "
            "for nothing."
        )
    )
    return column(
        [row(fields), problem_line(explain(t, typed.problem)) if typed.problem else None, said], 6
    )
