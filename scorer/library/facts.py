"""A game as separate facts, which can be compared and merged one by one.

A fact's key is `kind`, `kind number` or `kind:identity`, after `table/` at a later table. Keys
and values name players by identity, so that renaming or reseating changes no other fact.
Ancestries hold digests of these values: what an existing game's facts are must never change.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any, NamedTuple, assert_never

from scorer.formats.house_rules import rules_from, rules_to
from scorer.formats.record import Header, Record
from scorer.library.errors import Contradiction
from scorer.rules.deal import Deal, Slot
from scorer.rules.evening import Spot, rules_from_stage
from scorer.rules.game import Adjustment, Game
from scorer.rules.house import PENALTY_RULES
from scorer.rules.money import Stake
from scorer.rules.outcomes import Conceded, Counts, Outcome, Queens, Skipped, Taker
from scorer.rules.subgames import SUB_GAMES
from scorer.rules.table_change import with_starts

Facts = dict[str, Any]
"""What is absent, such as an unplayed deal or an empty note, has no key."""

_UNCOUNTED_FACTS = {None: None, False: True, True: "counted"}
"""The fact for each `in_statistics`. It is one fact, so that opposite choices contradict."""
_CHOICES = {fact: choice for choice, fact in _UNCOUNTED_FACTS.items()}


class Key(NamedTuple):
    table: int
    kind: str
    number: str
    identity: str

    @classmethod
    def of(cls, key: str) -> "Key":
        head, _, identity = key.partition(":")
        table, _, rest = head.rpartition("/")
        kind, _, number = rest.partition(" ")
        return cls(int(table or 0), kind, number, identity)

    @property
    def is_deal(self) -> bool:
        return self.kind in SUB_GAMES or self.kind in PENALTY_RULES


def digest(value: object, length: int = 6) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:length]


def changed(before: Facts, after: Facts) -> list[str]:
    return [key for key in {**after, **before} if before.get(key) != after.get(key)]


def facts_of(record: Record) -> Facts:
    header, evening, identities = record.header, record.evening, record.identities
    stake = header.stake and (int(header.stake.per_point * 100), header.stake.currency)
    facts: Facts = {
        "started": header.started,
        "note": header.note,
        "stake": stake,
        "uncounted": _UNCOUNTED_FACTS[header.in_statistics],
        "rules": rules_to(evening.rules),
        "ended": evening.game.ended_early,
        **{f"name:{identity}": name for name, identity in identities.items()},
    }
    starts, arrived = dict(evening.starts), set(evening.games[0].players)
    for table, game in enumerate(evening.games):
        at, seated = _at(table), tuple(identities[name] for name in game.players)
        newcomers = {identities[name]: starts[name] for name in game.players if name not in arrived}
        arrived.update(game.players)
        change = (game.rules.stages[0], newcomers) if table else ()
        facts[f"{at}seating"] = (seated, seated[game.first_dealer], *change)
        for deal in game.deals:
            facts[_deal_key(at, game, seated, deal.slot)] = _deal_value(deal, seated)
        for key, each in _adjustments(at, game, seated):
            facts[key] = (*facts.get(key, ()), (each.points, each.note))
    return {key: value for key, value in facts.items() if value}


def deal_keys(record: Record) -> dict[Spot, str]:
    keys = {}
    for table, game in enumerate(record.evening.games):
        seated = tuple(record.identities[name] for name in game.players)
        for deal in game.deals:
            keys[Spot(table, deal.slot)] = _deal_key(_at(table), game, seated, deal.slot)
    return keys


def parts_of(record: Record) -> dict[str, Deal | Adjustment]:
    """The deals and adjustments behind the facts, in the order of entry."""
    evening = record.evening
    parts: dict[str, Deal | Adjustment] = {
        key: evening.games[spot.table].recorded[spot.slot]
        for spot, key in deal_keys(record).items()
    }
    for table, game in enumerate(evening.games):
        seated = [record.identities[name] for name in game.players]
        parts.update(_adjustments(_at(table), game, seated))
    return parts


def _at(table: int) -> str:
    return f"{table}/" if table else ""


def _deal_key(at: str, game: Game, seated: Sequence[str], slot: Slot) -> str:
    """As under a corrected seating: a deal keeps its number, and an exam its maturant."""
    if slot.is_exam:
        return f"{at}{slot.stage}:{seated[slot.leader(len(seated))]}"
    return f"{at}{slot.stage} {game.number_of(slot)}"


def _deal_value(deal: Deal, seated: Sequence[str]) -> tuple[Any, ...]:
    match deal.outcome:
        case Taker(seat):
            return "taker", deal.choice, seated[seat]
        case Queens(takers):
            return "queens", deal.choice, [seated[seat or 0] for seat in takers]
        case Counts(per_seat):
            return "counts", deal.choice, dict(zip(seated, per_seat, strict=True))
        case Skipped(on_paper, meant):
            return "paper" if on_paper else "skipped", None, meant
        case Conceded():
            return "conceded", deal.choice, None
        case other:
            assert_never(other)


def _adjustments(at: str, game: Game, seated: Sequence[str]) -> Iterator[tuple[str, Adjustment]]:
    """The same penalty entered on two phones is one fact; so are a player's totals from paper."""
    seen: Counter[object] = Counter()
    for each in game.adjustments:
        seen[each] += 1
        name = f"adjustment {digest([each.points, each.note, seen[each]])}"
        yield f"{at}{'paper' if each.from_paper else name}:{seated[each.player]}", each


def record_from(facts: Facts, parts: Mapping[str, Deal | Adjustment], header: Header) -> Record:
    """`parts` give the order of entry and what travels with it; `header` gives the id."""
    by_table: dict[int, Facts] = {}
    for key in {**parts, **facts}:
        if key in facts:
            by_table.setdefault(Key.of(key).table, {})[key] = facts[key]
    try:
        games = [_game(table, by_table[table], facts, parts) for table in range(len(by_table))]
        starts = {
            facts[f"name:{identity}"]: points
            for table in range(1, len(games))
            for identity, points in facts[f"{table}/seating"][3].items()
        }
    except (LookupError, ValueError):
        raise Contradiction from None
    games[-1] = replace(games[-1], ended_early="ended" in facts)
    evening, (hundredths, currency) = with_starts(tuple(games), starts), facts.get("stake", (0, ""))
    header = replace(
        header,
        started=facts.get("started"),
        note=facts.get("note", ""),
        stake=Stake(Decimal(hundredths) / 100, currency) if hundredths else None,
        in_statistics=_CHOICES[facts.get("uncounted")],
    )
    seated = {who for table in range(len(games)) for who in facts[f"{_at(table)}seating"][0]}
    renamed = {facts[f"name:{who}"]: who for who in sorted(seated) if facts[f"name:{who}"] != who}
    if len(seated) != len(evening.players):
        raise Contradiction
    return Record(evening, header, renamed=renamed)


def _game(table: int, own: Facts, facts: Facts, parts: Mapping[str, Deal | Adjustment]) -> Game:
    seated, dealer, *change = own[f"{_at(table)}seating"]
    rules = rules_from(facts["rules"]).at_table_of(len(facts["seating"][0]))
    rules = rules_from_stage(rules, change[0], len(seated)) if change else rules
    empty = Game(tuple(facts[f"name:{who}"] for who in seated), seated.index(dealer), rules)
    deals, adjustments = list[Deal](), list[Adjustment]()
    for name, value in own.items():
        key, part = Key.of(name), parts.get(name)
        if isinstance(part, Deal):
            if key.identity:
                slot = Slot.led_by(key.kind, seated.index(key.identity), len(seated))
            else:
                slot = empty.slots_of(key.kind)[int(key.number) - 1]
            deals.append(replace(part, slot=slot, outcome=_outcome(value, seated), choice=value[1]))
        elif part:
            seat = seated.index(key.identity)
            adjustments += (replace(part, player=seat, points=p, note=note) for p, note in value)
    return replace(empty, deals=tuple(deals), adjustments=tuple(adjustments))


def _outcome(value: Sequence[Any], seated: Sequence[str]) -> Outcome:
    match value:
        case "taker", _, who:
            return Taker(seated.index(who))
        case "queens", _, takers:
            return Queens(tuple(map(seated.index, takers)))
        case "counts", _, counts if len(counts) == len(seated):
            return Counts(tuple(counts[who] for who in seated))
        case "skipped" | "paper" as kind, _, meant:
            return Skipped(kind == "paper", meant)
        case "conceded", _, _:
            return Conceded()
    raise Contradiction


def was_played(value: Any) -> bool:
    """Of a deal's fact."""
    return value is not None and value[0] not in ("skipped", "paper")


def of_kinds(keys: Iterable[str], kinds: Sequence[str]) -> list[str]:
    return [key for key in keys if Key.of(key).kind in kinds]
