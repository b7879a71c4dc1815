"""What the play screen says about an entry: each player's tile, and the line above Save."""

from collections.abc import Sequence
from typing import NamedTuple

from scorer.entry import errors as entry_errors
from scorer.entry.entry import Entry, Share
from scorer.i18n import Translator, number, signed, terms
from scorer.rules import errors
from scorer.rules.game import Game, Spot
from scorer.rules.scoring import score_deal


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
        return self.share is not None and terms.is_single(self.share.rule) and self.share.times == 1

    def standing(self, t: Translator) -> str:
        if self.rank is None:
            return ""
        place = terms.place(t, self.rank)
        return t("{place}, {gap}", place=place, gap=number(-self.gap)) if self.gap else place

    def unit(self, t: Translator) -> str:
        assert self.share
        return terms.brief_unit(t, self.share.rule, self.share.times)

    def spoken(self, t: Translator) -> str:
        share = self.share
        parts = [
            self.name,
            t("total {points}", points=number(self.total)),
            share and f"{share.times} {self.unit(t)}",
            share and share.filled_in and t("filled in"),
            self.points is not None and t("scores {points}", points=signed(self.points)),
            self.rank and terms.place(t, self.rank),
            self.rank and self.gap and t("{points} behind", points=self.gap),
            self.last is not None and t("last deal {points}", points=signed(self.last)),
            self.is_dealer and t("deals"),
            self.is_leader and t("leads first"),
            self.is_exempt and t("points do not count"),
            self.in_focus and t("the next number goes here"),
        ]
        return ", ".join(part for part in parts if isinstance(part, str))


def last_played(game: Game) -> Spot | None:
    played = (deal for deal in reversed(game.sitting.deals) if deal.was_played)
    return Spot(game.table, deal.slot) if (deal := next(played, None)) else None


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
        priced = seat not in exempt and (share or (points[seat] and not entry.problem))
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
            missing = status(t, names, entry, None)
            return t("{number} is too many. {missing}", number=too_high, missing=missing)
        case entry_errors.NoPlayerInFocus():
            return t("Tap a player to change their number")
        case entry_errors.AllQueensTaken():
            return t("All four are taken. Tap a queen to change it")
        case entry_errors.AllPairsTaken():
            return t("The pack has only four pairs")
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
    if entry.problem:
        missing = _missing(t, names, entry.problem)
        concede = t("Concede only before the first card")
        return f"{missing} · {concede}" if entry.can_concede else missing
    assert entry.deal
    shares = {seat: entry.share(seat) for seat in range(entry.players)}
    filled_in = [(seat, share.times) for seat, share in shares.items() if share and share.filled_in]
    parts = [t("Conceded before the first card")] if entry.conceded else []
    if filled_in:
        name = names[filled_in[0][0]]
        rest = filled_in[0][1]
        if rest:
            parts.append(t("{name}: the other {count}", name=name, count=rest))
        else:
            parts.append(t("The others: 0") if filled_in[1:] else t("{name}: 0", name=name))
    if (passed := entry.deal.passed(entry.players)) is not None:
        parts.append(terms.exam_verdict(t, entry.slot.stage, passed))
    return " · ".join(parts) or t("Ready to save")


def _missing(t: Translator, names: Sequence[str], problem: errors.Refusal) -> str:
    match problem:
        case errors.ChoiceMissing():
            return t("Tap the sub-game that was chosen")
        case errors.WrongSum(_, given, expected) if given > expected:
            return t("{count} too many", count=given - expected)
        case errors.WrongSum(rule, given, expected):
            left = terms.counted(t, rule, expected - given).replace("\u00a0", " ")
            return t.plural("{things} left", "{things} left", expected - given, things=left)
        case errors.QueenMissing(suit):
            return t("Tap who took it: {queen}", queen=terms.unit(t, f"queen_{suit}", 1))
        case errors.NotOneWinner():
            return t("Whoever went out needs a 0")
        case entry_errors.CountMissing(seat):
            return t("Still to enter: {name}", name=names[seat])
        case entry_errors.PairsMissing():
            return t("Tap a player once for each pair")
    return t("Tap the player who took it")
