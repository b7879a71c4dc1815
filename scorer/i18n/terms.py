"""The game's things in words: stages, deals, units, reasons, verdicts and changes."""

from collections.abc import Sequence

from scorer.i18n import Translator, marked, number, signed
from scorer.rules.deal import Slot
from scorer.rules.game import Game
from scorer.rules.house import MATURITA, RETAKE
from scorer.rules.points import Reason
from scorer.rules.scoring import Standings
from scorer.rules.subgames import SUB_GAMES
from scorer.rules.table import is_control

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


def one_line(text: str, limit: int | None = None) -> str:
    """Users' text, made safe for a terminal or a single row."""
    line = " ".join("".join(" " if is_control(each) else each for each in text).split())
    return line if limit is None or len(line) <= limit else line[: limit - 1].rstrip() + "…"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def stage_name(t: Translator, stage: str) -> str:
    if stage in SUB_GAMES:
        return SUB_GAMES[stage].name
    if stage == RETAKE:
        return t("Retake")
    return t("Maturita") if stage == MATURITA else one_line(stage, 40)


def deal_number(t: Translator, game: Game, slot: Slot) -> str:
    deals = len(game.slots_of(slot.stage))
    # A plural for the sake of the Czech preposition: "ze 4", but "z 5".
    return t.plural(
        "deal {number} of {n}", "deal {number} of {n}", deals, number=game.number_of(slot)
    )


def deal_name(t: Translator, game: Game, slot: Slot) -> str:
    stage = stage_name(t, slot.stage)
    if slot.is_exam:
        return f"{stage} ({game.players[slot.leader(game.size)]})"
    return f"{stage} {game.number_of(slot)}"


def unit(t: Translator, rule: str, count: int) -> str:
    """What `rule` prices, in the form that follows `count`."""
    match rule:
        case "durch_trick" | "betl_trick":
            return t.plural("trick", "tricks", count)
        case "pair":
            return t.plural("pair", "pairs", count)
        case "heart":
            return t.plural("heart", "hearts", count)
        case "lorum_card":
            return t.plural("card", "cards", count)
    return t(_SINGLE_THINGS[rule])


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


def lead(t: Translator, players: Sequence[str], ranks: Sequence[int], finished: bool) -> str:
    leaders = [name for name, rank in zip(players, ranks, strict=True) if rank == 1]
    if len(leaders) == len(players):
        return t("All are level")
    who = ", ".join(leaders)
    if finished:
        return t.plural("{names} wins", "{names} win", len(leaders), names=who)
    return t.plural("{names} leads", "{names} lead", len(leaders), names=who)


def places(game: Game, standings: Standings, name_limit: int | None = None) -> list[str]:
    return [
        f"{standings.ranks[seat]}.\u00a0{one_line(game.players[seat], name_limit)}"
        f"\u00a0{number(standings.totals[seat])}"
        for seat in standings.order
    ]


def status(t: Translator, finished: bool, ended_early: bool) -> str:
    if ended_early:
        return t("Ended early")
    return t("Finished") if finished else t("Not finished")
