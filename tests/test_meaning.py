from datetime import UTC, date, datetime, timedelta, timezone
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from worldsim.meaning import as_number, mentions, same
from worldsim.simulation import spelling

CURRENCIES = st.sampled_from(["USD", "GBP", "EUR", "CHF"])
MOMENTS = st.integers(0, 10**7).map(lambda minutes: datetime(2020, 1, 1, tzinfo=UTC) + timedelta(minutes=minutes))


@given(st.integers(1, 10**8), CURRENCIES)
def test_an_amount_is_found_as_it_is_spelt_and_no_other_is(cents, currency):
    amount, spelt = cents / 100, spelling.money(cents / 100, currency)
    assert as_number(spelt) == amount
    assert mentions(f"It comes to {spelt}, all in.", amount)
    assert not any(mentions(f"It comes to {spelt}.", other) for other in (amount * 10, amount + 0.01, amount + 1000))


@given(MOMENTS, CURRENCIES, st.integers(0, 99))
def test_a_time_is_found_as_it_is_spelt_and_no_other_is(moment, currency, seed):
    rng = Random(seed)
    text = f"{spelling.calendar_day(moment.date(), currency, rng)} at {spelling.clock(moment, currency, rng.random())}."
    assert mentions(text, moment.isoformat()) and mentions(text, moment.date().isoformat())
    for shift in (timedelta(minutes=30), timedelta(hours=12), timedelta(1), timedelta(10), timedelta(31)):
        assert not mentions(text, (moment + shift).isoformat())


@given(MOMENTS, st.integers(-12, 12))
def test_an_instant_is_the_same_in_any_zone(moment, hours):
    elsewhere = moment.astimezone(timezone(timedelta(hours=hours)))
    assert same(moment.isoformat(), elsewhere.isoformat())
    assert same(moment.isoformat(), moment.replace(tzinfo=elsewhere.tzinfo).isoformat()) == (hours == 0)


@given(st.lists(st.integers(0, 9)), st.lists(st.integers(0, 9)))
def test_lists_compare_as_sets(one, other):
    assert same(one, other) == (set(one) == set(other))


@pytest.mark.parametrize(
    ("text", "value", "found"),
    [
        ("450, not 400", 450, True),
        ("100", 10, False),
        ("1,250", 250, False),
        ("MSG-450", 450, False),
        ("at 10:30", 30, False),
        ("2026-03-14", 14, False),
        ("Annabel", "Anna", False),
        ("ask ANNA's team", "Anna", True),
        ("the 3rd of March", date(2026, 3, 3).isoformat(), True),
        ("on 2025-02-30", "2025-02-30", True),
        ("the 3rd of May", date(2026, 3, 3).isoformat(), False),
        ("23 March", date(2026, 3, 3).isoformat(), False),
    ],
)
def test_a_value_is_mentioned_only_as_a_whole(text, value, found):
    assert mentions(text, value) == found


def test_true_is_not_one():
    assert not same(True, 1) and not same(1, True) and as_number(True) is None
