"""Everyone who has played, and one person's page."""

import flet as ft

from scorer.features.statistics.state.people_form import JoinWith, Rename
from scorer.features.statistics.state.statistics import Statistics
from scorer.features.statistics.views.portrait import portrait
from scorer.i18n.refusals import explain
from scorer.reports import COLOURS
from scorer.shell.forms.inputs import TextInput
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import button, entry_row, text_button
from scorer.widgets.fields import name_field
from scorer.widgets.frame import card, menu_card, problem_line, reading, screen
from scorer.widgets.panel import padded, panel
from scorer.widgets.text import colour_bar, even_row, heading, muted, row, text

_SUGGESTIONS_SHOWN = 3


def people(shell: Shell, stats: Statistics) -> ft.Control:
    t = shell.t
    form = stats.people_form
    stored = stats.people
    if stats.share_read < 1:
        return screen(shell, t("People"), [reading(shell, stats.share_read)])
    names = form.names
    games = form.games_by_person
    rows = []
    for name in names[: form.limit.value]:
        detail = [
            t.plural("{n} game", "{n} games", games[stored.current.key_of(name)]),
            *stored.current.person(name).also,
        ]
        colour = colour_bar(COLOURS[stored.colours_of([name])[0]], 32)
        rows.append(
            entry_row(
                name,
                shell.link("person", subject=name),
                detail=" · ".join(detail),
                trailing=colour,
            )
        )
    body = [
        problem_line(explain(t, stored.problem)) if stored.problem else None,
        *(_suggestion(shell, stats, *pair) for pair in form.suggested_joins[:_SUGGESTIONS_SHOWN]),
        muted(
            t(
                "Tap a person to see their results, to rename them, or to join two names of one "
                "person."
            )
        ),
        menu_card(rows) if rows else card([text(t("No games yet."))]),
        button(t("Show more"), shell.gate.tap(form.show_more)) if len(names) > len(rows) else None,
    ]
    return screen(shell, t("People"), body)


def _suggestion(shell: Shell, stats: Statistics, name: str, other: str) -> ft.Control:
    t = shell.t
    tap = shell.gate.tap
    form = stats.people_form
    answers = [
        button(t("Two people"), tap(form.keep_apart, name, other)),
        button(t("One person"), tap(form.join, name, other), primary=True),
    ]
    return card(
        [text(t("Are {one} and {other} one person?", one=name, other=other)), even_row(answers)]
    )


def person(shell: Shell, stats: Statistics) -> ft.Control:
    t = shell.t
    tap = shell.gate.tap
    show = shell.messages.show
    listed = stats.people.current.person(shell.navigator.route.subject)
    if stats.share_read < 1:
        return screen(shell, t("People"), [reading(shell, stats.share_read)])
    if not stats.people_form.has_played(listed.name):
        return screen(shell, t("People"), [text(t("Nobody of that name has played here."))])
    actions = [
        button(t("Rename"), tap(lambda: show(Rename(listed.name, TextInput(listed.name))))),
        button(t("Join with…"), tap(show, JoinWith(listed.name))),
    ]
    joined = stats.people_form.can_be_parted(listed.name)
    names = [_other_name(shell, stats, name, can_be_parted=name in joined) for name in listed.also]
    body = [
        *portrait(shell, stats, listed.name),
        heading(t("Name")),
        menu_card(names) if names else None,
        even_row(actions),
    ]
    return screen(shell, listed.name, body)


def _other_name(shell: Shell, stats: Statistics, name: str, *, can_be_parted: bool) -> ft.Control:
    t = shell.t
    words = text(t("Also as {name}", name=name), expand=True)
    if not can_be_parted:
        return row([words], margin=ft.Margin.symmetric(horizontal=14, vertical=12))
    part = shell.gate.tap(stats.people_form.part, name)
    return row(
        [words, text_button(t("Part"), part, name=t("Part: {name}", name=name))],
        margin=ft.Margin(left=14),
    )


def rename_panel(shell: Shell, stats: Statistics, asked: Rename) -> ft.Control:
    t = shell.t
    form = stats.people_form
    problem = form.renaming_problem(asked.name, asked.typed)
    body = [
        name_field(shell, t("Name"), asked.typed, problem, autofocus=True),
        text(
            t(
                "The new name counts for all their games. The sheets keep the names they were "
                "played under."
            ),
            14,
            color=theme.MUTED,
        ),
        button(t("Apply"), shell.gate.tap(form.rename, asked.name, asked.typed), primary=True),
    ]
    return panel(shell, t("Rename"), [padded(body)])


def join_panel(shell: Shell, stats: Statistics, asked: JoinWith) -> ft.Control:
    t = shell.t
    form = stats.people_form
    rows = [
        entry_row(other, shell.gate.tap(form.join, asked.name, other), ft.Icons.MERGE)
        for other in form.could_be(asked.name)
    ]
    note = muted(
        t("Those who have sat at one table with this person are someone else, and are not listed.")
    )
    stays = muted(t("The two will count as {name}.", name=asked.name))
    title = t("Who else is {name}?", name=asked.name)
    return panel(shell, title, [padded([stays]), *rows, padded([note])])
