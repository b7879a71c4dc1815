"""A game that has come in a link: its results or its scoreboard, and the offer to add it."""

import flet as ft

from scorer.features.sharing.state.incoming import Incoming
from scorer.i18n.refusals import explain
from scorer.reports.scoresheet import Scoresheet
from scorer.rules.errors import Refusal
from scorer.shell import routes
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import button, entry_row
from scorer.widgets.course import course_by_sub_game
from scorer.widgets.frame import bar, card, frame, menu_card, screen, scrolling
from scorer.widgets.group_choice import group_line
from scorer.widgets.layout import Layout
from scorer.widgets.results import Surroundings, results_screen
from scorer.widgets.scoreboard import scoreboard
from scorer.widgets.sharing import copy_button
from scorer.widgets.standings import remarks
from scorer.widgets.text import Controls, heading, muted, read_separately, text

_HEIGHT_OF_A_PLACE = 70


def incoming(shell: Shell, form: Incoming) -> ft.Control:
    t = shell.t
    if isinstance(form.found, Refusal):
        refusal = card(
            [read_separately(text(explain(t, form.found)), live_region=True)], bgcolor=theme.ALERT
        )
        return screen(
            shell,
            t("A game from a link"),
            [refusal],
            [button(t("Home"), shell.link(routes.HOME))],
        )
    sheet = form.scoresheet(form.found)
    group = menu_card(group_line(shell, form.group, form.group_shown)) if form.group else None
    around = Surroundings(
        bar=bar(shell, t("A game from a link")),
        actions=[button(form.offer, shell.gate.tap(form.add), primary=True)],
        above_the_standings=[_what_will_change(shell, form)],
        above_the_chart=[group, *_about_the_app(shell)],
    )
    if sheet.game.finished:
        return results_screen(shell, sheet, around)
    return _under_way(shell, sheet, around)


def _under_way(shell: Shell, sheet: Scoresheet, around: Surroundings) -> ft.Control:
    t = shell.t
    width = Layout.current().column
    spot = sheet.game.next_spot
    state = t("Next: {deal}", deal=sheet.deal_name(spot)) if spot else sheet.status
    body = [
        heading(" · ".join(filter(None, (sheet.date, state)))),
        *around.above_the_standings,
        scoreboard(sheet, width, _HEIGHT_OF_A_PLACE * len(sheet.places), shell.abilities),
        *around.above_the_chart,
        course_by_sub_game(sheet, width),
        *remarks(sheet),
    ]
    return frame(shell, around.bar, scrolling(body), around.actions)


def _what_will_change(shell: Shell, form: Incoming) -> ft.Control | None:
    t = shell.t
    rows = [
        t("{row}: {new} (now: {old})", row=row.title, new=row.other, old=row.one)
        for row in form.rows_to_change
    ]
    if not rows:
        return None
    totals = form.totals_to_change or [t("The totals stay the same.")]
    lines = [
        heading(t("What will change in your copy")),
        *(read_separately(text(line, bold=True)) for line in totals),
        *(read_separately(muted(line)) for line in rows),
    ]
    return card(lines, spacing=4)


def _about_the_app(shell: Shell) -> Controls:
    """A link is often the first that someone sees of the app."""
    t = shell.t
    abilities = shell.abilities
    what_it_is = t("Barnabášky is a card game for 3 to 6. This app keeps its score.")
    rows = [
        entry_row(t("How to play"), shell.link("rules"), ft.Icons.MENU_BOOK_OUTLINED, what_it_is)
    ]
    if abilities.site and not abilities.installed:
        rows.append(entry_row(t("Install the app"), shell.link("install"), ft.Icons.INSTALL_MOBILE))
    body: list[ft.Control | None] = [menu_card(rows)]
    if abilities.installing_leaves_games_behind:
        code = shell.navigator.route.subject
        body += [
            muted(
                t(
                    "Have you installed the app? It has its own games: copy the code, and "
                    "paste it there in Settings, under Backup and import."
                )
            ),
            copy_button(shell, t("Copy"), code, t("It is on the clipboard.")),
        ]
    return body
