"""Three or four simulated phones keep one game, and exchange it in a seeded order.

They play, correct, undo, remove things, answer either way, delete and erase. They also join, part
and rename people.
"""

import random
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from itertools import count
from typing import NamedTuple

import pytest

from scorer.formats.link import code_of
from scorer.library.erasing import erase
from scorer.library.games import changes
from scorer.library.library import Library
from scorer.library.transfer.backup import Backup
from scorer.library.transfer.importing import Import
from scorer.merging.merge import Side
from scorer.rules.errors import Refusal
from scorer.rules.money import Stake
from scorer.rules.sitting import Adjustment
from scorer.seasons.season import Season, Selection
from storage.shelf import Store
from tests import examples, samples, strategies
from tests.headless import in_a_loop
from tests.memory import Memory
from tests.merging.copies import any_change
from tests.people.test_people_merging import NAMES, change_at_random

SEEDS = range(examples.up_to(200, quickly=6))


def play_of(record):
    """All that decides the score, worked out without the package that is being tested."""
    tables = []
    for sitting in record.game.sittings:
        adjustments = sorted((each.player, each.points) for each in sitting.adjustments)
        deals = frozenset(sitting.deals)
        tables.append(
            (sitting.players, sitting.first_dealer, deals, *adjustments, sitting.ended_early)
        )
    return tuple(tables), record.game.starts


def played(record):
    return {(spot, deal) for spot, deal in record.game.deals() if deal.was_played}


def fields_of(record):
    header = record.header
    return {"play": play_of(record), "note": header.note, "stake": header.stake}


def differing(one, other):
    return {name for name, value in fields_of(one).items() if value != fields_of(other)[name]}


def extras_of(record):
    """What keepers add and remove. Each is made only once, so it can be known again."""
    adjustments = (each for sitting in record.game.sittings for each in sitting.adjustments)
    reasons = {each.note for each in adjustments}
    extras = {*reasons, record.header.note, record.header.stake}
    return {each for each in extras if isinstance(each, Stake) or str(each).startswith("no. ")}


class Sent(NamedTuple):
    data: bytes
    copies: list
    heard_of: frozenset
    """The removals that the sender could have heard of."""


class Phone:
    def __init__(self, files=()):
        self.medium = Memory(files)
        self.removed, self.heard_of, self.echoed = {}, set(), set()
        self.restart()

    def restart(self):
        self.library = Library(Store(self.medium))

    async def take(self, data, bring_back):
        incoming = Import(self.library, bring_back=bring_back)
        async for _ in incoming.of_file("sent", data):
            pass
        assert incoming.report.refused.kept == []
        return incoming.report

    async def standings(self):
        await self.library.read_all()
        summaries = self.library.game_index.summaries()
        season = Season(summaries, self.library.people.current, Selection(), ())
        assert all(each.games <= 1 for each in season.standings), "there is only one game"
        return tuple((each.name, each.wins, each.points) for each in season.standings)

    def backup(self):
        backup = Backup(self.library)
        list(backup.gather())
        return backup.files("b.json")[0][1]


class Group:
    """Notes every play that a keeper had, and every one that a keeper changed or chose against."""

    async def sit_down(self, seed):
        self.dice, self._read = random.Random(seed), {}
        self.phones = [Phone() for _ in range(self.dice.randint(3, 4))]
        start = samples.record(samples.sitting(deals=self.dice.choice([0, 5, 31, 35])))
        self.key = await self.phones[0].library.create(start, datetime(2026, 3, 1))
        self.had, self.changed, self.sent, self.numbers = {play_of(start)}, [], [], count(1)
        self.was_erased = False
        for phone in self.phones[1:]:
            await self.exchange(self.phones[0], phone)
        return self

    def stored(self, phone):
        """Checking a game takes long, so each state of its file is read only once."""
        data = phone.medium.read(f"games/{self.key}.json")
        if data not in self._read:
            self._read[data] = phone.library.files.read(self.key)
        return self._read[data]

    def holds_it(self, phone):
        return bool(phone.library.files.statuses())

    def an_extra_or_its_removal(self, record):
        number = next(self.numbers)
        table = record.game.table
        options = [
            changes.Adjust(record, table, Adjustment(0, -number, f"no. {number}")),
            changes.SetNote(record, f"no. {number}"),
            changes.SetStake(record, Stake(Decimal(number), "Kč")),
            changes.SetNote(record, ""),
            changes.SetStake(record, None),
        ]
        for adjustment in record.game.sitting.adjustments:
            options += [changes.RemoveAdjustment(record, table, adjustment)] * 2
        return self.dice.choice(options)

    def the_next_deal(self, record):
        spot = record.game.next_spot
        if spot is None:
            return changes.SetNote(record, record.header.note)
        deal = strategies.deal(self.dice, spot.slot, record.game.sitting.size)
        return changes.PutDeal(record, spot.table, deal)

    def any_change(self, record):
        return any_change(self.dice, record)

    async def keep_score(self, phone, make_change):
        """With no `make_change`, the keeper undoes."""
        if self.stored(phone).deleted:
            await phone.library.set_deleted(self.key, deleted=False)
        open_game = await phone.library.open(self.key)
        before = open_game.record
        with suppress(Refusal):
            await (open_game.apply(make_change(before)) if make_change else open_game.undo(before))
        self.note_own_change(phone, before, open_game.record)

    def note_own_change(self, phone, before, after):
        if play_of(after) != play_of(before):
            self.had.add(play_of(after))
            self.changed.append(before)
        for extra in extras_of(before) - extras_of(after):
            phone.removed[extra] = next(self.numbers)
            phone.heard_of.add(phone.removed[extra])
        for extra in extras_of(after):
            phone.removed.pop(extra, None)

    async def erase(self, phone):
        stored = self.stored(phone).record
        self.changed += [stored, *stored.rivals]
        await phone.library.set_deleted(self.key, deleted=True)
        await erase(phone.library, self.key)
        phone.removed.clear()
        self.was_erased = True

    async def change_people(self, phone):
        await phone.library.read_all()
        tables = phone.library.game_index.tables()
        names = [*self.stored(phone).record.game.players, *NAMES[:4]]
        await phone.library.people.change(
            lambda people: change_at_random(self.dice, people, tables, names)
        )

    async def answer(self, phone, wanted=None):
        """Either way, or where it can, so that the game is like `wanted`."""
        while self.stored(phone).record.rivals and not self.stored(phone).deleted:
            open_game = await phone.library.open(self.key)
            before = open_game.record
            choices = [changes.Choose(before, side) for side in self.dice.sample(list(Side), 2)]
            if wanted:
                choices.sort(key=lambda each: len(differing(each.apply(before), wanted)))
            await open_game.apply(choices[0])
            self.changed += [before, *before.rivals]
            self.note_own_change(phone, before, open_game.record)

    async def exchange(self, giver, taker, bring_back=True):
        record, gone = self.stored(giver)[0], self.stored(giver).deleted
        by_link = not gone and self.dice.random() < 0.5
        data = code_of(record).encode() if by_link else giver.backup()
        copies = [] if gone else [record, *([] if by_link else record.rivals)]
        self.sent.append(Sent(data, copies, frozenset(giver.heard_of)))
        await self.deliver(self.sent[-1], taker, bring_back)

    async def deliver(self, sent, taker, bring_back):
        taker.heard_of |= sent.heard_of
        taker.echoed |= sent.heard_of
        if not self.holds_it(taker):
            await taker.take(sent.data, bring_back)
            assert self.holds_it(taker) == bool(bring_back and sent.copies), "erased stays erased"
            return
        before = self.stored(taker)
        report = await taker.take(sent.data, bring_back)
        after = self.stored(taker)
        if before.deleted and not (bring_back and sent.copies):
            assert after == before, "a deleted game stays deleted"
            return
        assert not after.deleted and len(taker.library.files.statuses()) == 1
        before, after = before.record, after.record
        assert play_of(after) in self.had
        assert len(played(after)) >= len(played(before)), "deals go only by an answer here"
        accounted_for = (after, *after.rivals, *self.changed)
        for copy in (before, *before.rivals, *sent.copies):
            assert any(played(copy) <= played(other) for other in accounted_for)
        # A rival that was waiting here may be merged now, and may have heard of more.
        heard_of = taker.echoed if before.rivals else sent.heard_of
        for extra in extras_of(after) & taker.removed.keys():
            assert taker.removed.pop(extra) in heard_of, f"the removal of {extra} must hold"
        if differing(before, after):
            await self.check_update(sent, taker, report, before, after)

    async def check_update(self, sent, taker, report, before, after):
        [update] = report.updates
        assert set(update.fields) >= differing(before, after)
        if before.game.players == after.game.players:
            moves = zip(after.game.players, before.game.totals, after.game.totals, strict=True)
            assert update.totals == [move for move in moves if move[1] != move[2]]
        twin = Phone(taker.medium.files)
        open_game = await twin.library.open(self.key)
        assert (await open_game.undo(after)).kind is changes.ChangeKind.UPDATE
        await twin.take(sent.data, bring_back=False)
        assert not differing(self.stored(twin).record, before), "it does not apply again"

    async def agree(self):
        first, *others = self.phones
        for phone in self.phones:
            if not self.holds_it(phone):
                await self.deliver(self.sent[0], phone, bring_back=True)
            await phone.library.set_deleted(self.key, deleted=False)
        await self.answer(first)
        for phone in others:
            await self.answer(phone)
            await self.exchange(phone, first)
            await self.answer(first)
        for phone in others:
            await self.exchange(first, phone)
            await self.answer(phone, wanted=self.stored(first).record)
        for phone in others:
            await self.exchange(phone, first)
        for phone in others:
            await self.exchange(first, phone)
        records = [self.stored(phone).record for phone in self.phones]
        assert [record.rivals for record in records] == [()] * len(records)
        assert len({(play_of(each), repr(each.header)) for each in records}) == 1
        await self.agree_on_people()

    async def agree_on_people(self):
        """A link holds no people, so this takes backups."""
        first, *others = self.phones
        for phone in others:
            await first.take(phone.backup(), bring_back=False)
        for phone in others:
            await phone.take(first.backup(), bring_back=False)
        for phone in self.phones:
            phone.restart()
        # A phone does not take back a name that it has erased, unless a game has that name.
        if not self.was_erased:
            assert len({phone.library.people.current for phone in self.phones}) == 1
        assert len({await phone.standings() for phone in self.phones}) == 1


@pytest.mark.many_examples
@pytest.mark.parametrize("seed", SEEDS)
@in_a_loop
async def test_phones_that_do_anything_in_any_order_invent_nothing_lose_nothing_and_agree(seed):
    group = await Group().sit_down(seed)
    dice = group.dice
    actions = "pppeeeeuuxxxxxxxooaaarrdnnn" + "D" * (seed % 2)
    for _ in range(64):
        phone, other = dice.sample(group.phones, 2)
        if not group.holds_it(phone):
            await group.deliver(dice.choice(group.sent), phone, bring_back=dice.random() < 0.7)
            continue
        match dice.choice(actions):
            case "p":
                await group.keep_score(phone, group.any_change)
            case "e":
                await group.keep_score(phone, group.an_extra_or_its_removal)
            case "u":
                await group.keep_score(phone, None)
            case "x":
                await group.exchange(phone, other, bring_back=dice.random() < 0.5)
            case "o":  # An old link or backup turns up.
                await group.deliver(dice.choice(group.sent), phone, bring_back=False)
            case "D":
                await group.erase(phone)
            case "a":
                await group.answer(phone)
            case "n":
                await group.change_people(phone)
            case "r":
                phone.restart()
            case "d":
                await phone.library.set_deleted(group.key, deleted=True)
        for each in filter(group.holds_it, group.phones):
            if len(group.stored(each).record.rivals) > 1:
                await each.library.set_deleted(group.key, deleted=False)
                await group.answer(each)
    await group.agree()


@pytest.mark.many_examples
@pytest.mark.parametrize("seed", SEEDS)
@in_a_loop
async def test_what_is_removed_after_a_hand_over_holds_whatever_the_other_phone_does(seed):
    group = await Group().sit_down(seed)
    dice = group.dice
    for _ in range(6):
        giver, taker = dice.sample(group.phones, 2)
        await group.keep_score(giver, group.an_extra_or_its_removal)
        await group.exchange(giver, taker)
        await group.answer(taker, wanted=group.stored(giver).record)
        await group.keep_score(giver, None)
        await group.keep_score(taker, dice.choice([group.the_next_deal, group.any_change]))
        if dice.random() < 0.4:
            await group.keep_score(taker, None)
        await group.exchange(taker, giver)
        await group.answer(giver)
    await group.agree()


@pytest.mark.many_examples
@pytest.mark.parametrize("seed", SEEDS)
@in_a_loop
async def test_with_one_keeper_at_a_time_who_only_adds_deals_nothing_is_asked(seed):
    group = await Group().sit_down(seed)
    dice, keeper = group.dice, group.phones[0]
    for _ in range(8):
        for _ in range(dice.randint(0, 3)):
            await group.keep_score(keeper, group.the_next_deal)
        giver, keeper = keeper, dice.choice([each for each in group.phones if each is not keeper])
        await group.exchange(giver, keeper)
        await group.deliver(dice.choice(group.sent), dice.choice(group.phones), bring_back=False)
        giver.restart()
        assert [group.stored(phone).record.rivals for phone in group.phones] == [()] * len(
            group.phones
        )
        assert play_of(group.stored(keeper).record) == play_of(group.stored(giver).record)
