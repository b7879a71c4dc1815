"""Puts a refusal or a failure into the user's language.

A refusal brings its own message. Only those that need the game's terms are worded here, and the
failures of the store and the system, which know no language.
"""

import errno

from scorer.formats.errors import BadGame, BadPeople, InFile
from scorer.i18n import Translator, marked, rulebook, terms
from scorer.i18n.differences import what_changed
from scorer.library.errors import ChangedElsewhere
from scorer.rules.errors import (
    BadDeal,
    Listing,
    Placed,
    Refusal,
    StageLabel,
    SumTooHigh,
    ThingMissing,
    WrongSum,
)
from scorer.rules.messages import shown
from scorer.rules.pack import TableSize
from storage.errors import Damaged, Missing, NewerLayout, Stale, StoreError

STORE_ERRORS: dict[type[Exception], str] = {
    Damaged: marked("The file is damaged."),
    Missing: marked("There is no such file."),
    Stale: marked("It was changed in another window. Try again."),
    NewerLayout: marked("It comes from a newer Barnabášky. Update the app to open it."),
}
_SYSTEM_ERRORS = {
    errno.ENOSPC: marked("The storage is full."),
    errno.EDQUOT: marked("The storage is full."),
    errno.EROFS: marked("The folder is read-only."),
    errno.EACCES: marked("Access is not permitted."),
    errno.EPERM: marked("Access is not permitted."),
    errno.ENOENT: marked("There is no such file or folder."),
    errno.EILSEQ: marked(
        "The name has a character that is not allowed here, such as a question mark or a colon."
    ),
    errno.EISDIR: marked("This is a folder, not a file."),
    errno.ENOTDIR: marked("A file stands where a folder is needed."),
    errno.EEXIST: marked("A file stands where a folder is needed."),
    errno.ELOOP: marked("It is a link that leads round in a circle."),
    errno.EBUSY: marked(
        "It seems to be open in another program, such as Excel. Close it there and try again."
    ),
    errno.EADDRINUSE: marked("Another program is using it."),
}
EXPECTED = (Refusal, StoreError, OSError)
"""What `explain` has words for. Anything else is a fault of ours."""


def explain(t: Translator, error: Exception) -> str:
    match error:
        case Placed():
            return f"{_place(t, error)}: {explain(t, error.cause)}"
        case Refusal():
            return _refusal(t, error)
        case OSError():
            return _system_error(t, error)
    return t(STORE_ERRORS[type(error)])


def _refusal(t: Translator, refusal: Refusal) -> str:
    match refusal:
        case WrongSum(unit, given, expected):
            return t(refusal.message, given=given, expected=terms.counted(t, unit, expected))
        case SumTooHigh(unit, given, limit):
            return terms.sum_too_high(t, unit, given, limit)
        case ThingMissing(thing) if thing.name:
            return t("Nobody is given for: {thing}.", thing=thing.name)
        case ThingMissing(thing):
            return t("Nobody is given for the {queen}.", queen=terms.unit(t, thing, 1))
        case TableSize(players) if players > refusal.most:
            return f"{_own_message(t, refusal)} {rulebook.too_many(t, players)}"
        case ChangedElsewhere(seen, now):
            return f"{t(refusal.message)} {what_changed(t, seen, now)}".strip()
    return _own_message(t, refusal)


def _own_message(t: Translator, refusal: Refusal) -> str:
    return t(refusal.message, **{name: _fact(t, fact) for name, fact in vars(refusal).items()})


def _fact(t: Translator, fact: object) -> str:
    if isinstance(fact, StageLabel):
        return terms.stage_labelled(t, fact)
    if isinstance(fact, Listing):
        return str(fact)
    if isinstance(fact, OSError):
        return _system_error(t, fact)
    return shown(fact)


def _place(t: Translator, placed: Placed) -> str:
    details = []
    match placed:
        case InFile(name):
            return terms.one_line(name)
        case BadGame(players=players):
            details = [shown(name) for name in players]
        case BadPeople(position) if position:
            details = [t("entry {number}", number=position)]
        case BadDeal():
            details = _details_of_deal(t, placed)
    place = _own_message(t, placed)
    return f"{place} ({', '.join(details)})" if details else place


def _details_of_deal(t: Translator, deal: BadDeal) -> list[str]:
    details = []
    if deal.stage:
        details.append(terms.stage_labelled(t, deal.stage))
    if deal.own_choice:
        details.append(deal.own_choice)
    if deal.dealer:
        details.append(t("dealer {name}", name=shown(deal.dealer)))
    return details


def _system_error(t: Translator, error: OSError) -> str:
    if isinstance(error, TimeoutError):
        return t("Another program is holding the data folder.")
    if error.errno in _SYSTEM_ERRORS:
        return t(_SYSTEM_ERRORS[error.errno])
    return t("The system reported an error: {error}.", error=error.strerror or error)
