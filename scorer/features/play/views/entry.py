"""Entering a deal: the next one, or one that is being corrected."""

import flet as ft

from scorer.entry.drafts import Draft
from scorer.features.play.state import briefing, readout
from scorer.features.play.state.panels import Help
from scorer.features.play.state.play import Play
from scorer.features.play.views import cloth, correction
from scorer.features.play.views.game_bar import game_bar
from scorer.features.play.views.measures import SIDE, Measures
from scorer.features.play.views.pad import Concession, Keys, controls_for, save_row, status_line
from scorer.features.play.views.scoreboard import beside_the_entry
from scorer.features.play.views.tiles import table_of_tiles
from scorer.i18n import rulebook
from scorer.rules.house import RETAKE
from scorer.shell.gate import Handler
from scorer.shell.messages import Notice, Offer
from scorer.shell.shell import Shell
from scorer.widgets import art, theme
from scorer.widgets.frame import above_system_bar, on_felt
from scorer.widgets.layout import PLAY_WIDTH, TOUCH, Layout
from scorer.widgets.text import NAME_IN_A_SENTENCE, Controls, column, names_in, row

_BREATH = 6


def entry_screen(shell: Shell, play: Play) -> ft.Control:
    layout = Layout.current()
    entry = _entry(shell, play, layout)
    if layout.wide:
        sides = [
            ft.Container(entry, width=PLAY_WIDTH),
            beside_the_entry(shell, play, layout.width - PLAY_WIDTH),
        ]
        return row(sides, 0, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
    return entry


def _entry(shell: Shell, play: Play, layout: Layout) -> ft.Control:
    t = shell.t
    desk = play.desk
    pad = play.pad
    size = Measures.of(layout)
    draft = pad.draft
    entry = pad.entry
    assert draft and entry
    table, slot = draft.spot
    sitting = desk.game.sittings[table]
    keys = Keys(shell.gate, pad, t, size)
    if pad.correcting:
        felt = theme.CORRECTION_FELT
        bar = correction.bar(shell, play, draft, size)
    else:
        felt = theme.felt_of(slot.stage, sitting.rules)
        bar = game_bar(shell, play, size.width)
    words = briefing.Heading.of(t, sitting, slot, entry.choice)
    # There must be room beneath it for a notice.
    pixels, height = cloth.heading_size(
        words, size, size.cloth - (0 if layout.landscape else TOUCH + _BREATH)
    )
    heading = cloth.heading_block(
        shell, t, words, sitting.players, Help(slot.stage, entry.choice), size, pixels
    )
    room = layout.height - size.keys - _BREATH if layout.landscape else size.cloth - height
    rest = column(
        _on_the_cloth(shell, play, draft, entry.choice, size, room),
        alignment=ft.MainAxisAlignment.SPACE_EVENLY,
        expand=True,
    )
    tiles = table_of_tiles(
        shell.gate, pad, t, readout.tiles(desk.game, table, entry), desk.sheet.colours, size
    )
    names = names_in(sitting.players, *NAME_IN_A_SENTENCE)
    status = readout.status(t, names, entry, pad.refusal)
    if pad.missed_a_key:
        status = f"{t('A tap was too quick to count.')} {status}"
    controls = [
        ft.Container(controls_for(keys, entry, sitting), height=size.pad),
        status_line(status, pad.refusal is not None or pad.missed_a_key, size),
        save_row(keys, ready=not entry.problem, concession=Concession.of(entry)),
    ]
    below = above_system_bar(
        ft.Container(column(controls), padding=ft.Padding(SIDE, SIDE, SIDE, SIDE - 2))
    )
    if layout.landscape:
        table_half = on_felt(
            column([bar, ft.Container(heading, expand=True), tiles]), felt, expand=True
        )
        key_half = column([on_felt(column([rest]), felt, expand=True), below], expand=True)
        return row([table_half, key_half], 0, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
    return column([on_felt(column([bar, heading, rest, tiles]), felt, expand=True), below])


def _on_the_cloth(
    shell: Shell, play: Play, draft: Draft, choice: str | None, size: Measures, room: float
) -> Controls:
    """A notice first, then the stages, then the news; the picture takes what is left."""
    t = shell.t
    slot = draft.spot.slot
    rules = play.desk.game.rules
    room = room - _BREATH
    said = strip = None
    notice, take = _notice(shell, play)
    if notice:
        said, height = cloth.notice(notice, take, size, room)
        room -= height + _BREATH / 2
    if play.pad.correcting:
        return [correction.what_it_was(shell, play, draft, size, room), said]
    if room >= cloth.STRIP_HEIGHT:
        strip = cloth.strip(
            t, briefing.Strip.of(t, play.desk.game, slot), size, theme.felt_of(slot.stage, rules)
        )
        room -= cloth.STRIP_HEIGHT
    if not notice:
        players = play.desk.game.sittings[draft.spot.table].players
        if news := _news(shell, play, draft, names_in(players, *NAME_IN_A_SENTENCE)):
            said, height = cloth.slip(news, _news(shell, play, draft, players) or news, size, room)
            room -= height + _BREATH
    emblem = art.emblem_name(choice or slot.stage, rules)
    fits = room >= cloth.SMALLEST_PICTURE
    return [
        strip,
        cloth.picture(emblem, min(room // 8 * 8, 200)) if fits else None,
        said,
    ]


def _notice(shell: Shell, play: Play) -> tuple[Notice | None, Handler | None]:
    t = shell.t
    notice = shell.messages.notice
    if notice or not play.desk.record.rivals or play.pad.correcting:
        offer = notice and notice.offer
        return notice, shell.gate.tap(shell.messages.take, offer) if offer else None
    compare = shell.link("differences")
    offer = Offer(t("Compare"), compare.action)
    return Notice(t("Another copy of this game contradicts this one."), offer=offer), compare


def _news(
    shell: Shell, play: Play, draft: Draft, names: tuple[str, ...]
) -> briefing.Paragraph | None:
    t = shell.t
    desk = play.desk
    slot = draft.spot.slot
    sitting = desk.game.sittings[draft.spot.table]
    last = readout.last_played(desk.game)
    if slot.stage == RETAKE and not (last and last.slot.stage == RETAKE and draft.untouched):
        return briefing.retakes(t, sitting, slot, names)
    if last is None:
        return rulebook.hands(t, sitting.size), ""
    just_saved = desk.last_change is not None and desk.last_change.spot == last
    return briefing.last_deal(t, desk.game, last, names, just_saved)
