"""Each player's record over the finished games."""

import flet as ft

from scorer.app.history.browsing import StatisticsForm
from scorer.app.window import Window
from scorer.i18n import Translator, number
from scorer.library.statistics import PlayerRecord
from scorer.rules.subgames import SUB_GAMES
from scorer.rules.table import TABLE_SIZES
from scorer.ui import theme
from scorer.ui.widgets.buttons import button, chip, chips, switch, tappable
from scorer.ui.widgets.frame import card, menu_card, progress, screen
from scorer.ui.widgets.text import BOLD, heading, line, muted, row, spoken, stack


def statistics(window: Window) -> ft.Control:
    t, form = window.t, window.form(StatisticsForm)
    if window.scanned < 1:
        return screen(window, t("Statistics"), [progress(t("Reading the games"), window.scanned)])
    records = form.records
    sizes = [
        chip(
            str(size or t("All")),
            window.on(setattr, form, "table_size", size),
            size == form.table_size,
            t.plural("{n} player", "{n} players", size) if size else t("All table sizes"),
        )
        for size in (None, *TABLE_SIZES)
    ]
    regular = window.on(setattr, form, "regular_only", not form.regular_only)
    body = [
        *(_player(window, form, record) for record in records[: form.limit]),
        None if records else card([ft.Text(t("No finished game to count yet."))]),
        button(t("Show more"), window.on(form.show_more)) if len(records) > form.limit else None,
        heading(t("Which games count")),
        muted(t("Players at the table")),
        chips(sizes),
        menu_card(
            [
                switch(
                    t("Regular games only"),
                    form.regular_only,
                    regular,
                    t("Standard rules, no skipped deal, played to the end"),
                )
            ]
        ),
        muted(
            t(
                "Every finished game counts as it stands, with no scaling: any table size, house "
                "rules, skipped deals or an early end. A shared win counts for each winner. "
                "Sub-game averages are for one played deal outside Maturita; exams include retakes."
            )
        ),
    ]
    return screen(window, t("Statistics"), body)


def _player(window: Window, form: StatisticsForm, record: PlayerRecord) -> ft.Control:
    t, opened = window.t, form.opened == record.name
    figures = (
        (t("games"), str(record.games)),
        (t("wins"), str(record.wins)),
        (t("avg. place"), t.decimal(record.place.value)),
        (t("avg. points"), t.decimal(record.points.value)),
    )
    arrow = ft.Icon(ft.Icons.EXPAND_LESS if opened else ft.Icons.EXPAND_MORE, color=theme.MUTED)
    columns = [
        stack([ft.Text(value, size=17, weight=BOLD, no_wrap=True), muted(label, 12)], expand=share)
        for (label, value), share in zip(figures, (3, 3, 4, 4), strict=True)
    ]
    top = tappable(
        ", ".join((record.name, *(f"{label}: {value}" for label, value in figures))),
        stack(
            [
                row([line(record.name, 17, weight=BOLD, color=theme.ACCENT, expand=True), arrow]),
                row(columns, 4, vertical_alignment=ft.CrossAxisAlignment.START),
            ],
            4,
        ),
        window.on(setattr, form, "opened", None if opened else record.name),
        padding=14,
        ink=True,
    )
    details = (
        ft.Container(_details(t, record), padding=ft.Padding(14, 0, 14, 14)) if opened else None
    )
    return menu_card([top, details])


def _details(t: Translator, record: PlayerRecord) -> ft.Control:
    titles = t("Sub-game"), t("Points a deal"), t("Exams passed")
    lines: list[ft.Control] = [
        ft.Text(
            t(
                "Best game: {points} ({date})",
                points=number(record.best_points),
                date=t.date(record.best_started),
            )
        ),
        ft.Text(t("Shared wins: {count}", count=record.shared_wins)),
        _line(*titles, weight=BOLD),
    ]
    for key, sub_game in SUB_GAMES.items():
        points, exams = record.per_deal.get(key), record.passes.get(key)
        mean = t.decimal(points.value) if points else "–"
        passed = f"{exams.total}/{exams.count} ({exams.value:.0%})" if exams else "–"
        said = f"{sub_game.name}, {titles[1]}: {mean}, {titles[2]}: {passed}"
        lines.append(spoken(said, _line(sub_game.name, mean, passed), container=True))
    return stack(lines, 6)


def _line(*texts: str, weight: ft.FontWeight | None = None) -> ft.Control:
    aligned = (ft.TextAlign.LEFT, ft.TextAlign.RIGHT, ft.TextAlign.RIGHT)
    cells = zip(texts, aligned, (4, 3, 4), strict=True)
    return row(
        [
            ft.Text(text, size=13, weight=weight, text_align=align, expand=share)
            for text, align, share in cells
        ],
        4,
    )
