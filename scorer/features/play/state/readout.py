"""What the play screen says about an entry: each player's tile, and the line above Save."""

from collections.abc import Sequence
from typing import NamedTuple

from scorer.entry import errors as entry_errors
from scorer.entry.entry import Entry, Share
from scorer.i18n import Translator, number, signed, terms
from scorer.i18n.wording import wording_of
from scorer.rules import errors
from scorer.rules.game import Game, Spot
from scorer.rules.prices import Price
from scorer.rules.scoring import score_deal
from scorer.rules.subgames import ThingsGame


class Tile(NamedTuple):
    seat: int
    player: int
    name: str
    total: int
    rank: int | None
    """None while all are level, and for someone who has left since."""
    gap: int
    last: int | None
    """What the last deal gave."""
    is_dealer: bool
    is_leader: bool
    is_exempt: bool
    in_focus: bool
    share: Share | None
    points: int | None
    """What the entry would give."""

    @property
    def is_the_taker(self) -> bool:
        """Whether the player took the only thing that counts in this deal."""
        sub_game = self.share.sub_game if self.share else None
        return isinstance(sub_game, ThingsGame) and sub_game.has_one_thing

    def standing(self, t: Translator) -> str:
        if self.rank is None:
            return ""
        place = terms.place(t, self.rank)
        return t("{place}, {gap}", place=place, gap=number(-self.gap)) if self.gap else place

    def unit(self, t: Translator) -> str:
        assert self.share
        return terms.brief_unit(t, self.share.sub_game, self.share.times)

    def spoken(self, t: Translator) -> str:
        parts = [self.name, t("total {points}", points=number(self.total))]
        if self.share:
            parts.append(f"{self.share.times} {self.unit(t)}")
            if self.share.filled_in:
                parts.append(t("filled in"))
        if self.points is not None:
            parts.append(t("scores {points}", points=signed(self.points)))
        if self.rank:
            parts.append(terms.place(t, self.rank))
            if self.gap:
                parts.append(t("{points} behind", points=self.gap))
        if self.last is not None:
            parts.append(t("last deal {points}", points=signed(self.last)))
        if self.is_dealer:
            parts.append(t("deals"))
        if self.is_leader:
            parts.append(t("leads first"))
        if self.is_exempt:
            parts.append(t("points do not count"))
        if self.in_focus:
            parts.append(t("the next number goes here"))
        return ", ".join(parts)


def last_played(game: Game) -> Spot | None:
    for deal in reversed(game.sitting.deals):
        if deal.was_played:
            return Spot(game.table, deal.slot)
    return None


def tiles(game: Game, table: int, entry: Entry) -> list[Tile]:
    sitting = game.sittings[table]
    slot = entry.slot
    present = game.seated[-1]
    points = score_deal(sitting, entry.deal).points if entry.deal else (0,) * sitting.size
    last = last_played(game) if table == game.table else None
    totals = [game.totals[player] for player in present]
    exempt = sitting.exempt(slot)
    found = []
    for seat, player in enumerate(game.seated[table]):
        share = entry.share(seat)
        ranked = player in present and min(totals) < max(totals)
        # A maturant's penalty can come with no share, and shows once the entry is complete.
        has_points = share is not None or (points[seat] != 0 and not entry.problem)
        priced = has_points and seat not in exempt
        found.append(
            Tile(
                seat=seat,
                player=player,
                name=sitting.players[seat],
                total=game.totals[player],
                rank=game.ranks[player] if ranked else None,
                gap=max(totals) - game.totals[player],
                last=game.scores[last].points[seat] if last else None,
                is_dealer=seat == slot.dealer,
                is_leader=seat == slot.leader(sitting.size),
                is_exempt=seat in exempt,
                in_focus=seat == entry.seat_in_focus,
                share=share,
                points=points[seat] if priced else None,
            )
        )
    return found


def status(
    t: Translator, names: Sequence[str], entry: Entry, refusal: errors.Refusal | None
) -> str:
    """Why a tap was refused, or what is missing, or else what Save would record."""
    match refusal:
        case entry_errors.NumberTooHigh(too_high):
            missing = _state_of(t, names, entry)
            return t("{number} is too many. {missing}", number=too_high, missing=missing)
        case entry_errors.NoPlayerInFocus():
            return t("Tap a player to change their number")
        case entry_errors.AllTaken(sub_game):
            return wording_of(t, sub_game).all_taken
        case entry_errors.IsConceded():
            return t("It is conceded. Tap Back to enter it")
        case entry_errors.TooLateToConcede():
            return t("A maturant can concede only before the first card")
        case entry_errors.SecondPlayerOut():
            return t("Only one player goes out. To move the 0, first tap the player")
        case entry_errors.NothingToErase():
            return t("Nothing is entered yet. Undo reopens the last deal")
        case entry_errors.ChooseFirst():
            return t("First tap the sub-game that was chosen")
    return _state_of(t, names, entry)


def _state_of(t: Translator, names: Sequence[str], entry: Entry) -> str:
    if entry.problem:
        missing = _missing(t, names, entry.problem)
        concede = t("Concede only before the first card")
        return f"{missing} · {concede}" if entry.can_concede else missing
    assert entry.deal
    parts = [t("Conceded before the first card")] if entry.conceded else []
    filled_in = _filled_in(t, names, entry)
    if filled_in:
        parts.append(filled_in)
    passed = entry.deal.passed(entry.rules, entry.players)
    if passed is not None:
        parts.append(terms.exam_verdict(t, entry.slot.stage, passed))
    return " · ".join(parts) or t("Ready to save")


def _filled_in(t: Translator, names: Sequence[str], entry: Entry) -> str:
    """The counts that the app worked out: the rest for one player, or 0 for several."""
    counts = {}
    for seat in range(entry.players):
        share = entry.share(seat)
        if share and share.filled_in:
            counts[seat] = share.times
    if not counts:
        return ""
    if len(counts) > 1:
        return t("The others: 0")
    seat, count = counts.popitem()
    if count:
        return t("{name}: the other {count}", name=names[seat], count=count)
    return t("{name}: 0", name=names[seat])


def _missing(t: Translator, names: Sequence[str], problem: errors.Refusal) -> str:
    match problem:
        case errors.ChoiceMissing():
            return t("Tap the sub-game that was chosen")
        case errors.WrongSum(_, given, expected) if given > expected:
            return t("{count} too many", count=given - expected)
        case errors.WrongSum(unit, given, expected):
            return _still_left(t, unit, expected - given)
        case errors.ThingMissing(thing) if thing.name:
            return t("Who took it: {things}?", things=thing.name)
        case errors.ThingMissing(thing):
            return t("Tap who took it: {queen}", queen=terms.unit(t, thing, 1))
        case errors.NotOneWinner():
            return t("Whoever went out needs a 0")
        case entry_errors.CountMissing(seat):
            return t("Still to enter: {name}", name=names[seat])
        case entry_errors.TallyMissing(sub_game):
            return wording_of(t, sub_game).how_to_tally
    return t("Tap the player who took it")


def _still_left(t: Translator, unit: Price, count: int) -> str:
    if unit.name:
        # A table's own unit cannot be declined, so it does not fit into the sentence.
        return t("Left to enter: {count}", count=count)
    left = terms.counted(t, unit, count).replace("\u00a0", " ")
    return t.plural("{things} left", "{things} left", count, things=left)
