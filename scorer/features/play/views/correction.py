"""What sets a deal that is being corrected apart from the next one: its bar, and what it was."""

from functools import partial

import flet as ft

from scorer.entry.drafts import Draft
from scorer.features.play.state.actions import MoveTo
from scorer.features.play.state.play import Play
from scorer.features.play.views.game_bar import undo_button
from scorer.i18n.outcomes import as_entered
from scorer.rules import corrections
from scorer.rules.game import Spot
from scorer.shell import routes
from scorer.shell.gate import Handler
from scorer.shell.messages import Notice, Offer, Tone
from scorer.shell.shell import Shell
from scorer.widgets import theme
from scorer.widgets.buttons import CENTRE, icon_button, tappable
from scorer.widgets.layout import TOUCH
from scorer.widgets.pad.measures import Measures
from scorer.widgets.text import column, one_line, row, spoken

_EDGE = 4
_TITLE_INDENT = 8
_ACTION_WIDTH = 84


def bar(shell: Shell, play: Play, draft: Draft, size: Measures) -> ft.Control:
    controls = (
        _reopened_bar(shell, play, draft.spot, size)
        if draft.reopened
        else _sheet_correction_bar(shell, play, draft.spot, size)
    )
    margin = ft.Margin.symmetric(horizontal=_EDGE)
    return ft.Container(row(controls, 0, margin=margin), bgcolor=theme.GOLD, height=TOUCH)


def _reopened_bar(shell: Shell, play: Play, spot: Spot, size: Measures) -> list[ft.Control]:
    """Undo stays where it is on the play screen, so a second tap on it lands on nothing else."""
    t = shell.t
    keep_width = 2 * TOUCH
    room = size.width - 2 * _EDGE - _TITLE_INDENT - TOUCH - keep_width
    deal = play.desk.sheet.deal_name(spot)
    lines = [
        one_line(t("Reopened"), room, size.pixels(13, most=15), color=theme.ON_GOLD),
        one_line(deal, room, size.pixels(18, most=20), bold=True, color=theme.ON_GOLD),
    ]
    title = spoken(
        t("Reopened: {deal}", deal=deal),
        column(lines, alignment=ft.MainAxisAlignment.CENTER, margin=ft.Margin(left=_TITLE_INDENT)),
        container=True,
        live_region=True,
        expand=True,
    )
    keep = shell.gate.tap(play.pad.keep_as_it_was)
    return [
        title,
        undo_button(shell, play, theme.ON_GOLD),
        _action(t("Keep it"), keep, keep_width, size),
    ]


def _sheet_correction_bar(shell: Shell, play: Play, spot: Spot, size: Measures) -> list[ft.Control]:
    t = shell.t
    gate = shell.gate
    seen = play.desk.record
    sitting = seen.game.sittings[spot.table]
    actions = {}
    if corrections.is_played(sitting, spot.slot):
        actions[t("Move")] = gate.tap(shell.messages.show, MoveTo(spot))
    if corrections.can_clear(sitting, spot.slot):
        actions[t("Clear")] = gate.tap(play.corrections.clear, seen, spot)
    if corrections.can_skip(sitting, spot.slot):
        actions[t("Skip")] = gate.tap(play.corrections.skip, seen, spot, routes.SHEET)
    title = t("Correction") if spot.slot in sitting.recorded else t("Out of turn")
    room = size.width - 2 * _EDGE - TOUCH - _ACTION_WIDTH * len(actions)
    cancel = gate.tap(play.pad.keep_as_it_was)
    return [
        icon_button(t("Cancel"), ft.Icons.CLOSE, cancel, theme.ON_GOLD),
        one_line(title, room, size.pixels(17, most=22), color=theme.ON_GOLD, expand=True),
        *(_action(label, handler, _ACTION_WIDTH, size) for label, handler in actions.items()),
    ]


def _action(label: str, handler: Handler, width: float, size: Measures) -> ft.Control:
    words = one_line(
        label, width - 2 * _EDGE, size.pixels(17, most=22), bold=True, color=theme.ON_GOLD
    )
    return tappable(label, words, handler, width=width, height=TOUCH, alignment=CENTRE, ink=True)


def what_it_was(shell: Shell, play: Play, draft: Draft, labels: tuple[str, ...]) -> Notice | None:
    """The deal as it is stored. It stays in view while the entry is changed."""
    t = shell.t
    seen = play.desk.record
    sitting = seen.game.sittings[draft.spot.table]
    deal = sitting.recorded.get(draft.spot.slot)
    if deal is None:
        return None
    if corrections.counts_twice(sitting, deal.slot):
        return Notice(t("This deal is in the totals from paper."), Tone.WARNING)
    take_back = Offer(t("Take back"), partial(play.undo.take_back_deal, seen, draft.spot))
    words = t("Saved as: {result}", result=as_entered(t, deal, sitting.rules, labels))
    return Notice(words, offer=take_back if draft.reopened else None)
