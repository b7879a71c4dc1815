"""Entering a deal: the next one, or one that is being corrected."""

from functools import partial
from typing import NamedTuple

import flet as ft

from scorer.entry.drafts import Draft
from scorer.entry.entry import Entry, Target
from scorer.features.play.state import readout
from scorer.features.play.state.briefing import Band, Heading, band_for
from scorer.features.play.state.panels import Help, LargeScoreboard
from scorer.features.play.state.play import Play
from scorer.features.play.views import cloth, correction
from scorer.features.play.views.band import band, fit_band
from scorer.features.play.views.game_bar import game_bar
from scorer.features.play.views.notice import notice
from scorer.features.play.views.save_row import Concession, save_row
from scorer.features.play.views.scoreboard import beside_the_entry
from scorer.features.play.views.seats import Seats, seats_of
from scorer.features.play.views.tiles import table_of_tiles
from scorer.i18n.question import question_for
from scorer.rules.sitting import Sitting
from scorer.shell.messages import Notice, Offer, Tone
from scorer.shell.shell import Shell
from scorer.widgets import art, theme
from scorer.widgets.buttons import touchable
from scorer.widgets.frame import above_system_bar, on_changing_felt
from scorer.widgets.layout import Layout
from scorer.widgets.motion import gliding
from scorer.widgets.pad.controls import controls_for
from scorer.widgets.pad.keys import Keys
from scorer.widgets.pad.measures import ABOVE_SAVE, BENEATH_SAVE, SIDE, Measures
from scorer.widgets.pad.question import question_lines
from scorer.widgets.text import column, read_separately, row

_STRETCH = ft.CrossAxisAlignment.STRETCH


class _Deal(NamedTuple):
    """What every part of the screen is drawn from."""

    draft: Draft
    entry: Entry
    sitting: Sitting
    seats: Seats
    keys: Keys


def entry_screen(shell: Shell, play: Play) -> ft.Control:
    layout = Layout.current()
    size = Measures.of(layout)
    entry = _entry(shell, play, size)
    if not layout.wide:
        return entry
    sides = [
        read_separately(ft.Container(entry, width=size.width)),
        beside_the_entry(shell, play, layout.width - size.width),
    ]
    return row(sides, 0, vertical_alignment=_STRETCH)


def _entry(shell: Shell, play: Play, size: Measures) -> ft.Control:
    pad = play.pad
    draft = pad.draft
    entry = pad.entry
    assert draft and entry
    sitting = play.desk.game.sittings[draft.spot.table]
    keys = Keys(shell.gate, pad.tap, shell.t, size, shell.abilities.keyboard)
    deal = _Deal(draft, entry, sitting, seats_of(sitting.players, size), keys)
    if pad.correcting:
        felt = theme.CORRECTION_FELT
        bar = correction.bar(shell, play, draft, size)
    else:
        felt = theme.felt_of(draft.spot.slot.stage, sitting.rules)
        bar = game_bar(shell, play, size.width)
    heading, lower_cloth = _cloth(shell, play, deal)
    tiles = _tiles(shell, play, deal)
    controls = _controls(play, deal)
    show_scores = shell.gate.tap(shell.messages.show, LargeScoreboard())
    cloth_of = partial(on_changing_felt, felt=felt, change=gliding(shell.abilities))
    if not size.beside:
        words = touchable(column([heading, lower_cloth]), show_scores, expand=True)
        return column([cloth_of(column([bar, words, tiles]), expand=True), controls])
    table_half = cloth_of(column([bar, touchable(heading, show_scores, expand=True), tiles]))
    above_keys = cloth_of(touchable(column([lower_cloth]), show_scores), expand=True)
    # Each half is a group for screen readers, which would otherwise read straight across both.
    halves = [
        read_separately(half, expand=True) for half in (table_half, column([above_keys, controls]))
    ]
    return row(halves, 0, vertical_alignment=_STRETCH)


def _cloth(shell: Shell, play: Play, deal: _Deal) -> tuple[ft.Control, ft.Control]:
    """The heading, and what lies beneath it. In landscape the latter lies above the keys."""
    t = shell.t
    size = deal.keys.size
    sitting = deal.sitting
    slot = deal.draft.spot.slot
    choice = deal.entry.choice
    labels = deal.seats.labels
    whole = Heading.of(t, sitting, slot, choice, sitting.players)
    labelled = whole if labels == sitting.players else Heading.of(t, sitting, slot, choice, labels)
    shown = cloth.fit_heading(labelled, size)
    heading = cloth.heading(shell, t, shown, whole, Help(slot.stage, choice))
    room = size.beside - SIDE if size.beside else size.cloth - shown.height
    room -= cloth.GAP
    said, height = _notice(shell, play, deal, room) or _band(play, deal, room)
    picture = cloth.picture(art.emblem_name(choice or slot.stage, sitting.rules), room - height)
    margin = ft.Margin(top=SIDE if size.beside else 0, bottom=cloth.GAP)
    return heading, column([picture, said], expand=True, margin=margin)


def _band(play: Play, deal: _Deal, room: float) -> tuple[ft.Control, float]:
    """With its height. A correction has none, since the band is about the next deal."""
    desk = play.desk
    size = deal.keys.size
    players = deal.sitting.players

    def under(names: tuple[str, ...]) -> Band:
        if play.pad.correcting:
            return Band()
        return band_for(
            deal.keys.t,
            desk.game,
            deal.entry.choice,
            names,
            just_saved=desk.last_change.spot if desk.last_change else None,
            with_help=play.seasons.has_a_learner(players),
        )

    whole = under(players)
    labelled = whole if deal.seats.labels == players else under(deal.seats.labels)
    shown = fit_band(labelled, size, room)
    return band(shown, whole.spoken, size), shown.height


def _notice(shell: Shell, play: Play, deal: _Deal, room: float) -> tuple[ft.Control, float] | None:
    """It takes the band's place. Only the newest is shown, and a message lasts until a tap."""
    t = shell.t
    gate = shell.gate
    size = deal.keys.size
    if message := shell.messages.notice:
        take = gate.tap(shell.messages.take, message.offer) if message.offer else None
        return notice(message, take, size, room)
    if play.pad.correcting:
        stored = correction.what_it_was(shell, play, deal.draft, deal.seats.labels)
        if stored is None:
            return None
        take_back = gate.tap(stored.offer.action) if stored.offer else None
        return notice(stored, take_back, size, room, of_a_deal=True)
    if play.desk.record.rivals:
        compare = shell.link("differences")
        words = t("Another copy of this game contradicts this one.")
        return notice(
            Notice(words, Tone.WARNING, Offer(t("Compare"), compare.action)), compare, size, room
        )
    return None


def _tiles(shell: Shell, play: Play, deal: _Deal) -> ft.Control:
    game = play.desk.game
    keys = deal.keys
    entering = play.pad.correcting or readout.has_begun(deal.draft)
    tiles = readout.tiles(keys.t, game, deal.draft.spot.table, deal.entry, entering=entering)
    just_saved = play.pad.saved_a_moment_ago
    digits_tap_players = deal.entry.tap_for_digit(1).target is Target.SEAT
    return table_of_tiles(
        keys,
        deal.seats,
        tiles,
        play.desk.sheet.colours,
        shows_arrows=readout.last_played(game) is None,
        shows_digits=keys.has_keyboard and digits_tap_players,
        moved_by=None if shell.abilities.reduced_motion else just_saved,
    )


def _controls(play: Play, deal: _Deal) -> ft.Control:
    pad = play.pad
    keys = deal.keys
    entry = deal.entry
    labels = deal.seats.labels
    question = question_for(keys.t, labels, entry, pad.refusal, missed_a_key=pad.missed_a_key)
    controls = [
        question_lines(question, keys.size),
        ft.Container(
            controls_for(keys, entry, deal.sitting.players, labels),
            height=keys.size.pad,
            margin=ft.Margin(bottom=ABOVE_SAVE),
        ),
        save_row(keys, pad, ready=not entry.problem, concession=Concession.of(entry)),
    ]
    margin = ft.Margin(left=SIDE, right=SIDE, bottom=BENEATH_SAVE)
    return above_system_bar(column(controls, margin=margin))
