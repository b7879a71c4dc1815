"""Two copies of one game into one. Pure: no file, no clock."""

import json
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from scorer.formats.ancestry import Ancestry, Former, Stamp
from scorer.formats.record import RIVAL_LIMIT, Record, to_json
from scorer.library import lineage
from scorer.library.errors import Contradiction, TooManyRivals
from scorer.library.facts import Facts, Key, changed, facts_of, parts_of, record_from, was_played
from scorer.rules.deal import Deal
from scorer.rules.errors import Refusal
from scorer.rules.game import Adjustment
from scorer.rules.pace import moment
from scorer.rules.table import name_key


def is_same_game(ours: Record, theirs: Record) -> bool:
    """Of two records under one id."""
    one, other = _Copy.of(ours), _Copy.of(theirs)
    return one.ancestry.is_related_to(other.ancestry) or bool(
        one.starts & other.starts and one.sizes & other.sizes
    )


def merge(ours: Record, theirs: Record) -> Record:
    """Ours, with all of theirs that agrees with it. A copy that does not becomes a rival."""
    merged, waiting = _alone(ours), [*ours.rivals, _alone(theirs), *theirs.rivals]
    while found := _first_to_agree(merged, waiting):
        merged = found
    rivals: list[Record] = []
    while waiting:
        rival = waiting.pop(0)
        while found := _first_to_agree(rival, waiting):
            rival = found
        rivals.append(rival.with_header(id=ours.header.id))
    if len(rivals) > RIVAL_LIMIT:
        raise TooManyRivals(RIVAL_LIMIT)
    return replace(merged, rivals=tuple(rivals))


def _alone(record: Record) -> Record:
    return replace(record, rivals=()) if record.rivals else record


def _first_to_agree(record: Record, waiting: list[Record]) -> Record | None:
    """Takes that copy off the list."""
    for at, copy in enumerate(waiting):
        if joined := Comparison(record, copy).joined():
            del waiting[at]
            return joined
    return None


@dataclass(frozen=True)
class _Copy:
    record: Record
    facts: Facts
    ancestry: Ancestry

    @classmethod
    def of(cls, record: Record) -> "_Copy":
        facts = facts_of(record)
        return cls(record, facts, lineage.ancestry_of(record, facts))

    @property
    def starts(self) -> set[str | None]:
        return {self.ancestry.first_started, self.record.header.started}

    @property
    def sizes(self) -> set[int]:
        return {self.ancestry.first_size, len(self.record.evening.players)}


class Comparison:
    """What two copies agree on, and what the user must choose between."""

    def __init__(self, ours: Record, theirs: Record) -> None:
        self._ours, self._given = _Copy.of(ours), _Copy.of(theirs)
        self._theirs = _in_our_terms(self._ours, self._given)
        self.ours, self.theirs = ours, self._theirs.record
        self._differing = changed(self._ours.facts, self._theirs.facts)
        self._winners = {key: self._winner(key) for key in self._differing}

    def joined(self) -> Record | None:
        """None if the two contradict each other."""
        ours, theirs = self._ours.ancestry, self._theirs.ancestry
        if ours.covers(theirs) != theirs.covers(ours):
            return self.ours if ours.covers(theirs) else self._theirs_as_ours()
        built = self._built_if_possible(self._winners)
        if built and ours.covers(theirs) and _content(built) == _content(self.ours):
            return self.ours
        return built

    def differences(self) -> list[str]:
        """The facts to choose between. If the rest do not fit together, all that differ."""
        contested = [key for key, winner in self._winners.items() if winner is None]
        sides = (dict.fromkeys(contested, side) for side in (self._ours, self._theirs))
        if all(self._built_if_possible(self._winners | side) for side in sides):
            return contested
        return self._differing

    def chosen(self, picks: Mapping[str, bool]) -> Record:
        """`picks` says, for each difference, whether to take theirs. It descends from both."""
        sides = {key: self._theirs if theirs else self._ours for key, theirs in picks.items()}
        return self._built(self._winners | sides, picks)

    def _theirs_as_ours(self) -> Record:
        header, theirs = self.ours.header, self._given
        ancestry = replace(theirs.ancestry, first_id=self._ours.ancestry.first_id)
        unknown = {**header.unknown, **theirs.record.header.unknown}
        return replace(theirs.record, ancestry=ancestry).with_header(id=header.id, unknown=unknown)

    def _winner(self, key: str) -> _Copy | None:
        sides = self._ours, self._theirs
        changers = [
            one
            for one, other in (sides, sides[::-1])
            if lineage.has_changed(key, one.facts.get(key), one.ancestry, other.ancestry)
        ]
        if len(changers) == 1:
            return changers[0]
        if key == "ended":
            return next(side for side in sides if key in side.facts)
        if Key.of(key).is_deal and not self._ours.ancestry.is_related_to(self._theirs.ancestry):
            for loser, winner in (sides, sides[::-1]):
                # Not a deal that is in the totals from paper: played as well, it would count twice.
                skipped, value = loser.facts.get(key), winner.facts.get(key)
                if skipped and skipped[0] == "skipped" and (was_played(value) or not skipped[2]):
                    return winner
        return None

    def _built_if_possible(self, winners: Mapping[str, _Copy | None]) -> Record | None:
        try:
            return self._built(winners, ())
        except Refusal:
            return None

    def _built(self, winners: Mapping[str, _Copy | None], picked: Collection[str]) -> Record:
        facts = dict(self._ours.facts)
        for key, winner in winners.items():
            if winner is None:
                raise Contradiction
            facts[key] = winner.facts.get(key)
        facts = {key: value for key, value in facts.items() if value is not None}
        ender = winners.get("ended") if "ended" not in picked else None
        if ender and any(
            key not in ender.facts and Key.of(key).is_deal and was_played(value)
            for key, value in facts.items()
        ):
            facts.pop("ended", None)  # The other copy played on.
        unknown = _both(self.ours.header.unknown, self.theirs.header.unknown)
        record = record_from(facts, self._parts(facts), replace(self.ours.header, unknown=unknown))
        ancestry = _joined(self._ours.ancestry, self._theirs.ancestry, self._sources(winners))
        return replace(record, ancestry=replace(ancestry, seal=lineage.seal_of(facts_of(record))))

    def _sources(self, winners: Mapping[str, _Copy | None]) -> dict[str, Ancestry]:
        return {key: winner.ancestry for key, winner in winners.items() if winner}

    def _parts(self, facts: Facts) -> dict[str, Deal | Adjustment]:
        ours, theirs = parts_of(self.ours), parts_of(self.theirs)
        whole = [own for own in (ours, theirs) if facts.keys() & {**ours, **theirs} <= own.keys()]
        places = sorted(
            (at, key) for own in whole[:1] or (ours, theirs) for at, key in enumerate(own)
        )
        parts = {key: ours.get(key) or theirs[key] for _, key in places}
        for key in ours.keys() & theirs.keys():
            one, other = ours[key], theirs[key]
            parts[key] = one = replace(one, unknown=_both(one.unknown, other.unknown))
            if isinstance(one, Deal) and isinstance(other, Deal):
                times = sorted(filter(None, (one.at, other.at)))
                parts[key] = replace(one, at=min(times, key=moment, default=None))
        return parts


def choose(ours: Record, picks: Mapping[str, bool], writer: str) -> Record:
    """Settles the differences from the first rival, on the other phone too once it hears."""
    rival, *others = ours.rivals
    chosen = Comparison(_alone(ours), rival).chosen(picks)
    assert chosen.ancestry
    ancestry = lineage.stamped(chosen.ancestry, facts_of(chosen), picks, writer)
    # A choice stands even where it repeats a value that the other copy has moved on from.
    anything = Former("", frozenset(Stamp(each, 1) for each in chosen.ancestry.changes))
    former = {**ancestry.former, **dict.fromkeys(picks, (anything,))}
    return replace(chosen, ancestry=replace(ancestry, former=former), rivals=tuple(others))


def _content(record: Record) -> object:
    return to_json(replace(record, ancestry=None))


def _both(ours: Mapping[str, Any], theirs: Mapping[str, Any]) -> dict[str, Any]:
    """Keys that we do not know. Of two values, the same one stays whichever copy is ours."""
    return {
        key: max((own[key] for own in (ours, theirs) if key in own), key=json.dumps)
        for key in {**ours, **theirs}
    }


def _joined(ours: Ancestry, theirs: Ancestry, sources: Mapping[str, Ancestry]) -> Ancestry:
    stamps, former = {}, {}
    for key in {**ours.stamps, **theirs.stamps}:
        one, other = (side.stamps.get(key, frozenset()) for side in (ours, theirs))
        if source := sources.get(key):
            stamps[key], former[key] = source.stamps.get(key), source.former.get(key)
        else:
            # A stamp that the other copy has seen and no longer holds was overwritten there.
            unseen = {each for each in one if not theirs.has_seen(each)}
            unseen |= {each for each in other if not ours.has_seen(each)}
            stamps[key] = (one & other) | unseen or one | other
            histories = (side.former.get(key, ()) for side in (ours, theirs))
            former[key] = max(histories, key=lambda values: (len(values), _spelt(values)))
    writers = {**ours.changes, **theirs.changes}
    return replace(
        ours,
        changes={w: max(ours.changes.get(w, 0), theirs.changes.get(w, 0)) for w in writers},
        stamps={key: value for key, value in stamps.items() if value},
        former={key: value for key, value in former.items() if value},
    )


def _spelt(values: Iterable[Any]) -> list[Any]:
    return [(each.digest, sorted(each.stamps)) for each in values]


def _in_our_terms(ours: _Copy, theirs: _Copy) -> _Copy:
    """Their copy, with each player under the identity that they have in ours."""
    mine, given = ours.record.identities, theirs.record.identities
    if mine == given:
        return theirs
    tests: list[Callable[[str, str], bool]] = [
        lambda own, name: name_key(own) == name_key(name),
        lambda own, name: mine[own] == given[name],
        lambda own, name: own == given[name] or mine[own] == name,
        lambda own, name: (own, name) in same_seat,
    ]
    if ours.ancestry.is_related_to(theirs.ancestry):
        tests[:2] = tests[1::-1]
    first_tables = (side.record.evening.games[0].players for side in (ours, theirs))
    same_seat, matched = set(zip(*first_tables, strict=False)), dict[str, str]()
    for test in tests:
        for name, own in ((name, own) for name in given for own in mine):
            if name not in matched and mine[own] not in matched.values() and test(own, name):
                matched[name] = mine[own]
    for name in (name for name in given if name not in matched):
        identity = given[name]
        while identity in (*mine.values(), *matched.values()):
            identity += "'"
        matched[name] = identity
    translated = {given[name]: identity for name, identity in matched.items()}

    def translate(by_key: Mapping[str, Any]) -> dict[str, Any]:
        parts = ((*key.partition(":"), value) for key, value in by_key.items())
        return {head + mark + translated.get(who, who): value for head, mark, who, value in parts}

    record, ancestry = replace(theirs.record, renamed=matched), theirs.ancestry
    ancestry = replace(
        ancestry, stamps=translate(ancestry.stamps), former=translate(ancestry.former)
    )
    return _Copy(record, facts_of(record), ancestry)
