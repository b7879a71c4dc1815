"""The play in a record: tables, deals and adjustments. A record numbers players, not seats."""

from dataclasses import dataclass, replace
from dataclasses import field as attribute
from typing import assert_never

from scorer.formats import errors
from scorer.formats.fields import (
    Json,
    OtherKeys,
    clean_text,
    field,
    list_of,
    moment_in,
    typed,
    with_unknown,
)
from scorer.formats.house_rules import rules_from, rules_to
from scorer.formats.sub_games import outcome_key
from scorer.rules import errors as rule_errors
from scorer.rules.deal import Deal, Slot
from scorer.rules.errors import Refusal
from scorer.rules.game import TABLE_LIMIT, Game, rules_from_stage
from scorer.rules.house import EXAMS, HouseRules
from scorer.rules.messages import marked
from scorer.rules.names import check_players, clean_name
from scorer.rules.outcomes import Conceded, Counts, Outcome, Skipped, Takers, Typed
from scorer.rules.pack import SUITS, check_seat
from scorer.rules.sitting import Adjustment, Sitting
from scorer.rules.subgames import FreeGame, SubGame
from scorer.rules.table_change import with_starts

_OUTCOME_KEYS = ("taker", "queens", "counts", "skipped", "conceded")
_OWN_OUTCOME_KEYS = ("takers", "points")
"""In a deal of a standard sub-game these are unknown keys, which are kept but not read."""
_PER_PLAYER_KEYS = ("counts", "points")
FIRST_DEAL_KEYS = ("stage", "dealer", "game", "paper", *_OUTCOME_KEYS)
FIRST_ADJUSTMENT_KEYS = ("player", "points", "note", "paper")
NEW_DEAL_KEYS = ("at", "meant", "table")
_BARE_DEAL_KEYS = (*FIRST_DEAL_KEYS, "meant", "table")
_BARE_ADJUSTMENT_KEYS = (*FIRST_ADJUSTMENT_KEYS, "table")


@dataclass
class _Table:
    """One table of a record, while its deals are being gathered."""

    everyone: tuple[str, ...]
    seated: list[int]
    source: Json
    deals: dict[int, Deal] = attribute(default_factory=dict)
    """By their position in the record, from 1."""
    adjustments: list[Adjustment] = attribute(default_factory=list)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.everyone[player] for player in self.seated)

    def seat(self, source: Json, key: str) -> int:
        return self.seat_of(field(source, key, int))

    def seat_of(self, player: int) -> int:
        check_seat(player, len(self.everyone))
        if player not in self.seated:
            raise rule_errors.not_at_that_table(self.everyone[player])
        return self.seated.index(player)

    def queens(self, source: Json) -> tuple[int | None, ...]:
        by_suit = field(source, "queens", dict)
        return tuple(self.seat(by_suit, suit) if suit in by_suit else None for suit in SUITS)

    def counts(self, source: Json, key: str = "counts") -> tuple[int, ...]:
        given = field(source, key, list)
        if len(given) != len(self.everyone):
            raise rule_errors.wrong_number_of_counts(len(given), len(self.everyone))
        for player, count in enumerate(given):
            if count and player not in self.seated:
                raise rule_errors.not_at_that_table(self.everyone[player])
        return tuple([typed(given[player], f"{key}[]", int) for player in self.seated])

    def starts(self, earlier: list[Sitting]) -> dict[str, int]:
        """The totals that this table's newcomers began with."""
        totals = {}
        for start in list_of(self.source, "starts", dict, []):
            name = self.names[self.seat(start, "player")]
            if any(name in sitting.players for sitting in earlier):
                raise rule_errors.not_a_newcomer(name)
            totals[name] = field(start, "points", int)
        return totals

    def sitting(self, rules: HouseRules, *, ended_early: bool) -> Sitting:
        first_dealer = self.seat(self.source, "first_dealer")
        deals = tuple(self.deals.values())
        adjustments = tuple(self.adjustments)
        try:
            return Sitting(self.names, first_dealer, rules, deals, adjustments, ended_early)
        except rule_errors.BadDeal as refusal:
            # The sitting counts its own deals, but the message must count those of the record.
            position = list(self.deals)[refusal.number - 1]
            raise replace(refusal, number=position) from None


def game_from(record: Json, version: int) -> Game:
    everyone = tuple(map(clean_name, list_of(record, "players", str)))
    tables = _tables(record, everyone, version)
    rules = rules_from(field(record, "rules", dict, {}))
    # A wrong table is named before the deals that it makes wrong.
    check_players(tables[0].names)
    tables[0].sitting(rules, ended_early=False)
    rules = rules.at_table_of(len(tables[0].seated))
    for position, source in enumerate(field(record, "deals", list), 1):
        _add_deal(position, source, tables, rules, version)
    for source in list_of(record, "adjustments", dict, []):
        _add_adjustment(source, tables, version)
    ended = field(record, "ended_early", bool, False)
    sittings = list[Sitting]()
    starts: dict[str, int] = {}
    for table in tables:
        table_rules = rules
        if table is not tables[0]:
            first_stage = field(table.source, "from", str)
            table_rules = rules_from_stage(rules, first_stage, len(table.seated))
            starts |= table.starts(earlier=sittings)
        sittings.append(table.sitting(table_rules, ended_early=ended and table is tables[-1]))
    game = with_starts(tuple(sittings), starts)
    if game.players != everyone:
        raise Refusal(
            marked(
                "“players” must list everyone who sat at a table in “tables”, in order of arrival."
            ),
            code="bad_tables",
        )
    return game


def _tables(record: Json, everyone: tuple[str, ...], version: int) -> list[_Table]:
    sources = list_of(record, "tables", dict, []) if version > 1 else []
    if not sources:
        return [_Table(everyone, list(range(len(everyone))), record)]
    if len(sources) > TABLE_LIMIT:
        raise rule_errors.too_many_tables(TABLE_LIMIT)
    tables = [_Table(everyone, list_of(source, "seats", int), source) for source in sources]
    tables[0].source = record
    for table in tables:
        for player in table.seated:
            check_seat(player, len(everyone))
    return tables


def _table_of(keys: OtherKeys, tables: list[_Table], version: int) -> _Table:
    if version == 1:
        return tables[0]
    number = keys.take("table", lambda value: typed(value, "table", int)) or 0
    if number not in range(len(tables)):
        raise errors.bad_value("table")
    return tables[number]


def _add_deal(
    position: int, source: object, tables: list[_Table], rules: HouseRules, version: int
) -> None:
    stage = None
    dealer = None
    own_choice = None
    try:
        source = typed(source, "deals[]", dict)
        keys = OtherKeys(source, FIRST_DEAL_KEYS, version)
        stage = field(source, "stage", str)
        table = _table_of(keys, tables, version)
        slot = Slot(stage, table.seat(source, "dealer"))
        dealer = table.everyone[table.seated[slot.dealer]]
        own = _own_sub_game(source, rules)
        if own and slot.is_exam:
            own_choice = own.name
            if isinstance(own, FreeGame):
                raise rule_errors.not_for_exams()
        if rules.dealer_sits_out:
            source = _with_zero_for(table.seated[slot.dealer], source)
        outcome = _outcome(source, table, keys, own)
        at = keys.take("at", _time)
        choice = field(source, "game", str, "") if slot.is_exam else None
        table.deals[position] = Deal(slot, outcome, choice or None, at, keys.unknown)
    except Refusal as cause:
        label = stage and rules.label_of(stage)
        raise rule_errors.BadDeal(position, label, dealer, cause, own_choice) from None


def _with_zero_for(dealer: int, deal: Json) -> Json:
    """A record has null for a dealer who sits out, and the engine has 0."""
    filled = dict(deal)
    for key in _PER_PLAYER_KEYS:
        figures = deal.get(key)
        if isinstance(figures, list) and figures[dealer : dealer + 1] == [None]:
            filled[key] = [*figures[:dealer], 0, *figures[dealer + 1 :]]
    return filled


def _time(value: object) -> str:
    text = typed(value, "at", str)
    if moment_in(text, "at").tzinfo is None:
        raise errors.bad_value("at")
    return text


def _outcome(source: Json, table: _Table, keys: OtherKeys, own: SubGame | None) -> Outcome:
    """`own` is the deal's sub-game, if that is one of the table's own."""
    possible = (*_OUTCOME_KEYS, *_OWN_OUTCOME_KEYS) if own else _OUTCOME_KEYS
    given = [key for key in possible if source.get(key) is not None and source[key] is not False]
    match given:
        case ["skipped"] if field(source, "skipped", bool):
            meant = keys.take("meant", lambda value: typed(value, "meant", bool))
            return Skipped(on_paper=source.get("paper") is True, meant=bool(meant))
        case ["conceded"] if field(source, "conceded", bool):
            return Conceded()
        case _ if own:
            if given != [outcome_key(own)]:
                raise Refusal(
                    marked("A played deal of this sub-game needs “{key}”, and no other result."),
                    code="not_its_outcome",
                    key=outcome_key(own),
                )
            keys.unknown.pop(outcome_key(own), None)
            return _own_outcome(source, table, own)
        case ["taker"]:
            return Takers((table.seat(source, "taker"),))
        case ["queens"]:
            return Takers(table.queens(source))
        case ["counts"]:
            return Counts(table.counts(source))
    raise Refusal(
        marked("A deal needs exactly one of taker, queens, counts, skipped and conceded."),
        code="not_one_outcome",
    )


def _own_outcome(source: Json, table: _Table, sub_game: SubGame) -> Outcome:
    match outcome_key(sub_game):
        case "takers":
            takers = list_of(source, "takers", int)
            if len(takers) != len(sub_game.prices):
                raise Refusal(
                    marked(
                        "“takers” needs one seat for each thing (seats: {given}, things: {things})."
                    ),
                    code="wrong_number_of_takers",
                    given=len(takers),
                    things=len(sub_game.prices),
                )
            return Takers(tuple(map(table.seat_of, takers)))
        case "points":
            return Typed(table.counts(source, "points"))
    return Counts(table.counts(source))


def _own_sub_game(deal: Json, rules: HouseRules) -> SubGame | None:
    """The sub-game that a written deal was played as, if that is one of the table's own."""
    key = deal.get("game") if deal["stage"] in EXAMS else deal["stage"]
    return rules.own_sub_games.get(key) if isinstance(key, str) else None


def own_outcome_keys(deal: Json, rules: HouseRules) -> tuple[str, ...]:
    """The keys that decide a written deal's score, beyond those that every deal can have."""
    return _OWN_OUTCOME_KEYS if _own_sub_game(deal, rules) else ()


def _add_adjustment(source: Json, tables: list[_Table], version: int) -> None:
    keys = OtherKeys(source, FIRST_ADJUSTMENT_KEYS, version)
    table = _table_of(keys, tables, version)
    note = clean_text(field(source, "note", str, ""))
    seat = table.seat(source, "player")
    points = field(source, "points", int)
    from_paper = source.get("paper") is True
    after_deals = _take_after_deals(keys)
    table.adjustments.append(Adjustment(seat, points, note, from_paper, keys.unknown, after_deals))


def _take_after_deals(keys: OtherKeys) -> int | None:
    """Stored records may hold anything under this key. What is not a count stays unknown."""
    value = keys.unknown.get("after_deals")
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not int or value < 0:
        return None
    del keys.unknown["after_deals"]
    return value


def game_to(game: Game) -> Json:
    deals = []
    adjustments = []
    for table, sitting in enumerate(game.sittings):
        seated = game.seated[table]
        place: Json = {"table": table} if table else {}
        for deal in sitting.deals:
            known = place | _deal_to(deal, game, seated)
            reserved = (*NEW_DEAL_KEYS, *own_outcome_keys(known, game.rules))
            deals.append(with_unknown(known, deal.unknown, reserved))
        for adjustment in sitting.adjustments:
            known = _adjustment_to(adjustment, seated, place)
            adjustments.append(with_unknown(known, adjustment.unknown, NEW_DEAL_KEYS))
    return {
        "players": list(game.players),
        "first_dealer": game.sittings[0].first_dealer,
        "rules": rules_to(game.rules),
        **({"tables": _tables_to(game)} if game.table else {}),
        "deals": deals,
        "adjustments": adjustments,
        "ended_early": game.sitting.ended_early,
    }


def _adjustment_to(adjustment: Adjustment, seated: tuple[int, ...], place: Json) -> Json:
    written: Json = {
        "player": seated[adjustment.player],
        "points": adjustment.points,
        "note": adjustment.note,
        **place,
    }
    if adjustment.from_paper:
        written["paper"] = True
    if adjustment.after_deals is not None:
        written["after_deals"] = adjustment.after_deals
    return written


def bare_play(game: Game) -> Json:
    """The play without its times, unknown keys and order of entry."""
    play = game_to(game)
    deals = [
        with_only((*_BARE_DEAL_KEYS, *own_outcome_keys(deal, game.rules)), deal)
        for deal in play["deals"]
    ]
    adjustments = [with_only(_BARE_ADJUSTMENT_KEYS, made) for made in play["adjustments"]]
    return play | {"deals": sorted(deals, key=repr), "adjustments": sorted(adjustments, key=repr)}


def with_only(kept_keys: tuple[str, ...], source: Json) -> Json:
    return {key: source[key] for key in kept_keys if key in source}


def _tables_to(game: Game) -> list[Json]:
    tables: list[Json] = []
    arrived: set[int] = set()
    for sitting, seated in zip(game.sittings, game.seated, strict=True):
        written: Json = {"seats": list(seated)}
        if tables:
            newcomers = [player for player in seated if player not in arrived]
            written["first_dealer"] = seated[sitting.first_dealer]
            written["from"] = sitting.rules.stages[0]
            written["starts"] = [
                {"player": player, "points": game.starting_totals[player]} for player in newcomers
            ]
        tables.append(written)
        arrived.update(seated)
    return tables


def _deal_to(deal: Deal, game: Game, seated: tuple[int, ...]) -> Json:
    written: Json = {"stage": deal.slot.stage, "dealer": seated[deal.slot.dealer]}
    if deal.choice:
        written["game"] = deal.choice
    match deal.outcome:
        case Takers(seats):
            takers = [seated[seat or 0] for seat in seats]
            written |= _takers_to(takers, is_own=deal.sub_game_key in game.rules.own_sub_games)
        case Counts(per_seat):
            counts = dict(zip(seated, per_seat, strict=True))
            written["counts"] = [counts.get(player) for player in range(len(game.players))]
        case Typed(per_seat):
            points = dict(zip(seated, per_seat, strict=True))
            written["points"] = [points.get(player) for player in range(len(game.players))]
        case Skipped(on_paper, meant):
            flags = {"skipped": True, "paper": on_paper, "meant": meant}
            written |= {key: True for key, holds in flags.items() if holds}
        case Conceded():
            written["conceded"] = True
        case other:
            assert_never(other)
    for key in _PER_PLAYER_KEYS:
        if game.rules.dealer_sits_out and key in written:
            written[key][written["dealer"]] = None
    if deal.at:
        written["at"] = deal.at
    return written


def _takers_to(takers: list[int], *, is_own: bool) -> Json:
    """The standard sub-games have one thing or the four queens, and a key for each case."""
    if is_own:
        return {"takers": takers}
    if len(takers) == 1:
        return {"taker": takers[0]}
    return {"queens": dict(zip(SUITS, takers, strict=True))}
