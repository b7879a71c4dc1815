"""Three or four phones play, correct, undo, delete and exchange one game, in a seeded order.

They also join, part and rename people.
"""

import random
from contextlib import suppress
from datetime import datetime

import pytest

from scorer.formats.link import code_of
from scorer.library import changes
from scorer.library.backup import Backup
from scorer.library.importing import Import
from scorer.library.library import Library
from scorer.merging.merge import Side
from scorer.rules.errors import Refusal
from scorer.seasons.season import Season, Selection
from storage.shelf import Store
from tests import examples, samples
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


class Phone:
    def __init__(self):
        self.medium = Memory()
        self.restart()

    def restart(self):
        self.library = Library(Store(self.medium))

    async def take(self, data, bring_back):
        incoming = Import(self.library, bring_back=bring_back)
        async for _ in incoming.of_file("sent", data):
            pass
        assert incoming.report.refused.kept == []

    async def standings(self):
        await self.library.read_all()
        summaries = self.library.catalogue.summaries()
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
        self.dice = random.Random(seed)
        self.phones = [Phone() for _ in range(self.dice.randint(3, 4))]
        start = samples.record(samples.sitting(deals=self.dice.choice([0, 5, 31, 35])))
        self.key = await self.phones[0].library.create(start, datetime(2026, 3, 1))
        self.had, self.changed, self.rejected, self.sent = {play_of(start)}, [], set(), []
        self.a_deal_was_removed = False
        for phone in self.phones[1:]:
            await self.exchange(self.phones[0], phone)
        return self

    def stored(self, phone):
        return phone.library.files.read(self.key)

    async def keep_score(self, phone, undo=False):
        if self.stored(phone).deleted:
            await phone.library.set_deleted(self.key, deleted=False)
        open_game = await phone.library.open(self.key)
        before = open_game.record
        with suppress(Refusal):
            await (
                open_game.undo(before) if undo else open_game.apply(any_change(self.dice, before))
            )
        if play_of(open_game.record) != play_of(before):
            self.had.add(play_of(open_game.record))
            self.changed.append(before)
        self.a_deal_was_removed |= len(played(open_game.record)) < len(played(before))

    async def change_people(self, phone):
        await phone.library.read_all()
        tables = phone.library.catalogue.tables()
        names = [*self.stored(phone).record.game.players, *NAMES[:4]]
        await phone.library.people.change(
            lambda people: change_at_random(self.dice, people, tables, names)
        )

    async def answer(self, phone):
        while self.stored(phone).record.rivals and not self.stored(phone).deleted:
            open_game, side = await phone.library.open(self.key), self.dice.choice(list(Side))
            copies = (open_game.record, open_game.record.rivals[0])
            await open_game.apply(changes.Choose(open_game.record, side))
            given_up = [each for each in copies if play_of(each) != play_of(open_game.record)]
            self.changed += given_up
            self.rejected |= set(map(play_of, given_up))

    async def exchange(self, giver, taker, bring_back=True):
        record, gone = self.stored(giver)[0], self.stored(giver).deleted
        by_link = not gone and self.dice.random() < 0.5
        data = code_of(record).encode() if by_link else giver.backup()
        self.sent.append((data, [] if gone else [record, *([] if by_link else record.rivals)]))
        await self.deliver(*self.sent[-1], taker, bring_back)

    async def deliver(self, data, copies, taker, bring_back):
        if not taker.library.files.stamps():
            await taker.take(data, bring_back)
            return
        before = self.stored(taker)
        await taker.take(data, bring_back)
        after = self.stored(taker)
        if before.deleted and not (bring_back and copies):
            assert after == before, "a deleted game stays deleted"
            return
        assert not after.deleted and len(taker.library.files.stamps()) == 1
        assert play_of(after.record) in self.had
        if len(played(after.record)) < len(played(before.record)):
            assert play_of(before.record) in self.rejected, "deals go only by a choice"
        accounted_for = (after.record, *after.record.rivals, *self.changed)
        for copy in (before.record, *before.record.rivals, *copies):
            assert any(played(copy) <= played(other) for other in accounted_for)

    async def agree(self):
        first, *others = self.phones
        for phone in self.phones:
            await phone.library.set_deleted(self.key, deleted=False)
        for _ in range(2):
            for phone in others:
                await self.answer(phone)
                await self.exchange(phone, first)
                await self.answer(first)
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
        assert len({phone.library.people.current for phone in self.phones}) == 1
        assert len({await phone.standings() for phone in self.phones}) == 1


@pytest.mark.many_examples
@pytest.mark.parametrize("seed", SEEDS)
@in_a_loop
async def test_phones_that_do_anything_in_any_order_invent_nothing_lose_nothing_and_agree(seed):
    group = await Group().sit_down(seed)
    dice = group.dice
    for _ in range(48):
        phone, other = dice.sample(group.phones, 2)
        match dice.choice("ppppuuxxxxoarrdnnn"):
            case "p":
                await group.keep_score(phone)
            case "u":
                await group.keep_score(phone, undo=True)
            case "x":
                await group.exchange(phone, other, bring_back=dice.random() < 0.5)
            case "o":  # An old link or backup turns up.
                await group.deliver(*dice.choice(group.sent), phone, bring_back=False)
            case "a":
                await group.answer(phone)
            case "n":
                await group.change_people(phone)
            case "r":
                phone.restart()
            case "d":
                await phone.library.set_deleted(group.key, deleted=True)
        if len(group.stored(other).record.rivals) > 2:
            await other.library.set_deleted(group.key, deleted=False)
            await group.answer(other)
    await group.agree()


@pytest.mark.many_examples
@pytest.mark.parametrize("seed", SEEDS)
@in_a_loop
async def test_with_one_keeper_at_a_time_only_a_removed_deal_raises_a_question(seed):
    group = await Group().sit_down(seed)
    dice, keeper = group.dice, group.phones[0]
    for _ in range(8):
        for _ in range(dice.randint(0, 3)):
            await group.keep_score(keeper, undo=dice.random() < 0.1)
        giver, keeper = keeper, dice.choice([each for each in group.phones if each is not keeper])
        await group.exchange(giver, keeper)
        await group.deliver(*dice.choice(group.sent), keeper, bring_back=False)
        ours = group.stored(keeper).record
        if ours.rivals:
            assert group.a_deal_was_removed
            return
        assert play_of(ours) == play_of(group.stored(giver).record)
