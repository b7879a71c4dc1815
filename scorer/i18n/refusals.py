"""Every refusal and failure in words that name the cause."""

import errno

from scorer.formats import errors as format_errors
from scorer.i18n import Translator, marked, number, rulebook, terms
from scorer.i18n.differences import what_changed
from scorer.i18n.errors import Worded
from scorer.library import errors as library_errors
from scorer.merging.errors import TooManyRivals
from scorer.rules import errors
from scorer.rules.names import is_control
from scorer.rules.pack import TABLE_SIZES
from scorer.seasons import errors as season_errors
from storage import errors as store_errors

# A message's placeholders are the fields of its error.
_MESSAGES: dict[type[Exception], str] = {
    errors.BlankName: marked("A name is missing."),
    errors.ControlCharacterInName: marked("A name cannot hold control characters."),
    errors.NameTooLong: marked("A name can have {limit} characters at most."),
    errors.RepeatedName: marked("The name “{name}” is at the table already."),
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
    errors.TooManyPairs: marked("Too many pairs: {given}, and the pack has only {limit}."),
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
    format_errors.NotOneOutcome: marked(
        "A deal needs exactly one of taker, queens, counts, skipped and conceded."
    ),
    library_errors.NoSuchGame: marked("There is no such game here; it may have been deleted."),
    library_errors.NeitherFileNorGame: marked(
        "There is no such file, and no stored game has this id."
    ),
    format_errors.KeyTwice: marked("“{key}” is given twice, with different values."),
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
    library_errors.NothingToUndo: marked("There is nothing to undo."),
    library_errors.NothingToRedo: marked("There is nothing to redo."),
    TooManyRivals: marked(
        "This game already has {limit} contradicting copies, which is the limit. "
        "Open it in the app and choose between them first."
    ),
    library_errors.TooManyBadGames: marked(
        "{limit} of its games are not game records, so the rest was not read."
    ),
    season_errors.SatTogether: marked(
        "{one} and {other} have sat at one table, so they cannot be joined."
    ),
    season_errors.SeatedTwice: marked(
        "{one} and {other} count as one person, but both play in one game. In that game their "
        "results count apart."
    ),
    season_errors.BothChanged: marked(
        "The names of {name} were changed both here and in this file. Every phone settles that "
        "the same way; check the result under People."
    ),
    season_errors.OnePersonTwice: marked(
        "{one} and {other} count as one person. Another person needs a name of their own."
    ),
    season_errors.NameTaken: marked(
        "{name} is already someone’s name. If they are one person, join the two."
    ),
    season_errors.BadRange: marked("The range begins on {first}, after its end on {last}."),
    library_errors.NotAllowed: marked("Only the score keeper can change the game."),
    store_errors.Damaged: marked("The file is damaged."),
    store_errors.Missing: marked("There is no such file."),
    store_errors.Stale: marked("It was changed in another window. Try again."),
    store_errors.NewerLayout: marked(
        "It comes from a newer Barnabášky. Update the app to open it."
    ),
}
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
    if message := _MESSAGES.get(type(error)):
        return t(message, **{name: _shown(value) for name, value in vars(error).items()})
    if isinstance(error, Worded):
        return error.words(t)
    if isinstance(error, OSError):
        return _system_error(t, error)
    return _placed(t, error) or _with_terms(t, error)


def _shown(value: object) -> str:
    """As it was given, stray spaces included, but safe to print."""
    text = number(value) if isinstance(value, int) else str(value)
    return "".join("?" if is_control(each) else each for each in text[:60])


def _system_error(t: Translator, error: OSError) -> str:
    if isinstance(error, TimeoutError):
        return t("Another program is holding the data folder.")
    if error.errno in _SYSTEM_ERRORS:
        return t(_SYSTEM_ERRORS[error.errno])
    return t("The system reported an error: {error}.", error=error.strerror or error)


def _placed(t: Translator, error: Exception) -> str | None:
    """An error that says where another one arose."""
    match error:
        case format_errors.InFile(name, cause):
            return f"{terms.one_line(name)}: {explain(t, cause)}"
        case format_errors.BadGame(position, players, cause):
            place = t("Game {number}", number=position)
            details = [_shown(name) for name in players]
        case format_errors.BadPeople(position, cause):
            place = t("The list of people")
            details = [t("entry {number}", number=position)] if position else []
        case errors.BadDeal(position, stage, dealer, cause):
            place = t("Deal {number}", number=position)
            details = [terms.stage_name(t, stage)] if stage else []
            details += [t("dealer {name}", name=_shown(dealer))] if dealer else []
        case _:
            return None
    if details:
        place += f" ({', '.join(details)})"
    return f"{place}: {explain(t, cause)}"


def _with_terms(t: Translator, error: Exception) -> str:
    match error:
        case errors.TableSize(players):
            said = t(
                "The pack is shared among {fewest} to {most} players, not {players}.",
                fewest=TABLE_SIZES[0],
                most=TABLE_SIZES[-1],
                players=players,
            )
            return f"{said} {rulebook.too_many(t, players)}" if players > TABLE_SIZES[-1] else said
        case library_errors.ChangedElsewhere(seen, now):
            said = t("The game was changed in another window, so this was not saved.")
            return f"{said} {what_changed(t, seen, now)}".strip()
        case errors.NoSuchSeat(seat, players):
            return t(
                "There is no seat {seat}; seats run from 0 to {last}.",
                seat=_shown(seat),
                last=players - 1,
            )
        case errors.StageNotPlayed(stage):
            return t("This game’s rules have no stage “{name}”.", name=_shown(stage))
        case errors.StageHasDeals(stage):
            name = terms.stage_name(t, stage)
            return t("{name} has recorded deals. Clear them on the sheet first.", name=name)
        case errors.DealWouldMove(stage):
            return t(
                "That would give a recorded deal of {name} another place or dealer.",
                name=terms.stage_name(t, stage),
            )
        case errors.StageWasOver(stage, still_to_play):
            return t(
                "{name} was over when the table changed, so it cannot come after {other}.",
                name=terms.stage_name(t, stage),
                other=terms.stage_name(t, still_to_play),
            )
        case errors.WrongKindOfOutcome(sub_game):
            return t("This kind of result does not fit {name}.", name=terms.stage_name(t, sub_game))
        case errors.WrongSum(rule, given, expected):
            return t(
                "The counts add up to {given}, but the deal has {expected}.",
                given=given,
                expected=terms.counted(t, rule, expected),
            )
        case errors.QueenMissing(suit):
            return t("Nobody is given for the {queen}.", queen=terms.unit(t, f"queen_{suit}", 1))
        case format_errors.NotJson(None):
            return t("This is not a JSON file.")
        case format_errors.NotJson(line):
            return t(
                "This is not valid JSON (line {line}). The file may be damaged or cut short.",
                line=line,
            )
        case format_errors.WrongType(key, expected):
            return t(_EXPECTED_TYPES[expected], key=_shown(key))
    raise TypeError(f"no words for {error!r}")
