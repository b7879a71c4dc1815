"""The game's things in words: stages, deals, units, reasons, verdicts and changes."""

from collections.abc import Sequence

from scorer.i18n import Translator, marked, number, signed, standard
from scorer.rules.deal import Slot
from scorer.rules.exclusion import Exclusion
from scorer.rules.house import MATURITA, RETAKE, HouseRules
from scorer.rules.messages import is_control
from scorer.rules.money import Stake
from scorer.rules.prices import Price, Reason
from scorer.rules.sitting import Sitting
from scorer.rules.standard_originals import standard_original
from scorer.rules.subgames import FreeGame, LeftGame, SubGame, ThingsGame
from scorer.seasons.groups import Group

# One for each length: the Czech preposition follows the number's sound, "ze 6" but "z 5".
_DEAL_NUMBERS = (
    marked("deal {number} of 2"),
    marked("deal {number} of 3"),
    marked("deal {number} of 4"),
    marked("deal {number} of 5"),
    marked("deal {number} of 6"),
)
_PLACES = marked("1st"), marked("2nd"), marked("3rd"), marked("4th"), marked("5th"), marked("6th")
_SUITS = {
    "acorns": marked("acorns"),
    "leaves": marked("leaves"),
    "bells": marked("bells"),
    "hearts": marked("hearts"),
}
_MONTHS = (
    marked("January"),
    marked("February"),
    marked("March"),
    marked("April"),
    marked("May"),
    marked("June"),
    marked("July"),
    marked("August"),
    marked("September"),
    marked("October"),
    marked("November"),
    marked("December"),
)
_EXCLUSIONS = {
    Exclusion.LEFT_OUT: marked("Not counted, by choice"),
    Exclusion.NOT_PLAYED: marked("Not counted, as no deal was played"),
    Exclusion.TOO_SHORT: marked("Not counted, as it ended with more deals owed than played"),
}
_LISTED = 3
_LONGEST_UNKNOWN_STAGE = 40
_LONGEST_BRIEF_UNIT = 7


def one_line(text: str, limit: int | None = None) -> str:
    """Users' text, made safe for a terminal or a single row."""
    printable = "".join(" " if is_control(character) else character for character in text)
    line = " ".join(printable.split())
    if limit is None or len(line) <= limit:
        return line
    return line[: limit - 1].rstrip() + "…"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def stage_name(t: Translator, stage: str, rules: HouseRules) -> str:
    """A stage that `rules` does not know is shown by its key."""
    if stage in rules.sub_games_by_key:
        return rules.sub_game(stage).name
    return stage_labelled(t, stage)


def stage_labelled(t: Translator, label: str) -> str:
    """The name of a stage of which only its `HouseRules.label_of` is known."""
    if label == MATURITA:
        return t("Maturita")
    if label == RETAKE:
        return t("Retake")
    return one_line(label, _LONGEST_UNKNOWN_STAGE)


def deal_number(t: Translator, sitting: Sitting, slot: Slot) -> str:
    """Empty for the only deal of its stage."""
    deals = len(sitting.slots_of(slot.stage))
    if deals == 1:
        return ""
    return t(_DEAL_NUMBERS[deals - 2], number=sitting.number_of(slot))


def place(t: Translator, rank: int) -> str:
    return t(_PLACES[rank - 1])


def suit(t: Translator, name: str) -> str:
    return t(_SUITS[name])


def month(t: Translator, day: str) -> str:
    """Of a date in ISO form."""
    if not day:
        return t("Undated")
    year, month_number, *_ = day.split("-")
    return f"{t(_MONTHS[int(month_number) - 1])} {int(year)}"


def stake(t: Translator, agreed: Stake) -> str:
    return t("{amount} a point", amount=t.money(agreed.per_point, agreed.currency))


def group_name(group: Group) -> str:
    return group.name or ", ".join(group.regulars)


def some_of(t: Translator, items: Sequence[str], separator: str = ", ") -> str:
    if len(items) <= _LISTED + 1:
        return separator.join(items)
    listed = separator.join(items[:_LISTED])
    return t("{items} and more ({count})", items=listed, count=len(items) - _LISTED)


def deal_name(t: Translator, sitting: Sitting, slot: Slot) -> str:
    stage = stage_name(t, slot.stage, sitting.rules)
    if slot.is_exam:
        return f"{stage} ({sitting.players[slot.leader(sitting.size)]})"
    return f"{stage} {sitting.number_of(slot)}"


def unit(t: Translator, price: Price, count: int) -> str:
    """What `price` is for, in the form that follows `count`. Only words we know are declined."""
    key = standard.key_of(t, price)
    if key in standard.SINGLE_THINGS:
        return t(standard.SINGLE_THINGS[key])
    return standard.unit(t, key, count) or price.name


def brief_thing(t: Translator, thing: Price) -> str:
    """Enough to tell it from the other things of its sub-game."""
    key = standard.key_of(t, thing)
    if key in standard.BRIEF_THINGS:
        return t(standard.BRIEF_THINGS[key])
    return unit(t, thing, 1)


def brief_unit(t: Translator, sub_game: SubGame, count: int) -> str:
    """What follows a player's count on their tile, where there is room for one short word."""
    if isinstance(sub_game, ThingsGame):
        original = standard_original(sub_game) or sub_game
        return standard.things_taken(t, original.key, count) or t("taken")
    if isinstance(sub_game, LeftGame):
        return t.plural("card", "cards", count) if count else t("out")
    if isinstance(sub_game, FreeGame):
        return t.plural("point", "points", count)
    declined = standard.unit(t, standard.key_of(t, sub_game.unit), count)
    return declined or f"× {one_line(sub_game.unit.name, _LONGEST_BRIEF_UNIT)}"


def counted(t: Translator, price: Price, count: int) -> str:
    """Such as "2 tricks", "last trick" or, with a table's own unit, "král: 2"."""
    declined = standard.unit(t, standard.key_of(t, price), count)
    if declined:
        return f"{number(count)}\u00a0{declined}"
    name = unit(t, price, count)
    return name if count == 1 else f"{name}:\u00a0{count}"


def sum_too_high(t: Translator, price: Price, given: int, limit: int) -> str:
    if price.key in standard.SUMS_TOO_HIGH:
        return t(standard.SUMS_TOO_HIGH[price.key], given=given, limit=limit)
    return t(
        "The counts add up to {given}, but the deal has at most {expected}.",
        given=given,
        expected=counted(t, price, limit),
    )


def points(t: Translator, value: int) -> str:
    return t.plural("{n} point", "{n} points", value)


def reasons(t: Translator, of_seat: Sequence[Reason]) -> str:
    """Why a seat scored: "2 tricks", or with several reasons "1 trick −1, failed Maturita −30"."""
    parts = []
    for reason in of_seat:
        taken = counted(t, reason.price, reason.times)
        parts.append(taken if len(of_seat) == 1 else f"{taken}\u00a0{signed(reason.points)}")
    return ", ".join(parts)


def verdict(t: Translator, passed: bool) -> str:
    return t("passed") if passed else t("failed")


def exam_verdict(t: Translator, exam: str, passed: bool) -> str:
    return f"{stage_labelled(t, exam)} {verdict(t, passed)}"


def lead(
    t: Translator, players: Sequence[str], places: Sequence[int | None], finished: bool
) -> str:
    leaders = [name for name, place in zip(players, places, strict=True) if place == 1]
    if not leaders:
        return t("Nobody wins")
    if len(leaders) > 1 and all(place in (1, None) for place in places):
        return t("All are level")
    *others, last = leaders
    who = t("{others} and {last}", others=", ".join(others), last=last) if others else last
    if finished:
        return t.plural("{names} wins", "{names} win", len(leaders), names=who)
    return t.plural("{names} leads", "{names} lead", len(leaders), names=who)


def status(t: Translator, *, finished: bool, ended_early: bool, shortened: bool) -> str:
    if ended_early:
        return t("Ended early")
    if not finished:
        return t("Not finished")
    return t("Finished, shortened") if shortened else t("Finished")


def exclusion(t: Translator, reason: Exclusion | None) -> str:
    return t(_EXCLUSIONS[reason]) if reason else ""
