"""`Refusal`, and those refusals of the rules that more than one place needs.

A refusal is worded where it is raised:

    raise Refusal(marked("A name can have {limit} characters at most."), code="…", limit=24)

One that is raised in several places is made by a function in its package's `errors.py`. Only one
that is caught or told apart has a class, whose fields are its facts.
"""

from dataclasses import dataclass
from functools import cached_property

from scorer.rules.messages import marked, shown
from scorer.rules.prices import Price


class Refusal(Exception):
    """Input that cannot be accepted. Nothing has changed when one is raised.

    The facts fill the placeholders of the message, and become attributes. The code names the cause
    for tests, so that they do not depend on the words.
    """

    def __init__(self, message: str, /, code: str = "", **facts: object) -> None:
        self.message = message
        self.code = code
        vars(self).update(facts)

    def __str__(self) -> str:
        return self.sentence

    @cached_property
    def sentence(self) -> str:
        """In English. What a user reads comes from `i18n.refusals.explain`."""
        return self.message.format(**{name: shown(fact) for name, fact in vars(self).items()})


class Placed(Refusal):
    """Its message only says where its cause arose, such as in which deal."""

    cause: Exception

    @cached_property
    def sentence(self) -> str:
        return f"{super().sentence}: {self.cause}"


class StageLabel(str):
    """A fact that is a `HouseRules.label_of`. The labels of the exams are translated."""


class Listing(tuple[str, ...]):
    """A fact that is several of the user's words. All are shown, however many there are."""

    def __str__(self) -> str:
        return ", ".join(map(shown, self))


class BlankName(Refusal):
    def __init__(self) -> None:
        super().__init__(marked("A name is missing."), code="blank_name")


class TableUnchanged(Refusal):
    def __init__(self) -> None:
        super().__init__(marked("Nobody joins or leaves."), code="table_unchanged")


@dataclass(eq=False)
class WrongSum(Refusal):
    unit: Price
    given: int
    expected: int
    message = marked("The counts add up to {given}, but the deal has {expected}.")
    code = "wrong_sum"


@dataclass(eq=False)
class SumTooHigh(Refusal):
    unit: Price
    given: int
    limit: int
    message = "The counts add up to {given}, but the deal has at most {limit}."
    code = "sum_too_high"


@dataclass(eq=False)
class ThingMissing(Refusal):
    thing: Price
    message = "Nobody is given for one of the things."
    code = "thing_missing"


@dataclass(eq=False)
class BadDeal(Placed):
    """Places a refusal in the list of deals; `number` counts from 1."""

    number: int
    stage: str | None
    """Its `HouseRules.label_of`, since the rules are not at hand later."""
    dealer: str | None
    cause: Refusal
    own_choice: str | None = None
    """The name of a table's own sub-game that the maturant chose."""
    message = marked("Deal {number}")
    code = "bad_deal"


@dataclass(eq=False)
class BadSubGame(Placed):
    """Places a refusal in one of a table's own sub-games. One with no name goes by its key."""

    name: str
    cause: Refusal
    message = marked("Sub-game “{name}”")
    code = "bad_sub_game"


def repeated_name(name: str) -> Refusal:
    return Refusal(
        marked("The name “{name}” is at the table already."), code="repeated_name", name=name
    )


def unknown_sub_game(key: str) -> Refusal:
    return Refusal(marked("There is no sub-game “{key}”."), code="unknown_sub_game", key=key)


def stage_not_played(stage: str) -> Refusal:
    return Refusal(
        marked("This game’s rules have no stage “{name}”."), code="stage_not_played", name=stage
    )


def too_many_adjustments(limit: int) -> Refusal:
    return Refusal(
        marked("A game can have {limit} adjustments at most."),
        code="too_many_adjustments",
        limit=limit,
    )


def wrong_kind_of_outcome(sub_game: str) -> Refusal:
    return Refusal(
        marked("This kind of result does not fit {name}."),
        code="wrong_kind_of_outcome",
        name=StageLabel(sub_game),
    )


def wrong_number_of_counts(given: int, players: int) -> Refusal:
    return Refusal(
        marked("Each player needs one number (numbers: {given}, players: {players})."),
        code="wrong_number_of_counts",
        given=given,
        players=players,
    )


def choice_missing() -> Refusal:
    return Refusal(
        marked("The maturant’s chosen sub-game (“game”) is missing."), code="choice_missing"
    )


def deal_not_recorded() -> Refusal:
    return Refusal(marked("This deal has not been recorded."), code="deal_not_recorded")


def bad_seating() -> Refusal:
    return Refusal(marked("Each player needs exactly one seat."), code="bad_seating")


def too_late_for_paper() -> Refusal:
    return Refusal(
        marked("A game can be taken over from paper only up to the first Maturita deal."),
        code="too_late_for_paper",
    )


def too_late_to_change_table() -> Refusal:
    return Refusal(
        marked("The table can change only until Maturita begins."), code="too_late_to_change_table"
    )


def too_many_tables(limit: int) -> Refusal:
    return Refusal(
        marked("A game can have {limit} tables at most."), code="too_many_tables", limit=limit
    )


def not_a_newcomer(name: str) -> Refusal:
    return Refusal(
        marked("{name} is no newcomer, so can have no starting total."),
        code="not_a_newcomer",
        name=name,
    )


def not_at_that_table(name: str) -> Refusal:
    return Refusal(
        marked("{name} does not sit at that table."), code="not_at_that_table", name=name
    )


def bad_stake(limit: int) -> Refusal:
    return Refusal(
        marked(
            "The stake for a point must be above 0 and at most {limit}, with two decimals at most."
        ),
        code="bad_stake",
        limit=limit,
    )


def bad_thing(position: int, cause: Refusal) -> Placed:
    """Places a refusal in a sub-game's list of things; `position` counts from 1."""
    return Placed(marked("Thing {number}"), code="bad_thing", number=position, cause=cause)


def sub_game_key_taken(key: str) -> Refusal:
    return Refusal(
        marked("Its key “{key}” belongs to another stage."), code="sub_game_key_taken", key=key
    )


def bad_total(limit: int) -> Refusal:
    return Refusal(
        marked(
            "The total must be a whole number from 1 to {limit}, or all the tricks "
            "(“tricks” in a file)."
        ),
        code="bad_total",
        limit=limit,
    )


def not_for_exams() -> Refusal:
    return Refusal(
        marked("Its points are typed in, so it cannot be chosen in Maturita."), code="not_for_exams"
    )


def dealer_takes_nothing() -> Refusal:
    """A deal gives something to a dealer who sits out."""
    return Refusal(
        marked("The dealer sits out, and so can have no result in the deal."),
        code="dealer_takes_nothing",
    )
