"""What was done, in words: a change that can be undone, a difference, a caution, an import."""

from collections.abc import Iterable, Sequence

from scorer.i18n import Translator, marked, number, signed, terms
from scorer.i18n.refusals import explain
from scorer.library.games.cautions import Cautions
from scorer.library.games.changes import ChangeKind, Label
from scorer.library.receiving.arrivals import Received, Update
from scorer.library.transfer.backup import Backup
from scorer.library.transfer.importing import ImportMessages, ImportReport
from scorer.merging.fields import Field
from scorer.rules import two_states
from scorer.rules.house import STANDARD
from scorer.rules.record import Record

_CHANGES = {
    ChangeKind.ENTER: marked("entry of {deal}"),
    ChangeKind.CORRECT: marked("correction of {deal}"),
    ChangeKind.CLEAR: marked("clearing of {deal}"),
    ChangeKind.SKIP: marked("skipping of {deal}"),
    ChangeKind.MOVE: marked("moving of {deal}"),
    ChangeKind.SEATING: marked("change of names or seating"),
    ChangeKind.TABLE: marked("change of the table"),
    ChangeKind.HOUSE_RULES: marked("change of house rules"),
    ChangeKind.ADJUST: marked("new adjustment"),
    ChangeKind.REMOVE_ADJUSTMENT: marked("removal of an adjustment"),
    ChangeKind.PAPER: marked("takeover from paper"),
    ChangeKind.PAPER_TOTALS: marked("change of the totals from paper"),
    ChangeKind.TO_MATURITA: marked("skipping to Maturita"),
    ChangeKind.NOTE: marked("change of the note"),
    ChangeKind.DATE: marked("change of the date"),
    ChangeKind.STAKE: marked("change of the stake"),
    ChangeKind.GROUP: marked("change of the group"),
    ChangeKind.STATISTICS: marked("change of whether the game counts"),
    ChangeKind.EDITS: marked("editing of the game"),
    ChangeKind.END: marked("early end"),
    ChangeKind.REOPEN: marked("reopening of the game"),
    ChangeKind.CHOICE: marked("choice between two copies"),
    ChangeKind.UPDATE: marked("update from another copy"),
}
_FIELDS = {
    Field.PLAY: marked("the sheet"),
    Field.NOTE: marked("the note"),
    Field.STARTED: marked("the date"),
    Field.STAKE: marked("the stake"),
    Field.IN_STATISTICS: marked("whether it counts"),
}
_IMPORTED = {
    Received.ADDED: marked("Added: {count}"),
    Received.UPDATED: marked("Updated: {count}"),
    Received.KNOWN: marked("Here already: {count}"),
    Received.RESTORED: marked("Brought back from deleted games: {count}"),
}
_NOTABLE = {
    Received.CONTRADICTS: marked(
        "{game} contradicts the copy stored here. Ours stands until you open it in the app "
        "and choose."
    ),
    Received.HAS_MORE_DEALS: marked(
        "{game} is an earlier copy, but has more deals than the one stored here. "
        "Nothing has changed."
    ),
    Received.BOTH_KEPT: marked("{game} has the id of a different game, so both are kept."),
    Received.STILL_DELETED: marked("{game} was deleted, and stays deleted."),
}
_PEOPLE_CHANGED = (
    marked("Joined with another name: {names}"),
    marked("Now a person of their own: {names}"),
    marked("Renamed: {names}"),
)
_LINES = 20


def change_name(t: Translator, label: Label, *states: Record) -> str:
    """`states` are the game before and after it; the deal may be in only one."""
    knowing = [state.game for state in states if label.spot in state.game.schedule]
    deal = ""
    if spot := label.spot:
        # A stage that has since been taken out is named by whichever state still has it.
        stage = spot.slot.stage
        having = [state for state in states if stage in state.game.rules.sub_games_by_key]
        deal = terms.stage_name(t, stage, having[0].game.rules if having else STANDARD)
        if knowing:
            deal = terms.deal_name(t, knowing[0].sittings[spot.table], spot.slot)
    return t(_CHANGES[label.kind], deal=deal)


def caution_lines(t: Translator, found: Cautions, before: Record, after: Record) -> list[str]:
    sittings = before.game.sittings
    lines = []
    if found.counts_twice:
        lines.append(
            t("This deal is already in the totals from paper. Entered here, it would count twice.")
        )
    if found.paper_stays:
        lines.append(t("The totals from paper stay. Entered again, this deal would count twice."))
    if name := found.full_hand:
        lines.append(t("{name} led the first card, so cannot still hold a full hand.", name=name))
    for name in found.now_retake:
        lines.append(t("{name} must now retake, and scores in the retake.", name=name))
    for name in found.now_pass:
        lines.append(t("{name} has no retake now, and is exempt during it.", name=name))
    for table, slot in found.dropped:
        deal = terms.deal_name(t, sittings[table], slot)
        lines.append(t("{deal} is recorded and will be removed.", deal=deal))
    if found.rescored:
        deals = [terms.deal_name(t, sittings[table], slot) for table, slot in found.rescored]
        lines.append(t("This also changes the points of: {deals}", deals=terms.some_of(t, deals)))
    return lines + moved_totals(t, before, after)


def moved_totals(t: Translator, before: Record, after: Record) -> list[str]:
    return [
        t("{name}: total {new} instead of {old}", name=name, new=number(new), old=number(old))
        for name, old, new in two_states.moved_totals(before.game, after.game)
    ]


def moved_points(t: Translator, before: Record, after: Record) -> str:
    """What a change gave or took, such as "Eva +10, Ben −10"."""
    return terms.some_of(t, _moves(two_states.moved_totals(before.game, after.game)))


def _moves(totals: Iterable[two_states.MovedTotal]) -> list[str]:
    return [f"{name}\u00a0{signed(new - old)}" for name, old, new in totals]


def what_was_updated(t: Translator, update: Update) -> str:
    """Such as "Changed: the sheet. 2 more deals. Eva +10, Ben −10."."""
    if not update.fields:
        return t("The question between its copies has been answered on another phone.")
    fields = ", ".join(t(_FIELDS[field]) for field in update.fields)
    parts = [t("Changed: {fields}", fields=fields)]
    if update.more_deals:
        parts.append(t.plural("{n} more deal", "{n} more deals", update.more_deals))
    if update.totals:
        parts.append(", ".join(_moves(update.totals)))
    return ". ".join(parts) + "."


def update_line(t: Translator, update: Update) -> str:
    game = game_name(t, update.players, update.started)
    return t("{game} was updated from another copy.", game=game) + " " + what_was_updated(t, update)


def repair_line(t: Translator, record: Record) -> str:
    return t(
        "The file of {game} was damaged, and is kept aside. The game is restored from its "
        "previous state or from this copy. Check its last change. Deals played: {count}",
        game=game_name(t, record.game.players, record.header.started),
        count=record.game.played_deals,
    )


def game_name(t: Translator, players: Sequence[str], started: str | None) -> str:
    return f"{', '.join(players)} ({t.date(started)})"


def import_successes(t: Translator, report: ImportReport) -> list[str]:
    counts = report.counts
    lines = [t(message, count=counts[kind]) for kind, message in _IMPORTED.items() if counts[kind]]
    for changed in report.people:
        for message, names in zip(_PEOPLE_CHANGED, changed, strict=True):
            lines += [t(message, names=terms.some_of(t, names))] if names else []
    notable = dict.fromkeys(
        t(message, game=game_name(t, record.game.players, record.header.started))
        for kind, message in _NOTABLE.items()
        for _, record in report.those(kind)
    )
    lines += list(notable)[:_LINES] + _more(t, len(notable) - _LINES)
    lines += [repair_line(t, record) for record in report.repaired[:_LINES]]
    lines += _more(t, len(report.repaired) - _LINES)
    lines += [update_line(t, update) for update in report.updates[:_LINES]]
    lines += _more(t, len(report.updates) - _LINES)
    if report.updates:
        lines.append(t("Undo in a game takes its update back."))
    if not lines and not counts:
        return [t("No game was imported.")]
    return lines


def message_lines(t: Translator, messages: ImportMessages) -> list[str]:
    return [explain(t, message) for message in messages.kept] + _more(t, messages.more)


def _more(t: Translator, count: int) -> list[str]:
    return [t("And more: {count}", count=count)] if count > 0 else []


def left_out_lines(t: Translator, backup: Backup) -> list[str]:
    problems = filter(None, (*backup.left_out, backup.people_problem))
    return [t("Left out: {problem}", problem=explain(t, problem)) for problem in problems]


def older_file_kept(t: Translator, name: str) -> str:
    return t(
        "The older file holds something that the new one lacks, so it is kept as {name}.", name=name
    )
