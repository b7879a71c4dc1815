"""Why the rules refuse something. Errors carry facts; `scorer.i18n` puts them into words.

An error that names a stage holds its `HouseRules.label_of`, since the rules are not at hand later.
"""

from dataclasses import dataclass

from scorer.rules.prices import Price


class Refusal(Exception):
    """Input that cannot be accepted. Nothing has changed when one is raised."""


@dataclass(eq=False)
class TableSize(Refusal):
    players: int


class BlankName(Refusal):
    pass


class ControlCharacterInName(Refusal):
    pass


@dataclass(eq=False)
class NameTooLong(Refusal):
    limit: int


@dataclass(eq=False)
class RepeatedName(Refusal):
    name: str


@dataclass(eq=False)
class OneNameForTwo(Refusal):
    """Renaming would make one player of two who sat at the same table."""

    one: str
    other: str


@dataclass(eq=False)
class NoteTooLong(Refusal):
    limit: int


@dataclass(eq=False)
class NoSuchSeat(Refusal):
    seat: int
    players: int


@dataclass(eq=False)
class UnknownSubGame(Refusal):
    key: str


@dataclass(eq=False)
class StageNotPlayed(Refusal):
    stage: str


@dataclass(eq=False)
class StageHasDeals(Refusal):
    stage: str


class BadStages(Refusal):
    pass


@dataclass(eq=False)
class PointsOutOfRange(Refusal):
    limit: int


@dataclass(eq=False)
class TooManyAdjustments(Refusal):
    limit: int


@dataclass(eq=False)
class WrongKindOfOutcome(Refusal):
    sub_game: str


@dataclass(eq=False)
class WrongNumberOfCounts(Refusal):
    given: int
    players: int


@dataclass(eq=False)
class CountOutOfRange(Refusal):
    count: int
    highest: int


@dataclass(eq=False)
class WrongSum(Refusal):
    unit: Price
    given: int
    expected: int


@dataclass(eq=False)
class SumTooHigh(Refusal):
    unit: Price
    given: int
    limit: int


@dataclass(eq=False)
class ThingMissing(Refusal):
    thing: Price


@dataclass(eq=False)
class NotOneWinner(Refusal):
    winners: int


class ExamCannotBeSkipped(Refusal):
    pass


class OnlyExamsAreConceded(Refusal):
    pass


class ChoiceMissing(Refusal):
    pass


class DealRecordedTwice(Refusal):
    pass


class DealNotRecorded(Refusal):
    pass


@dataclass(eq=False)
class RetakeNotOwed(Refusal):
    name: str


class RetakesDependOnIt(Refusal):
    pass


class BadSeating(Refusal):
    pass


class TooLateForPaper(Refusal):
    pass


@dataclass(eq=False)
class BadDealsPerStage(Refusal):
    given: int
    players: int


@dataclass(eq=False)
class NotTheirDeal(Refusal):
    name: str


@dataclass(eq=False)
class DealWouldMove(Refusal):
    stage: str


@dataclass(eq=False)
class StageWasOver(Refusal):
    """A stage that an earlier table left behind would follow one that is still to be played."""

    stage: str
    still_to_play: str


class NoStageForNewTable(Refusal):
    pass


class NoMaturitaAhead(Refusal):
    pass


class TooLateToChangeTable(Refusal):
    pass


class TableUnchanged(Refusal):
    pass


@dataclass(eq=False)
class TooManyPeople(Refusal):
    limit: int


@dataclass(eq=False)
class TooManyTables(Refusal):
    limit: int


@dataclass(eq=False)
class NotANewcomer(Refusal):
    name: str


@dataclass(eq=False)
class NotAtThatTable(Refusal):
    name: str


class TablesOutOfOrder(Refusal):
    pass


@dataclass(eq=False)
class BadStake(Refusal):
    limit: int


@dataclass(eq=False)
class BadCurrency(Refusal):
    limit: int


@dataclass(eq=False)
class BadDeal(Refusal):
    """Places a refusal in the list of deals; `position` counts from 1."""

    position: int
    stage: str | None
    dealer: str | None
    cause: Refusal
    own_choice: str | None = None
    """The name of a table's own sub-game that the maturant chose."""


@dataclass(eq=False)
class BadSubGame(Refusal):
    """Places a refusal in one of a table's own sub-games. One with no name goes by its key."""

    name: str
    cause: Refusal


@dataclass(eq=False)
class BadThing(Refusal):
    """Places a refusal in a sub-game's list of things; `position` counts from 1."""

    position: int
    cause: Refusal


@dataclass(eq=False)
class BadUnit(Refusal):
    cause: Refusal


@dataclass(eq=False)
class BadSubGameKey(Refusal):
    key: str


@dataclass(eq=False)
class SubGameKeyTaken(Refusal):
    key: str


class SubGameNameTaken(Refusal):
    pass


@dataclass(eq=False)
class ThingNamedTwice(Refusal):
    name: str


@dataclass(eq=False)
class BadNumberOfThings(Refusal):
    given: int
    limit: int


@dataclass(eq=False)
class BadTotal(Refusal):
    limit: int


@dataclass(eq=False)
class TooManySubGames(Refusal):
    limit: int


class NotForExams(Refusal):
    pass


class ShapeIsFixed(Refusal):
    """A sub-game with a recorded deal would get another kind, total or number of things."""


class SubGameHasDeals(Refusal):
    """A sub-game with a recorded deal would be removed."""


class TooFewToSitOut(Refusal):
    """Without the dealer, too few would be left to play."""


class DealerTakesNothing(Refusal):
    """A deal gives something to a dealer who sits out."""


@dataclass(eq=False)
class PlayedInThatDeal(Refusal):
    """A correction would make someone sit out a deal in which they have a result."""

    name: str
    sub_game: str


class SwitchAfterFirstDeal(Refusal):
    pass
