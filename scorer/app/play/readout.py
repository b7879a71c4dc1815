"""What the play screen says about an entry: each player's tile, and the line above Save."""

from typing import NamedTuple

from scorer.entry.entry import Entry, Incomplete
from scorer.i18n import Translator, number, signed, terms
from scorer.rules import errors
from scorer.rules.deal import Slot
from scorer.rules.game import Game
from scorer.rules.house import RETAKE
from scorer.rules.scoring import Standings, score_deal
from scorer.rules.subgames import CountedGame, PairsGame, QueensGame, SheddingGame, TakerGame
from scorer.rules.table import SUITS

SHORT_NAME = 12
Paragraph = tuple[str, str]
"""A heading and its text."""


class Tile(NamedTuple):
    seat: int
    name: str
    total: int
    is_dealer: bool
    is_leader: bool
    is_exempt: bool
    in_focus: bool
    is_taker: bool
    figure: str
    unit: str
    filled_in: bool
    points: int | None

    @property
    def stands_out(self) -> bool:
        return self.in_focus or self.is_taker

    def spoken(self, t: Translator) -> str:
        parts = [
            (True, self.name),
            (True, t("total {points}", points=number(self.total))),
            (self.is_dealer, t("deals")),
            (self.is_leader, t("leads")),
            (self.is_exempt, t("points do not count")),
            (self.figure, f"{self.figure} {self.unit}"),
            (self.filled_in, t("filled in")),
            (self.points is not None, t("scores {points}", points=signed(self.points or 0))),
            (self.in_focus, t("the next number goes here")),
        ]
        return ", ".join(text for applies, text in parts if applies)


def tiles(t: Translator, game: Game, standings: Standings, entry: Entry) -> list[Tile]:
    slot, exempt, filled_in = entry.slot, game.exempt(entry.slot), entry.filled_in
    points = score_deal(game, entry.deal).points if entry.deal else (0,) * game.size
    found = []
    for seat, name in enumerate(game.players):
        figure, unit = _share(t, entry, seat)
        priced = figure or (points[seat] and not entry.problem)
        found.append(
            Tile(
                seat=seat,
                name=name,
                total=standings.totals[seat],
                is_dealer=seat == slot.dealer,
                is_leader=seat == slot.leader(game.size),
                is_exempt=seat in exempt,
                in_focus=bool(entry.keys) and seat == entry.focus and not entry.conceded,
                is_taker=bool(figure) and isinstance(entry.sub_game, TakerGame),
                figure=figure,
                unit=unit,
                filled_in=seat in filled_in and not entry.conceded,
                points=points[seat] if priced else None,
            )
        )
    return found


def _share(t: Translator, entry: Entry, seat: int) -> tuple[str, str]:
    """What is entered for one player, as a figure and its unit."""
    sub_game = None if entry.conceded else entry.sub_game
    match sub_game:
        case TakerGame(wanted=wanted) if seat in entry.shown:
            return "1", t.plural("trick", "tricks", 1) if wanted else t("king")
        case QueensGame() if queens := entry.shown.count(seat):
            return str(queens), t.plural("queen", "queens", queens)
        case SheddingGame() if entry.shown[seat] == 0:
            return "0", t("out")
        case CountedGame(rule=rule) if (count := entry.shown[seat]) is not None:
            return str(count), terms.unit(t, rule, count)
    return "", ""


def status(t: Translator, game: Game, entry: Entry, refused_key: int | None) -> str:
    """What is missing, or else what Save would record."""
    if refused_key is not None and entry.focus is None:
        return t("Tap a player to change their number")
    if entry.problem:
        missing = _missing(t, game, entry)
        if refused_key is None:
            return missing
        return t("{number} is too many. {missing}", number=refused_key, missing=missing)
    assert entry.deal
    parts = []
    if filled_in := [seat for seat in entry.filled_in if not entry.conceded]:
        rest, name = entry.shown[filled_in[0]], _short(game, filled_in[0])
        if rest:
            parts.append(t("{name}: the other {count}", name=name, count=rest))
        else:
            parts.append(t("{name}: 0", name=name) if len(filled_in) == 1 else t("The others: 0"))
    passed = entry.deal.passed(game.size)
    if passed is not None:
        parts.append(terms.exam_verdict(t, entry.slot.stage, passed))
    return " · ".join(parts) or t("Ready to save")


def _missing(t: Translator, game: Game, entry: Entry) -> str:
    match entry.problem:
        case errors.ChoiceMissing():
            return t("Tap the sub-game that was chosen")
        case errors.WrongSum(_, given, expected) if given > expected:
            return t("{count} too many", count=given - expected)
        case errors.WrongSum(rule, given, expected):
            left = terms.counted(t, rule, expected - given).replace("\u00a0", " ")
            return t.plural("{things} left", "{things} left", expected - given, things=left)
        case errors.QueenMissing():
            queen = terms.unit(t, f"queen_{SUITS[entry.focus or 0]}", 1)
            return t("Tap who took it: {queen}", queen=queen)
        case errors.NotOneWinner():
            return t("Whoever went out needs a 0")
        case Incomplete(int(seat)):
            focus = (
                entry.focus
                if entry.focus is not None and entry.shown[entry.focus] is None
                else seat
            )
            return t("Still to enter: {name}", name=_short(game, focus))
    if isinstance(entry.sub_game, PairsGame):
        return t("Tap a player once for each pair")
    return t("Tap the player who took it")


def saved_deal(t: Translator, game: Game, saved: Slot) -> Paragraph:
    """Everyone's points, with their reasons."""
    score = score_deal(game, game.recorded[saved])
    heading = t("Saved: {name}", name=terms.deal_name(t, game, saved))
    if score.passed is not None:
        maturant = _short(game, saved.leader(game.size))
        heading = f"{maturant}: {terms.exam_verdict(t, saved.stage, score.passed)}"
    scored = [
        f"{_short(game, seat)}\u00a0{signed(score.points[seat])} ({terms.reasons(t, reasons)})"
        for seat, reasons in enumerate(score.reasons)
        if reasons
    ]
    return heading, " · ".join(scored) or t("No points")


def stage_summary(t: Translator, game: Game, standings: Standings, saved: Slot) -> Paragraph | None:
    if game.next_slot is None or game.next_slot.stage == saved.stage:
        return None
    heading = t("Standings after {stage}", stage=terms.stage_name(t, saved.stage))
    if saved.is_exam:
        heading = t("Standings after Maturita")
    return heading, " · ".join(terms.places(game, standings, SHORT_NAME))


def retake_briefing(t: Translator, game: Game, slot: Slot) -> str:
    if slot.stage != RETAKE:
        return ""
    retakers = ", ".join(_short(game, seat) for seat in game.retakers)
    sentences = [t("To retake: {names}", names=retakers)]
    if exempt := ", ".join(_short(game, seat) for seat in sorted(game.exempt(slot))):
        sentences.append(t("Points do not count: {names}", names=exempt))
    return " · ".join(sentences)


def _short(game: Game, seat: int) -> str:
    return terms.one_line(game.players[seat], SHORT_NAME)
