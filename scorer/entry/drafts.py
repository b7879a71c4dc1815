"""Half-made entries. A draft belongs to one deal of one state of the game.

It holds taps, not values, so that no stored draft can give an entry that taps could not.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from scorer.entry import kinds
from scorer.entry.entry import Entry, Tap, Target
from scorer.formats.fields import Json, field, list_of, typed
from scorer.rules.deal import Deal, Slot
from scorer.rules.errors import Refusal
from scorer.rules.game import Spot
from scorer.rules.house import HouseRules
from scorer.rules.outcomes import Conceded, Counts, Outcome, Skipped, Takers, Typed
from scorer.rules.record import Record
from scorer.rules.standard_originals import shape_of
from scorer.rules.two_states import same_people


def basis_of(record: Record, spot: Spot, names: Mapping[str, str] | None = None) -> str | None:
    """All that gives a draft's taps their meaning. None if the game has no such deal.

    With `names`, it is the basis that the deal had while its players went by those names.
    """
    game = record.game
    if spot not in game.schedule:
        return None
    sitting = game.sittings[spot.table]
    deal = game.deal_at(spot)
    seated = [names[name] if names else name for name in sitting.players]
    recorded = f"({_spelt(deal.outcome)}, {deal.choice!a})" if deal else None
    own = _own_sub_games(sitting.rules, spot.slot)
    sits_out = f", {spot.slot.dealer} sits out" if sitting.rules.dealer_sits_out else ""
    return f"({seated!a}, {sitting.number_of(spot.slot)}, {recorded}{own}{sits_out})"


def _own_sub_games(rules: HouseRules, slot: Slot) -> str:
    """Empty with the standard sub-games, whose stored drafts have a basis without this part."""
    if slot.stage in rules.own_sub_games:
        return f", {shape_of(rules.sub_game(slot.stage))}"
    if slot.is_exam and rules.own_sub_games:
        # A tap chooses a sub-game by its place in the rules, so their order matters too.
        shapes = {key: shape_of(sub_game) for key, sub_game in rules.own_sub_games.items()}
        return f", {shapes}"
    return ""


def _spelt(outcome: Outcome) -> str:
    """Stored drafts hold this text. They would be dropped if it changed."""
    match outcome:
        case Takers((seat,)):
            return f"Taker(seat={seat})"
        case Takers(seats):
            return f"Queens(takers={seats})"
        case Counts(per_seat):
            return f"Counts(per_seat={per_seat})"
        case Typed(per_seat):
            return f"Typed(per_seat={per_seat})"
        case Skipped(on_paper, meant):
            return f"Skipped(on_paper={on_paper}, meant={meant})"
        case Conceded():
            return "Conceded()"


@dataclass(frozen=True)
class Draft:
    spot: Spot
    basis: str | None
    players: int
    start: Deal | None = None
    """The deal that it was opened with."""
    reopened: bool = False
    """It was opened from the play screen, by Undo, and not from the sheet."""
    taps: tuple[Tap, ...] = ()

    @classmethod
    def of(cls, record: Record, spot: Spot, start: Deal | None = None) -> "Draft":
        players = record.game.sittings[spot.table].size
        played = start if start and start.was_played else None
        return cls(spot, basis_of(record, spot), players, played)

    @property
    def untouched(self) -> bool:
        return not (self.taps or self.start)

    def entry(self, rules: HouseRules, *, fill_in: bool) -> Entry:
        if self.start:
            entry = kinds.reopened(self.start, rules, self.players, fill_in=fill_in)
        else:
            entry = kinds.blank(self.spot.slot, rules, self.players, fill_in=fill_in)
        for tap in self.taps:
            # A tap that was once accepted can be refused if filling in has been switched off since.
            with suppress(Refusal):
                entry = entry.after(tap)
        return entry

    def after(self, tap: Tap, rules: HouseRules, *, fill_in: bool) -> "Draft":
        entry = self.entry(rules, fill_in=fill_in)
        if entry.after(tap) == entry:
            return self
        return replace(self, taps=(*self.taps, tap))

    def across_a_rename(self, before: Record, after: Record) -> "Draft":
        """A new name changes nothing of what the taps mean."""
        if before.game.players == after.game.players:
            return self
        old_names = same_people(after.game, before.game)
        if self.basis != basis_of(after, self.spot, old_names):
            return self
        return replace(self, basis=basis_of(after, self.spot))

    def back(self) -> "Draft":
        """Takes back the last tap; in a reopened deal that has none, starts it afresh."""
        return replace(self, taps=self.taps[:-1]) if self.taps else replace(self, start=None)


@dataclass(frozen=True)
class Drafts:
    upcoming: tuple[Draft, ...] = ()
    """For the next deal, and for the one that was next until a deal was taken back."""
    correction: Draft | None = None

    def for_next_deal(self, record: Record) -> Draft | None:
        spot = record.game.next_spot
        if spot is None:
            return None
        for draft in self.upcoming:
            if draft.spot == spot:
                return draft
        return Draft.of(record, spot)

    def with_upcoming(self, draft: Draft) -> "Drafts":
        others = (other for other in self.upcoming if other.spot != draft.spot)
        return replace(self, upcoming=(*others, draft))

    def across_a_change(self, before: Record, after: Record) -> "Drafts":
        upcoming = tuple(draft.across_a_rename(before, after) for draft in self.upcoming)
        correction = self.correction and self.correction.across_a_rename(before, after)
        return Drafts(upcoming, correction).outliving(after)

    def outliving(self, record: Record) -> "Drafts":
        """The drafts that still hold once the game is `record`."""
        game = record.game
        owed = [spot for spot in game.schedule if game.deal_at(spot) is None]

        def holds(draft: Draft) -> bool:
            return draft.basis is not None and draft.basis == basis_of(record, draft.spot)

        # A half-made entry waits while the deal before it is taken back and entered again.
        upcoming = (draft for draft in self.upcoming if draft.spot in owed[:2] and holds(draft))
        correction = self.correction if self.correction and holds(self.correction) else None
        return Drafts(tuple(upcoming), correction)

    def to_json(self) -> Json:
        correction = self.correction and _draft_to(self.correction)
        return {"upcoming": list(map(_draft_to, self.upcoming)), "correction": correction}

    @classmethod
    def from_json(cls, stored: Any, record: Record) -> "Drafts":
        """Damaged ones are dropped."""
        try:
            upcoming = [_draft_from(draft, record) for draft in list_of(stored, "upcoming", dict)]
            correction = stored["correction"] and _draft_from(stored["correction"], record)
        except (Refusal, LookupError, TypeError, ValueError, AttributeError):
            return cls()
        return cls(tuple(upcoming), correction or None).outliving(record)


def _draft_to(draft: Draft) -> Json:
    start = draft.start
    return {
        "spot": [draft.spot.table, *draft.spot.slot],
        "basis": draft.basis,
        "start": start and [start.choice, *_outcome_to(start.outcome)],
        "reopened": draft.reopened,
        "taps": draft.taps,
    }


def _draft_from(source: Json, record: Record) -> Draft:
    table, stage, dealer = source["spot"]
    spot = Spot(typed(table, "", int), Slot(typed(stage, "", str), typed(dealer, "", int)))
    players = record.game.sittings[spot.table].size
    start = None
    if source["start"]:
        choice, kind, *values = source["start"]
        start = Deal(spot.slot, _outcome_from(kind, values), choice if spot.slot.is_exam else None)
        start.check(record.game.rules, players)
    taps = tuple(Tap(Target(target), typed(value, "", int)) for target, value in source["taps"])
    reopened = field(source, "reopened", bool)
    return Draft(spot, field(source, "basis", str), players, start, reopened, taps)


def _outcome_to(outcome: Outcome) -> list[object]:
    """The name that stored drafts have for the outcome, and then its value."""
    match outcome:
        case Takers((seat,)):
            return ["Taker", seat]
        case Takers(seats):
            return ["Queens", seats]
        case Counts(per_seat):
            return ["Counts", per_seat]
        case Typed(per_seat):
            return ["Typed", per_seat]
    return ["Conceded"]


def _outcome_from(kind: str, values: list[Any]) -> Outcome:
    match kind, values:
        case "Taker", [seat]:
            return Takers(_whole_numbers([seat]))
        case "Queens", [list(seats)]:
            return Takers(_whole_numbers(seats))
        case "Counts", [list(per_seat)]:
            return Counts(_whole_numbers(per_seat))
        case "Typed", [list(per_seat)]:
            return Typed(_whole_numbers(per_seat))
        case "Conceded", []:
            return Conceded()
    raise ValueError(f"not a stored outcome: {kind!r}")


def _whole_numbers(values: list[Any]) -> tuple[int, ...]:
    return tuple(typed(value, "", int) for value in values)
