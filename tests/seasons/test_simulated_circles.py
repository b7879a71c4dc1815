"""Simulated months in which circles take turns on one phone, against figures worked out by hand."""

import random
from datetime import date, datetime, timedelta
from fractions import Fraction
from typing import NamedTuple

import pytest

from scorer.formats.link import link_to, read_link
from scorer.formats.record import from_json, to_json
from scorer.library.rematches import Rematches
from scorer.seasons.groups import proposed_group
from scorer.seasons.season import Selection, Span
from tests import samples, simulated_seasons
from tests.rules.by_hand import SimulatedEvening
from tests.simulated_seasons import CIRCLES, NAMES, Circle, person_called
from tests.transfers import backup_files, backup_with, imported

FIRST_EVENING = datetime.fromisoformat("2025-11-03T19:00:00+01:00")
EVENINGS = 24
SPANS = [
    (Span(), ""),
    (Span.of_year(2025), "2025"),
    (Span.of_month(date(2025, 12, 9)), "2025-12"),
    (Span.of_month(date(2026, 1, 31)), "2026-01"),
]


class Played(NamedTuple):
    circle: Circle
    day: str
    totals: dict
    had_a_stake: bool


class Months:
    """Plays into a library, and notes beside it what should count."""

    def __init__(self, library, seed):
        self.library = library
        self.dice = random.Random(seed)
        self.played = {}

    async def play(self, circles):
        for number in range(EVENINGS):
            circle = circles[number] if number < len(circles) else self.dice.choice(circles)
            now = FIRST_EVENING + timedelta(days=4 * number)
            key = await self._evening(
                circle, now, is_standard=number % 5 == 4, by_link=number % 7 == 6
            )
            if number % 4 == 3:
                await self._rematch(key, now + timedelta(hours=2))
            if number % 6 == 5:
                await self.library.set_deleted(key, deleted=True)
                del self.played[key]

    async def _evening(self, circle, now, is_standard, by_link):
        people = self.dice.sample(circle.people, self.dice.randint(4, len(circle.people)))
        names = [self.dice.choice(NAMES[person]).strip() for person in people]
        sits_out = circle.dealer_sits_out and not is_standard
        evening = SimulatedEvening(self.dice, names, 0, 1, sits_out=sits_out)
        document = evening.record | {"id": f"1-{now:%j}", "started": now.isoformat()}
        if not is_standard:
            document["stake"] = {"per_point": float(circle.per_point), "currency": circle.currency}
        label = self.dice.choice([circle.label, circle.label.upper()])
        record = from_json(document).with_header(group=label)
        if by_link:
            record = await self._from_a_friend(record)
        key = (await self.library.receive(record)).key
        self.played[key] = Played(circle, str(now.date()), _by_person(evening), not is_standard)
        return key

    async def _from_a_friend(self, record):
        await self.library.read_all()
        record = read_link(link_to(record, ""))
        label = record.header.group
        groups = self.library.seasons.groups
        if label:
            label = proposed_group(label, record.game.players, groups, self.library.people.current)
        return record.with_header(group=label)

    async def _rematch(self, key, now):
        """Its deals come in a copy with no label, so only the rematch can have filed it."""
        library = self.library
        again = await Rematches(library, library.store).start_or_join(await library.open(key), now)
        blank = to_json(library.files.load(again))
        blank.pop("group", None)
        rules = blank.get("rules", {})
        evening = SimulatedEvening(
            self.dice,
            blank["players"],
            blank["first_dealer"],
            rules.get("deals_per_stage"),
            sits_out=rules.get("dealer_sits_out", False),
        )
        await library.receive(from_json(blank | {"deals": evening.deals}))
        self.played[again] = self.played[key]._replace(totals=_by_person(evening))


def _by_person(evening):
    return {person_called(name): total for name, total in evening.totals.items()}


def assert_agrees(season, games):
    assert len(season.games) == len(games)
    table = {
        person_called(each.name): (each.games, each.wins, each.average_place, each.points)
        for each in season.standings
    }
    assert table == simulated_seasons.table((None, None, game.totals, []) for game in games)
    staked = [(game.circle, game.totals) for game in games if game.had_a_stake]
    balances = simulated_seasons.balances(staked)
    assert set(season.currencies) == set(balances)
    for currency, left in balances.items():
        payments = [payment for payment in season.payments if payment.currency == currency]
        assert len(payments) < len(left)
        for payer, payee, amount, _ in payments:
            payer, payee = person_called(payer), person_called(payee)
            assert 0 < Fraction(amount) <= min(-left[payer], left[payee])
            left[payer] += Fraction(amount)
            left[payee] -= Fraction(amount)
        assert not any(left.values())


@pytest.mark.parametrize(("seed", "circles"), [(1, CIRCLES[:2]), (2, CIRCLES), (3, CIRCLES[1:])])
def test_each_circle_has_its_own_season_and_payments_on_both_phones(tmp_path, seed, circles):
    phone, new_phone = (samples.library_in(tmp_path / name) for name in ("old", "new"))
    imported(phone, backup_with(people=simulated_seasons.PEOPLE))
    months = Months(phone, seed)
    samples.run(months.play(circles))
    samples.run(phone.read_all())
    imported(new_phone, *backup_files(phone))
    samples.run(new_phone.read_all())

    newest = list(months.played.values())[-1]
    for library in (phone, new_phone):
        groups = library.seasons.groups
        assert len(groups) == len(circles)
        assert groups[0].name.upper() == newest.circle.label.upper()
        for span, days in SPANS:
            in_span = [game for game in months.played.values() if game.day.startswith(days)]
            assert_agrees(library.seasons.of(Selection(span)), in_span)
            for circle in circles:
                season = library.seasons.of(Selection(span, group=circle.label))
                assert_agrees(season, [game for game in in_span if game.circle is circle])
