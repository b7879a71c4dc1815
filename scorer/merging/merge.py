"""Decides, field by field, which of two copies stands. What it cannot decide is a question."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto

from scorer.formats import jsonfile
from scorer.formats.play import game_to
from scorer.formats.record import RIVAL_LIMIT
from scorer.merging.continuing import continues
from scorer.merging.descent import History
from scorer.merging.fields import Field, differing, with_field
from scorer.rules.ancestry import Stamp
from scorer.rules.errors import Refusal
from scorer.rules.messages import marked
from scorer.rules.record import Record


class Side(Enum):
    OURS = auto()
    THEIRS = auto()


class Comparison:
    """Two copies of one game. Their own rivals play no part in it."""

    def __init__(self, ours: Record, theirs: Record) -> None:
        self.ours = History.of(ours)
        self.theirs = History.of(theirs)
        self._are_related = self.ours.vector.is_related_to(self.theirs.vector)
        self._winners = {field: self._winner(field) for field in Field}

    @property
    def is_one_game(self) -> bool:
        """Two different games can have one id, if it was given by hand."""
        if self._are_related:
            return True
        same_start = _starts(self.ours) & _starts(self.theirs)
        same_size = _sizes(self.ours) & _sizes(self.theirs)
        return bool(same_start and same_size)

    @property
    def theirs_is_earlier_with_more_deals(self) -> bool:
        return self._winners[Field.PLAY] is Side.OURS and _has_fewer_deals(self.ours, self.theirs)

    def merged(self) -> Record | None:
        """None if there is a question."""
        winners = {field: side for field, side in self._winners.items() if side}
        if len(winners) < len(Field):
            return None
        is_earlier = self.ours.vector.descends_from(self.theirs.vector)
        combined = self._combined(winners)
        if (is_earlier or not self._are_related) and combined.record == self.ours.record:
            return self.ours.record
        return combined.written()

    def chosen(self, side: Side, writer: str) -> Record:
        """The user's answer. It descends from both copies, so it settles the other phone too."""
        contested = [field for field in Field if not self._winners[field]]
        if not contested:
            # The user has asked to compare the two, as to repair a game from an earlier copy.
            apart = differing(self.ours.values, self.theirs.values)
            contested = [Field.PLAY] if Field.PLAY in apart else apart
        winners = {field: self._winners[field] or side for field in Field}
        history = self._combined(winners | dict.fromkeys(contested, side))
        return history.stamped(contested, writer).written()

    def _winner(self, field: Field) -> Side | None:
        ours = self.ours
        theirs = self.theirs
        we_changed_it = ours.has_changed(field, since_parting_from=theirs)
        they_changed_it = theirs.has_changed(field, since_parting_from=ours)
        if we_changed_it and not they_changed_it:
            return Side.OURS
        if they_changed_it and not we_changed_it:
            would_lose_deals = field is Field.PLAY and _has_fewer_deals(theirs, ours)
            return None if would_lose_deals else Side.THEIRS
        if ours.values[field] == theirs.values[field]:
            return self._fuller_of_equal_plays() if field is Field.PLAY else Side.OURS
        return None if self._are_related else self._side_that_holds_the_other(field)

    def _fuller_of_equal_plays(self) -> Side:
        """The longer one has times, or keys unknown to us, that the other lacks."""
        our_size = len(jsonfile.to_bytes(game_to(self.ours.record.game)))
        their_size = len(jsonfile.to_bytes(game_to(self.theirs.record.game)))
        return Side.THEIRS if their_size > our_size else Side.OURS

    def _side_that_holds_the_other(self, field: Field) -> Side | None:
        """With no ancestry, only what both copies say can tell. Money is never guessed at."""
        if field is Field.PLAY:
            ours = self.ours.record.game
            theirs = self.theirs.record.game
            if continues(ours, theirs):
                return Side.OURS
            return Side.THEIRS if continues(theirs, ours) else None
        if field is Field.STAKE:
            return None
        if self.theirs.values[field] is None:
            return Side.OURS
        return Side.THEIRS if self.ours.values[field] is None else None

    def _combined(self, winners: Mapping[Field, Side]) -> History:
        ours = self.ours
        theirs = self.theirs
        record = ours.record.with_header(
            unknown={**theirs.record.header.unknown, **ours.record.header.unknown}
        )
        sources = {field: ours if side is Side.OURS else theirs for field, side in winners.items()}
        for field, source in sources.items():
            record = with_field(record, field, source.record)
        return History(
            record,
            values={field: source.values[field] for field, source in sources.items()},
            vector=ours.vector.joined(theirs.vector),
            stamps={field: self._stamps(field, source) for field, source in sources.items()},
            origin=ours.origin,
        )

    def _stamps(self, field: Field, source: History) -> frozenset[Stamp]:
        """Where the copies came to one value while apart, the changes of both stand behind it."""
        ours = self.ours
        theirs = self.theirs
        if ours.values[field] != theirs.values[field]:
            return source.stamps[field]
        # A stamp that the other copy has seen, and no longer holds, was overwritten there.
        both = ours.stamps[field] & theirs.stamps[field]
        only_ours = {stamp for stamp in ours.stamps[field] if not theirs.vector.has_seen(stamp)}
        only_theirs = {stamp for stamp in theirs.stamps[field] if not ours.vector.has_seen(stamp)}
        return both.union(only_ours, only_theirs) or source.stamps[field]


def merge(ours: Record, theirs: Record) -> Record:
    """Ours, brought up to date by theirs. A copy that raises a question is kept as a rival."""
    merged = _alone(ours)
    # An earlier copy is a rival only because the user has asked for it, so it stays until answered.
    asked_for = [rival for rival in ours.rivals if _descends(ours, rival)]
    contradicting = [rival for rival in ours.rivals if rival not in asked_for]
    waiting = [*contradicting, _alone(theirs), *theirs.rivals]
    while found := _merged_with_one_of(merged, waiting):
        merged = found
    rivals: list[Record] = []
    for copy in waiting:
        if not any(_descends(rival, copy) for rival in rivals):
            rivals = [rival for rival in rivals if not _descends(copy, rival)]
            rivals.append(copy.with_header(id=ours.header.id, group=""))
    return with_rivals(merged, [*asked_for, *rivals])


def choose(record: Record, side: Side, writer: str) -> Record:
    """Settles the question between a record and its first rival."""
    rival, *others = record.rivals
    chosen = Comparison(_alone(record), rival).chosen(side, writer)
    return with_rivals(chosen, [other for other in others if not _descends(chosen, other)])


def with_rivals(record: Record, rivals: list[Record]) -> Record:
    if len(rivals) > RIVAL_LIMIT:
        raise Refusal(
            marked(
                "This game already has {limit} contradicting copies, which is the limit. Open "
                "it in the app and choose between them first."
            ),
            code="too_many_rivals",
            limit=RIVAL_LIMIT,
        )
    return replace(record, rivals=tuple(map(_alone, rivals)))


def _alone(record: Record) -> Record:
    return replace(record, rivals=())


def _merged_with_one_of(record: Record, waiting: list[Record]) -> Record | None:
    """Takes the first copy that raises no question off the list."""
    for at, copy in enumerate(waiting):
        if merged := Comparison(record, copy).merged():
            del waiting[at]
            return merged
    return None


def _descends(later: Record, earlier: Record) -> bool:
    return History.of(later).vector.descends_from(History.of(earlier).vector)


def _has_fewer_deals(one: History, other: History) -> bool:
    return one.record.game.played_deals < other.record.game.played_deals


def _starts(copy: History) -> set[str | None]:
    return {copy.origin.started, copy.record.header.started}


def _sizes(copy: History) -> set[int]:
    return {copy.origin.players, copy.record.game.sittings[0].size}
