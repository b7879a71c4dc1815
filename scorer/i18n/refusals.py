"""Every refusal and failure in words that name the cause.

An error carries only facts. To add one, give it a line in `WORDING` at the end of this file.
"""

import errno
from collections.abc import Callable, Sequence
from typing import Any

from scorer.formats import errors as format_errors
from scorer.i18n import Translator, marked, number, rulebook, terms
from scorer.i18n import errors as app_errors
from scorer.i18n.differences import what_changed
from scorer.library import errors as library_errors
from scorer.merging.errors import TooManyRivals
from scorer.people import errors as people_errors
from scorer.rules import errors
from scorer.rules.names import is_control
from scorer.rules.pack import TABLE_SIZES
from scorer.seasons.errors import BadRange
from storage import errors as store_errors

_LONGEST_SHOWN = 60
_EXPECTED_TYPES = {
    int: marked("“{key}” must be a whole number."),
    str: marked("“{key}” must be text."),
    bool: marked("“{key}” must be true or false."),
    list: marked("“{key}” must be a list."),
    dict: marked("“{key}” must be an object."),
}
_SYSTEM_ERRORS = {
    errno.ENOSPC: marked("The storage is full."),
    errno.EDQUOT: marked("The storage is full."),
    errno.EROFS: marked("The folder is read-only."),
    errno.EACCES: marked("Access is not permitted."),
    errno.EPERM: marked("Access is not permitted."),
    errno.ENOENT: marked("There is no such file or folder."),
    errno.EISDIR: marked("This is a folder, not a file."),
    errno.ENOTDIR: marked("A file stands where a folder is needed."),
    errno.EEXIST: marked("A file stands where a folder is needed."),
    errno.ELOOP: marked("It is a link that leads round in a circle."),
    errno.EADDRINUSE: marked("Another program is using it."),
}
EXPECTED = (errors.Refusal, store_errors.StoreError, OSError)
"""What `explain` has words for. Anything else is a fault of ours."""


def explain(t: Translator, error: Exception) -> str:
    # Python has a subclass of `OSError` for each of many error numbers.
    wording = WORDING[OSError if isinstance(error, OSError) else type(error)]
    if callable(wording):
        return wording(t, error)
    facts = {name: _shown(value) for name, value in vars(error).items()}
    return t(wording, **facts)


def _shown(value: object) -> str:
    """As it was given, stray spaces included, but safe to print."""
    text = number(value) if isinstance(value, int) else str(value)
    return "".join("?" if is_control(letter) else letter for letter in text[:_LONGEST_SHOWN])


def _system_error(t: Translator, error: OSError) -> str:
    if isinstance(error, TimeoutError):
        return t("Another program is holding the data folder.")
    if error.errno in _SYSTEM_ERRORS:
        return t(_SYSTEM_ERRORS[error.errno])
    return t("The system reported an error: {error}.", error=error.strerror or error)


def _placed(t: Translator, place: str, details: Sequence[str], cause: Exception) -> str:
    """Says where an error arose, and then what it was."""
    if details:
        place += f" ({', '.join(details)})"
    return f"{place}: {explain(t, cause)}"


def _in_file(t: Translator, error: format_errors.InFile) -> str:
    return _placed(t, terms.one_line(error.name), [], error.cause)


def _bad_game(t: Translator, error: format_errors.BadGame) -> str:
    names = [_shown(name) for name in error.players]
    return _placed(t, t("Game {number}", number=error.position), names, error.cause)


def _bad_people(t: Translator, error: format_errors.BadPeople) -> str:
    details = [t("entry {number}", number=error.position)] if error.position else []
    return _placed(t, t("The list of people"), details, error.cause)


def _bad_deal(t: Translator, error: errors.BadDeal) -> str:
    details = []
    if error.stage:
        details.append(terms.stage_labelled(t, error.stage))
    if error.own_choice:
        details.append(error.own_choice)
    if error.dealer:
        details.append(t("dealer {name}", name=_shown(error.dealer)))
    return _placed(t, t("Deal {number}", number=error.position), details, error.cause)


def _bad_sub_game(t: Translator, error: errors.BadSubGame) -> str:
    place = t("Sub-game “{name}”", name=_shown(error.name))
    return _placed(t, place, [], error.cause)


def _bad_thing(t: Translator, error: errors.BadThing) -> str:
    return _placed(t, t("Thing {number}", number=error.position), [], error.cause)


def _bad_unit(t: Translator, error: errors.BadUnit) -> str:
    return _placed(t, t("What is counted"), [], error.cause)


def _table_size(t: Translator, error: errors.TableSize) -> str:
    said = t(
        "The pack is shared among {fewest} to {most} players, not {players}.",
        fewest=TABLE_SIZES[0],
        most=TABLE_SIZES[-1],
        players=error.players,
    )
    if error.players > TABLE_SIZES[-1]:
        return f"{said} {rulebook.too_many(t, error.players)}"
    return said


def _changed_elsewhere(t: Translator, error: library_errors.ChangedElsewhere) -> str:
    said = t("The game was changed in another window, so this was not saved.")
    return f"{said} {what_changed(t, error.seen, error.now)}".strip()


def _no_such_seat(t: Translator, error: errors.NoSuchSeat) -> str:
    return t(
        "There is no seat {seat}; seats run from 0 to {last}.",
        seat=_shown(error.seat),
        last=error.players - 1,
    )


def _played_in_that_deal(t: Translator, error: errors.PlayedInThatDeal) -> str:
    return t(
        "{name} would deal, and so sit out, a deal of {sub_game} in which they have a result. "
        "Correct or clear that deal first.",
        name=_shown(error.name),
        sub_game=_shown(error.sub_game),
    )


def _stage_not_played(t: Translator, error: errors.StageNotPlayed) -> str:
    return t("This game’s rules have no stage “{name}”.", name=_shown(error.stage))


def _stage_has_deals(t: Translator, error: errors.StageHasDeals) -> str:
    name = terms.stage_labelled(t, error.stage)
    return t("{name} has recorded deals. Clear them on the sheet first.", name=name)


def _deal_would_move(t: Translator, error: errors.DealWouldMove) -> str:
    name = terms.stage_labelled(t, error.stage)
    return t("That would give a recorded deal of {name} another place or dealer.", name=name)


def _stage_was_over(t: Translator, error: errors.StageWasOver) -> str:
    return t(
        "{name} was over when the table changed, so it cannot come after {other}.",
        name=terms.stage_labelled(t, error.stage),
        other=terms.stage_labelled(t, error.still_to_play),
    )


def _wrong_kind_of_outcome(t: Translator, error: errors.WrongKindOfOutcome) -> str:
    return t(
        "This kind of result does not fit {name}.", name=terms.stage_labelled(t, error.sub_game)
    )


def _wrong_sum(t: Translator, error: errors.WrongSum) -> str:
    return t(
        "The counts add up to {given}, but the deal has {expected}.",
        given=error.given,
        expected=terms.counted(t, error.unit, error.expected),
    )


def _sum_too_high(t: Translator, error: errors.SumTooHigh) -> str:
    return terms.sum_too_high(t, error.unit, error.given, error.limit)


def _thing_missing(t: Translator, error: errors.ThingMissing) -> str:
    if error.thing.name:
        return t("Nobody is given for: {thing}.", thing=error.thing.name)
    return t("Nobody is given for the {queen}.", queen=terms.unit(t, error.thing, 1))


def _not_json(t: Translator, error: format_errors.NotJson) -> str:
    if error.line is None:
        return t("This is not a JSON file.")
    return t(
        "This is not valid JSON (line {line}). The file may be damaged or cut short.",
        line=error.line,
    )


def _wrong_type(t: Translator, error: format_errors.WrongType) -> str:
    return t(_EXPECTED_TYPES[error.expected], key=_shown(error.key))


def _unknown_export_format(t: Translator, error: app_errors.UnknownExportFormat) -> str:
    return t("The name must end in one of: {endings}.", endings=", ".join(error.known))


def _port_unavailable(t: Translator, error: app_errors.PortUnavailable) -> str:
    return t(
        "Port {port} cannot be opened. {cause} Choose another with --port.",
        port=error.port,
        cause=explain(t, error.error),
    )


# Each error has a message whose placeholders are its fields, or a function that makes one.
WORDING: dict[type[Exception], str | Callable[[Translator, Any], str]] = {
    errors.BlankName: marked("A name is missing."),
    errors.ControlCharacterInName: marked("A name cannot hold control characters."),
    errors.NameTooLong: marked("A name can have {limit} characters at most."),
    errors.RepeatedName: marked("The name “{name}” is at the table already."),
    errors.TableSize: _table_size,
    errors.NoSuchSeat: _no_such_seat,
    errors.StageNotPlayed: _stage_not_played,
    errors.StageHasDeals: _stage_has_deals,
    errors.DealWouldMove: _deal_would_move,
    errors.StageWasOver: _stage_was_over,
    errors.WrongKindOfOutcome: _wrong_kind_of_outcome,
    errors.WrongSum: _wrong_sum,
    errors.SumTooHigh: _sum_too_high,
    errors.ThingMissing: _thing_missing,
    errors.BadDeal: _bad_deal,
    errors.BadSubGame: _bad_sub_game,
    errors.BadThing: _bad_thing,
    errors.BadUnit: _bad_unit,
    errors.BadSubGameKey: marked(
        "Its key “{key}” can hold only the letters a to z, digits and underscores."
    ),
    errors.SubGameKeyTaken: marked("Its key “{key}” belongs to another stage."),
    errors.SubGameNameTaken: marked("Another stage has this name already."),
    errors.ThingNamedTwice: marked("Two of its things are called “{name}”."),
    errors.BadNumberOfThings: marked("It can have 1 to {limit} things, not {given}."),
    errors.BadTotal: marked(
        "The total must be a whole number from 1 to {limit}, or all the tricks "
        "(“tricks” in a file)."
    ),
    errors.TooManySubGames: marked("A table can have {limit} sub-games of its own at most."),
    errors.NotForExams: marked("Its points are typed in, so it cannot be chosen in Maturita."),
    errors.ShapeIsFixed: marked(
        "It has a recorded deal, so its kind, total and number of things cannot change. "
        "Its names and points can."
    ),
    errors.SubGameHasDeals: marked(
        "It has a recorded deal, so it cannot be removed. Clear its deals on the sheet first."
    ),
    errors.OneNameForTwo: marked(
        "{one} and {other} sat at one table in this game, so they cannot have the same name."
    ),
    errors.NoteTooLong: marked("A note can have {limit} characters at most."),
    errors.UnknownSubGame: marked("There is no sub-game “{key}”."),
    errors.BadStages: marked("A game needs at least one stage, none twice, and Maturita last."),
    errors.PointsOutOfRange: marked("Points must lie between −{limit} and {limit}."),
    errors.TooManyAdjustments: marked("A game can have {limit} adjustments at most."),
    errors.WrongNumberOfCounts: marked(
        "Each player needs one number (numbers: {given}, players: {players})."
    ),
    errors.CountOutOfRange: marked("The count {count} is impossible; it must be 0 to {highest}."),
    errors.NotOneWinner: marked("Exactly one player must be out, with 0 cards, not {winners}."),
    errors.ExamCannotBeSkipped: marked("Maturita and the retake cannot be skipped."),
    errors.OnlyExamsAreConceded: marked("Only Maturita or the retake can be conceded."),
    errors.ChoiceMissing: marked("The maturant’s chosen sub-game (“game”) is missing."),
    errors.DealRecordedTwice: marked("This deal is recorded twice."),
    errors.DealNotRecorded: marked("This deal has not been recorded."),
    errors.RetakeNotOwed: marked(
        "{name} owes no retake: it follows only a fail, once all have sat Maturita."
    ),
    errors.RetakesDependOnIt: marked(
        "Retakes are recorded, so this Maturita can be changed but not cleared."
    ),
    errors.BadDealsPerStage: marked(
        "A sub-game can have 1 to {players} deals (“deals_per_stage”), not {given}."
    ),
    errors.NotTheirDeal: marked("In this short game, {name} does not deal that sub-game."),
    errors.TooFewToSitOut: marked("The dealer can sit out only at a table of four to six."),
    errors.DealerTakesNothing: marked(
        "The dealer sits out, and so can have no result in the deal."
    ),
    errors.PlayedInThatDeal: _played_in_that_deal,
    errors.SwitchAfterFirstDeal: marked(
        "Whether the lowest total wins, and whether the dealer sits out, can be changed only "
        "before the first deal."
    ),
    errors.NoMaturitaAhead: marked("There is no deal left to skip before Maturita."),
    errors.TooLateToChangeTable: marked("The table can change only until Maturita begins."),
    errors.NoStageForNewTable: marked(
        "The new table would have no stage to play. To stop here, end the game early."
    ),
    errors.TableUnchanged: marked("Nobody joins or leaves."),
    errors.TooManyPeople: marked("At most {limit} people can take part in one game."),
    errors.TooManyTables: marked("A game can have {limit} tables at most."),
    errors.NotANewcomer: marked("{name} is no newcomer, so can have no starting total."),
    errors.NotAtThatTable: marked("{name} does not sit at that table."),
    errors.TablesOutOfOrder: marked(
        "A table cannot begin at an earlier stage than the table before it."
    ),
    errors.BadStake: marked(
        "The stake for a point must be above 0 and at most {limit}, with two decimals at most."
    ),
    errors.BadCurrency: marked("The currency must be plain text of {limit} characters at most."),
    errors.BadSeating: marked("Each player needs exactly one seat."),
    errors.TooLateForPaper: marked(
        "A game can be taken over from paper only up to the first Maturita deal."
    ),
    format_errors.InFile: _in_file,
    format_errors.BadGame: _bad_game,
    format_errors.BadPeople: _bad_people,
    format_errors.NotJson: _not_json,
    format_errors.WrongType: _wrong_type,
    format_errors.TooLarge: marked("It is larger than the limit of {megabytes} MB."),
    format_errors.EmptyFile: marked("The file is empty."),
    format_errors.SheetInsteadOfRecord: marked(
        "This export is for reading and cannot be loaded. "
        "Pick the .json file: a game record or a backup."
    ),
    format_errors.NestedTooDeeply: marked("Its data is nested too deeply to be a game record."),
    format_errors.NotARecord: marked("This is not a Barnabášky record (see its “format”)."),
    format_errors.BackupInsteadOfRecord: marked("This is a backup, not one game. Import it first."),
    format_errors.NewerVersion: marked(
        "It has format version {version}, from a newer Barnabášky. Update the app to open it."
    ),
    format_errors.MissingKey: marked("“{key}” is missing."),
    format_errors.BadValue: marked("“{key}” has a value that cannot be used."),
    format_errors.UnknownHouseRule: marked("There is no house rule “{key}”."),
    format_errors.UnknownKey: marked("“{key}” does not belong here. The keys are: {known}."),
    format_errors.NotOneOf: marked("“{key}” cannot be “{value}”. It must be one of: {known}."),
    format_errors.NotItsOutcome: marked(
        "A played deal of this sub-game needs “{key}”, and no other result."
    ),
    format_errors.WrongNumberOfTakers: marked(
        "“takers” needs one seat for each thing (seats: {given}, things: {things})."
    ),
    format_errors.NotOneOutcome: marked(
        "A deal needs exactly one of taker, queens, counts, skipped and conceded."
    ),
    library_errors.NoSuchGame: marked("There is no such game here; it may have been deleted."),
    library_errors.NeitherFileNorGame: marked(
        "There is no such file, and no stored game has this id."
    ),
    format_errors.KeyTwice: marked("“{key}” is given twice."),
    format_errors.BadByte: marked("Line {line} has a byte that is not valid {encoding}."),
    format_errors.TooLong: marked("“{key}” can have {limit} characters at most."),
    format_errors.TooMany: marked("“{key}” can have {limit} items at most."),
    format_errors.TooManyGames: marked("A backup can hold {limit} games at most."),
    format_errors.BadTables: marked(
        "“players” must list everyone who sat at a table in “tables”, in order of arrival."
    ),
    format_errors.NoDate: marked("Enter the date, like 2026-03-31 or 31. 3. 2026."),
    format_errors.BadDate: marked(
        "“{text}” is not a date. Write it like 2026-03-31 or 31. 3. 2026."
    ),
    format_errors.NotALink: marked("This is not a Barnabášky link or code."),
    format_errors.BrokenLink: marked("The link is cut short or altered. Ask for it again."),
    format_errors.NewerLink: marked(
        "The link comes from a newer Barnabášky. Update the app to open it."
    ),
    format_errors.BadSite: marked("The app’s address must begin with https:// and have no spaces."),
    format_errors.EncodingAssumed: marked(
        "It is not in UTF-8, so the Windows-1250 encoding was assumed. If a name looks wrong, "
        "save the file as UTF-8."
    ),
    format_errors.KeyNotUnderstood: marked(
        "“{key}” has a value that cannot be used. It is kept, but has no effect."
    ),
    library_errors.ChangedElsewhere: _changed_elsewhere,
    library_errors.NothingToUndo: marked("There is nothing to undo."),
    library_errors.NothingToRedo: marked("There is nothing to redo."),
    TooManyRivals: marked(
        "This game already has {limit} contradicting copies, which is the limit. "
        "Open it in the app and choose between them first."
    ),
    library_errors.TooManyBadGames: marked(
        "{limit} of its games are not game records, so the rest was not read."
    ),
    people_errors.SatTogether: marked(
        "{one} and {other} have sat at one table, so they cannot be joined."
    ),
    people_errors.SeatedTwice: marked(
        "{one} and {other} count as one person, but both play in one game. In that game their "
        "results count apart."
    ),
    people_errors.BothChanged: marked(
        "The names of {name} were changed both here and in this file. Every phone settles that "
        "the same way; check the result under People."
    ),
    people_errors.OnePersonTwice: marked(
        "{one} and {other} count as one person. Another person needs a name of their own."
    ),
    people_errors.NameTaken: marked(
        "{name} is already someone’s name. If they are one person, join the two."
    ),
    BadRange: marked("The range begins on {first}, after its end on {last}."),
    library_errors.NotAllowed: marked("Only the score keeper can change the game."),
    store_errors.Damaged: marked("The file is damaged."),
    store_errors.Missing: marked("There is no such file."),
    store_errors.Stale: marked("It was changed in another window. Try again."),
    store_errors.NewerLayout: marked(
        "It comes from a newer Barnabášky. Update the app to open it."
    ),
    OSError: _system_error,
    app_errors.NotAWholeNumber: marked("Enter a whole number."),
    app_errors.NotAnAmount: marked("Enter an amount, such as 2 or 0.50."),
    app_errors.NoPlayerChosen: marked("Choose the player."),
    app_errors.DayToCome: marked("That day is still to come. Check the year and the month."),
    app_errors.DayTooLongAgo: marked("That day is too long ago. Check the year."),
    app_errors.UnknownExportFormat: _unknown_export_format,
    app_errors.FolderNotEmpty: marked("The folder holds other files. Choose a new or empty one."),
    app_errors.PortUnavailable: _port_unavailable,
}
