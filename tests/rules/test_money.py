from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorer.rules import corrections
from scorer.rules.game import Game
from scorer.rules.money import Stake, balances, payments
from scorer.rules.sitting import Sitting
from tests.refusals import refused_as

rates = st.integers(1, 100_000).map(lambda cents: Decimal(cents) / 100) | st.integers(1, 9).map(
    Decimal
)
tables = st.lists(st.integers(-1000, 1000) | st.integers(0, 3), min_size=3, max_size=6)


def settled(totals, rate):
    game = Game.of(corrections.totals_only("ABCDEF"[: len(totals)], totals))
    return balances(game, Stake(Decimal(rate)))


@pytest.mark.parametrize(
    ("totals", "rate", "expected"),
    [
        ((-3, -24, -109, -118), "2", "121 79 -91 -109"),
        ((10, 10, 0), "1", "3 3 -6"),
        ((0, 10, 10), "1", "-6 3 3"),
        ((1, 1, 1, 0, 0, 0), "1", "1 1 1 -1 -1 -1"),
        ((0, 0, 0, 2), "1", "0 0 -1 1"),
        ((1, 0, 0), "0.1", "0.06 -0.03 -0.03"),
        ((1, 0, 0), "3.00", "2 -1 -1"),
    ],
)
def test_balances_worked_out_on_paper(totals, rate, expected):
    assert settled(totals, rate) == tuple(map(Decimal, expected.split()))


@given(tables, rates)
def test_balances_sum_to_nothing_and_lie_within_a_unit_of_the_exact_ones(totals, rate):
    found, unit = settled(totals, rate), Fraction(1, 1 if rate % 1 == 0 else 100)
    assert sum(found) == 0
    for total, balance in zip(totals, found, strict=True):
        exact = (total - Fraction(sum(totals), len(totals))) * Fraction(rate)
        assert abs(Fraction(balance) - exact) < unit
        assert Fraction(balance) % unit == 0


@given(tables, rates)
def test_a_higher_total_never_gets_less(totals, rate):
    pairs = list(zip(totals, settled(totals, rate), strict=True))
    assert all(a_gets >= b_gets for a, a_gets in pairs for b, b_gets in pairs if a > b)


@given(tables, rates)
def test_the_payments_settle_everyone_and_are_fewer_than_the_players(totals, rate):
    owed = settled(totals, rate)
    left, made = list(owed), payments(owed)
    for payer, payee, amount in made:
        assert amount > 0 and owed[payer] < 0 < owed[payee]
        left[payer] += amount
        left[payee] -= amount
    assert not any(left)
    assert len(made) < len(totals)


def test_equal_debts_are_paired_so_that_fewer_payments_are_made():
    # Paying the largest debt to the largest claim each time would take four payments.
    made = payments([Decimal(each) for each in (-4, -3, -2, 5, 4)])
    assert made == [(0, 4, 4), (1, 3, 3), (2, 3, 2)]


@pytest.mark.parametrize("owed", [(1, 1, 1), (-1, -1, 0), (-5, 2, 2)])
def test_balances_that_cannot_be_settled_are_an_error_and_no_endless_loop(owed):
    with pytest.raises(ValueError, match="do not add up"):
        payments([Decimal(each) for each in owed])


def test_each_table_settles_against_the_mean_of_those_who_sat_at_it():
    first = corrections.with_paper_totals(Sitting(tuple("ABC")), (9, 3, 0))
    second = corrections.with_paper_totals(Sitting(tuple("ABDE")), (0, 8, 4, 8))
    game = Game((first, second), starts=(("D", 100), ("E", 0)))
    # The means are 4 and 5. A newcomer's starting total was not won from anybody.
    assert balances(game, Stake(Decimal(1))) == (5 - 5, -1 + 3, -4, -1, 3)


@pytest.mark.parametrize("rate", ["0", "-1", "1000.01", "0.005", "NaN", "Infinity", "1E+999"])
def test_an_impossible_stake_is_refused(rate):
    with refused_as("bad_stake"):
        Stake(Decimal(rate))


@pytest.mark.parametrize("currency", ["korunovka", "K\n"])
def test_an_impossible_currency_is_refused(currency):
    with refused_as("bad_currency"):
        Stake(Decimal(1), currency)
