"""Changes to a game other than its next deal. Whatever reaches further than it looks asks first."""

from dataclasses import replace
from functools import partial

from scorer.app.play.table import Pad, Table
from scorer.app.shell.messages import MoveTo, Offer, Question
from scorer.app.shell.routes import Screen
from scorer.app.window import Window
from scorer.entry.entry import Entry
from scorer.i18n import number, reports, terms
from scorer.library.session import Change, Kind, Step
from scorer.rules import corrections
from scorer.rules.deal import Deal, Slot
from scorer.rules.game import Game
from scorer.rules.outcomes import Skipped
from scorer.rules.scoring import standings_of


def open_deal(table: Table, slot: Slot) -> None:
    game = table.game
    if slot == game.next_slot:
        table.window.go(Screen.PLAY)
    elif slot in game.schedule:
        table.window.go(Screen.CORRECTION)
        deal = game.recorded.get(slot)
        entry = Entry.reopened(deal, game.size) if deal else Entry.blank(slot, game.size)
        table.correction, table.last_corrected = Pad(entry), slot


async def save(table: Table, pad: Pad) -> None:
    """Save, on the next deal's pad or on a correction's."""
    if pad is not table.correction:
        await table.save(pad)
        return
    entry = table.entry_on(pad)
    if entry.problem or entry.deal is None:
        return
    recorded = table.game.recorded.get(entry.slot)
    if entry.deal == recorded:
        table.window.go(Screen.SHEET)
        return
    change = Change(Kind.CORRECT if recorded else Kind.ENTER, entry.deal)
    after = corrections.put(table.game, entry.deal, drop_retakes=True)
    await _ask_first(table, change, after, _consequences(table, after, entry.slot))


async def skip(table: Table, slot: Slot, then: Screen) -> None:
    deal = Deal(slot, Skipped())
    await commit(table, Change(Kind.SKIP, deal), table.game.record(deal), then)


async def clear(table: Table, slot: Slot) -> None:
    t, after, warnings = table.window.t, corrections.clear(table.game, slot), []
    if corrections.counts_twice(table.game, slot):
        warnings.append(
            t("The totals from paper stay. Entered again, this deal would count twice.")
        )
    await _ask_first(table, Change(Kind.CLEAR, table.game.recorded[slot]), after, warnings)


async def move(table: Table, source: Slot, target: Slot) -> None:
    if table.window.panel != MoveTo(source):
        return  # A second tap, which would swap the two deals back.
    after = corrections.move(table.game, source, target, drop_retakes=True)
    change = Change(Kind.MOVE, table.game.recorded[source])
    await _ask_first(table, change, after, _consequences(table, after, target))


async def set_ended(table: Table, ended: bool) -> None:
    change = Change(Kind.END if ended else Kind.REOPEN)
    await commit(table, change, replace(table.game, ended_early=ended))


async def rematch(table: Table) -> None:
    window = table.window
    if window.table is table:  # No longer so at the second tap of a double tap.
        window.go(Screen.PLAY, await window.library.create(corrections.rematch(table.game)))


async def delete(table: Table) -> None:
    window, key = table.window, table.session.key
    await window.library.set_deleted(key, True)
    window.go(Screen.HOME)
    offer = Offer(window.t("Bring back"), partial(bring_back, window, key))
    window.say(window.t("The game was moved to the deleted games, under History."), offer)


async def bring_back(window: Window, key: str) -> None:
    await window.library.set_deleted(key, False)
    window.rescan()
    window.say(window.t("The game is back."))


async def set_aside(window: Window, key: str) -> None:
    kept_as = await window.library.files.set_aside(key)
    window.rescan()
    window.say(window.t("Done. The damaged file is kept as {name}.", name=kept_as))


async def commit(
    table: Table, change: Change, after: Game, then: Screen = Screen.PLAY, seen: int | None = None
) -> None:
    window, t, before = table.window, table.window.t, table.game
    if after != before:
        await table.apply(change, after, seen)
    window.go(then)
    if after != before:
        name = reports.step_name(t, Step(change, before, after))
        window.say(t("Saved: {name}", name=name), Offer(t("Take it back"), table.undo))


async def _ask_first(table: Table, change: Change, after: Game, warnings: list[str]) -> None:
    window, t = table.window, table.window.t
    confirmed = partial(commit, table, change, after, Screen.SHEET, table.session.revision)
    if warnings:
        window.show(Question(t("Before you save"), warnings, Offer(t("Apply"), confirmed)))
    else:
        await confirmed()


def _consequences(table: Table, after: Game, filled: Slot) -> list[str]:
    t, game = table.window.t, table.game
    effect, lines = corrections.exam_effect(game, after), []
    if corrections.counts_twice(game, filled):
        lines.append(
            t("This deal is already in the totals from paper. Entered here, it would count twice.")
        )
    for seat in effect.now_retake:
        lines.append(
            t("{name} must now retake, and scores in the retake.", name=game.players[seat])
        )
    for seat in effect.now_pass:
        lines.append(
            t("{name} has no retake now, and is exempt during it.", name=game.players[seat])
        )
    for deal in effect.dropped:
        lines.append(
            t("{deal} is recorded and will be removed.", deal=terms.deal_name(t, game, deal.slot))
        )
    if lines:
        totals = zip(
            game.players, table.session.standings.totals, standings_of(after).totals, strict=True
        )
        lines += [
            t("{name}: total {new} instead of {old}", name=name, new=number(new), old=number(old))
            for name, old, new in totals
            if old != new
        ]
    return lines
