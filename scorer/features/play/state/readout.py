"""What each player's tile says: the standing between deals, and the entry during one."""

from enum import Enum, auto
from typing import NamedTuple

from scorer.entry.drafts import Draft
from scorer.entry.entry import Entry, Share, Target
from scorer.entry.kinds import ChoiceEntry
from scorer.i18n import Translator, number, signed, terms
from scorer.rules.deal import Slot
from scorer.rules.game import Game, Spot
from scorer.rules.house import MATURITA, RETAKE
from scorer.rules.prospects import can_win
from scorer.rules.scoring import score_deal
from scorer.rules.sitting import Sitting
from scorer.rules.subgames import Aim, ThingsGame

UNKNOWN = "?"
OUT_OF_REACH = "↓"
"""The mark of whoever can no longer win."""
_NOT_PLAYED = "–"
_CHOOSING = (Target.CHOICE, Target.MORE_CHOICES)


class Exam(Enum):
    """Where a player stands in the series of exams that is under way."""

    TO_SIT = auto()
    SITS_NOW = auto()
    PASSED = auto()
    FAILED = auto()
    EXEMPT = auto()
    """They have passed, and so their points do not count in this retake."""

    def words(self, t: Translator) -> str:
        match self:
            case Exam.TO_SIT:
                return t("exam to come")
            case Exam.SITS_NOW:
                return t("exam now")
            case Exam.EXEMPT:
                return t("passed, exempt")
        return terms.verdict(t, passed=self is Exam.PASSED)

    @property
    def mark(self) -> str:
        marks = {Exam.TO_SIT: "○", Exam.SITS_NOW: "►", Exam.FAILED: "✗"}
        return marks.get(self, "✓")


class PlaceAndGap(NamedTuple):
    place: int
    gap: int
    """The points to the first place, or for the leader, to the next player."""

    @property
    def is_first(self) -> bool:
        return self.place == 1

    @property
    def shares_the_lead(self) -> bool:
        return self.is_first and self.gap == 0

    def words(self, t: Translator) -> str:
        if self.shares_the_lead:
            return t("shares the lead")
        if self.is_first:
            return t("leads by {points}", points=self.gap)
        return t("{points} behind", points=self.gap)

    def in_brief(self, t: Translator) -> str:
        return t("joint first") if self.shares_the_lead else self.words(t)


class Entered(NamedTuple):
    """A player's part in the deal that is being entered."""

    figure: str
    unit: str = ""
    filled_in: bool = False
    points: int | None = None
    """What the entry would give, once that is known."""


class Tile(NamedTuple):
    seat: int
    player: int
    name: str
    total: int
    standing: PlaceAndGap | None
    """None while all are level, and for someone who has left since."""
    last: int | None
    """What the last deal gave."""
    exam: Exam | None
    cannot_win: bool
    is_exempt: bool
    sits_out: bool
    lowest_wins: bool
    is_asked: bool
    takes_the_next_number: bool
    entered: Entered | None
    """None between deals. From the first tap of an entry, every tile has one."""

    def spoken(self, t: Translator) -> str:
        parts = [self.name, t("total {points}", points=number(self.total))]
        if self.entered:
            parts += _spoken_entry(t, self.entered)
        else:
            parts += self._spoken_standing(t)
        if self.exam:
            parts.append(self.exam.words(t))
        if self.cannot_win:
            parts.append(t("can no longer win"))
        if self.sits_out:
            parts.append(t("sits out"))
        elif self.is_exempt:
            parts.append(t("points do not count"))
        if self.takes_the_next_number:
            parts.append(t("the next number goes here"))
        return ", ".join(parts)

    def _spoken_standing(self, t: Translator) -> list[str]:
        parts = []
        if self.standing:
            parts += [terms.place(t, self.standing.place), self.standing.words(t)]
        if self.last is not None:
            parts.append(t("last deal {points}", points=signed(self.last)))
        return parts


def _spoken_entry(t: Translator, entered: Entered) -> list[str]:
    parts = []
    if entered.figure == UNKNOWN:
        parts.append(t("not entered yet"))
    elif entered.unit:
        parts.append(t("entered: {count}", count=f"{entered.figure} {entered.unit}"))
    elif entered.figure != _NOT_PLAYED:
        parts.append(t("takes nothing"))
    if entered.filled_in:
        parts.append(t("filled in"))
    if entered.points is not None:
        parts.append(t("scores {points}", points=signed(entered.points)))
    return parts


def last_played(game: Game) -> Spot | None:
    for deal in reversed(game.sitting.deals):
        if deal.was_played:
            return Spot(game.table, deal.slot)
    return None


def has_begun(draft: Draft) -> bool:
    """Whether a result is being entered. A maturant's choice is made before the deal is played."""
    return draft.start is not None or any(tap.target not in _CHOOSING for tap in draft.taps)


def standing_of(game: Game, player: int) -> PlaceAndGap | None:
    place = game.places[player]
    if place is None or game.all_are_level:
        return None
    return PlaceAndGap(place, game.lead if place == 1 else game.gaps[player])


def cannot_win(game: Game, player: int) -> bool:
    prospects = can_win(game)
    return prospects is not None and not prospects[player]


def tiles(t: Translator, game: Game, table: int, entry: Entry, *, entering: bool) -> list[Tile]:
    sitting = game.sittings[table]
    slot = entry.slot
    exempt = sitting.exempt(slot)
    last = last_played(game) if table == game.table else None
    asked = slot.leader(sitting.size) if isinstance(entry, ChoiceEntry) else entry.seat_in_focus
    entered = _entered(t, sitting, entry) if entering else [None] * sitting.size
    return [
        Tile(
            seat=seat,
            player=player,
            name=sitting.players[seat],
            total=game.totals[player],
            standing=standing_of(game, player),
            last=game.scores[last].points[seat] if last else None,
            exam=exam_of(sitting, slot, seat),
            cannot_win=slot.is_exam and cannot_win(game, player),
            is_exempt=seat in exempt,
            sits_out=seat == entry.sits_out,
            lowest_wins=game.rules.lowest_wins,
            is_asked=seat == asked,
            takes_the_next_number=seat == entry.seat_in_focus,
            entered=entered[seat],
        )
        for seat, player in enumerate(game.seated[table])
    ]


def _entered(t: Translator, sitting: Sitting, entry: Entry) -> list[Entered]:
    points = score_deal(sitting, entry.deal).points if entry.deal else (0,) * sitting.size
    parts = []
    for seat in range(sitting.size):
        share = entry.share(seat)
        if share:
            unit = terms.brief_unit(t, share.sub_game, share.times)
            part = Entered(number(share.times), unit, share.filled_in, points[seat])
            if _verdict_is_open(entry, share, seat):
                part = part._replace(points=None)
        elif seat == entry.sits_out:
            part = Entered(_NOT_PLAYED)
        elif entry.problem:
            part = Entered(UNKNOWN)
        else:
            part = Entered(_NOT_PLAYED if entry.conceded else "0", points=points[seat])
        is_exempt = seat in sitting.exempt(entry.slot)
        parts.append(part._replace(points=None) if is_exempt else part)
    return parts


def _verdict_is_open(entry: Entry, share: Share, seat: int) -> bool:
    """A maturant who must take all the things has not failed while some are still to be entered."""
    sub_game = share.sub_game
    takes_things = isinstance(sub_game, ThingsGame) and sub_game.aim is Aim.TAKE
    is_maturant = entry.slot.is_exam and seat == entry.slot.leader(entry.players)
    return takes_things and is_maturant and entry.problem is not None


def exam_of(sitting: Sitting, slot: Slot, seat: int) -> Exam | None:
    if not slot.is_exam:
        return None
    if seat == slot.leader(sitting.size):
        return Exam.SITS_NOW
    passed = sitting.verdict(MATURITA, seat)
    if slot.stage == RETAKE:
        passed = passed or sitting.verdict(RETAKE, seat)
        if passed and seat in sitting.exempt(slot) - {slot.sits_out(sitting.rules)}:
            return Exam.EXEMPT
    if passed is None:
        return Exam.TO_SIT
    return Exam.PASSED if passed else Exam.FAILED
