"""What was done, in words: a change that can be undone, and an import."""

from scorer.i18n import Translator, marked, terms
from scorer.i18n.refusals import explain
from scorer.library.importing import Imported, ImportReport
from scorer.library.session import Kind, Step

_CHANGES = {
    Kind.ENTER: marked("entry of {deal}"),
    Kind.CORRECT: marked("correction of {deal}"),
    Kind.CLEAR: marked("clearing of {deal}"),
    Kind.SKIP: marked("skipping of {deal}"),
    Kind.MOVE: marked("moving of {deal}"),
    Kind.SEATING: marked("change of names or seating"),
    Kind.HOUSE_RULES: marked("change of house rules"),
    Kind.ADJUST: marked("new adjustment"),
    Kind.REMOVE_ADJUSTMENT: marked("removal of an adjustment"),
    Kind.PAPER: marked("takeover from paper"),
    Kind.NOTE: marked("change of the note"),
    Kind.END: marked("early end"),
    Kind.REOPEN: marked("reopening of the game"),
}
_IMPORTED = {
    Imported.ADDED: marked("Added: {count}"),
    Imported.UPDATED: marked("Updated with further deals: {count}"),
    Imported.KNOWN: marked("Here already: {count}"),
    Imported.RESTORED: marked("Brought back from deleted games: {count}"),
}


def step_name(t: Translator, step: Step) -> str:
    deal = step.change.deal
    name = terms.deal_name(t, step.before, deal.slot) if deal else ""
    return t(_CHANGES[step.change.kind], deal=name)


def import_successes(t: Translator, report: ImportReport) -> list[str]:
    counts = report.counts
    lines = [t(message, count=counts[kind]) for kind, message in _IMPORTED.items() if counts[kind]]
    for game in report.kept_both:
        lines.append(
            t(
                "{players} ({date}) differs from the game stored here, so both are kept.",
                players=", ".join(game.players),
                date=t.date(game.started),
            )
        )
    return lines or [t("No game was imported.")]


def import_refusals(t: Translator, report: ImportReport) -> list[str]:
    return [explain(t, problem) for problem in report.refused]
