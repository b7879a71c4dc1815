"""A spreadsheet's preview, the progress of its import, and the report."""

import flet as ft

from scorer.features.spreadsheets.state.preview import Preview
from scorer.features.spreadsheets.state.sheet_form import SheetForm
from scorer.i18n import Translator, terms
from scorer.i18n.refusals import explain
from scorer.i18n.spreadsheets import deleted_line, left_out_lines, other_names_line
from scorer.library.transfer.spreadsheets.plan import Plan
from scorer.shell.messages import Tone
from scorer.shell.shell import Shell
from scorer.widgets.buttons import button, switch
from scorer.widgets.frame import hint, keyed, menu_card, progress, screen, signed_lines
from scorer.widgets.group_choice import group_line
from scorer.widgets.text import Controls, column, heading, muted, read_separately, text

_LONGEST_NAME = 30


def spreadsheet(shell: Shell, form: SheetForm | None) -> ft.Control:
    t = shell.t
    footer: Controls = []
    if form is None:
        stage = "none"
        body: Controls = [hint(ft.Icons.INFO_OUTLINE, t("Pick the file or paste the cells again."))]
        footer = [button(t("Bring games in"), shell.link("backup"), primary=True)]
    elif form.work.progress is not None:
        stage = "working"
        body = [progress(t("Working"), form.work.progress)]
    elif form.stored:
        stage = "report"
        body, footer = _report(shell, form)
    elif form.preview.day_first is None:
        stage = "dates"
        body = _question_about_dates(shell, form.preview)
    else:
        stage = "preview"
        body, footer = _preview(shell, form)
    return keyed(screen(shell, t("Games from a spreadsheet"), body, footer), stage)


def _question_about_dates(shell: Shell, preview: Preview) -> Controls:
    t = shell.t
    written = preview.sheet.doubtful_date or ""
    readings = preview.sheet.dates[written]
    answers = []
    for day_first, reading, order in (
        (True, readings.day_first, t("The day comes first")),
        (False, readings.month_first, t("The month comes first")),
    ):
        words = f"{order}: {t.date(reading.isoformat())}" if reading else order
        answers.append(button(words, shell.gate.tap(preview.say_what_comes_first, day=day_first)))
    return [heading(t("Which day is {date}?", date=written)), *answers]


def _preview(shell: Shell, form: SheetForm) -> tuple[Controls, Controls]:
    t = shell.t
    tap = shell.gate.tap
    preview = form.preview
    plan = preview.plan
    turn_round = tap(preview.say_who_wins, lowest=not preview.lowest_wins)
    choices = [
        *group_line(shell, preview.group, preview.group_shown),
        switch(t("The lowest total wins"), preview.lowest_wins, turn_round),
    ]
    doubtful = len(plan.under_other_names)
    remarks = [explain(t, remark) for remark in preview.sheet.remarks]
    body = [
        column([read_separately(text(_games_and_dates(t, plan), bold=True)), _counts(t, plan)]),
        signed_lines([other_names_line(t, doubtful)] if doubtful else [], Tone.WARNING),
        menu_card(choices),
        menu_card(_people(shell, preview)),
        signed_lines(left_out_lines(t, plan.left_out) + remarks, Tone.WARNING),
    ]
    add = t.plural("Add {n} game", "Add {n} games", len(plan.new))
    return body, [button(add, tap(form.add), primary=True)] if plan.new else []


def _games_and_dates(t: Translator, plan: Plan) -> str:
    if not plan.new:
        return t("No new game")
    days = [row.day for row in plan.new]
    dates = " – ".join(dict.fromkeys((t.date(min(days)), t.date(max(days)))))
    return f"{t.plural('{n} game', '{n} games', len(days))}, {dates}"


def _counts(t: Translator, plan: Plan) -> ft.Control:
    """The rows that are left out are named further down, where they may be out of sight."""
    parts = _not_added(t, plan)
    if plan.left_out:
        parts.append(t("Left out: {count}", count=len(plan.left_out)))
    return read_separately(muted(" · ".join(parts) or t("Check which columns are players.")))


def _not_added(t: Translator, plan: Plan) -> list[str]:
    lines = [t("Here already: {count}", count=len(plan.known))] if plan.known else []
    return lines + ([deleted_line(t, len(plan.deleted))] if plan.deleted else [])


def _people(shell: Shell, preview: Preview) -> Controls:
    t = shell.t
    wins = preview.plan.wins(lowest_wins=preview.lowest_wins)
    people = preview.people
    switches = []
    for each in preview.columns:
        is_a_person = each in people
        title = terms.one_line(each.name, _LONGEST_NAME)
        if not is_a_person:
            title += f" · {t('no player')}"
        elif preview.plan.new:
            title += f" · {t.plural('{n} win', '{n} wins', wins[each.name])}"
        switches.append(switch(title, is_a_person, shell.gate.tap(preview.switch_over, each)))
    return switches


def _report(shell: Shell, form: SheetForm) -> tuple[Controls, Controls]:
    t = shell.t
    tap = shell.gate.tap
    plan = form.preview.plan
    body = [
        signed_lines([t("Added: {count}", count=form.added), *_not_added(t, plan)], Tone.SUCCESS),
        signed_lines(left_out_lines(t, plan.left_out) + form.remarks, Tone.WARNING),
        button(t("Take the import back"), tap(form.ask_to_take_back), ft.Icons.UNDO)
        if form.added
        else None,
    ]
    if form.is_cut_short:
        return body, [button(t("Bring in the rest"), tap(form.go_on), primary=True)]
    return body, [button(t("Show the season"), tap(form.show_the_season), primary=True)]
