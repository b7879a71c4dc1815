"""The game's things in words: stages, deals, units, reasons, verdicts and changes."""

from collections.abc import Sequence

from scorer.i18n import Translator, marked, signed
from scorer.rules.counting import Exclusion
from scorer.rules.deal import Slot
from scorer.rules.house import MATURITA, RETAKE
from scorer.rules.money import Stake
from scorer.rules.names import is_control
from scorer.rules.points import Reason
from scorer.rules.sitting import Sitting
from scorer.rules.subgames import SUB_GAMES

_SINGLE_THINGS = {
    "last_trick": marked("last trick"),
    "queen_acorns": marked("queen of acorns"),
    "queen_leaves": marked("queen of leaves"),
    "queen_bells": marked("queen of bells"),
    "queen_hearts": marked("queen of hearts"),
    "barnabas": marked("king of hearts"),
    "lorum_win": marked("out first"),
    "maturita_failed": marked("failed Maturita"),
    "retake_failed": marked("failed retake"),
}
# One for each length: the Czech preposition follows the number's sound, "ze 6" but "z 5".
_DEAL_NUMBERS = (
    marked("deal {number} of 1"),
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
    *(marked("January"), marked("February"), marked("March"), marked("April")),
    *(marked("May"), marked("June"), marked("July"), marked("August")),
    *(marked("September"), marked("October"), marked("November"), marked("December")),
)
_EXCLUSIONS = {
    Exclusion.LEFT_OUT: marked("Not counted, by choice"),
    Exclusion.NOT_PLAYED: marked("Not counted, as no deal was played"),
    Exclusion.TOO_SHORT: marked("Not counted, as it ended with more deals owed than played"),
}
_LISTED = 3


def one_line(text: str, limit: int | None = None) -> str:
    """Users' text, made safe for a terminal or a single row."""
    line = " ".join("".join(" " if is_control(each) else each for each in text).split())
    return line if limit is None or len(line) <= limit else line[: limit - 1].rstrip() + "…"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def initials(stage: str) -> str:
    first, *rest = stage.split()
    return first[0] + rest[-1][0].upper() if rest else first[:2]


def stage_name(t: Translator, stage: str) -> str:
    if stage in SUB_GAMES:
        return SUB_GAMES[stage].name
    if stage == RETAKE:
        return t("Retake")
    return t("Maturita") if stage == MATURITA else one_line(stage, 40)


def deal_number(t: Translator, sitting: Sitting, slot: Slot) -> str:
    return t(_DEAL_NUMBERS[len(sitting.slots_of(slot.stage)) - 1], number=sitting.number_of(slot))


def place(t: Translator, rank: int) -> str:
    return t(_PLACES[rank - 1])


def suit(t: Translator, name: str) -> str:
    return t(_SUITS[name])


def month(t: Translator, day: str) -> str:
    """Of a date in ISO form."""
    return f"{t(_MONTHS[int(day[5:7]) - 1])} {int(day[:4])}" if day else t("Undated")


def stake(t: Translator, agreed: Stake) -> str:
    return t("{amount} a point", amount=t.money(agreed.per_point, agreed.currency))


def some_of(t: Translator, items: Sequence[str], separator: str = ", ") -> str:
    if len(items) <= _LISTED + 1:
        return separator.join(items)
    listed = separator.join(items[:_LISTED])
    return t("{items} and more ({count})", items=listed, count=len(items) - _LISTED)


def deal_name(t: Translator, sitting: Sitting, slot: Slot) -> str:
    stage = stage_name(t, slot.stage)
    if slot.is_exam:
        return f"{stage} ({sitting.players[slot.leader(sitting.size)]})"
    return f"{stage} {sitting.number_of(slot)}"


def unit(t: Translator, rule: str, count: int) -> str:
    """What `rule` prices, in the form that follows `count`."""
    match rule:
        case "durch_trick" | "betl_trick":
            return t.plural("trick", "tricks", count)
        case "pair":
            return t.plural("pair", "pairs", count)
        case "queen":
            return t.plural("queen", "queens", count)
        case "heart":
            return t.plural("heart", "hearts", count)
        case "lorum_card":
            return t.plural("card", "cards", count)
    return t(_SINGLE_THINGS[rule])


def brief_unit(t: Translator, rule: str, count: int) -> str:
    """Short enough for a tile."""
    match rule:
        case "last_trick":
            return t.plural("trick", "tricks", count)
        case "barnabas":
            return t("king")
        case "lorum_win":
            return t("out")
    return unit(t, rule, count)


def is_single(rule: str) -> bool:
    return rule in _SINGLE_THINGS


def counted(t: Translator, rule: str, count: int) -> str:
    word = unit(t, rule, count)
    return word if rule in _SINGLE_THINGS else f"{count}\u00a0{word}"


def points(t: Translator, value: int) -> str:
    return t.plural("{n} point", "{n} points", value)


def reasons(t: Translator, own: Sequence[Reason]) -> str:
    """Why a seat scored: "2 tricks", or with several reasons "1 trick −1, failed Maturita −30"."""
    if len(own) == 1:
        return counted(t, own[0].rule, own[0].times)
    return ", ".join(f"{counted(t, r.rule, r.times)}\u00a0{signed(r.points)}" for r in own)


def verdict(t: Translator, passed: bool) -> str:
    return t("passed") if passed else t("failed")


def exam_verdict(t: Translator, exam: str, passed: bool) -> str:
    return f"{stage_name(t, exam)} {verdict(t, passed)}"


def lead(
    t: Translator, players: Sequence[str], places: Sequence[int | None], finished: bool
) -> str:
    leaders = [name for name, place in zip(players, places, strict=True) if place == 1]
    if not leaders:
        return t("Nobody wins")
    if len(leaders) > 1 and all(place in (1, None) for place in places):
        return t("All are level")
    who = ", ".join(leaders)
    if finished:
        return t.plural("{names} wins", "{names} win", len(leaders), names=who)
    return t.plural("{names} leads", "{names} lead", len(leaders), names=who)


def status(t: Translator, finished: bool, ended_early: bool) -> str:
    if ended_early:
        return t("Ended early")
    return t("Finished") if finished else t("Not finished")


def exclusion(t: Translator, reason: Exclusion | None) -> str:
    return t(_EXCLUSIONS[reason]) if reason else ""
