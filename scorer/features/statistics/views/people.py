"""Everyone who has played, and one person's page."""

import flet as ft

from scorer.display.window import Window
from scorer.features.history.views.game_list import reading
from scorer.features.statistics.state.people_form import JoinWith, Rename
from scorer.features.statistics.views.portrait import portrait
from scorer.i18n.refusals import explain
from scorer.reports import COLOURS
from scorer.shell.inputs import TextInput
from scorer.shell.routes import Screen
from scorer.widgets import theme
from scorer.widgets.buttons import button, entry_row, link
from scorer.widgets.fields import name_field
from scorer.widgets.frame import card, menu_card, problem_line, screen
from scorer.widgets.panel import padded, panel
from scorer.widgets.text import dot, even_row, muted, row, text

_SUGGESTIONS_SHOWN = 3


def people(window: Window) -> ft.Control:
    t, form, stored = window.t, window.people_form, window.library.people
    if window.scanner.done < 1:
        return screen(window, t("People"), [reading(window)])
    names, games, rows = form.names, form.games_by_person, []
    for name in names[: form.limit.value]:
        detail = [
            t.plural("{n} game", "{n} games", games[stored.current.key_of(name)]),
            *stored.current.person(name).also,
        ]
        colour = dot(COLOURS[stored.colours_of([name])[0]], 16)
        rows.append(
            entry_row(
                name,
                window.link(Screen.PERSON, subject=name),
                detail=" · ".join(detail),
                trailing=colour,
            )
        )
    body = [
        problem_line(explain(t, stored.problem)) if stored.problem else None,
        *(_suggestion(window, *pair) for pair in form.suggested_joins[:_SUGGESTIONS_SHOWN]),
        muted(
            t(
                "Tap a person to see their results, to rename them, or to join two names of one "
                "person."
            )
        ),
        menu_card(rows) if rows else card([text(t("No games yet."))]),
        button(t("Show more"), window.gate.tap(form.show_more)) if len(names) > len(rows) else None,
    ]
    return screen(window, t("People"), body)


def _suggestion(window: Window, name: str, other: str) -> ft.Control:
    t, tap, form = window.t, window.gate.tap, window.people_form
    answers = [
        button(t("Two people"), tap(form.keep_apart, name, other)),
        button(t("One person"), tap(form.join, name, other), primary=True),
    ]
    return card(
        [text(t("Are {one} and {other} one person?", one=name, other=other)), even_row(answers)]
    )


def person(window: Window) -> ft.Control:
    t, tap, show = window.t, window.gate.tap, window.messages.show
    listed = window.library.people.current.person(window.navigator.route.subject)
    if window.scanner.done < 1:
        return screen(window, t("People"), [reading(window)])
    if not window.people_form.games_by_person.get(
        window.library.people.current.key_of(listed.name)
    ):
        return screen(window, t("People"), [text(t("Nobody of that name has played here."))])
    actions = [
        button(t("Rename"), tap(lambda: show(Rename(listed.name, TextInput(listed.name))))),
        button(t("Join with…"), tap(show, JoinWith(listed.name))),
    ]
    joined = window.people_form.can_be_parted(listed.name)
    names = [_other_name(window, name, can_be_parted=name in joined) for name in listed.also]
    body = [even_row(actions), menu_card(names) if names else None, *portrait(window, listed.name)]
    return screen(window, listed.name, body)


def _other_name(window: Window, name: str, *, can_be_parted: bool) -> ft.Control:
    t = window.t
    words = text(t("Also as {name}", name=name), expand=True)
    if not can_be_parted:
        return row([words], margin=ft.Margin.symmetric(horizontal=14, vertical=12))
    part = window.gate.tap(window.people_form.part, name)
    return row(
        [words, link(t("Part"), part, name=t("Part: {name}", name=name))], margin=ft.Margin(left=14)
    )


def rename_panel(window: Window, asked: Rename) -> ft.Control:
    t, form = window.t, window.people_form
    problem = form.renaming_problem(asked.name, asked.typed)
    body = [
        name_field(window, t("Name"), asked.typed, problem, autofocus=True),
        text(
            t(
                "The new name counts for all their games. The sheets keep the names they were "
                "played under."
            ),
            14,
            color=theme.MUTED,
        ),
        button(t("Apply"), window.gate.tap(form.rename, asked.name, asked.typed), primary=True),
    ]
    return panel(window, t("Rename"), [padded(body)])


def join_panel(window: Window, asked: JoinWith) -> ft.Control:
    t, form = window.t, window.people_form
    rows = [
        entry_row(other, window.gate.tap(form.join, asked.name, other), ft.Icons.MERGE)
        for other in form.could_be(asked.name)
    ]
    note = muted(
        t("Those who have sat at one table with this person are someone else, and are not listed.")
    )
    stays = muted(t("The two will count as {name}.", name=asked.name))
    title = t("Who else is {name}?", name=asked.name)
    return panel(window, title, [padded([stays]), *rows, padded([note])])
