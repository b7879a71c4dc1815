"""The season's top three on Home. The card is as tall empty as full, so nothing moves."""

import flet as ft

from scorer.features.history.state.top_three import PLACES_SHOWN, Leader, TopThree
from scorer.i18n import Translator
from scorer.shell.navigator import HasOptions, Navigator
from scorer.shell.shell import Shell
from scorer.widgets import theme, typeface
from scorer.widgets.buttons import CENTRE, RADIUS, tappable
from scorer.widgets.frame import menu_card
from scorer.widgets.layout import INSET, Layout
from scorer.widgets.text import BODY, COMPACT, column, fitted, fixed_text, names_in, row

_LARGEST_SCALE = 1.4
_LINE_HEIGHT = 29
_BADGE_SIZE = 23
_GAPS_IN_A_LINE = 22


def top_three(shell: Shell, state: TopThree) -> ft.Control:
    t = shell.t
    state.refresh_soon()
    layout = Layout.current()
    scale = min(layout.scale, _LARGEST_SCALE)
    title = t("Season {year}", year=state.year) if state.year else t("Season")
    if state.group:
        title = f"{title} · {state.group}"
    said = [f"{leader.place}. {leader.name}, {_wins(t, leader)}" for leader in state.leaders]
    lines = _lines(t, state.leaders, scale)
    if state.year and not state.leaders:
        said = [t("No finished game to count yet.")]
        lines = [fixed_text(said[0], COMPACT * scale, color=theme.MUTED)]
    name = fixed_text(
        title,
        BODY * scale,
        bold=True,
        color=theme.ACCENT,
        expand=True,
        no_wrap=True,
        overflow=ft.TextOverflow.ELLIPSIS,
    )
    top = row([name, ft.Icon(ft.Icons.CHEVRON_RIGHT, color=theme.MUTED)])
    table = column(lines, height=PLACES_SHOWN * _LINE_HEIGHT * scale)
    whole = tappable(
        "; ".join([title, *said]),
        column([top, table], 2),
        shell.gate.tap(_open_season, shell.navigator, state.year),
        padding=ft.Padding.symmetric(horizontal=INSET, vertical=8),
        border_radius=RADIUS,
        ink=True,
    )
    return menu_card([whole])


async def _open_season(navigator: Navigator, year: int | None) -> None:
    """Statistics remembers what was last chosen there, which need not be the card's table."""
    await navigator.go("statistics")
    if statistics := navigator.state_here(HasOptions):
        statistics.take_options({"year": str(year)} if year else {})


def _wins(t: Translator, leader: Leader) -> str:
    return t.plural("{n} win", "{n} wins", leader.wins)


def _lines(t: Translator, leaders: list[Leader], scale: float) -> list[ft.Control]:
    if not leaders:
        return []
    pixels = BODY * scale
    small = COMPACT * scale
    widest_wins = max(typeface.width_of(_wins(t, leader), small) for leader in leaders)
    room = Layout.current().in_card - _BADGE_SIZE * scale - widest_wins - _GAPS_IN_A_LINE
    names = names_in(tuple(leader.name for leader in leaders), room, pixels, bold=True)
    lines: list[ft.Control] = []
    for leader, name in zip(leaders, names, strict=True):
        cells = [
            _badge(leader.place, scale),
            fitted(name, room, pixels, bold=leader.place == 1, expand=True),
            fixed_text(_wins(t, leader), small, color=theme.MUTED),
        ]
        lines.append(row(cells, 10, height=_LINE_HEIGHT * scale))
    return lines


def _badge(place: int, scale: float) -> ft.Control:
    is_first = place == 1
    size = _BADGE_SIZE * scale
    ink = theme.ON_GOLD if is_first else theme.INK
    return ft.Container(
        fixed_text(str(place), 13 * scale, bold=True, color=ink),
        width=size,
        height=size,
        border_radius=size / 2,
        alignment=CENTRE,
        bgcolor=theme.GOLD if is_first else theme.KEY,
    )
