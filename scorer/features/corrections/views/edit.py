"""Edit the game: everything about it but its deals and rules, on one screen."""

import flet as ft

from scorer.features.corrections.state.edit_form import EditForm
from scorer.features.corrections.views.forms import move_up_button, total_fields
from scorer.i18n import terms
from scorer.shell.shell import Shell
from scorer.widgets import fields
from scorer.widgets.buttons import button, entry_row, fold, toggle
from scorer.widgets.frame import menu_card, screen
from scorer.widgets.group_choice import group_choice, group_in_words
from scorer.widgets.panel import padded
from scorer.widgets.text import Controls, heading, muted, row


def edit(shell: Shell, form: EditForm, *, paper_first: bool = False) -> ft.Control:
    """The sheet's row of totals from paper leads here with those on top."""
    t = shell.t
    usual = [*_seating(shell, form), *_date_and_note(shell, form), *_stake(shell, form)]
    paper = _paper_totals(shell, form)
    body = [*paper, *usual] if paper_first else [*usual, *paper]
    body += _rare_choices(shell, form)
    apply = button(t("Apply"), shell.gate.tap(form.apply), primary=True)
    return screen(shell, t("Edit the game"), body, [apply])


def _seating(shell: Shell, form: EditForm) -> Controls:
    t = shell.t
    part = form.seating
    names = fields.seat_fields(shell, part.table, part.problems)
    seats = [
        row([name, move_up_button(shell, part.table, seat)], 4) for seat, name in enumerate(names)
    ]
    return [
        heading(t("Players, clockwise")),
        muted(t("Type to rename; use the arrows to change seats. Points stay with their people.")),
        *seats,
        *(fields.name_field(shell, t("Has left"), typed) for typed in part.leavers.values()),
        *fields.first_dealer_chips(shell, part.table),
        _earlier_tables(shell, form),
    ]


def _earlier_tables(shell: Shell, form: EditForm) -> ft.Control | None:
    rows = [
        entry_row(
            shell.t("Seats at table {number}", number=table + 1),
            shell.link("new-table", subject=str(table)),
            ft.Icons.GROUP_ADD_OUTLINED,
            terms.one_line(", ".join(players)),
        )
        for table, players in enumerate(form.earlier_tables)
    ]
    return menu_card(rows) if rows else None


def _date_and_note(shell: Shell, form: EditForm) -> Controls:
    t = shell.t
    check = form.submitted and form.date.is_edited
    return [
        heading(t("Date and note")),
        fields.date_field(shell, t("Date"), form.date.day, check),
        fields.field(shell, t("Note"), form.note.note, multiline=True),
        muted(t("The date decides the season. The note shows in the history and in exports.")),
    ]


def _stake(shell: Shell, form: EditForm) -> Controls:
    return [heading(shell.t("Stake")), fields.stake_fields(shell, form.stake.stake)]


def _paper_totals(shell: Shell, form: EditForm) -> Controls:
    t = shell.t
    part = form.paper
    if not part.totals:
        return []
    controls: list[ft.Control | None] = [
        heading(t("Totals from paper")),
        muted(t("The points that came from paper, without the deals entered here.")),
    ]
    for table, totals in part.totals.items():
        controls += total_fields(shell, part.seen.game.sittings[table].players, totals, check=True)
    return controls


def _rare_choices(shell: Shell, form: EditForm) -> Controls:
    t = shell.t
    rows = _group(shell, form)
    if form.counting.can_count:
        rows.append(toggle(shell.gate, t("Leave out of the statistics"), form.counting.left_out))
    if form.can_take_over:
        rows.append(entry_row(t("Take over from paper"), shell.link("paper"), ft.Icons.EDIT_NOTE))
    return [menu_card(rows)]


def _group(shell: Shell, form: EditForm) -> list[ft.Control]:
    part = form.group
    chosen = group_in_words(shell, part.choice)
    line = fold(shell.gate, shell.t("Group"), ft.Icons.GROUPS_OUTLINED, chosen, part.shown)
    return [line, padded([group_choice(shell, part.choice)])] if part.shown.value else [line]
