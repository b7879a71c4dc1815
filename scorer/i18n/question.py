"""The one question that the pad asks about an entry."""

from collections.abc import Sequence
from typing import NamedTuple

from scorer.entry.counts import LeftEntry, OutOfTotalEntry, TallyEntry
from scorer.entry.entry import Entry
from scorer.entry.errors import AllTaken
from scorer.entry.free import FreeEntry
from scorer.entry.takers import OneThingEntry, ThingsEntry
from scorer.i18n import Translator, terms, wording
from scorer.i18n.refusals import explain
from scorer.i18n.wording import wording_of
from scorer.rules import errors
from scorer.rules.prices import Price
from scorer.rules.subgames import CountGame


class PadQuestion(NamedTuple):
    asked: str
    detail: str = ""
    warning: str = ""
    """Why the last tap did not count."""

    @property
    def spoken(self) -> str:
        return " · ".join(filter(None, (self.warning, self.asked, self.detail)))


def question_for(
    t: Translator,
    names: Sequence[str],
    entry: Entry,
    refusal: errors.Refusal | None = None,
    *,
    missed_a_key: bool = False,
) -> PadQuestion:
    """`names` go by seat."""
    question = _what_is_missing(t, names, entry) if entry.problem else _summary(t, names, entry)
    warnings = [t("A tap was too quick to count.") if missed_a_key else "", _why_not(t, refusal)]
    return question._replace(warning=" ".join(filter(None, warnings)))


def _why_not(t: Translator, refusal: errors.Refusal | None) -> str:
    if isinstance(refusal, AllTaken):
        return wording_of(t, refusal.sub_game).all_taken
    return explain(t, refusal) if refusal and refusal.message else ""


def _what_is_missing(t: Translator, names: Sequence[str], entry: Entry) -> PadQuestion:
    question = _next_fact(t, names, entry)
    if not entry.can_concede:
        return question
    maturant = names[entry.slot.leader(entry.players)]
    details = (question.detail, t("{name} may concede before the first card", name=maturant))
    return question._replace(detail=" · ".join(filter(None, details)))


def _next_fact(t: Translator, names: Sequence[str], entry: Entry) -> PadQuestion:
    match entry:
        case OutOfTotalEntry() | LeftEntry():
            return _next_count(t, names, entry)
        case FreeEntry():
            asked = t("{name}: how many points?", name=names[entry.focus or 0])
            return PadQuestion(asked, t("Type them, then tap the arrow"))
        case ThingsEntry():
            thing = entry.sub_game.things[entry.focus or 0]
            return PadQuestion(wording.who_took(t, thing), t("Tap the player who took it"))
        case OneThingEntry() | TallyEntry():
            return PadQuestion(wording_of(t, entry.sub_game).question)
    maturant = names[entry.slot.leader(entry.players)]
    asked = t("{name}: which sub-game?", name=maturant)
    return PadQuestion(asked, t("Tap the sub-game that was chosen"))


def _next_count(
    t: Translator, names: Sequence[str], entry: OutOfTotalEntry | LeftEntry
) -> PadQuestion:
    state = _state_of_the_counts(t, entry)
    if entry.seat_in_focus is None:
        return PadQuestion(state, t("Tap a player to change their number"))
    if isinstance(entry, OutOfTotalEntry) and entry.awaits_a_digit:
        state = t("Tap a second digit, or the arrow")
    return PadQuestion(wording.how_many(t, entry.sub_game, names[entry.seat_in_focus]), state)


def _state_of_the_counts(t: Translator, entry: Entry) -> str:
    match entry.problem:
        case errors.WrongSum(_, given, expected) if given > expected:
            return t("{count} too many", count=given - expected)
        case errors.SumTooHigh(_, given, limit):
            return t("{count} too many", count=given - limit)
        case errors.WrongSum(unit, given, expected):
            return _still_left(t, unit, expected - given)
    if isinstance(entry, LeftEntry) and 0 not in entry.values:
        return t("Tap 0 for whoever has no cards left")
    return ""


def _still_left(t: Translator, unit: Price, count: int) -> str:
    if unit.name:
        # A table's own unit cannot be declined, so it does not fit into the sentence.
        return t("Left to enter: {count}", count=count)
    left = terms.counted(t, unit, count).replace("\u00a0", " ")
    return t.plural("{things} left", "{things} left", count, things=left)


def _summary(t: Translator, names: Sequence[str], entry: Entry) -> PadQuestion:
    """What Save would record. A count that was filled in is put as a question."""
    verdict = _verdict(t, names, entry)
    filled_in = _filled_in(t, names, entry)
    if filled_in:
        return PadQuestion(filled_in, verdict or t("If so, tap Save"))
    if entry.conceded:
        return PadQuestion(verdict, t("Conceded before the first card"))
    if verdict:
        return PadQuestion(verdict, t("Ready to save"))
    if isinstance(entry, TallyEntry) and not entry.is_final:
        return PadQuestion(t("Any more?"), t("If not, tap Save"))
    if isinstance(entry, OneThingEntry):
        taker = names[entry.values[0] or 0]
        thing = terms.unit(t, entry.sub_game.things[0], 1)
        return PadQuestion(f"{taker}: {thing}", t("Ready to save"))
    return PadQuestion(t("Ready to save"))


def _verdict(t: Translator, names: Sequence[str], entry: Entry) -> str:
    assert entry.deal
    passed = entry.deal.passed(entry.rules, entry.players)
    if passed is None:
        return ""
    maturant = names[entry.slot.leader(entry.players)]
    return f"{maturant}: {terms.exam_verdict(t, entry.slot.stage, passed)}"


def _filled_in(t: Translator, names: Sequence[str], entry: Entry) -> str:
    """The counts that the app worked out: the rest for one player, or 0 for several."""
    shares = {seat: entry.share(seat) for seat in range(entry.players)}
    worked_out = {seat: share for seat, share in shares.items() if share and share.filled_in}
    if not worked_out:
        return ""
    if len(worked_out) > 1:
        return t("The others: 0?")
    seat, share = worked_out.popitem()
    assert isinstance(share.sub_game, CountGame)
    unit = share.sub_game.unit
    # A table's own unit cannot follow a number, and the question has named it already.
    count = str(share.times) if unit.name else terms.counted(t, unit, share.times)
    return f"{names[seat]}: {count}?"
