"""Entering a deal: the next one, or one that is being corrected."""

from functools import partial
from typing import NamedTuple

import flet as ft

from scorer.entry.drafts import Draft
from scorer.entry.entry import Entry, Target
from scorer.features.play.state import readout
from scorer.features.play.state.briefing import Briefing, verdict_of
from scorer.features.play.state.panels import Help, LargeScoreboard
from scorer.features.play.state.play import Play
from scorer.features.play.views import cloth, correction
from scorer.features.play.views.cloth_plan import GAP, plan_for
from scorer.features.play.views.game_bar import game_bar
from scorer.features.play.views.notice import height_needed, notice
from scorer.features.play.views.save_row import Concession, save_row
from scorer.features.play.views.scoreboard import beside_the_entry
from scorer.features.play.views.seats import Seats, seats_of
from scorer.features.play.views.tiles import table_of_tiles
from scorer.i18n.question import question_for
from scorer.rules.sitting import Sitting
from scorer.shell.gate import Handler
from scorer.shell.messages import Notice, Offer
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


class _Said(NamedTuple):
    notice: Notice
    take: Handler | None = None
    offer_first: bool = False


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
    size = deal.keys.size
    stage = deal.draft.spot.slot.stage
    choice = deal.entry.choice
    notices = _notices(shell, play, deal)
    whole = _briefing(shell, play, deal, deal.sitting.players)
    names_are_whole = deal.seats.labels == deal.sitting.players
    shown = whole if names_are_whole else _briefing(shell, play, deal, deal.seats.labels)
    if notices:
        shown = shown._replace(news=None)
    needed = [height_needed(said.notice, size) + GAP for said in notices]
    plan = plan_for(shown, size, sum(needed))
    spare = plan.spare
    drawn_notices = []
    for said, least in zip(notices, needed, strict=True):
        room = least + spare - GAP
        drawn, height = notice(said.notice, said.take, size, room, offer_first=said.offer_first)
        spare = room - height
        drawn_notices.append(ft.Container(drawn, margin=ft.Margin(top=GAP)))
    lower = [
        cloth.rule(plan, whole) if size.beside else None,
        cloth.picture(art.emblem_name(choice or stage, deal.sitting.rules), plan, spare),
        cloth.news(plan, whole),
        *drawn_notices,
    ]
    heading = cloth.heading(shell, shell.t, plan, whole, Help(stage, choice))
    margin = ft.Margin(top=SIDE if size.beside else 0, bottom=GAP)
    return heading, column(lower, expand=True, margin=margin)


def _briefing(shell: Shell, play: Play, deal: _Deal, names: tuple[str, ...]) -> Briefing:
    desk = play.desk
    choice = deal.entry.choice
    if play.pad.correcting:
        return Briefing.of_deal(shell.t, desk.game, deal.draft.spot, choice, names)
    just_saved = desk.last_change.spot if desk.last_change else None
    return Briefing.of_next_deal(shell.t, desk.game, choice, names, just_saved)


def _notices(shell: Shell, play: Play, deal: _Deal) -> list[_Said]:
    t = shell.t
    gate = shell.gate
    notices = []
    if play.pad.correcting:
        stored = correction.what_it_was(shell, play, deal.draft, deal.seats.labels)
        if stored:
            take_back = gate.tap(stored.offer.action) if stored.offer else None
            # On the left, Take back is far from Undo, and from the Redo that will follow it.
            notices.append(_Said(stored, take_back, offer_first=True))
    message = shell.messages.notice
    if message:
        take = gate.tap(shell.messages.take, message.offer) if message.offer else None
        notices.append(_Said(message, take))
    elif play.desk.record.rivals and not play.pad.correcting:
        compare = shell.link("differences")
        words = t("Another copy of this game contradicts this one.")
        notices.append(_Said(Notice(words, offer=Offer(t("Compare"), compare.action)), compare))
    return notices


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
        verdict=verdict_of(game, just_saved),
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
